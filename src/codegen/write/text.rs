//! A printed expression, which remembers how tightly it holds together and where it may be broken.

use std::fmt::{self, Display, Formatter};

use crate::codegen::code::Op;
use crate::text::Joined;

pub struct Text {
    /// All of it, on one line.
    flat: String,
    pub form: Form,
    pub parts: Parts,
}

/// How tightly a printed expression holds together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// It never needs brackets.
    Term,
    Infix(Op),
    /// As an operand, it always needs brackets.
    Loose,
}

/// What may go on lines of its own.
pub enum Parts {
    Unbreakable,
    /// Operands, with operators between them.
    Chain(Vec<Link>),
    /// Items with commas between them, in some kind of brackets.
    Enclosed {
        open: String,
        items: Vec<Text>,
        close: &'static str,
    },
}

/// An operand, and the operator before it. The first has none.
pub struct Link {
    pub symbol: Option<&'static str>,
    pub operand: Text,
}

impl Link {
    /// What stands before the operand.
    pub fn lead(&self) -> String {
        self.symbol.map_or(String::new(), |it| format!("{it} "))
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.flat)
    }
}

impl Text {
    /// One term, which is never broken.
    pub fn word(text: impl Into<String>) -> Self {
        Self {
            flat: text.into(),
            form: Form::Term,
            parts: Parts::Unbreakable,
        }
    }

    /// One term, such as a call or a list.
    pub fn enclosed(open: impl Into<String>, items: Vec<Self>, close: &'static str) -> Self {
        let open = open.into();
        Self {
            flat: format!("{open}{}{close}", Joined(&items, ", ")),
            form: Form::Term,
            parts: Parts::Enclosed { open, items, close },
        }
    }

    pub fn call(name: &str, arguments: Vec<Self>) -> Self {
        Self::enclosed(format!("{name}("), arguments, ")")
    }

    /// This, an operator and another operand, as a whole of some `form`. It adds no brackets.
    pub fn then(self, symbol: &'static str, operand: Self, form: Form) -> Self {
        let flat = format!("{self} {symbol} {operand}");
        let mut links = self.into_links(None, form);
        links.extend(operand.into_links(Some(symbol), form));
        let parts = Parts::Chain(links);
        Self { flat, form, parts }
    }

    /// Its place in a chain of some `form`. If it is such a chain itself, the two become one.
    fn into_links(self, symbol: Option<&'static str>, form: Form) -> Vec<Link> {
        match self.parts {
            Parts::Chain(mut links) if self.form == form => {
                links[0].symbol = symbol;
                links
            }
            _ => vec![Link {
                symbol,
                operand: self,
            }],
        }
    }

    /// This as the operand of a `prefix`, such as `!`.
    pub fn after(self, prefix: &str) -> Self {
        match self.form {
            Form::Term => Self::word(format!("{prefix}{self}")),
            _ => Self::call(prefix, vec![self]),
        }
    }

    pub fn with_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn len(&self) -> usize {
        self.flat.len()
    }

    pub fn is(&self, text: &str) -> bool {
        self.flat == text
    }

    pub fn bracketed(self) -> Self {
        Self::enclosed("(", vec![self], ")")
    }

    /// In brackets, unless it is one term.
    pub fn term(self) -> Self {
        match self.form {
            Form::Term => self,
            _ => self.bracketed(),
        }
    }

    /// What [`Self::bracketed`] was given, or else this.
    pub fn unbracketed(&self) -> &Self {
        match &self.parts {
            Parts::Enclosed { open, items, .. } if open == "(" && items.len() == 1 => &items[0],
            _ => self,
        }
    }

    /// As an operand of `op`. Brackets are left out only where no reader needs a table of
    /// precedence, and so where the four languages agree.
    pub fn beside(self, op: Op, side: Side) -> Self {
        let Form::Infix(inner) = self.form else {
            return self.term();
        };
        let is_left = side == Side::Left;
        let is_clear = match (Rank::of(inner), Rank::of(op)) {
            (Some(Rank::Logic), Some(Rank::Logic)) => inner == op,
            _ if inner == op && is_left && !op.is_shift() => true,
            (Some(Rank::Sum), Some(Rank::Sum)) => is_left,
            (Some(inner), Some(outer)) => inner > outer,
            _ => false,
        };
        if is_clear { self } else { self.term() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// The precedences that every reader knows, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Logic,
    Comparison,
    Sum,
    Product,
}

impl Rank {
    fn of(op: Op) -> Option<Self> {
        match op {
            Op::And | Op::Or => Some(Self::Logic),
            Op::Less | Op::AtMost | Op::Equal | Op::Unequal | Op::AtLeast | Op::Greater => {
                Some(Self::Comparison)
            }
            Op::Add | Op::Sub => Some(Self::Sum),
            Op::Mul | Op::Div | Op::Rem => Some(Self::Product),
            _ => None,
        }
    }
}
