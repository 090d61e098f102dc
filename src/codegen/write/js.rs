//! The JavaScript writer. A 64-bit value is a `BigInt`, and any other a number.

use super::syntax::{Form, Syntax, Text, indented, symbol};
use super::{
    DRAWS, WHY_DRAWS, add_helpers, array_name, camel_case, comment, docs, with_underscore,
};
use crate::codegen::code::{
    Array, Block, CERTAIN, Constant, Expr, Function, Items, Measure, Op, Output, Parameter,
    Position, Program, Statement, Type,
};
use crate::text::Joined;

const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

const WHOLE: &str = r#"
/**
 * @param {string} name
 * @param {number | bigint} value
 * @param {number | bigint} most
 */
function checkWhole(name, value, most) {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`${name} must be a number or a BigInt`);
  }
  if (value < 0 || (typeof value === "number" && !Number.isSafeInteger(value))) {
    throw new RangeError(`${name} must be a safe integer or a BigInt, and not negative: ${value}`);
  }
  if (value > most) throw new RangeError(`${name} is too large: ${value}`);
  return value;
}
"#;

const LIST: &str = r#"
/**
 * @param {string} name
 * @param {readonly (number | bigint)[]} values
 * @param {number | bigint} most
 */
function checkList(name, values, most) {
  if (!Array.isArray(values)) throw new TypeError(`${name} must be an array`);
  const each = `a number in ${name}`;
  for (const value of values) checkWhole(each, value, most);
}
"#;

const LUCK: &str = r#"
/**
 * @param {number} mistakes
 * @param {number | (() => number)} random
 */
function checkLuck(mistakes, random) {
  const drawn = typeof random === "function" ? random() : random;
  if (typeof mistakes !== "number" || typeof drawn !== "number") {
    throw new TypeError("mistakes must be a number, and random a number or a function that gives one");
  }
  if (!(mistakes >= 0 && mistakes <= 1)) throw new RangeError("mistakes must be from 0 to 1");
  if (!(drawn >= 0 && drawn < 1)) throw new RangeError("random must be at least 0 and below 1");
  return drawn;
}
"#;

const SAFE: &str = r#"
/** @param {bigint} value */
function numberIfSafe(value) {
  return value > Number.MAX_SAFE_INTEGER ? value : Number(value);
}
"#;

pub fn module(program: &Program, prefix: Option<&str>) -> String {
    let (prefix, mut text) = (&with_underscore(prefix), String::new());
    text.extend(program.constants.iter().map(|one| constant(one, prefix)));
    for function in program.public_first() {
        text += &Js { prefix, function }.function();
    }
    let helpers = [
        ("checkList", LIST),
        ("checkWhole", WHOLE),
        ("checkLuck", LUCK),
        ("numberIfSafe", SAFE),
    ];
    add_helpers(&mut text, &helpers);
    for function in &program.functions {
        for array in function.arrays() {
            let lines = array.bytes.chunks(32).map(|line| Joined(line, ","));
            let (name, lines) = (array_name(function, array), Joined(lines, ",\n  "));
            text += &format!("\nconst {name} = new Uint8Array([\n  {lines},\n]);\n");
        }
    }
    text
}

fn constant(constant: &Constant, prefix: &str) -> String {
    let (name, docs, values) = (constant.name, constant.docs, &constant.values);
    let suffix = |value: u64| if value > MAX_SAFE_INTEGER { "n" } else { "" };
    let all = Joined(values.iter().map(|&n| format!("{n}{}", suffix(n))), ", ");
    let value = if constant.len.is_some() {
        format!("[{all}]")
    } else {
        all.to_string()
    };
    format!(
        "\n/** {docs} */\nexport const {}{name} = {value};\n",
        prefix.to_ascii_uppercase()
    )
}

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
fn converted(text: &str, ty: Type) -> String {
    format!("{}({text})", if is_big(ty) { "BigInt" } else { "Number" })
}

struct Js<'a> {
    prefix: &'a str,
    function: &'a Function,
}

