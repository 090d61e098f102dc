//! Sharing independent jobs between threads.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// A thread is started only for this many jobs, as starting it costs about as much as a few.
const JOBS_PER_THREAD: usize = 16;

/// The most threads to use. It is `None` until needed, because finding it out reads files.
#[derive(Debug, Default)]
pub struct Threads(pub Option<usize>);

impl Threads {
    /// The results of the jobs `0..jobs`, in order, whatever the number of threads.
    ///
    /// On one thread, a job runs only when its result is asked for.
    pub fn map<T: Send + Sync>(
        &mut self,
        jobs: usize,
        job: impl Fn(usize) -> T + Sync,
    ) -> impl Iterator<Item = T> {
        let results: Vec<OnceLock<T>> = (0..jobs).map(|_| OnceLock::new()).collect();
        let mut threads: usize = jobs / JOBS_PER_THREAD;
        if threads > 1 {
            let available = || thread::available_parallelism().map_or(1, NonZero::get);
            threads = threads.min(*self.0.get_or_insert_with(available));
        }
        if threads > 1 {
            let next: AtomicUsize = AtomicUsize::new(0);
            let work = || {
                let claims = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for index in claims.take_while(|&index| index < jobs) {
                    results[index].get_or_init(|| job(index));
                }
            };
            thread::scope(|scope| {
                for _ in 1..threads {
                    // If the system refuses a thread, the others do its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, work);
                }
                work();
            });
        }
        let results = results.into_iter().map(OnceLock::into_inner).enumerate();
        results.map(move |(index, result)| result.unwrap_or_else(|| job(index)))
    }
}
