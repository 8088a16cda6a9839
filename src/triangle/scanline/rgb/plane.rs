use super::RgbSource;
use crate::geometry::FixedPoint;
use crate::triangle::scanline::client::Corners;
use crate::triangle::scanline::row::Run;
use crate::triangle::{NO_TRIANGLE, Shading};

const ONE: f64 = FixedPoint::ONE as f64;

/// The furthest that a plane's corners may be from each other, in x or y: 1,024 pixels.
const MAX_REACH: u64 = 1 << 18;

const PLANES: usize = 1 << 11;
const SLOTS: usize = 1 << 14;

/// A triangle's colour as a function of position, which spares its short spans a ramp each.
///
/// The bytes are the same. A channel's true value is a fraction over twice the area, so it is either
/// halfway between two levels or well clear of that. Within [`MAX_REACH`] both ways of working it
/// out are accurate enough to tell which, and both round halves up.
#[derive(Clone, Copy, Default)]
pub(super) struct ColorPlane {
    triangle: u32,
    is_usable: bool,
    /// Corner 0, in pixels from the centre of pixel (0, 0), and its colour.
    origin: [f64; 2],
    color: [f64; 3],
    pub per_column: [f64; 3],
    per_row: [f64; 3],
}

impl ColorPlane {
    #[inline(always)]
    fn new(source: &impl RgbSource, triangle: usize) -> Self {
        let [a, b, c] = Corners::of(source, triangle).positions;
        let sides = [b.x() - a.x(), b.y() - a.y(), c.x() - a.x(), c.y() - a.y()];
        let [bx, by, cx, cy] = sides.map(|side| side as f64);
        let per_area = ONE / (bx * cy - by * cx);
        let levels = |corner| source.corner_color(triangle, corner).channels().map(f64::from);
        let [at_a, at_b, at_c] = [levels(0), levels(1), levels(2)];
        let gradient = |along_b: f64, along_c: f64| {
            std::array::from_fn(|i| {
                ((at_b[i] - at_a[i]) * along_b + (at_c[i] - at_a[i]) * along_c) * per_area
            })
        };
        let nudge = per_area.abs() / (4.0 * ONE);
        Self {
            triangle: triangle as u32,
            is_usable: sides.iter().fold(0, |bits, side| bits | side.unsigned_abs()) < MAX_REACH,
            origin: [a.x(), a.y()].map(|position| (position - FixedPoint::HALF) as f64 / ONE),
            color: std::array::from_fn(|i| at_a[i] + nudge),
            per_column: gradient(cy, -by),
            per_row: gradient(-cx, bx),
        }
    }

    #[inline(always)]
    pub fn at(&self, x: u32, y: u32) -> [f64; 3] {
        let (x, y) = (f64::from(x) - self.origin[0], f64::from(y) - self.origin[1]);
        std::array::from_fn(|i| self.color[i] + self.per_row[i] * y + self.per_column[i] * x)
    }
}

/// The planes of the interpolated triangles seen last, as most go on for several rows.
#[derive(Default)]
pub(in crate::triangle::scanline) struct PlaneCache {
    /// There is none until the first interpolated span.
    table: Option<Table>,
    missing: Vec<u32>,
}

struct Table {
    /// Where a triangle's plane may be, by the low bits of its index.
    slots: Box<[u16; SLOTS]>,
    planes: Box<[ColorPlane; PLANES]>,
    oldest: usize,
}

impl PlaneCache {
    /// Makes the planes that a row will need. Doing so together is much quicker than on demand.
    pub(super) fn prepare(&mut self, source: &impl RgbSource, runs: &[Run]) {
        let Some(table) = &mut self.table else { return };
        let runs = &runs[..runs.len().min(PLANES / 2)];
        self.missing.resize(PLANES / 2, 0);
        let mut count = 0;
        for run in runs {
            self.missing[count] = run.triangle;
            count += usize::from(table.candidate(run.triangle as usize).triangle != run.triangle);
        }
        for &triangle in &self.missing[..count] {
            if source.shading(triangle as usize) == Shading::Interpolated {
                table.insert(source, triangle as usize);
            }
        }
    }

    /// An interpolated triangle's plane, unless it is too large to have one.
    #[inline(always)]
    pub(super) fn get(&mut self, source: &impl RgbSource, triangle: usize) -> Option<&ColorPlane> {
        let table = self.table.get_or_insert_with(Table::new);
        if table.candidate(triangle).triangle != triangle as u32 {
            table.insert(source, triangle);
        }
        Some(table.candidate(triangle)).filter(|plane| plane.is_usable)
    }
}

impl Table {
    #[cold]
    fn new() -> Self {
        fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
            vec![value; N].try_into().ok().expect("N values")
        }
        let unused = ColorPlane { triangle: NO_TRIANGLE, ..ColorPlane::default() };
        Self { slots: boxed(0), planes: boxed(unused), oldest: 0 }
    }

    #[inline(always)]
    fn candidate(&self, triangle: usize) -> &ColorPlane {
        &self.planes[usize::from(self.slots[triangle % SLOTS]) % PLANES]
    }

    #[inline(never)]
    fn insert(&mut self, source: &impl RgbSource, triangle: usize) {
        self.planes[self.oldest] = ColorPlane::new(source, triangle);
        self.slots[triangle % SLOTS] = self.oldest as u16;
        self.oldest = (self.oldest + 1) % PLANES;
    }
}
