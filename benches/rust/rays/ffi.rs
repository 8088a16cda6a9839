//! The part of Embree 3's C interface that the benchmark uses.

use std::ffi::{c_char, c_void};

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

/// `RTCRayHit16`, which starts with an `RTCRay16`.
#[repr(C, align(64))]
#[derive(Clone, Copy, Default)]
pub struct Packet {
    pub origin: [[f32; 16]; 3],
    pub near: [f32; 16],
    pub direction: [[f32; 16]; 3],
    time: [f32; 16],
    pub far: [f32; 16],
    pub mask: [u32; 16],
    id_and_flags: [[u32; 16]; 2],
    pub normal: [[f32; 16]; 3],
    uv: [[f32; 16]; 2],
    pub primitive: [u32; 16],
    pub geometry: [u32; 16],
    instance: [u32; 16],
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
    pub valid: *const [i32; 16],
    pub user: *const c_void,
    pub primitive: u32,
    context: *const Context,
    pub packet: *mut Packet,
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
    pub fn rtcIntersect16(
        valid: *const i32,
        scene: Handle,
        context: *mut Context,
        packet: *mut Packet,
    );
    pub fn rtcOccluded16(
        valid: *const i32,
        scene: Handle,
        context: *mut Context,
        packet: *mut Packet,
    );
    pub fn rtcIntersectNM(
        scene: Handle,
        context: *mut Context,
        packets: *mut Packet,
        lanes: u32,
        count: u32,
        stride: usize,
    );
}
