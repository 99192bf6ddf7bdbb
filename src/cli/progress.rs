//! A bar on standard error for work that takes long, if that is a terminal.

use crate::engine::{Halt, Sliced, finish};
use crate::error::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const STEPS: f64 = 1000.0;

/// Calls `work` until it is done, and leaves no trace of the bar.
pub fn with_progress<S, T>(label: &str, subject: S, mut work: impl FnMut(&mut S) -> Sliced<T>) -> Result<T> {
    let start = Instant::now();
    let mut bar = None;
    finish(subject, |subject| {
        let outcome = work(subject);
        if let Err(Halt::Pause(progress)) = outcome
            && start.elapsed() > PATIENCE
        {
            let bar = bar.get_or_insert_with(|| new_bar(label, STEPS as u64, "{percent}%"));
            bar.set_position((progress * STEPS) as u64);
        }
        outcome
    })
}

/// A bar that counts cases.
#[cfg(feature = "check")]
pub fn counter() -> ProgressBar {
    let bar = new_bar("checking", 0, "{pos}/{len}");
    bar.enable_steady_tick(PATIENCE);
    bar
}

/// `position` is the part of the template that says how far the work is.
fn new_bar(label: &str, length: u64, position: &str) -> ProgressBar {
    let template = ["{msg} {wide_bar}", position, "{elapsed}"].join(" ");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(label.to_owned()).with_finish(ProgressFinish::AndClear)
}
