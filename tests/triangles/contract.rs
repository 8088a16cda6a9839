//! What the renderer promises a client's accessors.

use gridlit::triangle::{REGISTERS, Renderer, RgbTriangles, Shading, Sink, Source};

use crate::random::{RULES, picture};

/// Its registers and pixels hold the triangle from which their values came.
struct Strict<'a> {
    source: &'a RgbTriangles,
    registers: [Option<usize>; REGISTERS],
    pixels: Vec<Option<usize>>,
}

impl Strict<'_> {
    fn draw(&mut self, pixel: usize, triangle: usize, shading: Shading) {
        assert_eq!(self.source.shading(triangle), shading);
        assert!(self.pixels[pixel..].iter().all(Option::is_none), "left to right, and once each");
        self.pixels[pixel] = Some(triangle);
    }
}

impl Sink for Strict<'_> {
    fn clear(&mut self) {
        self.pixels.fill(None);
    }

    fn flat(&mut self, pixel: usize, triangle: usize) {
        self.draw(pixel, triangle, Shading::Flat);
    }

    fn load(&mut self, register: usize, triangle: usize, corner: usize) {
        assert!(corner < 3);
        self.registers[register] = Some(triangle);
    }

    fn mix(&mut self, target: usize, a: usize, b: usize, t: f64) {
        assert!(target != a && target != b && a != b);
        assert!((0.0..=1.0).contains(&t), "t is {t}");
        assert!(self.registers[a].is_some() && self.registers[a] == self.registers[b]);
        self.registers[target] = self.registers[a];
    }

    fn store(&mut self, pixel: usize, register: usize) {
        self.draw(pixel, self.registers[register].unwrap(), Shading::Interpolated);
    }
}

#[test]
fn accessors_are_called_within_the_contract() {
    for seed in 0..200 {
        let source = &picture(seed, 9);
        let pixels = vec![None; source.width as usize];
        let mut sink = Strict { source, registers: [None; REGISTERS], pixels };
        let renderer = Renderer::new(source, RULES[seed as usize % 3]).unwrap();
        let mut scanlines = renderer.scanlines();
        for y in 0..source.height {
            let row = scanlines.next_row().unwrap();
            row.shade(&mut sink);
            assert_eq!(row.y(), y);
            let drawn = sink.pixels.iter().map(|pixel| pixel.map_or(u32::MAX, |id| id as u32));
            assert!(drawn.eq(row.triangles().iter().copied()), "seed {seed}");
        }
    }
}
