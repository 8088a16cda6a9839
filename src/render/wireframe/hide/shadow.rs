//! A convex solid as one occluder, after Roberts (1963): the space that it hides is convex too,
//! bounded by its front faces and by the planes through the eye and its silhouette.

use std::ops::Range;

use glam::{DVec3, DVec4};

use super::pieces::Span;
use crate::compare::{greater, lesser};
use crate::render::frustum::Line;
use crate::render::tolerance::{Scale, snap};
use crate::render::wireframe::shape::{Edge, Object};
use crate::scene::Ray;

/// Longer lists of planes are searched through a tree.
const RUN: usize = 16;
const LONG_RIM: usize = 256;

/// The space behind one solid.
pub struct Shadow {
    pub object: u32,
    scale: Scale,
    centre: DVec3,
    /// The depth of its farthest point.
    pub far: f64,
    rim: HalfSpaces,
    front: HalfSpaces,
}

/// Planes that are negative inside, measured from the solid's centre.
struct HalfSpaces {
    /// In a list that all shadows share.
    run: Range<usize>,
    /// The least and greatest coefficients in a run; node i's halves are 2i+1 and 2i+2.
    tree: Vec<[DVec4; 2]>,
}

impl Shadow {
    /// Appends the shadow's planes to `planes`, and shows each silhouette edge to `on_rim`.
    /// `facing` gives how far the eye is outside a plane, or zero if it is edge-on.
    pub fn new(
        (index, object): (u32, &Object),
        far: f64,
        facing: impl Fn(DVec4) -> f64,
        planes: &mut Vec<DVec4>,
        mut on_rim: impl FnMut(&Edge),
    ) -> Self {
        let centre = object.bounds.centre();
        let centred = |plane: DVec4| plane.with_w(plane.dot(centre.extend(1.0)));
        let start = planes.len();
        for edge in &object.topology.edges {
            let [a, b] = object.planes_beside(edge);
            let (facing_a, facing_b) = (facing(a), facing(b));
            if (facing_a > 0.0) != (facing_b > 0.0) {
                // A blend of two faces never cuts into the solid, as the plane through the eye
                // and the edge's ends could when the edge points almost at the eye.
                let rim = centred(a) * facing_b.abs() + centred(b) * facing_a.abs();
                planes.push(rim / rim.truncate().length());
                on_rim(edge);
            }
        }
        let rim = HalfSpaces::new(planes, start);
        let start = planes.len();
        planes.extend(object.planes.iter().copied().filter(|&p| facing(p) > 0.0).map(centred));
        let front = HalfSpaces::new(planes, start);
        Self { object: index, scale: object.scale(), centre, far, rim, front }
    }

    /// Whether the solid is in the way of all these sight lines, and so of those between them.
    /// A solid with a long silhouette is not worth asking, and says no.
    pub fn blocks(&self, planes: &[DVec4], rays: &[Ray]) -> bool {
        self.rim.run.len() <= LONG_RIM
            && rays.iter().all(|ray| {
                let point = (ray.origin - self.centre + ray.direction * self.far).extend(1.0);
                planes[self.rim.run.clone()].iter().all(|plane| plane.dot(point) < 0.0)
            })
    }

    /// The part of a line that the solid hides. A line on a front face stays visible; one
    /// exactly behind the silhouette does not.
    #[inline]
    pub fn hides(&self, planes: &[DVec4], line: &Line, scale: Scale) -> Option<Span> {
        let scale = scale.against(self.scale);
        let centred = |point: DVec4| point - self.centre.extend(0.0) * point.w;
        let mut clip = Clip {
            planes,
            ends: [centred(line.points[0]), centred(line.points[1])],
            span: [0.0, 1.0],
            tolerance: scale.tolerance() / 1000.0 + scale.rounding(),
            keeps_surface: true,
        };
        clip.by(&self.rim.tree, 0, self.rim.run.clone())?;
        if line.nearest() <= self.far + scale.tolerance() {
            (clip.tolerance, clip.keeps_surface) = (scale.tolerance(), false);
            clip.by(&self.front.tree, 0, self.front.run.clone())?;
        }
        Some(clip.span)
    }
}

impl HalfSpaces {
    /// All planes from `start` on.
    fn new(planes: &[DVec4], start: usize) -> Self {
        let mut spaces = Self { run: start..planes.len(), tree: Vec::new() };
        if spaces.run.len() > RUN {
            let leaves = spaces.run.len().div_ceil(RUN).next_power_of_two();
            spaces.tree = vec![[DVec4::ZERO; 2]; 2 * leaves - 1];
            spaces.fill(0, &planes[start..]);
        }
        spaces
    }

    fn fill(&mut self, node: usize, planes: &[DVec4]) -> [DVec4; 2] {
        let union = |a: [DVec4; 2], b: [DVec4; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        self.tree[node] = if planes.len() <= RUN {
            planes.iter().map(|&plane| [plane; 2]).fold([planes[0]; 2], union)
        } else {
            let (low, high) = planes.split_at(planes.len() / 2);
            union(self.fill(2 * node + 1, low), self.fill(2 * node + 2, high))
        };
        self.tree[node]
    }
}

/// A line being cut down to the part that is inside some planes.
struct Clip<'a> {
    planes: &'a [DVec4],
    ends: [DVec4; 2],
    span: Span,
    tolerance: f64,
    /// Whether a line that lies in a plane is inside it.
    keeps_surface: bool,
}

impl Clip<'_> {
    /// Gives `None` once nothing is left.
    #[inline]
    fn by(&mut self, tree: &[[DVec4; 2]], node: usize, run: Range<usize>) -> Option<()> {
        if run.len() > RUN {
            return self.by_halves(tree, node, run);
        }
        let ([start, end], [mut from, mut to]) = (self.ends, self.span);
        let mut in_a_plane = false;
        for plane in &self.planes[run] {
            let a = snap(plane.dot(start), self.tolerance * start.w);
            let b = snap(plane.dot(end), self.tolerance * end.w);
            // With both ends outside, the crossing lies off the line and empties the span.
            let crossing = a / (a - b);
            let (enters, leaves) =
                (if a > 0.0 { crossing } else { 0.0 }, if b > 0.0 { crossing } else { 1.0 });
            from = greater(from, enters);
            to = lesser(to, leaves);
            in_a_plane |= (a == 0.0) & (b == 0.0);
        }
        self.span = [from, to];
        ((from < to) & (self.keeps_surface | !in_a_plane)).then_some(())
    }

    /// Tries first the half that may cut deeper, and skips one that cannot cut at all.
    fn by_halves(&mut self, tree: &[[DVec4; 2]], node: usize, run: Range<usize>) -> Option<()> {
        let middle = run.start + run.len() / 2;
        let mut halves = [(2 * node + 1, run.start..middle), (2 * node + 2, middle..run.end)];
        if self.reach(tree[halves[0].0]) < self.reach(tree[halves[1].0]) {
            halves.reverse();
        }
        for (node, run) in halves {
            if self.reach(tree[node]) >= -self.tolerance {
                self.by(tree, node, run)?;
            }
        }
        Some(())
    }

    /// The farthest that the span can be outside a plane with coefficients in this range.
    fn reach(&self, [least, greatest]: [DVec4; 2]) -> f64 {
        let at = |s: f64| {
            let point = self.ends[0].lerp(self.ends[1], s);
            (least * point).max(greatest * point).element_sum() / point.w
        };
        at(self.span[0]).max(at(self.span[1]))
    }
}
