//! The lines along which separate solids cut through each other.

use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{DVec3, DVec4};
use smallvec::SmallVec;

use super::box_tree::{BoxTree, RUN, arrange, touch};
use super::object::{Faces, Object};
use crate::parallel;
use crate::render::tolerance::{Scale, snap};
use crate::scene::{Bounds, MeshKind};

/// The most pairs of parts, and of runs of a dozen triangles, whose boxes may overlap.
const MAX_PAIRS: usize = 10_000_000;
const MAX_CUTS: usize = 4_000_000;
const PAIRS_PER_JOB: usize = 256;

/// The solids of a model overlap too much for their intersection lines to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "too many overlaps to draw intersection lines (the limits are {MAX_PAIRS} pairs of solids or \
     of patches of triangles, and {MAX_CUTS} lines)"
)]
pub struct TooManyIntersections;

/// A piece of the line where a face of one part passes through a face of another.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub ends: [DVec3; 2],
    pub faces: Faces,
    /// The size of the smaller triangle, which set the tolerance for finding the ends.
    pub size: f64,
}

/// A primitive, a sphere, or a connected part of a mesh.
struct Part<'a> {
    object: &'a Object,
    object_index: u32,
    triangles: Vec<u32>,
    bounds: Bounds,
    /// Built only for a part that comes near another.
    index: OnceLock<(Vec<u32>, BoxTree)>,
}

pub fn find_cuts(objects: &[Object]) -> Result<Vec<Cut>, TooManyIntersections> {
    if objects.iter().map(|object| object.topology.part_count).sum::<usize>() < 2 {
        return Ok(Vec::new());
    }
    let parts = (0..).zip(objects).flat_map(|(index, object)| Part::all_of(object, index));
    let mut parts: Vec<_> = parts.map(|part| (part.bounds.centre(), part)).collect();
    arrange(&mut parts);
    let parts: Vec<Part> = parts.into_iter().map(|(_, part)| part).collect();

    let (work, count) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let pairs = overlapping_pairs(&parts).ok_or(TooManyIntersections)?;
    let found = parallel::map_with(pairs.chunks(PAIRS_PER_JOB), Vec::new, |pieces, pairs| {
        let mut cuts = Vec::new();
        for &[a, b] in pairs {
            stop_if(count.load(Ordering::Relaxed) > MAX_CUTS).continue_value()?;
            pieces.clear();
            cut_parts(&parts[a as usize], &parts[b as usize], &work, pieces).continue_value()?;
            merge_pieces(pieces, &mut cuts);
        }
        (count.fetch_add(cuts.len(), Ordering::Relaxed) + cuts.len() <= MAX_CUTS).then_some(cuts)
    });
    let found: Option<Vec<Vec<Cut>>> = found.into_iter().collect();
    found.map(|cuts| cuts.concat()).ok_or(TooManyIntersections)
}

fn overlapping_pairs(parts: &[Part]) -> Option<Vec<[u32; 2]>> {
    let tree = BoxTree::new(parts.len(), |index| parts[index].bounds);
    let mut pairs = Vec::new();
    let outcome = tree.touching_runs(&tree, |[ours, theirs], shared| {
        for a in ours.filter(|&a| a < theirs.end && touch(parts[a].bounds, shared)) {
            let later = theirs.start.max(a + 1)..theirs.end;
            let overlapping = later.filter(|&b| overlap(parts[a].bounds, parts[b].bounds));
            pairs.extend(overlapping.map(|b| [a as u32, b as u32]));
        }
        stop_if(pairs.len() > MAX_PAIRS)
    });
    outcome.is_continue().then_some(pairs)
}

