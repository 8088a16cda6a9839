use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use gridlit::script::ScriptError;

/// How many characters of a long line are shown on each side of a fault.
const CONTEXT: usize = 60;

/// Prints an error and turns it into exit status 1. A closed pipe is not an error.
pub fn exit_status(outcome: anyhow::Result<ExitCode>) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        let cause = error.root_cause().downcast_ref::<io::Error>();
        if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}

/// The error with its file, its place, and the offending text underlined.
pub fn located(path: &Path, source: &str, error: &ScriptError) -> anyhow::Error {
    let in_line = |c: &char| !matches!(c, '\n' | '\r' | '\u{feff}');
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let (before, after) = source.split_at(error.span.start);
    let before: Vec<char> = before.chars().rev().take_while(in_line).take(CONTEXT).collect();
    let after = after.chars().take_while(in_line).take(CONTEXT);
    let excerpt: String = before.iter().rev().copied().chain(after).map(printable).collect();
    let width = source[error.span.clone()].chars().take_while(in_line).take(CONTEXT).count();
    let underline = " ".repeat(before.len()) + &"^".repeat(width.max(1));
    anyhow::anyhow!("{}: {error}\n    {excerpt}\n    {underline}", path.display())
}
