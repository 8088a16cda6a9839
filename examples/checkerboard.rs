//! A scanline client whose pixels are texture coordinates, not colours.
//!
//! `cargo run --example checkerboard` draws a floor and a leaning sign into `checkerboard.png`, and
//! their depths into `depth.png`.

use std::error::Error;
use std::fs::File;
use std::io::BufWriter;

use gridlit::format::png;
use gridlit::image::{Image, Rgba, Size};
use gridlit::triangle::{FillRule, REGISTERS, Renderer, Shading, Sink, Source, Vertex};

const WIDTH: u32 = 640;
const HEIGHT: u32 = 400;

/// A corner on screen, its distance from the camera, and its place in the texture.
struct Corner {
    pixel: (i32, i32),
    distance: f64,
    uv: [f64; 2],
}

const QUADS: [[Corner; 4]; 2] = [
    [
        Corner { pixel: (-280, 400), distance: 1.0, uv: [0.0, 0.0] },
        Corner { pixel: (921, 400), distance: 1.0, uv: [8.0, 0.0] },
        Corner { pixel: (441, 144), distance: 5.0, uv: [8.0, 16.0] },
        Corner { pixel: (200, 144), distance: 5.0, uv: [0.0, 16.0] },
    ],
    [
        Corner { pixel: (141, 330), distance: 1.6, uv: [0.0, 0.0] },
        Corner { pixel: (442, 345), distance: 1.6, uv: [9.0, 0.0] },
        Corner { pixel: (431, 60), distance: 2.4, uv: [9.0, 11.0] },
        Corner { pixel: (230, 45), distance: 2.4, uv: [0.0, 11.0] },
    ],
];

fn corner_of(triangle: usize, corner: usize) -> &'static Corner {
    &QUADS[triangle / 2][[[0, 1, 2], [0, 2, 3]][triangle % 2][corner]]
}

struct Quads;

impl Source for Quads {
    fn size(&self) -> (u32, u32) {
        (WIDTH, HEIGHT)
    }

    fn triangle_count(&self) -> usize {
        2 * QUADS.len()
    }

    fn vertex(&self, triangle: usize, corner: usize) -> Vertex {
        let Corner { pixel: (x, y), distance, .. } = *corner_of(triangle, corner);
        // Unlike distance itself, this is linear across the screen.
        Vertex::new(x, y, (1.0 - 1.0 / distance) as f32)
    }

    fn shading(&self, _triangle: usize) -> Shading {
        Shading::Interpolated
    }
}

/// Registers hold u, v and 1, each over the distance, which keeps the perspective right.
struct UvRow {
    pixels: Vec<Option<[f64; 2]>>,
    registers: [[f64; 3]; REGISTERS],
}

impl Sink for UvRow {
    fn clear(&mut self) {
        self.pixels.fill(None);
    }

    fn flat(&mut self, pixel: usize, triangle: usize) {
        self.pixels[pixel] = Some(corner_of(triangle, 0).uv);
    }

    fn load(&mut self, register: usize, triangle: usize, corner: usize) {
        let Corner { uv: [u, v], distance, .. } = *corner_of(triangle, corner);
        self.registers[register] = [u, v, 1.0].map(|value| value / distance);
    }

    fn mix(&mut self, target: usize, a: usize, b: usize, t: f64) {
        let (a, b) = (self.registers[a], self.registers[b]);
        self.registers[target] = [0, 1, 2].map(|i| (1.0 - t) * a[i] + t * b[i]);
    }

    fn store(&mut self, pixel: usize, register: usize) {
        let [u, v, weight] = self.registers[register];
        self.pixels[pixel] = Some([u / weight, v / weight]);
    }
}

fn checker(uv: Option<[f64; 2]>) -> Rgba {
    Rgba::hex(match uv {
        None => 0xdfe8f2,
        Some([u, v]) if (u as u32 + v as u32).is_multiple_of(2) => 0xf4115d,
        Some(_) => 0xffffff,
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut picture = Image::filled(Size::new(WIDTH, HEIGHT)?, Rgba::BLACK);
    let mut depth_map = picture.clone();
    let mut sink = UvRow { pixels: vec![None; WIDTH as usize], registers: Default::default() };

    let renderer = Renderer::new(&Quads, FillRule::TopLeft)?;
    let mut scanlines = renderer.scanlines();
    while let Some(row) = scanlines.next_row() {
        row.shade(&mut sink);
        for (x, (&uv, depth)) in sink.pixels.iter().zip(row.depths()).enumerate() {
            let index = (row.y() * WIDTH) as usize + x;
            picture.pixels_mut()[index] = checker(uv);
            depth_map.pixels_mut()[index] = Rgba::WHITE.blend(Rgba::BLACK, depth.min(1.0));
        }
    }

    for (name, image) in [("checkerboard.png", &picture), ("depth.png", &depth_map)] {
        png::write(image, BufWriter::new(File::create(name)?))?;
        println!("wrote {name}");
    }
    Ok(())
}
