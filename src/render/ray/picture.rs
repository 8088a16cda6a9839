//! A whole picture: bands of rows, shared among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::{dispatch, prelude::*};

use super::band::TILE;
use super::bins::Bins;
use super::blockers::Blockers;
use super::lens::Lens;
use super::shade::Worker;
use super::{Options, RayCaster};
use crate::image::Rgba;
use crate::parallel;
use crate::scene::{Camera, Frame, Lighting, Scene, Surface};

/// What all the bands of a picture share.
pub struct Shot<'a> {
    pub scene: &'a Scene,
    pub lens: &'a Lens,
    pub bins: Bins,
    pub lighting: Lighting,
    /// For each light. Empty if shadows are off.
    pub blockers: Vec<Blockers<'a>>,
}

/// The pixels that one thread fills at a time: up to [`TILE`] rows, which is one band for each
/// sample along a pixel's side.
struct Job<'a> {
    rows: Range<u32>,
    color: &'a mut [Rgba],
    surfaces: Option<&'a mut [Surface]>,
}

pub fn render(
    caster: &RayCaster,
    camera: &Camera,
    options: Options,
    rows: Range<u32>,
    frame: &mut Frame,
    progress: &(dyn Fn(f64) + Sync),
) {
    let size = frame.color.size();
    let rows = rows.start..rows.end.min(size.height());
    if rows.is_empty() {
        return;
    }
    let (view, samples) = (camera.view(size), options.samples.clamp(1, Options::MAX_SAMPLES));
    let lens = Lens::new(camera, view, samples, caster.bounds);
    let bands =
        (rows.start * samples) as usize / TILE..((rows.end * samples) as usize).div_ceil(TILE);
    let jobs = jobs(frame, rows.clone());
    let lighting = caster.scene.lighting(&view);
    let blockers = match options.shadows {
        true => Blockers::of_each(&lighting.lights, &caster.scene, caster.order(), (camera, &view)),
        false => Vec::new(),
    };
    let bins = Bins::new(caster.level, &caster.scene, &lens, bands);
    let shot = Shot { scene: &caster.scene, lens: &lens, bins, lighting, blockers };
    let (count, done) = (jobs.len() as f64, AtomicUsize::new(0));
    dispatch!(caster.level, simd => {
        let worker = || simd.vectorize(#[inline(always)] || (Worker::new(simd, &shot), Vec::new()));
        parallel::map_with(jobs, worker, |(worker, sums), job| {
            simd.vectorize(#[inline(always)] || run(worker, sums, job));
            progress(done.fetch_add(1, Ordering::Relaxed) as f64 / count);
        });
    });
}

fn jobs(frame: &mut Frame, rows: Range<u32>) -> Vec<Job<'_>> {
    let size = frame.color.size();
    let width = size.width() as usize;
    let surfaces = frame.surfaces.as_mut().filter(|surfaces| surfaces.size() == size);
    let mut surfaces = surfaces.map(|surfaces| surfaces.pixels_mut().chunks_mut(TILE * width));
    let colors = (0..).step_by(TILE).zip(frame.color.pixels_mut().chunks_mut(TILE * width));
    let jobs = colors.filter_map(|(top, color): (u32, _)| {
        let surfaces = surfaces.as_mut().and_then(Iterator::next);
        let rows = rows.start.max(top)..rows.end.min(top + TILE as u32);
        if rows.is_empty() {
            return None;
        }
        let pixels = (rows.start - top) as usize * width..(rows.end - top) as usize * width;
        let surfaces = surfaces.map(|surfaces| &mut surfaces[pixels.clone()]);
        Some(Job { rows, color: &mut color[pixels], surfaces })
    });
    jobs.collect()
}

/// The rays of some rows of a band, row after row.
pub struct Target<'a> {
    /// Within the band.
    pub rows: Range<usize>,
    pub width: usize,
    pub color: &'a mut [Rgba],
    pub surfaces: Option<&'a mut [Surface]>,
}

#[inline(always)]
fn run<S: Simd>(worker: &mut Worker<S>, sums: &mut Vec<[u16; 4]>, mut job: Job) {
    let samples = worker.shot.lens.samples as usize;
    let pixels_wide = job.color.len() / job.rows.len();
    let (width, first) = (pixels_wide * samples, job.rows.start as usize * samples);
    let wanted = first..job.rows.end as usize * samples;
    let spare = if samples > 1 { TILE * width } else { 0 };
    let mut colors = vec![Rgba::BLACK; spare];
    let mut surfaces = job.surfaces.is_some().then(|| vec![Surface::SKY; spare]);
    sums.resize(width, [0; 4]);

    for top in (first / TILE * TILE..wanted.end).step_by(TILE) {
        let rows = first.max(top)..wanted.end.min(top + TILE);
        let (color, seen) = match samples {
            1 => (&mut *job.color, job.surfaces.as_deref_mut()),
            _ => (&mut colors[..], surfaces.as_deref_mut()),
        };
        worker.render_band(
            top as u32,
            Target { rows: rows.start - top..rows.end - top, width, color, surfaces: seen },
        );

        for (index, (row, colors)) in rows.zip(colors.chunks(width)).enumerate() {
            let pixels = (row - first) / samples * pixels_wide..;
            add_row(sums, colors);
            if row % samples == samples - 1 {
                take_averages(sums, &mut job.color[pixels.clone()], samples);
            }
            if let (Some(from), Some(to)) = (&surfaces, &mut job.surfaces)
                && row % samples == samples / 2
            {
                let middles =
                    from[index * width..][..width].iter().skip(samples / 2).step_by(samples);
                to[pixels].iter_mut().zip(middles).for_each(|(to, from)| *to = *from);
            }
        }
    }
}

#[inline(always)]
fn add_row(sums: &mut [[u16; 4]], colors: &[Rgba]) {
    let channels: &[u8] = bytemuck::cast_slice(colors);
    for (sum, &channel) in sums.as_flattened_mut().iter_mut().zip(channels) {
        *sum += u16::from(channel);
    }
}

/// Averages the columns of each pixel, and starts the sums afresh.
#[inline(always)]
fn take_averages(sums: &mut [[u16; 4]], pixels: &mut [Rgba], samples: usize) {
    // Multiplying by 2²⁰/count divides exactly for every possible sum.
    let count = (samples * samples) as u32;
    let share = (1_u32 << 20).div_ceil(count);
    for (pixel, columns) in pixels.iter_mut().zip(sums.chunks_exact(samples)) {
        let sum: u64 = columns.iter().map(|&column| bytemuck::cast::<_, u64>(column)).sum();
        let channels: [u16; 4] = bytemuck::cast(sum);
        *pixel = bytemuck::cast(
            channels.map(|sum| (((u32::from(sum) + count / 2) * share) >> 20) as u8),
        );
    }
    sums.fill([0; 4]);
}
