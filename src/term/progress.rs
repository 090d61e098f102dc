//! A progress bar for work that turns out to be slow.
//!
//! Drawn here because indicatif links the C maths library, and loading that slows every lookup.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::output::Output;
use crate::game::Progress;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// Does `work`, with a bar on standard error if that is a terminal and a second has passed.
pub fn show<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    show_after(None, work)
}

/// The same, and if the work is long, it first sends the answers that wait in `earlier`.
pub fn show_after<T>(mut earlier: Option<&mut Output>, work: impl FnOnce(Progress<'_>) -> T) -> T {
    let mut send_earlier = || {
        if let Some(out) = &mut earlier {
            out.flush_if_stale();
        }
    };
    // Many short pieces of work add up, though none of them reports.
    send_earlier();
    let percent = &AtomicU64::new(0);
    thread::scope(|scope| {
        // Dropping the sender tells the bar that the work is done.
        let mut working = None;
        work(&mut |done, total| {
            send_earlier();
            percent.store(100 * done / total.max(done).max(1), Relaxed);
            // A thread keeps the time, because the work may report only now and then. It starts
            // at the first report, which most questions of a batch are too quick to make.
            if working.is_none() {
                let (sender, receiver) = mpsc::channel();
                working = Some(sender);
                if io::stderr().is_terminal() {
                    // If the system refuses a thread, the work goes on without a bar.
                    let _ = thread::Builder::new().spawn_scoped(scope, || draw(percent, receiver));
                }
            }
        })
    })
}

/// Redraws the bar until the sender of `working` is dropped, and then erases it.
fn draw(percent: &AtomicU64, working: Receiver<()>) {
    let started = Instant::now();
    let mut wait = PATIENCE;
    let mut width = 0;
    while working.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let line = bar(percent.load(Relaxed), started.elapsed());
        let _ = write!(io::stderr(), "\r{line}");
        wait = REDRAW;
        width = line.len();
    }
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}

fn bar(percent: u64, elapsed: Duration) -> String {
    let filled = "#".repeat(percent as usize / 4);
    format!(
        "solving [{filled:.<25}] {percent:3}% {} s",
        elapsed.as_secs()
    )
}
