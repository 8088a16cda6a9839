//! Joins strokes that meet into as few paths as possible.

use glam::DVec2;
use rustc_hash::FxHashMap;

use crate::render::wireframe::Stroke;

/// Ends are matched on a grid with this many steps to a pixel.
const STEPS: f64 = 1021.0;
/// The sine of the largest turn that counts as going straight on.
const STRAIGHT: f64 = 1e-9;
/// The node that stands for a lifted pen.
const LIFTED: u32 = 0;
const NONE: u32 = u32::MAX;

/// Strokes as a graph. Stroke i is the two arcs 2i and 2i+1, one for each direction.
struct Graph {
    points: Vec<DVec2>,
    /// For each node, the head of a list of the arcs that leave it.
    first_arc: Vec<u32>,
    odd: Vec<bool>,
    /// For each arc, the node it reaches and the next arc in its list.
    arcs: Vec<(u32, u32)>,
}

/// Covers every stroke once, with the fewest pen lifts.
///
/// Linking each node of odd degree to [`LIFTED`] makes all degrees even, so an Euler circuit
/// exists; it falls apart into the paths wherever it passes through that node.
pub fn join(strokes: &[Stroke]) -> Vec<Vec<DVec2>> {
    let mut graph = Graph::new(strokes);
    for node in 1..graph.points.len() as u32 {
        if graph.odd[node as usize] {
            graph.link(LIFTED, node);
        }
    }
    let mut used = vec![false; graph.arcs.len() / 2];
    let (mut paths, mut path, mut stack) = (Vec::new(), Vec::new(), Vec::new());
    let mut lift = |path: &mut Vec<DVec2>| {
        if path.len() > 1 {
            paths.push(path.clone());
        }
        path.clear();
    };
    for start in 0..graph.points.len() as u32 {
        stack.push(start);
        while let Some(&node) = stack.last() {
            if let Some(next) = graph.take_arc(node, &mut used) {
                stack.push(next);
                continue;
            }
            stack.pop();
            match node {
                LIFTED => lift(&mut path),
                _ => extend(&mut path, graph.points[node as usize]),
            }
        }
        lift(&mut path);
    }
    paths
}

/// Adds a point, dropping the one before it if the path goes straight through that.
fn extend(path: &mut Vec<DVec2>, point: DVec2) {
    if let [.., a, b] = path[..]
        && (b - a).perp_dot(point - b).abs() <= STRAIGHT * (b - a).dot(point - b)
    {
        path.pop();
    }
    path.push(point);
}

impl Graph {
    fn new(strokes: &[Stroke]) -> Self {
        let mut graph = Self {
            points: vec![DVec2::ZERO],
            first_arc: vec![NONE],
            odd: vec![false],
            arcs: Vec::with_capacity(2 * strokes.len()),
        };
        let mut nodes = FxHashMap::with_capacity_and_hasher(strokes.len(), Default::default());
        for stroke in strokes {
            let [from, to] = stroke.map(|point| {
                // The odd offset keeps round coordinates away from the grid's lines.
                let cell = (point * STEPS + 0.371).as_ivec2();
                *nodes.entry(cell).or_insert_with(|| graph.add_node(point))
            });
            if from != to {
                graph.link(from, to);
            }
        }
        graph
    }

    fn add_node(&mut self, point: DVec2) -> u32 {
        self.points.push(point);
        self.first_arc.push(NONE);
        self.odd.push(false);
        self.points.len() as u32 - 1
    }

    fn link(&mut self, a: u32, b: u32) {
        for (from, to) in [(a as usize, b), (b as usize, a)] {
            self.arcs.push((to, self.first_arc[from]));
            self.first_arc[from] = self.arcs.len() as u32 - 1;
            self.odd[from] ^= true;
        }
    }

    /// Follows an unused stroke out of `node`, and marks it used.
    fn take_arc(&mut self, node: u32, used: &mut [bool]) -> Option<u32> {
        let head = &mut self.first_arc[node as usize];
        while *head != NONE {
            let arc = *head as usize;
            let (to, next) = self.arcs[arc];
            *head = next;
            if !std::mem::replace(&mut used[arc / 2], true) {
                return Some(to);
            }
        }
        None
    }
}
