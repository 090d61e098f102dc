//! Where the rules' expressions may fault, at positions that the solver has never seen.
//!
//! An overflow is ruled out beforehand, by keeping the numbers so small that no value's range is
//! past 64 bits. The other faults are tested for as the code runs.

use super::expression::Scope;
use crate::codegen::code::{Block, Expr, Range, Span, Type};
use crate::families::custom::rules::LARGEST;
use crate::language::{self, Binary, Move, Unary, Values};

/// These have their opposites too, so negating or dividing one cannot overflow.
const SAFE: Range = Range {
    min: -(LARGEST as i128),
    max: LARGEST as i128,
};

const NO_VALUE: &str = "a default has no value here, so give that number";

/// The largest limit up to `most` that `is_safe`, where all below a safe one are safe too.
pub fn largest_safe(most: u64, is_safe: impl Fn(u64) -> bool) -> Option<u64> {
    if is_safe(most) {
        return Some(most);
    }
    let mut safe = is_safe(0).then_some(0)?;
    let mut too_large = most;
    while too_large - safe > 1 {
        let middle = safe.midpoint(too_large);
        match is_safe(middle) {
            true => safe = middle,
            false => too_large = middle,
        }
    }
    Some(safe)
}

/// Variables that stand for any numbers up to `maxima`.
pub fn any_up_to(maxima: impl IntoIterator<Item = u64>) -> Scope<'static> {
    let variables = maxima.into_iter().map(|max| any((0..=max).into()));
    Scope {
        variables: variables.collect(),
        ranges: &[],
    }
}

fn any(range: Range) -> Expr {
    let ty = Type::holding(range);
    Expr::any("any", ty).assume(range)
}

/// The values of `expr`, or `None` if it may overflow.
pub fn range(scope: &Scope<'_>, expr: &language::Expr) -> Option<Range> {
    let operands = expr.operands().map(|operand| range(scope, operand));
    let operands: Vec<Range> = operands.collect::<Option<_>>()?;
    if let (language::Expr::Binary(operator, ..), &[x, y]) = (expr, &operands[..])
        && may_overflow(*operator, &any(x), &any(y))
    {
        return None;
    }
    let range = scope.value(&mut Block::default(), expr).range;
    range.is_within(SAFE).then_some(range)
}

fn may_overflow(operator: Binary, x: &Expr, y: &Expr) -> bool {
    let exact = match operator {
        Binary::Add => x + y,
        Binary::Subtract => x - y,
        Binary::Multiply => x * y,
        Binary::ShiftLeft => x * Expr::integer(1 << y.max().min(63)),
        Binary::Power => {
            let size = x.range.max.max(-x.range.min);
            Expr::integer(size.saturating_pow(y.max().min(64) as u32))
        }
        _ => return false,
    };
    !exact.range.is_within(SAFE)
}

/// At most how many ways there are through `rule`, or `None` if it may overflow.
pub fn most_ways(scope: &Scope<'_>, rule: &Move) -> Option<u64> {
    let are_safe = |scope: &Scope<'_>, all: &[language::Expr]| {
        all.iter().try_for_each(|it| range(scope, it).map(drop))
    };
    let mut scope = scope.clone();
    let mut ways = 1_u64;
    are_safe(&scope, &rule.conditions)?;
    for each in &rule.loops {
        let (values, count) = loop_values(&scope, &each.values)?;
        ways = ways.saturating_mul(count);
        scope.variables.push(any(values));
        are_safe(&scope, &each.conditions)?;
    }
    let results = Vec::from_iter(rule.assignments.iter().map(|it| it.as_expr()));
    are_safe(&scope, &results).map(|()| ways)
}

/// What a loop's variable may be, and at most how many values it takes.
fn loop_values(scope: &Scope<'_>, values: &Values) -> Option<(Range, u64)> {
    match values {
        Values::Range(first, last) => {
            let span = Span::through(any(range(scope, first)?), any(range(scope, last)?));
            let values = span.values();
            let count = u64::try_from(values.max - values.min + 1).ok()?;
            span.is_countable().then_some((values, count))
        }
        Values::List(items) => {
            let ranges = items.iter().map(|item| range(scope, item));
            let all = ranges.reduce(|all, one| Some(all?.with(one?)))??;
            Some((all, items.len() as u64))
        }
    }
}

/// Refuses wherever `expr` would divide by 0, or have a negative shift, exponent or square.
pub fn refuse_undefined(b: &mut Block, scope: &Scope<'_>, expr: &language::Expr) {
    let within = |b: &mut Block, part: &language::Expr| refuse_undefined(b, scope, part);
    match expr {
        language::Expr::Binary(operator @ (Binary::And | Binary::Or), left, right) => {
            within(b, left);
            let holds = scope.test(b, left);
            let is_read = match operator {
                Binary::And => holds,
                _ => holds.not(),
            };
            b.when(is_read, |b| within(b, right));
        }
        language::Expr::Choice(choice) => {
            within(b, &choice.test);
            let holds = scope.test(b, &choice.test);
            b.when(holds.clone(), |b| within(b, &choice.then));
            b.when(holds.not(), |b| within(b, &choice.otherwise));
        }
        language::Expr::Chain(first, links) => {
            within(b, first);
            for (at, (_, operand)) in links.iter().enumerate() {
                let so_far = language::Expr::Chain(first.clone(), links[..at].to_vec());
                let holds = scope.test(b, &so_far);
                b.when(holds, |b| within(b, operand));
            }
        }
        _ => {
            expr.operands().for_each(|operand| within(b, operand));
            let is_undefined = is_undefined(b, scope, expr);
            b.refuse_if(is_undefined, NO_VALUE);
        }
    }
}

/// Whether the last step of `expr` has no value, given that its operands have.
fn is_undefined(b: &mut Block, scope: &Scope<'_>, expr: &language::Expr) -> Expr {
    use Binary::{Divide, Power, Remainder, ShiftLeft, ShiftRight};
    match expr {
        language::Expr::Binary(Divide | Remainder, _, divisor) => scope.value(b, divisor).is(0),
        language::Expr::Binary(Power | ShiftLeft | ShiftRight, _, natural)
        | language::Expr::Unary(Unary::Isqrt, natural) => scope.value(b, natural).is_below(0),
        _ => false.into(),
    }
}
