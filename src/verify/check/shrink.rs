//! Makes a failing case as small and simple as it can be while it still fails the same way.

use super::checker::Finding;
use super::witness::{self, Complexity, Rank, Witness};
use crate::format::jsonl::Shape;
use crate::geometry::{Pixel, Point};
use crate::verify::cases::rows_through;
use crate::verify::extent::bounds;
use crate::verify::fault::Kinds;
use crate::verify::judge::Judge;
use crate::verify::{FaultKind, Standard};

/// Tries small changes, and keeps each that is simpler and still has the fault.
pub fn shrink<E>(
    standard: Standard,
    finding: Finding,
    draw: &mut dyn FnMut(Shape) -> Result<Vec<Pixel>, E>,
) -> Result<Witness, E> {
    let Finding { kind, symptom, witness: mut best } = finding;
    let finest = 1.0 / f64::from(1 << standard.precision().get());
    'search: loop {
        'candidates: for points in variations(&witness::points(&best.drawings), finest) {
            let rows = rows_through(standard.rule, &points, 0);
            if Complexity::of(rows.iter().map(|row| row.shape)) >= best.rank.complexity {
                continue;
            }
            let mut judge = Judge::new(standard);
            let mut judgement = Default::default();
            for mut row in rows {
                row.pixels = Some(draw(row.shape)?);
                let Ok(latest) = judge.judge(&row, 0) else { continue 'candidates };
                judgement = latest;
            }
            let drawings = judge.evidence(Kinds::of(&[symptom]));
            let rank = Rank::of(drawings, judgement.violating.has(symptom));
            let is_apt = kind != FaultKind::NegativeCoordinates || witness::has_negative(drawings);
            if judgement.found.has(symptom) && is_apt && rank < best.rank {
                best = Witness { drawings: drawings.to_vec(), rank };
                continue 'search;
            }
        }
        return Ok(best);
    }
}

/// Nearby cases, the boldest first. Equal points move together, so that shared edges stay shared.
fn variations(points: &[Point], finest: f64) -> Vec<Vec<Point>> {
    let mut all = Vec::new();
    // Adding zero turns −0 into 0.
    let snap = |point: Point, grain: f64| {
        Point::from([point.x, point.y].map(|value| (value / grain).round() * grain + 0.0))
    };
    let mut add = |change: &dyn Fn(Point) -> Point| {
        all.push(points.iter().map(|&point| snap(change(point), finest)).collect());
    };
    let shifted = |point: Point, [dx, dy]: [f64; 2]| Point::new(point.x + dx, point.y + dy);
    let halfway = |a: Point, b: Point| Point::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
    let steps = [8.0, 2.0, 1.0, 0.5, 0.25].into_iter().flat_map(|length| {
        let offsets = [-length, 0.0, length];
        offsets.into_iter().flat_map(move |dx| offsets.map(|dy| [dx, dy]))
    });
    let grains = [1.0, 0.5, 0.25, 0.125, 0.0625];

    let bounds = bounds(points);
    add(&|point| shifted(point, [-bounds.left as f64, -bounds.top as f64]));
    let [across, down] = [bounds.left + bounds.right - 1, bounds.top + bounds.bottom - 1];
    add(&|Point { x, y }| Point::new(y, x));
    add(&|Point { x, y }| Point::new(across as f64 - x, y));
    add(&|Point { x, y }| Point::new(x, down as f64 - y));
    for grain in grains {
        add(&|point| snap(halfway(point, points[0]), grain));
        add(&|point| snap(point, grain));
    }
    for step in steps.clone() {
        add(&|point| shifted(point, step));
    }
    for &moved in points {
        let nearer = points.iter().map(|&other| halfway(moved, other));
        let rounder = grains.iter().map(|&grain| snap(moved, grain));
        for place in nearer.chain(rounder).chain(steps.clone().map(|step| shifted(moved, step))) {
            add(&|point| if point == moved { place } else { point });
        }
    }
    all
}
