//! Which triangles meet at which edges. Copies of a mesh share this.

use crate::scene::{Mesh, MeshKind};

/// Where faces meet, or where one ends.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub ends: [u32; 2],
    /// A border names its one face twice.
    pub faces: [u32; 2],
    /// A side of a polygon, and not a diagonal made by triangulation.
    pub outline: bool,
    /// Exactly two faces meet here.
    pub manifold: bool,
    /// The two faces disagree about which side is the front.
    pub twisted: bool,
}

/// A face is a whole polygon in a convex solid, and a triangle in any other mesh.
#[derive(Debug)]
pub struct Topology {
    pub edges: Vec<Edge>,
    pub face_count: usize,
    /// For each triangle.
    pub face_of: Vec<u32>,
    /// For each triangle, which connected part it is in, or [`Topology::UNUSED`].
    pub part_of: Vec<u32>,
    /// For each triangle, whether it is wound against the first one of its part.
    pub reversed: Vec<bool>,
    pub part_count: usize,
}

/// One side of one triangle, filed under the lesser of its two vertices.
#[derive(Clone, Copy, Default)]
struct Side {
    greater: u32,
    opposite: u32,
    /// The triangle's index times four, plus the flags below.
    code: u32,
}

const DESCENDING: u32 = 1;
const OUTLINE: u32 = 2;

impl Topology {
    /// The part of a triangle that repeats a vertex, or repeats another triangle.
    pub const UNUSED: u32 = u32::MAX;

    pub fn new(mesh: &Mesh) -> Self {
        let count = mesh.triangles().len();
        let (mut edges, used) = find_edges(mesh);
        let parts = Groups::new(&used, edges.iter().filter(|edge| edge.manifold));
        for edge in edges.iter_mut().filter(|edge| edge.manifold) {
            edge.twisted ^=
                parts.reversed[edge.faces[0] as usize] ^ parts.reversed[edge.faces[1] as usize];
        }
        let (face_count, face_of) = if mesh.kind() == MeshKind::Free {
            (count, (0..count as u32).collect())
        } else {
            let polygons = Groups::new(&used, edges.iter().filter(|edge| !edge.outline));
            edges.retain(|edge| edge.outline);
            for edge in &mut edges {
                edge.faces = edge.faces.map(|triangle| polygons.label[triangle as usize]);
            }
            (polygons.count, polygons.label)
        };
        let Groups { count: part_count, label: part_of, reversed } = parts;
        Self { edges, face_count, face_of, part_of, reversed, part_count }
    }
}

/// The edges, with triangles for faces, and for each triangle whether any edge names it.
fn find_edges(mesh: &Mesh) -> (Vec<Edge>, Vec<bool>) {
    let order = vertex_order(mesh);
    let (mut sides, ends) = sides_by_vertex(mesh, &order);
    let mut edges = Vec::with_capacity(sides.len() / 2);
    let mut used = vec![false; mesh.triangles().len()];
    let (mut start, mut distinct) = (0, Vec::new());
    for lesser in order {
        let end = ends[lesser as usize];
        let around = &mut sides[start as usize..end as usize];
        start = end;
        // Stable, so that of two equal triangles the same one is kept along all three sides.
        around.sort_by_key(|side| u64::from(side.greater) << 32 | u64::from(side.opposite));
        for mut shared in around.chunk_by(|a, b| a.greater == b.greater) {
            if shared.windows(2).any(|pair| pair[0].opposite == pair[1].opposite) {
                distinct.clear();
                distinct.extend_from_slice(shared);
                distinct.dedup_by_key(|side| side.opposite);
                shared = &distinct;
            }
            for pair in shared.chunks(2) {
                let (first, last) = (pair[0].code, pair[pair.len() - 1].code);
                let faces = [first >> 2, last >> 2];
                faces.iter().for_each(|&triangle| used[triangle as usize] = true);
                edges.push(Edge {
                    ends: [lesser, pair[0].greater],
                    faces,
                    outline: (first | last) & OUTLINE != 0,
                    manifold: shared.len() == 2,
                    twisted: (first ^ last) & DESCENDING == 0,
                });
            }
        }
    }
    (edges, used)
}

