//! The lints that a generated Rust function must allow to be clean under `clippy::pedantic`.

use crate::codegen::code::{Expr, Function, Kind, Op, Output, Statement, Type};

/// Clippy's pedantic limit on the length of a function.
const LONG_FUNCTION_LINES: usize = 100;

/// `name` and `body` are as they are printed.
pub fn allowed(function: &Function, name: &str, body: &str) -> Vec<&'static str> {
    let casts = casts(function);
    let truncates = |&(value, ty): &(&Expr, Type)| {
        value.ty != ty && evident_bits(value) > if ty == Type::Size { 32 } else { ty.bits() }
    };
    let changes_sign = |&(value, ty): &(&Expr, Type)| value.ty.is_signed() != ty.is_signed();
    let is_snake_case = !name.contains(|c: char| c.is_ascii_uppercase())
        && !name.trim_start_matches('_').contains("__");
    let rounds_up = |expr: &&Expr| {
        matches!(&*expr.kind, Kind::Binary(sum, Op::Div, by)
            if matches!(&*sum.kind, Kind::Binary(_, Op::Add, more) if (more + 1).range == by.range))
    };
    let rounds_up = function.body.exprs().iter().any(rounds_up);
    let quotes = |line: &&Statement| matches!(line, Statement::Quote(_));
    let lints = [
        // A lint may dislike how a rule is written, but only its author can change that.
        (
            function.body.statements().iter().any(quotes),
            "clippy::all, clippy::pedantic",
        ),
        // A program need not call every lookup.
        (function.is_public(), "dead_code"),
        (!is_snake_case, "non_snake_case"),
        (rounds_up, "clippy::manual_div_ceil"),
        // No cast changes a value: each is known to fit.
        (
            casts.iter().any(truncates),
            "clippy::cast_possible_truncation",
        ),
        (
            casts.iter().any(changes_sign),
            "clippy::cast_possible_wrap, clippy::cast_sign_loss",
        ),
        (
            body.lines().count() > LONG_FUNCTION_LINES,
            "clippy::too_many_lines",
        ),
    ];
    let needed = lints.into_iter().filter(|(is_needed, _)| *is_needed);
    needed.map(|(_, lint)| lint).collect()
}

/// Each value that is converted, and its new type.
fn casts(function: &Function) -> Vec<(&Expr, Type)> {
    let mut all = Vec::new();
    for expr in function.body.exprs() {
        match &*expr.kind {
            Kind::Cast(value) => all.push((value, expr.ty)),
            Kind::Byte(_, at) | Kind::Item(_, at) => all.push((at, Type::Size)),
            Kind::Binary(a, op, b) => {
                let [left, right] = op.operands(a, b, expr.ty);
                all.extend([(a, left.ty), (b, right.ty)]);
            }
            _ => {}
        }
    }
    for statement in function.body.statements() {
        match (statement, function.output) {
            (Statement::Return(parts), Output::Move(ty)) => {
                all.extend(parts.iter().skip(1).map(|part| (part, ty)));
            }
            (
                Statement::Return(parts),
                Output::Always(ty) | Output::OrZero(ty) | Output::OrMinusOne(ty),
            ) => all.extend(parts.iter().map(|part| (part, ty))),
            _ => {}
        }
    }
    all
}

/// How many bits clippy takes `value` to have, from its type and its constant operands.
fn evident_bits(value: &Expr) -> u32 {
    let bits = |number: i128| i128::BITS - number.unsigned_abs().leading_zeros();
    match &*value.kind {
        Kind::Number(number) => bits(*number),
        Kind::Cast(inner) => evident_bits(inner).min(value.ty.bits()),
        Kind::Binary(a, op, b) if !value.ty.is_signed() => {
            let [a, b] = op.operands(a, b, value.ty);
            match (op, b.number()) {
                (Op::Rem | Op::BitAnd, Some(number)) => bits(number).min(evident_bits(&a)),
                (Op::Div, Some(number)) => evident_bits(&a).saturating_sub(bits(number) - 1),
                (Op::Shr, Some(number)) => evident_bits(&a).saturating_sub(number as u32),
                (Op::Rem | Op::BitAnd | Op::Div | Op::Shr, None) => evident_bits(&a),
                _ => value.ty.bits(),
            }
        }
        _ => value.ty.bits(),
    }
}
