//! The Python writer. It keeps to what MicroPython has too, which does not evaluate type hints.

use super::idioms::Count;
use super::syntax::{Form, Syntax, Text, indented, symbol};
use super::{
    DRAWS, WHY_DRAWS, add_helpers, array_name, docs, signature, type_name, with_underscore,
};
use crate::codegen::code::{
    Array, Block, CERTAIN, Constant, Expr, Function, Items, Kind, Measure, Op, Output, Parameter,
    Position, Program, Statement, Type,
};
use crate::text::Joined;

const WHOLE: &str = r#"

def _check_whole(name: str, value: object, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int):
        raise TypeError(name + " must be an int")
    if not 0 <= value <= most:
        raise ValueError(name + (" must not be negative" if value < 0 else " is too large"))
"#;

const LIST: &str = r#"

def _check_list(name: str, values: object, most: int) -> None:
    if not isinstance(values, (list, tuple)):
        raise TypeError(name + " must be a list")
    each = "a number in " + name
    for value in values:
        _check_whole(each, value, most)
"#;

const LUCK: &str = r#"

def _check_luck(mistakes: float, random: "float | Callable[[], float]") -> float:
    drawn = random() if callable(random) else random
    if not 0 <= mistakes <= 1:
        raise ValueError("mistakes must be from 0 to 1")
    if not 0 <= drawn < 1:
        raise ValueError("random must be at least 0 and below 1")
    return drawn
"#;

pub fn module(program: &Program, prefix: Option<&str>) -> String {
    let (prefix, mut text) = (&with_underscore(prefix), String::new());
    text.extend(
        program
            .play_types()
            .map(|(_, measure)| outcome(prefix, measure)),
    );
    text.extend(program.constants.iter().map(|one| constant(one, prefix)));
    for function in program.public_first() {
        text += &Python { prefix, function }.function();
    }
    let helpers = [
        ("_check_list", LIST),
        ("_check_whole", WHOLE),
        ("_check_luck", LUCK),
    ];
    add_helpers(&mut text, &helpers);
    for function in &program.functions {
        for array in function.arrays() {
            let escaped =
                |line: &[u8]| String::from_iter(line.iter().map(|byte| format!("\\x{byte:02x}")));
            let lines = Joined(array.bytes.chunks(20).map(escaped), "\"\n    b\"");
            let name = array_name(function, array);
            text += &match array.bytes.len() {
                ..=16 => format!("\n\n_{name} = b\"{lines}\"\n"),
                _ => format!("\n\n_{name} = (\n    b\"{lines}\"\n)\n"),
            };
        }
    }
    text
}

/// The imports of a module that plays, and its named tuple.
fn outcome(prefix: &str, measure: Measure) -> String {
    let fields = match measure {
        Measure::Chance => &[("losing_chance", "float")][..],
        Measure::Wins => &[("wins", "bool"), ("length", "None")],
        Measure::Length(_) => &[("wins", "bool"), ("length", "int")],
    };
    let typed = Joined(
        fields.iter().map(|(name, ty)| format!("{name}: {ty}")),
        "\n        ",
    );
    let names = Joined(fields.iter().map(|(name, _)| format!("\"{name}\"")), ", ");
    let name = type_name(prefix, "outcome");
    format!(
        r#"
from collections import namedtuple
from random import random as _random

# MicroPython has no `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import NamedTuple

    class {name}(NamedTuple):
        """What a position is worth to the player to move."""

        {typed}

else:
    {name} = namedtuple("{name}", [{names}])
"#
    )
}

fn constant(constant: &Constant, prefix: &str) -> String {
    let (name, docs, values) = (constant.name, constant.docs, &constant.values);
    let all = Joined(values, ", ");
    let value = if constant.len.is_some() {
        format!("list[int] = [{all}]")
    } else {
        format!("int = {all}")
    };
    format!(
        "\n# {docs}\n{}{name}: {value}\n",
        prefix.to_ascii_uppercase()
    )
}

fn hint(ty: Type) -> &'static str {
    if ty == Type::Bool { "bool" } else { "int" }
}

struct Python<'a> {
    prefix: &'a str,
    function: &'a Function,
}

