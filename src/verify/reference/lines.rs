use super::region::{Path, Region, below, up_to};
use super::{Grid, HALF, Vector, dot, minus};
use crate::geometry::{GeometryError, Pixel, Segment};

// Regions are relative to a pixel's centre.
const DIAMOND: Region =
    [below([-1, -1], HALF), below([1, -1], HALF), below([-1, 1], HALF), below([1, 1], HALF)];
/// The left and right corners are also on the upper edges, so they are left out.
const DIAMOND_WITH_LOWER_EDGES: Region =
    [below([-1, -1], HALF), below([1, -1], HALF), up_to([-1, 1], HALF), up_to([1, 1], HALF)];
const RIGHT_CORNER: Region =
    [up_to([1, 0], HALF), up_to([-1, 0], -HALF), up_to([0, 1], 0), up_to([0, -1], 0)];

/// OpenGL's rule: with both ends moved by (−ε, +ε²), the pixels whose diamonds the segment meets
/// and does not end in. They come in order of travel.
pub fn diamond_exit(segment: Segment, grid: Grid) -> Result<Vec<Pixel>, GeometryError> {
    travel(segment, grid, |from, to| exits(Path { from, to, nudge: [-1, 1] }, &[DIAMOND]))
}

/// Direct3D's rule: no nudge, but a diamond owns its lower edges and bottom corner, and for a
/// y-major line its right corner. The pixels come in order of travel.
pub fn diamond_exit_d3d(segment: Segment, grid: Grid) -> Result<Vec<Pixel>, GeometryError> {
    travel(segment, grid, |from, to| {
        let [dx, dy] = minus(to, from);
        let path = Path { from, to, nudge: [0, 0] };
        if dy.abs() > dx.abs() {
            exits(path, &[DIAMOND_WITH_LOWER_EDGES, RIGHT_CORNER])
        } else {
            exits(path, &[DIAMOND_WITH_LOWER_EDGES])
        }
    })
}

/// SwiftShader's rule: in each column (or row) whose centre the segment spans, the pixel that the
/// line is in there. The pixels come in order of travel.
pub fn parallelogram(segment: Segment, grid: Grid) -> Result<Vec<Pixel>, GeometryError> {
    let (run, rise) = (segment.to.x - segment.from.x, segment.to.y - segment.from.y);
    let x_major = run.abs() > rise.abs() || (run.abs() == rise.abs() && run > 0.0);
    travel(segment, grid, |from, to| {
        let [dx, dy] = minus(to, from);
        if x_major {
            // The line's y at the centre's x, and half a pixel, both times |dx|.
            let (y, half) = ((from[1] * dx - from[0] * dy) * dx.signum(), HALF * dx.abs());
            let in_row = if dx * dy < 0 { -half < y && y <= half } else { -half <= y && y < half };
            from[0].min(to[0]) <= 0 && 0 < from[0].max(to[0]) && in_row
        } else {
            let (x, half) = ((from[0] * dy - from[1] * dx) * dy.signum(), HALF * dy.abs());
            from[1].min(to[1]) < 0 && 0 <= from[1].max(to[1]) && -half < x && x <= half
        }
    })
}

fn exits(path: Path, parts: &[Region]) -> bool {
    parts.iter().any(|part| path.meets(part)) && !parts.iter().any(|part| path.ends_in(part))
}

/// The pixels that pass `is_lit`, which is given the two ends as seen from the pixel's centre.
fn travel(
    segment: Segment,
    grid: Grid,
    is_lit: impl Fn(Vector, Vector) -> bool,
) -> Result<Vec<Pixel>, GeometryError> {
    let (from, to) = (grid.place(segment.from)?, grid.place(segment.to)?);
    let mut pixels = grid.select(&[segment.from, segment.to], |centre| {
        is_lit(minus(from, centre), minus(to, centre))
    });
    pixels.sort_by_key(|&pixel| dot(grid.centre(pixel), minus(to, from)));
    Ok(pixels)
}
