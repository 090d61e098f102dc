//! Reads a move: assignments, and then any `for` and `if` clauses.

use super::{Parsed, Parser};
use crate::language::tokens::Token;
use crate::language::{Assignment, Binary, Expr, Loop, Move, Number, Values, Variable};
use crate::language::{MAX_LOOPS, MAX_PIECES};

const JOIN_WITH_COMMAS: &str = "join assignments with commas, as in `a = b, b = a % b`";

/// Whether a semicolon may part a move into pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Splits {
    Allowed,
    Refused,
}

/// Reads one move on the `numbers` of a position.
pub fn parse_move(text: &str, numbers: &[Number], splits: Splits) -> Parsed<Move> {
    let mut parser = Parser::new(text, numbers);
    // The assignments use the loops' variables before the loops declare them.
    let loop_names = parser.loop_names()?;
    parser.names.extend(&loop_names);
    let assignments = parser.piece(numbers.len())?;
    let mut other_pieces = Vec::new();
    while parser.peek().text == ";" {
        check_split(parser.next(), splits, 1 + other_pieces.len())?;
        other_pieces.push(parser.piece(numbers.len())?);
    }
    parser.names.truncate(numbers.len());

    let conditions = parser.conditions(&loop_names)?;
    let mut loops = Vec::new();
    while parser.eat("for") {
        loops.push(parser.for_clause(&loop_names)?);
    }
    if parser.peek().text == ";" {
        let message = "all the pieces of a move share its `for` and `if`; write those last";
        check_split(parser.peek(), splits, 1)?;
        return Err(parser.peek().error(message));
    }
    parser.expect_end("an operator, `for`, `if` or the end")?;
    Ok(Move {
        assignments,
        other_pieces,
        conditions,
        loops,
        name: None,
    })
}

/// Refuses a `semicolon` that may not follow so many `pieces`.
fn check_split(semicolon: Token<'_>, splits: Splits, pieces: usize) -> Parsed<()> {
    if splits == Splits::Refused {
        return Err(semicolon.error(
            "a semicolon splits a pile, which needs `piles = true` or --piles; to change several \
             numbers at once, write a comma",
        ));
    }
    if pieces == MAX_PIECES {
        let message = format!("a move makes at most {MAX_PIECES} pieces; remove one");
        return Err(semicolon.error(message));
    }
    Ok(())
}

/// The operator in an assignment's sign, such as `-` in `-=`.
fn assigning(sign: &str) -> Option<Binary> {
    let operator = Binary::named(sign.strip_suffix('=')?)?;
    Binary::ASSIGNING.contains(&operator).then_some(operator)
}

impl<'a> Parser<'a> {
    /// The word after each `for`.
    fn loop_names(&self) -> Parsed<Vec<&'a str>> {
        let mut names = Vec::new();
        for pair in self.tokens.windows(2).filter(|it| it[0].text == "for") {
            if names.len() == MAX_LOOPS {
                let message = format!("a move has at most {MAX_LOOPS} loops; remove one");
                return Err(pair[0].error(message));
            }
            names.push(pair[1].name("a name")?);
        }
        Ok(names)
    }

    /// Assignments with commas between them, to the first `numbers` names.
    fn piece(&mut self, numbers: usize) -> Parsed<Vec<Assignment>> {
        let mut assignments = Vec::new();
        while assignments.is_empty() || self.eat(",") {
            assignments.push(self.assignment(numbers, &assignments)?);
        }
        // In `a -= 1 and b -= 1`, the `and b` was read as a part of the first value.
        let next = self.peek();
        if next.text == "=" || assigning(next.text).is_some() {
            return Err(next.error(JOIN_WITH_COMMAS));
        }
        Ok(assignments)
    }

    fn assignment(&mut self, numbers: usize, earlier: &[Assignment]) -> Parsed<Assignment> {
        let token = self.next();
        let target = self.variable(token, numbers, "a name from `position`")?;
        if earlier.iter().any(|earlier| earlier.target == target) {
            let name = target.name;
            return Err(token.error(format!("`{name}` is assigned twice; remove one")));
        }
        let sign = self.next();
        let operator = assigning(sign.text);
        if sign.text == "," {
            return Err(sign.error(JOIN_WITH_COMMAS));
        }
        if sign.text != "=" && operator.is_none() {
            let wanted = "`=`, `+=`, `-=`, `*=`, `//=`, `%=`, `<<=`, `>>=`, `|=`, `&=` or `^=`";
            return Err(sign.instead_of(wanted));
        }
        Ok(Assignment {
            target,
            operator,
            value: self.expression()?,
        })
    }

    /// Any `if` clauses, in a move whose loops have these names.
    fn conditions(&mut self, loop_names: &[&'a str]) -> Parsed<Vec<Expr>> {
        self.names_ahead = loop_names.to_vec();
        let mut conditions = Vec::new();
        while self.eat("if") {
            conditions.push(self.expression()?);
        }
        self.names_ahead.clear();
        Ok(conditions)
    }

    fn for_clause(&mut self, loop_names: &[&'a str]) -> Parsed<Loop> {
        let slot = self.names.len();
        let name = self.new_name()?;
        self.expect("in", "`in`")?;
        let values = self.values()?;
        self.names.push(name);
        let name = name.to_owned();
        Ok(Loop {
            variable: Variable { slot, name },
            values,
            conditions: self.conditions(loop_names)?,
        })
    }

    fn values(&mut self) -> Parsed<Values> {
        if self.eat("[") {
            let items = self.list("]")?.into_iter().map(|tree| tree.expr);
            return Ok(Values::List(items.collect()));
        }
        let may_mean_a_list = ["(", "{"].contains(&self.peek().text);
        let first = self.expression().map_err(|mut error| {
            if may_mean_a_list {
                error.message += "; a list is written `[1, 2]`";
            }
            error
        })?;
        self.expect("..", "a range such as `1..n`, or a list such as `[1, 2]`")?;
        Ok(Values::Range(first, self.expression()?))
    }
}
