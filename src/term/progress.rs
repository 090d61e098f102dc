//! A progress bar for work that turns out to be slow.
//!
//! Drawn here because indicatif links the C maths library, and loading that slows every lookup.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::game::Progress;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// Does `work`, with a bar on standard error if that is a terminal and a second has passed.
pub fn show<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&mut |_, _| {});
    }
    let percent = &AtomicU64::new(0);
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        // A thread keeps the time, because the work may report only now and then. If the system
        // refuses one, the work goes on without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let (started, mut wait, mut width) = (Instant::now(), PATIENCE, 0);
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let line = bar(percent.load(Relaxed), started.elapsed());
                let _ = write!(io::stderr(), "\r{line}");
                (wait, width) = (REDRAW, line.len());
            }
            if width > 0 {
                let _ = write!(io::stderr(), "\r{:width$}\r", "");
            }
        });
        work(&mut |done, total| percent.store(100 * done / total.max(done).max(1), Relaxed))
    })
}

fn bar(percent: u64, elapsed: Duration) -> String {
    let (filled, seconds) = ("#".repeat(percent as usize / 4), elapsed.as_secs());
    format!("solving [{filled:.<25}] {percent:3}% {seconds} s")
}
