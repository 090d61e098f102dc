//! The printing of expressions and blocks, with gaps for what the languages spell differently.

use std::fmt::{self, Display, Formatter};

use crate::generate::emit::code::{Array, Block, Expr, Function, Kind, Op, Statement, Type};

/// A printed expression.
pub struct Text(pub String, pub Form);

/// How tightly a printed expression holds together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It never needs brackets.
    Term,
    Infix(Op),
    /// As an operand, it always needs brackets.
    Loose,
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Text {
    /// In brackets, unless it is one term.
    pub fn term(self) -> String {
        match self.1 {
            Form::Term => self.0,
            _ => format!("({self})"),
        }
    }

    /// As an operand of `op`. Brackets are left out only where no reader needs a table of
    /// precedence, and so where the four languages agree.
    pub fn beside(self, op: Op, is_left: bool) -> String {
        let rank = |op: Op| match op {
            Op::Mul | Op::Div | Op::Rem => Some(3),
            Op::Add | Op::Sub => Some(2),
            Op::Less | Op::AtMost | Op::Equal | Op::Unequal | Op::AtLeast | Op::Greater => Some(1),
            Op::And | Op::Or => Some(0),
            _ => None,
        };
        let Form::Infix(inner) = self.1 else {
            return self.term();
        };
        let is_clear = match (rank(inner), rank(op)) {
            (Some(0), Some(0)) => inner == op,
            _ if inner == op && is_left && !op.is_shift() => true,
            (Some(2), Some(2)) => is_left,
            (Some(inner), Some(outer)) => inner > outer,
            _ => false,
        };
        if is_clear { self.0 } else { self.term() }
    }
}

/// An operator as C spells it.
pub fn symbol(op: Op) -> &'static str {
    match op {
        Op::Add => "+",
        Op::Sub => "-",
        Op::Mul | Op::WrappingMul => "*",
        Op::Div => "/",
        Op::Rem => "%",
        Op::Shl => "<<",
        Op::Shr => ">>",
        Op::BitAnd => "&",
        Op::BitOr => "|",
        Op::BitXor => "^",
        Op::Less => "<",
        Op::AtMost => "<=",
        Op::Equal => "==",
        Op::Unequal => "!=",
        Op::AtLeast => ">=",
        Op::Greater => ">",
        Op::And => "&&",
        Op::Or => "||",
    }
}

/// One language, while it prints one function. The defaults are what most of them do.
pub trait Syntax {
    const COMMENT: &str = "//";
    const INDENT: &str = "    ";

    fn number(&self, number: i128, ty: Type) -> String;

    /// A number that must have its type whatever stands beside it.
    fn typed_number(&self, number: i128, ty: Type) -> String {
        self.number(number, ty)
    }

    fn name(&self, name: &str) -> String {
        name.to_owned()
    }

    fn cast(&self, value: &Expr, ty: Type) -> Text;

    fn not(&self, test: &Expr) -> Text {
        Text(format!("!{}", self.expr(test).term()), Form::Term)
    }

    /// The operands have the type that is worked in, except for the count of a shift.
    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text;

    fn choose(&self, [test, yes, no]: &[Expr; 3]) -> Text {
        let test = self.expr(test).beside(Op::And, false);
        let [yes, no] = self.branches(yes, no).map(Text::term);
        Text(format!("{test} ? {yes} : {no}"), Form::Loose)
    }

    fn call(&self, function: &Function, arguments: &[Expr]) -> String;

    fn byte(&self, array: &Array, at: &Expr) -> String;

    fn item(&self, name: &str, at: &Expr, _: Type) -> String {
        format!("{name}[{}]", self.expr(at))
    }

    fn checked(&self, [_, value]: &[Expr; 2]) -> Text {
        self.expr(value)
    }

    /// The lines of a statement with no block. `rest` is the whole block that it stands in.
    fn simple(&self, statement: &Statement, rest: &Block, is_last: bool) -> String;

    /// An `if` or a `while`, given the indented lines of its block.
    fn compound(&self, keyword: &str, test: &Expr, lines: &str) -> String {
        match lines.lines().count() {
            1 => format!("{keyword} ({}) {}", self.expr(test), lines.trim()),
            _ => format!("{keyword} ({}) {{\n{lines}}}", self.expr(test)),
        }
    }

    fn expr(&self, expr: &Expr) -> Text {
        let term = match &*expr.kind {
            Kind::Number(number) => self.number(*number, expr.ty),
            Kind::Name(name) => self.name(name),
            Kind::Call(function, arguments) => self.call(function, arguments),
            Kind::Byte(array, at) => self.byte(array, at),
            Kind::Item(name, at) => self.item(name, at, expr.ty),
            Kind::Cast(value) => return self.cast(value, expr.ty),
            Kind::Not(test) => return self.not(test),
            Kind::Choose(parts) => return self.choose(parts),
            Kind::Checked(parts) => return self.checked(parts),
            Kind::Binary(a, op, b) => {
                let [a, b] = op.operands(a, b, expr.ty);
                return self.binary(&a, *op, &b, expr);
            }
        };
        Text(term, Form::Term)
    }

    /// `op`, spelt as `symbol`, between its operands.
    fn infix(&self, a: &Expr, op: Op, symbol: &str, b: &Expr) -> Text {
        let left = match a.number() {
            Some(number) if op.is_shift() => self.typed_number(number, a.ty),
            _ => self.expr(a).beside(op, true),
        };
        let right = self.expr(b).beside(op, false);
        Text(format!("{left} {symbol} {right}"), Form::Infix(op))
    }

    /// The two values of a choice. Plain numbers would make it an `int`, whatever type was meant.
    fn branches(&self, yes: &Expr, no: &Expr) -> [Text; 2] {
        match (yes.number(), no.number()) {
            (Some(a), Some(b)) if yes.ty > Type::U8 => {
                [a, b].map(|number| Text(self.typed_number(number, yes.ty), Form::Term))
            }
            _ => [self.expr(yes), self.expr(no)],
        }
    }

    /// An assignment, as `x += 1` if `value` prints as `x + 1`.
    fn assignment(&self, name: &str, value: &Expr) -> String {
        let (name, Text(text, form)) = (self.name(name), self.expr(value));
        if let (Kind::Binary(a, op, b), Form::Infix(printed)) = (&*value.kind, form)
            && *op == printed
            && !matches!(op, Op::And | Op::Or)
            && let [a, b] = op.operands(a, b, value.ty)
            && self.expr(&a).0 == name
            && value.ty != Type::Bool
            && let Some(symbol) = text.split(' ').nth(1)
        {
            return format!("{name} {symbol}= {}", self.expr(&b));
        }
        format!("{name} = {text}")
    }

    /// Indented lines. `is_body` if the block is a whole function's.
    fn block(&self, block: &Block, is_body: bool) -> String {
        let mut text = String::new();
        for (at, statement) in block.lines.iter().enumerate() {
            let nested =
                |keyword, test, inner| self.compound(keyword, test, &self.block(inner, false));
            let lines = match statement {
                Statement::Comment(comment) => format!("{} {comment}", Self::COMMENT),
                Statement::If(test, inner) => nested("if", test, inner),
                Statement::While(test, inner) => nested("while", test, inner),
                _ => self.simple(statement, block, is_body && at + 1 == block.lines.len()),
            };
            text.extend(lines.lines().flat_map(|line| [Self::INDENT, line, "\n"]));
        }
        text
    }
}
