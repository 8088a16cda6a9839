//! The part of Embree 3's C interface that the benchmark uses.

use std::ffi::{c_char, c_void};

use fearless_simd::prelude::*;

pub type Handle = *mut c_void;

pub const GEOMETRY_TRIANGLE: u32 = 0;
pub const GEOMETRY_USER: u32 = 120;
pub const BUFFER_INDEX: u32 = 0;
pub const BUFFER_VERTEX: u32 = 1;
pub const FORMAT_UINT3: u32 = 0x5003;
pub const FORMAT_FLOAT3: u32 = 0x9003;
pub const MISS: u32 = u32::MAX;

#[repr(C)]
pub struct Context {
    flags: u32,
    filter: usize,
    instance: u32,
}

impl Context {
    pub const COHERENT: Self = Self { flags: 1, filter: 0, instance: MISS };
}

/// `RTCRayHit4`, `8` or `16`, whichever is the processor's own width. It starts with an `RTCRay`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Packet<S: Simd> {
    pub origin: [S::f32s; 3],
    near: S::f32s,
    pub direction: [S::f32s; 3],
    time: S::f32s,
    pub far: S::f32s,
    mask: S::u32s,
    id_and_flags: [S::u32s; 2],
    pub normal: [S::f32s; 3],
    uv: [S::f32s; 2],
    pub primitive: S::u32s,
    pub geometry: S::u32s,
    instance: S::u32s,
}

impl<S: Simd> Packet<S> {
    #[inline(always)]
    pub fn new(simd: S, origin: [f32; 3]) -> Self {
        let (zero, none) = (S::f32s::splat(simd, 0.0), S::u32s::splat(simd, 0));
        Self {
            origin: [zero + origin[0], zero + origin[1], zero + origin[2]],
            near: zero,
            direction: [zero; 3],
            time: zero,
            far: zero,
            mask: none + u32::MAX,
            id_and_flags: [none; 2],
            normal: [zero; 3],
            uv: [zero; 2],
            primitive: none,
            geometry: none,
            instance: none,
        }
    }
}

type Query = unsafe extern "C" fn(*const i32, Handle, *mut Context, *mut c_void);

/// Embree's nearest-hit and any-hit queries for packets of `lanes`, and its name for their instructions.
pub fn for_width(lanes: usize) -> (Query, Query, &'static str) {
    match lanes {
        16 => (rtcIntersect16, rtcOccluded16, "avx512"),
        8 => (rtcIntersect8, rtcOccluded8, "avx2"),
        _ => (rtcIntersect4, rtcOccluded4, "sse4.2"),
    }
}

#[repr(C)]
pub struct BoundsArguments {
    pub user: *const c_void,
    pub primitive: u32,
    time_step: u32,
    pub bounds: *mut [[f32; 4]; 2],
}

/// For both kinds of callback. An occlusion test passes only the ray half of the packet.
#[repr(C)]
pub struct HitArguments {
    pub valid: *const i32,
    pub user: *const c_void,
    pub primitive: u32,
    context: *const Context,
    pub packet: *mut c_void,
    pub lanes: u32,
    pub geometry: u32,
}

pub type HitCallback = unsafe extern "C" fn(*const HitArguments);

#[link(name = "embree3")]
unsafe extern "C" {
    pub fn rtcNewDevice(configuration: *const c_char) -> Handle;
    pub fn rtcReleaseDevice(device: Handle);
    pub fn rtcNewScene(device: Handle) -> Handle;
    pub fn rtcSetSceneBuildQuality(scene: Handle, quality: u32);
    pub fn rtcCommitScene(scene: Handle);
    pub fn rtcReleaseScene(scene: Handle);
    pub fn rtcNewGeometry(device: Handle, kind: u32) -> Handle;
    pub fn rtcSetSharedGeometryBuffer(
        geometry: Handle,
        kind: u32,
        slot: u32,
        format: u32,
        data: *const c_void,
        offset: usize,
        stride: usize,
        count: usize,
    );
    pub fn rtcSetGeometryUserPrimitiveCount(geometry: Handle, count: u32);
    pub fn rtcSetGeometryUserData(geometry: Handle, user: *const c_void);
    pub fn rtcSetGeometryBoundsFunction(
        geometry: Handle,
        callback: unsafe extern "C" fn(*const BoundsArguments),
        user: *const c_void,
    );
    pub fn rtcSetGeometryIntersectFunction(geometry: Handle, callback: HitCallback);
    pub fn rtcSetGeometryOccludedFunction(geometry: Handle, callback: HitCallback);
    pub fn rtcSetGeometryBuildQuality(geometry: Handle, quality: u32);
    pub fn rtcCommitGeometry(geometry: Handle);
    pub fn rtcAttachGeometry(scene: Handle, geometry: Handle) -> u32;
    pub fn rtcReleaseGeometry(geometry: Handle);
    fn rtcIntersect4(valid: *const i32, scene: Handle, context: *mut Context, rays: *mut c_void);
    fn rtcIntersect8(valid: *const i32, scene: Handle, context: *mut Context, rays: *mut c_void);
    fn rtcIntersect16(valid: *const i32, scene: Handle, context: *mut Context, rays: *mut c_void);
    fn rtcOccluded4(valid: *const i32, scene: Handle, context: *mut Context, rays: *mut c_void);
    fn rtcOccluded8(valid: *const i32, scene: Handle, context: *mut Context, rays: *mut c_void);
    fn rtcOccluded16(valid: *const i32, scene: Handle, context: *mut Context, rays: *mut c_void);
    pub fn rtcIntersectNM(
        scene: Handle,
        context: *mut Context,
        packets: *mut c_void,
        lanes: u32,
        count: u32,
        stride: usize,
    );
}
