//! Which rule of the catalog a rasterizer is most like.

use crate::geometry::{Bits, Rect, YAxis};
use crate::line::{Algorithm, Family};
use crate::triangle::FillRule;
use crate::verify::judge::{Drawing, unmatched};
use crate::verify::{Closest, Rule, Standard};

/// Every rule draws every row compared, so only the first rows are, up to this many pixels.
const PIXEL_BUDGET: usize = 200_000;

pub struct Likeness {
    standard: Standard,
    candidates: Vec<Closest>,
    pixels_left: usize,
}

impl Likeness {
    pub fn new(standard: Standard) -> Self {
        let rules: Vec<_> = match standard.rule {
            // In reverse, so that `bresenham` comes before the steps that lead to it.
            Rule::Line(_) => Algorithm::ALL.iter().rev().copied().map(Rule::Line).collect(),
            Rule::Triangle(_) => FillRule::ALL.map(Rule::Triangle).into(),
        };
        let candidates =
            rules.into_iter().flat_map(|rule| variants(Standard { rule, ..standard })).collect();
        Self { standard, candidates, pixels_left: PIXEL_BUDGET }
    }

    pub fn compare(&mut self, drawing: &Drawing) {
        // The budget is less than the longest line that every algorithm draws.
        let cost = 1 + drawing.ideal.len().max(drawing.actual.len());
        let Some(left) = self.pixels_left.checked_sub(cost) else { return };
        self.pixels_left = left;
        let mut pixels = Vec::new();
        for candidate in &mut self.candidates {
            let standard = Standard {
                rule: candidate.rule,
                bits: candidate.bits.or(self.standard.bits),
                y_axis: candidate.y_axis.unwrap_or(self.standard.y_axis),
            };
            let fragments = standard.draw(drawing.shape, Rect::EVERYTHING).into_iter().flatten();
            pixels.clear();
            fragments.for_each(|fragment| pixels.push(fragment.pixel));
            pixels.sort_unstable();
            let differing = unmatched(&pixels, &drawing.actual).count()
                + unmatched(&drawing.actual, &pixels).count();
            candidate.compared += 1;
            candidate.identical += u64::from(pixels == drawing.actual);
            candidate.differing_pixels += differing as u64;
        }
    }

    pub fn closest(&self) -> Option<Closest> {
        let compared = self.candidates.iter().copied().filter(|it| it.compared > 0);
        let changes =
            |it: &Closest| (it.bits.is_some(), it.y_axis.is_some(), it.rule != self.standard.rule);
        compared.min_by_key(|it| (it.differing_pixels, changes(it)))
    }
}

/// The rule as it is and, if hardware follows it, with the settings in which hardware varies.
fn variants(standard: Standard) -> Vec<Closest> {
    let rule = standard.rule;
    let (mut precisions, mut directions) = (vec![None], vec![None]);
    let is_gpu_line = matches!(rule, Rule::Line(it) if it.info().family == Family::Gpu);
    if is_gpu_line || matches!(rule, Rule::Triangle(_)) {
        let others = [Bits::FOUR, Bits::MAX].into_iter().filter(|&it| it != standard.precision());
        precisions.extend(others.map(Some));
    }
    // Each fill rule is the other's mirror image already.
    if is_gpu_line {
        directions.push(Some(if standard.y_axis == YAxis::Up { YAxis::Down } else { YAxis::Up }));
    }
    let unscored = |bits, y_axis| Closest {
        rule,
        bits,
        y_axis,
        compared: 0,
        identical: 0,
        differing_pixels: 0,
    };
    precisions.iter().flat_map(|&bits| directions.iter().map(move |&y| unscored(bits, y))).collect()
}
