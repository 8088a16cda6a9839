//! The spatial index: a grid over the image whose cells list occluders from near to far.
//! A crowded cell holds a finer grid of its own.

use glam::{DVec2, UVec2};

use super::pieces::Span;
use crate::render::wireframe::frustum::Line;

/// Boxes are rounded to this many steps a cell, which with [`MAX_SIDE`] makes 15 bits.
const STEPS: u32 = 32;
const MAX_SIDE: f64 = 1023.0;
/// Cells are made large enough that an occluder is listed in about this many.
const LISTINGS: f64 = 3.0;
/// A cell with more occluders than this gets a finer grid, if that has at least
/// [`WORTHWHILE_CELLS`].
const CROWDED: usize = 96;
const WORTHWHILE_CELLS: u32 = 16;
const MAX_NESTING: u32 = 8;

/// An occluder's box on the image.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub min: DVec2,
    pub max: DVec2,
    /// No greater than the depth of any of its points.
    pub near: f32,
}

/// An occluder in a cell.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Left, top, and the complements of right and bottom: see [`Window`].
    sides: u64,
    pub near: f32,
    pub id: u32,
}

/// A box to look for, packed so that one subtraction compares all four sides with an entry's.
#[derive(Clone, Copy)]
pub struct Window(u64);

const GUARDS: u64 = 0x8000_8000_8000_8000;

fn pack(first: UVec2, second: UVec2) -> u64 {
    let pair = |v: UVec2| u64::from(v.x | v.y << 16);
    pair(first) | pair(0x7fff - second) << 32
}

impl Window {
    #[inline]
    pub fn touches(self, entry: &Entry) -> bool {
        (self.0 - entry.sides) & GUARDS == GUARDS
    }
}

/// Where the cells are. Those on the rim also take in everything beyond it.
#[derive(Clone, Copy)]
pub struct Layout {
    origin: DVec2,
    steps_per_pixel: f64,
    cells: UVec2,
}

pub struct Grid {
    layout: Layout,
    /// Where each cell's entries start, and then where the last cell's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    /// By cell, in increasing order.
    finer: Vec<(usize, Grid)>,
}

impl Layout {
    fn new(footprints: &[Footprint], ids: &[u32], [low, high]: [DVec2; 2]) -> Self {
        let (mut min, mut max) = (high, low);
        let (mut areas, mut sides) = (0.0, 0.0);
        for footprint in ids.iter().map(|&id| &footprints[id as usize]) {
            let (from, to) = (footprint.min.clamp(low, high), footprint.max.clamp(low, high));
            (min, max) = (min.min(from), max.max(to));
            areas += (to - from).element_product();
            sides += (to - from).element_sum();
        }
        // A w × h box is listed in about (w/c + 1)(h/c + 1) cells of side c. Solve the sum for c.
        let count = ids.len().max(1) as f64;
        let spare = (LISTINGS - 1.0) * count;
        let by_listings = (sides + (sides * sides + 4.0 * areas * spare).sqrt()) / (2.0 * spare);
        let size = (max - min).max(DVec2::splat(1e-9));
        let by_count = (size.element_product() / count).sqrt().max(size.max_element() / count);
        let cell = by_listings.max(by_count).max(size.max_element() / MAX_SIDE);
        let cells = (size / cell).ceil().as_uvec2().max(UVec2::ONE);
        Self { origin: min, steps_per_pixel: f64::from(STEPS) / cell, cells }
    }

    #[inline]
    fn step(&self, point: DVec2) -> UVec2 {
        ((point - self.origin) * self.steps_per_pixel).as_uvec2().min(self.cells * STEPS - 1)
    }

    #[inline]
    fn index(&self, cell: UVec2) -> usize {
        (cell.y * self.cells.x + cell.x) as usize
    }

    fn corner(&self, cell: UVec2) -> DVec2 {
        self.origin + (cell * STEPS).as_dvec2() / self.steps_per_pixel
    }

    #[inline]
    fn each_cell(&self, [min, max]: [UVec2; 2], mut visit: impl FnMut(usize)) {
        let (first, last) = (min / STEPS, max / STEPS);
        for y in first.y..last.y + 1 {
            (first.x..last.x + 1).for_each(|x| visit(self.index(UVec2::new(x, y))));
        }
    }

