use gridlit::format::jsonl::{Reader, Row};

/// The rows of a file in tests/data.
pub fn vectors(name: &str) -> Vec<Row> {
    let path = format!("{}/tests/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    rows(&std::fs::read_to_string(path).unwrap())
}

pub fn rows(text: &str) -> Vec<Row> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}
