use fearless_simd::Level;

use super::Batch;
use crate::geometry::{Bits, Rect, Segment};
use crate::line::{Algorithm, Options};

/// The fast paths equal the iterators, a few lines at a time so that no line hides another.
#[test]
fn both_ways_of_drawing_light_what_the_iterators_light() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..3000 {
        let (width, height) =
            if round % 300 == 0 { (8000, 70) } else { (random.usize(1..90), random.usize(1..90)) };
        let algorithm = Algorithm::ALL[round % Algorithm::ALL.len()];
        if algorithm.info().antialiased {
            continue;
        }
        let grain = [1.0, 2.0, 4.0, 256.0][random.usize(..4)];
        let reach = [1.2, 1.2, 3.0, 20.0][random.usize(..4)];
        let bits = Bits::all().nth(random.usize(..12));
        let mut coordinate = |side: usize| {
            (((random.f64() - 0.5) * reach + 0.5) * side as f64 * grain).round() / grain
        };
        let segments = [(); 4].map(|()| {
            Segment::new(
                (coordinate(width), coordinate(height)),
                (coordinate(width), coordinate(height)),
            )
        });
        let options =
            Options { bits, clip: Rect::sized(width as u32, height as u32), ..Options::default() };
        let batch = Batch { algorithm, options, width, height };

        let mut plain = vec![1; width * height];
        for &segment in &segments {
            let pixels = algorithm.pixels(segment, options).unwrap();
            pixels.for_each(|pixel| plain[pixel.y as usize * width + pixel.x as usize] = 9);
        }
        let mut direct = vec![1; width * height];
        batch.plot(&segments, |index, _| direct[index] = 9).unwrap();
        assert!(direct == plain, "{algorithm} {options:?} {segments:?}");
        for (level, stencils) in [(Level::new(), 1), (Level::baseline(), 3)] {
            let mut stamped = vec![1; width * height];
            batch.stamp(level, stencils, &segments).unwrap().paint(0, 9, &mut stamped);
            assert!(stamped == plain, "{algorithm} {options:?} {segments:?}");
        }
    }
}
