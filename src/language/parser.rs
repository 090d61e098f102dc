//! From text to a tree, by precedence climbing.
//!
//! Written out because the precedence parsers of libraries neither chain comparisons nor limit
//! their own depth.

use super::syntax::Precedence;
use super::tokens::{self, Token};
use super::{Assignment, Binary, Expr, Loop, Move, Number, SyntaxError, Unary, Values, Variable};
use super::{MAX_DEPTH, MAX_LOOPS, MAX_NUMBERS};
use crate::text::Joined;

type Parsed<T> = Result<T, SyntaxError>;

/// An expression, and how deep it nests.
type Tree = (Expr, usize);

/// Reads `name` or `name = default`, or several with commas, which follow the numbers `earlier`.
pub fn parse_numbers(text: &str, earlier: &[Number]) -> Parsed<Vec<Number>> {
    let (mut parser, mut numbers) = (Parser::new(text, earlier), Vec::new());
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
    parser.expect("", "a comma between names, or `=` and a default")?;
    Ok(numbers)
}

/// Reads an expression on the numbers of a position.
pub fn parse_condition(text: &str, numbers: &[Number]) -> Parsed<Expr> {
    let mut parser = Parser::new(text, numbers);
    let condition = parser.expression()?;
    parser.expect("", "an operator or the end")?;
    Ok(condition)
}

