//! How a grid's cells lie on the image, and boxes measured in fractions of them.

use glam::{DVec2, UVec2};

/// Boxes are rounded to this many steps a cell, which with [`MAX_SIDE`] makes 15 bits.
const STEPS: u32 = 32;
const MAX_SIDE: f64 = 1023.0;

/// The least and greatest corners of a box on the image.
pub type Region = [DVec2; 2];

/// Where the cells are. Those on the rim also take in everything beyond it.
#[derive(Clone, Copy)]
pub struct Layout {
    region: Region,
    steps_per_pixel: f64,
    last_step: DVec2,
    cells: UVec2,
}

/// A box in steps: 16 bits each for left, top, and the complements of right and bottom.
#[derive(Clone, Copy, Default)]
pub struct Sides(u64);

/// A box to look for, packed so that one subtraction compares it with all four [`Sides`].
#[derive(Clone, Copy)]
pub struct Window(u64);

const GUARDS: u64 = 0x8000_8000_8000_8000;

#[inline]
fn pack(first: UVec2, second: UVec2) -> u64 {
    let pair = |v: UVec2| u64::from(v.x | v.y << 16);
    pair(first) | pair(0x7fff - second) << 32
}

impl Window {
    #[inline]
    pub fn touches(self, sides: Sides) -> bool {
        (self.0 - sides.0) & GUARDS == GUARDS
    }
}

impl Layout {
    /// Cells for the parts of `boxes` within a region, so large that a box is in about `listings`
    /// of them.
    pub fn new(boxes: impl Iterator<Item = Region>, [low, high]: Region, listings: f64) -> Self {
        let (mut min, mut max) = (high, low);
        let (mut count, mut areas, mut sides) = (0.0_f64, 0.0, 0.0);
        for [from, to] in boxes {
            let (from, to) = (from.max(low).min(high), to.max(low).min(high));
            (min, max) = (min.min(from), max.max(to));
            count += 1.0;
            areas += (to - from).element_product();
            sides += (to - from).element_sum();
        }
        // A w × h box is in about (w/c + 1)(h/c + 1) cells of side c. Solve the sum for c.
        let spare = (listings - 1.0) * count.max(1.0);
        let by_listings = (sides + (sides * sides + 4.0 * areas * spare).sqrt()) / (2.0 * spare);
        let size = (max - min).max(DVec2::splat(1e-9));
        let by_count = (size.element_product() / spare).sqrt().max(size.max_element() / spare);
        let cell = by_listings.max(by_count).max(size.max_element() / MAX_SIDE);
        let cells = (size / cell).ceil().as_uvec2().max(UVec2::ONE);
        let last_step = (cells * STEPS - 1).as_dvec2();
        Self { region: [min, max], steps_per_pixel: f64::from(STEPS) / cell, last_step, cells }
    }

    pub fn cell_count(&self) -> usize {
        self.cells.element_product() as usize
    }

    #[inline]
    fn step(&self, point: DVec2) -> UVec2 {
        let steps = (point - self.region[0]) * self.steps_per_pixel;
        // Adding 2⁵² leaves the nearest integer in the low bits, faster than a checked cast.
        let rounded = (steps - 0.5).max(DVec2::ZERO).min(self.last_step) + (1_u64 << 52) as f64;
        UVec2::new(rounded.x.to_bits() as u32, rounded.y.to_bits() as u32)
    }

    #[inline]
    pub fn cell_at(&self, point: DVec2) -> UVec2 {
        self.step(point) / STEPS
    }

    #[inline]
    pub fn index(&self, cell: UVec2) -> usize {
        (cell.y * self.cells.x + cell.x) as usize
    }

    #[inline]
    pub fn corner(&self, cell: UVec2) -> DVec2 {
        self.region[0] + (cell * STEPS).as_dvec2() / self.steps_per_pixel
    }

    /// The part of a cell that is within the grid's region.
    pub fn region_of(&self, index: usize) -> Region {
        let cell = UVec2::new(index as u32 % self.cells.x, index as u32 / self.cells.x);
        [self.corner(cell), self.corner(cell + 1).min(self.region[1])]
    }

    #[inline]
    pub fn sides(&self, [min, max]: Region) -> Sides {
        Sides(pack(self.step(min), self.step(max)))
    }

    /// The box around two points.
    #[inline]
    pub fn window(&self, a: DVec2, b: DVec2) -> Window {
        Window(pack(self.step(a.max(b)), self.step(a.min(b))) | GUARDS)
    }

    #[inline]
    pub fn each_cell(&self, sides: Sides, mut visit: impl FnMut(usize)) {
        let sides = sides.0 ^ 0x7fff_7fff << 32;
        let cell = |lane: u32| u32::from((sides >> (16 * lane)) as u16) / STEPS;
        for y in cell(1)..cell(3) + 1 {
            for x in cell(0)..cell(2) + 1 {
                visit(self.index(UVec2::new(x, y)));
            }
        }
    }
}
