//! One function in Python.

use crate::codegen::code::{
    Array, CERTAIN, Count, Expr, Function, Items, Kind, Measure, Name, Op, Output, Parameter,
    Statement, Successor, Type,
};
use crate::codegen::write::docs;
use crate::codegen::write::lines::{Layout, Lines};
use crate::codegen::write::names::{array_name, type_name};
use crate::codegen::write::script::{DRAWS, WHY_DRAWS, said};
use crate::codegen::write::syntax::{Syntax, symbol};
use crate::codegen::write::text::{Form, Text};
use crate::text::Joined;

pub struct Python<'a> {
    pub prefix: &'a str,
    pub function: &'a Function,
}

impl Python<'_> {
    pub fn print(&self) -> String {
        let function = self.function;
        let mut out = Lines::top(Self::LAYOUT);
        out.add("");
        out.add("");
        let parameters = self.parameters().into_iter().map(Text::word);
        let head = Text::call(&self.function_name(function), parameters.collect());
        out.fit("def ", &head, &format!(" -> {}:", self.returned()));
        out.indented(|out| {
            if function.is_public() {
                self.docstring(out);
                self.check_arguments(out);
            }
            self.prologue(out);
            self.body(out, &function.body);
        });
        out.finish()
    }

    fn parameters(&self) -> Vec<String> {
        let is_public = self.function.is_public();
        let number = |ty: Type| if is_public { "SupportsIndex" } else { hint(ty) };
        let list = match is_public {
            true => "Collection[SupportsIndex]",
            false => "list[int]",
        };
        let mut all = Vec::new();
        for parameter in &self.function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) => all.push(format!("{name}: {}", number(*ty))),
                Parameter::Optional(name, ty) => all.push(format!("{name}: {} = 0", number(*ty))),
                Parameter::Items(Items { name, .. }) => all.push(format!("{name}: {list}")),
                Parameter::Luck => {
                    all.push("mistakes: float = 0".to_owned());
                    all.push("random: float | Callable[[], float] = _random".to_owned());
                }
            }
        }
        all
    }

    fn returned(&self) -> String {
        let function = self.function;
        let fixed = match function.output {
            Output::Always(ty) | Output::OrZero(ty) | Output::OrMinusOne(ty) => hint(ty),
            Output::Chance => "float",
            Output::Text => "str | None",
            Output::Move(_) => "tuple[int, tuple[int, int]] | None",
            Output::Position(_) if function.may_give_nothing() => "list[int] | None",
            Output::Position(_) => "list[int]",
            Output::Positions(_) => "list[list[int]]",
            Output::Worth(_) => return type_name(self.prefix, "outcome"),
            Output::Checked => {
                match &Vec::from_iter(function.body.results().map(|it| hint(it.ty)))[..] {
                    [] => "None",
                    [only] => only,
                    several => return format!("tuple[{}]", Joined(several, ", ")),
                }
            }
        };
        fixed.to_owned()
    }

    fn docstring(&self, out: &mut Lines) {
        let docs = docs(self.function, "raises `ValueError` or `TypeError`");
        let Some((summary, rest)) = docs.split_once('\n') else {
            return out.prose("", &format!("\"\"\"{docs}\"\"\""));
        };
        out.prose("", &format!("\"\"\"{summary}\n\n{rest}\n\"\"\""));
    }

    /// Refuses a user's bad arguments, and makes plain `int`s of the good ones.
    fn check_arguments(&self, out: &mut Lines) {
        let check = |kind: &str, name: &str, ty: Type| {
            format!(
                "{name} = _check_{kind}(\"{name}\", {name}, 2**{} - 1)",
                ty.bits()
            )
        };
        for parameter in &self.function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) | Parameter::Optional(name, ty) => {
                    out.add(&check("whole", name, *ty));
                }
                Parameter::Items(items) => out.add(&check("list", items.name, items.ty)),
                Parameter::Luck => {
                    out.add("drawn = _check_luck(mistakes, random)");
                    out.add("errs = drawn < mistakes");
                    out.add(&format!("draw = int(drawn * {DRAWS})  # {WHY_DRAWS}"));
                }
            }
        }
    }

    /// Declares what the body takes for granted.
    fn prologue(&self, out: &mut Lines) {
        for parameter in &self.function.parameters {
            if let Parameter::Items(Items { name, len, .. }) = parameter
                && self.function.body.reads(len)
            {
                out.add(&format!("{len} = len({name})"));
            }
        }
        if matches!(self.function.output, Output::Positions(_)) {
            out.add("listed: list[list[int]] = []");
        }
    }

    fn exprs(&self, all: &[Expr]) -> Vec<Text> {
        all.iter().map(|it| self.expr(it)).collect()
    }

    fn successor(&self, successor: &Successor) -> Text {
        match successor {
            Successor::Numbers(all) => Text::enclosed("[", self.exprs(all), "]"),
            Successor::Call(call) => self.expr(call),
        }
    }

    fn result(&self, parts: &[Expr]) -> Text {
        let part = |at: usize| self.expr(&parts[at]);
        let certain = Text::word(CERTAIN.to_string());
        let fraction = |at: usize| part(at).term().then("/", certain, Form::Loose);
        let outcome = |fields| Text::call(&type_name(self.prefix, "outcome"), fields);
        match self.function.output {
            Output::Positions(_) => Text::word("listed"),
            _ if parts.is_empty() => Text::word("None"),
            Output::Always(_) | Output::OrZero(_) | Output::OrMinusOne(_) | Output::Text => part(0),
            Output::Chance => fraction(0),
            Output::Move(_) => Text::word(format!("{}, ({}, {})", part(0), part(1), part(2))),
            Output::Position(_) => Text::word("after"),
            Output::Worth(Measure::Wins) => outcome(vec![part(0), Text::word("None")]),
            Output::Worth(Measure::Length(_)) => outcome(vec![part(0), part(1)]),
            Output::Worth(Measure::Chance) => outcome(vec![fraction(2)]),
            Output::Checked => Text::word(Joined(&self.exprs(parts), ", ").to_string()),
        }
    }

    fn unpack(&self, out: &mut Lines, names: &[Option<Name>], call: &Expr) {
        let places = names.iter().map(|name| name.as_deref().unwrap_or("_"));
        let start = match names.iter().any(Option::is_some) {
            true => format!("{} = ", Joined(places, ", ")),
            false => String::new(),
        };
        out.fit(&start, &self.expr(call), "");
    }
}