impl Js<'_> {
    fn function(&self) -> String {
        let (function, is_public) = (self.function, self.function.is_public());
        let (mut parameters, mut tags, mut start) = (Vec::new(), Vec::new(), Vec::new());
        for parameter in &function.parameters {
            match parameter {
                Parameter::Value(given, ty, _) | Parameter::Optional(given, ty) => {
                    let (name, is_read) = (camel_case(given), function.body.reads(given));
                    let check = format!("checkWhole(\"{name}\", {name}, {})", self.most(*ty));
                    start.extend(match (is_public, is_read) {
                        (true, true) => Some(format!("{name} = {};", converted(&check, *ty))),
                        (true, false) => Some(check + ";"),
                        (false, true) => None,
                        (false, false) => Some(format!("void {name};")),
                    });
                    let ty = if is_public {
                        "number | bigint"
                    } else {
                        inner_type(*ty)
                    };
                    let is_optional = matches!(parameter, Parameter::Optional(..));
                    let [tag, declared] = match is_optional {
                        true => [format!("[{name}]"), name + " = 0"],
                        false => [name.clone(), name],
                    };
                    tags.push(format!("@param {{{ty}}} {tag}"));
                    parameters.push(declared);
                }
                Parameter::Items(Items { name, ty, len }) => {
                    if is_public {
                        start.push(format!(
                            "checkList(\"{name}\", {name}, {});",
                            self.most(*ty)
                        ));
                    }
                    if function.body.reads(len) {
                        start.push(format!("const {len} = {name}.length;"));
                    }
                    tags.push(format!("@param {{readonly (number | bigint)[]}} {name}"));
                    parameters.push((*name).to_owned());
                }
                Parameter::Luck => {
                    start.push(format!(
                        "const drawn = checkLuck(mistakes, random);\nconst errs = drawn < mistakes;\n\
                         const draw = Math.floor(drawn * {DRAWS}); // {WHY_DRAWS}"
                    ));
                    tags.push("@param {number} [mistakes]".to_owned());
                    tags.push("@param {number | (() => number)} [random]".to_owned());
                    parameters.push("mistakes = 0, random = Math.random".to_owned());
                }
            }
        }
        if let Output::Positions(ty) = function.output {
            start.push(format!("/** @type {{{}[][]}} */", outer_type(ty)));
            start.push("const listed = [];".to_owned());
        }
        tags.push(format!("@returns {{{}}}", self.output()));
        let docs = docs(function, "throws a `RangeError` or a `TypeError`");
        // The odd pieces are names, between backticks.
        let pieces = docs.split('`').enumerate();
        let docs = pieces.map(|(at, piece)| {
            if at % 2 == 1 {
                camel_case(piece)
            } else {
                piece.into()
            }
        });
        let docs = format!("{}\n{}", Joined(docs, "`"), Joined(&tags, "\n"));
        format!(
            "\n/**\n{} */\n{}function {}({}) {{\n{}{}}}\n",
            comment(" *", docs.trim_start()),
            if is_public { "export " } else { "" },
            self.function_name(function),
            Joined(&parameters, ", "),
            indented(Self::INDENT, &start),
            self.body(&function.body),
        )
    }

    fn most(&self, ty: Type) -> String {
        format!("{:#x}{}", ty.range().max, if is_big(ty) { "n" } else { "" })
    }

    fn output(&self) -> String {
        match self.function.output {
            Output::Always(ty) => inner_type(ty).to_owned(),
            Output::OrZero(ty) | Output::OrMinusOne(ty) => outer_type(ty).to_owned(),
            Output::Chance => "number".to_owned(),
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
        }
    }

    /// `value` as the user gets it.
    fn outer(&self, value: &Expr) -> String {
        match value.narrowed() {
            value if is_big(value.ty) => format!("numberIfSafe({})", self.expr(&value)),
            value => self.expr(&value).0,
        }
    }

    fn position(&self, position: &Position) -> String {
        match position {
            Position::Numbers(all) => {
                format!("[{}]", Joined(all.iter().map(|n| self.outer(n)), ", "))
            }
            Position::Call(call) => self.expr(call).0,
        }
    }

    fn result(&self, parts: &[Expr]) -> String {
        let part = |at: usize| self.outer(&parts[at]);
        let fraction = |at: usize| format!("{} / {CERTAIN}", self.expr(&parts[at]).term());
        match self.function.output {
            Output::Positions(_) => "listed".to_owned(),
            _ if parts.is_empty() => "null".to_owned(),
            Output::Always(ty) => self.expr(&parts[0].to(ty)).0,
            Output::OrZero(_) | Output::OrMinusOne(_) => part(0),
            Output::Chance => fraction(0),
            Output::Move(_) => format!("[{}, [{}, {}]]", part(0), part(1), part(2)),
            Output::Position(_) => "next".to_owned(),
            Output::Worth(Measure::Wins) => format!("{{ wins: {}, length: null }}", part(0)),
            Output::Worth(Measure::Length(_)) => {
                format!("{{ wins: {}, length: {} }}", part(0), part(1))
                    .replace("length: length }", "length }")
            }
            Output::Worth(Measure::Chance) => format!("{{ losingChance: {} }}", fraction(2)),
        }
    }
}

