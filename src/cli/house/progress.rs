//! A progress bar for work that turns out to be slow.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::solve::Progress;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// Does `work`, with a bar on standard error if that is a terminal and a second has passed.
pub fn show<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&mut |_, _| {});
    }
    let style = ProgressStyle::with_template("solving [{wide_bar}] {percent:>3}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = &ProgressBar::hidden().with_style(style.progress_chars("##."));
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        // A thread keeps the time, because the work may report only now and then.
        scope.spawn(move || {
            let goes_on = |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(REDRAW) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(&mut |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        })
    })
}
