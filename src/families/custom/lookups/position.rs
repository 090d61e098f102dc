//! The list of numbers that a caller gives.

use crate::codegen::code::{Block, Expr, Items, Range, Type, safe_name};
use crate::families::custom::Custom;
use crate::text::Joined;

pub const UNCOVERED: &str = "the table does not cover this position";

/// `[a, b].`, and whether a caller may give fewer.
pub fn form(rules: &Custom) -> String {
    let names = Joined(rules.numbers.iter().map(|number| &number.name), ", ");
    let optional = match rules.fewest() < rules.numbers.len() {
        true => " The last ones may be left out, if they have defaults.",
        false => "",
    };
    format!("[{names}].{optional}")
}

/// The parameter for a position whose numbers are at most `largest`.
pub fn parameter(largest: u64) -> Items {
    Items {
        name: "position",
        ty: Type::holding(0..=largest),
        len: "count",
    }
}

/// Reads the numbers of the caller's `position`, and refuses any that is outside its range.
///
/// `default` gives one that may be left out, from its place and the numbers before it. The test that
/// it also gets is whether that default is needed.
pub fn read(
    b: &mut Block,
    rules: &Custom,
    position: Items,
    ranges: &[Range],
    default: impl Fn(&mut Block, usize, &[Expr], Expr) -> Expr,
) -> Vec<Expr> {
    let count = position.count();
    check_count(b, rules, &count);
    let mut numbers = Vec::new();
    for (place, (number, &range)) in rules.numbers.iter().zip(ranges).enumerate() {
        let mut value = position.at(place as u64);
        if place >= rules.fewest() {
            let is_given = count.is_above(place as u64);
            let default = default(b, place, &numbers, is_given.not());
            value = is_given.choose(value, default);
        }
        let value = b.bind(&safe_name(&number.name, place), value);
        b.refuse_if(is_outside(&value, range), UNCOVERED);
        numbers.push(value.assume(range));
    }
    numbers
}

/// Refuses a `count` of numbers that is no position's.
fn check_count(b: &mut Block, rules: &Custom, count: &Expr) {
    let fewest = rules.fewest() as u64;
    let most = rules.numbers.len() as u64;
    let rule = match fewest == most {
        true => format!("a position has length {most}"),
        false => format!("a position has a length from {fewest} to {most}"),
    };
    b.refuse_if(is_outside(count, (fewest..=most).into()), &rule);
}

pub fn is_outside(value: &Expr, range: Range) -> Expr {
    let [min, max] = [range.min, range.max].map(Expr::integer);
    match range.min == range.max {
        true => value.is_not(min),
        false => value.is_below(min).or(value.is_above(max)),
    }
}
