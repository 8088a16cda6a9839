//! Times our code beside a peer's and prints one JSON row for `benches/run.mjs` to collect.
//!
//! Words on the command line choose workloads: `cargo bench -p bench-lines -- lines-8`. A `$`
//! stands for the end of a name.

use std::time::{Duration, Instant};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The width of every picture.
pub const WIDTH: u32 = 1920;
/// The height of every picture.
pub const HEIGHT: u32 = 1080;

const MIN_ROUNDS: usize = 3;
const TIME_PER_ROW: Duration = Duration::from_millis(700);

/// One line of the table.
#[derive(serde::Serialize)]
pub struct Row {
    area: &'static str,
    workload: String,
    interface: &'static str,
    threads: usize,
    ours_ms: f64,
    peer: Option<String>,
    peer_ms: Option<f64>,
    peak_mb: f64,
}

/// Whether the command line asks for this workload, so that costly set-up can be skipped.
pub fn wanted(workload: &str) -> bool {
    let mut words = std::env::args().skip(1).filter(|word| !word.starts_with('-')).peekable();
    words.peek().is_none() || words.any(|word| format!("{workload}$").contains(&word))
}

impl Row {
    /// A row for the Rust interface, run in a rayon pool of `threads`.
    pub fn new(area: &'static str, workload: impl Into<String>, threads: usize) -> Self {
        Self {
            area,
            workload: workload.into(),
            interface: "rust",
            threads,
            ours_ms: f64::INFINITY,
            peer: None,
            peer_ms: None,
            peak_mb: 0.0,
        }
    }

    /// Times a job that has no peer.
    pub fn alone<T>(self, ours: impl FnMut() -> T + Send) {
        self.measure(ours, || ());
    }

    /// Times both sides. The caller has already checked that they draw the same thing.
    pub fn beside<T, U>(
        mut self,
        ours: impl FnMut() -> T + Send,
        peer_name: &str,
        peer: impl FnMut() -> U + Send,
    ) {
        self.peer = Some(peer_name.into());
        self.measure(ours, peer);
    }

    /// The sides take turns, so that a busy spell hits both, and each keeps its best time.
    fn measure<T, U>(
        mut self,
        mut ours: impl FnMut() -> T + Send,
        mut peer: impl FnMut() -> U + Send,
    ) {
        if !wanted(&self.workload) {
            return;
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        pool.expect("a thread pool").install(|| {
            let held = HEAP.current_usage();
            HEAP.reset_peak_usage();
            self.ours_ms = milliseconds(&mut ours);
            self.peak_mb = (HEAP.peak_usage() - held) as f64 / 1e6;

            let (started, mut rounds, mut peer_ms) = (Instant::now(), 0, f64::INFINITY);
            while rounds < MIN_ROUNDS || started.elapsed() < TIME_PER_ROW {
                peer_ms = peer_ms.min(milliseconds(&mut peer));
                self.ours_ms = self.ours_ms.min(milliseconds(&mut ours));
                rounds += 1;
            }
            self.peer_ms = self.peer.as_ref().map(|_| peer_ms);
        });
        println!("{}", serde_json::to_string(&self).expect("a row is plain data"));
    }
}

fn milliseconds<T>(job: &mut impl FnMut() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(job());
    start.elapsed().as_secs_f64() * 1e3
}
