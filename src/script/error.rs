use std::ops::Range;

/// A fault in a script, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ScriptError {
    /// What is wrong, naming the offending word.
    pub message: String,
    /// The line on which the offending text starts, from 1. LF, CRLF and CR each end a line.
    pub line: usize,
    /// Its column, in characters from 1.
    pub column: usize,
    /// Its bytes in the script.
    pub span: Range<usize>,
}

impl ScriptError {
    /// The error `message` about `source[span]`.
    pub fn new(source: &str, span: Range<usize>, message: impl Into<String>) -> Self {
        let before = source[..span.start].trim_start_matches('\u{feff}');
        let line_ends = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let this_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        Self {
            message: message.into(),
            line: line_ends + 1,
            column: this_line.chars().count() + 1,
            span,
        }
    }
}
