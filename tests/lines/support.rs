use gridlit::geometry::{Bits, Pixel, Rect, Segment, YAxis};
use gridlit::line::{Algorithm, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn lit(algorithm: Algorithm, segment: Segment, options: Options) -> Vec<Pixel> {
    algorithm.pixels(segment, options).unwrap().collect()
}

/// Segments around the origin, heavy in ties, 45° lines and lines under a pixel long.
pub fn segments() -> impl Strategy<Value = Segment> {
    let grains = prop::sample::select(vec![1.0, 2.0, 4.0, 16.0, 256.0, 1000.0]);
    let reaches = prop::sample::select(vec![1.0, 3.0, 20.0]);
    (grains, reaches, prop::array::uniform4(-1.0..1.0), 0..8).prop_map(
        |(grain, reach, [x, y, dx, dy], shape)| {
            let snap = |value: f64| (value * grain).round() / grain;
            let (x, y, dx, dy) = (snap(x * 5.0), snap(y * 5.0), snap(dx * reach), snap(dy * reach));
            let (dx, dy) = match shape {
                0 => (dx, dx),
                1 => (dx, -dx),
                2 => (dx, 0.0),
                3 => (0.0, dy),
                _ => (dx, dy),
            };
            Segment::new((x, y), (x + dx, y + dy))
        },
    )
}

pub fn options() -> impl Strategy<Value = Options> {
    (0..16_usize, any::<bool>()).prop_map(|(bits, up)| Options {
        bits: Bits::all().nth(bits),
        y_axis: if up { YAxis::Up } else { YAxis::Down },
        clip: Rect::EVERYTHING,
    })
}

pub fn algorithms(keep: impl Fn(&Algorithm) -> bool) -> impl Strategy<Value = Algorithm> {
    prop::sample::select(Algorithm::ALL.iter().copied().filter(keep).collect::<Vec<_>>())
}
