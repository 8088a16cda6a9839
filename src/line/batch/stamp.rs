//! Stamping lines on a stencil.

use core::hint::select_unpredictable;

use fearless_simd::{Level, dispatch, f32x16, i32x16, prelude::*, u32x16};

use super::ramp::{FRACTION, Ramp};
use super::stencil::{LANES, Layer, Stencil};
use crate::geometry::Segment;
use crate::line::request::Line;
use crate::line::stroke::{Rule, Stroke, Surface, Visitor};
use crate::line::walk::Walk;
use crate::line::{Fragment, Options};

/// How many lines are set up together.
pub const CHUNK: usize = 128;

/// Fraction bits of a row within a strip. Sixteen roundings to 2⁻²⁷ stay within a ramp's margin.
const STRIP_BITS: u32 = 27;

/// A [`Ramp`], placed on a stencil.
#[derive(Clone, Copy)]
struct Stamp {
    row: i64,
    slope: i64,
    /// The first column's word in the first strip.
    word: u32,
    strip_length: u32,
    count: i32,
}

impl Stamp {
    #[inline(always)]
    fn new(walk: Walk, flat: Layer, steep: Layer) -> Self {
        let Ramp { first, row, slope } = Ramp::new(walk);
        let of_layer =
            |steep: usize, flat: usize| select_unpredictable(walk.steep, steep as u32, flat as u32);
        Self {
            row: row.wrapping_add((LANES as i64) << FRACTION),
            slope,
            word: of_layer(steep.start, flat.start).wrapping_add(first as u32),
            strip_length: of_layer(steep.strip_length, flat.strip_length),
            count: walk.remaining as i32,
        }
    }

    #[inline(always)]
    fn press<S: Simd>(self, simd: S, words: &mut [u32]) {
        const NARROW: u32 = FRACTION - STRIP_BITS;
        let Self { mut row, slope, mut word, strip_length, mut count } = self;
        let lane = i32x16::from_fn(simd, |lane| lane as i32);
        let climbs = (lane * (slope >> NARROW) as i32).cast_unsigned();
        let to_lowest = (slope * (LANES as i64 - 1)).min(0);
        while count > 0 {
            let strip = ((row + to_lowest) >> (FRACTION + LANES.ilog2())) as u32;
            let in_strip =
                ((row >> NARROW) as u32).wrapping_sub(strip << (STRIP_BITS + LANES.ilog2()));
            let rows = (climbs + in_strip) >> STRIP_BITS;
            // 1 << rows, by way of a float's exponent: wasm cannot shift each lane differently.
            let bits: i32x16<S> = f32x16::from_bits((rows + 127) << 23).to_int();
            let bits = lane.simd_lt(count).select(bits, i32x16::splat(simd, 0));

            let words = &mut words[(word + strip * strip_length) as usize..][..LANES];
            (u32x16::from_slice(simd, words) | bits.cast_unsigned()).store_slice(words);
            row += slope * LANES as i64;
            word += LANES as u32;
            count -= LANES as i32;
        }
    }
}

struct Stamper<'a, S> {
    simd: S,
    stencil: &'a mut Stencil,
}

impl<S: Simd> Surface for Stamper<'_, S> {
    #[inline(always)]
    fn plot(&mut self, Fragment { pixel, .. }: Fragment) {
        let (x, y) = (pixel.x as usize, pixel.y as usize);
        self.stencil.words[self.stencil.flat.word(y / LANES + 1, x)] |= 1 << (y % LANES);
    }

    #[inline(always)]
    fn walk(&mut self, mut walk: Walk) {
        if !Ramp::suits(walk) {
            (0..walk.remaining).for_each(|_| self.plot(walk.step(()).into()));
        } else if walk.remaining > 0 {
            Stamp::new(walk, self.stencil.flat, self.stencil.steep)
                .press(self.simd, &mut self.stencil.words);
        }
    }
}

/// Stamps up to [`CHUNK`] checked segments.
pub struct StampJob<'a> {
    pub level: Level,
    pub stencil: &'a mut Stencil,
    pub segments: &'a [Segment],
    pub options: Options,
}

impl Visitor for StampJob<'_> {
    type Output = ();

    fn visit<R: Rule>(self) {
        let Self { level, stencil, segments, options } = self;
        dispatch!(level, simd => stamp::<R, _>(Stamper { simd, stencil }, segments, options));
    }
}

/// Setting up a short line costs more than stamping it. So the first loop, which the compiler turns
/// into SIMD, sets up every line as if it needed no clipping; the second redoes those that do.
#[inline(always)]
fn stamp<R: Rule, S: Simd>(mut stamper: Stamper<S>, segments: &[Segment], options: Options) {
    const REDO: i32 = -1;
    let (flat, steep) = (stamper.stencil.flat, stamper.stencil.steep);
    let (mut rows, mut slopes) = ([0; CHUNK], [0; CHUNK]);
    let (mut words, mut strip_lengths, mut counts) = ([0; CHUNK], [0; CHUNK], [REDO; CHUNK]);
    let segments = &segments[..segments.len().min(CHUNK)];

    for (i, &segment) in segments.iter().enumerate() {
        let Some(walk) = R::stroke(Line::in_range(R::ALGORITHM, segment, options)).as_walk() else {
            break;
        };
        let (stamp, distances) = (Stamp::new(walk, flat, steep), walk.distances(options.clip));
        let ready = distances.inside & Ramp::suits(walk);
        (rows[i], slopes[i], words[i], strip_lengths[i]) =
            (stamp.row, stamp.slope, stamp.word, stamp.strip_length);
        counts[i] = select_unpredictable(
            distances.outside,
            0,
            select_unpredictable(ready, stamp.count, REDO),
        );
    }
    for (i, &segment) in segments.iter().enumerate() {
        let (row, slope, word, strip_length) = (rows[i], slopes[i], words[i], strip_lengths[i]);
        match counts[i] {
            REDO => R::stroke(Line::in_range(R::ALGORITHM, segment, options))
                .draw(options.clip, &mut stamper),
            0 => {}
            count => Stamp { row, slope, word, strip_length, count }
                .press(stamper.simd, &mut stamper.stencil.words),
        }
    }
}
