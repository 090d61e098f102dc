//! Lines with any ending, in constant memory.

use std::io::{self, ErrorKind, Read};
use std::mem;

use super::decode;
use super::fault::Fault;
use crate::cli::failure::Failure;

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 64 * 1024;
const TOO_LONG: &str = "the line is over the limit of 64 KiB; write one query a line";

/// A stream of numbered lines.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    name: String,
    /// Room for the longest line and its ending. The unread part is `start..end`.
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    number: u64,
    /// A line ends at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
    /// Whether the unread part starts with the rest of a line that was too long.
    overran: bool,
    ended: bool,
}

impl<'a> Lines<'a> {
    /// `name` stands for `source` in messages.
    pub fn new(source: impl Read + 'a, name: String) -> Self {
        Self {
            source: Box::new(source),
            name,
            buffer: vec![0; MAX_LINE + 1].into(),
            start: 0,
            end: 0,
            number: 0,
            after_cr: false,
            overran: false,
            ended: false,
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
                if self.ended {
                    return Ok(None);
                }
                before_waiting()?;
                self.fill()?;
                continue;
            };
            let (start, is_cr) = (self.start, unread[len] == b'\r');
            let ends_crlf = self.after_cr && len == 0 && !is_cr;
            self.after_cr = is_cr;
            self.start += len + 1;
            if !(ends_crlf | mem::take(&mut self.overran)) {
                self.number += 1;
                return Ok(Some((self.number, &self.buffer[start..start + len])));
            }
        }
    }

    #[cold]
    fn fill(&mut self) -> Result<(), Failure> {
        // The encoding is left to the first read, since finding it waits for input.
        if self.number == 0 && self.end == 0 {
            let raw = mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = decode::from_utf16(raw).map_err(|e| Failure::read(&self.name, e))?;
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if self.end > MAX_LINE {
            self.end = 0;
            if !mem::replace(&mut self.overran, true) {
                self.number += 1;
                let start = String::from_utf8_lossy(&self.buffer);
                return Err(Fault::from(TOO_LONG).at(self.number, &start));
            }
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => {
                self.ended = true;
                // The last line may lack its ending.
                self.buffer[self.end] = b'\n';
                self.end += usize::from(self.end > 0);
            }
            Ok(read) => self.end += read,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::read(&self.name, error)),
        }
        Ok(())
    }
}
