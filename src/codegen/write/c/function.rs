//! One function in C.

use crate::codegen::code::{
    Array, Expr, Function, Items, Kind, Measure, Op, Output, Parameter, Statement, Successor, Type,
};
use crate::codegen::write::lines::{Layout, Lines};
use crate::codegen::write::syntax::{Syntax, Update, symbol};
use crate::codegen::write::text::{Form, Side, Text};
use crate::codegen::write::{docs, listing, signature};

pub fn length_type(measure: Measure) -> Type {
    match measure {
        Measure::Length(ty) => ty,
        _ => Type::U8,
    }
}

pub struct C<'a> {
    pub prefix: &'a str,
    /// The prefix of macros.
    pub upper: &'a str,
    pub function: &'a Function,
}

/// What a function returns.
struct Returned {
    ty: &'static str,
    /// Its value for invalid input.
    invalid: &'static str,
}

impl C<'_> {
    pub fn print(&self) -> String {
        let Self {
            upper, function, ..
        } = *self;
        let Returned { ty, invalid } = self.returned();
        let name = self.function_name(function);
        let parameters = self.parameters();
        let start = |linkage| signature(&format!("{upper}_{linkage} {ty} {name}"), &parameters, "");
        let mut body = Lines::body(Self::LAYOUT);
        self.prologue(&mut body);
        self.body(&mut body, &function.body);
        let body = body.finish();
        if function.arrays().is_empty() || function.is_public() {
            let mut comment = Lines::top(Self::LAYOUT);
            match function.is_public() {
                true => comment.prose("// ", &docs(function, &format!("gives {invalid}"))),
                false => comment.add("// Internal."),
            }
            return format!("\n{}{}\n{{\n{body}}}\n", comment.finish(), start("INLINE"));
        }
        // Inside a function, an array costs nothing in the files that never call it.
        format!(
            "\n// Internal.\n{0};\n\
             #if defined({upper}_TABLE_DEFINE) || !defined({upper}_TABLE_EXTERN)\n\
             {0}\n{{\n{body}}}\n#endif\n",
            start("TABLE_LINKAGE")
        )
    }

    fn parameters(&self) -> Vec<String> {
        let mut all = Vec::new();
        for parameter in &self.function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) | Parameter::Optional(name, ty) => {
                    all.push(format!("{} {name}", type_name(*ty)));
                }
                Parameter::Items(Items { name, ty, len }) => {
                    all.push(format!("const {} *{name}, size_t {len}", type_name(*ty)));
                }
                Parameter::Luck => {}
            }
        }
        match self.function.output {
            Output::Move(ty) => all.push(format!("{} leaves[2]", type_name(ty))),
            Output::Position(ty) => all.push(format!("{} *next, size_t room", type_name(ty))),
            Output::Worth(_) => all.push(format!("{}_worth *worth", self.prefix)),
            _ => {}
        }
        all
    }

    /// Declares the arrays, refuses null pointers, and marks the parameters that go unused.
    fn prologue(&self, out: &mut Lines) {
        let Self {
            upper, function, ..
        } = *self;
        for array in function.arrays() {
            let declaration = format!("static const uint8_t {}[{}]", array.name, array.bytes.len());
            listing(
                out,
                &format!("{declaration} {upper}_TABLE_STORAGE = {{"),
                array,
                "};",
            );
        }
        let invalid = self.returned().invalid;
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(name, ..) | Parameter::Optional(name, _)
                    if !function.body.reads(name) =>
                {
                    out.add(&format!("(void){name};"));
                }
                Parameter::Items(Items { name, len, .. }) if function.is_public() => {
                    out.add(&format!("if (!{name} && {len} > 0) return {invalid};"));
                }
                Parameter::Items(Items { name, .. }) if !function.body.reads(name) => {
                    out.add(&format!("(void){name};"));
                }
                _ => {}
            }
        }
        match function.output {
            Output::Move(_) => out.add(&format!("if (!leaves) return {invalid};")),
            Output::Position(_) if !function.writes() => {
                out.add("(void)next;");
                out.add("(void)room;");
            }
            _ => {}
        }
    }

    fn returned(&self) -> Returned {
        let (ty, invalid) = match self.function.output {
            Output::Always(ty) | Output::OrZero(ty) => (type_name(ty), "0"),
            Output::OrMinusOne(Type::U64) => ("uint64_t", "~(uint64_t)0"),
            Output::OrMinusOne(Type::Bool | Type::U8) | Output::Worth(_) => ("int", "-1"),
            Output::OrMinusOne(_) | Output::Chance => ("int32_t", "-1"),
            Output::Move(_) | Output::Position(_) => ("ptrdiff_t", "-1"),
            Output::Positions(_) | Output::Text | Output::Checked => {
                unreachable!("only scripts give these")
            }
        };
        Returned { ty, invalid }
    }

    /// `value` as a `ty`. C does narrow arithmetic in `int`, so its results need a cast back.
    fn stored(&self, value: &Expr, ty: &str) -> Text {
        let cast = |text: Text| text.after(&format!("({ty})"));
        match &*value.kind {
            Kind::Number(_) => self.expr(value),
            Kind::Choose([test, yes, no]) if yes.number().and(no.number()).is_some() => {
                let test = self.expr(test).beside(Op::And, Side::Right);
                let start = test.then("?", self.expr(yes), Form::Loose);
                start.then(":", self.expr(no), Form::Loose)
            }
            Kind::Cast(inner) => cast(self.expr(inner)),
            _ => {
                let text = self.expr(value);
                let is_promoted = text.form != Form::Term && matches!(value.ty.bits(), 8 | 16);
                match is_promoted || type_name(value.ty) != ty {
                    true => cast(text),
                    false => text,
                }
            }
        }
    }

    fn store(&self, out: &mut Lines, place: &str, value: &Expr, ty: Type) {
        out.add(&format!("{place} = {};", self.stored(value, type_name(ty))));
    }

    /// Returns the first of `parts`, and stores the others through a pointer.
    fn give(&self, out: &mut Lines, parts: &[Expr]) {
        let Returned { ty, invalid } = self.returned();
        match (parts, self.function.output) {
            ([], Output::Position(_)) => return out.add("return 0;"),
            ([], _) => return out.add(&format!("return {invalid};")),
            ([_, larger, smaller], Output::Move(ty)) => {
                self.store(out, "leaves[0]", larger, ty);
                self.store(out, "leaves[1]", smaller, ty);
            }
            ([wins, length, chance], Output::Worth(measure)) => {
                let has_length = matches!(measure, Measure::Length(_)).into();
                out.add("if (worth) {");
                out.indented(|out| {
                    self.store(out, "worth->wins", wins, Type::U8);
                    self.store(out, "worth->has_length", &has_length, Type::U8);
                    self.store(out, "worth->length", length, length_type(measure));
                    self.store(out, "worth->losing_chance", chance, Type::U16);
                });
                out.add("}");
            }
            _ => {}
        }
        out.add(&format!("return {};", self.stored(&parts[0], ty)));
    }
}

