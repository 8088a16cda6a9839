//! Lines into a `u32` buffer, beside clipline.

use std::f64::consts::TAU;
use std::hint::black_box;
use std::ops::Range;

use bench_harness::{HEIGHT, Row, WIDTH, wanted};
use gridlit::geometry::{Rect, Segment};
use gridlit::line::{self, Algorithm, Options};

const COUNT: usize = 100_000;
const COLOR: u32 = 0xff00_ffff;

/// Lines of one length, with both ends within `margin` of the screen.
fn scatter(count: usize, length: f64, angles: Range<f64>, margin: f64) -> Vec<Segment> {
    let mut random = fastrand::Rng::with_seed(length as u64);
    let (xs, ys) = (-margin..f64::from(WIDTH) + margin, -margin..f64::from(HEIGHT) + margin);
    let mut within = |range: &Range<f64>| range.start + random.f64() * (range.end - range.start);
    let candidates = std::iter::repeat_with(|| {
        let (x, y, angle) = (within(&xs), within(&ys), within(&angles));
        Segment::new((x, y), (x + length * angle.cos(), y + length * angle.sin()))
    });
    candidates.filter(|s| xs.contains(&s.to.x) && ys.contains(&s.to.y)).take(count).collect()
}

fn screen() -> Vec<u32> {
    vec![0; (WIDTH * HEIGHT) as usize]
}

fn integer_ends(segments: &[Segment]) -> Vec<[i16; 4]> {
    let ends = |s: &Segment| [s.from.x, s.from.y, s.to.x, s.to.y].map(|v| v.floor() as i16);
    segments.iter().map(ends).collect()
}

fn draw(algorithm: Algorithm, segments: &[Segment], buffer: &mut [u32]) {
    line::draw(algorithm, segments, Options::default(), COLOR, buffer, WIDTH).unwrap();
}

/// clipline as its manual advises: unchecked writes, and no clipping for lines known to be inside.
fn draw_with_clipline(lines: &[[i16; 4]], clipped: bool, buffer: &mut [u32]) {
    assert_eq!(buffer.len(), (WIDTH * HEIGHT) as usize);
    // SAFETY: each point is on the screen, by clipping or because both ends of its line are.
    let mut plot = |(x, y): (u16, u16)| unsafe {
        *buffer.get_unchecked_mut(usize::from(y) * WIDTH as usize + usize::from(x)) = COLOR;
    };
    let clip = clipline::Clip::<i16>::from_size(WIDTH as u16, HEIGHT as u16).unwrap();
    for &[x0, y0, x1, y1] in lines {
        if !clipped {
            clipline::LineB::<u16>::new(x0 as u16, y0 as u16, x1 as u16, y1 as u16)
                .for_each(&mut plot);
        } else if let Some(points) = clip.line_b_proj(x0, y0, x1, y1) {
            points.for_each(&mut plot);
        }
    }
}

/// The two break ties differently and clipline omits the end pixel, so compare a sparse sample:
/// every pixel of the peer's must be one of ours or next to one, and the counts must be close.
fn assert_alike(algorithm: Algorithm, segments: &[Segment], clipped: bool) {
    let (mut ours, mut theirs) = (screen(), screen());
    let sample = &segments[..segments.len().min(300)];
    draw(algorithm, sample, &mut ours);
    draw_with_clipline(&integer_ends(sample), clipped, &mut theirs);
    let lit =
        |buffer: &[u32]| (0..buffer.len()).filter(|&i| buffer[i] == COLOR).collect::<Vec<_>>();
    let near = |index: usize| {
        let offsets = (0..9).map(|i| (i / 3 - 1) * WIDTH as isize + i % 3 - 1);
        offsets.map(|offset| index.wrapping_add_signed(offset)).any(|i| ours.get(i) == Some(&COLOR))
    };
    let theirs = lit(&theirs);
    assert!(theirs.iter().filter(|&&index| !near(index)).count() <= theirs.len() / 100);
    assert!(lit(&ours).len().abs_diff(theirs.len()) <= sample.len() + theirs.len() / 100);
}

fn race(name: &str, algorithm: Algorithm, segments: &[Segment], threads: usize) {
    if !wanted(name) {
        return;
    }
    let on_screen =
        |point: gridlit::geometry::Point| Rect::sized(WIDTH, HEIGHT).contains(point.pixel());
    let clipped = !segments.iter().all(|s| on_screen(s.from) && on_screen(s.to));
    assert_alike(algorithm, segments, clipped);
    let (mut ours, mut theirs, lines) = (screen(), screen(), integer_ends(segments));
    Row::new("lines", name, threads).beside(
        || draw(algorithm, segments, &mut ours),
        if threads == 1 { "clipline" } else { "clipline (it has one thread)" },
        || draw_with_clipline(&lines, clipped, &mut theirs),
    );
}

fn iterate(segments: &[Segment]) {
    let (mut ours, mut theirs, lines) = (screen(), screen(), integer_ends(segments));
    let options = Options { clip: Rect::sized(WIDTH, HEIGHT), ..Options::default() };
    let with_iterator = || {
        for &segment in segments {
            let pixels = Algorithm::Bresenham.pixels(segment, options).unwrap();
            pixels.for_each(|pixel| ours[(pixel.y * i64::from(WIDTH) + pixel.x) as usize] = COLOR);
        }
    };
    Row::new("lines", "iterator-64", 1).beside(with_iterator, "clipline", || {
        draw_with_clipline(&lines, false, &mut theirs);
    });
}

fn main() {
    let mut buffer = screen();
    Row::new("lines", "fill-screen", 1).alone(|| black_box(&mut buffer).fill(0));

    let bresenham = Algorithm::Bresenham;
    for length in [8.0, 64.0, 512.0] {
        let segments = scatter(10 * COUNT, length, 0.0..TAU, 0.0);
        race(&format!("lines-{length}"), bresenham, &segments[..COUNT], 1);
        race(&format!("lines-{length}"), bresenham, &segments[..COUNT], 2);
        race(&format!("lines-{length}-x10"), bresenham, &segments, 1);
        race(&format!("diamond-exit-{length}"), Algorithm::DiamondExit, &segments[..COUNT], 1);
    }
    race("lines-mostly-off-screen", bresenham, &scatter(COUNT, 3000.0, 0.0..TAU, 5000.0), 1);
    race("lines-near-vertical", bresenham, &scatter(COUNT, 300.0, 1.54..1.6, 0.0), 1);

    let segments = scatter(COUNT, 64.0, 0.0..TAU, 0.0);
    race("lines-64-only-1000", bresenham, &segments[..1000], 1);
    iterate(&segments);
    for &algorithm in Algorithm::ALL {
        let mut buffer = screen();
        Row::new("lines", format!("each-{algorithm}-64"), 1)
            .alone(|| draw(algorithm, &segments, &mut buffer));
    }
}
