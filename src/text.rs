//! Other people's text, as it is saved, and as it appears with lists in answers and messages.

use core::fmt::{self, Display, Formatter, Write};

/// The items with a separator between them.
pub struct Joined<I>(pub I, pub &'static str);

impl<I: IntoIterator<Item: Display> + Clone> Display for Joined<I> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for item in self.0.clone() {
            // Formatting a `str` would link its padding code into firmware.
            f.write_str(separator)?;
            write!(f, "{item}")?;
            separator = self.1;
        }
        Ok(())
    }
}

/// Text with whatever a terminal would obey or hide spelt out, as in `\u{1b}`.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let show = |c: char| match is_shown(c) {
            true => f.write_char(c),
            false => c.escape_debug().fmt(f),
        };
        self.0.chars().try_for_each(show)
    }
}

/// Text as a string literal of JSON, JavaScript or TOML, which cannot end a line or a `<script>`.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for (at, c) in self.0.char_indices() {
            let opens_tag = c == '<' && self.0[at + 1..].starts_with(['/', '!']);
            // Past 16 bits the languages spell an escape differently, and none is needed.
            let is_safe = c > '\u{ffff}' || (is_shown(c) && c != char::REPLACEMENT_CHARACTER);
            match c {
                '"' | '\\' | '\n' => c.escape_debug().fmt(f),
                _ if is_safe && !opens_tag => f.write_char(c),
                _ => write!(f, "\\u{:04x}", u32::from(c)),
            }?;
        }
        f.write_char('"')
    }
}

/// Whether a character is visible, and does nothing else.
fn is_shown(c: char) -> bool {
    // After a letter, `escape_debug` leaves the accents and vowel signs that many scripts need.
    let mut pair = [b'a'; 5];
    let len = 1 + c.encode_utf8(&mut pair[1..]).len();
    c.is_ascii_graphic()
        || str::from_utf8(&pair[..len]).is_ok_and(|pair| pair.escape_debug().count() == 2)
}

/// The start of a text, [`Escaped`] and between backticks.
pub struct Excerpt<'a>(pub &'a str);

impl Display for Excerpt<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        match self.0.char_indices().nth(SHOWN) {
            Some((end, _)) => write!(f, "`{}`...", Escaped(&self.0[..end])),
            None => write!(f, "`{}`", Escaped(self.0)),
        }
    }
}

/// The byte order of a text in UTF-16, which Windows PowerShell writes.
#[derive(Clone, Copy)]
pub enum Utf16 {
    LittleEndian,
    BigEndian,
}

impl Utf16 {
    /// Tells from the first two bytes: a byte-order mark, or the zero half of an ASCII character.
    pub fn of(text: &[u8]) -> Option<Self> {
        match text {
            [0xff, 0xfe, ..] | [_, 0, ..] => Some(Self::LittleEndian),
            [0xfe, 0xff, ..] | [0, _, ..] => Some(Self::BigEndian),
            _ => None,
        }
    }
}
