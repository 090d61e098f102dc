//! The code of an octal game, such as `0.77` for Kayles.
//!
//! The digit in place k after the point says what a move that takes k from a pile may leave of
//! it. It is a sum of 1 (nothing), 2 (one pile) and 4 (two piles). A 4 before the point allows
//! splitting a pile without taking any.

use std::fmt;

/// The most digits that a code can have after its point.
pub const MAX_DIGITS: usize = 32;

/// A valid code, which allows at least one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    /// The digit before the point, those after it, and then zeros.
    digits: [u8; MAX_DIGITS + 1],
    len: usize,
}

/// Why some text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It does not start with `0.`, `.` or `4.`.
    Start,
    /// Something after the point is not an octal digit.
    Digit,
    /// It has more than [`MAX_DIGITS`] digits after the point.
    TooLong,
    /// Every digit is 0.
    NoMove,
}

impl Code {
    /// Reads a code. Trailing zeros mean nothing, and are dropped.
    pub fn parse(text: &str) -> Result<Self, CodeError> {
        let (before_point, places) = match text.trim_end_matches('0').as_bytes() {
            [b'0', b'.', places @ ..] | [b'.', places @ ..] => (0, places),
            [b'4', b'.', places @ ..] => (4, places),
            _ => return Err(CodeError::Start),
        };
        if !places.iter().all(|place| matches!(place, b'0'..=b'7')) {
            return Err(CodeError::Digit);
        }
        if places.len() > MAX_DIGITS {
            return Err(CodeError::TooLong);
        }
        if places.is_empty() && before_point == 0 {
            return Err(CodeError::NoMove);
        }
        let mut digits: [u8; MAX_DIGITS + 1] = [0; MAX_DIGITS + 1];
        digits[0] = before_point;
        for (digit, place) in digits[1..].iter_mut().zip(places) {
            *digit = place - b'0';
        }
        let len: usize = places.len() + 1;
        Ok(Self { digits, len })
    }

    /// The digits, by how many a move takes. The first is 0 or 4, and the last is not 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.len]
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.digits[0])?;
        // A code with nothing after its point is written `4.0`.
        let places: &[u8] = &self.digits[1..self.len.max(2)];
        places.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("an octal code starts with `0.`, `.` or `4.`, as in 0.77"),
            Self::Digit => f.write_str("use only the digits 0 to 7 after the point, as in 0.77"),
            Self::TooLong => write!(f, "use at most {MAX_DIGITS} digits after the point"),
            Self::NoMove => f.write_str("this code allows no move; make a digit other than 0"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_into_one_form() {
        let cases: [(&str, &str, &[u8]); 5] = [
            ("0.77", "0.77", &[0, 7, 7]),
            (".0070", "0.007", &[0, 0, 0, 7]),
            ("4.7", "4.7", &[4, 7]),
            ("4.", "4.0", &[4]),
            ("4.000", "4.0", &[4]),
        ];
        for (text, shown, digits) in cases {
            let code: Code = Code::parse(text).unwrap();
            assert_eq!((code.to_string().as_str(), code.digits()), (shown, digits));
            assert_eq!(Code::parse(shown), Ok(code));
        }
    }

    #[test]
    fn faults_are_told_apart() {
        let cases: [(CodeError, &[&str]); 3] = [
            (
                CodeError::Start,
                &["", "0", "4", "77", "1.7", "00.7", " .7"],
            ),
            (CodeError::Digit, &["0.8", "0.7 ", "0.7.0", "0.é", "0.-1"]),
            (CodeError::NoMove, &[".", "0.", "0.000"]),
        ];
        for (error, texts) in cases {
            for text in texts {
                assert_eq!(Code::parse(text), Err(error), "{text}");
            }
        }
    }

    #[test]
    fn trailing_zeros_do_not_count_towards_the_length() {
        let longest: String = format!("0.{}", "7".repeat(MAX_DIGITS));
        let padded: Code = Code::parse(&format!("{longest}00")).unwrap();
        assert_eq!(padded.to_string(), longest);
        assert_eq!(Code::parse(&format!("{longest}1")), Err(CodeError::TooLong));
    }
}
