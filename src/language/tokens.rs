//! Cuts text into names, numbers and signs.

use super::{MAX_NAME, SyntaxError};
use crate::text::Excerpt;

/// The signs of several characters. Some are not ours, and are cut whole to be answered whole.
const LONG_SIGNS: [&str; 28] = [
    "//=", "**=", "<<=", ">>=", "..=", "...", "..", "//", "**", "<<", ">>", "<=", ">=", "==", "!=",
    "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "&&", "||", "=>", "=<", "<>",
];

const KEYWORDS: [&str; 6] = ["for", "in", "if", "and", "or", "not"];

/// A piece of the text. The last one is empty.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    start: usize,
}

pub fn cut(text: &str) -> Vec<Token<'_>> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let length = match LONG_SIGNS.iter().find(|&&sign| rest.starts_with(sign)) {
            Some(sign) => sign.len(),
            None if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        tokens.push(Token {
            text: &rest[..length],
            start: text.len() - rest.len(),
        });
        rest = rest[length..].trim_start();
    }
    let start = text.trim_end().len();
    tokens.push(Token { text: "", start });
    tokens
}

impl<'a> Token<'a> {
    pub fn error(self, message: impl Into<String>) -> SyntaxError {
        SyntaxError {
            span: self.start..self.start + self.text.len(),
            message: message.into(),
        }
    }

    /// The error for finding this token in the place of `wanted`.
    pub fn instead_of(self, wanted: &str) -> SyntaxError {
        self.error(match self.text {
            "" => format!("expected {wanted}, but the text ends here"),
            "/" => "numbers are whole, so division is `//`; write that for `/`".into(),
            "/=" => "numbers are whole, so division is `//=`; write that for `/=`".into(),
            "." => "numbers are whole, and a range has two dots, as in `1..n`".into(),
            "..=" | "..." => "a range includes both ends already; write `..`".into(),
            ".." => "a range stands only after `for k in`, with no brackets round it".into(),
            "=>" | "≥" => format!("write `>=` for `{}`", self.text),
            "=<" | "≤" => format!("write `<=` for `{}`", self.text),
            "<>" | "≠" => format!("write `!=` for `{}`", self.text),
            "×" | "·" => format!("write `*` for `{}`", self.text),
            "÷" => "write `//` for `÷`".into(),
            "&&" => "write `and` for `&&`".into(),
            "||" => "write `or` for `||`".into(),
            "!" => "write `not` for `!`".into(),
            "=" => format!("expected {wanted}, not `=`; to compare, write `==`"),
            "if" if wanted.ends_with("the end") => "a choice needs brackets, as in `(1 if n > 5 else 2)`".into(),
            "else" => "`else` needs brackets, as in `n -= (1 if n > 5 else 2)`; or write two moves, each with its own `if`".into(),
            text if text.chars().all(char::is_alphabetic) && !text.is_ascii() => format!(
                "{} is not ASCII; write a name in Latin letters, and any other word under [labels]",
                Excerpt(text)
            ),
            text if !text.is_ascii() => {
                format!("{} is not ASCII; type it again", Excerpt(text))
            }
            text => format!("expected {wanted}, not {}", Excerpt(text)),
        })
    }

    pub fn name(self, wanted: &str) -> Result<&'a str, SyntaxError> {
        let text = self.text;
        if KEYWORDS.contains(&text) {
            Err(self.error(format!("expected {wanted}, not the keyword `{text}`")))
        } else if !text.is_ascii() || !text.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            Err(self.instead_of(wanted))
        } else if text.len() > MAX_NAME {
            Err(self.error(format!("a name has at most {MAX_NAME} letters; shorten it")))
        } else {
            Ok(text)
        }
    }

    /// The value of a token that starts with a digit.
    pub fn literal(self) -> Result<i64, SyntaxError> {
        let text = self.text.replace('_', "");
        let (radix, digits) = match text.split_at_checked(2) {
            Some(("0x", digits)) => (16, digits),
            Some(("0o", digits)) => (8, digits),
            Some(("0b", digits)) => (2, digits),
            _ => (10, &*text),
        };
        if digits.is_empty() || !digits.chars().all(|c| c.is_digit(radix)) {
            let text = Excerpt(self.text);
            return Err(self.error(format!("{text} is no number; write a product as `2 * k`")));
        }
        i64::from_str_radix(digits, radix)
            .map_err(|_| self.error(format!("a number may be at most {}", i64::MAX)))
    }
}
