//! Removes the parts of strokes that lie on top of other strokes.
//!
//! Strokes are grouped by direction and then by the line they lie on, which leaves a union of
//! intervals for each line.

use glam::DVec2;

use crate::render::wireframe::drawing::{Drawing, SEAM, Stroke, forwards};

/// Strokes that stay this close, in pixels, are the same stroke.
const SAME: f64 = 0.01;
/// Even the shortest strokes must be this nearly parallel to be compared, in radians.
const PARALLEL: f64 = 0.01;

#[derive(Clone, Copy)]
struct Placed {
    ends: Stroke,
    hidden: bool,
    length: f32,
    /// What the strokes are being sorted by: direction, then offset, then start.
    key: f64,
}

impl Drawing {
    /// The same picture with no stroke drawn twice. A visible stroke wins over a hidden one.
    pub fn without_overlaps(&self) -> Self {
        let visible = self.visible.iter().map(|&ends| Placed::new(ends, false));
        let hidden = self.hidden.iter().map(|&ends| Placed::new(ends, true));
        let mut strokes: Vec<Placed> = visible.chain(hidden).flatten().collect();
        let mut out = Self::default();
        let parallel = |strokes: &[Placed], spread: f64| {
            spread <= PARALLEL && strokes.iter().all(|s| spread * f64::from(s.length) <= SAME)
        };
        sort(&mut strokes);
        split_until(&mut strokes, &parallel, &mut |strokes| {
            let longest = strokes.iter().max_by(|a, b| a.length.total_cmp(&b.length));
            let along = longest.map_or(DVec2::X, |s| (s.ends[1] - s.ends[0]).normalize());
            for stroke in strokes.iter_mut() {
                stroke.key = along.perp_dot(stroke.ends[0].midpoint(stroke.ends[1]));
            }
            sort(strokes);
            split_until(strokes, &|_, spread| spread <= SAME, &mut |strokes| {
                unite(strokes, along, &mut out);
            });
        });
        out
    }
}

impl Placed {
    fn new(stroke: Stroke, hidden: bool) -> Option<Self> {
        let ends = forwards(stroke);
        let step = ends[1] - ends[0];
        let (x, y) = (SEAM.dot(step), SEAM.perp_dot(step));
        // Grows with the angle, at one to two times its rate.
        let key = -2.0 * x / (x.abs() + y);
        (step != DVec2::ZERO).then(|| Self { ends, hidden, length: step.length() as f32, key })
    }
}

fn sort(strokes: &mut [Placed]) {
    strokes.sort_unstable_by(|a, b| a.key.total_cmp(&b.key));
}

/// Cuts sorted strokes into groups that are `tight`. Cutting at the widest gap near the middle,
/// and not at fixed steps, keeps strokes with nearly equal keys together.
fn split_until(
    strokes: &mut [Placed],
    tight: &impl Fn(&[Placed], f64) -> bool,
    visit: &mut impl FnMut(&mut [Placed]),
) {
    let (Some(first), Some(last)) = (strokes.first(), strokes.last()) else { return };
    let spread = last.key - first.key;
    if tight(strokes, spread) {
        return visit(strokes);
    }
    let from = strokes.partition_point(|s| s.key <= first.key + spread / 4.0);
    let to = strokes.partition_point(|s| s.key < last.key - spread / 4.0);
    let gap_before = |i: &usize| strokes[*i].key - strokes[*i - 1].key;
    let candidates = from.min(to).max(1)..=to.clamp(1, strokes.len() - 1);
    let cut = candidates.max_by(|a, b| gap_before(a).total_cmp(&gap_before(b))).unwrap_or(1);
    let (before, after) = strokes.split_at_mut(cut);
    split_until(before, tight, visit);
    split_until(after, tight, visit);
}

/// Adds the union of strokes that lie on one line with direction `along`.
fn unite(strokes: &mut [Placed], along: DVec2, out: &mut Drawing) {
    for stroke in strokes.iter_mut() {
        stroke.key = along.dot(stroke.ends[0]);
    }
    sort(strokes);
    let first_visible = out.visible.len();
    out.visible.extend(disjoint(strokes, false, along));

    let mut visible = &out.visible[first_visible..];
    for [mut from, to] in disjoint(strokes, true, along) {
        visible = &visible[visible.partition_point(|v| along.dot(v[1] - from) <= 0.0)..];
        let mut shortest = 0.0;
        for cover in visible.iter().take_while(|v| along.dot(to - v[0]) > 0.0) {
            if along.dot(cover[0] - from) > SAME {
                out.hidden.push([from, cover[0]]);
            }
            (from, shortest) = (cover[1], SAME);
        }
        if along.dot(to - from) > shortest {
            out.hidden.push([from, to]);
        }
    }
}

/// The sorted strokes of one kind, each starting no earlier than the one before it ends.
fn disjoint(strokes: &[Placed], hidden: bool, along: DVec2) -> impl Iterator<Item = Stroke> {
    let mut reached: Option<DVec2> = None;
    strokes.iter().filter(move |stroke| stroke.hidden == hidden).filter_map(move |stroke| {
        let [mut from, to] = stroke.ends;
        if let Some(end) = reached.filter(|&end| along.dot(end - from) > 0.0) {
            // Rounding alone must not leave a crumb, nor swallow a stroke that is short itself.
            if along.dot(to - end) <= SAME.min(f64::from(stroke.length) / 2.0) {
                return None;
            }
            from = end;
        }
        reached = Some(to);
        Some([from, to])
    })
}
