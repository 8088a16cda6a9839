//! The pieces of one line that nothing has hidden so far.

use crate::compare::{greater, lesser};

/// A stretch of a line, as shares of its length on the image.
pub type Span = [f64; 2];

/// Disjoint spans in increasing order.
#[derive(Default)]
pub struct Pieces {
    spans: Vec<Span>,
    /// Pieces and gaps shorter than this are rounding errors.
    crumb: f64,
}

impl Pieces {
    /// Starts again with the whole of a line that is `length` pixels long.
    pub fn reset(&mut self, length: f64) {
        const CRUMB_PIXELS: f64 = 0.002;
        self.crumb = lesser(0.1, CRUMB_PIXELS / length);
        self.spans.clear();
        self.spans.push([0.0, 1.0]);
    }

    /// The indices of the pieces that reach into `span`. Lines are walked from start to end, so
    /// these are among the last.
    #[inline]
    fn reaching(&self, [from, to]: Span) -> (usize, usize) {
        let end = self.spans.iter().rposition(|piece| piece[0] < to).map_or(0, |last| last + 1);
        let before = self.spans[..end].iter().rposition(|piece| piece[1] <= from);
        (before.map_or(0, |before| before + 1), end)
    }

    /// The shortest part of `span` that holds all that is visible in it.
    #[inline]
    pub fn trim(&self, span: Span) -> Option<Span> {
        let (start, end) = self.reaching(span);
        (start < end).then(|| {
            [greater(span[0], self.spans[start][0]), lesser(span[1], self.spans[end - 1][1])]
        })
    }

    #[inline]
    pub fn hide(&mut self, span: Span) {
        let (start, end) = self.reaching(span);
        if start == end {
            return;
        }
        let (head, tail) = ([self.spans[start][0], span[0]], [span[1], self.spans[end - 1][1]]);
        let mut kept = start;
        for rest in [head, tail].into_iter().filter(|rest| rest[1] - rest[0] > self.crumb) {
            if kept < end {
                self.spans[kept] = rest;
            } else {
                self.spans.insert(kept, rest);
            }
            kept += 1;
        }
        if kept < end {
            self.spans.drain(kept..end);
        }
    }

    /// Visits the whole line, in order, as spans that are visible (`true`) and hidden in turn.
    #[inline]
    pub fn visit(&self, mut visit: impl FnMut(Span, bool)) {
        let mut reached = 0.0;
        for run in self.spans.chunk_by(|a, b| b[0] - a[1] <= self.crumb) {
            let (from, to) = (run[0][0], run[run.len() - 1][1]);
            let from = if from <= self.crumb { 0.0 } else { from };
            if from > reached {
                visit([reached, from], false);
            }
            reached = if to >= 1.0 - self.crumb { 1.0 } else { to };
            visit([from, reached], true);
        }
        if reached < 1.0 {
            visit([reached, 1.0], false);
        }
    }
}