fn hint(ty: Type) -> &'static str {
    if ty == Type::Bool { "bool" } else { "int" }
}

/// `min` or `max`, if the choice is one of those.
fn extreme([test, yes, no]: &[Expr; 3]) -> Option<&'static str> {
    let (smaller, larger) = match &*test.kind {
        Kind::Binary(a, Op::Less | Op::AtMost, b) => (a, b),
        Kind::Binary(a, Op::Greater | Op::AtLeast, b) => (b, a),
        _ => return None,
    };
    if yes.is_same(smaller) && no.is_same(larger) {
        Some("min")
    } else if yes.is_same(larger) && no.is_same(smaller) {
        Some("max")
    } else {
        None
    }
}

impl Syntax for Python<'_> {
    const LAYOUT: Layout = Layout {
        indent: "    ",
        breaks_expressions: true,
    };
    const COMMENT: &'static str = "# ";
    const END_OF_STATEMENT: &'static str = "";
    const ELSE_IF: &'static str = "elif";
    const ELSE: &'static str = "else:";
    const END_OF_BLOCK: Option<&'static str> = None;
    const HAS_SHORT_IF: bool = false;

    fn number(&self, number: i128, ty: Type) -> String {
        match (ty, number) {
            (Type::Bool, 0) => "False".to_owned(),
            (Type::Bool, _) => "True".to_owned(),
            _ => number.to_string(),
        }
    }

    fn cast(&self, value: &Expr, _: Type) -> Text {
        match self.expr(value) {
            text if value.ty == Type::Bool => Text::call("int", vec![text]),
            text => text,
        }
    }

    fn not(&self, test: &Expr) -> Text {
        // It binds as a comparison does: more tightly only than `and` and `or`.
        let text = self.expr(test).after("not ");
        text.with_form(Form::Infix(Op::Equal))
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text {
        let spelt = match op {
            Op::Div => "//",
            Op::And => "and",
            Op::Or => "or",
            _ => symbol(op),
        };
        let text = self.infix(a, op, spelt, b);
        if op != Op::WrappingMul {
            return text;
        }
        let mask = Text::word(format!("{:#x}", whole.ty.range().max));
        text.bracketed().then("&", mask, Form::Loose)
    }

    fn choose(&self, parts: &[Expr; 3]) -> Text {
        if let Some(name) = extreme(parts) {
            return Text::call(name, self.exprs(&parts[1..]));
        }
        let [test, yes, no] = parts.each_ref().map(|part| match self.expr(part) {
            text if text.form == Form::Loose => text.term(),
            text => text,
        });
        yes.then("if", test, Form::Loose)
            .then("else", no, Form::Loose)
    }

    fn function_name(&self, function: &Function) -> String {
        let hidden = if function.is_public() { "" } else { "_" };
        format!("{hidden}{}{}", self.prefix, function.name)
    }

    fn byte(&self, array: &Array, at: &Expr) -> Text {
        let name = format!("_{}", array_name(self.function, array));
        self.item(&name, at, Type::U8)
    }

    fn declaration(&self, name: &str, _: Type, _: bool) -> String {
        name.to_owned()
    }

    fn result_statement(&self, out: &mut Lines, statement: &Statement, _: bool) {
        match statement {
            Statement::Unpack { names, call } => self.unpack(out, names, call),
            Statement::Return(parts) => out.fit("return ", &self.result(parts), ""),
            Statement::Say(pieces) => out.fit("return ", &said(self, pieces, "str"), ""),
            Statement::Refuse(reason) => {
                let reason = Text::word(format!("\"{reason}\""));
                out.fit("raise ", &Text::call("ValueError", vec![reason]), "");
            }
            Statement::Forward(next) => out.fit("return ", &self.successor(next), ""),
            Statement::Keep(next) => out.fit("listed.append(", &self.successor(next), ")"),
            Statement::Open(len) => out.fit("after = [0] * ", &self.expr(len).term(), ""),
            Statement::Store { at, number } => {
                out.fit(
                    &format!("after[{}] = ", self.expr(at)),
                    &self.expr(number),
                    "",
                );
            }
            _ => unreachable!("{statement:?} makes no result"),
        }
    }

    fn open_block(&self, out: &mut Lines, keyword: &str, test: Text) {
        out.fit(&format!("{keyword} "), &test, ":");
    }

    fn for_loop(&self, out: &mut Lines, count: &Count) {
        let mut ends = Vec::new();
        if count.first.number() != Some(0) {
            ends.push(self.expr(&count.first));
        }
        ends.push(self.expr(&count.end));
        let start = format!("for {} in ", count.name);
        out.fit(&start, &Text::call("range", ends), ":");
        if count.proviso.number().is_none() {
            out.indented(|out| {
                self.open_block(out, "if", self.expr(&count.proviso.not()));
                out.indented(|out| out.add("break"));
            });
        }
        self.inner(out, &count.body);
    }
}
