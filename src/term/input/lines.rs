//! Lines with any ending, in no more memory than the longest needs.

use std::io::{ErrorKind, Read};
use std::mem;

use super::{Fault, decode};
use crate::term::failure::Failure;

/// The longest line, in bytes of UTF-8.
const MAX_LINE: usize = 16 << 20;
const TOO_LONG: &str = "the line is over the limit of 16 MiB; write one query a line";

/// A stream of numbered lines.
#[derive(Default)]
pub struct Lines<'a> {
    /// It is `None` once it has ended.
    source: Option<Box<dyn Read + 'a>>,
    name: String,
    /// It grows to hold a line and its ending. The unread part is `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    number: u64,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
    /// Whether the unread part starts with the rest of a line that was too long.
    overran: bool,
}

impl<'a> Lines<'a> {
    /// `name` stands for `source` in messages.
    pub fn new(source: impl Read + 'a, name: String) -> Self {
        Self {
            source: Some(Box::new(source)),
            name,
            ..Self::default()
        }
    }

    /// The next line and its number. Calls `before_waiting` ahead of each read.
    #[inline]
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> Result<(), Failure>,
    ) -> Result<Option<(u64, &[u8])>, Failure> {
        loop {
            let unread = &self.buffer[self.start..self.end];
            let Some(len) = unread.iter().position(|&c| c == b'\n' || c == b'\r') else {
                if self.source.is_none() {
                    return Ok(None);
                }
                before_waiting()?;
                self.fill()?;
                continue;
            };
            let start = self.start;
            let is_cr = unread[len] == b'\r';
            let ends_crlf = self.after_cr && len == 0 && !is_cr;
            self.after_cr = is_cr;
            self.start += len + 1;
            let ends_long_line = mem::take(&mut self.overran);
            if !(ends_crlf | ends_long_line) {
                self.number += 1;
                return Ok(Some((self.number, &self.buffer[start..start + len])));
            }
        }
    }

    /// Reads until a line ends, so that a long one is searched only twice.
    #[cold]
    fn fill(&mut self) -> Result<(), Failure> {
        let failure = |error| Failure::read(&self.name, error);
        // The encoding is left to the first read, since finding it waits for input.
        if let Some(raw) = self.source.take_if(|_| self.buffer.is_empty()) {
            self.source = Some(decode::from_utf16(raw).map_err(failure)?);
            self.buffer = vec![0; 64 << 10];
        }
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        while let Some(source) = self.source.as_mut().filter(|_| self.end <= MAX_LINE) {
            if self.end == self.buffer.len() {
                self.buffer.resize((2 * self.end).min(MAX_LINE + 1), 0);
            }
            let room = &mut self.buffer[self.end..];
            let mut len = match source.read(room) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.map_err(failure)?,
            };
            if len == 0 {
                self.source = None;
                // The last line may lack its ending.
                if self.end > 0 {
                    room[0] = b'\n';
                    len = 1;
                }
            }
            self.end += len;
            if len == 0 || room[..len].iter().any(|&c| c == b'\n' || c == b'\r') {
                return Ok(());
            }
        }
        self.end = 0;
        // A long line is refused only once, however often it fills the buffer.
        if self.overran {
            return Ok(());
        }
        self.overran = true;
        self.number += 1;
        Err(Fault::from(TOO_LONG).at(self.number, &decode::text(&self.buffer)))
    }
}