impl Python<'_> {
    fn function(&self) -> String {
        let (function, is_public) = (self.function, self.function.is_public());
        let (mut parameters, mut start) = (Vec::new(), Vec::new());
        if is_public {
            let docs = docs(function, "raises `ValueError` or `TypeError`");
            let (summary, rest) = docs.split_once('\n').unwrap_or((&docs, ""));
            start.push(match rest {
                "" => format!("\"\"\"{summary}\"\"\""),
                _ => format!("\"\"\"{summary}\n\n{rest}\n\"\"\""),
            });
        }
        let check = |kind: &str, name: &str, ty: Type| {
            is_public.then(|| format!("_check_{kind}(\"{name}\", {name}, 2**{} - 1)", ty.bits()))
        };
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) => {
                    start.extend(check("whole", name, *ty));
                    parameters.push(format!("{name}: {}", hint(*ty)));
                }
                Parameter::Optional(name, ty) => {
                    start.extend(check("whole", name, *ty));
                    parameters.push(format!("{name}: int = 0"));
                }
                Parameter::Items(Items { name, ty, len }) => {
                    start.extend(check("list", name, *ty));
                    start.extend(
                        function
                            .body
                            .reads(len)
                            .then(|| format!("{len} = len({name})")),
                    );
                    parameters.push(format!("{name}: list[int]"));
                }
                Parameter::Luck => {
                    start.push(format!(
                        "drawn = _check_luck(mistakes, random)\nerrs = drawn < mistakes\n\
                         draw = int(drawn * {DRAWS})  # {WHY_DRAWS}"
                    ));
                    parameters.push("mistakes: float = 0".to_owned());
                    parameters.push("random: \"float | Callable[[], float]\" = _random".to_owned());
                }
            }
        }
        let output = match function.output {
            Output::Always(ty) | Output::OrZero(ty) | Output::OrMinusOne(ty) => hint(ty),
            Output::Chance => "float",
            Output::Move(_) => "tuple[int, tuple[int, int]] | None",
            Output::Position(_) if function.may_give_nothing() => "list[int] | None",
            Output::Position(_) => "list[int]",
            Output::Worth(_) => &type_name(self.prefix, "outcome"),
            Output::Positions(_) => {
                start.push("listed: list[list[int]] = []".to_owned());
                "list[list[int]]"
            }
        };
        let def = format!("def {}", self.function_name(function));
        let def = signature(&def, &parameters, &format!(" -> {output}:"));
        let (start, body) = (indented(Self::INDENT, &start), self.body(&function.body));
        format!("\n\n{def}\n{start}{body}")
    }

    fn position(&self, position: &Position) -> String {
        match position {
            Position::Numbers(all) => {
                format!("[{}]", Joined(all.iter().map(|n| self.expr(n)), ", "))
            }
            Position::Call(call) => self.expr(call).0,
        }
    }

    fn result(&self, parts: &[Expr]) -> String {
        let part = |at: usize| self.expr(&parts[at]);
        let fraction = |at: usize| format!("{} / {CERTAIN}", part(at).term());
        let outcome = |fields: String| format!("{}({fields})", type_name(self.prefix, "outcome"));
        match self.function.output {
            Output::Positions(_) => "listed".to_owned(),
            _ if parts.is_empty() => "None".to_owned(),
            Output::Always(_) | Output::OrZero(_) | Output::OrMinusOne(_) => part(0).0,
            Output::Chance => fraction(0),
            Output::Move(_) => format!("{}, ({}, {})", part(0), part(1), part(2)),
            Output::Position(_) => "after".to_owned(),
            Output::Worth(Measure::Wins) => outcome(format!("{}, None", part(0))),
            Output::Worth(Measure::Length(_)) => outcome(format!("{}, {}", part(0), part(1))),
            Output::Worth(Measure::Chance) => outcome(fraction(2)),
        }
    }
}

