//! The one place that knows whether there are threads.

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// How many jobs can run at once.
pub fn thread_count() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// Runs `work` on every job and returns the results in the jobs' order.
pub fn map<Job: Send, Output: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Output + Sync + Send,
) -> Vec<Output> {
    map_with(jobs, || (), |(), job| work(job))
}

/// [`map`], with buffers from `scratch` that a thread reuses from one job to the next.
pub fn map_with<Job: Send, Scratch, Output: Send>(
    jobs: impl IntoIterator<Item = Job>,
    scratch: impl Fn() -> Scratch + Sync + Send,
    work: impl Fn(&mut Scratch, Job) -> Output + Sync + Send,
) -> Vec<Output> {
    let jobs: Vec<Job> = jobs.into_iter().collect();
    #[cfg(feature = "threads")]
    if jobs.len() > 1 && thread_count() > 1 {
        return jobs.into_par_iter().map_init(scratch, work).collect();
    }
    let mut scratch = scratch();
    jobs.into_iter().map(|job| work(&mut scratch, job)).collect()
}

/// Sorts numbers.
#[cfg(feature = "scene")]
pub fn sort(keys: &mut [u64]) {
    #[cfg(feature = "threads")]
    if thread_count() > 1 {
        return keys.par_sort_unstable();
    }
    keys.sort_unstable();
}