/// The vertices along a Z-order curve. Edges listed in this order meet the same occluders one
/// after another, and so find them in the cache.
fn vertex_order(mesh: &Mesh) -> Vec<u32> {
    const STEPS: f64 = 1023.0;
    if mesh.kind() != MeshKind::Free {
        return (0..mesh.vertices().len() as u32).collect();
    }
    let bounds = mesh.bounds();
    let scale = STEPS / bounds.size().max_element();
    let spread = |bits: u32| {
        let masks = [(16, 0x0300_00ff), (8, 0x0300_f00f), (4, 0x030c_30c3), (2, 0x0924_9249)];
        masks.iter().fold(bits, |bits, (shift, mask)| (bits | bits << shift) & mask)
    };
    let keys = (0..).zip(mesh.vertices()).map(|(index, &vertex): (u64, _)| {
        let step = ((vertex - bounds.min) * scale).as_uvec3();
        u64::from(spread(step.x) | spread(step.y) << 1 | spread(step.z) << 2) << 32 | index
    });
    let mut keys: Vec<u64> = keys.collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32).collect()
}

/// A counting sort of all sides, and where each vertex's run of them ends.
fn sides_by_vertex(mesh: &Mesh, order: &[u32]) -> (Vec<Side>, Vec<u32>) {
    let proper = || {
        let numbered = (0..).zip(mesh.triangles().iter().copied());
        numbered.filter(|&(_, [a, b, c])| a != b && b != c && c != a)
    };
    let mut next = vec![0; mesh.vertices().len()];
    for (_, [a, b, c]) in proper() {
        [a.min(b), b.min(c), c.min(a)].iter().for_each(|&lesser| next[lesser as usize] += 1);
    }
    let mut total = 0;
    for &vertex in order {
        total += std::mem::replace(&mut next[vertex as usize], total);
    }
    let mut sides = vec![Side::default(); total as usize];
    for (triangle, [a, b, c]) in proper() {
        let outlines = u32::from(mesh.outlines()[triangle as usize]);
        for (side, [from, to, opposite]) in (0..).zip([[a, b, c], [b, c, a], [c, a, b]]) {
            let flags = u32::from(from > to) * DESCENDING + (outlines >> side & 1) * OUTLINE;
            let slot = &mut next[from.min(to) as usize];
            sides[*slot as usize] =
                Side { greater: from.max(to), opposite, code: triangle << 2 | flags };
            *slot += 1;
        }
    }
    (sides, next)
}

/// Triangles sorted into the groups that some edges connect.
struct Groups {
    count: usize,
    label: Vec<u32>,
    reversed: Vec<bool>,
}

impl Groups {
    /// Union–find in which each triangle also knows whether it is wound against its parent.
    /// A parent always has the lesser index.
    fn new<'a>(used: &[bool], links: impl Iterator<Item = &'a Edge>) -> Self {
        let mut parent: Vec<u32> = (0..used.len() as u32).collect();
        let mut reversed = vec![false; used.len()];
        for edge in links {
            let mut root = |triangle: u32| {
                let (mut at, mut odd) = (triangle as usize, false);
                while parent[at] as usize != at {
                    let above = parent[at] as usize;
                    (parent[at], reversed[at]) = (parent[above], reversed[at] ^ reversed[above]);
                    odd ^= reversed[at];
                    at = parent[at] as usize;
                }
                (at, odd)
            };
            let ((a, a_reversed), (b, b_reversed)) = (root(edge.faces[0]), root(edge.faces[1]));
            if a != b {
                parent[a.max(b)] = a.min(b) as u32;
                reversed[a.max(b)] = a_reversed ^ b_reversed ^ edge.twisted;
            }
        }
        let (mut count, mut label) = (0, parent);
        for triangle in 0..used.len() {
            let above = label[triangle] as usize;
            if above != triangle {
                label[triangle] = label[above];
                reversed[triangle] ^= reversed[above];
            } else if used[triangle] {
                label[triangle] = count as u32;
                count += 1;
            } else {
                label[triangle] = Topology::UNUSED;
            }
        }
        Self { count, label, reversed }
    }
}
