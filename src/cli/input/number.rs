//! Whole numbers in the spellings of people and spreadsheets, read without floats.

use std::fmt::{self, Display, Formatter};

use super::cells::unwrap;
use super::fault::Fault;

/// Why a cell holds no whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    NotANumber,
    Negative,
    Fraction,
    AmbiguousPoint,
    StrayComma,
    LeadingZero,
    TooLarge,
}

/// Reads `100000`, `100,000`, `100_000`, `100000.0` or `1.00E+05`, perhaps in quotes.
pub fn read(cell: &str) -> Result<u64, Fault> {
    match unwrap(cell) {
        "" => Err(Fault::EmptyCell),
        text if is_list(cell) => Err(Fault::Number(text.to_owned(), NumberError::StrayComma)),
        text => parse(text).map_err(|error| Fault::Number(text.to_owned(), error)),
    }
}

/// As [`read`], but `01` and `000` are refused: they may be two levels, or thousands.
pub fn read_level(cell: &str) -> Result<u64, Fault> {
    let text = unwrap(cell);
    match text.as_bytes() {
        [b'0', b'0'..=b'9', ..] => Err(Fault::Number(text.to_owned(), NumberError::LeadingZero)),
        _ => read(text),
    }
}

/// The fast path: bare digits, too few to overflow.
#[inline]
pub fn plain(digits: &[u8]) -> Option<u64> {
    if !(1..=u64::MAX.ilog10() as usize).contains(&digits.len()) {
        return None;
    }
    digits.iter().try_fold(0, |value, byte| {
        let digit = byte.wrapping_sub(b'0');
        (digit < 10).then(|| value * 10 + u64::from(digit))
    })
}

/// Directly inside brackets, as in `[100,200]`, a comma does not group thousands.
fn is_list(cell: &str) -> bool {
    let is_wrapping = |c| "\"[{( \t".contains(c);
    let wrapping = &cell[..cell.len() - cell.trim_start_matches(is_wrapping).len()];
    wrapping.trim_end().ends_with(['[', '{', '(']) && unwrap(cell).contains(',')
}

fn parse(text: &str) -> Result<u64, NumberError> {
    let (negative, text) = split_sign(text);
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(parse_exponent(exponent)?)),
        None => (text, None),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = ungroup(whole)? + fraction;
    if !is_digits(&digits) {
        return Err(NumberError::NotANumber);
    }
    if exponent.is_none() && leads_thousands(whole) && fraction.len() == 3 {
        return Err(NumberError::AmbiguousPoint);
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    if negative {
        return Err(NumberError::Negative);
    }
    let zeros = (digits.len() - significant.len()) as i64;
    let scale = exponent.unwrap_or(0) + zeros - fraction.len() as i64;
    let scale = u32::try_from(scale).map_err(|_| NumberError::Fraction)?;
    let scaled = |value: u64| value.checked_mul(10_u64.checked_pow(scale)?);
    let value = significant.parse().ok().and_then(scaled);
    value.ok_or(NumberError::TooLarge)
}

fn split_sign(text: &str) -> (bool, &str) {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    (text.starts_with('-'), unsigned)
}

fn parse_exponent(text: &str) -> Result<i64, NumberError> {
    let (negative, digits) = split_sign(text);
    if !is_digits(digits) {
        return Err(NumberError::NotANumber);
    }
    let size = i64::from(digits.parse().unwrap_or(i32::MAX));
    Ok(if negative { -size } else { size })
}

/// Removes underscores between digits, or commas between thousands.
fn ungroup(whole: &str) -> Result<String, NumberError> {
    let separator = if whole.contains(',') { ',' } else { '_' };
    let groups: Vec<&str> = whole.split(separator).collect();
    if !whole.is_empty() && !groups.iter().all(|group| is_digits(group)) {
        return Err(NumberError::NotANumber);
    }
    let thousands = leads_thousands(groups[0]) && groups[1..].iter().all(|g| g.len() == 3);
    if separator == ',' && !thousands {
        return Err(NumberError::StrayComma);
    }
    Ok(groups.concat())
}

fn leads_thousands(group: &str) -> bool {
    group.len() <= 3 && is_digits(group) && !group.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Display for NumberError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "is not a number; write a whole number in digits",
            Self::Negative => "is negative; the least value is 0",
            Self::Fraction => "is not a whole number",
            Self::AmbiguousPoint => "may hold a decimal point or thousands; write plain digits",
            Self::StrayComma => "may be a decimal or several values; write one whole number",
            Self::LeadingZero => "has a leading zero; write each skill level as 0 or 1",
            Self::TooLarge => return write!(f, "is over the limit of {}", u64::MAX),
        })
    }
}
