//! A bar on standard error for work that takes long, if that is a terminal.

use crate::engine::{Halt, Sliced, finish};
use crate::error::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const STEPS: f64 = 1000.0;

/// Calls `work` until it is done, and leaves no trace of the bar.
pub fn shown<S, T>(label: &str, subject: S, mut work: impl FnMut(&mut S) -> Sliced<T>) -> Result<T> {
    let start = Instant::now();
    let mut bar = None;
    finish(subject, |subject| {
        let outcome = work(subject);
        if let Err(Halt::Pause(progress)) = outcome
            && start.elapsed() > PATIENCE
        {
            bar.get_or_insert_with(|| new_bar(label)).set_position((progress * STEPS) as u64);
        }
        outcome
    })
}

/// A bar that counts cases.
#[cfg(feature = "check")]
pub fn counter() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}").expect("the template is valid");
    let bar = ProgressBar::new(0).with_style(style).with_message("checking").with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(PATIENCE);
    bar
}

fn new_bar(label: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}").expect("the template is valid");
    ProgressBar::new(STEPS as u64)
        .with_style(style)
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
