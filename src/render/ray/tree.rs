//! A bounding-volume tree, for rays that do not start at the camera.

use std::ops::Range;

use glam::DVec3;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::part::Part;
use crate::scene::{Bounds, Scene};

const LEAF_PARTS: usize = 4;
/// Below this depth halves are equal in number rather than in space, which bounds the depth.
const SPATIAL_DEPTH: usize = 64;

#[derive(Debug)]
pub struct Tree {
    /// Each node is followed by its first child.
    nodes: Vec<Node>,
    /// Leaf after leaf, so that neighbours in the list are neighbours in space.
    pub parts: Vec<Part>,
    /// Shapes without finite bounds, which every ray must try.
    pub unbounded: Vec<Part>,
}

/// A box, slightly enlarged so that rounding cannot lose what it holds.
#[derive(Debug)]
pub struct Node {
    pub centre: DVec3,
    pub half_size: DVec3,
    content: Content,
}

#[derive(Debug)]
enum Content {
    Parts(Range<u32>),
    /// The second child lies further along `axis` than the first.
    Children {
        second: u32,
        axis: u8,
    },
}

type Placed = (DVec3, Part);

impl Tree {
    pub fn new(scene: &Scene) -> Self {
        let mut tree = Self { nodes: Vec::new(), parts: Vec::new(), unbounded: Vec::new() };
        let mut placed = Vec::new();
        for part in Part::all(scene) {
            match part.bounds(scene).centre() {
                centre if centre.is_finite() => placed.push((centre, part)),
                _ => tree.unbounded.push(part),
            }
        }
        if !placed.is_empty() {
            tree.add(scene, &mut placed, 0);
        }
        tree
    }

    /// Adds a subtree, split at the middle of its longest side, and returns its bounds.
    fn add(&mut self, scene: &Scene, mut placed: &mut [Placed], depth: usize) -> Bounds {
        let centres = Bounds::of(placed.iter().map(|&(centre, _)| centre));
        if centres.min == centres.max && placed.len() > LEAF_PARTS {
            placed = without_copies(scene, placed);
        }
        let node = self.nodes.len();
        let content = Content::Parts(0..0);
        self.nodes.push(Node { centre: DVec3::ZERO, half_size: DVec3::ZERO, content });

        let (bounds, content) = if placed.len() <= LEAF_PARTS {
            let start = self.parts.len() as u32;
            self.parts.extend(placed.iter().map(|&(_, part)| part));
            let boxes = placed.iter().map(|(_, part)| part.bounds(scene));
            (
                boxes.fold(Bounds::EMPTY, Bounds::union),
                Content::Parts(start..self.parts.len() as u32),
            )
        } else {
            let axis = centres.size().max_position();
            let mut split = partition(placed, axis, centres.centre()[axis]);
            if split == 0 || depth > SPATIAL_DEPTH {
                split = placed.len() / 2;
            }
            let lower = self.add(scene, &mut placed[..split], depth + 1);
            let second = self.nodes.len() as u32;
            let upper = self.add(scene, &mut placed[split..], depth + 1);
            (lower.union(upper), Content::Children { second, axis: axis as u8 })
        };
        let (centre, half_size) = (bounds.centre(), bounds.size() / 2.0);
        let slack = half_size.max_element() * 1e-9 + centre.abs().max_element() * 1e-15;
        self.nodes[node] = Node { centre, half_size: half_size + slack, content };
        bounds
    }

    /// Starts a walk that meets nodes roughly in their order along `direction`.
    #[inline(always)]
    pub fn walk<T: Copy>(&self, direction: DVec3, state: T) -> Walk<'_, T> {
        let pending = (!self.nodes.is_empty()).then_some((0, state)).into_iter().collect();
        Walk { tree: self, backwards: direction.is_negative_bitmask(), pending }
    }
}

/// The nodes still to visit, each with what its parent handed down.
pub struct Walk<'a, T> {
    tree: &'a Tree,
    backwards: u32,
    pending: SmallVec<[(u32, T); 32]>,
}

impl<'a, T: Copy> Walk<'a, T> {
    #[inline(always)]
    pub fn next(&mut self) -> Option<(u32, &'a Node, T)> {
        let (index, state) = self.pending.pop()?;
        Some((index, &self.tree.nodes[index as usize], state))
    }

    /// Returns a leaf's parts, or else queues the node's children.
    #[inline(always)]
    pub fn enter(&mut self, index: u32, state: T) -> &'a [Part] {
        match &self.tree.nodes[index as usize].content {
            Content::Parts(range) => &self.tree.parts[range.start as usize..range.end as usize],
            &Content::Children { second, axis } => {
                let swapped = self.backwards >> axis & 1 == 1;
                let (near, far) = if swapped { (second, index + 1) } else { (index + 1, second) };
                self.pending.push((far, state));
                self.pending.push((near, state));
                &[]
            }
        }
    }
}

/// Moves what lies below `middle` to the front, and counts it. Swapping always avoids a branch.
fn partition(placed: &mut [Placed], axis: usize, middle: f64) -> usize {
    let mut below = 0;
    for index in 0..placed.len() {
        let is_below = placed[index].0.as_ref()[axis] < middle;
        placed.swap(index, below);
        below += usize::from(is_below);
    }
    below
}

fn without_copies<'a>(scene: &Scene, placed: &'a mut [Placed]) -> &'a mut [Placed] {
    placed.sort_unstable_by_key(|&(_, part)| part);
    let mut seen = FxHashSet::default();
    for index in 0..placed.len() {
        if seen.insert(placed[index].1.fingerprint(scene)) {
            placed[seen.len() - 1] = placed[index];
        }
    }
    &mut placed[..seen.len()]
}
