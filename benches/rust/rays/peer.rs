//! A picture from Embree's widest packets, with our light model in SIMD.

use std::ptr::from_mut;

use fearless_simd::{dispatch, prelude::*};
use gridlit::scene::{Light, Lighting, Vec3, View};
use rayon::prelude::*;

use crate::embree::Built;
use crate::ffi::*;

/// A packet is four pixels wide, and a stream is the packets of a square block.
const BLOCK: usize = 8;

pub struct Shot<'a> {
    pub scene: &'a Built<'a>,
    pub view: &'a View,
    pub lighting: &'a Lighting,
    pub shadows: bool,
    /// Whether to pass a stream of packets in one call.
    pub streams: bool,
}

type Lanes<S> = [<S as Simd>::f32s; 3];

impl Shot<'_> {
    pub fn render(&self, pixels: &mut [u32]) {
        let width = self.view.size().width() as usize;
        pixels.par_chunks_mut(width * BLOCK).enumerate().for_each(|(index, rows)| {
            dispatch!(self.scene.input.level, simd => self.render_rows(simd, index * BLOCK, rows));
        });
    }

    #[inline(always)]
    fn render_rows<S: Simd>(&self, simd: S, top: usize, pixels: &mut [u32]) {
        let (width, lanes, mut context) = (pixels.len() / BLOCK, S::f32s::LEN, Context::COHERENT);
        let corner = |packet: usize| (packet % 2 * 4, packet / 2 * lanes / 4);
        let mut shadow = Packet::new(simd, self.view.eye().as_vec3().into());
        let packets = &mut [shadow; BLOCK * BLOCK / 4][..BLOCK * BLOCK / lanes];
        let (all, (intersect, ..)) = (S::i32s::splat(simd, -1), for_width(lanes));
        for left in (0..width).step_by(BLOCK) {
            for (index, packet) in packets.iter_mut().enumerate() {
                let (x, y) = corner(index);
                self.aim(simd, packet, left + x, top + y);
                if !self.streams {
                    let (valid, rays) = (all.as_slice().as_ptr(), from_mut(packet).cast());
                    // SAFETY: the mask and the packet are aligned as vectors, and the scene is committed.
                    unsafe { intersect(valid, self.scene.handle, &mut context, rays) };
                }
            }
            if self.streams {
                // SAFETY: as above.
                unsafe {
                    rtcIntersectNM(
                        self.scene.handle,
                        &mut context,
                        packets.as_mut_ptr().cast(),
                        lanes as u32,
                        packets.len() as u32,
                        size_of::<Packet<S>>(),
                    )
                };
            }
            for (index, packet) in packets.iter().enumerate() {
                let ((x, y), colors) = (corner(index), self.shade(simd, packet, &mut shadow));
                for (row, colors) in colors.as_slice().chunks_exact(4).enumerate() {
                    pixels[(y + row) * width + left + x..][..4].copy_from_slice(colors);
                }
            }
        }
    }

    #[inline(always)]
    fn aim<S: Simd>(&self, simd: S, packet: &mut Packet<S>, left: usize, top: usize) {
        let (axes, centre) = (self.view.axes().as_mat3(), self.view.centre().as_vec2() - 0.5);
        let x = S::f32s::from_fn(simd, |lane| (lane % 4) as f32) + (left as f32 - centre.x);
        let y = S::f32s::from_fn(simd, |lane| (lane / 4) as f32) + (top as f32 - centre.y);
        let z = self.view.scale() as f32;
        let shrink = x.mul_add(x, y.mul_add(y, z * z)).sqrt().recip();
        for axis in 0..3 {
            packet.direction[axis] =
                dot::<S>([x, y, S::f32s::splat(simd, z)], axes.row(axis)) * shrink;
        }
        (packet.far, packet.geometry) =
            (S::f32s::splat(simd, f32::INFINITY), S::u32s::splat(simd, MISS));
    }

    #[inline(always)]
    fn shade<S: Simd>(&self, simd: S, packet: &Packet<S>, shadow: &mut Packet<S>) -> S::u32s {
        let (direction, sky) = (packet.direction, self.lighting.sky);
        let hit = packet.geometry.simd_ne(MISS);
        let height = dot::<S>(direction, self.lighting.up).mul_add(0.5, 0.5);
        let surface =
            if hit.any_true() { self.surface(simd, packet, hit, shadow) } else { direction };
        let mut packed = S::i32s::splat(simd, 255 << 24);
        for (channel, &surface) in surface.iter().enumerate() {
            let background =
                height.mul_add(sky.top[channel] - sky.bottom[channel], sky.bottom[channel]);
            let level: S::i32s = (hit.select(surface, background).min(1.0) * 255.0).to_int();
            packed |= level << (8 * channel as u32);
        }
        packed.bitcast()
    }

    #[inline(always)]
    fn surface<S: Simd>(
        &self,
        simd: S,
        packet: &Packet<S>,
        hit: S::mask32s,
        shadow: &mut Packet<S>,
    ) -> Lanes<S> {
        let (input, zero) = (self.scene.input, S::f32s::splat(simd, 0.0));
        let (direction, t) = (packet.direction, packet.far);
        let (mut point, mut normal, mut albedo) = ([zero; 3], packet.normal, [zero; 3]);
        for axis in 0..3 {
            point[axis] = direction[axis].mul_add(t, packet.origin[axis]);
        }
        let (ids, mut pending) = (packet.primitive, hit.to_bitmask());
        while pending != 0 {
            let id = packet.primitive[pending.trailing_zeros() as usize];
            let same = ids.simd_eq(id);
            for axis in 0..3 {
                albedo[axis] = same
                    .select(S::f32s::splat(simd, input.albedos[id as usize][axis]), albedo[axis]);
                if let Some((centre, _)) = input.spheres.get(id as usize) {
                    normal[axis] = same.select(point[axis] - centre[axis], normal[axis]);
                }
            }
            pending &= !same.to_bitmask();
        }
        let mut shrink = inner::<S>(normal, normal).sqrt().recip();
        if input.spheres.is_empty() {
            shrink = shrink.copysign(-inner::<S>(normal, direction));
        }

        let mut sum = [zero; 3];
        for light in &self.lighting.lights {
            let mut strength = (dot::<S>(normal, -light.direction) * shrink).max(Light::AMBIENT);
            let lit = hit & strength.simd_gt(Light::AMBIENT);
            if self.shadows && lit.any_true() {
                for axis in 0..3 {
                    shadow.origin[axis] = normal[axis].mul_add(shrink * t * 5e-5, point[axis]);
                    shadow.direction[axis] = S::f32s::splat(simd, -light.direction[axis]);
                }
                shadow.far = S::f32s::splat(simd, f32::INFINITY);
                let (valid, mut context) = (lit.to_vector(), Context::COHERENT);
                let ((_, occluded, _), rays) = (for_width(S::f32s::LEN), from_mut(shadow).cast());
                // SAFETY: the mask and the packet are aligned as vectors, and the scene is committed.
                unsafe {
                    occluded(valid.as_slice().as_ptr(), self.scene.handle, &mut context, rays)
                };
                let blocked = shadow.far.simd_lt(0.0);
                strength = blocked.select(zero + Light::AMBIENT, strength);
            }
            for (channel, sum) in sum.iter_mut().enumerate() {
                *sum = strength.mul_add(light.intensity[channel], *sum);
            }
        }
        [sum[0] * albedo[0], sum[1] * albedo[1], sum[2] * albedo[2]]
    }
}

#[inline(always)]
fn dot<S: Simd>([x, y, z]: Lanes<S>, vector: Vec3) -> S::f32s {
    x.mul_add(vector.x, y.mul_add(vector.y, z * vector.z))
}

#[inline(always)]
fn inner<S: Simd>(a: Lanes<S>, b: Lanes<S>) -> S::f32s {
    a[0].mul_add(b[0], a[1].mul_add(b[1], a[2] * b[2]))
}
