//! Buffered standard output.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

use super::failure::Failure;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const DIM: Style = Style::new().dimmed();

/// How many bytes are collected before they are sent.
const FULL: usize = 64 * 1024;

/// How long answers may wait behind other work, which is too short for a person to notice.
const STALE: Duration = Duration::from_millis(20);

/// Collects text until it is flushed, so that `write!` cannot fail and small writes are cheap.
pub struct Output {
    buffer: Vec<u8>,
    sink: Box<dyn Write>,
    /// Texts that [`Self::recall`] has printed, each at a place that its key decides.
    memos: Vec<Memo>,
    /// When [`Self::flush_if_stale`] last sent anything.
    flushed_at: Option<Instant>,
    /// Why that failed, until a flush reports it.
    failure: Option<Failure>,
    /// The length at which the buffer is flushed: [`FULL`], or 0 once there is a failure to report.
    full: usize,
}

/// A short text and its key. One of length 0 is unused.
#[derive(Clone, Copy, Default)]
struct Memo {
    key: u32,
    len: u8,
    text: [u8; 27],
}

impl Output {
    /// `styled` output may hold colour, which reaches only a terminal that wants it.
    pub fn new(styled: bool) -> Self {
        let stdout = io::stdout();
        let sink: Box<dyn Write> = match styled {
            false => Box::new(stdout),
            true if stdout.is_terminal() => Box::new(AutoStream::auto(stdout)),
            true => Box::new(AutoStream::never(stdout)),
        };
        Self {
            buffer: Vec::new(),
            sink,
            memos: vec![Memo::default(); 256],
            flushed_at: None,
            failure: None,
            full: FULL,
        }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: Arguments<'_>) {
        // Writing to a `Vec` never fails.
        let _ = self.buffer.write_fmt(text);
    }

    #[inline(always)]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.buffer.extend_from_slice(bytes);
    }

    /// Several times faster than `write!`.
    #[inline(always)]
    pub fn number(&mut self, number: u64) {
        let digit = |value: u64| b'0' + value as u8;
        match number {
            0..10 => self.buffer.push(digit(number)),
            10..100 => self.bytes(&[digit(number / 10), digit(number % 10)]),
            _ => self.bytes(itoa::Buffer::new().format(number).as_bytes()),
        }
    }

    /// How many bytes wait to be sent.
    pub fn held(&self) -> usize {
        self.buffer.len()
    }

    /// Puts `label` and a colon before the last line, which starts after so many bytes [`Self::held`].
    pub fn label_line(&mut self, start: usize, label: &str) {
        let is_empty = self.buffer[start..] == *b"\n";
        let colon = if is_empty { ":" } else { ": " };
        self.buffer
            .splice(start..start, label.bytes().chain(colon.bytes()));
    }

    /// Prints what `print` does, which throughout a run must depend on `key` alone.
    ///
    /// A batch has few distinct answers. Copying one is faster than a loop over its numbers,
    /// whose end the processor cannot predict.
    #[inline(always)]
    pub(super) fn recall(&mut self, key: u32, print: impl FnOnce(&mut Self)) {
        let start = self.buffer.len();
        let slot = (key.wrapping_mul(0x9e37_79b1) >> 24) as usize;
        let memo = &self.memos[slot];
        if memo.key == key && memo.len > 0 {
            // A copy of fixed size needs no call.
            self.buffer.extend_from_slice(&memo.text);
            return self.buffer.truncate(start + usize::from(memo.len));
        }
        print(self);
        let text = &self.buffer[start..];
        let memo = &mut self.memos[slot];
        if let Some(room) = memo.text.get_mut(..text.len()) {
            room.copy_from_slice(text);
            memo.key = key;
            memo.len = text.len() as u8;
        }
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        if let Some(failure) = self.failure.take() {
            self.buffer.clear();
            return Err(failure);
        }
        let written = self.sink.write_all(&self.buffer);
        self.buffer.clear();
        let flushed = written.and_then(|()| self.sink.flush());
        flushed.map_err(|error| Failure::write("standard output", error))
    }

    /// Sends what waits, unless it has just done so. It is for the middle of long work, which cannot
    /// stop, so the next flush reports any failure.
    pub fn flush_if_stale(&mut self) {
        if self.buffer.is_empty() || self.flushed_at.is_some_and(|at| at.elapsed() < STALE) {
            return;
        }
        self.flushed_at = Some(Instant::now());
        if let Err(failure) = self.flush() {
            self.failure = Some(failure);
            self.full = 0;
        }
    }

    /// Keeps the buffer small however much is printed.
    #[inline]
    pub fn flush_if_full(&mut self) -> Result<(), Failure> {
        if self.buffer.len() < self.full {
            return Ok(());
        }
        self.flush()
    }
}
