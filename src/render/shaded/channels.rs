use fearless_simd::prelude::*;
use glam::Vec3;

use crate::scene::Lanes3;

/// The lanes of the widest vector.
const PADDING: usize = 16;

/// A row of vectors, with a list for each component.
pub struct Channels([Vec<f32>; 3]);

impl Channels {
    pub fn new(width: usize) -> Self {
        Self([(); 3].map(|()| vec![1.0; width + PADDING]))
    }

    pub fn get(&self, x: usize) -> Vec3 {
        Vec3::new(self.0[0][x], self.0[1][x], self.0[2][x])
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, x: usize) -> Lanes3<S> {
        let lanes = x..x + S::f32s::LEN;
        Lanes3 {
            x: S::f32s::from_slice(simd, &self.0[0][lanes.clone()]),
            y: S::f32s::from_slice(simd, &self.0[1][lanes.clone()]),
            z: S::f32s::from_slice(simd, &self.0[2][lanes]),
        }
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, x: usize, values: Lanes3<S>) {
        let lanes = x..x + S::f32s::LEN;
        values.x.store_slice(&mut self.0[0][lanes.clone()]);
        values.y.store_slice(&mut self.0[1][lanes.clone()]);
        values.z.store_slice(&mut self.0[2][lanes]);
    }
}