impl Syntax for C<'_> {
    const LAYOUT: Layout = Layout {
        indent: "    ",
        breaks_expressions: false,
    };
    const BUFFER: Option<&'static str> = Some("next, room");

    fn number(&self, number: i128, ty: Type) -> String {
        match number {
            // A minus is an operator, and this number has no opposite.
            _ if number == i64::MIN.into() => format!("({} - 1)", number + 1),
            // Without a suffix a larger number would be signed, or have no type at all.
            0x8000.. if !ty.is_signed() => format!("{number}u"),
            _ => number.to_string(),
        }
    }

    fn typed_number(&self, number: i128, ty: Type) -> String {
        match ty {
            Type::U8 => self.number(number, ty),
            _ => format!("({}){}", type_name(ty), self.number(number, ty)),
        }
    }

    fn cast(&self, value: &Expr, ty: Type) -> Text {
        self.expr(value).after(&format!("({})", type_name(ty)))
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text {
        let ty = type_name(whole.ty);
        let term = |operand| self.expr(operand).term();
        // Only unsigned arithmetic may wrap, or shift the bits of a negative number.
        match (op, b.number()) {
            (Op::WrappingMul, Some(factor)) => {
                Text::word(format!("({ty})({} * {factor}u)", term(a)))
            }
            (Op::Shl, _) if a.range.min < 0 => {
                let unsigned = format!("(uint{}_t){}", whole.ty.bits(), term(a));
                Text::word(format!("({ty})({unsigned} << {})", term(b)))
            }
            _ if op.is_shift() => self.infix(a, op, symbol(op), b),
            _ => self.infix(unwidened(a, b), op, symbol(op), unwidened(b, a)),
        }
    }

    fn function_name(&self, function: &Function) -> String {
        format!("{}_{}", self.prefix, function.name)
    }

    fn argument(&self, value: &Expr) -> Text {
        self.stored(value, type_name(value.ty))
    }

    fn list_argument(&self, items: &Items) -> String {
        format!("{}, {}", items.name, items.len)
    }

    fn byte(&self, array: &Array, at: &Expr) -> Text {
        let arguments = vec![Text::word(array.name), self.expr(at)];
        Text::call(&format!("{}_TABLE_BYTE", self.upper), arguments)
    }

    fn declaration(&self, name: &str, ty: Type, _: bool) -> String {
        format!("{} {name}", type_name(ty))
    }

    fn assign(&self, out: &mut Lines, name: &str, value: &Expr) {
        let text = self.expr(value);
        let Some(Update { symbol, operand }) = Update::of(name, value, &text) else {
            return self.store(out, name, value, value.ty);
        };
        // What is never promoted to `int`, or cannot outgrow its type there, needs no cast back.
        let needs_no_cast = value.ty.bits() > 16 || (symbol == "^" && operand.form == Form::Term);
        match symbol {
            "+" if operand.is("1") => out.add(&format!("{name}++;")),
            "-" if operand.is("1") => out.add(&format!("{name}--;")),
            _ if needs_no_cast => out.add(&format!("{name} {symbol}= {operand};")),
            _ => self.store(out, name, value, value.ty),
        }
    }

    fn result_statement(&self, out: &mut Lines, statement: &Statement, _: bool) {
        let invalid = self.returned().invalid;
        match statement {
            Statement::Return(parts) => self.give(out, parts),
            Statement::Refuse(_) => out.add(&format!("return {invalid};")),
            Statement::Forward(Successor::Call(call)) => out.fit("return ", &self.expr(call), ";"),
            Statement::Forward(Successor::Numbers(all)) => self.through_buffer(out, all, false),
            Statement::Open(len) => {
                let len = self.expr(len);
                out.add(&format!("if (!next || room < {len}) return {invalid};"));
            }
            Statement::Store { at, number } => {
                self.store(out, &format!("next[{}]", self.expr(at)), number, number.ty);
            }
            _ => unreachable!("only scripts have {statement:?}"),
        }
    }
}

/// An `operand` without its cast, if C widens it just so for the variable `beside` it.
fn unwidened<'a>(operand: &'a Expr, beside: &Expr) -> &'a Expr {
    let is_variable = |value: &Expr| matches!(*value.kind, Kind::Name(_) | Kind::Item(..));
    match &*operand.kind {
        Kind::Cast(narrow)
            if narrow.ty == Type::U8 && is_variable(narrow) && is_variable(beside) =>
        {
            narrow
        }
        _ => operand,
    }
}

pub fn type_name(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "int",
        Type::U8 => "uint8_t",
        Type::U16 => "uint16_t",
        Type::Unsigned => "unsigned",
        Type::U32 => "uint32_t",
        Type::Size => "size_t",
        Type::U64 => "uint64_t",
        Type::I8 => "int8_t",
        Type::I16 => "int16_t",
        Type::I32 => "int32_t",
        Type::I64 => "int64_t",
    }
}
