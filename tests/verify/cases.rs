use std::collections::HashSet;

use gridlit::format::jsonl::{Row, Shape};
use gridlit::geometry::{Bits, Segment};
use gridlit::verify::{Rule, Standard, cases};

fn first_rows(rule: &str, bits: Option<Bits>, seed: u64) -> Vec<Row> {
    cases(Standard { bits, ..rule.parse::<Rule>().unwrap().into() }, seed).take(4000).collect()
}

#[test]
fn lines_go_in_every_direction_at_both_signs_and_some_are_joined() {
    let rows = first_rows("diamond-exit", None, 0);
    let directions: HashSet<_> = (rows.iter())
        .map(|row| {
            let Shape::Line(Segment { from, to }) = row.shape else { panic!("{row:?}") };
            let (dx, dy) = (to.x - from.x, to.y - from.y);
            ([dx, dy, dx.abs() - dy.abs()].map(|value| value.partial_cmp(&0.0)), from.x < 0.0)
        })
        .collect();
    // Eight octants, the eight lines between them, and zero length.
    assert_eq!(directions.len(), 17 * 2);

    let joined =
        rows.windows(2).filter(|it| it[0].polyline.is_some_and(|n| it[1].polyline == Some(n)));
    assert!(joined.clone().count() > 100);
    assert!(joined.into_iter().all(|it| it[0].shape.points()[1] == it[1].shape.points()[0]));
}

#[test]
fn coordinates_need_no_rounding() {
    for (rule, bits, steps) in
        [("parallelogram", None, 16.0), ("top-left", None, 256.0), ("dda", Bits::new(0).ok(), 1.0)]
    {
        let rows = first_rows(rule, bits, 0);
        let mut points = rows.iter().flat_map(|row| row.shape.points());
        assert!(points.all(|it| (it.x * steps).fract() == 0.0 && (it.y * steps).fract() == 0.0));
    }
}

#[test]
fn the_seed_decides_the_cases() {
    assert_eq!(first_rows("top-left", None, 7), first_rows("top-left", None, 7));
    assert_ne!(first_rows("top-left", None, 7), first_rows("top-left", None, 8));
}
