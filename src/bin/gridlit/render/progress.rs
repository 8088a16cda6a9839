//! The progress bar.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridlit::render::Stage;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is done sooner shows no bar.
const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
const LENGTH: f64 = 1000.0;

/// Runs `work` with a bar that appears if it takes long and standard error is a terminal.
pub fn with_progress_bar<T>(work: impl FnOnce(&ProgressBar) -> T) -> T {
    let style = ProgressStyle::with_template("{spinner} {msg:9} [{bar:40}] {elapsed}");
    let bar = &ProgressBar::with_draw_target(Some(LENGTH as u64), ProgressDrawTarget::hidden())
        .with_style(style.expect("the template is valid").progress_chars("=> "));
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let still_going = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if still_going(DELAY) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while still_going(TICK) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(bar)
    })
}

/// Moves `bar` along as a renderer works. Reading has taken up the part before.
pub fn follow(bar: ProgressBar) -> impl Fn(Stage, f64) + Send + Sync {
    move |stage, share| {
        let (name, start, end) = match stage {
            Stage::Preparing => ("preparing", 0.15, 0.3),
            Stage::Drawing => ("drawing", 0.3, 0.9),
            Stage::Writing => ("writing", 0.9, 1.0),
        };
        bar.set_message(name);
        bar.set_position(((start + (end - start) * share) * LENGTH) as u64);
    }
}
