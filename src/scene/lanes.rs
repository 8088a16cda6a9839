//! The light model for several pixels at once. Tests hold it equal to `light.rs`.
//!
//! Everything here must be inlined into a function that `fearless_simd` dispatched.

use std::ops::{Add, Mul};

use fearless_simd::prelude::*;
use glam::Vec3;

use super::{Light, Lighting};

/// One vector or colour in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Lanes3<S: Simd> {
    pub x: S::f32s,
    pub y: S::f32s,
    pub z: S::f32s,
}

impl<S: Simd> Lanes3<S> {
    #[inline(always)]
    pub fn splat(simd: S, vector: Vec3) -> Self {
        Self {
            x: S::f32s::splat(simd, vector.x),
            y: S::f32s::splat(simd, vector.y),
            z: S::f32s::splat(simd, vector.z),
        }
    }

    /// `vector` times each lane's factor.
    #[inline(always)]
    pub fn scaled(vector: Vec3, factor: S::f32s) -> Self {
        Self { x: factor * vector.x, y: factor * vector.y, z: factor * vector.z }
    }

    #[inline(always)]
    pub fn select(mask: S::mask32s, chosen: Self, otherwise: Self) -> Self {
        Self {
            x: mask.select(chosen.x, otherwise.x),
            y: mask.select(chosen.y, otherwise.y),
            z: mask.select(chosen.z, otherwise.z),
        }
    }

    #[inline(always)]
    pub fn dot(self, vector: Vec3) -> S::f32s {
        self.x * vector.x + self.y * vector.y + self.z * vector.z
    }

    #[inline(always)]
    pub fn length_squared(self) -> S::f32s {
        self.x * self.x + self.y * self.y + self.z * self.z
    }

    #[inline(always)]
    pub fn normalize(self) -> Self {
        self.times(self.length_squared().sqrt().recip())
    }

    #[inline(always)]
    pub fn times(self, factor: S::f32s) -> Self {
        Self { x: self.x * factor, y: self.y * factor, z: self.z * factor }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Vec3 {
        Vec3::new(self.x[lane], self.y[lane], self.z[lane])
    }

    /// [`to_rgba`](super::to_rgba) in each lane.
    #[inline(always)]
    pub fn to_rgba(self) -> S::u32s {
        // Of each level's exponent, whatever does not shift out falls under the alpha.
        level::<S>(self.x) | level::<S>(self.y) << 8 | level::<S>(self.z) << 16 | 0xff00_0000
    }
}

/// A channel from 0 to 255, in the low byte of the float 2²³. A conversion is slow in WebAssembly.
#[inline(always)]
fn level<S: Simd>(channel: S::f32s) -> S::u32s {
    let bits = (channel * 255.0).bitcast::<S::i32s>().max(0).min(255_f32.to_bits() as i32);
    (bits.bitcast::<S::f32s>().floor() + 8_388_608.0).to_bits()
}

/// For a positive `least`. Floats order like their bits, and those compare faster in WebAssembly.
#[inline(always)]
fn at_least<S: Simd>(value: S::f32s, least: f32) -> S::f32s {
    value.bitcast::<S::i32s>().max(least.to_bits() as i32).bitcast()
}

impl<S: Simd> Add for Lanes3<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl<S: Simd> Mul for Lanes3<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { x: self.x * other.x, y: self.y * other.y, z: self.z * other.z }
    }
}

impl Lighting {
    /// [`Lighting::surface`]. `shadows` has a mask for each light, or is empty.
    #[inline(always)]
    pub(crate) fn surface_lanes<S: Simd>(
        &self,
        simd: S,
        albedo: Lanes3<S>,
        normal: Lanes3<S>,
        shadows: &[S::mask32s],
    ) -> Lanes3<S> {
        let mut sum = Lanes3::splat(simd, Vec3::ZERO);
        for (index, light) in self.lights.iter().enumerate() {
            let mut strength = at_least::<S>(normal.dot(-light.direction), Light::AMBIENT);
            if let Some(shadow) = shadows.get(index) {
                strength = shadow.select(S::f32s::splat(simd, Light::AMBIENT), strength);
            }
            sum = sum + Lanes3::scaled(light.intensity, strength);
        }
        albedo * sum
    }

    /// [`Lighting::background`] along (x, y, 1) in view space. In an orthographic view, pass zeros.
    #[inline(always)]
    pub(crate) fn background_lanes<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s) -> Lanes3<S> {
        let descent = y / (x * x + y * y + 1.0).sqrt();
        let (top, bottom) = (self.sky.top, self.sky.bottom);
        Lanes3::splat(simd, (top + bottom) * 0.5) + Lanes3::scaled((bottom - top) * 0.5, descent)
    }
}
