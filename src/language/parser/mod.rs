//! From text to a tree.
//!
//! Written out because the precedence parsers of libraries neither chain comparisons nor limit
//! their own depth.

mod expression;
mod moves;

use super::tokens::{self, Token};
use super::{Expr, MAX_NUMBERS, Number, SyntaxError, Variable};
use crate::text::Joined;
pub use moves::{Splits, parse_move};

type Parsed<T> = Result<T, SyntaxError>;

/// Reads `name` or `name = default`, or several with commas, which follow the numbers `earlier`.
pub fn parse_numbers(text: &str, earlier: &[Number]) -> Parsed<Vec<Number>> {
    let mut parser = Parser::new(text, earlier);
    let mut numbers = Vec::new();
    while numbers.is_empty() || parser.eat(",") {
        if parser.names.len() == MAX_NUMBERS {
            let message = format!("a position has at most {MAX_NUMBERS} numbers; remove some");
            return Err(parser.peek().error(message));
        }
        let name = parser.new_name()?;
        let default = parser.eat("=").then(|| parser.expression()).transpose()?;
        parser.names.push(name);
        let name = name.to_owned();
        numbers.push(Number { name, default });
    }
    parser.expect_end("a comma between names, or `=` and a default")?;
    Ok(numbers)
}

/// Reads an expression on the numbers of a position.
pub fn parse_condition(text: &str, numbers: &[Number]) -> Parsed<Expr> {
    let mut parser = Parser::new(text, numbers);
    let condition = parser.expression()?;
    parser.expect_end("an operator or the end")?;
    Ok(condition)
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    at: usize,
    /// The variables in scope, by slot.
    names: Vec<&'a str>,
    /// In an `if` clause, the variables of the loops that follow it.
    names_ahead: Vec<&'a str>,
    /// How many operands are being read, one within another.
    depth: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, numbers: &'a [Number]) -> Self {
        Self {
            tokens: tokens::cut(text),
            at: 0,
            names: numbers.iter().map(|number| &*number.name).collect(),
            names_ahead: Vec::new(),
            depth: 0,
        }
    }

    fn peek(&self) -> Token<'a> {
        self.peek_past(0)
    }

    /// The token that follows the next `count`.
    fn peek_past(&self, count: usize) -> Token<'a> {
        self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.at += 1;
        token
    }

    /// Passes the next token if it is `text`, and says whether it was.
    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek().text == text;
        self.at += usize::from(is_next);
        is_next
    }

    /// `wanted` is what the message says could have stood here.
    fn expect(&mut self, text: &str, wanted: &str) -> Parsed<()> {
        match self.eat(text) {
            true => Ok(()),
            false => Err(self.peek().instead_of(wanted)),
        }
    }

    fn expect_end(&mut self, wanted: &str) -> Parsed<()> {
        self.expect("", wanted)
    }

    fn new_name(&mut self) -> Parsed<&'a str> {
        let token = self.next();
        let name = token.name("a name")?;
        if self.names.contains(&name) {
            return Err(token.error(format!("the name `{name}` is taken; choose another")));
        }
        Ok(name)
    }

    /// Finds `token` among the first `known` names.
    fn variable(&self, token: Token<'_>, known: usize, wanted: &str) -> Parsed<Variable> {
        let name = token.name(wanted)?;
        let names = &self.names[..known];
        if let Some(slot) = names.iter().position(|known| *known == name) {
            let name = name.to_owned();
            return Ok(Variable { slot, name });
        }
        Err(token.error(if self.names_ahead.contains(&name) {
            format!("`{name}` has no value yet; put the `if` after the `for`")
        } else if names.is_empty() {
            format!("unknown name `{name}`; a default may use only the names before it")
        } else {
            format!(
                "unknown name `{name}`; expected one of {}",
                Joined(names, ", ")
            )
        }))
    }
}
