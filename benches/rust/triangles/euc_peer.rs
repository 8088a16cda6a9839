//! euc drawing flat triangles. It has no threads of its own, so the picture is cut into strips.
//! Sorting the triangles into them is not timed, which favours euc.

use std::time::Instant;

use bench_harness::{HEIGHT, WIDTH};
use euc::buffer::Buffer2d;
use euc::rasterizer::{BackfaceCullingDisabled, Triangles};
use euc::{Interpolate, Pipeline, Target};
use gridlit::geometry::Point;
use gridlit::image::Rgba;
use gridlit::triangle::{RgbSource, RgbTriangles};
use rayon::prelude::*;

pub struct Euc {
    strips: Vec<Strip>,
    /// Whether to use the widest instructions. Their masked stores are slow on some processors.
    is_wide: bool,
}

type Corner = ([f32; 4], Flat);

struct Strip {
    vertices: Vec<Corner>,
    color: Buffer2d<Rgba>,
    depth: Buffer2d<f32>,
}

impl Euc {
    /// More strips than threads can be quicker, as each then stays in the cache.
    pub fn fastest(list: &RgbTriangles, threads: usize) -> Self {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a pool");
        let timed = |(strips_per_thread, is_wide): (usize, bool)| {
            let mut peer = Self::new(list, strips_per_thread * threads, is_wide);
            let mut time = || {
                let start = Instant::now();
                pool.install(|| peer.draw());
                start.elapsed()
            };
            (time().min(time()), peer)
        };
        let ways = [1, 2, 6].into_iter().flat_map(|strips| [(strips, false), (strips, true)]);
        ways.map(timed).min_by_key(|(time, _)| *time).expect("six tries").1
    }

    fn new(list: &RgbTriangles, strips: usize, is_wide: bool) -> Self {
        let size = [WIDTH as usize, HEIGHT as usize / strips];
        let strip = |strip: usize| {
            let mut vertices = Vec::new();
            for (index, triangle) in list.triangles.iter().enumerate() {
                let corners = triangle.vertices.map(|vertex| {
                    let Point { x, y } = vertex.position.into();
                    let x = x / size[0] as f64 * 2.0 - 1.0;
                    let y = 1.0 - (y / size[1] as f64 - strip as f64) * 2.0;
                    ([x as f32, y as f32, vertex.depth, 1.0], Flat(list.flat_color(index)))
                });
                let beyond =
                    |side: f32| corners.iter().all(|(position, _)| position[1] * side > 1.0);
                if !beyond(1.0) && !beyond(-1.0) {
                    vertices.extend(corners);
                }
            }
            let (color, depth) = (Buffer2d::new(size, Rgba::TRANSPARENT), Buffer2d::new(size, 1.0));
            Strip { vertices, color, depth }
        };
        Self { strips: (0..strips).map(strip).collect(), is_wide }
    }

    pub fn draw(&mut self) {
        self.strips.par_iter_mut().for_each(|Strip { vertices, color, depth }| {
            #[cfg(target_arch = "x86_64")]
            if self.is_wide {
                // SAFETY: the processor has the features of the function that is called.
                unsafe {
                    if is_x86_feature_detected!("avx512vl")
                        && is_x86_feature_detected!("avx512dq")
                        && is_x86_feature_detected!("avx512bw")
                    {
                        return draw_with_avx512(vertices, color, depth);
                    }
                    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
                        return draw_with_avx2(vertices, color, depth);
                    }
                }
            }
            draw::<0>(vertices, color, depth);
        });
    }

    pub fn pixels(&self) -> Vec<Rgba> {
        self.strips.iter().flat_map(|strip| strip.color.as_ref()).copied().collect()
    }
}

/// euc has no run-time dispatch, so it gets a copy for each instruction set that we use. That takes
/// inlining, and so a shader type for each copy and one codegen unit for this package.
#[inline(always)]
fn draw<const COPY: u8>(
    vertices: &[Corner],
    color: &mut Buffer2d<Rgba>,
    depth: &mut Buffer2d<f32>,
) {
    color.clear(Rgba::TRANSPARENT);
    depth.clear(1.0);
    Shader::<COPY>.draw::<Triangles<_, BackfaceCullingDisabled>, _>(vertices, color, Some(depth));
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
fn draw_with_avx2(vertices: &[Corner], color: &mut Buffer2d<Rgba>, depth: &mut Buffer2d<f32>) {
    draw::<1>(vertices, color, depth);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512vl,avx512dq,avx512bw")]
fn draw_with_avx512(vertices: &[Corner], color: &mut Buffer2d<Rgba>, depth: &mut Buffer2d<f32>) {
    draw::<2>(vertices, color, depth);
}

/// A colour that costs nothing to interpolate.
#[derive(Clone, Copy)]
struct Flat(Rgba);

impl Interpolate for Flat {
    fn lerp2(first: Self, _: Self, _: f32, _: f32) -> Self {
        first
    }

    fn lerp3(first: Self, _: Self, _: Self, _: f32, _: f32, _: f32) -> Self {
        first
    }
}

struct Shader<const COPY: u8>;

impl<const COPY: u8> Pipeline for Shader<COPY> {
    type Vertex = Corner;
    type VsOut = Flat;
    type Pixel = Rgba;

    fn vert(&self, vertex: &Self::Vertex) -> Self::Vertex {
        *vertex
    }

    fn frag(&self, color: &Flat) -> Rgba {
        color.0
    }
}
