use gridlit::format::jsonl::{Reader, Shape};
use gridlit::geometry::{Bits, YAxis};
use gridlit::image::Rgba;
use gridlit::line::{self, Algorithm, Family, Options};
use gridlit::verify::fit::{self, Battery, Observation, Quality};

fn picture_by(algorithm: Algorithm, options: Options) -> Vec<Rgba> {
    let mut picture = vec![0; (Battery::SIDE * Battery::SIDE) as usize];
    let (battery, white) = (Battery::default(), Rgba::WHITE.0);
    line::draw(algorithm, battery.segments(), options, white, &mut picture, Battery::SIDE).unwrap();
    picture.into_iter().map(Rgba).collect()
}

fn fit_of(picture: &[Rgba]) -> fit::Fit {
    fit::best(&Battery::default().capture(picture))
}

fn recorded(file: &[u8]) -> Vec<Observation> {
    let rows = Reader::new(file).map(Result::unwrap);
    rows.map(|row| {
        let Shape::Line(line) = row.shape else { panic!("a triangle among the lines") };
        let ends = [line.from.x, line.from.y, line.to.x, line.to.y];
        let tie = ends.iter().all(|value| (value * 4.0).fract() == 0.0);
        Observation { from: line.from, to: line.to, tie, pixels: row.pixels.unwrap() }
    })
    .collect()
}

#[test]
fn the_battery_tells_apart_every_gpu_rule_precision_and_y_direction() {
    for &algorithm in Algorithm::ALL.iter().filter(|it| it.info().family == Family::Gpu) {
        for bits in Bits::all().skip(1) {
            for y_axis in [YAxis::Down, YAxis::Up] {
                let options = Options { bits: Some(bits), y_axis, ..Options::default() };
                let fit = fit_of(&picture_by(algorithm, options));
                assert_eq!((fit.algorithm, fit.options()), (algorithm, options));
                assert_eq!(fit.quality(), Quality::Exact);
            }
        }
    }
}

#[test]
fn a_capture_lists_each_segments_own_pixels_in_order_of_travel() {
    let battery = Battery::default();
    let capture = battery.capture(&picture_by(Algorithm::DiamondExit, Options::default()));
    assert_eq!(capture.len(), 1024);
    for (observation, &segment) in capture.iter().zip(battery.segments()) {
        let pixels = Algorithm::DiamondExit.pixels(segment, Options::default()).unwrap();
        assert_eq!(observation.pixels, pixels.collect::<Vec<_>>());
    }
}

#[test]
fn a_rasterizer_that_ignores_fractions_is_recognized() {
    let fit = fit_of(&picture_by(Algorithm::Bresenham, Options::default()));
    assert_eq!((fit.algorithm.info().family, fit.quality()), (Family::Bresenham, Quality::Exact));
}

#[test]
fn a_picture_that_follows_no_rule_is_a_poor_fit() {
    let mut shifted = picture_by(Algorithm::DiamondExit, Options::default());
    shifted.rotate_right(1);
    let smeared = picture_by(Algorithm::Wu, Options::default());
    let blank = vec![Rgba::TRANSPARENT; shifted.len()];
    let solid = vec![Rgba::WHITE; shifted.len()];
    for picture in [shifted, smeared, blank, solid] {
        assert_eq!(fit_of(&picture).quality(), Quality::Poor);
    }
}

#[test]
fn recordings_of_real_rasterizers_fit_their_known_rules() {
    let summary = |file| {
        let fit = fit::best(&recorded(file));
        (fit.algorithm, fit.bits, fit.y_axis, fit.generic.matched + fit.ties.matched)
    };
    assert_eq!(
        summary(include_bytes!("../data/swiftshader_lines.jsonl").as_slice()),
        (Algorithm::Parallelogram, Bits::FOUR, YAxis::Down, 600)
    );
    assert_eq!(
        summary(include_bytes!("../data/llvmpipe_lines.jsonl").as_slice()),
        (Algorithm::DiamondExit, Bits::MAX, YAxis::Down, 537)
    );
}
