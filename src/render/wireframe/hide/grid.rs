//! The spatial index: a grid over the image whose cells list occluders from near to far.
//! A crowded cell holds a finer grid of its own.

use glam::UVec2;

use super::layout::{Layout, Region, Sides};
use super::pieces::Span;
use crate::render::wireframe::frustum::Line;

/// A cell with more occluders than this gets a finer grid, if that has at least
/// [`WORTHWHILE_CELLS`].
const CROWDED: usize = 96;
const WORTHWHILE_CELLS: usize = 16;
const FINER_LISTINGS: f64 = 3.0;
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
pub struct Cell<'a, Note> {
    pub layout: &'a Layout,
    pub entries: &'a [Entry],
    pub note: Note,
}

/// Each cell also keeps a note that sums up its entries.
pub struct Grid<Note> {
    layout: Layout,
    /// Where each cell's entries start, and then where the last cell's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    notes: Vec<Note>,
    /// By cell, in increasing order.
    finer: Vec<(usize, Self)>,
}

impl<Note: Copy> Grid<Note> {
    /// Lists each footprint in about `listings` cells.
    pub fn new(
        footprints: &[Footprint],
        window: Region,
        listings: f64,
        sum_up: impl Fn(&[Entry], Region) -> Note,
    ) -> Self {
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
        Self::fill(footprints, &sorted, layout, 0, &sum_up)
    }

    fn fill(
        footprints: &[Footprint],
        sorted: &[Entry],
        layout: Layout,
        nesting: u32,
        sum_up: &impl Fn(&[Entry], Region) -> Note,
    ) -> Self {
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
        let mut grid = Self { layout, starts, entries, notes: Vec::new(), finer: Vec::new() };
        let cells = 0..layout.cell_count();
        let note = |cell| sum_up(grid.entries_of(cell), layout.region_of(cell));
        grid.notes = cells.clone().map(note).collect();
        let refined = |cell| {
            let (sorted, layout) = grid.finer_layout(footprints, cell)?;
            Some((cell, Self::fill(footprints, &sorted, layout, nesting + 1, sum_up)))
        };
        grid.finer = cells.filter(|_| nesting < MAX_NESTING).filter_map(refined).collect();
        grid
    }

    fn finer_layout(&self, footprints: &[Footprint], cell: usize) -> Option<(Vec<Entry>, Layout)> {
        let entries = Some(self.entries_of(cell)).filter(|entries| entries.len() > CROWDED)?;
        let region = |entry: &Entry| footprints[entry.id as usize].region;
        let layout =
            Layout::new(entries.iter().map(region), self.layout.region_of(cell), FINER_LISTINGS);
        let placed = |entry: &Entry| Entry { sides: layout.sides(region(entry)), ..*entry };
        (layout.cell_count() >= WORTHWHILE_CELLS)
            .then(|| (entries.iter().map(placed).collect(), layout))
    }

    #[inline]
    fn entries_of(&self, cell: usize) -> &[Entry] {
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Visits each occupied cell that `span` of the line passes through, in order, with the part
    /// of the span that is in it.
    pub fn walk(&self, line: &Line, span: Span, visit: &mut impl FnMut(Cell<Note>, Span)) {
        let layout = &self.layout;
        let (mut cell, last) = (layout.cell_at(line.at(span[0])), layout.cell_at(line.at(span[1])));
        let (mut from, direction) = (span[0], line.ends[1] - line.ends[0]);
        loop {
            let (index, mut to, is_last) = (layout.index(cell), span[1], cell == last);
            if !is_last {
                let rising = last.cmpgt(cell);
                let exits = (layout.corner(cell + UVec2::from(rising)) - line.ends[0]) / direction;
                let along_x = (cell.y == last.y) | ((cell.x != last.x) & (exits.x < exits.y));
                to = if along_x { exits.x } else { exits.y }.max(from).min(span[1]);
                let step = UVec2::new(along_x.into(), (!along_x).into());
                cell = UVec2::select(rising, cell + step, cell.wrapping_sub(step));
            }
            let entries = self.entries_of(index);
            if entries.len() > CROWDED
                && let Ok(found) = self.finer.binary_search_by_key(&index, |finer| finer.0)
            {
                self.finer[found].1.walk(line, [from, to], visit);
            } else if !entries.is_empty() {
                visit(Cell { layout, entries, note: self.notes[index] }, [from, to]);
            }
            if is_last {
                return;
            }
            from = to;
        }
    }
}
