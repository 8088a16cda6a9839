//! Counts rows by what was found and in which circumstances, and looks for patterns.

use rustc_hash::FxHashMap;

use super::circumstance::{Circumstances, NEAR_NEGATIVE, PHRASES};
use crate::verify::fault::Kinds;
use crate::verify::judge::Judgement;
use crate::verify::{Counts, Verdict};

/// A pattern is reported if it would arise by chance less often than this.
const CHANCE: f64 = 1e-3;

/// The keys are a few bits wide, so this stays small however many rows there are.
#[derive(Default)]
pub struct Tally(FxHashMap<(Judgement, Circumstances), u64>);

impl Tally {
    pub fn add(&mut self, judgement: Judgement, circumstances: Circumstances) {
        *self.0.entry((judgement, circumstances)).or_default() += 1;
    }

    fn count(&self, include: impl Fn(Judgement, Circumstances) -> bool) -> u64 {
        self.0.iter().filter(|(key, _)| include(key.0, key.1)).map(|(_, rows)| rows).sum()
    }

    pub fn counts(&self) -> Counts {
        let [exact, permitted, violating] =
            [Verdict::Exact, Verdict::Permitted, Verdict::Violating]
                .map(|verdict| self.count(|judgement, _| judgement.verdict() == verdict));
        Counts { exact, permitted, violating }
    }

    pub fn found(&self) -> Kinds {
        self.0.keys().fold(Kinds::default(), |all, (judgement, _)| all | judgement.found)
    }

    /// The rows in which any of `kinds` was found.
    pub fn rows_with(&self, kinds: Kinds) -> u64 {
        self.count(|judgement, _| judgement.found.meets(kinds))
    }

    /// The rows that any of `kinds` makes a violation.
    pub fn rows_violating(&self, kinds: Kinds) -> u64 {
        self.count(|judgement, _| judgement.violating.meets(kinds))
    }

    /// The kinds that vanish away from negative coordinates.
    pub fn only_near_negative(&self) -> Kinds {
        let is_confined = |&kind: &_| self.always(Kinds::of(&[kind]), NEAR_NEGATIVE);
        let kinds = self.found().iter().filter(is_confined).collect();
        if self.depends_on(kinds, NEAR_NEGATIVE) { kinds } else { Kinds::default() }
    }

    /// The circumstances outside which `kinds` were never found, in words.
    pub fn conditions(&self, kinds: Kinds) -> Vec<&'static str> {
        let holding = PHRASES.iter().filter(|&&(feature, _)| self.depends_on(kinds, feature));
        holding.map(|&(_, phrase)| phrase).collect()
    }

    fn always(&self, kinds: Kinds, feature: Circumstances) -> bool {
        self.count(|judgement, seen| judgement.found.meets(kinds) && seen & feature == 0) == 0
    }

    fn depends_on(&self, kinds: Kinds, feature: Circumstances) -> bool {
        let share =
            self.count(|_, seen| seen & feature != 0) as f64 / self.count(|_, _| true) as f64;
        self.always(kinds, feature) && libm::pow(share, self.rows_with(kinds) as f64) < CHANCE
    }
}
