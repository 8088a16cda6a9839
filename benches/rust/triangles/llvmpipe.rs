//! Mesa's llvmpipe through OSMesa, drawing interpolated triangles from a vertex buffer.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;

use bench_harness::{HEIGHT, WIDTH};
use gridlit::geometry::Point;
use gridlit::image::Rgba;
use gridlit::triangle::{RgbSource, RgbTriangles};

const TRIANGLES: u32 = 0x0004;
const DEPTH_AND_COLOR_BITS: u32 = 0x4100;
const DEPTH_TEST: u32 = 0x0b71;
const DITHER: u32 = 0x0bd0;
const UNSIGNED_BYTE: u32 = 0x1401;
const FLOAT: u32 = 0x1406;
const RGBA: u32 = 0x1908;
const RENDERER: u32 = 0x1f01;
const VERTEX_ARRAY: u32 = 0x8074;
const COLOR_ARRAY: u32 = 0x8076;
const ARRAY_BUFFER: u32 = 0x8892;
const STATIC_DRAW: u32 = 0x88e4;

type Context = *mut c_void;

#[link(name = "OSMesa")]
unsafe extern "C" {
    fn OSMesaCreateContextExt(
        format: u32,
        depth: i32,
        stencil: i32,
        accum: i32,
        share: Context,
    ) -> Context;
    fn OSMesaMakeCurrent(
        context: Context,
        pixels: *mut Rgba,
        kind: u32,
        width: u32,
        height: u32,
    ) -> u8;
    fn OSMesaDestroyContext(context: Context);
    fn glGetString(name: u32) -> *const c_char;
    fn glEnable(capability: u32);
    fn glDisable(capability: u32);
    fn glEnableClientState(array: u32);
    fn glBindBuffer(target: u32, buffer: u32);
    fn glBufferData(target: u32, bytes: usize, data: *const c_void, usage: u32);
    fn glVertexPointer(size: i32, kind: u32, stride: i32, offset: usize);
    fn glColorPointer(size: i32, kind: u32, stride: i32, offset: usize);
    fn glClear(mask: u32);
    fn glDrawArrays(mode: u32, first: i32, count: i32);
    fn glFinish();
}

#[repr(C)]
struct GlVertex([f32; 3], Rgba);

pub struct Llvmpipe {
    context: Context,
    vertex_count: i32,
    pixels: Vec<Rgba>,
}

// SAFETY: every method takes `&mut self` and first makes the context current on its thread.
unsafe impl Send for Llvmpipe {}

impl Llvmpipe {
    pub fn new(list: &RgbTriangles) -> Self {
        let mut vertices = Vec::new();
        for (index, triangle) in list.triangles.iter().enumerate() {
            for (corner, vertex) in triangle.vertices.iter().enumerate() {
                // OpenGL's rows run upwards, so leaving y as it is puts our top row first.
                let Point { x, y } = vertex.position.into();
                let unit = [x / f64::from(WIDTH), y / f64::from(HEIGHT), vertex.depth.into()];
                let position = unit.map(|value| (value * 2.0 - 1.0) as f32);
                vertices.push(GlVertex(position, list.corner_color(index, corner)));
            }
        }
        let pixels = vec![Rgba::TRANSPARENT; (WIDTH * HEIGHT) as usize];
        let stride = size_of::<GlVertex>() as i32;
        // SAFETY: a context is current for the OpenGL calls, and `glBufferData` copies the vertices.
        unsafe {
            let context = OSMesaCreateContextExt(RGBA, 24, 0, 0, ptr::null_mut());
            let mut peer = Self { context, vertex_count: vertices.len() as i32, pixels };
            peer.make_current();
            assert!(CStr::from_ptr(glGetString(RENDERER)).to_bytes().starts_with(b"llvmpipe"));
            glEnable(DEPTH_TEST);
            glDisable(DITHER);
            glBindBuffer(ARRAY_BUFFER, 1);
            glBufferData(
                ARRAY_BUFFER,
                size_of_val(&vertices[..]),
                vertices.as_ptr().cast(),
                STATIC_DRAW,
            );
            glEnableClientState(VERTEX_ARRAY);
            glVertexPointer(3, FLOAT, stride, 0);
            glEnableClientState(COLOR_ARRAY);
            glColorPointer(4, UNSIGNED_BYTE, stride, size_of::<[f32; 3]>());
            peer
        }
    }

    pub fn draw(&mut self) {
        self.make_current();
        // SAFETY: the context is current, and its buffer holds `vertex_count` vertices.
        unsafe {
            glClear(DEPTH_AND_COLOR_BITS);
            glDrawArrays(TRIANGLES, 0, self.vertex_count);
            glFinish();
        }
    }

    pub fn pixels(&self) -> &[Rgba] {
        &self.pixels
    }

    fn make_current(&mut self) {
        let pixels = self.pixels.as_mut_ptr();
        // SAFETY: `pixels` has this size and outlives the context.
        let done = unsafe { OSMesaMakeCurrent(self.context, pixels, UNSIGNED_BYTE, WIDTH, HEIGHT) };
        assert_ne!(done, 0, "OSMesa gave no context");
    }
}

impl Drop for Llvmpipe {
    fn drop(&mut self) {
        self.make_current();
        // SAFETY: the context is released, and not used again.
        unsafe {
            OSMesaMakeCurrent(ptr::null_mut(), ptr::null_mut(), 0, 0, 0);
            OSMesaDestroyContext(self.context);
        }
    }
}
