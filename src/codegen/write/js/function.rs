//! One function in JavaScript. A 64-bit value is a `BigInt`, and any other a number.

use std::cell::Cell;

use crate::codegen::code::{
    Array, CERTAIN, Expr, Function, Items, Measure, Name, Op, Output, Parameter, Statement,
    Successor, Type,
};
use crate::codegen::write::docs;
use crate::codegen::write::lines::{Layout, Lines};
use crate::codegen::write::names::{array_name, camel_case};
use crate::codegen::write::script::{DRAWS, WHY_DRAWS, said};
use crate::codegen::write::syntax::{Syntax, symbol};
use crate::codegen::write::text::{Form, Text};
use crate::text::Joined;

fn is_big(ty: Type) -> bool {
    matches!(ty, Type::U64 | Type::I64)
}

/// The type that a value has inside the module.
fn inner_type(ty: Type) -> &'static str {
    match ty {
        Type::Bool => "boolean",
        _ if is_big(ty) => "bigint",
        _ => "number",
    }
}

/// The type that the user gets it in.
fn outer_type(ty: Type) -> &'static str {
    if is_big(ty) {
        "(number | bigint)"
    } else {
        inner_type(ty)
    }
}

/// A number or a `BigInt`, as whichever a `ty` is.
fn converted(text: Text, ty: Type) -> Text {
    Text::call(if is_big(ty) { "BigInt" } else { "Number" }, vec![text])
}

/// The largest value of a `ty`.
fn most(ty: Type) -> String {
    format!("{:#x}{}", ty.range().max, if is_big(ty) { "n" } else { "" })
}

/// `prose`, with the names between its backticks in camel case.
fn with_our_names(prose: &str) -> String {
    let pieces = prose.split('`').enumerate();
    let pieces = pieces.map(|(at, piece)| match at % 2 {
        1 => camel_case(piece),
        _ => piece.to_owned(),
    });
    Joined(pieces, "`").to_string()
}

pub struct Js<'a> {
    pub prefix: &'a str,
    pub function: &'a Function,
    /// It is set once anything calls the helper `numberIfSafe`.
    pub gives_big: &'a Cell<bool>,
}

/// A parameter, as the signature and as the documentation have it.
struct Declared {
    code: String,
    tag: String,
}

impl Declared {
    fn new(name: &str, ty: &str, default: Option<&str>) -> Self {
        match default {
            Some(default) => Self {
                code: format!("{name} = {default}"),
                tag: format!("@param {{{ty}}} [{name}]"),
            },
            None => Self {
                code: name.to_owned(),
                tag: format!("@param {{{ty}}} {name}"),
            },
        }
    }
}

