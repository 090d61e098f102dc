//! Reads an expression, by precedence climbing.

use super::{Parsed, Parser};
use crate::language::operator::Precedence;
use crate::language::tokens::Token;
use crate::language::{Binary, Expr, MAX_DEPTH, Member, Unary};

/// An expression, and how deep it nests.
pub struct Tree {
    pub expr: Expr,
    depth: usize,
}

impl Tree {
    fn leaf(expr: Expr) -> Self {
        Self { expr, depth: 0 }
    }

    /// What `token` makes of operands that are at most so deep.
    fn over(operand_depth: usize, token: Token<'_>, expr: Expr) -> Parsed<Self> {
        let depth = deeper(operand_depth, token)?;
        Ok(Self { expr, depth })
    }

    fn unary(operator: Unary, token: Token<'_>, operand: Self) -> Parsed<Self> {
        let expr = Expr::Unary(operator, operand.expr.into());
        Self::over(operand.depth, token, expr)
    }

    fn binary(left: Self, operator: Binary, token: Token<'_>, right: Self) -> Parsed<Self> {
        let expr = Expr::Binary(operator, left.expr.into(), right.expr.into());
        Self::over(left.depth.max(right.depth), token, expr)
    }

    fn choice(then: Self, token: Token<'_>, test: Self, otherwise: Self) -> Parsed<Self> {
        let depth = then.depth.max(test.depth).max(otherwise.depth);
        let choice = Expr::choice(then.expr, test.expr, otherwise.expr);
        Self::over(depth, token, choice)
    }

    /// `left`, which is a comparison, with one more after it.
    fn chain(left: Self, operator: Binary, token: Token<'_>, right: Self) -> Parsed<Self> {
        let (first, mut links) = match left.expr {
            Expr::Binary(earlier, first, second) => (first, vec![(earlier, *second)]),
            Expr::Chain(first, links) => (first, links),
            _ => return Err(token.error(IN_DOES_NOT_CHAIN)),
        };
        links.push((operator, right.expr));
        Self::over(
            left.depth.max(right.depth),
            token,
            Expr::Chain(first, links),
        )
    }
}

