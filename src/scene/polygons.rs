//! Cutting polygons into triangles that remember the outlines.

use glam::DVec3;
use rustc_hash::FxHashSet;

use super::{Mesh, MeshKind};

#[derive(Debug, Default)]
pub(super) struct Polygons {
    triangles: Vec<[u32; 3]>,
    outlines: Vec<u8>,
}

impl Polygons {
    pub fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    pub fn into_mesh(self, kind: MeshKind, vertices: Vec<DVec3>) -> Mesh {
        Mesh::from_parts(kind, vertices, self.triangles, self.outlines)
    }

    #[inline]
    fn push(&mut self, triangle: [u32; 3], outlines: u8) {
        self.triangles.push(triangle);
        self.outlines.push(outlines);
    }

    /// Adds a polygon of any shape, which need not be quite flat.
    #[inline]
    pub fn add(&mut self, polygon: &[u32], vertices: &[DVec3]) {
        match *polygon {
            [] | [_] | [_, _] => {}
            [a, b, c] => self.push([a, b, c], Mesh::ALL_SIDES),
            _ => self.add_many_sided(polygon, vertices),
        }
    }

    fn add_many_sided(&mut self, polygon: &[u32], vertices: &[DVec3]) {
        let count = polygon.len();
        let corner =
            |i: usize| vertices[polygon[i % count] as usize] - vertices[polygon[0] as usize];
        let normal: DVec3 = (0..count).map(|i| corner(i).cross(corner(i + 1))).sum();
        let turns_left = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - b).dot(normal) > 0.0;
        if (0..count).all(|i| turns_left([i, i + 1, i + 2].map(corner))) {
            return self.add_convex(polygon);
        }

        let axis = normal.abs().max_position();
        let flat = (0..count).map(corner).map(|p| [p[(axis + 1) % 3], p[(axis + 2) % 3]]);
        let mut ears: Vec<usize> = Vec::new();
        earcut::Earcut::new().earcut(flat, &[], &mut ears);
        if ears.is_empty() {
            return self.add_convex(polygon);
        }
        let triangles = ears.as_chunks().0.iter().map(|&[a, b, c]| {
            let ear = if turns_left([a, b, c].map(corner)) { [a, b, c] } else { [a, c, b] };
            ear.map(|i| polygon[i])
        });
        // A side with a triangle on either hand is inside: a diagonal, or the bridge to a hole.
        let sides = |[a, b, c]: [u32; 3]| [(a, b), (b, c), (c, a)];
        let all_sides: FxHashSet<(u32, u32)> = triangles.clone().flat_map(sides).collect();
        for triangle in triangles {
            let outer = sides(triangle).map(|(from, to)| !all_sides.contains(&(to, from)));
            self.push(triangle, bits(outer));
        }
    }

    /// Cuts off every other corner, round after round. A fan would fill a many-sided cap with
    /// long slivers, which no spatial index can tell apart.
    pub fn add_convex(&mut self, polygon: &[u32]) {
        let count = polygon.len();
        let mut step = 1;
        while 2 * step < count {
            for a in (0..count - step).step_by(2 * step) {
                let (b, c) = (a + step, (a + 2 * step).min(count) % count);
                let outer = [(a, b), (b, c), (c, a)].map(|(from, to)| (from + 1) % count == to);
                self.push([a, b, c].map(|i| polygon[i]), bits(outer));
            }
            step *= 2;
        }
    }
}

fn bits([first, second, third]: [bool; 3]) -> u8 {
    u8::from(first) | u8::from(second) << 1 | u8::from(third) << 2
}
