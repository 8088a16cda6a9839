//! Flat triangles beside euc and interpolated ones beside llvmpipe, the faster peer for each; then
//! scripts, PNG writing and shaded scenes.

mod euc_peer;
mod llvmpipe;
mod shaded;
mod workloads;

use std::env;
use std::process::Command;

use bench_harness::{HEIGHT, Row, WIDTH, wanted};
use gridlit::format::png;
use gridlit::image::Rgba;
use gridlit::script::dhrender;
use gridlit::triangle::{FillRule, Renderer, RgbTriangles, Shading};

use euc_peer::Euc;
use llvmpipe::Llvmpipe;
use workloads::Workload;

/// llvmpipe's worker threads, which it reads once a process. With 0 it draws on the caller's.
const WORKERS: &str = "LP_NUM_THREADS";

const SCALES: [(&str, usize); 2] = [("", 1), ("-x10", 10)];

fn main() {
    if let Ok(workers) = env::var(WORKERS) {
        let threads = workers.parse::<usize>().expect("a number of threads").max(1);
        triangles(threads);
        scripts(threads);
        shaded::run(threads);
        return;
    }
    for workers in ["0", "2"] {
        let mut again = Command::new(env::current_exe().expect("this program's path"));
        let status = again.args(env::args().skip(1)).env(WORKERS, workers).status();
        assert!(status.expect("a run of this program").success());
    }
}

fn triangles(threads: usize) {
    for (name, workload, count, scales) in [
        ("small", Workload::Equilateral(30.0), 100_000, &SCALES[..]),
        ("medium", Workload::Equilateral(1_000.0), 10_000, &SCALES),
        ("large", Workload::Equilateral(200_000.0), 200, &SCALES),
        ("thin", Workload::Thin, 1_000, &SCALES[..1]),
        ("overdraw-100", Workload::Layers, 200, &SCALES[..1]),
    ] {
        for (suffix, scale) in scales {
            for (prefix, shading) in [("flat", Shading::Flat), ("gouraud", Shading::Interpolated)] {
                let name = format!("{prefix}-{name}{suffix}");
                if wanted(&name) {
                    let list = workload.triangles(count * scale, shading);
                    compare(&name, threads, &list, shading);
                }
            }
        }
    }
}

fn compare(name: &str, threads: usize, list: &RgbTriangles, shading: Shading) {
    let row = Row::new("triangles", name, threads);
    let mut pixels = vec![Rgba::WHITE; (WIDTH * HEIGHT) as usize];
    draw(list, &mut pixels);
    match shading {
        Shading::Flat => {
            let mut peer = Euc::fastest(list, threads);
            assert_alike(name, &pixels, &peer.pixels());
            row.beside(|| draw(list, &mut pixels), "euc", || peer.draw());
        }
        Shading::Interpolated => {
            let mut peer = Llvmpipe::new(list);
            peer.draw();
            assert_alike(name, &pixels, peer.pixels());
            row.beside(|| draw(list, &mut pixels), "llvmpipe", || peer.draw());
        }
    }
}

fn draw(list: &RgbTriangles, pixels: &mut [Rgba]) {
    let renderer = Renderer::new(list, FillRule::TopLeft).expect("valid triangles");
    renderer.draw_rgb(pixels);
}

/// The peers work in `f32`, so a few pixels on edges and where depths cross may differ.
fn assert_alike(name: &str, ours: &[Rgba], theirs: &[Rgba]) {
    let differs =
        |(a, b): &(&Rgba, &Rgba)| (0..4).any(|i| a.channels()[i].abs_diff(b.channels()[i]) > 2);
    let count = ours.iter().zip(theirs).filter(differs).count();
    assert!(count * 100 < ours.len(), "{name}: {count} pixels differ from the peer's");
}

fn scripts(threads: usize) {
    for (suffix, scale) in SCALES {
        let names = ["dhrender-parse", "dhrender-to-png"].map(|name| format!("{name}{suffix}"));
        if !names.iter().any(|name| wanted(name)) {
            continue;
        }
        let text = workloads::script(100_000 * scale);
        let parse = || dhrender::parse(&text).expect("a valid script");
        let [parsing, whole] = names.map(|name| Row::new("triangles", name, threads));
        if threads == 1 {
            parsing.alone(parse);
        }
        whole.alone(|| parse().write_png(std::io::sink()).expect("a PNG"));
    }
    for (suffix, scale) in SCALES {
        let name = format!("png-write{suffix}");
        if threads == 1 && wanted(&name) {
            let list = Workload::Equilateral(1_000.0).triangles(10_000, Shading::Interpolated);
            let mut pixels = vec![Rgba::WHITE; (WIDTH * HEIGHT) as usize];
            draw(&list, &mut pixels);
            Row::new("png", name, threads).alone(|| {
                png::write_rows(WIDTH, HEIGHT * scale as u32, std::io::sink(), |rows| {
                    (0..scale).try_for_each(|_| rows.write(&pixels))
                })
                .expect("a PNG");
            });
        }
    }
}
