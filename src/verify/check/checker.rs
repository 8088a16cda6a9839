use std::cmp::Reverse;
use std::convert::Infallible;

use super::circumstance::{self, NEAR_NEGATIVE};
use super::closest::Likeness;
use super::tally::Tally;
use super::witness::{self, Rank, Witness};
use crate::format::jsonl::Row;
use crate::verify::fault::Kinds;
use crate::verify::judge::{Judge, Judgement};
use crate::verify::{CheckError, Example, Fault, FaultKind, Report, Standard, Verdict};

/// Judges a stream of rows, in memory that does not grow with their number.
///
/// Consecutive lines with the same `polyline` number are also checked at their joint, and
/// consecutive triangles that share an edge along that edge. Such a fault counts against the later
/// row.
///
/// ```
/// use gridlit::format::jsonl::Reader;
/// use gridlit::line::Algorithm;
/// use gridlit::verify::{Checker, FaultKind, Rule};
///
/// let file = r#"{"from": [0.5, 0.5], "to": [3.5, 0.5], "pixels": [[0, 0], [2, 0]]}"#;
/// let mut checker = Checker::new(Rule::Line(Algorithm::DiamondExit).into());
/// let mut rows = Reader::new(file.as_bytes());
/// while let Some(row) = rows.next() {
///     checker.judge(&row?, rows.line())?;
/// }
/// assert_eq!(checker.report().faults[0].kind, FaultKind::Gap);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Checker {
    standard: Standard,
    judge: Judge,
    tally: Tally,
    likeness: Likeness,
    /// The best example so far of each kind, with and without a negative coordinate.
    witnesses: Vec<((FaultKind, bool), Witness)>,
}

/// A fault to be reported, before its example is settled.
pub(super) struct Finding {
    pub kind: FaultKind,
    /// What the judge calls it in its example.
    pub symptom: FaultKind,
    pub witness: Witness,
}

impl Checker {
    /// A checker that has seen no rows.
    pub fn new(standard: Standard) -> Self {
        Self {
            standard,
            judge: Judge::new(standard),
            tally: Tally::default(),
            likeness: Likeness::new(standard),
            witnesses: Vec::new(),
        }
    }

    /// Judges the next row. The report refers to it by `line`, its place in the file.
    pub fn judge(&mut self, row: &Row, line: u64) -> Result<Verdict, CheckError> {
        let judgement = self.judge.judge(row, line)?;
        let evidence = self.judge.evidence(judgement.found);
        let of = |shape| circumstance::of(shape, self.standard.y_axis);
        let shared =
            evidence.iter().fold(0, |all, drawing| all | of(drawing.shape) & NEAR_NEGATIVE);
        self.tally.add(judgement, shared | of(row.shape));
        self.likeness.compare(&evidence[evidence.len() - 1]);
        judgement.found.iter().for_each(|kind| self.keep_if_better(kind, judgement));
        Ok(judgement.verdict())
    }

    fn keep_if_better(&mut self, kind: FaultKind, judgement: Judgement) {
        let drawings = self.judge.evidence(Kinds::of(&[kind]));
        let rank = Rank::of(drawings, judgement.violating.has(kind));
        let key = (kind, witness::has_negative(drawings));
        if !self.witnesses.iter().any(|(other, best)| *other == key && best.rank <= rank) {
            self.witnesses.retain(|(other, _)| *other != key);
            self.witnesses.push((key, Witness { drawings: drawings.to_vec(), rank }));
        }
    }

    /// The report on the rows so far. Each fault's example is the smallest row that has it.
    pub fn report(&self) -> Report {
        let Ok(report) = self.report_with(|finding| Ok::<_, Infallible>(finding.witness));
        report
    }

    /// The report, with each example chosen by `improve`.
    pub(super) fn report_with<E>(
        &self,
        mut improve: impl FnMut(Finding) -> Result<Witness, E>,
    ) -> Result<Report, E> {
        let mut faults = Vec::new();
        for (finding, symptoms) in self.findings() {
            let kind = finding.kind;
            let Witness { drawings, .. } = improve(finding)?;
            let violating = self.tally.rows_violating(symptoms);
            faults.push(Fault {
                kind,
                title: kind.title(),
                meaning: kind.meaning(),
                violating,
                permitted: self.tally.rows_with(symptoms) - violating,
                only_when: self.tally.conditions(symptoms),
                example: Example::new(witness::points(&drawings), &drawings, self.standard.y_axis),
            });
        }
        faults.sort_unstable_by_key(|it| (Reverse((it.violating, it.permitted)), it.kind));
        let (rule, bits) = (self.standard.rule, self.standard.precision());
        let (counts, closest) = (self.tally.counts(), self.likeness.closest());
        Ok(Report { rule, bits, counts, faults, closest })
    }

    /// Each fault with the kinds that it stands for. Those seen only at negative coordinates are one.
    fn findings(&self) -> Vec<(Finding, Kinds)> {
        let best = |kind, symptoms: Kinds| {
            let must_be_negative = kind == FaultKind::NegativeCoordinates;
            let candidates = self.witnesses.iter().filter(|((symptom, has_negative), _)| {
                symptoms.has(*symptom) && (*has_negative || !must_be_negative)
            });
            let &((symptom, _), ref witness) =
                candidates.min_by_key(|(_, witness)| witness.rank)?;
            Some((Finding { kind, symptom, witness: witness.clone() }, symptoms))
        };
        let negative = best(FaultKind::NegativeCoordinates, self.tally.only_near_negative());
        let folded = negative.as_ref().map_or(Kinds::default(), |&(_, symptoms)| symptoms);
        let others = self.tally.found().iter().filter(|&kind| !folded.has(kind));
        negative
            .into_iter()
            .chain(others.filter_map(|kind| best(kind, Kinds::of(&[kind]))))
            .collect()
    }
}
