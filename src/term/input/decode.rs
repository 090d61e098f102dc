//! From bytes in any common encoding to plain text.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::Utf16;

/// Transcodes UTF-16. All else passes through.
pub fn from_utf16<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    // The crate's own detection waits for three bytes, which would stall on the query "2\n".
    let mut head = Vec::new();
    source.by_ref().take(2).read_to_end(&mut head)?;
    let encoding = match Utf16::of(&head) {
        Some(Utf16::LittleEndian) => Some(UTF_16LE),
        Some(Utf16::BigEndian) => Some(UTF_16BE),
        None if head.len() == 2 => return Ok(Box::new(Cursor::new(head).chain(source))),
        // The input has ended. Reading on would make a terminal wait for a second Ctrl-D.
        None => return Ok(Box::new(Cursor::new(head))),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).bom_sniffing(false);
    Ok(Box::new(decoder.build(Cursor::new(head).chain(source))))
}

/// A line in UTF-8, or else in Windows-1252, which Windows programs write in western Europe.
pub fn text(line: &[u8]) -> Cow<'_, str> {
    let legacy = |_| WINDOWS_1252.decode_without_bom_handling(line).0;
    str::from_utf8(line).map_or_else(legacy, Cow::from)
}

/// [`text`] that is [`clean`].
pub fn tidy(line: &[u8]) -> String {
    clean(&text(line)).into_owned()
}

/// `text` as it looks on screen, with odd spaces, quotes and full-width forms made ASCII.
pub fn clean(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let plain = |c: char| match c {
        // A byte-order mark, zero-width spaces and direction marks.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' => Some(' '),
        '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '“' | '”' => Some('"'),
        '\u{2212}' => Some('-'),
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        _ => Some(c),
    };
    match text.is_ascii() {
        true => text.into(),
        false => text.chars().filter_map(plain).collect(),
    }
}
