//! Runs `async` work a slice at a time. A slice ends by the clock, and dropping a task cancels it.

use super::Pending;
use crate::error::Result;
use std::cell::Cell;
use std::task::{Context, Poll, Waker};

/// Milliseconds.
const SLICE: f64 = 4.0;

#[derive(Clone, Copy, Default)]
pub struct Progress {
    /// The share of the stage in hand that is done, from 0 to 1.
    pub share: f64,
    /// While a model's states are being searched for: how many have been found.
    pub states: Option<u32>,
}

thread_local! {
    /// When the running task's slice ends. Outside a task, work never pauses.
    static DEADLINE: Cell<f64> = const { Cell::new(f64::INFINITY) };
    static PROGRESS: Cell<Progress> = Cell::default();
}

pub struct Task<'a, T> {
    work: Pending<'a, T>,
    pub progress: Progress,
}

impl<'a, T> Task<'a, T> {
    pub fn new(work: impl Future<Output = Result<T>> + 'a) -> Self {
        Self { work: Box::pin(work), progress: Progress::default() }
    }

    /// Works for one slice. A task that has given its outcome must not be resumed again.
    pub fn resume(&mut self) -> Poll<Result<T>> {
        DEADLINE.set(now() + SLICE);
        PROGRESS.set(self.progress);
        let outcome = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.progress = PROGRESS.get();
        DEADLINE.set(f64::INFINITY);
        outcome
    }
}

/// Runs work to its end, where nothing else waits for the thread.
pub fn complete<T>(work: impl Future<Output = T>) -> T {
    futures_util::FutureExt::now_or_never(work).expect("work pauses only within a task")
}

pub fn report_progress(done: usize, all: usize) {
    PROGRESS.set(Progress { share: done as f64 / all.max(1) as f64, ..PROGRESS.get() });
}

pub fn report_states(found: Option<usize>) {
    PROGRESS.set(Progress { states: found.map(|it| it as u32), ..PROGRESS.get() });
}

/// Gives the thread back until the task is resumed, if its slice is over.
pub(super) async fn pause_if_due() {
    let mut is_due = now() >= DEADLINE.get();
    std::future::poll_fn(|_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) }).await;
}

/// Milliseconds from some fixed moment.
#[cfg(target_arch = "wasm32")]
fn now() -> f64 {
    use wasm_bindgen::prelude::*;

    // `window` and `self` are missing in Node, and the global `performance` is everywhere.
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static PERFORMANCE: web_sys::Performance;
    }
    PERFORMANCE.with(web_sys::Performance::now)
}

#[cfg(not(target_arch = "wasm32"))]
fn now() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
