//! Seeded triangles that are rich in ties, slivers and extreme coordinates.

use fastrand::Rng;
use gridlit::geometry::{Bits, FixedPoint, Point};
use gridlit::image::Rgba;
use gridlit::triangle::{FillRule, Paint, RgbTriangle, RgbTriangles, Vertex};

pub const RULES: [Option<FillRule>; 3] =
    [Some(FillRule::TopLeft), Some(FillRule::BottomLeft), None];

/// Three corners whose triangle is likely to touch a `width` × `height` image.
pub fn corners(random: &mut Rng, width: u32, height: u32) -> [FixedPoint; 3] {
    let (width, height) = (width as i32, height as i32);
    let near = |random: &mut Rng| (random.i32(-4..width + 4), random.i32(-4..height + 4));
    let far = |random: &mut Rng| match random.u8(..3) {
        0 => i32::MIN,
        1 => i32::MAX,
        _ => random.i32(..),
    };
    let (style, (x, y)) = (random.u8(..6), near(random));
    let bits = Bits::new(random.u32(0..=8)).unwrap();
    let (dx, dy) = (random.i32(-3..=3), random.i32(-3..=3));
    let reach = [-random.i32(1 << 28..1 << 29), random.i32(1 << 28..1 << 29), random.i32(-99..99)];
    reach.map(|reach| match style {
        0 => FixedPoint::centre_of(x + random.i32(-5..=5), y + random.i32(-5..=5)),
        1 | 2 if style == 1 || random.bool() => {
            let (x, y) = near(random);
            FixedPoint::centre_of(x, y)
        }
        2 => FixedPoint::centre_of(far(random), far(random)),
        3 => FixedPoint::centre_of(x + dx * reach + random.i32(-1..=1), y + dy * reach),
        _ => {
            let (x, y) = near(random);
            let point = Point::new(f64::from(x) + random.f64(), f64::from(y) + random.f64());
            FixedPoint::nearest(point, bits).unwrap()
        }
    })
}

/// Flat and interpolated triangles with whole depths below `depths`.
pub fn triangles(
    random: &mut Rng,
    count: usize,
    (width, height): (u32, u32),
    depths: u32,
) -> Vec<RgbTriangle> {
    let triangle = |_| {
        let vertices = corners(random, width, height)
            .map(|position| Vertex { position, depth: random.u32(..depths) as f32 });
        let colors = [(); 3].map(|()| Rgba::hex(random.u32(..)));
        let paint =
            if random.u8(..3) == 0 { Paint::Flat(colors[0]) } else { Paint::Corners(colors) };
        RgbTriangle { vertices, paint }
    };
    (0..count).map(triangle).collect()
}

/// A few [`triangles`] in a small image of any shape.
pub fn picture(seed: u64, depths: u32) -> RgbTriangles {
    let random = &mut Rng::with_seed(seed);
    let (width, height, count) = (random.u32(1..150), random.u32(1..80), random.usize(1..40));
    RgbTriangles { width, height, triangles: triangles(random, count, (width, height), depths) }
}
