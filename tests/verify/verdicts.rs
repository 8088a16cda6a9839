//! The three verdicts, on captures and on single rows.

use gridlit::format::jsonl::Row;
use gridlit::geometry::Bits;
use gridlit::verify::FaultKind::*;
use gridlit::verify::Verdict::{self, *};
use gridlit::verify::{CheckError, Checker, Counts, Report, Rule, Standard};

use crate::support::{kinds, rows, vectors};

fn standard(rule: &str) -> Standard {
    rule.parse::<Rule>().unwrap().into()
}

fn check(standard: Standard, rows: &[Row]) -> (Vec<Verdict>, Report) {
    let mut checker = Checker::new(standard);
    let verdicts = rows.iter().zip(1..).map(|(row, line)| checker.judge(row, line).unwrap());
    (verdicts.collect(), checker.report())
}

fn line(from: &str, to: &str, pixels: &str, more: &str) -> Row {
    rows(&format!(r#"{{"from":[{from}],"to":[{to}],"pixels":[{pixels}]{more}}}"#)).remove(0)
}

#[test]
fn llvmpipe_is_within_opengl_s_tolerance() {
    let (_, report) = check(standard("diamond-exit"), &vectors("llvmpipe_lines"));
    assert_eq!(report.counts, Counts { exact: 537, permitted: 63, violating: 0 });
}

#[test]
fn swiftshader_is_recognised() {
    let (_, report) = check(standard("diamond-exit"), &vectors("swiftshader_lines"));
    let closest = report.closest.unwrap();
    assert_eq!((closest.rule.to_string(), closest.identical), ("parallelogram".into(), 600));

    let four_bits = Standard { bits: Some(Bits::FOUR), ..standard("bottom-left") };
    assert_eq!(check(four_bits, &vectors("swiftshader_triangles")).1.counts.exact, 150);
}

#[test]
fn each_condition_of_the_tolerance() {
    for (pixels, verdict) in [
        ("[3,0],[0,0],[2,0],[1,0]", Exact),
        ("[0,0],[1,1],[2,0],[3,-1]", Permitted),
        ("[0,0],[1,0],[2,0]", Permitted),
        ("[0,0],[1,0],[2,0],[3,0],[4,0]", Permitted),
        ("[1,0],[2,0],[3,0],[4,0]", Permitted),
        ("[0,0],[1,1],[2,2],[3,1]", Violating),
        ("[2,0],[3,0],[4,0],[5,0]", Violating),
        ("[1,0],[2,0]", Violating),
        ("[-1,0],[0,0],[1,0],[2,0],[3,0],[4,0]", Violating),
        ("[0,0],[1,0],[1,1],[2,0],[3,0]", Violating),
        ("[1,0],[2,0],[3,0],[4,0],[4,1]", Violating),
        ("[0,0],[1,0],[1,0],[2,0],[3,0]", Violating),
        ("[0,0],[1,0],[3,0]", Violating),
        ("[0,0],[1,-1],[2,1],[3,0]", Violating),
        ("[0,0],[1,0],[2,0],[9223372036854775807,-9223372036854775808]", Violating),
    ] {
        let row = [line("0.5,0.5", "4.5,0.5", pixels, "")];
        assert_eq!(check(standard("diamond-exit"), &row).0, [verdict], "{pixels}");
        let strict = if verdict == Exact { Exact } else { Violating };
        assert_eq!(check(standard("diamond-exit-d3d"), &row).0, [strict], "{pixels}");
    }
}

#[test]
fn a_line_that_should_light_nothing_may_light_a_pixel_that_holds_an_end() {
    for (pixels, verdict) in [
        ("", Exact),
        ("[1,1]", Permitted),
        ("[0,0]", Permitted),
        ("[2,1]", Violating),
        ("[0,1],[1,1]", Violating),
    ] {
        let row = [line("1,1", "1.125,1", pixels, "")];
        assert_eq!(check(standard("diamond-exit"), &row).0, [verdict], "{pixels}");
    }
}

#[test]
fn joints_are_checked_only_within_a_polyline_that_keeps_its_heading() {
    let (one, two) = (r#","polyline":1"#, r#","polyline":2"#);
    let first = |pixels, polyline| line("0.5,0.5", "2.5,0.5", pixels, polyline);
    let onward = |polyline| line("2.5,0.5", "4.5,0.5", "[2,0],[3,0]", polyline);
    let still = line("2.5,0.5", "2.5,0.5", "", one);
    let turning = line("2.5,0.5", "2.5,2.5", "[2,0],[2,1]", one);
    let (short, long) = ("[0,0]", "[0,0],[1,0],[2,0]");
    for (rows, fault) in [
        (vec![first(short, one), onward(one)], Some(JointGap)),
        (vec![first(short, one), still, onward(one)], Some(JointGap)),
        (vec![first(long, one), onward(one)], Some(JointRepeat)),
        (vec![first(long, one), onward(two)], None),
        (vec![first(long, ""), onward("")], None),
        (vec![first(long, one), turning], None),
    ] {
        let (verdicts, report) = check(standard("diamond-exit"), &rows);
        assert_eq!(verdicts.last(), Some(if fault.is_some() { &Violating } else { &Exact }));
        assert_eq!(kinds(&report), fault.into_iter().chain([WrongEndPixel]).collect::<Vec<_>>());
    }
}

#[test]
fn the_example_from_a_file_is_its_smallest_failing_row() {
    let rows = [
        line("0.5,0.5", "5.5,0.5", "[0,0],[4,0]", ""),
        line("0.5,0.5", "3.5,0.5", "[0,0],[2,0]", ""),
        line("0.5,0.5", "4.5,0.5", "[0,0],[3,0]", ""),
    ];
    let example = check(standard("diamond-exit"), &rows).1.faults.remove(0).example;
    assert_eq!((example.lines, &*example.difference), (vec![2], "(1, 0) should be lit."));
    assert_eq!((example.expected.len(), example.actual.len()), (3, 2));
    assert_eq!(example.picture, "  0 1 2 3\n0 # o # .\n");
}

#[test]
fn coverage_is_checked_when_it_is_given() {
    let row = |coverage| [line("0,0.75", "1,0.75", "[0,0],[0,1],[0,2]", coverage)];
    assert_eq!(check(standard("wu"), &row(r#","coverage":[0.749,0.251,0]"#)).0, [Exact]);
    let (_, report) = check(standard("wu"), &row(r#","coverage":[0.25,0.75,0]"#));
    assert_eq!(kinds(&report), [WrongCoverage]);
    let outcome = Checker::new(standard("wu")).judge(&row(r#","coverage":[1]"#)[0], 1);
    assert_eq!(outcome, Err(CheckError::CoverageLength));
}
