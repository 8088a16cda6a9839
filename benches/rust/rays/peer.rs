//! A picture from Embree's 16-ray packets, with our light model in SIMD.

use fearless_simd::{dispatch, f32x16, i32x16, mask32x16, prelude::*, u32x16};
use gridlit::scene::{Light, Lighting, Vec3, View};
use rayon::prelude::*;

use crate::embree::Built;
use crate::ffi::*;

/// A packet is 4×4 pixels, and a stream is 2×2 packets.
const BLOCK: usize = 8;

pub struct Shot<'a> {
    pub scene: &'a Built<'a>,
    pub view: &'a View,
    pub lighting: &'a Lighting,
    pub shadows: bool,
    /// Whether to pass four packets in one call.
    pub streams: bool,
}

type Lanes<S> = [f32x16<S>; 3];

impl Shot<'_> {
    pub fn render(&self, pixels: &mut [u32]) {
        let width = self.view.size().width() as usize;
        pixels.par_chunks_mut(width * BLOCK).enumerate().for_each(|(index, rows)| {
            dispatch!(self.scene.input.level, simd => self.render_rows(simd, index * BLOCK, rows));
        });
    }

    #[inline(always)]
    fn render_rows<S: Simd>(&self, simd: S, top: usize, pixels: &mut [u32]) {
        const CORNERS: [(usize, usize); 4] = [(0, 0), (4, 0), (0, 4), (4, 4)];
        let (width, mut context) = (pixels.len() / BLOCK, Context::COHERENT);
        let mut packets = [Packet::default(); 5];
        for packet in &mut packets {
            packet.origin = self.view.eye().to_array().map(|coordinate| [coordinate as f32; 16]);
            packet.mask = [u32::MAX; 16];
        }
        let [packets @ .., shadow] = &mut packets;
        let all = i32x16::splat(simd, -1);
        for left in (0..width).step_by(BLOCK) {
            for (packet, (x, y)) in packets.iter_mut().zip(CORNERS) {
                self.aim(simd, packet, left + x, top + y);
                if !self.streams {
                    // SAFETY: the mask and the packet are 64-byte aligned, and the scene is committed.
                    unsafe {
                        rtcIntersect16(all.as_ptr(), self.scene.handle, &mut context, packet)
                    };
                }
            }
            if self.streams {
                // SAFETY: as above.
                unsafe {
                    rtcIntersectNM(
                        self.scene.handle,
                        &mut context,
                        packets.as_mut_ptr(),
                        16,
                        4,
                        size_of::<Packet>(),
                    )
                };
            }
            for (packet, (x, y)) in packets.iter().zip(CORNERS) {
                let colors = self.shade(simd, packet, shadow);
                for (row, colors) in colors.chunks_exact(4).enumerate() {
                    pixels[(y + row) * width + left + x..][..4].copy_from_slice(colors);
                }
            }
        }
    }

    #[inline(always)]
    fn aim<S: Simd>(&self, simd: S, packet: &mut Packet, left: usize, top: usize) {
        let (axes, centre) = (self.view.axes().as_mat3(), self.view.centre().as_vec2() - 0.5);
        let x = f32x16::from_fn(simd, |lane| (lane % 4) as f32) + (left as f32 - centre.x);
        let y = f32x16::from_fn(simd, |lane| (lane / 4) as f32) + (top as f32 - centre.y);
        let z = self.view.scale() as f32;
        let shrink = x.mul_add(x, y.mul_add(y, z * z)).sqrt().recip();
        for axis in 0..3 {
            packet.direction[axis] =
                (dot([x, y, f32x16::splat(simd, z)], axes.row(axis)) * shrink).into();
        }
        (packet.far, packet.geometry) = ([f32::INFINITY; 16], [MISS; 16]);
    }

    #[inline(always)]
    fn shade<S: Simd>(&self, simd: S, packet: &Packet, shadow: &mut Packet) -> [u32; 16] {
        let (direction, sky) = (load(simd, &packet.direction), self.lighting.sky);
        let hit = u32x16::load_array(simd, packet.geometry).simd_ne(MISS);
        let height = dot(direction, self.lighting.up).mul_add(0.5, 0.5);
        let surface =
            if hit.any_true() { self.surface(simd, packet, hit, shadow) } else { direction };
        let mut packed = i32x16::splat(simd, 255 << 24);
        for (channel, &surface) in surface.iter().enumerate() {
            let background =
                height.mul_add(sky.top[channel] - sky.bottom[channel], sky.bottom[channel]);
            let level: i32x16<S> = (hit.select(surface, background).min(1.0) * 255.0).to_int();
            packed |= level << (8 * channel as u32);
        }
        packed.bitcast::<u32x16<S>>().into()
    }

    #[inline(always)]
    fn surface<S: Simd>(
        &self,
        simd: S,
        packet: &Packet,
        hit: mask32x16<S>,
        shadow: &mut Packet,
    ) -> Lanes<S> {
        let (input, zero) = (self.scene.input, f32x16::splat(simd, 0.0));
        let (direction, t) = (load(simd, &packet.direction), f32x16::load_array(simd, packet.far));
        let (mut point, mut normal, mut albedo) =
            ([zero; 3], load(simd, &packet.normal), [zero; 3]);
        for axis in 0..3 {
            point[axis] = direction[axis].mul_add(t, packet.origin[axis]);
        }
        let (ids, mut pending) = (u32x16::load_array(simd, packet.primitive), hit.to_bitmask());
        while pending != 0 {
            let id = packet.primitive[pending.trailing_zeros() as usize];
            let same = ids.simd_eq(id);
            for axis in 0..3 {
                albedo[axis] = same
                    .select(f32x16::splat(simd, input.albedos[id as usize][axis]), albedo[axis]);
                if let Some((centre, _)) = input.spheres.get(id as usize) {
                    normal[axis] = same.select(point[axis] - centre[axis], normal[axis]);
                }
            }
            pending &= !same.to_bitmask();
        }
        let mut shrink = inner(normal, normal).sqrt().recip();
        if input.spheres.is_empty() {
            shrink = shrink.copysign(-inner(normal, direction));
        }

        let mut sum = [zero; 3];
        for light in &self.lighting.lights {
            let mut strength = (dot(normal, -light.direction) * shrink).max(Light::AMBIENT);
            let lit = hit & strength.simd_gt(Light::AMBIENT);
            if self.shadows && lit.any_true() {
                for axis in 0..3 {
                    shadow.origin[axis] =
                        normal[axis].mul_add(shrink * t * 5e-5, point[axis]).into();
                    shadow.direction[axis] = [-light.direction[axis]; 16];
                }
                shadow.far = [f32::INFINITY; 16];
                let (valid, mut context) = (lit.to_vector(), Context::COHERENT);
                // SAFETY: the mask and the packet are 64-byte aligned, and the scene is committed.
                unsafe { rtcOccluded16(valid.as_ptr(), self.scene.handle, &mut context, shadow) };
                let blocked = f32x16::load_array(simd, shadow.far).simd_lt(0.0);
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
fn load<S: Simd>(simd: S, [x, y, z]: &[[f32; 16]; 3]) -> Lanes<S> {
    [f32x16::load_array(simd, *x), f32x16::load_array(simd, *y), f32x16::load_array(simd, *z)]
}

#[inline(always)]
fn dot<S: Simd>([x, y, z]: Lanes<S>, vector: Vec3) -> f32x16<S> {
    x.mul_add(vector.x, y.mul_add(vector.y, z * vector.z))
}

#[inline(always)]
fn inner<S: Simd>(a: Lanes<S>, b: Lanes<S>) -> f32x16<S> {
    a[0].mul_add(b[0], a[1].mul_add(b[1], a[2] * b[2]))
}
