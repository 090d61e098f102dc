//! `for` loops.

use super::block::within;
use super::{Block, Count, Expr, Kind, Range, Statement, Type};

/// The values that a loop counts through. Nothing in the loop may change its limit.
pub struct Span {
    first: Expr,
    limit: Expr,
    includes_limit: bool,
}

impl Span {
    /// `first..end`.
    pub fn below(first: impl Into<Expr>, end: impl Into<Expr>) -> Self {
        Self {
            first: first.into(),
            limit: end.into(),
            includes_limit: false,
        }
    }

    /// `first..=last`.
    pub fn through(first: impl Into<Expr>, last: impl Into<Expr>) -> Self {
        Self {
            includes_limit: true,
            ..Self::below(first, last)
        }
    }

    /// The values that the loop's body may see.
    pub fn values(&self) -> Range {
        Range::spanning([self.first.range.min, self.largest_end() - 1])
    }

    /// Whether any type can count one past the last value, as a loop must.
    pub fn is_countable(&self) -> bool {
        let range = self.counter_range();
        range.is_within(Type::holding(range).range())
    }

    fn largest_end(&self) -> i128 {
        self.limit.range.max + i128::from(self.includes_limit)
    }

    fn counter_range(&self) -> Range {
        self.first.range.with((0..=self.largest_end()).into())
    }
}

impl Block {
    /// Runs `body` on each value of a [countable](Span::is_countable) `span`.
    pub fn for_each(&mut self, name: &str, span: Span, body: impl FnOnce(&mut Self, Expr)) {
        self.for_each_while(name, span, |_| true.into(), body);
    }

    /// The same, but it stops at the first value that fails a `proviso`.
    pub fn for_each_while(
        &mut self,
        name: &str,
        span: Span,
        proviso: impl FnOnce(&Expr) -> Expr,
        body: impl FnOnce(&mut Self, Expr),
    ) {
        let outer_count = self.names.count();
        let name = self.names.claim(name);
        let kind = Kind::Name(name.clone());
        let range = span.counter_range();
        let counter = match span.limit.ty {
            Type::Size => Expr::new(kind, Type::Size, Range::INDEX),
            _ => Expr::new(kind, Type::holding(range), range),
        };
        let value = match counter.ty {
            Type::Size => counter.clone(),
            _ => counter.assume(span.values()),
        };
        let is_inside = match span.includes_limit {
            true => counter.is_at_most(&span.limit),
            false => counter.is_below(&span.limit),
        };
        let proviso = proviso(&value);
        let test = is_inside.and(&proviso);
        if test.number() != Some(0) {
            let count = Count {
                name,
                first: span.first.to(counter.ty),
                end: span.limit + u64::from(span.includes_limit),
                proviso,
                test,
                next: within(&(&counter + 1), counter.range).to(counter.ty),
                body: self.inner(|block| body(block, value)),
            };
            self.push(Statement::For(count.into()));
        }
        self.names.truncate(outer_count);
    }
}
