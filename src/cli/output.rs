//! Buffered standard output.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

use super::failure::Failure;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const DIM: Style = Style::new().dimmed();

/// Collects text until it is flushed, so that `write!` cannot fail and small writes are cheap.
pub struct Output {
    buffer: Vec<u8>,
    sink: Box<dyn Write>,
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
        let buffer = Vec::new();
        Self { buffer, sink }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: Arguments<'_>) {
        // Writing to a `Vec` never fails.
        let _ = self.buffer.write_fmt(text);
    }

    #[inline]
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

    pub fn flush(&mut self) -> Result<(), Failure> {
        let written = self.sink.write_all(&self.buffer);
        self.buffer.clear();
        let flushed = written.and_then(|()| self.sink.flush());
        flushed.map_err(|error| Failure::write("standard output", error))
    }

    /// Keeps the buffer small however much is printed.
    #[inline]
    pub fn flush_if_full(&mut self) -> Result<(), Failure> {
        const FULL: usize = 64 * 1024;
        match self.buffer.len() {
            ..FULL => Ok(()),
            _ => self.flush(),
        }
    }
}
