//! Cells in which the nearest thing is one unbroken sheet of triangles.
//!
//! Take a cell's triangles from near to far, up to the first gap in depth. If none of them has a
//! border or a silhouette, each has its neighbours in the cell beside it, and on the same side of
//! the gap. So they cover every point of the cell equally often. If that is once, they hide all
//! that is beyond the gap and nothing of each other, and no line needs testing against them.

use glam::DVec2;

use super::facet::{Facet, ON_LINE};
use super::grid::Entry;
use super::layout::Region;

/// A depth within the gap behind the sheet, if the cell has a sheet.
///
/// `facet` gives an occluder if it is a triangle. A gap must be wider than `slack`.
pub fn find<'a>(
    entries: &[Entry],
    [min, max]: Region,
    facet: impl Fn(u32) -> Option<&'a Facet>,
    slack: f32,
) -> Option<f32> {
    let probe = min + (max - min) * DVec2::new(0.4371, 0.5219);
    let (mut far, mut layers) = (entries.first()?.near, 0);
    for entry in entries {
        if entry.near > far + slack {
            break;
        }
        let facet = facet(entry.id).filter(|facet| !facet.on_contour)?;
        far = far.max(facet.far);
        layers += times_covered(facet, probe);
    }
    (layers == 1).then_some(far + slack / 2.0)
}

/// Counts as many times over if the point is too close to a side to tell.
#[inline]
fn times_covered(facet: &Facet, point: DVec2) -> u32 {
    let [a, b, c] = facet.corners;
    let (a, b, c) = (a - point, b - point, c - point);
    let areas = glam::DVec3::new(a.perp_dot(b), b.perp_dot(c), c.perp_dot(a));
    let (least, most) = (areas.min_element(), areas.max_element());
    let doubt = ON_LINE * (a.abs() + b.abs() + c.abs()).element_sum();
    let inside = (least > doubt) | (most < -doubt);
    let outside = (least < -doubt) & (most > doubt);
    u32::from(!outside) * (2 - u32::from(inside))
}
