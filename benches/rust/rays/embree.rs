//! A scene in Embree: its own triangles, or spheres through a SIMD callback.

use std::ffi::CString;

use fearless_simd::{Level, dispatch, prelude::*};
use gridlit::scene::{Scene, Shape, Vec3};

use crate::ffi::*;

/// A scene in the form that Embree reads, made before the clock starts.
pub struct Input {
    /// Padded to 16 bytes, as Embree asks.
    vertices: Vec<[f32; 4]>,
    triangles: Vec<[u32; 3]>,
    pub spheres: Vec<(Vec3, f32)>,
    /// For each triangle or sphere.
    pub albedos: Vec<Vec3>,
    pub level: Level,
}

impl Input {
    pub fn new(scene: &Scene) -> Self {
        let (mut vertices, mut triangles, mut spheres, mut albedos) =
            (vec![], vec![], vec![], vec![]);
        for renderable in &scene.renderables {
            match &renderable.shape {
                Shape::Sphere(sphere) => {
                    spheres.push((sphere.centre().as_vec3(), sphere.radius() as f32))
                }
                Shape::Mesh(mesh) => {
                    let first = vertices.len() as u32;
                    vertices
                        .extend(mesh.vertices().iter().map(|v| v.as_vec3().extend(0.0).to_array()));
                    triangles
                        .extend(mesh.triangles().iter().map(|corners| corners.map(|i| first + i)));
                }
                Shape::Custom(_) => unreachable!("no workload has one"),
            }
            albedos.resize(spheres.len() + triangles.len(), renderable.material.albedo);
        }
        assert!(spheres.is_empty() || triangles.is_empty(), "one kind of shape at a time");
        Self { vertices, triangles, spheres, albedos, level: Level::new() }
    }
}

pub struct Device(Handle);
pub struct Built<'a> {
    pub handle: Handle,
    pub input: &'a Input,
}

// SAFETY: Embree's devices and committed scenes may be used from any thread.
unsafe impl Sync for Device {}
unsafe impl Send for Built<'_> {}
unsafe impl Sync for Built<'_> {}

impl Device {
    pub fn new(threads: usize) -> Self {
        fn lanes<S: Simd>(_: S) -> usize {
            S::f32s::LEN
        }
        let (.., isa) = for_width(dispatch!(Level::new(), simd => lanes(simd)));
        let configuration =
            CString::new(format!("threads={threads},frequency_level=simd512,max_isa={isa}"));
        // SAFETY: the string outlives the call.
        Self(unsafe { rtcNewDevice(configuration.expect("no zero byte").as_ptr()) })
    }

    /// `quality` is 0, 1 or 2, from quick to thorough.
    pub fn build<'a>(&self, input: &'a Input, quality: u32) -> Built<'a> {
        let Input { vertices, triangles, spheres, .. } = input;
        // SAFETY: every pointer given to Embree is into `input`, which the result borrows.
        unsafe {
            let geometry = rtcNewGeometry(
                self.0,
                if spheres.is_empty() { GEOMETRY_TRIANGLE } else { GEOMETRY_USER },
            );
            if spheres.is_empty() {
                let (points, indices) = (vertices.as_ptr().cast(), triangles.as_ptr().cast());
                rtcSetSharedGeometryBuffer(
                    geometry,
                    BUFFER_VERTEX,
                    0,
                    FORMAT_FLOAT3,
                    points,
                    0,
                    16,
                    vertices.len(),
                );
                rtcSetSharedGeometryBuffer(
                    geometry,
                    BUFFER_INDEX,
                    0,
                    FORMAT_UINT3,
                    indices,
                    0,
                    12,
                    triangles.len(),
                );
            } else {
                let user = std::ptr::from_ref(input).cast();
                rtcSetGeometryUserPrimitiveCount(geometry, spheres.len() as u32);
                rtcSetGeometryUserData(geometry, user);
                rtcSetGeometryBoundsFunction(geometry, sphere_bounds, user);
                rtcSetGeometryIntersectFunction(geometry, sphere_hit::<false>);
                rtcSetGeometryOccludedFunction(geometry, sphere_hit::<true>);
            }
            let handle = rtcNewScene(self.0);
            rtcSetGeometryBuildQuality(geometry, quality);
            rtcSetSceneBuildQuality(handle, quality);
            rtcCommitGeometry(geometry);
            rtcAttachGeometry(handle, geometry);
            rtcReleaseGeometry(geometry);
            rtcCommitScene(handle);
            Built { handle, input }
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: this is the only owner.
        unsafe { rtcReleaseDevice(self.0) }
    }
}

impl Drop for Built<'_> {
    fn drop(&mut self) {
        // SAFETY: this is the only owner.
        unsafe { rtcReleaseScene(self.handle) }
    }
}

unsafe extern "C" fn sphere_bounds(arguments: *const BoundsArguments) {
    // SAFETY: Embree passes valid arguments, with the user pointer that `build` set.
    unsafe {
        let (centre, radius) =
            (&*(*arguments).user.cast::<Input>()).spheres[(*arguments).primitive as usize];
        *(*arguments).bounds =
            [centre - radius, centre + radius].map(|corner| corner.extend(0.0).into());
    }
}

unsafe extern "C" fn sphere_hit<const OCCLUSION: bool>(arguments: *const HitArguments) {
    // SAFETY: as above. An occlusion test touches only the packet's ray half.
    unsafe {
        let (arguments, input) = (&*arguments, &*(*arguments).user.cast::<Input>());
        dispatch!(input.level, simd => meet_sphere::<_, OCCLUSION>(simd, arguments, input));
    }
}

/// Leaves the normal to the shader, which needs it once a ray rather than once a hit.
#[inline(always)]
unsafe fn meet_sphere<S: Simd, const OCCLUSION: bool>(
    simd: S,
    arguments: &HitArguments,
    input: &Input,
) {
    let (centre, radius) = input.spheres[arguments.primitive as usize];
    let (packet, lanes) = (arguments.packet.cast::<Packet<S>>(), S::f32s::LEN);
    assert_eq!(arguments.lanes as usize, lanes);
    // SAFETY: see the caller.
    unsafe {
        let (mut along, mut distance_squared) =
            (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, -radius * radius));
        for axis in 0..3 {
            let offset = -(*packet).origin[axis] + centre[axis];
            along = offset.mul_add((*packet).direction[axis], along);
            distance_squared = offset.mul_add(offset, distance_squared);
        }
        let valid = S::i32s::from_slice(simd, std::slice::from_raw_parts(arguments.valid, lanes))
            .simd_ne(0);
        let half_chord_squared = along.mul_sub(along, distance_squared);
        if !(valid & half_chord_squared.simd_ge(0.0)).any_true() {
            return;
        }
        let (half_chord, far) = (half_chord_squared.sqrt(), (*packet).far);
        let t = along.simd_ge(half_chord).select(along - half_chord, along + half_chord);
        let hit = valid & t.simd_ge(0.0) & t.simd_lt(far);
        if OCCLUSION {
            (*packet).far = hit.select(S::f32s::splat(simd, f32::NEG_INFINITY), far);
        } else {
            (*packet).far = hit.select(t, far);
            for (ids, id) in [
                (&mut (*packet).primitive, arguments.primitive),
                (&mut (*packet).geometry, arguments.geometry),
            ] {
                *ids = hit.select(S::u32s::splat(simd, id), *ids);
            }
        }
    }
}
