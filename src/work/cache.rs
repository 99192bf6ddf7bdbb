//! Work that several questions share. Whoever waits for it drives it on, so none is lost when a question is dropped.

use super::Pending;
use crate::error::Result;
use futures_util::FutureExt;
use futures_util::future::Shared;
use std::cell::RefCell;

/// Work that starts when a clone of it is first awaited, and whose outcome is kept, a refusal too.
pub type Lazy<T> = Shared<Pending<'static, T>>;

pub fn lazy<T: Clone>(work: impl Future<Output = Result<T>> + 'static) -> Lazy<T> {
    work.boxed_local().shared()
}

/// The work for the keys that were last asked for. It must not hold the cache's owner, which would never be freed.
pub struct Cache<K, T> {
    entries: RefCell<Vec<(K, Lazy<T>)>>,
    capacity: usize,
}

impl<K: PartialEq, T: Clone> Cache<K, T> {
    pub fn new(capacity: usize) -> Self {
        Self { entries: RefCell::default(), capacity }
    }

    pub fn get<F: Future<Output = Result<T>> + 'static>(&self, key: K, start: impl FnOnce() -> F) -> Lazy<T> {
        let mut entries = self.entries.borrow_mut();
        let known = entries.iter().rposition(|(known, _)| *known == key);
        let work = known.map_or_else(|| lazy(start()), |at| entries.remove(at).1);
        if entries.len() == self.capacity {
            drop(entries.remove(0));
        }
        entries.push((key, work.clone()));
        work
    }

    /// Before a new key is added: drops the oldest entries until the finished ones hold at most so many bytes.
    pub fn make_room(&self, key: &K, most: u64, bytes: impl Fn(&T) -> u64) {
        let mut entries = self.entries.borrow_mut();
        if entries.iter().rev().all(|(known, _)| known != key) {
            let mut held = 0;
            let fit = entries.iter().rev().take_while(|(_, work)| {
                held += work.peek().into_iter().flatten().map(&bytes).sum::<u64>();
                held <= most
            });
            let dropped = entries.len() - fit.count();
            entries.drain(..dropped);
        }
    }
}