const IN_DOES_NOT_CHAIN: &str = "`in` does not chain with comparisons; join the two with `and`";

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        Ok(self.climb(Precedence::Or)?.expr)
    }

    /// One expression or more, and the bracket that closes them.
    pub(super) fn list(&mut self, close: &str) -> Parsed<Vec<Tree>> {
        let mut items = vec![self.within_brackets()?];
        while self.eat(",") && self.peek().text != close {
            items.push(self.within_brackets()?);
        }
        self.expect(close, &format!("`,` or `{close}`"))?;
        Ok(items)
    }

    /// An expression that may be a choice. Outside brackets, its `if` would start a clause.
    fn within_brackets(&mut self) -> Parsed<Tree> {
        // The `then`, the `if` and the test of each choice, whose `otherwise` is all that follows.
        let mut heads = Vec::new();
        let mut last = self.climb(Precedence::Or)?;
        while self.peek().text == "if" {
            heads.push((last, self.next(), self.climb(Precedence::Or)?));
            self.expect("else", "`else`")?;
            last = self.climb(Precedence::Or)?;
        }
        let choose = |otherwise, (then, token, test)| Tree::choice(then, token, test, otherwise);
        heads.into_iter().try_rfold(last, choose)
    }

    /// An expression whose operators bind at least as tightly as `loosest`.
    fn climb(&mut self, loosest: Precedence) -> Parsed<Tree> {
        self.depth = deeper(self.depth, self.peek())?;
        let mut left = self.operand(loosest)?;
        // Whether `left` is a comparison outside brackets, which another one continues.
        let mut left_compares = false;
        while let Some(precedence) = self.next_precedence()
            && (loosest..Precedence::Atom).contains(&precedence)
        {
            let compares = precedence == Precedence::Comparison;
            left = self.extend(left, left_compares && compares)?;
            left_compares = compares;
        }
        self.depth -= 1;
        Ok(left)
    }

    /// That of the operator that comes next, if one does.
    fn next_precedence(&self) -> Option<Precedence> {
        match [self.peek().text, self.peek_past(1).text] {
            ["in", _] | ["not", "in"] => Some(Precedence::Comparison),
            [sign, _] => Binary::named(sign).map(Binary::precedence),
        }
    }

    /// Reads an operator and its right operand, and joins them to `left`.
    fn extend(&mut self, left: Tree, chains: bool) -> Parsed<Tree> {
        let token = self.next();
        let Some(operator) = Binary::named(token.text) else {
            return match chains {
                true => Err(token.error(IN_DOES_NOT_CHAIN)),
                false => self.member(left, token),
            };
        };
        let right = self.climb(operator.loosest_on_right())?;
        match chains {
            true => Tree::chain(left, operator, token, right),
            false => Tree::binary(left, operator, token, right),
        }
    }

    /// What follows `value` and a `token` that is `in`, or the first of `not in`.
    fn member(&mut self, value: Tree, token: Token<'_>) -> Parsed<Tree> {
        let is_negated = token.text == "not" && self.eat("in");
        if !self.eat("[") {
            let message =
                "`in` tests a list, as in `k in [1, 3]`; for a range, write `1 <= k <= 3`";
            return Err(self.peek().error(message));
        }
        let items = self.list("]")?;
        // The list is no operand, so only a looser operator can follow it.
        if self.next_precedence() > Some(Precedence::Comparison) {
            return Err(self
                .peek()
                .error("put the test `in` in brackets, as in `(k in [1, 3]) + 1`"));
        }
        let depth = items
            .iter()
            .map(|item| item.depth)
            .fold(value.depth, usize::max);
        let member = Member {
            value: value.expr,
            is_negated,
            items: items.into_iter().map(|item| item.expr).collect(),
        };
        Tree::over(depth, token, Expr::Member(member.into()))
    }

    fn operand(&mut self, loosest: Precedence) -> Parsed<Tree> {
        let token = self.next();
        if let Some(operator @ (Unary::Negate | Unary::Not)) = Unary::named(token.text) {
            if operator.precedence() < loosest {
                return Err(token.error("`not` needs brackets here, as in `(not a)`"));
            }
            Tree::unary(operator, token, self.climb(operator.precedence())?)
        } else if token.text == "(" {
            let inner = self.within_brackets()?;
            self.expect(")", "an operator or `)`")?;
            Ok(inner)
        } else if token.text.starts_with(|c: char| c.is_ascii_digit()) {
            Ok(Tree::leaf(Expr::Literal(token.literal()?)))
        } else if token.name("").is_ok() && self.eat("(") {
            self.call(token)
        } else {
            let variable = self.variable(token, self.names.len(), "a number or a name")?;
            Ok(Tree::leaf(Expr::Variable(variable)))
        }
    }

    /// What follows `function` and its opening bracket.
    fn call(&mut self, function: Token<'_>) -> Parsed<Tree> {
        let name = function.text;
        if let Some(operator) = Unary::named(name) {
            return match <[Tree; 1]>::try_from(self.list(")")?) {
                Ok([operand]) => Tree::unary(operator, function, operand),
                Err(_) => Err(function.error(format!("`{name}` takes one number"))),
            };
        }
        let Some(operator) = Binary::named(name) else {
            return Err(function.error(match name {
                "range" => "a range is written `1..n`, and includes both ends".into(),
                _ => format!(
                    "unknown function `{name}`; expected one of min, max, abs, isqrt, gcd, is_prime"
                ),
            }));
        };
        let mut rest = self.list(")")?;
        let first = rest.remove(0);
        if rest.is_empty() {
            return Err(function.error(format!("`{name}` takes two numbers or more")));
        }
        let join = |left, right| Tree::binary(left, operator, function, right);
        rest.into_iter().try_fold(first, join)
    }
}

/// One more than `depth`, if `token` may take it there.
fn deeper(depth: usize, token: Token<'_>) -> Parsed<usize> {
    if depth < MAX_DEPTH {
        return Ok(depth + 1);
    }
    Err(token.error(format!(
        "operators and brackets may nest or follow one another only {MAX_DEPTH} deep; \
         simplify this, or split it into several moves"
    )))
}
