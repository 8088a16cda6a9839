//! A scene's parts in an order that keeps neighbours together, without exact copies.

use rustc_hash::FxHashSet;

use super::part::Part;
use crate::parallel;
use crate::scene::{Bounds, DVec3, Scene};

/// A cell that holds more parts than this is sorted again, on a finer grid.
const CROWDED: usize = 8;
const LAST_CELL: f64 = 1023.0;

#[derive(Debug, Default)]
pub struct Order {
    pub parts: Vec<Part>,
    /// Shapes without finite bounds, which every ray must try.
    pub unbounded: Vec<Part>,
}

impl Order {
    pub fn new(scene: &Scene) -> Self {
        let mut order = Self::default();
        let mut placed = Vec::with_capacity(scene.renderables.iter().map(Part::count_in).sum());
        for part in Part::all(scene) {
            match part.bounds(scene).centre() {
                centre if centre.is_finite() => placed.push((centre, part)),
                _ => order.unbounded.push(part),
            }
        }
        order.parts.reserve(placed.len());
        order.add(scene, &placed);
        order
    }

    /// Adds parts, which come with their centres, cell by cell along a Z-order curve.
    fn add(&mut self, scene: &Scene, placed: &[(DVec3, Part)]) {
        let centres = Bounds::of(placed.iter().map(|&(centre, _)| centre));
        if centres.min == centres.max {
            let (parts, mut seen) = (placed.iter().map(|&(_, part)| part), FxHashSet::default());
            return self.parts.extend(parts.filter(|part| seen.insert(part.fingerprint(scene))));
        }
        let side = centres.size().max_element();
        let key = |(index, &(centre, _)): (u64, &(DVec3, Part))| {
            let cell = ((centre - centres.min) / side * LAST_CELL).as_uvec3();
            u64::from(spread(cell.x) | spread(cell.y) << 1 | spread(cell.z) << 2) << 32 | index
        };
        let mut keys: Vec<u64> = (0..).zip(placed).map(key).collect();
        parallel::sort(&mut keys);

        for cell in keys.chunk_by(|a, b| a >> 32 == b >> 32) {
            let members = cell.iter().map(|&key| placed[key as u32 as usize]);
            if cell.len() > CROWDED {
                self.add(scene, &members.collect::<Vec<_>>());
            } else {
                self.parts.extend(members.map(|(_, part)| part));
            }
        }
    }
}

/// Moves each of ten bits to three times its place.
fn spread(bits: u32) -> u32 {
    let bits = (bits | bits << 16) & 0x0300_00ff;
    let bits = (bits | bits << 8) & 0x0300_f00f;
    let bits = (bits | bits << 4) & 0x030c_30c3;
    (bits | bits << 2) & 0x0924_9249
}
