//! Here a second algorithm stands in for the GPU, and sets of pixels are the reference.

use std::collections::BTreeSet;
use std::convert::Infallible;

use gridlit::geometry::{Pixel, Segment};
use gridlit::image::Rgba;
use gridlit::line::{Algorithm, Options};
use gridlit::lissajous::{Frame, Leaderboard, Scene};
use gridlit::verify::diff::{LitBy, Palette, Tally};

const GPU: Algorithm = Algorithm::Parallelogram;
const PALETTE: Palette =
    Palette { cpu_only: Rgba::hex(0x0000ff), gpu_only: Rgba::hex(0xff0000), both: Rgba::BLACK };
const LOPSIDED: Scene = Scene { width: 333, height: 201, frequencies: [3.0, 1.5], segments: 40 };

fn lit(algorithm: Algorithm, segments: &[Segment]) -> BTreeSet<Pixel> {
    segments.iter().flat_map(|&it| algorithm.pixels(it, Options::default()).unwrap()).collect()
}

fn window_pixels(scene: Scene) -> impl Iterator<Item = Pixel> {
    let window = scene.window();
    (window.top..window.bottom)
        .flat_map(move |y| (window.left..window.right).map(move |x| Pixel::new(x, y)))
}

fn draw_both(frame: &mut Frame, algorithm: Algorithm, delta: f64) {
    frame.pose(delta).unwrap();
    frame.draw(algorithm, Options::default(), Rgba::WHITE);
    let observed = lit(GPU, frame.segments());
    for (pixel, value) in window_pixels(frame.scene()).zip(frame.gpu_picture_mut()) {
        *value = if observed.contains(&pixel) { Rgba::WHITE } else { Rgba::TRANSPARENT };
    }
}

fn expected_tally(algorithm: Algorithm, segments: &[Segment]) -> Tally {
    let (cpu, gpu) = (lit(algorithm, segments), lit(GPU, segments));
    let [cpu_only, gpu_only, both] =
        [&cpu - &gpu, &gpu - &cpu, &cpu & &gpu].map(|it| it.len() as u32);
    Tally { cpu_only, gpu_only, both }
}

#[test]
fn each_figure_is_counted_apart_and_nothing_is_left_from_the_frame_before() {
    let mut frame = Frame::new(LOPSIDED).unwrap();
    for (algorithm, delta) in
        [(Algorithm::Bresenham, 0.3), (GPU, 1.0), (Algorithm::DiamondExit, 2.0)]
    {
        draw_both(&mut frame, algorithm, delta);
        let comparison = frame.compare(PALETTE);
        let (subpixel, snapped) = frame.segments().split_at(40);
        assert_eq!(comparison.subpixel, expected_tally(algorithm, subpixel));
        assert_eq!(comparison.snapped, expected_tally(algorithm, snapped));
    }
}

#[test]
fn a_curve_finer_than_the_pixels_loses_none() {
    let mut frame = Frame::new(Scene { segments: 5000, ..LOPSIDED }).unwrap();
    for algorithm in [Algorithm::Bresenham, Algorithm::DiamondExit] {
        draw_both(&mut frame, algorithm, 0.3);
        let expected = expected_tally(algorithm, &frame.segments()[5000..]);
        assert_eq!(frame.compare(PALETTE).snapped, expected);
    }
}

#[test]
fn the_diff_picture_and_the_list_show_who_lights_each_pixel() {
    let mut frame = Frame::new(LOPSIDED).unwrap();
    draw_both(&mut frame, Algorithm::Bresenham, 0.3);
    frame.compare(PALETTE);
    let (cpu, gpu) = (lit(Algorithm::Bresenham, frame.segments()), lit(GPU, frame.segments()));
    let mut differences = Vec::new();
    for (pixel, &painted) in window_pixels(LOPSIDED).zip(frame.diff_picture()) {
        let (lit_by, color) = match (cpu.contains(&pixel), gpu.contains(&pixel)) {
            (true, true) => (LitBy::Both, PALETTE.both),
            (true, false) => (LitBy::CpuOnly, PALETTE.cpu_only),
            (false, true) => (LitBy::GpuOnly, PALETTE.gpu_only),
            (false, false) => (LitBy::Neither, Rgba::TRANSPARENT),
        };
        assert_eq!((frame.lit_by(pixel), painted), (lit_by, color), "{pixel}");
        differences.extend(lit_by.differs().then_some((pixel, lit_by)));
    }
    assert!(differences.len() > 50);
    assert_eq!(frame.differences().collect::<Vec<_>>(), differences);
    assert_eq!(frame.lit_by(Pixel::new(-1, 1 << 40)), LitBy::Neither);
}

#[test]
fn every_difference_is_traced_to_a_segment_that_causes_it() {
    for &algorithm in Algorithm::ALL {
        let mut frame = Frame::new(Scene { segments: 300, ..Scene::default() }).unwrap();
        draw_both(&mut frame, algorithm, 0.7);
        let blame = |pixel: Pixel| {
            let ask = |some: &[Segment]| Ok::<_, Infallible>(lit(GPU, some).contains(&pixel));
            frame.blame(pixel, ask).unwrap()
        };
        for (pixel, lit_by) in frame.differences() {
            let blame = blame(pixel).expect("a culprit");
            let on_cpu = lit_by == LitBy::CpuOnly;
            assert_eq!(lit(algorithm, &[blame.segment]).contains(&pixel), on_cpu);
            assert_eq!(lit(GPU, &[blame.segment]).contains(&pixel), !on_cpu);
            assert_eq!(blame.reason.contains("is dark"), !on_cpu, "{}", blame.reason);
            let place = blame.index + 300 * usize::from(blame.snapped);
            assert_eq!(frame.segments()[place], blame.segment);
        }
        assert_eq!(blame(Pixel::new(160, 120)), None);
    }
}

#[test]
fn the_leaderboard_scores_whole_frames_in_slices() {
    let mut frame = Frame::new(Scene { segments: 3000, ..Scene::default() }).unwrap();
    draw_both(&mut frame, GPU, 0.0);
    let mut board = Leaderboard::new(&frame);
    assert!(!board.advance() && board.standings().is_empty());

    let mut scored = Vec::new();
    for delta in [0.5, 1.5] {
        draw_both(&mut frame, GPU, delta);
        scored.push(frame.segments().to_vec());
        board.offer(&frame);
        assert!(board.advance());
        // A frame that comes in the middle of a round is passed over.
        draw_both(&mut frame, GPU, 3.0);
        board.offer(&frame);
        assert!(
            std::iter::from_fn(|| board.advance().then_some(())).count() > Algorithm::ALL.len()
        );
    }

    let standings = board.standings();
    assert_eq!((board.frames(), standings.len()), (2, Algorithm::ALL.len()));
    assert_eq!((standings[0].algorithm, standings[0].mean), (GPU, 0.0));
    assert!(standings.is_sorted_by_key(|standing| standing.mean));
    // The faintest of Wu's pixels round to no opacity.
    for standing in standings.iter().filter(|it| !it.algorithm.info().antialiased) {
        let total: u32 =
            scored.iter().map(|it| expected_tally(standing.algorithm, it).differing()).sum();
        assert_eq!(standing.mean, f64::from(total) / 2.0, "{}", standing.algorithm);
    }
}