/// Reads assignments, and then any `for` and `if` clauses.
pub fn parse_move(text: &str, numbers: &[Number]) -> Parsed<Move> {
    let mut parser = Parser::new(text, numbers);
    // The assignments use the loops' variables before the loops declare them.
    for pair in parser.tokens.windows(2).filter(|it| it[0].text == "for") {
        if parser.names.len() == numbers.len() + MAX_LOOPS {
            return Err(pair[0].error(format!("a move has at most {MAX_LOOPS} loops; remove one")));
        }
        parser.names.push(pair[1].name("a name")?);
    }
    let mut assignments = Vec::new();
    while assignments.is_empty() || parser.eat(",") {
        assignments.push(parser.assignment(numbers.len(), &assignments)?);
    }
    parser.names.truncate(numbers.len());
    let (conditions, mut loops) = (parser.conditions()?, Vec::new());
    while parser.eat("for") {
        loops.push(parser.for_clause()?);
    }
    parser.expect("", "an operator, `for`, `if` or the end")?;
    Ok(Move {
        assignments,
        conditions,
        loops,
    })
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    at: usize,
    /// The variables in scope, by slot.
    names: Vec<&'a str>,
    /// How many operands are being read, one within another.
    depth: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, numbers: &'a [Number]) -> Self {
        Self {
            tokens: tokens::cut(text),
            at: 0,
            names: numbers.iter().map(|number| &*number.name).collect(),
            depth: 0,
        }
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.at.min(self.tokens.len() - 1)]
    }

    fn next(&mut self) -> Token<'a> {
        let token = self.peek();
        self.at += 1;
        token
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.peek().text == text;
        self.at += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, text: &str, wanted: &str) -> Parsed<()> {
        let is_next = self.eat(text).then_some(());
        is_next.ok_or_else(|| self.peek().instead_of(wanted))
    }

    fn new_name(&mut self) -> Parsed<&'a str> {
        let token = self.next();
        match token.name("a name")? {
            name if self.names.contains(&name) => {
                Err(token.error(format!("the name `{name}` is taken; choose another")))
            }
            name => Ok(name),
        }
    }

    /// Finds `token` among the first `known` names.
    fn variable(&self, token: Token<'_>, known: usize, wanted: &str) -> Parsed<Variable> {
        let (name, names) = (token.name(wanted)?.to_owned(), &self.names[..known]);
        match names.iter().position(|known| *known == name) {
            Some(slot) => Ok(Variable { slot, name }),
            None if names.is_empty() => Err(token.error(format!(
                "unknown name `{name}`; a default may use only the names before it"
            ))),
            None => Err(token.error(format!(
                "unknown name `{name}`; expected one of {}",
                Joined(names, ", ")
            ))),
        }
    }

    fn assignment(&mut self, numbers: usize, earlier: &[Assignment]) -> Parsed<Assignment> {
        let token = self.next();
        let target = self.variable(token, numbers, "a name from `position`")?;
        if earlier.iter().any(|earlier| earlier.target == target) {
            let name = target.name;
            return Err(token.error(format!("`{name}` is assigned twice; remove one")));
        }
        let sign = self.next();
        let operator = match sign.text {
            "=" => None,
            "+=" => Some(Binary::Add),
            "-=" => Some(Binary::Subtract),
            "*=" => Some(Binary::Multiply),
            "//=" => Some(Binary::Divide),
            _ => return Err(sign.instead_of("`=`, `+=`, `-=`, `*=` or `//=`")),
        };
        Ok(Assignment {
            target,
            operator,
            value: self.expression()?,
        })
    }

    fn conditions(&mut self) -> Parsed<Vec<Expr>> {
        std::iter::from_fn(|| self.eat("if").then(|| self.expression())).collect()
    }

    fn for_clause(&mut self) -> Parsed<Loop> {
        let (slot, name) = (self.names.len(), self.new_name()?);
        self.expect("in", "`in`")?;
        let values = if self.eat("[") {
            Values::List(self.list("]")?.into_iter().map(|tree| tree.0).collect())
        } else {
            let is_bracket = ["(", "{"].contains(&self.peek().text);
            let first = self.expression().map_err(|mut error| {
                error.message += if is_bracket {
                    "; a list is written `[1, 2]`"
                } else {
                    ""
                };
                error
            })?;
            self.expect("..", "a range such as `1..n`, or a list such as `[1, 2]`")?;
            Values::Range(first, self.expression()?)
        };
        self.names.push(name);
        let name = name.to_owned();
        Ok(Loop {
            variable: Variable { slot, name },
            values,
            conditions: self.conditions()?,
        })
    }

    /// One expression or more, and the bracket that closes them.
    fn list(&mut self, close: &str) -> Parsed<Vec<Tree>> {
        let mut items = vec![self.climb(Precedence::Or)?];
        while self.eat(",") && self.peek().text != close {
            items.push(self.climb(Precedence::Or)?);
        }
        self.expect(close, &format!("`,` or `{close}`"))?;
        Ok(items)
    }

    fn expression(&mut self) -> Parsed<Expr> {
        Ok(self.climb(Precedence::Or)?.0)
    }

    /// An expression whose operators bind at least as tightly as `loosest`.
    fn climb(&mut self, loosest: Precedence) -> Parsed<Tree> {
        self.depth = deeper(self.depth, self.peek())?;
        let (mut left, mut depth) = self.operand(loosest)?;
        // Whether `left` is a comparison outside brackets, which another one continues.
        let mut chains = false;
        while let Some(operator) = binary(self.peek().text)
            && let (_, precedence, right_loosest) = operator.grammar()
            && (loosest..Precedence::Atom).contains(&precedence)
        {
            let token = self.next();
            let (right, right_depth) = self.climb(right_loosest)?;
            depth = deeper(depth.max(right_depth), token)?;
            let compares = precedence == Precedence::Comparison;
            left = match left {
                Expr::Binary(earlier, first, second) if chains && compares => {
                    Expr::Chain(first, vec![(earlier, *second), (operator, right)])
                }
                Expr::Chain(first, mut links) if chains && compares => {
                    links.push((operator, right));
                    Expr::Chain(first, links)
                }
                left => Expr::Binary(operator, left.into(), right.into()),
            };
            chains = compares;
        }
        self.depth -= 1;
        Ok((left, depth))
    }

    fn operand(&mut self, loosest: Precedence) -> Parsed<Tree> {
        let token = self.next();
        if let Some(operator @ (Unary::Negate | Unary::Not)) = unary(token.text) {
            let precedence = operator.grammar().1;
            if precedence < loosest {
                return Err(token.error("`not` needs brackets here, as in `(not a)`"));
            }
            let (operand, depth) = self.climb(precedence)?;
            Ok((Expr::Unary(operator, operand.into()), deeper(depth, token)?))
        } else if token.text == "(" {
            let inner = self.climb(Precedence::Or)?;
            self.expect(")", "an operator or `)`")?;
            Ok(inner)
        } else if token.text.starts_with(|c: char| c.is_ascii_digit()) {
            Ok((Expr::Literal(token.literal()?), 0))
        } else if token.name("").is_ok() && self.eat("(") {
            self.call(token)
        } else {
            let variable = self.variable(token, self.names.len(), "a number or a name")?;
            Ok((Expr::Variable(variable), 0))
        }
    }

    /// What follows `function` and its opening bracket.
    fn call(&mut self, function: Token<'_>) -> Parsed<Tree> {
        let name = function.text;
        if unary(name).is_none() && binary(name).is_none() {
            return Err(function.error(match name {
                "range" => "a range is written `1..n`, and includes both ends".into(),
                _ => format!("unknown function `{name}`; expected one of min, max, abs, isqrt"),
            }));
        }
        let mut rest = self.list(")")?;
        let first = rest.remove(0);
        match (unary(name), binary(name), rest.is_empty()) {
            (Some(operator), _, true) => {
                let depth = deeper(first.1, function)?;
                Ok((Expr::Unary(operator, first.0.into()), depth))
            }
            (_, Some(operator), false) => rest.into_iter().try_fold(first, |left, right| {
                let depth = deeper(left.1.max(right.1), function)?;
                Ok((Expr::Binary(operator, left.0.into(), right.0.into()), depth))
            }),
            (.., true) => Err(function.error(format!("`{name}` takes two numbers or more"))),
            (.., false) => Err(function.error(format!("`{name}` takes one number"))),
        }
    }
}

fn unary(text: &str) -> Option<Unary> {
    Unary::ALL.into_iter().find(|it| it.grammar().0 == text)
}

fn binary(text: &str) -> Option<Binary> {
    Binary::ALL.into_iter().find(|it| it.grammar().0 == text)
}

/// One more than `depth`, if `token` may take it there.
fn deeper(depth: usize, token: Token<'_>) -> Parsed<usize> {
    (depth < MAX_DEPTH).then_some(depth + 1).ok_or_else(|| {
        token.error(format!(
            "operators and brackets may nest or follow one another only {MAX_DEPTH} deep; \
             simplify this, or split it into several moves"
        ))
    })
}
