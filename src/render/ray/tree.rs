//! A bounding-volume tree, for single rays.

use std::ops::Range;

use glam::DVec3;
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
    parts: Vec<Part>,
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
    /// `parts` all have finite bounds.
    pub fn new(scene: &Scene, parts: &[Part]) -> Self {
        let mut tree = Self { nodes: Vec::new(), parts: Vec::new() };
        let mut placed: Vec<_> =
            parts.iter().map(|&part| (part.bounds(scene).centre(), part)).collect();
        if !placed.is_empty() {
            tree.add(scene, &mut placed, 0);
        }
        tree
    }

    /// Adds a subtree, split at the middle of its longest side, and returns its bounds.
    fn add(&mut self, scene: &Scene, placed: &mut [Placed], depth: usize) -> Bounds {
        let centres = Bounds::of(placed.iter().map(|&(centre, _)| centre));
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

    /// Shows `visit` the parts of each leaf, roughly in their order along `direction`. It skips each
    /// node that `reaches` refuses, given what `visit` last returned.
    pub fn walk<T>(
        &self,
        direction: DVec3,
        mut found: T,
        reaches: impl Fn(&Node, &T) -> bool,
        visit: impl Fn(&[Part], T) -> T,
    ) -> T {
        let mut pending: SmallVec<[u32; 32]> =
            (!self.nodes.is_empty()).then_some(0).into_iter().collect();
        while let Some(index) = pending.pop() {
            let node = &self.nodes[index as usize];
            match node.content {
                _ if !reaches(node, &found) => {}
                Content::Parts(ref range) => {
                    found = visit(&self.parts[range.start as usize..range.end as usize], found);
                }
                Content::Children { second, axis } if direction[axis.into()] < 0.0 => {
                    pending.extend([index + 1, second])
                }
                Content::Children { second, .. } => pending.extend([second, index + 1]),
            }
        }
        found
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
