//! Segments that join with the same major axis and direction neither drop nor repeat a pixel.

use super::drawing::{Drawing, Geometry};
use crate::geometry::Pixel;
use crate::verify::FaultKind::{JointGap, JointRepeat};
use crate::verify::fault::Kinds;

/// Whether `next` carries `run` on: in one polyline, from its end, and heading the same way.
pub fn continues(run: &[Drawing], next: &Drawing) -> bool {
    let heading = |drawing: &Drawing| match drawing.geometry {
        Geometry::Line(course) => course.heading(),
        Geometry::Triangle(_) => None,
    };
    let Some(last) = run.last() else { return false };
    next.polyline.is_some()
        && next.polyline == last.polyline
        && next.shape.points().first() == last.shape.points().last()
        && run.iter().filter_map(heading).all(|old| heading(next).is_none_or(|new| new == old))
}

/// The faults at the joint, less any that the rule has too: most teaching algorithms repeat.
pub fn faults(run: &[Drawing], next: &Drawing) -> Kinds {
    let actual = flaws(run.iter().map(|drawing| &drawing.actual), &next.actual);
    let ideal = flaws(run.iter().map(|drawing| &drawing.ideal), &next.ideal);
    actual.iter().filter(|&kind| !ideal.has(kind)).collect()
}

fn flaws<'a>(mut run: impl DoubleEndedIterator<Item = &'a Vec<Pixel>>, next: &[Pixel]) -> Kinds {
    let mut found = Kinds::default();
    if let Some(before) = run.rfind(|pixels| !pixels.is_empty())
        && !next.is_empty()
    {
        let is_lit = |pixel: &Pixel| before.binary_search(pixel).is_ok();
        let touches = |&Pixel { x, y }: &Pixel| {
            (-1..=1).any(|dx| (-1..=1).any(|dy| is_lit(&Pixel::new(x + dx, y + dy))))
        };
        found.add_if(next.iter().any(is_lit), JointRepeat);
        found.add_if(!next.iter().any(touches), JointGap);
    }
    found
}
