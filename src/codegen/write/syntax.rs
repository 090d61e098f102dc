//! The printing of expressions and blocks, with gaps for what the languages spell differently.

use std::fmt::{self, Display, Formatter};

use super::LINE_WIDTH;
use super::idioms::{Count, is_else};
use crate::codegen::code::{
    Array, Block, Expr, Function, Items, Kind, Op, Output, Parameter, Statement, Type,
};
use crate::text::Joined;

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
    /// The arguments that pass on the caller's buffer for a position, if there is one.
    const BUFFER: Option<&str> = None;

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

    fn function_name(&self, function: &Function) -> String;

    fn argument(&self, value: &Expr) -> String {
        self.expr(value).0
    }

    fn list_argument(&self, items: &Items) -> String {
        items.name.to_owned()
    }

    fn call(&self, function: &Function, values: &[Expr]) -> String {
        let mut values = values.iter();
        let given = function.parameters.iter().filter_map(|it| match it {
            Parameter::Items(items) => Some(self.list_argument(items)),
            _ => values.next().map(|value| self.argument(value)),
        });
        let buffer = Self::BUFFER.filter(|_| matches!(function.output, Output::Position(_)));
        let all = Vec::from_iter(given.chain(buffer.map(str::to_owned)));
        format!("{}({})", self.function_name(function), Joined(&all, ", "))
    }

    fn byte(&self, array: &Array, at: &Expr) -> String;

    fn item(&self, name: &str, at: &Expr, _: Type) -> String {
        format!("{name}[{}]", self.expr(at))
    }

    fn checked(&self, [_, value]: &[Expr; 2]) -> Text {
        self.expr(value)
    }

    /// The lines of a statement with no block. `rest` is the whole block that it stands in.
    fn simple(&self, statement: &Statement, rest: &Block, is_last: bool) -> String;

    /// Returns a position of these `numbers` through the caller's buffer.
    fn through_buffer(&self, numbers: &[Expr], is_last: bool) -> String {
        let (len, mut lines) = (Expr::from(numbers.len() as u64), Vec::new());
        lines.push(Statement::Open(len.clone()));
        let store = |(at, number): (u64, &Expr)| Statement::Store([at.into(), number.clone()]);
        lines.extend((0..).zip(numbers).map(store));
        lines.push(Statement::Return(vec![len]));
        let print = |line| self.simple(line, &Block::default(), is_last);
        Joined(lines.iter().map(print), "\n").to_string()
    }

    /// A `keyword`, its `head` if it has one, and the indented `lines` of its block.
    fn compound(&self, keyword: &str, head: Option<&str>, lines: &str) -> String {
        let start = head.map_or(keyword.to_owned(), |head| format!("{keyword} ({head})"));
        let line = lines.trim();
        let is_nested = ["if ", "for ", "while "]
            .iter()
            .any(|it| line.starts_with(it));
        // Some room is left for the indent.
        match line.contains('\n') || is_nested || start.len() + line.len() > LINE_WIDTH - 8 {
            true => format!("{start} {{\n{lines}}}"),
            false => format!("{start} {line}"),
        }
    }

    /// A `for` loop, if the language has one that suits. Its `lines` lack the step.
    fn counted(&self, count: &Count<'_>, lines: &str) -> Option<String> {
        let start = Statement::Let(count.name.into(), count.first.clone());
        let start = self.simple(&start, count.body, false);
        let (test, name) = (self.expr(count.test), self.name(count.name));
        Some(self.compound("for", Some(&format!("{start} {test}; {name}++")), lines))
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

    /// The indented lines of a whole function.
    fn body(&self, block: &Block) -> String {
        self.lines(&block.lines, block, true)
    }

    /// Some `statements` of a `block`, indented. `is_body` if they end a function.
    fn lines(&self, statements: &[Statement], block: &Block, is_body: bool) -> String {
        let (mut parts, mut at) = (Vec::<String>::new(), 0);
        while let Some(statement) = statements.get(at) {
            let counted = Count::find(&statements[at..]).and_then(|count| {
                let steps = &count.body.lines[..count.body.lines.len() - 1];
                self.counted(&count, &self.lines(steps, count.body, false))
            });
            let nested = |keyword, test: Option<&Expr>, inner: &Block| {
                let head = test.map(|test| self.expr(test).0);
                self.compound(
                    keyword,
                    head.as_deref(),
                    &self.lines(&inner.lines, inner, false),
                )
            };
            let used = 1 + usize::from(counted.is_some());
            let part = counted.unwrap_or_else(|| match statement {
                Statement::Comment(text) | Statement::Quote(text) => {
                    format!("{} {text}", Self::COMMENT)
                }
                Statement::If(_, inner) if at > 0 && is_else(&statements[at - 1], statement) => {
                    let first = parts.pop().unwrap_or_default();
                    let gap = if first.ends_with('}') { " " } else { "\n" };
                    first.trim_end().to_owned() + gap + &nested("else", None, inner)
                }
                Statement::If(test, inner) => nested("if", Some(test), inner),
                Statement::While(test, inner) => nested("while", Some(test), inner),
                _ => self.simple(statement, block, is_body && at + 1 == statements.len()),
            });
            parts.push(part);
            at += used;
        }
        indented(Self::INDENT, &parts)
    }
}

/// The lines of some `parts`, each after an `indent`.
pub fn indented(indent: &str, parts: &[String]) -> String {
    let lines = parts.iter().flat_map(|part| part.lines());
    lines
        .flat_map(|line| [if line.is_empty() { "" } else { indent }, line, "\n"])
        .collect()
}