impl Syntax for Python<'_> {
    const COMMENT: &'static str = "#";

    fn number(&self, number: i128, ty: Type) -> String {
        match (ty, number) {
            (Type::Bool, 0) => "False".to_owned(),
            (Type::Bool, _) => "True".to_owned(),
            _ => number.to_string(),
        }
    }

    fn cast(&self, value: &Expr, _: Type) -> Text {
        match self.expr(value) {
            text if value.ty == Type::Bool => Text(format!("int({text})"), Form::Term),
            text => text,
        }
    }

    fn not(&self, test: &Expr) -> Text {
        // It binds as a comparison does: more tightly only than `and` and `or`.
        Text(
            format!("not {}", self.expr(test).term()),
            Form::Infix(Op::Equal),
        )
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text {
        let spelt = match op {
            Op::Div => "//",
            Op::And => "and",
            Op::Or => "or",
            _ => symbol(op),
        };
        match self.infix(a, op, spelt, b) {
            text if op != Op::WrappingMul => text,
            text => Text(format!("({text}) & {}", whole.ty.range().max), Form::Loose),
        }
    }

    fn choose(&self, parts: &[Expr; 3]) -> Text {
        let [test, yes, no] = parts.each_ref().map(|part| self.expr(part));
        if let Kind::Binary(a, op, b) = &*parts[0].kind {
            let (a, b) = (self.expr(a).0, self.expr(b).0);
            let sides = match op {
                Op::Less | Op::AtMost => [&a, &b],
                Op::Greater | Op::AtLeast => [&b, &a],
                _ => [&test.0; 2],
            };
            for (name, values) in [("min", [&yes.0, &no.0]), ("max", [&no.0, &yes.0])] {
                if values == sides {
                    return Text(format!("{name}({a}, {b})"), Form::Term);
                }
            }
        }
        let [test, yes, no] = [test, yes, no].map(|text| match text.1 {
            Form::Loose => text.term(),
            _ => text.0,
        });
        Text(format!("{yes} if {test} else {no}"), Form::Loose)
    }

    fn function_name(&self, function: &Function) -> String {
        let start = if function.is_public() {
            self.prefix
        } else {
            "_"
        };
        format!("{start}{}", function.name)
    }

    fn byte(&self, array: &Array, at: &Expr) -> String {
        format!("_{}[{}]", array_name(self.function, array), self.expr(at))
    }

    fn simple(&self, statement: &Statement, _: &Block, _: bool) -> String {
        match statement {
            Statement::Let(name, value) => format!("{name} = {}", self.expr(value)),
            Statement::Set(name, value) => self.assignment(name, value),
            Statement::Return(parts) => format!("return {}", self.result(parts)),
            Statement::Refuse(reason) => format!("raise ValueError(\"{reason}\")"),
            Statement::Forward(position) => format!("return {}", self.position(position)),
            Statement::Keep(position) => format!("listed.append({})", self.position(position)),
            Statement::Open(len) => format!("after = [0] * {}", self.expr(len).term()),
            Statement::Store([at, value]) => {
                format!("after[{}] = {}", self.expr(at), self.expr(value))
            }
            _ => String::new(),
        }
    }

    fn compound(&self, keyword: &str, head: Option<&str>, lines: &str) -> String {
        let head = head.map_or(String::new(), |head| format!(" {head}"));
        let lines = if lines.is_empty() { "    pass" } else { lines };
        format!("{keyword}{head}:\n{lines}")
    }

    fn counted(&self, count: &Count<'_>, lines: &str) -> Option<String> {
        let (bound, stop) = match &*count.test.kind {
            Kind::Binary(bound, Op::And, more) => (bound, Some(more.not())),
            _ => (count.test, None),
        };
        let Kind::Binary(counter, op @ (Op::Less | Op::AtMost), end) = &*bound.kind else {
            return None;
        };
        // `range` works out its end only once.
        let mut is_fixed = self.expr(counter).0 == count.name;
        end.walk(&mut |part| {
            is_fixed &= !matches!(&*part.kind, Kind::Name(name) if count.body.changes(name));
        });
        let end = self.expr(&(end + u64::from(*op == Op::AtMost)));
        let head = match count.first.number() {
            Some(0) => format!("{} in range({end})", count.name),
            _ => format!("{} in range({}, {end})", count.name, self.expr(count.first)),
        };
        let stop = stop.map(|test| format!("    if {}:\n        break\n", self.expr(&test)));
        is_fixed.then(|| self.compound("for", Some(&head), &(stop.unwrap_or_default() + lines)))
    }
}
