//! The segments of both figures at any δ.

use std::f64::consts::PI;

use super::Scene;
use crate::geometry::round::nearest;
use crate::geometry::{FixedPoint, Point, Segment};

/// What δ does not change about a vertex, since sin(a·t + δ) = sin(a·t)·cos δ + cos(a·t)·sin δ.
struct Vertex {
    sine: f64,
    cosine: f64,
    y: f64,
}

pub struct Curve {
    scene: Scene,
    vertices: Vec<Vertex>,
}

impl Curve {
    pub fn new(scene: Scene) -> Self {
        let [a, b] = scene.frequencies;
        let vertex = |index: u32| {
            let t = PI * f64::from(index) / f64::from(scene.segments);
            let (sine, cosine) = libm::sincos(a * t);
            let y = rounded(scene.centre().y as f64 + scene.radius() * libm::sin(b * t));
            Vertex { sine, cosine, y }
        };
        Self { scene, vertices: (0..=scene.segments).map(vertex).collect() }
    }

    /// Fills the first half of `segments` with the sub-pixel figure, and the rest with the snapped.
    pub fn trace(&self, delta: f64, segments: &mut [Segment]) {
        let (radius, offset) = (self.scene.radius(), self.scene.offset());
        let middle = self.scene.centre().x as f64;
        let (sine, cosine) = libm::sincos(delta);
        let place = |vertex: &Vertex| {
            let x = middle + radius * (vertex.sine * cosine + vertex.cosine * sine);
            let [left, right] = [x - offset, x + offset].map(|x| Point::new(rounded(x), vertex.y));
            (left, right.pixel().centre())
        };
        let (subpixel, snapped) = segments.split_at_mut(self.scene.segments as usize);
        let mut from = place(&self.vertices[0]);
        for ((vertex, subpixel), snapped) in self.vertices[1..].iter().zip(subpixel).zip(snapped) {
            let to = place(vertex);
            *subpixel = Segment::new(from.0, to.0);
            *snapped = Segment::new(from.1, to.1);
            from = to;
        }
    }
}

/// The nearest multiple of 1/256, which a GPU can be given exactly.
#[inline]
fn rounded(value: f64) -> f64 {
    let one = FixedPoint::ONE as f64;
    nearest(value * one) as f64 / one
}