/// Whether two boxes do more than touch, which is all that stacked blocks do.
fn overlap(a: Bounds, b: Bounds) -> bool {
    touch(a, b)
        && (a.max - b.min).min(b.max - a.min).min_element()
            > Scale::of(a).against(Scale::of(b)).rounding()
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

fn cut_parts(a: &Part, b: &Part, work: &AtomicUsize, pieces: &mut Vec<Cut>) -> ControlFlow<()> {
    a.index().1.touching_runs(&b.index().1, |[ours, theirs], shared| {
        let theirs: SmallVec<[Triangle; RUN]> = b.within(theirs, shared).collect();
        for ours in a.within(ours, shared) {
            let close = theirs.iter().filter(|theirs| touch(ours.bounds, theirs.bounds));
            pieces.extend(close.filter_map(|theirs| ours.cut(theirs)));
        }
        stop_if(work.fetch_add(1, Ordering::Relaxed) > MAX_PAIRS || pieces.len() > MAX_CUTS)
    })
}

/// Mends the lines that the diagonals of polygons have broken. Two convex polygons meet in
/// one segment, and all pieces of it run the same way.
fn merge_pieces(pieces: &mut [Cut], cuts: &mut Vec<Cut>) {
    pieces.sort_by_key(|piece| piece.faces);
    for pieces in pieces.chunk_by(|a, b| a.faces == b.faces) {
        let mut cut = pieces[0];
        for &Cut { ends: [from, to], .. } in &pieces[1..] {
            let along = cut.ends[1] - cut.ends[0];
            if along.dot(from - cut.ends[0]) < 0.0 {
                cut.ends[0] = from;
            }
            if along.dot(to - cut.ends[1]) > 0.0 {
                cut.ends[1] = to;
            }
        }
        cuts.push(cut);
    }
}

impl<'a> Part<'a> {
    fn all_of(object: &'a Object, object_index: u32) -> Vec<Self> {
        let mut lists = vec![Vec::new(); object.topology.part_count];
        for (triangle, _) in object.triangles() {
            lists[object.topology.part_of[triangle] as usize].push(triangle as u32);
        }
        let parts = lists.into_iter().map(|triangles| {
            let corners = triangles.iter().flat_map(|&index| object.mesh.corners(index as usize));
            let bounds = if object.convex { object.bounds } else { Bounds::of(corners) };
            Self { object, object_index, triangles, bounds, index: OnceLock::new() }
        });
        parts.collect()
    }

    fn index(&self) -> &(Vec<u32>, BoxTree) {
        self.index.get_or_init(|| {
            let bounds_of = |triangle: u32| Bounds::of(self.object.mesh.corners(triangle as usize));
            // The triangles of primitives and spheres are in a good order already.
            let mut order = self.triangles.clone();
            if self.object.mesh.kind() == MeshKind::Free {
                let mut placed: Vec<_> =
                    order.iter().map(|&t| (bounds_of(t).centre(), t)).collect();
                arrange(&mut placed);
                order = placed.into_iter().map(|(_, triangle)| triangle).collect();
            }
            let tree = BoxTree::new(order.len(), |index| bounds_of(order[index]));
            (order, tree)
        })
    }

    fn within(&self, run: Range<usize>, region: Bounds) -> impl Iterator<Item = Triangle> {
        let Object { mesh, topology, planes, .. } = self.object;
        self.index().0[run].iter().filter_map(move |&index| {
            let corners = mesh.corners(index as usize);
            let bounds = Bounds::of(corners);
            touch(bounds, region).then(|| {
                let face = topology.face_of[index as usize];
                let is_primitive = mesh.kind() == MeshKind::Primitive;
                let drawn = if is_primitive { mesh.outlines()[index as usize] } else { 0 };
                let plane = planes[face as usize];
                Triangle { corners, bounds, plane, drawn, object: self.object_index, face }
            })
        })
    }
}

struct Triangle {
    corners: [DVec3; 3],
    bounds: Bounds,
    plane: DVec4,
    /// A bit for each side that is drawn in any case.
    drawn: u8,
    object: u32,
    face: u32,
}

impl Triangle {
    fn cut(&self, other: &Self) -> Option<Cut> {
        let scale = Scale::of(self.bounds).against(Scale::of(other.bounds));
        let tolerance = scale.tolerance() / 2.0;
        let ours = self.slice(other.plane, tolerance)?;
        let theirs = other.slice(self.plane, tolerance)?;
        let along = self.plane.truncate().cross(other.plane.truncate()).try_normalize()?;
        let before = |a: DVec3, b: DVec3| along.dot(b - a) > 0.0;
        let ordered = |[p, q]: [DVec3; 2]| if before(p, q) { [p, q] } else { [q, p] };
        let ([a0, a1], [b0, b1]) = (ordered(ours), ordered(theirs));
        let ends = [if before(a0, b0) { b0 } else { a0 }, if before(a1, b1) { a1 } else { b1 }];
        (along.dot(ends[1] - ends[0]) > scale.rounding()).then_some(Cut {
            ends,
            faces: [(self.object, self.face), (other.object, other.face)],
            size: scale.size,
        })
    }

    /// Where the triangle comes out through a plane. A corner on the plane counts as inside, so
    /// faces that merely share a plane give nothing, and a side in the plane is found just once.
    fn slice(&self, plane: DVec4, tolerance: f64) -> Option<[DVec3; 2]> {
        let height = |corner: usize| snap(plane.dot(self.corners[corner].extend(1.0)), tolerance);
        let heights = [height(0), height(1), height(2)];
        let outside = [heights[0] > 0.0, heights[1] > 0.0, heights[2] > 0.0];
        if (outside[0] == outside[1]) & (outside[1] == outside[2]) {
            return None;
        }
        let lone = if outside[0] == outside[1] { 2 } else { usize::from(outside[0] == outside[2]) };
        let (next, last) = ((lone + 1) % 3, (lone + 2) % 3);
        if heights[next] == 0.0 && heights[last] == 0.0 && self.drawn >> next & 1 != 0 {
            return None;
        }
        let crossing = |other: usize| {
            let (inner, outer) = if outside[lone] { (other, lone) } else { (lone, other) };
            let share = heights[inner] / (heights[inner] - heights[outer]);
            self.corners[inner] + (self.corners[outer] - self.corners[inner]) * share
        };
        Some([crossing(next), crossing(last)])
    }
}
