//! Nested boxes around runs of a list, for finding where two lists come close.

use std::ops::{ControlFlow, Range};

use glam::DVec3;

use crate::scene::Bounds;

/// The longest run that is not split. A box's twelve triangles are one run.
pub const RUN: usize = 12;

/// Node i has the children 2i+1 and 2i+2, which halve its run.
pub struct BoxTree {
    nodes: Vec<Bounds>,
    length: usize,
}

/// Reorders a list so that each half, and each half of that, lies together in space.
pub fn arrange<T>(items: &mut [(DVec3, T)]) {
    if items.len() > RUN {
        let axis = Bounds::of(items.iter().map(|item| item.0)).size().max_position();
        let middle = items.len() / 2;
        items.select_nth_unstable_by(middle, |a, b| a.0[axis].total_cmp(&b.0[axis]));
        let (low, high) = items.split_at_mut(middle);
        arrange(low);
        arrange(high);
    }
}

/// Whether two boxes touch.
#[inline]
pub fn touch(a: Bounds, b: Bounds) -> bool {
    a.min.cmple(b.max).all() & b.min.cmple(a.max).all()
}

/// A node and the run of the list that it covers.
#[derive(Clone)]
struct Node(usize, Range<usize>);

impl Node {
    fn halves(&self) -> [Self; 2] {
        let Self(index, Range { start, end }) = *self;
        let middle = start + (end - start) / 2;
        [Self(2 * index + 1, start..middle), Self(2 * index + 2, middle..end)]
    }
}

impl BoxTree {
    pub fn new(length: usize, bounds_of: impl Fn(usize) -> Bounds) -> Self {
        let leaves = length.div_ceil(RUN).next_power_of_two();
        let mut tree = Self { nodes: vec![Bounds::EMPTY; 2 * leaves - 1], length };
        tree.fill(Node(0, 0..length), &bounds_of);
        tree
    }

    fn fill(&mut self, node: Node, bounds_of: &impl Fn(usize) -> Bounds) -> Bounds {
        let bounds = if node.1.len() <= RUN {
            node.1.map(bounds_of).fold(Bounds::EMPTY, Bounds::union)
        } else {
            let [low, high] = node.halves().map(|half| self.fill(half, bounds_of));
            low.union(high)
        };
        self.nodes[node.0] = bounds;
        bounds
    }

    /// Visits each pair of runs, one from each tree, whose boxes touch. The visitor also gets
    /// the box that they share.
    pub fn touching_runs(
        &self,
        other: &Self,
        mut visit: impl FnMut([Range<usize>; 2], Bounds) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.descend(Node(0, 0..self.length), other, Node(0, 0..other.length), &mut visit)
    }

    fn descend(
        &self,
        ours: Node,
        other: &Self,
        theirs: Node,
        visit: &mut impl FnMut([Range<usize>; 2], Bounds) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (a, b) = (self.nodes[ours.0], other.nodes[theirs.0]);
        if !touch(a, b) {
            return ControlFlow::Continue(());
        }
        let ours_is_larger = a.size().element_sum() > b.size().element_sum();
        match (ours.1.len() > RUN, theirs.1.len() > RUN) {
            (false, false) => {
                visit([ours.1, theirs.1], Bounds { min: a.min.max(b.min), max: a.max.min(b.max) })
            }
            (true, theirs_splits) if ours_is_larger || !theirs_splits => {
                (ours.halves().into_iter())
                    .try_for_each(|half| self.descend(half, other, theirs.clone(), visit))
            }
            _ => (theirs.halves().into_iter())
                .try_for_each(|half| self.descend(ours.clone(), other, half, visit)),
        }
    }
}
