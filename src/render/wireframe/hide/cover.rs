//! What covers a whole cell of the grid, and so settles lines there without testing them.

use glam::{DVec2, DVec3};

use super::facet::{Facet, ON_LINE};
use super::grid::Entry;
use super::layout::Region;
use super::shapes::Shapes;
use crate::compare::greater;

/// Only this many of a cell's nearest occluders are tried as its backdrop.
const BACKDROP_TRIES: usize = 12;

/// Depths are keys, like a footprint's.
#[derive(Clone, Copy)]
pub enum Cover {
    /// The nearest thing is one unbroken sheet of triangles, with a gap behind it at this depth.
    /// All on the sheet is visible, and all else is hidden.
    Sheet(f32),
    /// All that is beyond this depth, which may be infinite, is hidden.
    Backdrop(f32),
}

impl Cover {
    pub fn of(entries: &[Entry], region: Region, shapes: &Shapes) -> Self {
        sheet(entries, region, shapes)
            .map_or_else(|| Self::Backdrop(backdrop(entries, region, shapes)), Self::Sheet)
    }
}

/// The far side of the nearest convex solid that fills the cell.
fn backdrop(entries: &[Entry], [min, max]: Region, shapes: &Shapes) -> f32 {
    let nearest = entries.iter().take(BACKDROP_TRIES);
    let mut shadows = nearest.filter_map(|entry| shapes.shadows.get(entry.id as usize)).peekable();
    if shadows.peek().is_none() {
        return f32::INFINITY;
    }
    let corners = [min, max, min.with_x(max.x), max.with_x(min.x)];
    let rays = corners.map(|corner| shapes.frustum.view.ray(corner));
    let found = shadows.find(|shadow| shadow.blocks(&shapes.shadow_planes, &rays));
    found.map_or(f32::INFINITY, |shadow| shapes.depths.key(shadow.far) + shapes.depths.slack)
}

/// Takes the cell's triangles from near to far, up to the first gap in depth. If none of them has
/// a border or a silhouette, each has its neighbours in the cell beside it, and on the same side
/// of the gap. So they cover every point of the cell equally often. If that is once, they hide
/// all that is beyond the gap and nothing of each other.
fn sheet(entries: &[Entry], [min, max]: Region, shapes: &Shapes) -> Option<f32> {
    let (probe, slack) = (min + (max - min) * DVec2::new(0.4371, 0.5219), shapes.depths.slack);
    let (mut far, mut layers) = (entries.first()?.near, 0);
    for entry in entries {
        if entry.near > far + slack {
            break;
        }
        let facet = shapes.facet(entry.id).filter(|facet| !facet.on_contour)?;
        far = greater(far, facet.far);
        layers += times_covered(facet, probe);
    }
    (layers == 1).then_some(far + slack / 2.0)
}

/// Counts as many times over if the point is too close to a side to tell.
#[inline]
fn times_covered(facet: &Facet, point: DVec2) -> u32 {
    let [a, b, c] = facet.corners;
    let (a, b, c) = (a - point, b - point, c - point);
    let areas = DVec3::new(a.perp_dot(b), b.perp_dot(c), c.perp_dot(a));
    let (least, most) = (areas.min_element(), areas.max_element());
    let doubt = ON_LINE * (a.abs() + b.abs() + c.abs()).element_sum();
    let inside = (least > doubt) | (most < -doubt);
    let outside = (least < -doubt) & (most > doubt);
    u32::from(!outside) * (2 - u32::from(inside))
}
