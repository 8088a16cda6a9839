use gridlit::format::jsonl::{Reader, Row};
use gridlit::verify::{FaultKind, Report};

/// The rows of a file in tests/data.
pub fn vectors(name: &str) -> Vec<Row> {
    let path = format!("{}/tests/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    rows(&std::fs::read_to_string(path).unwrap())
}

pub fn rows(text: &str) -> Vec<Row> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

pub fn kinds(report: &Report) -> Vec<FaultKind> {
    report.faults.iter().map(|fault| fault.kind).collect()
}

/// Asserts the kinds of fault found, in any order, each with its smallest case.
#[track_caller]
pub fn assert_faults(report: &Report, expected: &[(FaultKind, &str)]) {
    let mut found: Vec<_> =
        report.faults.iter().map(|fault| (fault.kind, &*fault.example.description)).collect();
    found.sort();
    assert_eq!(found, expected, "\n{report}");
}
