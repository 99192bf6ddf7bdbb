//! Sliced work that has too many loops to keep its place by hand. It is written as an `async` function.

use super::budget::{Halt, Meter, Sliced};
use crate::error::Result;
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub struct Task<T>(Pin<Box<dyn Future<Output = Result<T>>>>);

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = Result<T>> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works for a slice. Once this has succeeded or failed, the task is spent.
    pub fn run(&mut self) -> Sliced<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => Ok(outcome?),
            Poll::Pending => Err(Halt::Pause(0.0)),
        }
    }
}

/// Calls `work` until it is done, and pauses the task whenever it pauses.
pub fn sliced<T>(mut work: impl FnMut() -> Sliced<T>) -> impl Future<Output = Result<T>> {
    poll_fn(move |_| match work() {
        Ok(value) => Poll::Ready(Ok(value)),
        Err(Halt::Fail(error)) => Poll::Ready(Err(error)),
        Err(Halt::Pause(_)) => Poll::Pending,
    })
}

/// Runs a task's work to its end, where nothing else waits for the thread.
#[cfg(not(target_arch = "wasm32"))]
pub fn complete<T>(work: impl Future<Output = T>) -> T {
    let mut work = std::pin::pin!(work);
    loop {
        if let Poll::Ready(outcome) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return outcome;
        }
    }
}

impl Meter {
    /// [`Meter::check`] within a task.
    pub fn pace(&mut self) -> impl Future<Output = Result<()>> {
        sliced(|| self.check(0, 1))
    }
}
