//! Whether a segment meets a convex region, with an infinitely small nudge taken exactly.

use super::{Vector, dot, minus};

/// a + bε + cε² for an infinitely small ε, which therefore compares as the array does.
type Number = [i128; 3];

/// The points p with `normal` · p below `limit`, or at it too if `closed`.
#[derive(Clone, Copy)]
pub struct HalfPlane {
    normal: Vector,
    limit: i128,
    closed: bool,
}

pub const fn below(normal: Vector, limit: i128) -> HalfPlane {
    HalfPlane { normal, limit, closed: false }
}

pub const fn up_to(normal: Vector, limit: i128) -> HalfPlane {
    HalfPlane { normal, limit, closed: true }
}

/// The intersection of four half-planes.
pub type Region = [HalfPlane; 4];

/// The points `from` + t · (`to` − `from`) + (`nudge[0]` · ε, `nudge[1]` · ε²), for t from 0 to 1.
#[derive(Clone, Copy)]
pub struct Path {
    pub from: Vector,
    pub to: Vector,
    pub nudge: Vector,
}

/// `offset` + `slope` · t < 0, or ≤ 0 if `closed`.
#[derive(Clone, Copy)]
struct Condition {
    offset: Number,
    slope: i128,
    closed: bool,
}

impl Path {
    pub fn ends_in(self, region: &Region) -> bool {
        Self { from: self.to, ..self }.meets(region)
    }

    /// Some t meets every condition if no lower bound on t contradicts an upper bound.
    pub fn meets(self, region: &Region) -> bool {
        let [a, b, c, d] = region.map(|HalfPlane { normal, limit, closed }| Condition {
            offset: [
                dot(normal, self.from) - limit,
                normal[0] * self.nudge[0],
                normal[1] * self.nudge[1],
            ],
            slope: dot(normal, minus(self.to, self.from)),
            closed,
        });
        let from_zero = Condition { offset: [0, 0, 0], slope: -1, closed: true };
        let up_to_one = Condition { offset: [-1, 0, 0], slope: 1, closed: true };
        let conditions = [from_zero, up_to_one, a, b, c, d];

        let with_slope = |sign| conditions.iter().filter(move |it| it.slope.signum() == sign);
        with_slope(0).all(|constant| holds(constant.offset, constant.closed))
            && with_slope(-1).all(|lower| with_slope(1).all(|upper| agree(lower, upper)))
    }
}

/// Adds the two conditions, weighted so that t cancels.
fn agree(lower: &Condition, upper: &Condition) -> bool {
    let sum = [0, 1, 2].map(|i| lower.offset[i] * upper.slope - upper.offset[i] * lower.slope);
    holds(sum, lower.closed && upper.closed)
}

fn holds(value: Number, closed: bool) -> bool {
    if closed { value <= [0; 3] } else { value < [0; 3] }
}
