//! Splits a cell full of long thin triangles along their own sides.
//!
//! The boxes around such triangles all overlap, so no grid can tell them apart.

use glam::{DVec2, DVec3};

use super::facet::ON_LINE;
use super::grid::Entry;
use super::pieces::Span;
use super::shapes::Shapes;
use crate::render::frustum::Line;

/// A list this short is not split.
const SHORT: usize = 48;
/// How many triangles offer their longest side as the wall, and how many judge each offer.
const OFFERS: usize = 6;
const JUDGES: usize = 32;
/// Triangles that cross a wall are listed on both sides, up to this many times in all.
const LISTINGS: f64 = 8.0;

/// A binary partition of the plane. Each list keeps its order from near to far.
pub enum Strips {
    List(Vec<Entry>),
    Split(Wall, Box<[Self; 2]>),
}

/// A line, as a unit normal and an offset.
#[derive(Clone, Copy)]
pub struct Wall(DVec3);

impl Wall {
    fn along_longest_side([a, b, c]: [DVec2; 3]) -> Option<Self> {
        let length = |(p, q): &(DVec2, DVec2)| p.distance_squared(*q);
        let sides = [(a, b), (b, c), (c, a)].into_iter();
        let (from, to) = sides.max_by(|p, q| length(p).total_cmp(&length(q)))?;
        let normal = (to - from).perp().try_normalize()?;
        Some(Self(normal.extend(-normal.dot(from))))
    }

    #[inline]
    fn height(self, point: DVec2) -> f64 {
        self.0.dot(point.extend(1.0))
    }

    /// Whether an occluder reaches below the wall, and whether above it.
    #[inline]
    fn sides(self, corners: Option<[DVec2; 3]>) -> [bool; 2] {
        corners.map_or([true; 2], |[a, b, c]| {
            let heights = DVec3::new(self.height(a), self.height(b), self.height(c));
            [heights.min_element() <= 2.0 * ON_LINE, heights.max_element() >= -2.0 * ON_LINE]
        })
    }
}

impl Strips {
    /// Gives nothing if no wall would help.
    pub fn new(entries: &[Entry], shapes: &Shapes) -> Option<Self> {
        Self::split(entries, LISTINGS, shapes)
    }

    fn split(entries: &[Entry], listings: f64, shapes: &Shapes) -> Option<Self> {
        if entries.len() <= SHORT {
            return None;
        }
        let corners = |id| shapes.facet(id).map(|facet| facet.corners);
        let sample = |count: usize| {
            (0..count).map(move |i| corners(entries[(2 * i + 1) * entries.len() / (2 * count)].id))
        };
        let cost = |wall: &Wall| {
            let count = |side| sample(JUDGES).filter(|&judge| wall.sides(judge)[side]).count();
            count(0).pow(2) + count(1).pow(2)
        };
        let offers = sample(OFFERS).flatten().filter_map(Wall::along_longest_side);
        let wall = offers.min_by_key(cost).filter(|wall| cost(wall) < JUDGES.pow(2))?;

        let mut halves = [Vec::new(), Vec::new()];
        for &entry in entries {
            let [below, above] = wall.sides(corners(entry.id));
            halves[0].extend(below.then_some(entry));
            halves[1].extend(above.then_some(entry));
        }
        let shares = [0, 1].map(|side| halves[side].len() as f64 / entries.len() as f64);
        let listings = listings / (shares[0] + shares[1]);
        (listings >= 1.0 && shares[0].max(shares[1]) < 0.95).then(|| {
            let half =
                |list: Vec<Entry>| Self::split(&list, listings, shapes).unwrap_or(Self::List(list));
            Self::Split(wall, Box::new(halves.map(half)))
        })
    }

    /// Visits each list that `span` of the line passes through, in order.
    pub fn walk(&self, line: &Line, [from, to]: Span, visit: &mut impl FnMut(&[Entry], Span)) {
        let (wall, halves) = match self {
            Self::List(entries) => return visit(entries, [from, to]),
            Self::Split(wall, halves) => (wall, halves),
        };
        let (start, end) = (wall.height(line.at(from)), wall.height(line.at(to)));
        let (first, last) = (usize::from(start > 0.0), usize::from(end > 0.0));
        if first == last {
            return halves[first].walk(line, [from, to], visit);
        }
        let crossing = (from + (to - from) * (start / (start - end))).min(to);
        halves[first].walk(line, [from, crossing], visit);
        halves[last].walk(line, [crossing, to], visit);
    }
}
