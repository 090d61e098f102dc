//! Whole numbers in the spellings of people and spreadsheets, read without floats.

use std::ops::RangeInclusive;

use super::{Fault, cells::unwrap};
use crate::text::Excerpt;

const NOT_A_NUMBER: &str = "is not a number; write a whole number in digits";
const LEADING_ZERO: &str = "has a leading zero, so it is ambiguous; write thousands with no comma";
const STRAY_COMMA: &str = "may be a decimal or several values; write one whole number";

/// Reads `100000`, `100,000`, `100_000`, `100000.0` or `1.00E+05`, perhaps in quotes.
pub fn read(cell: &str) -> Result<u64, Fault> {
    // Directly inside brackets, as in `[100,200]`, a comma does not group thousands.
    let wrapping = &cell[..cell.find(|c| !"\"[{( \t".contains(c)).unwrap_or(0)];
    let is_list = wrapping.trim_end().ends_with(['[', '{', '(']);
    match unwrap(cell) {
        "" => Err(Fault::EmptyCell),
        text if is_list && text.contains(',') => Err(blame(text, STRAY_COMMA)),
        text => parse(text).map_err(|why| blame(text, why)),
    }
}

/// Reads an item of a list. There a comma separates, so the `000` of `1,000` is refused.
pub fn read_item(cell: &str) -> Result<u64, Fault> {
    let is_padded = |start: &str| start.starts_with('0') && is_digits(start);
    match unwrap(cell) {
        text if text.get(..2).is_some_and(is_padded) => Err(blame(text, LEADING_ZERO)),
        text if text.contains(',') && !text.contains(' ') => Err(blame(text, STRAY_COMMA)),
        text => read(text),
    }
}

fn blame(text: &str, why: &str) -> Fault {
    format!("{} {why}", Excerpt(text)).into()
}

/// Reads `0..100`, which includes both ends, or one number.
pub fn range(cell: &str, is_item: bool) -> Result<RangeInclusive<u64>, Fault> {
    let read = if is_item { read_item } else { read };
    // Most cells have no dot, and looking for one character is far quicker than for two.
    let dotted = cell.contains('.').then(|| unwrap(cell));
    let Some((from, to)) = dotted.and_then(|text| text.split_once("..")) else {
        return read(cell).map(|number| number..=number);
    };
    match (read(from), read(to.strip_prefix('=').unwrap_or(to))) {
        (Ok(from), Ok(to)) if from <= to => Ok(from..=to),
        (Err(fault @ Fault::Other(_)), _) | (_, Err(fault @ Fault::Other(_))) => Err(fault),
        _ => Err("this is no range; write one as `0..100`, lowest first".into()),
    }
}

/// The fast path: bare digits, too few to overflow.
#[inline]
pub fn plain(digits: &[u8]) -> Option<u64> {
    let digits = Some(digits).filter(|digits| (1..20).contains(&digits.len()))?;
    digits.iter().try_fold(0, |value, byte| {
        let digit = byte.wrapping_sub(b'0');
        (digit < 10).then(|| value * 10 + u64::from(digit))
    })
}

/// The fast path for a list: such numbers with single spaces between, and no leading zero.
#[inline]
pub fn plain_list<T: From<u64>>(line: &[u8]) -> Option<Vec<T>> {
    let item = |digits: &[u8]| match digits {
        [b'0', _, ..] => None,
        _ => plain(digits).map(T::from),
    };
    line.split(|&byte| byte == b' ').map(item).collect()
}

fn parse(text: &str) -> Result<u64, &'static str> {
    if let Some(value) = plain(text.as_bytes()) {
        return Ok(value);
    } else if text.contains("..") {
        return Err("is a range, but one number belongs here");
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let exponent = i128::from(exponent.parse::<i64>().or(Err(NOT_A_NUMBER))?);
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = ungroup(whole)? + fraction;
    let significant = digits.trim_end_matches('0');
    let scale = exponent + (digits.len() - significant.len()) as i128 - fraction.len() as i128;
    let scaled = |value: u64| value.checked_mul(10_u64.checked_pow(scale.try_into().ok()?)?);
    if !is_digits(&digits) {
        Err(NOT_A_NUMBER)
    } else if mantissa == unsigned && leads_thousands(whole) && fraction.len() == 3 {
        Err("may hold a decimal point or thousands; write plain digits")
    } else if significant.is_empty() {
        Ok(0)
    } else if text.starts_with('-') {
        Err("is negative; the least value is 0")
    } else if scale < 0 {
        Err("is not a whole number")
    } else {
        let value = significant.parse().ok().and_then(scaled);
        value.ok_or("is over the limit of 18446744073709551615")
    }
}

/// Removes underscores between digits, or commas between thousands.
fn ungroup(whole: &str) -> Result<String, &'static str> {
    let separator = if whole.contains(',') { ',' } else { '_' };
    let groups: Vec<&str> = whole.split(separator).collect();
    let thousands = leads_thousands(groups[0]) && groups[1..].iter().all(|g| g.len() == 3);
    if !whole.is_empty() && !groups.iter().all(|group| is_digits(group)) {
        Err(NOT_A_NUMBER)
    } else if separator == ',' && !thousands {
        Err(STRAY_COMMA)
    } else {
        Ok(groups.concat())
    }
}

fn leads_thousands(group: &str) -> bool {
    group.len() <= 3 && is_digits(group) && !group.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
