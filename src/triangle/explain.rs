use super::shape::side;
use super::{Coverage, FillRule};
use crate::geometry::{FixedPoint, Pixel, Point, Rect};

/// Says in a sentence why a triangle does or does not cover `pixel`. The vertices are called A, B
/// and C. `rule` is as for [`Coverage::new`].
///
/// ```
/// use gridlit::geometry::{FixedPoint, Pixel};
/// use gridlit::triangle::{FillRule, explain};
///
/// let vertices = [(0, 0), (3, 0), (0, 3)].map(|(x, y)| FixedPoint::centre_of(x, y));
/// assert_eq!(
///     explain(vertices, FillRule::TopLeft, Pixel::new(2, 1)),
///     "Pixel (2, 1) is not covered: its centre lies exactly on BC, a right edge, \
///      and the top-left rule keeps only top and left edges."
/// );
/// ```
pub fn explain(
    vertices: [FixedPoint; 3],
    rule: impl Into<Option<FillRule>>,
    pixel: Pixel,
) -> String {
    let rule = rule.into();
    let clip = Rect::new(pixel.x, pixel.y, pixel.x.saturating_add(1), pixel.y.saturating_add(1));
    let covered = Coverage::new(vertices, rule, clip).next().is_some();
    let verdict = if covered { "covered" } else { "not covered" };
    format!("Pixel {pixel} is {verdict}: {}.", reason(vertices, rule, pixel, covered))
}

fn reason(
    vertices: [FixedPoint; 3],
    rule: Option<FillRule>,
    pixel: Pixel,
    covered: bool,
) -> String {
    let [a, b, c] = vertices;
    let inward = side::<i128>(a, b, c).signum();
    if inward == 0 {
        return "the vertices lie on one line, so the triangle has no area".into();
    }
    let (Ok(x), Ok(y)) = (i32::try_from(pixel.x), i32::try_from(pixel.y)) else {
        return "it is beyond the range of coordinates".into();
    };
    let centre = FixedPoint::centre_of(x, y);
    let edges = [("AB", a, b), ("BC", b, c), ("CA", c, a)].map(|(name, from, to)| {
        let (start, end) = (Point::from(from), Point::from(to));
        let length = libm::hypot(end.x - start.x, end.y - start.y);
        let inside_by = (side::<i128>(from, to, centre) * inward) as f64 / length;
        let inside_by = inside_by / (FixedPoint::ONE * FixedPoint::ONE) as f64;
        Edge { name, kind: kind(from, to, inward), inside_by }
    });

    let nearest = edges.iter().min_by(|a, b| a.inside_by.total_cmp(&b.inside_by));
    let Edge { name, inside_by, .. } = nearest.expect("three edges");
    let distance = match inside_by.abs() {
        ..0.001 => "less than 0.001".into(),
        distance => format!("{distance:.3}"),
    };
    if *inside_by < 0.0 {
        return format!("its centre lies outside edge {name}, by {distance} pixels");
    }
    if *inside_by > 0.0 {
        return format!("its centre is inside all three edges, {distance} pixels from {name}");
    }

    let ties = edges.iter().filter(|edge| edge.inside_by == 0.0);
    let ties: Vec<_> = ties.map(|edge| format!("{}, a {} edge", edge.name, edge.kind)).collect();
    let only = if covered { "" } else { "only " };
    let ruling = match rule {
        Some(rule) => {
            format!("the {rule} rule keeps {only}{} edges", rule.id().replace('-', " and "))
        }
        None => "with no tie rule every edge counts, so a neighbour hits it too".into(),
    };
    format!("its centre lies exactly on {}, and {ruling}", ties.join(", and on "))
}

struct Edge {
    name: &'static str,
    kind: &'static str,
    /// The centre's distance from the edge's line in pixels, negative outside.
    inside_by: f64,
}

/// Which side of the triangle an edge bounds.
fn kind(from: FixedPoint, to: FixedPoint, inward: i128) -> &'static str {
    let along = |delta: i64| i128::from(delta.signum()) * inward;
    match (along(to.y() - from.y()), along(to.x() - from.x())) {
        (1, _) => "left",
        (-1, _) => "right",
        (_, -1) => "top",
        _ => "bottom",
    }
}
