use super::{Grid, Vector, dot, minus};
use crate::geometry::{GeometryError, Pixel, Point};
use crate::triangle::FillRule;

/// The pixels whose centres are inside the triangle or on an edge that `rule` gives it, row by row.
pub fn triangle(
    vertices: [Point; 3],
    rule: FillRule,
    grid: Grid,
) -> Result<Vec<Pixel>, GeometryError> {
    let [a, b, c] = vertices.map(|vertex| grid.place(vertex));
    let (a, b, c) = (a?, b?, c?);
    Ok(grid.select(&vertices, |centre| {
        [[a, b, c], [b, c, a], [c, a, b]].into_iter().all(|edge| admits(edge, centre, rule))
    }))
}

/// Whether `centre` is on the inner side of the edge from `from` to `to`.
fn admits([from, to, opposite]: [Vector; 3], centre: Vector, rule: FillRule) -> bool {
    let [dx, dy] = minus(to, from);
    // With zero area this is no direction at all, and nothing is admitted.
    let inward = [-dy, dx].map(|part| part * dot([-dy, dx], minus(opposite, from)).signum());
    let (is_left, is_horizontal) = (inward[0] > 0, inward[0] == 0);
    let is_owned = match rule {
        FillRule::TopLeft => is_left || (is_horizontal && inward[1] > 0),
        FillRule::BottomLeft => is_left || (is_horizontal && inward[1] < 0),
    };
    let depth = dot(inward, minus(centre, from));
    depth > 0 || (depth == 0 && is_owned)
}