impl Syntax for Js<'_> {
    const INDENT: &'static str = "  ";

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
            text => Text(converted(&text.0, ty), Form::Term),
        }
    }

    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text {
        let (ty, bits) = (whole.ty, whole.ty.bits());
        let term = |text: String| Text(text, Form::Term);
        let then = |text: Text, fix: &str| Text(format!("{} {fix}", text.term()), Form::Loose);
        let plain = |symbol: &str| self.infix(a, op, symbol, &b.to(a.ty));
        // On numbers, the bit operators work in 32 bits with a sign.
        let is_high = |value: &Expr| value.range.max > i32::MAX.into();
        match op {
            Op::Equal => plain("==="),
            Op::Unequal => plain("!=="),
            Op::WrappingMul if is_big(ty) => term(format!("BigInt.asUintN(64, {})", plain("*"))),
            Op::WrappingMul => {
                let product = term(format!("Math.imul({}, {})", self.expr(a), self.expr(b)));
                then(
                    product,
                    &if bits == 32 {
                        ">>> 0".into()
                    } else {
                        format!("& {}", self.most(ty))
                    },
                )
            }
            _ if is_big(ty) => plain(symbol(op)),
            Op::Div => term(format!("Math.floor({})", plain("/"))),
            // A product may be -0.
            Op::Mul if ty.is_signed() => then(plain("*"), "| 0"),
            Op::Shr if is_high(a) => plain(">>>"),
            Op::Shl | Op::BitAnd | Op::BitOr | Op::BitXor if is_high(whole) => {
                then(plain(symbol(op)), ">>> 0")
            }
            _ => plain(symbol(op)),
        }
    }

    fn function_name(&self, function: &Function) -> String {
        camel_case(&format!("{}{}", self.prefix, function.name))
    }

    fn byte(&self, array: &Array, at: &Expr) -> String {
        format!(
            "{}[{}]",
            array_name(self.function, array),
            self.expr(&at.to(Type::Size))
        )
    }

    fn item(&self, name: &str, at: &Expr, ty: Type) -> String {
        converted(&format!("{name}[{}]", self.expr(&at.to(Type::Size))), ty)
    }

    fn simple(&self, statement: &Statement, rest: &Block, _: bool) -> String {
        match statement {
            Statement::Let(name, value) => {
                let keyword = if rest.changes(name) { "let" } else { "const" };
                format!("{keyword} {} = {};", self.name(name), self.expr(value))
            }
            Statement::Set(name, value) => self.assignment(name, value) + ";",
            Statement::Return(parts) => format!("return {};", self.result(parts)),
            Statement::Refuse(reason) => {
                format!("throw new RangeError(\"{}\");", camel_case(reason))
            }
            Statement::Forward(position) => format!("return {};", self.position(position)),
            Statement::Keep(position) => format!("listed.push({});", self.position(position)),
            Statement::Open(len) => format!("const next = new Array({});", self.expr(len)),
            Statement::Store([at, value]) => {
                format!("next[{}] = {};", self.expr(at), self.outer(value))
            }
            _ => String::new(),
        }
    }
}
