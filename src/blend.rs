//! Replacing some lanes of a vector that lives in memory.

use fearless_simd::prelude::*;

/// `new` where `mask` is set, and otherwise `held`.
///
/// The compiler turns a choice between floats that is stored back into a masked store, which costs
/// AMD's AVX2 processors more than all the rest of a depth test. It leaves one between integers alone.
#[inline(always)]
pub fn blend<S: Simd>(mask: S::mask32s, new: S::f32s, held: S::f32s) -> S::f32s {
    mask.select(new.bitcast::<S::u32s>(), held.bitcast::<S::u32s>()).bitcast()
}
