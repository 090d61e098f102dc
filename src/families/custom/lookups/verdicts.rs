//! What the functions of a file ask of its table, whether a search filled that or a proof.

use super::expression::Visit;
use super::position;
use super::walk::Walk;
use crate::codegen::code::{Block, Checked, Expr, Items, Type};
use crate::families::custom::Custom;
use crate::families::custom::solver::Repeats;
use crate::game::Error;

pub trait Verdicts {
    fn rules(&self) -> &Custom;

    /// The parameter that each function takes.
    fn position(&self) -> Items;

    /// A sentence on which positions are covered.
    fn coverage(&self) -> String;

    /// Reads the caller's position, and refuses it unless it is covered.
    fn check(&self, b: &mut Block) -> Covered;

    /// Where a match starts.
    fn opening(&self) -> Result<Vec<u64>, Error>;

    fn walk(&self) -> Walk<'_>;

    fn repeats(&self) -> Repeats;

    /// Whether the move to `next` is one of the best.
    fn is_best(&self, at: &Covered, next: &[Expr]) -> Expr;

    /// Gives `visit`, which returns, the move of `best_move` if there is one.
    fn best_move(&self, b: &mut Block, at: &Covered, visit: Visit<'_>);

    /// Runs `walk`, unless the best moves are `wanted` and there is a quicker way to visit some.
    fn leap_or(
        &self,
        b: &mut Block,
        _at: &Covered,
        _wanted: &Expr,
        _visit: Visit<'_>,
        walk: impl FnOnce(&mut Block),
    ) {
        walk(b);
    }

    /// Visits the best moves by trying each move in turn.
    fn try_moves(&self, b: &mut Block, at: &Covered, visit: Visit<'_>) {
        let walk = self.walk();
        let goes_on = walk.goes_on(b, &at.numbers);
        b.when(goes_on, |b| {
            walk.each_way(b, &at.numbers, &|b, _, next| {
                b.when(self.is_best(at, next), |b| visit(b, next));
            });
        });
    }

    /// What a position is, and which are covered.
    fn docs(&self) -> String {
        let form = position::form(self.rules());
        format!("A position is {form}\n{}", self.coverage())
    }
}

/// A covered position.
pub struct Covered {
    pub numbers: Vec<Expr>,
    /// Whether it wins. Or as a number, 1 for a win, plus twice the length if the file has that.
    pub outcome: Expr,
    /// Only a stored `best_move` needs it, so a file without that has none.
    pub slot: Option<Expr>,
}

impl Covered {
    pub fn wins(&self) -> Expr {
        match self.outcome.ty {
            Type::Bool => self.outcome.clone(),
            _ => (&self.outcome & 1).is(1),
        }
    }

    pub fn length(&self) -> Expr {
        &self.outcome >> 1
    }
}

impl Checked for Covered {
    fn values(&self) -> Vec<&Expr> {
        let numbers = self.numbers.iter();
        numbers.chain([&self.outcome]).chain(&self.slot).collect()
    }
}