impl Js<'_> {
    pub fn print(&self) -> String {
        let function = self.function;
        let parameters = self.parameters();
        let mut out = Lines::top(Self::LAYOUT);
        out.add("");
        out.add("/**");
        let docs = docs(function, "throws a `RangeError` or a `TypeError`");
        out.prose(" * ", &with_our_names(&docs));
        for parameter in &parameters {
            out.add(&format!(" * {}", parameter.tag));
        }
        out.add(&format!(" * @returns {{{}}}", self.returned()));
        out.add(" */");
        let export = if function.is_public() { "export " } else { "" };
        let parameters = parameters.into_iter().map(|it| Text::word(it.code));
        let head = Text::call(&self.function_name(function), parameters.collect());
        out.fit(&format!("{export}function "), &head, " {");
        out.indented(|out| {
            self.prologue(out);
            self.body(out, &function.body);
        });
        out.add("}");
        out.finish()
    }

    fn parameters(&self) -> Vec<Declared> {
        let number = |name: &str, ty: Type, default| match self.function.is_public() {
            true => Declared::new(&camel_case(name), "number | bigint", default),
            false => Declared::new(&camel_case(name), inner_type(ty), default),
        };
        let mut all = Vec::new();
        for parameter in &self.function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) => all.push(number(name, *ty, None)),
                Parameter::Optional(name, ty) => all.push(number(name, *ty, Some("0"))),
                Parameter::Items(items) => {
                    all.push(Declared::new(
                        items.name,
                        "ArrayLike<number | bigint>",
                        None,
                    ));
                }
                Parameter::Luck => all.extend([
                    Declared::new("mistakes", "number", Some("0")),
                    Declared::new("random", "number | (() => number)", Some("Math.random")),
                ]),
            }
        }
        all
    }

    /// Checks a user's arguments, and declares what the body takes for granted.
    fn prologue(&self, out: &mut Lines) {
        let function = self.function;
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(name, ty, _) | Parameter::Optional(name, ty) => {
                    self.check_number(out, name, *ty);
                }
                Parameter::Items(Items { name, ty, len }) => {
                    if function.is_public() {
                        out.add(&format!("checkList(\"{name}\", {name}, {});", most(*ty)));
                    }
                    if function.body.reads(len) {
                        out.add(&format!("const {} = {name}.length;", camel_case(len)));
                    }
                }
                Parameter::Luck => {
                    out.add("const drawn = checkLuck(mistakes, random);");
                    out.add("const errs = drawn < mistakes;");
                    out.add(&format!(
                        "const draw = Math.floor(drawn * {DRAWS}); // {WHY_DRAWS}"
                    ));
                }
            }
        }
        if let Output::Positions(ty) = function.output {
            out.add(&format!("/** @type {{{}[][]}} */", outer_type(ty)));
            out.add("const listed = [];");
        }
    }

    fn check_number(&self, out: &mut Lines, name: &str, ty: Type) {
        let is_read = self.function.body.reads(name);
        let name = camel_case(name);
        let check = Text::word(format!("checkWhole(\"{name}\", {name}, {})", most(ty)));
        match (self.function.is_public(), is_read) {
            (true, true) => out.fit(&format!("{name} = "), &converted(check, ty), ";"),
            (true, false) => out.fit("", &check, ";"),
            (false, true) => {}
            (false, false) => out.add(&format!("void {name};")),
        }
    }

    fn returned(&self) -> String {
        match self.function.output {
            Output::Always(ty) => inner_type(ty).to_owned(),
            Output::OrZero(ty) | Output::OrMinusOne(ty) => outer_type(ty).to_owned(),
            Output::Chance => "number".to_owned(),
            Output::Text => "string | null".to_owned(),
            Output::Move(ty) => format!("[number, [{0}, {0}]] | null", outer_type(ty)),
            Output::Position(ty) if self.function.may_give_nothing() => {
                format!("{}[] | null", outer_type(ty))
            }
            Output::Position(ty) => format!("{}[]", outer_type(ty)),
            Output::Positions(ty) => format!("{}[][]", outer_type(ty)),
            Output::Worth(Measure::Wins) => "{ wins: boolean, length: null }".to_owned(),
            Output::Worth(Measure::Length(ty)) => {
                format!("{{ wins: boolean, length: {} }}", outer_type(ty))
            }
            Output::Worth(Measure::Chance) => "{ losingChance: number }".to_owned(),
            Output::Checked => {
                let results = self.function.body.results();
                match &Vec::from_iter(results.map(|it| inner_type(it.ty)))[..] {
                    [] => "void".to_owned(),
                    [only] => (*only).to_owned(),
                    several => format!("[{}]", Joined(several, ", ")),
                }
            }
        }
    }

    /// `value` as the user gets it.
    fn outer(&self, value: &Expr) -> Text {
        let value = value.narrowed();
        if !is_big(value.ty) {
            return self.expr(&value);
        }
        self.gives_big.set(true);
        Text::call("numberIfSafe", vec![self.expr(&value)])
    }

    fn successor(&self, successor: &Successor) -> Text {
        match successor {
            Successor::Numbers(all) => array(all.iter().map(|it| self.outer(it))),
            Successor::Call(call) => self.expr(call),
        }
    }

    fn result(&self, parts: &[Expr]) -> Text {
        let part = |at: usize| self.outer(&parts[at]);
        let fraction = |at: usize| format!("{} / {CERTAIN}", self.expr(&parts[at]).term());
        match self.function.output {
            Output::Positions(_) => Text::word("listed"),
            _ if parts.is_empty() => Text::word("null"),
            Output::Always(ty) => self.expr(&parts[0].to(ty)),
            Output::OrZero(_) | Output::OrMinusOne(_) | Output::Text => part(0),
            Output::Chance => Text::word(fraction(0)),
            Output::Move(_) => array([part(0), array([part(1), part(2)])]),
            Output::Position(_) => Text::word("next"),
            Output::Worth(Measure::Wins) => {
                object([("wins", part(0)), ("length", Text::word("null"))])
            }
            Output::Worth(Measure::Length(_)) => object([("wins", part(0)), ("length", part(1))]),
            Output::Worth(Measure::Chance) => object([("losingChance", Text::word(fraction(2)))]),
            Output::Checked if parts.len() == 1 => self.expr(&parts[0]),
            Output::Checked => array(parts.iter().map(|it| self.expr(it))),
        }
    }

    fn unpack(&self, out: &mut Lines, names: &[Option<Name>], call: &Expr) {
        let wanted = names
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |at| at + 1);
        let place = |name: &Option<Name>| name.as_deref().map_or(String::new(), camel_case);
        let places = Joined(names[..wanted].iter().map(place), ", ");
        let start = match names.len() {
            _ if wanted == 0 => String::new(),
            1 => format!("const {places} = "),
            _ => format!("const [{places}] = "),
        };
        out.fit(&start, &self.expr(call), ";");
    }
}

