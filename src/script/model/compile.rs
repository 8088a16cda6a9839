//! From text to a flat list of operations, with every name resolved and every bracket matched.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::machine::Action;
use super::tokens::{number, spans};
use super::{KEYWORDS, MAX_NESTING, quoted};
use crate::scene::Mesh;
use crate::script::ScriptError;

/// What people who know other modelling languages try first.
const SYNONYMS: [(&str, &str); 6] = [
    ("cube", "box"),
    ("cylinder", "prism"),
    ("union", "merge"),
    ("move", "translate"),
    ("mirror", "reflect"),
    ("//", "#"),
];

#[derive(Clone, Copy)]
pub(super) enum Op {
    Push(f64),
    Act(Action),
    /// Pops a count, and jumps to `exit` if it is zero.
    Loop {
        exit: usize,
    },
    Repeat,
    /// Steps over a definition.
    Skip {
        exit: usize,
    },
    Call {
        body: usize,
    },
    Return,
}

pub(super) struct Program<'a> {
    source: &'a str,
    pub ops: Vec<Op>,
    /// Where each operation's word starts.
    starts: Vec<u32>,
}

impl Program<'_> {
    /// An error about the word of operation `op`; the message follows the word.
    pub fn fault(&self, op: usize, message: impl std::fmt::Display) -> ScriptError {
        let span = spans(self.source, self.starts[op] as usize).next().unwrap_or_default();
        self.fault_at(span, message)
    }

    pub fn fault_at_end(&self, message: &str) -> ScriptError {
        let end = self.source.trim_end().len();
        ScriptError::new(self.source, end..end, message)
    }

    fn fault_at(&self, span: Range<usize>, message: impl std::fmt::Display) -> ScriptError {
        let message = format!("{} {message}", quoted(&self.source[span.clone()]));
        ScriptError::new(self.source, span, message)
    }
}

pub(super) fn compile(source: &str) -> Result<Program<'_>, ScriptError> {
    let actions = KEYWORDS.iter().filter_map(|k| Some((k.word.to_owned(), Op::Act(k.action?))));
    let mut compiler = Compiler {
        program: Program { source, ops: Vec::new(), starts: Vec::new() },
        names: actions.collect(),
        open: Vec::new(),
    };
    let mut words = spans(source, 0).filter(|span| !source[span.clone()].starts_with('#'));
    while let Some(span) = words.next() {
        let op = compiler.op(span.clone(), &mut words)?;
        compiler.program.ops.push(op);
        compiler.program.starts.push(span.start as u32);
    }
    match compiler.open.pop() {
        Some(opening) => Err(compiler.unclosed(opening)),
        None => Ok(compiler.program),
    }
}

struct Compiler<'a> {
    program: Program<'a>,
    /// In lower case.
    names: FxHashMap<String, Op>,
    /// The `[` and `:` that wait for their ends.
    open: Vec<usize>,
}

impl Compiler<'_> {
    fn op(
        &mut self,
        span: Range<usize>,
        following: &mut impl Iterator<Item = Range<usize>>,
    ) -> Result<Op, ScriptError> {
        let (source, here) = (self.program.source, self.program.ops.len());
        let word = &source[span.clone()];
        let problem = match (word, number(word)) {
            (_, Some(value)) if value.abs() <= Mesh::MAX_COORDINATE => return Ok(Op::Push(value)),
            (_, Some(_)) => "is too large: numbers lie within ±3.4e38".to_owned(),
            ("[", _) if self.open.len() == MAX_NESTING => {
                format!("nests deeper than the limit of {MAX_NESTING}")
            }
            ("[", _) => {
                self.open.push(here);
                return Ok(Op::Loop { exit: 0 });
            }
            (":", _) if !self.open.is_empty() => {
                "cannot start a definition inside a block or another definition".to_owned()
            }
            (":", _) => {
                self.define(span, following.next())?;
                self.open.push(here);
                return Ok(Op::Skip { exit: 0 });
            }
            ("]", _) => {
                self.close(span.clone(), true)?;
                if following.next().is_some_and(|next| source[next].eq_ignore_ascii_case("repeat"))
                {
                    return Ok(Op::Repeat);
                }
                "must be followed by `repeat`".to_owned()
            }
            (";", _) => return self.close(span, false).map(|()| Op::Return),
            _ => match self.names.get(word).or_else(|| self.names.get(&word.to_lowercase())) {
                Some(&op) => return Ok(op),
                None => self.unknown(&word.to_lowercase()),
            },
        };
        Err(self.program.fault_at(span, problem))
    }

    fn define(
        &mut self,
        colon: Range<usize>,
        name: Option<Range<usize>>,
    ) -> Result<(), ScriptError> {
        let span = name.ok_or_else(|| self.program.fault_at(colon, "needs a name after it"))?;
        let name = self.program.source[span.clone()].to_lowercase();
        let problem = if number(&name).is_some() {
            "is a number, so it cannot be a name"
        } else if KEYWORDS.iter().any(|keyword| keyword.word == name) {
            "is built in: choose another name"
        } else if self.names.insert(name, Op::Call { body: self.program.ops.len() + 1 }).is_some() {
            "is already defined"
        } else {
            return Ok(());
        };
        Err(self.program.fault_at(span, problem))
    }

    /// Points the innermost open `[` or `:` past the operation that is about to close it.
    fn close(&mut self, span: Range<usize>, closes_block: bool) -> Result<(), ScriptError> {
        let after = self.program.ops.len() + 1;
        match self.open.pop().map(|opening| (opening, &mut self.program.ops[opening])) {
            Some((_, Op::Loop { exit })) if closes_block => *exit = after,
            Some((_, Op::Skip { exit })) if !closes_block => *exit = after,
            Some((opening, Op::Loop { .. })) => return Err(self.unclosed(opening)),
            _ if closes_block => return Err(self.program.fault_at(span, "has no `[` before it")),
            _ => return Err(self.program.fault_at(span, "has no `:` before it")),
        }
        Ok(())
    }

    fn unclosed(&self, opening: usize) -> ScriptError {
        let end =
            if matches!(self.program.ops[opening], Op::Loop { .. }) { "] repeat" } else { ";" };
        self.program.fault(opening, format!("is never closed with `{end}`"))
    }

    fn unknown(&self, word: &str) -> String {
        if word == "repeat" {
            return "must follow a block, as in `3 [ … ] repeat`".to_owned();
        }
        if word.trim_start_matches(['+', '-', '.', '−']).starts_with(|c: char| c.is_ascii_digit())
        {
            return "is not a number: write numbers like -1.5 or 2e3, with spaces between"
                .to_owned();
        }
        let synonym = SYNONYMS.iter().find(|(guess, _)| *guess == word).map(|&(_, name)| name);
        match synonym.or_else(|| self.nearest_name(word)) {
            Some(name) => format!("is not a known word: did you mean {}?", quoted(name)),
            None => "is not a known word".to_owned(),
        }
    }

    /// A name a typing slip away, or one that `word` begins, as `dup` begins `dup_obj`.
    fn nearest_name(&self, word: &str) -> Option<&str> {
        const LONGEST: usize = 40;
        let slips = word.chars().count().div_ceil(3).min(3);
        let names = self.names.keys().filter(|name| name.len().max(word.len()) <= LONGEST);
        let near = names.map(|name| (strsim::osa_distance(word, name), name.as_str()));
        let begins = |name: &str| word.len() >= 3 && name.starts_with(word);
        near.filter(|&(distance, name)| distance <= slips || begins(name))
            .min_by_key(|&(distance, name)| (!begins(name), distance, name))
            .map(|(_, name)| name)
    }
}
