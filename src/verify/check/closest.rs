//! Which rule of the catalog a rasterizer is most like.

use crate::geometry::Rect;
use crate::line::Algorithm;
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
        let unscored = |rule| Closest { rule, compared: 0, identical: 0, differing_pixels: 0 };
        let candidates = rules.into_iter().map(unscored).collect();
        Self { standard, candidates, pixels_left: PIXEL_BUDGET }
    }

    pub fn compare(&mut self, drawing: &Drawing) {
        // The budget is less than the longest line that every algorithm draws.
        let cost = 1 + drawing.ideal.len().max(drawing.actual.len());
        let Some(left) = self.pixels_left.checked_sub(cost) else { return };
        self.pixels_left = left;
        let mut pixels = Vec::new();
        for candidate in &mut self.candidates {
            let standard = Standard { rule: candidate.rule, ..self.standard };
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
        compared.min_by_key(|it| (it.differing_pixels, it.rule != self.standard.rule))
    }
}