fn array(items: impl IntoIterator<Item = Text>) -> Text {
    Text::enclosed("[", items.into_iter().collect(), "]")
}

fn object<const N: usize>(fields: [(&str, Text); N]) -> Text {
    let fields = fields.map(|(key, value)| match value.is(key) {
        true => key.to_owned(),
        false => format!("{key}: {value}"),
    });
    Text::word(format!("{{ {} }}", Joined(&fields, ", ")))
}

impl Syntax for Js<'_> {
    const LAYOUT: Layout = Layout {
        indent: "  ",
        breaks_expressions: true,
    };

    fn number(&self, number: i128, ty: Type) -> String {
        match ty {
            Type::Bool => (number != 0).to_string(),
            _ => format!("{number}{}", if is_big(ty) { "n" } else { "" }),
        }
    }

    fn name(&self, name: &str) -> String {
        camel_case(name)
    }

    fn cast(&self, value: &Expr, ty: Type) -> Text {
        match self.expr(value) {
            text if inner_type(value.ty) == inner_type(ty) => text,
            text => converted(text, ty),
        }
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text {
        let ty = whole.ty;
        let plain = |symbol| self.infix(a, op, symbol, &b.to(a.ty));
        let fixed = |text: Text, symbol, number: &str| {
            text.term().then(symbol, Text::word(number), Form::Loose)
        };
        // On numbers, the bit operators work in 32 bits with a sign.
        let is_high = |value: &Expr| value.range.max > i32::MAX.into();
        match op {
            Op::Equal => plain("==="),
            Op::Unequal => plain("!=="),
            Op::WrappingMul if is_big(ty) => {
                Text::call("BigInt.asUintN", vec![Text::word("64"), plain("*")])
            }
            Op::WrappingMul => {
                let product = Text::call("Math.imul", vec![self.expr(a), self.expr(b)]);
                match ty.bits() {
                    32 => fixed(product, ">>>", "0"),
                    _ => fixed(product, "&", &most(ty)),
                }
            }
            _ if is_big(ty) => plain(symbol(op)),
            Op::Div => Text::call("Math.floor", vec![plain("/")]),
            // A product may be -0.
            Op::Mul if ty.is_signed() => fixed(plain("*"), "|", "0"),
            Op::Shr if is_high(a) => plain(">>>"),
            Op::Shl | Op::BitAnd | Op::BitOr | Op::BitXor if is_high(whole) => {
                fixed(plain(symbol(op)), ">>>", "0")
            }
            _ => plain(symbol(op)),
        }
    }

    fn function_name(&self, function: &Function) -> String {
        camel_case(&format!("{}{}", self.prefix, function.name))
    }

    fn byte(&self, array: &Array, at: &Expr) -> Text {
        let open = array_name(self.function, array) + "[";
        Text::enclosed(open, vec![self.expr(&at.to(Type::Size))], "]")
    }

    fn item(&self, name: &str, at: &Expr, ty: Type) -> Text {
        let at = self.expr(&at.to(Type::Size));
        converted(Text::word(format!("{name}[{at}]")), ty)
    }

    fn declaration(&self, name: &str, _: Type, is_changed: bool) -> String {
        let keyword = if is_changed { "let" } else { "const" };
        format!("{keyword} {}", self.name(name))
    }

    fn result_statement(&self, out: &mut Lines, statement: &Statement, _: bool) {
        match statement {
            Statement::Unpack { names, call } => self.unpack(out, names, call),
            Statement::Return(parts) => out.fit("return ", &self.result(parts), ";"),
            Statement::Say(pieces) => out.fit("return ", &said(self, pieces, "String"), ";"),
            Statement::Refuse(reason) => {
                let reason = Text::word(format!("\"{}\"", camel_case(reason)));
                out.fit("throw new ", &Text::call("RangeError", vec![reason]), ";");
            }
            Statement::Forward(next) => out.fit("return ", &self.successor(next), ";"),
            Statement::Keep(next) => out.fit("listed.push(", &self.successor(next), ");"),
            Statement::Open(len) => out.fit("const next = new Array(", &self.expr(len), ");"),
            Statement::Store { at, number } => out.fit(
                &format!("next[{}] = ", self.expr(at)),
                &self.outer(number),
                ";",
            ),
            _ => unreachable!("{statement:?} makes no result"),
        }
    }
}
