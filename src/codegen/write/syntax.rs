//! The printing of expressions and blocks, with gaps for what the languages spell differently.

use super::lines::{Layout, Lines};
use super::text::{Form, Parts, Side, Text};
use crate::codegen::code::{
    Array, Block, Count, Expr, Function, Items, Kind, Op, Output, Parameter, Statement, Type,
};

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

/// The right half of `x = x + 1`, as `x += 1` needs it.
pub struct Update<'a> {
    pub symbol: &'static str,
    pub operand: &'a Text,
}

impl<'a> Update<'a> {
    /// The one that gives the variable `name` a `value`, which prints as `text`.
    pub fn of(name: &str, value: &Expr, text: &'a Text) -> Option<Self> {
        match (text.form, &text.parts) {
            (Form::Infix(_), Parts::Chain(links)) if value.ty != Type::Bool => match &links[..] {
                [left, right] if left.operand.is(name) => Some(Self {
                    symbol: right.symbol?,
                    operand: right.operand.unbracketed(),
                }),
                _ => None,
            },
            _ => None,
        }
    }
}

/// One language, while it prints one function. The defaults are what C and JavaScript do.
pub trait Syntax {
    const LAYOUT: Layout;
    const COMMENT: &str = "// ";
    const END_OF_STATEMENT: &str = ";";
    const ELSE_IF: &str = "} else if";
    const ELSE: &str = "} else {";
    const END_OF_BLOCK: Option<&str> = Some("}");
    /// Whether one short statement may follow its `if` with no braces.
    const HAS_SHORT_IF: bool = true;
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
        self.expr(test).after("!")
    }

    /// The operands have the type that is worked in, except for the count of a shift.
    fn binary(&self, a: &Expr, op: Op, b: &Expr, whole: &Expr) -> Text;

    fn choose(&self, [test, yes, no]: &[Expr; 3]) -> Text {
        let test = self.expr(test).beside(Op::And, Side::Right);
        let [yes, no] = self.branches(yes, no).map(Text::term);
        test.then("?", yes, Form::Loose).then(":", no, Form::Loose)
    }

    fn function_name(&self, function: &Function) -> String;

    fn argument(&self, value: &Expr) -> Text {
        self.expr(value)
    }

    fn list_argument(&self, items: &Items) -> String {
        items.name.to_owned()
    }

    fn call(&self, function: &Function, values: &[Expr]) -> Text {
        let mut values = values.iter();
        let mut arguments = Vec::new();
        for parameter in &function.parameters {
            match parameter {
                Parameter::Items(items) => arguments.push(Text::word(self.list_argument(items))),
                _ => arguments.extend(values.next().map(|value| self.argument(value))),
            }
        }
        if matches!(function.output, Output::Position(_)) {
            arguments.extend(Self::BUFFER.map(Text::word));
        }
        Text::call(&self.function_name(function), arguments)
    }

    fn byte(&self, array: &Array, at: &Expr) -> Text;

    fn item(&self, name: &str, at: &Expr, _: Type) -> Text {
        Text::enclosed(format!("{name}["), vec![self.expr(at)], "]")
    }

    fn checked(&self, [_, value]: &[Expr; 2]) -> Text {
        self.expr(value)
    }

    fn expr(&self, expr: &Expr) -> Text {
        match &*expr.kind {
            Kind::Number(number) => Text::word(self.number(*number, expr.ty)),
            Kind::Name(name) => Text::word(self.name(name)),
            Kind::Call(function, arguments) => self.call(function, arguments),
            Kind::Byte(array, at) => self.byte(array, at),
            Kind::Item(name, at) => self.item(name, at, expr.ty),
            Kind::Cast(value) => self.cast(value, expr.ty),
            Kind::Not(test) => self.not(test),
            Kind::Choose(parts) => self.choose(parts),
            Kind::Checked(parts) => self.checked(parts),
            Kind::Binary(a, op, b) => {
                let [a, b] = op.operands(a, b, expr.ty);
                self.binary(&a, *op, &b, expr)
            }
        }
    }

    /// `op`, spelt as `symbol`, between its operands.
    fn infix(&self, a: &Expr, op: Op, symbol: &'static str, b: &Expr) -> Text {
        let left = match a.number() {
            Some(number) if op.is_shift() => Text::word(self.typed_number(number, a.ty)),
            _ => self.expr(a).beside(op, Side::Left),
        };
        let right = self.expr(b).beside(op, Side::Right);
        left.then(symbol, right, Form::Infix(op))
    }

    /// The two values of a choice. Plain numbers would make it an `int`, whatever type was meant.
    fn branches(&self, yes: &Expr, no: &Expr) -> [Text; 2] {
        match (yes.number(), no.number()) {
            (Some(a), Some(b)) if yes.ty > Type::U8 => {
                [a, b].map(|number| Text::word(self.typed_number(number, yes.ty)))
            }
            _ => [self.expr(yes), self.expr(no)],
        }
    }

    /// What stands before the `=` that declares a variable.
    fn declaration(&self, name: &str, ty: Type, is_changed: bool) -> String;

    fn declare(&self, out: &mut Lines, name: &str, first: &Expr, is_changed: bool) {
        let start = format!("{} = ", self.declaration(name, first.ty, is_changed));
        out.fit(&start, &self.argument(first), Self::END_OF_STATEMENT);
    }

    fn assign(&self, out: &mut Lines, name: &str, value: &Expr) {
        let name = self.name(name);
        let text = self.expr(value);
        let end = Self::END_OF_STATEMENT;
        match Update::of(&name, value, &text) {
            Some(Update { symbol, operand }) => {
                out.fit(&format!("{name} {symbol}= "), operand, end);
            }
            None => out.fit(&format!("{name} = "), &text, end),
        }
    }

    /// A statement that makes a result, or takes one apart. `is_last` if it ends the function.
    fn result_statement(&self, out: &mut Lines, statement: &Statement, is_last: bool);

    /// Returns a position of these `numbers` through the caller's buffer.
    fn through_buffer(&self, out: &mut Lines, numbers: &[Expr], is_last: bool) {
        let len = Expr::from(numbers.len() as u64);
        self.result_statement(out, &Statement::Open(len.clone()), false);
        for (at, number) in (0_u64..).zip(numbers) {
            let store = Statement::Store {
                at: at.into(),
                number: number.clone(),
            };
            self.result_statement(out, &store, false);
        }
        self.result_statement(out, &Statement::Return(vec![len]), is_last);
    }

    /// The line that starts the block of an `if` or a `while`.
    fn open_block(&self, out: &mut Lines, keyword: &str, test: Text) {
        out.fit(&format!("{keyword} "), &test.bracketed(), " {");
    }

    fn close_block(&self, out: &mut Lines) {
        Self::END_OF_BLOCK.into_iter().for_each(|end| out.add(end));
    }

    fn for_loop(&self, out: &mut Lines, count: &Count) {
        let counter = self.declaration(&count.name, count.first.ty, true);
        let first = self.argument(&count.first);
        let test = self.expr(&count.test);
        let step = format!("{}++", self.name(&count.name));
        let head = format!("for ({counter} = {first}; {test}; {step}) {{");
        if head.len() <= out.room() {
            out.add(&head);
        } else {
            out.add("for (");
            out.indented(|out| {
                out.fit(&format!("{counter} = "), &first, ";");
                out.fit("", &test, ";");
                out.add(&step);
            });
            out.add(") {");
        }
        self.inner(out, &count.body);
        self.close_block(out);
    }

    /// An `if`, or with another `keyword` an `else if`, to the end of its last block.
    fn branch(&self, out: &mut Lines, keyword: &str, test: &Expr, then: &Block, otherwise: &Block) {
        self.open_block(out, keyword, self.expr(test));
        self.inner(out, then);
        match &otherwise.lines[..] {
            [] => self.close_block(out),
            [
                Statement::If {
                    test,
                    then,
                    otherwise,
                },
            ] => self.branch(out, Self::ELSE_IF, test, then, otherwise),
            _ => {
                out.add(Self::ELSE);
                self.inner(out, otherwise);
                self.close_block(out);
            }
        }
    }

    /// A whole `if` on one line, if it is short enough and the language has that form.
    fn short_if(&self, out: &Lines, test: &Expr, then: &Block) -> Option<String> {
        let only = match &then.lines[..] {
            [only] if Self::HAS_SHORT_IF && only.blocks().is_empty() => only,
            _ => return None,
        };
        let action = out.single(|out| self.statement(out, only, false))?;
        let line = format!("if ({}) {action}", self.expr(test));
        (line.len() <= out.room()).then_some(line)
    }

    fn statement(&self, out: &mut Lines, statement: &Statement, is_last: bool) {
        match statement {
            Statement::Comment(text) => out.prose(Self::COMMENT, text),
            Statement::Let {
                name,
                first,
                is_changed,
            } => self.declare(out, name, first, *is_changed),
            Statement::Set(name, value) => self.assign(out, name, value),
            Statement::If {
                test,
                then,
                otherwise,
            } => match self.short_if(out, test, then) {
                Some(line) if otherwise.lines.is_empty() => out.add(&line),
                _ => self.branch(out, "if", test, then, otherwise),
            },
            Statement::While(test, body) => {
                self.open_block(out, "while", self.expr(test));
                self.inner(out, body);
                self.close_block(out);
            }
            Statement::For(count) => self.for_loop(out, count),
            _ => self.result_statement(out, statement, is_last),
        }
    }

    /// The statements of a block within another.
    fn inner(&self, out: &mut Lines, block: &Block) {
        out.indented(|out| {
            for statement in &block.lines {
                self.statement(out, statement, false);
            }
        });
    }

    /// The statements of a whole function.
    fn body(&self, out: &mut Lines, block: &Block) {
        for (at, statement) in block.lines.iter().enumerate() {
            self.statement(out, statement, at + 1 == block.lines.len());
        }
    }
}
