//! Every algorithm's distance from the GPU, worked out in slices so that nothing waits for it.

use std::iter::zip;

use super::Frame;
use super::sheet::Sheet;
use crate::geometry::Segment;
use crate::image::Rgba;
use crate::line::{Algorithm, Options};
use crate::verify::diff;

/// Segments drawn in one call of [`Leaderboard::advance`].
const SLICE: usize = 4096;

/// Scores all algorithms on the same frames. It copies a frame, and ignores those that come while
/// it is still scoring that one.
pub struct Leaderboard {
    options: Options,
    window_width: usize,
    segments: Vec<Segment>,
    gpu: Vec<Rgba>,
    sheet: Sheet,
    round: Option<Round>,
    totals: [u64; Algorithm::ALL.len()],
    frames: u32,
}

/// How far the scoring of one frame has come.
#[derive(Default)]
struct Round {
    scores: [u32; Algorithm::ALL.len()],
    scored: usize,
    segments_drawn: usize,
}

/// An algorithm's score.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Standing {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// Its mean number of differing pixels a frame.
    pub mean: f64,
}

impl Leaderboard {
    /// An empty board for frames of the same scene as `frame`, with the options it was drawn with.
    pub fn new(frame: &Frame) -> Self {
        Self {
            options: frame.rule().1,
            window_width: frame.window_width(),
            segments: Vec::new(),
            gpu: Vec::new(),
            sheet: Sheet::new(frame.scene()),
            round: None,
            totals: [0; _],
            frames: 0,
        }
    }

    /// Starts scoring `frame`, unless an earlier one is unfinished.
    pub fn offer(&mut self, frame: &Frame) {
        if self.round.is_none() {
            frame.segments().clone_into(&mut self.segments);
            frame.gpu_picture().clone_into(&mut self.gpu);
            self.round = Some(Round::default());
        }
    }

    /// Does a slice of work, of about a millisecond at most. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        let Some(round) = &mut self.round else { return false };
        if round.segments_drawn == 0 {
            self.sheet.clear(Rgba::WHITE);
        }
        let undrawn = &self.segments[round.segments_drawn..];
        let slice = &undrawn[..undrawn.len().min(SLICE)];
        self.sheet.draw(Algorithm::ALL[round.scored], slice, self.options, Rgba::WHITE);
        round.segments_drawn += slice.len();

        if round.segments_drawn == self.segments.len() {
            let rows = zip(self.sheet.rows(), self.gpu.chunks_exact(self.window_width));
            round.scores[round.scored] = rows.map(|(a, b)| diff::count(a, b).differing()).sum();
            round.scored += 1;
            round.segments_drawn = 0;
        }
        if round.scored == Algorithm::ALL.len() {
            zip(&mut self.totals, round.scores).for_each(|(sum, score)| *sum += u64::from(score));
            self.frames += 1;
            self.round = None;
        }
        self.round.is_some()
    }

    /// How many frames have been scored.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Every algorithm, closest first; none until a frame has been scored.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<Standing> = Vec::new();
        for (&algorithm, total) in zip(Algorithm::ALL, self.totals).filter(|_| self.frames > 0) {
            let mean = total as f64 / f64::from(self.frames);
            let rank = standings.partition_point(|ahead| ahead.mean <= mean);
            standings.insert(rank, Standing { algorithm, mean });
        }
        standings
    }
}
