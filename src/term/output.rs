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
    /// Texts that [`Self::recall`] has printed, each at a place that its key decides.
    memos: Vec<Memo>,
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
        let (buffer, memos) = (Vec::new(), vec![Memo::default(); 256]);
        Self {
            buffer,
            sink,
            memos,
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

    /// Prints what `print` does, which throughout a run must depend on `key` alone.
    ///
    /// A batch has few distinct answers. Copying one is faster than a loop over its numbers,
    /// whose end the processor cannot predict.
    #[inline(always)]
    pub(super) fn recall(&mut self, key: u32, print: impl FnOnce(&mut Self)) {
        let (start, slot) = (self.buffer.len(), key.wrapping_mul(0x9e37_79b1) >> 24);
        let memo = &self.memos[slot as usize];
        if memo.key == key && memo.len > 0 {
            // A copy of fixed size needs no call.
            self.buffer.extend_from_slice(&memo.text);
            return self.buffer.truncate(start + usize::from(memo.len));
        }
        print(self);
        let (text, memo) = (&self.buffer[start..], &mut self.memos[slot as usize]);
        if let Some(room) = memo.text.get_mut(..text.len()) {
            room.copy_from_slice(text);
            (memo.key, memo.len) = (key, text.len() as u8);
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
