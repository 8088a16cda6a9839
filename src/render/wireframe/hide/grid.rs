//! The spatial index: a grid over the image whose cells list occluders from near to far.
//! A crowded cell holds a finer grid of its own or, if that would not help, [`Strips`].

use glam::UVec2;

use super::cover::Cover;
use super::layout::{Layout, Region, Sides};
use super::pieces::Span;
use super::shapes::Shapes;
use super::strips::Strips;
use crate::compare::{greater, lesser};
use crate::render::frustum::Line;

/// A cell with more occluders than this gets a finer grid, if that has at least
/// [`WORTHWHILE_CELLS`].
const CROWDED: usize = 96;
const WORTHWHILE_CELLS: usize = 16;
/// Strips take longer to build, so they need a greater crowd.
const PACKED: usize = 256;
/// In how many cells an occluder is listed. A solid brings many lines, which repay finer cells.
const LISTINGS: f64 = 3.0;
const SHADOW_LISTINGS: f64 = 12.0;
const MAX_NESTING: u32 = 8;

/// An occluder's box on the image.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub region: Region,
    /// Not negative, and no greater than the depth of any of its points.
    pub near: f32,
}

/// An occluder in a cell.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub sides: Sides,
    pub near: f32,
    /// The index of its footprint.
    pub id: u32,
}

/// What a line finds in a cell.
pub struct Cell<'a> {
    pub layout: &'a Layout,
    pub entries: &'a [Entry],
    pub cover: Cover,
}

pub struct Grid {
    layout: Layout,
    /// Where each cell's entries start, and then where the last cell's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    covers: Vec<Cover>,
    /// By cell, in increasing order.
    finer: Vec<(usize, Finer)>,
}

enum Finer {
    Grid(Grid),
    Strips(Strips),
}

impl Grid {
    pub fn new(shapes: &Shapes, window: Region) -> Self {
        let footprints = &shapes.footprints;
        let mostly_solids = shapes.shadows.len() > shapes.facets.len();
        let listings = if mostly_solids { SHADOW_LISTINGS } else { LISTINGS };
        let layout = Layout::new(footprints.iter().map(|print| print.region), window, listings);
        let entry = |(id, print): (u32, &Footprint)| Entry {
            sides: layout.sides(print.region),
            near: print.near,
            id,
        };
        let mut sorted: Vec<Entry> = (0..).zip(footprints).map(entry).collect();
        sorted.sort_unstable_by_key(|entry| {
            u64::from(entry.near.to_bits()) << 32 | u64::from(entry.id)
        });
        Self::fill(shapes, &sorted, layout, 0)
    }

    fn fill(shapes: &Shapes, sorted: &[Entry], layout: Layout, nesting: u32) -> Self {
        let mut starts = vec![0; layout.cell_count() + 1];
        sorted.iter().for_each(|entry| layout.each_cell(entry.sides, |cell| starts[cell] += 1));
        let mut total = 0;
        for end in &mut starts {
            total += *end;
            *end = total;
        }
        // Filling each cell from its end turns the ends into starts.
        let mut entries = vec![Entry::default(); total as usize];
        for &entry in sorted.iter().rev() {
            layout.each_cell(entry.sides, |cell| {
                starts[cell] -= 1;
                entries[starts[cell] as usize] = entry;
            });
        }
        let mut grid = Self { layout, starts, entries, covers: Vec::new(), finer: Vec::new() };
        let cells = 0..layout.cell_count();
        let cover = |cell| Cover::of(grid.entries_of(cell), layout.region_of(cell), shapes);
        grid.covers = cells.clone().map(cover).collect();
        let refined = |cell| Some((cell, grid.refine(shapes, cell, nesting)?));
        grid.finer = cells.filter_map(refined).collect();
        grid
    }

    fn refine(&self, shapes: &Shapes, cell: usize, nesting: u32) -> Option<Finer> {
        let entries = self.entries_of(cell);
        if entries.len() <= CROWDED || matches!(self.covers[cell], Cover::Sheet(_)) {
            return None;
        }
        let region = |entry: &Entry| shapes.footprints[entry.id as usize].region;
        let layout = Layout::new(entries.iter().map(region), self.layout.region_of(cell), LISTINGS);
        if layout.cell_count() >= WORTHWHILE_CELLS && nesting < MAX_NESTING {
            let placed = |entry: &Entry| Entry { sides: layout.sides(region(entry)), ..*entry };
            let sorted: Vec<Entry> = entries.iter().map(placed).collect();
            Some(Finer::Grid(Self::fill(shapes, &sorted, layout, nesting + 1)))
        } else if entries.len() > PACKED {
            Strips::new(entries, shapes).map(Finer::Strips)
        } else {
            None
        }
    }

    #[inline]
    fn entries_of(&self, cell: usize) -> &[Entry] {
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Visits each occupied cell that `span` of the line passes through, in order, with the part
    /// of the span that is in it.
    pub fn walk(&self, line: &Line, span: Span, visit: &mut impl FnMut(Cell, Span)) {
        let layout = &self.layout;
        let (mut cell, last) = (layout.cell_at(line.at(span[0])), layout.cell_at(line.at(span[1])));
        let (mut from, direction) = (span[0], line.ends[1] - line.ends[0]);
        loop {
            let (index, mut to, is_last) = (layout.index(cell), span[1], cell == last);
            if !is_last {
                let rising = last.cmpgt(cell);
                let exits = (layout.corner(cell + UVec2::from(rising)) - line.ends[0]) / direction;
                let along_x = (cell.y == last.y) | ((cell.x != last.x) & (exits.x < exits.y));
                to = lesser(greater(from, if along_x { exits.x } else { exits.y }), span[1]);
                let step = UVec2::new(along_x.into(), (!along_x).into());
                cell = UVec2::select(rising, cell + step, cell.wrapping_sub(step));
            }
            let (entries, cover) = (self.entries_of(index), self.covers[index]);
            let search = || self.finer.binary_search_by_key(&index, |finer| finer.0).ok();
            match (entries.len() > CROWDED).then(search).flatten().map(|at| &self.finer[at].1) {
                Some(Finer::Grid(grid)) => grid.walk(line, [from, to], visit),
                Some(Finer::Strips(strips)) => {
                    strips.walk(line, [from, to], &mut |entries, span| {
                        visit(Cell { layout, entries, cover }, span);
                    })
                }
                None if entries.is_empty() => {}
                None => visit(Cell { layout, entries, cover }, [from, to]),
            }
            if is_last {
                return;
            }
            from = to;
        }
    }
}
