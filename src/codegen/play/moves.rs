//! Where a game offers its moves: to be listed, or to be skipped until the one that is wanted.
//!
//! Moves come in runs that are skipped by one subtraction, so a pile of any size costs no more than
//! a small one.

use super::Setting;
use crate::codegen::code::{
    Block, Expr, Function, Items, Output, Parameter, Range, Span, Statement, Successor, Type,
};

/// A script refuses to list a longer run, which would fill its memory.
const LONGEST_LISTED_RUN: u64 = 1_000_000;

/// A count of the moves that a script has listed one by one, if they may be too many.
pub struct Tally(Option<Expr>);

impl Tally {
    /// Counts one more, or refuses it.
    pub fn count(&self, b: &mut Block) {
        if let Some(tally) = &self.0 {
            let rule =
                format!("a position may have at most {LONGEST_LISTED_RUN} moves to be listed");
            b.refuse_if(tally.is(LONGEST_LISTED_RUN), &rule);
            b.set(tally, tally + 1);
        }
    }
}

pub struct Moves {
    /// How many are still to be skipped before the one that is wanted. With none, all are listed.
    skip: Option<Expr>,
    position: Items,
    largest: u64,
}

impl Moves {
    pub(super) fn listed(setting: &Setting) -> Self {
        Self::unoffered(setting.position(), setting.largest)
    }

    /// For a function that makes a move from `position` itself. No number is past `largest`.
    pub fn unoffered(position: Items, largest: u64) -> Self {
        Self {
            skip: None,
            position,
            largest,
        }
    }

    /// Counts the variable `skip` down, and returns the move that it stops at.
    pub(super) fn skipping(setting: &Setting, skip: &Expr) -> Self {
        Self {
            skip: Some(skip.clone()),
            ..Self::listed(setting)
        }
    }

    /// Starts to count the moves that are offered one by one, which are at most `most`.
    pub fn tally(&self, b: &mut Block, most: u64) -> Tally {
        let is_needed = self.skip.is_none() && most > LONGEST_LISTED_RUN;
        Tally(is_needed.then(|| b.variable("tally", 0, 0..=LONGEST_LISTED_RUN)))
    }

    /// Offers the move that leaves these `numbers`.
    pub fn offer(&self, b: &mut Block, numbers: &[Expr]) {
        let numbers = numbers.iter().map(|number| self.typed(number)).collect();
        self.offer_run(b, 1.into(), |_, _| Successor::Numbers(numbers));
    }

    /// Offers `len` moves. `leaves` gives the one of them at an index.
    pub fn offer_run(
        &self,
        b: &mut Block,
        len: Expr,
        leaves: impl FnOnce(&mut Block, Expr) -> Successor,
    ) {
        let len = b.bind("run", len);
        let last = len.max().saturating_sub(1);
        if let Some(skip) = &self.skip {
            b.when(skip.is_below(&len), |b| {
                let next = leaves(b, skip.assume_at_most(last));
                b.push(Statement::Forward(next));
            });
            return b.set(skip, skip.unchecked_sub(len));
        }
        let keep = |b: &mut Block, index: Expr| {
            let next = leaves(b, index);
            b.push(Statement::Keep(next));
        };
        if last == 0 {
            return b.when(len.is(1), |b| keep(b, 0.into()));
        }
        let rule = format!("a pile may have at most {LONGEST_LISTED_RUN} moves to be listed");
        b.refuse_if(len.is_above(LONGEST_LISTED_RUN), &rule);
        b.for_each("nth", Span::below(0, len), keep);
    }

    /// A position of any length, which a function called `name` makes from the present one.
    ///
    /// That takes the named `arguments`, which are indexes or numbers of a position. `write` gets
    /// them all, and must [`open`](Self::open) the position, [`store`](Self::store) its numbers
    /// and give its length. The two positions may share their memory, so it must read each place
    /// before it writes there.
    pub fn made_by<const N: usize>(
        &self,
        name: &str,
        arguments: [(&str, Expr); N],
        write: impl FnOnce(&mut Block, [Expr; N]) -> Expr,
    ) -> Successor {
        let mut parameters = vec![Parameter::Items(self.position)];
        let mut passed = Vec::new();
        let given = arguments.map(|(name, value)| {
            if value.number().is_some() {
                return value;
            }
            // Each call must describe the same function, whatever the range of its own arguments.
            let (value, range) = match value.ty {
                Type::Size => (value.clone(), Range::INDEX),
                _ => (self.typed(&value), (0..=self.largest).into()),
            };
            let (parameter, given) = Parameter::within(name, value.ty, range);
            parameters.push(parameter);
            passed.push(value);
            given
        });
        let mut body = Block::default();
        let len = write(&mut body, given);
        body.give(len);
        self.call(name, parameters, body, &passed)
    }

    /// Starts a position of `len` numbers, and gives that length.
    pub fn open(&self, b: &mut Block, len: Expr) -> Expr {
        let len = b.bind("size", len);
        b.push(Statement::Open(len.clone()));
        len
    }

    /// Writes one of its numbers.
    pub fn store(&self, b: &mut Block, at: impl Into<Expr>, number: &Expr) {
        b.push(Statement::Store {
            at: at.into(),
            number: self.typed(number),
        });
    }

    fn typed(&self, number: &Expr) -> Expr {
        number.assume_at_most(self.largest).to(self.position.ty)
    }

    /// A call to a new internal function that gives a position.
    pub(super) fn call(
        &self,
        name: &str,
        parameters: Vec<Parameter>,
        body: Block,
        arguments: &[Expr],
    ) -> Successor {
        let output = Output::Position(self.position.ty);
        let function = Function::new(name, "", parameters, output, body);
        Successor::Call(function.call(arguments, Type::Size, Type::Size.range()))
    }
}
