//! Hidden-line removal: each line loses the exact spans that the occluders near it hide.

mod cover;
mod facet;
mod grid;
mod layout;
mod pieces;
mod shadow;
mod shapes;
mod strips;

use std::iter::successors;

use self::cover::Cover;
use self::facet::Ruler;
use self::grid::{Cell, Entry, Grid};
use self::pieces::{Pieces, Span};
use self::shapes::Shapes;
use super::shape::{Faces, Object};
use crate::compare::greater;
use crate::render::frustum::{Frustum, Line};
use crate::render::tolerance::Scale;
use crate::scene::Bounds;

/// How many occluders a line remembers having tried.
const TRIED: usize = 32;
/// How many entries of a long list are sampled first, and how much denser each next sample is.
const FIRST_SAMPLE: usize = 32;
const SAMPLE_GROWTH: usize = 8;

/// How many of the occluders that last hid something in a long list are tried first in the next.
const SUSPECTS: usize = 8;

/// What one job keeps from line to line.
#[derive(Default)]
pub struct Scratch {
    pub pieces: Pieces,
    /// The latest comes first.
    suspects: Vec<u32>,
}

/// Everything that can hide a line in one view.
pub struct Occluders<'a> {
    objects: &'a [Object],
    /// For each object, whether it is a single occluder.
    whole: Vec<bool>,
    shapes: Shapes,
    grid: Grid,
}

impl<'a> Occluders<'a> {
    /// `shown` lists the objects that reach into `frustum`.
    pub fn new(objects: &'a [Object], shown: &[u32], model: Bounds, frustum: &Frustum) -> Self {
        let mut shapes = Shapes::new(frustum, model);
        let mut whole = vec![false; objects.len()];
        for &index in shown {
            whole[index as usize] = shapes.add_shadow(index, &objects[index as usize]);
        }
        for &index in shown.iter().filter(|&&index| !whole[index as usize]) {
            shapes.add_facets(index, &objects[index as usize]);
        }
        let grid = Grid::new(&shapes, frustum.window);
        Self { objects, whole, shapes, grid }
    }

    /// Whether an object is convex and wholly in front of the eye. Then it hides all of its back
    /// faces and none of its front faces, and [`Occluders::hide`] leaves that to the caller.
    pub fn is_whole(&self, object: u32) -> bool {
        self.whole[object as usize]
    }

    /// Sets the scratch's pieces to what is visible of a line that lies on the faces `on`.
    #[inline]
    pub fn hide(&self, line: &Line, scale: Scale, on: Faces, scratch: &mut Scratch) {
        let Scratch { pieces, suspects } = scratch;
        let length = line.ends[0].distance(line.ends[1]);
        pieces.reset(length);
        let ruler = Ruler::new(line, length);
        let depths = &self.shapes.depths;
        let (nearest, farthest) = (depths.key(line.nearest()), depths.key(line.farthest()));
        let clear_of = nearest - depths.slack;
        let mut search = Search { line, scale, on, clear_of, ruler, tried: [u32::MAX; _], pieces };
        // Neighbouring cells that hide the line outright are taken off it together.
        let mut covered: Option<Span> = None;
        self.grid.walk(line, [0.0, 1.0], &mut |cell, span| {
            let (hidden, settled) = match cell.cover {
                // The line lies on one of the cell's occluders: on the sheet, or else beyond it.
                Cover::Sheet(gap) => (farthest > gap, true),
                Cover::Backdrop(depth) => (nearest > depth, false),
            };
            match &mut covered {
                Some([_, end]) if hidden && *end == span[0] => {
                    *end = span[1];
                    return;
                }
                Some(earlier) => search.pieces.hide(*earlier),
                None => {}
            }
            covered = hidden.then_some(span);
            if !hidden && !settled {
                self.search_cell(&cell, span, suspects, &mut search);
            }
        });
        if let Some(span) = covered {
            pieces.hide(span);
        }
    }

    /// In a heap of overlapping solids, those that hide a line may all be far down the list. Those
    /// that hid other lines are the likeliest. Failing that, ever denser samples of a long list find
    /// one of k such solids in about a kth of the time.
    fn search_cell(&self, cell: &Cell, span: Span, suspects: &mut Vec<u32>, search: &mut Search) {
        let widest = cell.entries.len() / FIRST_SAMPLE;
        if widest < SAMPLE_GROWTH {
            self.search_among(cell.entries.iter(), cell, span, search);
            return;
        }
        for rank in 0..suspects.len() {
            if search.pieces.trim(span).is_none() {
                return;
            }
            if let Some(hidden) = self.hidden_by(suspects[rank], search) {
                search.pieces.hide(hidden);
                if search.pieces.trim(span).is_none() {
                    return suspects[..=rank].rotate_right(1);
                }
            }
        }
        let strides = successors(Some(widest), |stride| Some(stride / SAMPLE_GROWTH));
        for stride in strides.take_while(|&stride| stride >= SAMPLE_GROWTH).chain([1]) {
            let sample = cell.entries.iter().step_by(stride);
            if let Some(id) = self.search_among(sample, cell, span, search) {
                suspects.truncate(SUSPECTS - 1);
                return suspects.insert(0, id);
            }
        }
    }

    /// Returns the occluder that hid the last of `span`, if one did.
    #[inline]
    fn search_among<'e>(
        &self,
        mut entries: impl Iterator<Item = &'e Entry>,
        cell: &Cell,
        span: Span,
        search: &mut Search,
    ) -> Option<u32> {
        let (line, mut last) = (search.line, None);
        while let Some([from, to]) = search.pieces.trim(span) {
            let window = cell.layout.window(line.at(from), line.at(to));
            let far = self.shapes.depths.key(greater(line.depth(from), line.depth(to)));
            let nearer = entries.by_ref().take_while(|entry| entry.near <= far);
            let mut close = nearer.filter(|entry| window.touches(entry.sides));
            let (id, hidden) =
                close.find_map(|entry| Some((entry.id, self.hidden_by(entry.id, search)?)))?;
            search.pieces.hide(hidden);
            last = Some(id);
        }
        last
    }

    #[inline]
    fn hidden_by(&self, id: u32, search: &mut Search) -> Option<Span> {
        let Search { line, scale, on, clear_of, ruler, tried, .. } = search;
        if std::mem::replace(&mut tried[id as usize % TRIED], id) == id {
            return None;
        }
        let Shapes { shadows, shadow_planes, frustum, .. } = &self.shapes;
        if let Some(facet) = self.shapes.facet(id) {
            let span = facet.covers(ruler).filter(|_| !on.contains(&(facet.object, facet.face)))?;
            if facet.far < *clear_of {
                return Some(span);
            }
            return facet.hides(
                &self.objects[facet.object as usize],
                frustum.eye,
                (line, *scale),
                span,
            );
        }
        let shadow = &shadows[id as usize];
        if on.iter().any(|&(object, _)| object == shadow.object) {
            return None;
        }
        shadow.hides(shadow_planes, line, *scale)
    }
}

/// One line on its way through the grid.
struct Search<'a> {
    line: &'a Line,
    scale: Scale,
    on: Faces,
    /// Whatever has a lesser depth key is well in front of all of the line.
    clear_of: f32,
    ruler: Ruler,
    /// An occluder is listed in several cells, but one try settles it for the whole line.
    tried: [u32; TRIED],
    pieces: &'a mut Pieces,
}
