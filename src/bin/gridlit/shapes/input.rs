//! Rows from a file or standard input.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use gridlit::format::jsonl::{Reader, Row};

use crate::shared::decoded;

/// Where a row came from.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    /// Whether reading the next row may have to wait.
    pub is_last_at_hand: bool,
}

/// Calls `visit` with each row in turn. An error is given the file's name and the row's line.
pub fn for_each_row(path: &Path, mut visit: impl FnMut(Row, Place) -> Result<()>) -> Result<()> {
    let mut read = || -> Result<()> {
        let bytes: Box<dyn Read> = if path.as_os_str() == "-" {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(path)?)
        };
        let mut rows = Reader::new(BufReader::with_capacity(1 << 16, decoded(bytes)));
        while let Some(row) = rows.next() {
            let (line, is_last_at_hand) =
                (rows.line(), rows.input().buffer().trim_ascii_start().is_empty());
            visit(row?, Place { line, is_last_at_hand }).with_context(|| format!("line {line}"))?;
        }
        Ok(())
    };
    read().with_context(|| name(path))
}

pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "standard input".into() } else { path.display().to_string() }
}
