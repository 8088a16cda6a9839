//! Clipping a walk by jumping to the state that stepping would have reached.

use super::axes::swap_if;
use super::walk::Walk;
use crate::geometry::Rect;

/// How many pixels a walk must move, along each axis, to enter and to leave a rectangle.
#[derive(Clone, Copy)]
pub struct Distances {
    enter: i64,
    leave: i64,
    near: i64,
    far: i64,
    /// Whether the walk is sure to be wholly inside.
    pub inside: bool,
    /// Whether it is sure to be wholly outside.
    pub outside: bool,
}

impl Walk {
    /// `clip` lies within [`Rect::EVERYTHING`].
    #[inline(always)]
    pub fn distances(self, clip: Rect) -> Distances {
        let (major_from, minor_from) = swap_if(self.steep, clip.left, clip.top);
        let (major_to, minor_to) = swap_if(self.steep, clip.right, clip.bottom);
        let (enter, leave) = distances(self.major, self.major_step, major_from, major_to);
        let (near, far) = distances(self.minor, self.minor_step, minor_from, minor_to);
        let most_climbed = self.remaining * (1 + self.drift);
        let inside = (enter <= 0) & (near <= 0) & (leave >= self.remaining) & (far >= most_climbed);
        let outside =
            (enter >= self.remaining) | (leave <= 0) | (near >= most_climbed) | (far <= 0);
        Distances { enter, leave, near, far, inside, outside }
    }

    /// The part of the walk inside `clip`.
    #[inline(always)]
    pub fn clipped(self, clip: Rect) -> Self {
        let Distances { enter, leave, near, far, inside, outside } = self.distances(clip);
        if inside | outside {
            return Self { remaining: if inside { self.remaining } else { 0 }, ..self };
        }
        let first = enter.max(self.steps_to_climb(near));
        let end = leave.min(self.steps_to_climb(far));
        Self { remaining: (end - first).max(0), ..self.skipped(first) }
    }

    /// The walk after `steps` steps.
    #[inline]
    pub fn skipped(self, steps: i64) -> Self {
        // Shifted into 0..threshold, the error carries like a remainder.
        let start = self.error + self.threshold - 1;
        let (carried, rest) = divide(steps, self.increment, start, self.threshold);
        Self {
            major: self.major + steps * self.major_step,
            minor: self.minor + (carried + steps * self.drift) * self.minor_step,
            error: rest + 1 - self.threshold,
            remaining: self.remaining - steps,
            ..self
        }
    }

    /// The fewest steps that move the minor axis by `rows`, or all that remain.
    #[inline]
    fn steps_to_climb(self, rows: i64) -> i64 {
        let per_step = self.increment + self.drift * self.threshold;
        if rows <= 0 {
            0
        } else if per_step == 0 {
            self.remaining
        } else {
            divide(rows - 1, self.threshold, per_step - self.error, per_step).0.min(self.remaining)
        }
    }
}

/// How many steps from `at` it takes to enter, and to leave, `from..to`.
#[inline(always)]
fn distances(at: i64, step: i64, from: i64, to: i64) -> (i64, i64) {
    let pick =
        |forwards, backwards| core::hint::select_unpredictable(step > 0, forwards, backwards);
    (pick(from - at, at - to + 1), pick(to - at, at - from + 1))
}

/// Quotient (saturating) and remainder of (a·b + c) / divisor, none of which is negative.
#[inline]
fn divide(a: i64, b: i64, c: i64, divisor: i64) -> (i64, i64) {
    // 128-bit division is a slow library call, and only lines of millions of pixels need it.
    if (a | b) < 1 << 31 {
        let sum = a * b + c;
        return (sum / divisor, sum % divisor);
    }
    let (sum, divisor) = (i128::from(a) * i128::from(b) + i128::from(c), i128::from(divisor));
    (i64::try_from(sum / divisor).unwrap_or(i64::MAX), (sum % divisor) as i64)
}
