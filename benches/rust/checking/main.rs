//! Writing, reading and checking test vectors. No other tool does this, so there is no peer.

use bench_harness::{Row, wanted};
use gridlit::format::jsonl::{self, Reader, Shape};
use gridlit::geometry::{Pixel, Rect, Segment};
use gridlit::verify::{Checker, Options, Report, Rule, Standard, cases, try_check};

const SIZES: [(&str, usize); 2] = [("", 1), ("-x10", 10)];

fn standard(rule: &str) -> Standard {
    rule.parse::<Rule>().unwrap().into()
}

fn pixels(drawer: Standard, shape: Shape) -> Vec<Pixel> {
    drawer.draw(shape, Rect::EVERYTHING).unwrap().map(|fragment| fragment.pixel).collect()
}

fn file(drawer: Standard, rows: impl Iterator<Item = jsonl::Row>) -> Vec<u8> {
    let mut out = Vec::new();
    for mut row in rows {
        row.pixels = Some(pixels(drawer, row.shape));
        jsonl::write(&mut out, &row).unwrap();
    }
    out
}

fn check(standard: Standard, file: &[u8]) -> Report {
    let mut checker = Checker::new(standard);
    for (row, line) in Reader::new(file).zip(1..) {
        checker.judge(&row.unwrap(), line).unwrap();
    }
    checker.report()
}

/// Times the check of `rows`, as `drawer` draws them, against `rule`.
fn time_file(workload: String, [rule, drawer]: [&str; 2], rows: impl Iterator<Item = jsonl::Row>) {
    if wanted(&workload) {
        let file = file(standard(drawer), rows);
        let counts = check(standard(rule), &file).counts;
        assert_eq!(counts.exact == counts.total(), rule == drawer);
        Row::new("checking", workload, 1).alone(|| check(standard(rule), &file));
    }
}

fn main() {
    for (suffix, times) in SIZES {
        let row = |name: &str| Row::new("checking", format!("{name}{suffix}"), 1);
        row("write-vectors").alone(|| {
            let rows = cases(standard("diamond-exit"), 0).take(100_000 * times);
            rows.for_each(|row| jsonl::write(&mut std::io::sink(), &row).unwrap());
        });
        for (name, rules) in [
            ("check-lines", ["diamond-exit", "diamond-exit"]),
            ("check-faulty-lines", ["diamond-exit", "dda"]),
            ("check-triangles", ["top-left", "bottom-left"]),
        ] {
            let rows = cases(standard(rules[0]), 0).take(100_000 * times);
            time_file(format!("{name}{suffix}"), rules, rows);
        }

        let length = 200_000.0 * times as f64;
        let long = Shape::Line(Segment::new((0.3, 0.3), (length / 7.0, length)));
        let rules = ["diamond-exit", "bresenham"];
        time_file(format!("check-one-long-line{suffix}"), rules, [long.into()].into_iter());

        let (rule, drawer) = (standard("diamond-exit").rule, standard("dda"));
        let options = Options { count: 10_000 * times as u64, ..Options::default() };
        row("check-closure")
            .alone(|| try_check(rule, options, |shape| Ok::<_, ()>(pixels(drawer, shape))));
    }
}