    /// The box around two points.
    #[inline]
    pub fn window(&self, a: DVec2, b: DVec2) -> Window {
        let (a, b) = (self.step(a), self.step(b));
        Window(pack(a.max(b), a.min(b)) | GUARDS)
    }
}

impl Grid {
    /// An occluder's id is the index of its footprint. Depths must not be negative.
    pub fn new(footprints: &[Footprint], window: [DVec2; 2]) -> Self {
        let key =
            |(id, footprint): (u64, &Footprint)| u64::from(footprint.near.to_bits()) << 32 | id;
        let mut keys: Vec<u64> = (0..).zip(footprints).map(key).collect();
        keys.sort_unstable();
        let ids: Vec<u32> = keys.into_iter().map(|key| key as u32).collect();
        Self::fill(footprints, &ids, Layout::new(footprints, &ids, window), 0)
    }

    fn fill(footprints: &[Footprint], ids: &[u32], layout: Layout, nesting: u32) -> Self {
        let steps = |id: u32| {
            let Footprint { min, max, .. } = footprints[id as usize];
            [layout.step(min), layout.step(max)]
        };
        let mut starts = vec![0; layout.cells.element_product() as usize + 1];
        ids.iter().for_each(|&id| layout.each_cell(steps(id), |cell| starts[cell] += 1));
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        // Filling each cell from its end turns the ends into starts.
        let mut entries = vec![Entry::default(); total as usize];
        for &id in ids.iter().rev() {
            let [min, max] = steps(id);
            let entry = Entry { sides: pack(min, max), near: footprints[id as usize].near, id };
            layout.each_cell([min, max], |cell| {
                starts[cell] -= 1;
                entries[starts[cell] as usize] = entry;
            });
        }
        let mut grid = Self { layout, starts, entries, finer: Vec::new() };
        if nesting < MAX_NESTING {
            let cells = 0..grid.starts.len() - 1;
            let refined = |cell| Some((cell, grid.refine(footprints, cell, nesting + 1)?));
            grid.finer = cells.filter_map(refined).collect();
        }
        grid
    }

    fn refine(&self, footprints: &[Footprint], cell: usize, nesting: u32) -> Option<Self> {
        let entries = Some(self.cell(cell)).filter(|entries| entries.len() > CROWDED)?;
        let ids: Vec<u32> = entries.iter().map(|entry| entry.id).collect();
        let place =
            UVec2::new(cell as u32 % self.layout.cells.x, cell as u32 / self.layout.cells.x);
        let layout =
            Layout::new(footprints, &ids, [place, place + 1].map(|c| self.layout.corner(c)));
        let worthwhile = layout.cells.element_product() >= WORTHWHILE_CELLS;
        worthwhile.then(|| Self::fill(footprints, &ids, layout, nesting))
    }

    #[inline]
    fn cell(&self, index: usize) -> &[Entry] {
        &self.entries[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// Visits each occupied cell that `span` of the line passes through, in order, with the part
    /// of the span that is in it.
    pub fn walk(&self, line: &Line, span: Span, visit: &mut impl FnMut(&Layout, &[Entry], Span)) {
        let layout = &self.layout;
        let [mut cell, last] = span.map(|s| layout.step(line.at(s)) / STEPS);
        let (mut from, direction) = (span[0], line.ends[1] - line.ends[0]);
        loop {
            let (index, mut to, is_last) = (layout.index(cell), span[1], cell == last);
            if !is_last {
                let wall = layout.corner(UVec2::select(last.cmpgt(cell), cell + 1, cell));
                let exits = (wall - line.ends[0]) / direction;
                let along_x = cell.y == last.y || (cell.x != last.x && exits.x < exits.y);
                let axis = usize::from(!along_x);
                to = exits[axis].max(from).min(span[1]);
                cell[axis] = if last[axis] > cell[axis] { cell[axis] + 1 } else { cell[axis] - 1 };
            }
            let entries = self.cell(index);
            if entries.len() > CROWDED
                && let Ok(found) = self.finer.binary_search_by_key(&index, |finer| finer.0)
            {
                self.finer[found].1.walk(line, [from, to], visit);
            } else if !entries.is_empty() {
                visit(layout, entries, [from, to]);
            }
            if is_last {
                return;
            }
            from = to;
        }
    }
}
