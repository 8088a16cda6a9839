//! Seeded triangles, each vertex at its own depth.

use std::f64::consts::TAU;
use std::fmt::Write;

use bench_harness::{HEIGHT, WIDTH};
use fastrand::Rng;
use gridlit::geometry::{Bits, FixedPoint, Point};
use gridlit::image::Rgba;
use gridlit::triangle::{Paint, RgbTriangle, RgbTriangles, Shading, Vertex};

#[derive(Clone, Copy)]
pub enum Workload {
    /// At any angle, wholly on screen, with this area in pixels.
    Equilateral(f64),
    /// 800 pixels long and one wide, at any angle.
    Thin,
    /// Pairs that fill the screen, each nearer than the last, so that none can be skipped.
    Layers,
}

impl Workload {
    pub fn triangles(self, count: usize, shading: Shading) -> RgbTriangles {
        let random = &mut Rng::with_seed(1);
        let triangles = (0..count).map(|index| {
            let vertices = self.corners(random, index).map(|point| Vertex {
                position: FixedPoint::nearest(point, Bits::MAX).expect("on screen"),
                depth: match self {
                    Self::Layers => 0.9 - 0.8 * (index / 2) as f32 / count as f32,
                    _ => 0.01 + 0.98 * random.f32(),
                },
            });
            let colors = [(); 3].map(|()| Rgba::hex(random.u32(..)));
            let paint = match shading {
                Shading::Flat => Paint::Flat(colors[0]),
                Shading::Interpolated => Paint::Corners(colors),
            };
            RgbTriangle { vertices, paint }
        });
        RgbTriangles { width: WIDTH, height: HEIGHT, triangles: triangles.collect() }
    }

    fn corners(self, random: &mut Rng, index: usize) -> [Point; 3] {
        let (width, height) = (f64::from(WIDTH), f64::from(HEIGHT));
        let (radius, angles) = match self {
            Self::Equilateral(area) => {
                ((area / 27f64.sqrt()).sqrt() * 2.0, [0.0, TAU / 3.0, -TAU / 3.0])
            }
            Self::Thin => (400.0, [0.0, 1.0 / 400.0, TAU / 2.0]),
            Self::Layers => {
                let corner = [(width, 0.0), (0.0, height)][index % 2];
                return [(0.0, 0.0), corner, (width, height)].map(Point::from);
            }
        };
        let [x, y] = [width, height].map(|side| radius + random.f64() * (side - 2.0 * radius));
        let turn = random.f64() * TAU;
        angles.map(|angle| {
            Point::new(x + radius * (turn + angle).cos(), y + radius * (turn + angle).sin())
        })
    }
}

/// A `dhrender` script of small interpolated triangles that share no vertices.
pub fn script(count: usize) -> String {
    let mut text = format!("%dhrender;\n%dim {WIDTH} {HEIGHT};\n%shade vertex;\n");
    let list = Workload::Equilateral(30.0).triangles(count, Shading::Flat);
    let random = &mut Rng::with_seed(2);
    for (triangle, first) in list.triangles.iter().zip((0..).step_by(3)) {
        for Vertex { position, depth } in triangle.vertices {
            let (pixel, z, color) = (position.pixel(), (depth * 1e6) as u32, random.u32(..1 << 24));
            writeln!(text, "{} {} {z} {{{color:06x}}} v", pixel.x, pixel.y).unwrap();
        }
        writeln!(text, "{first} {} {} t", first + 1, first + 2).unwrap();
    }
    text + "|;\n"
}
