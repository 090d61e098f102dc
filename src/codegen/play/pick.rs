//! `pick_move`, which finds a move by its number with no list of the moves.
//!
//! It walks the moves, and skips so many. If it runs out, it has learnt how many there are, and goes
//! round again with the remainder. If there was no best move, it goes round all the moves instead.

use super::{Moves, Play, Playable};
use crate::codegen::code::{Block, Expr, Parameter, Statement, Type};

/// The modes of C and Rust, where one byte is cheaper than two flags. With no move to go round,
/// a mode gives way to the one below it.
const ANY: u64 = 1;
const BEST: u64 = 2;
const ONCE: u64 = 3;

impl<G: Playable> Play<'_, G> {
    /// Returns move number `index`, or nothing past the last. Only C and Rust need this.
    pub(super) fn give_nth_move(&self, b: &mut Block, index: Expr) {
        self.pick_by_mode(b, ONCE.into(), index);
    }

    /// Returns a best move, or any move if it `errs`. The number `draw` decides which.
    pub(super) fn give_drawn_move(&self, b: &mut Block, errs: Expr, draw: Expr) {
        match self.language.is_script() {
            true => self.pick_by_flag(b, errs.not(), draw),
            false => self.pick_by_mode(b, errs.choose(ANY, BEST), draw),
        }
    }

    /// The type that moves are counted in.
    pub(super) fn skip_type(&self) -> Type {
        match self.setting.longest_run {
            ..=0xffff => Type::Size,
            _ => Type::U64,
        }
    }

    fn pick_by_flag(&self, caller: &mut Block, wants_best: Expr, index: Expr) {
        let only_best = Expr::any("only_best", Type::Bool);
        let mut b = Block::default();
        let at = self.check(&mut b);
        b.comment("Skip `skip` moves and give the next, going round them as often as that takes.");
        b.repeat(true.into(), |b| {
            let skipped = self.walk(b, &at, &only_best, |_| {});
            let widen = |b: &mut Block| b.set(&only_best, false);
            b.either(
                skipped.is_not(0),
                |b| self.wrap(b, &skipped),
                |b| b.either(only_best.clone(), widen, Block::give_nothing),
            );
        });
        let flag = Parameter::any("only_best", Type::Bool);
        self.forward(caller, flag, b, [wants_best, index]);
    }

    fn pick_by_mode(&self, caller: &mut Block, first_mode: Expr, index: Expr) {
        let (parameter, mode) = Parameter::within("mode", Type::U8, (0..=ONCE).into());
        let mut b = Block::default();
        let at = self.check(&mut b);
        b.comment(&format!(
            "Skips `skip` moves, and gives the next. Mode {BEST} goes round and round the best moves.\n\
             With none of those, mode {ANY} goes round all moves.\n\
             Mode {ONCE} goes through all moves once."
        ));
        b.repeat(mode.is_not(0), |b| {
            let stop = |b: &mut Block| b.when(mode.is(ONCE), Block::give_nothing);
            let skipped = self.walk(b, &at, &mode.is(BEST), stop);
            b.either(
                skipped.is(0),
                |b| b.set(&mode, mode.unchecked_sub(1)),
                |b| self.wrap(b, &skipped),
            );
        });
        b.give_nothing();
        self.forward(caller, parameter, b, [first_mode, index]);
    }

    fn skip(&self) -> Expr {
        Expr::any("skip", self.skip_type())
    }

    /// Goes through the moves once. If it skips them all, it does `then`, and gives their count.
    fn walk(
        &self,
        b: &mut Block,
        at: &G::At,
        only_best: &Expr,
        then: impl FnOnce(&mut Block),
    ) -> Expr {
        let skip = self.skip();
        let before = b.declare("before", skip.ty, skip.range, skip.clone());
        let moves = Moves::skipping(self.setting, &skip);
        self.game.each_move(b, at, only_best, &moves);
        then(b);
        b.bind("total", before.unchecked_sub(&skip))
    }

    /// Leaves out all whole rounds of a `count` of moves.
    fn wrap(&self, b: &mut Block, count: &Expr) {
        let skip = self.skip();
        b.set(&skip, &skip % count.assume_at_least(1));
    }

    /// Makes `body` a function of the position, a `filter` and `skip`, and returns its result.
    fn forward(&self, caller: &mut Block, filter: Parameter, body: Block, arguments: [Expr; 2]) {
        let position = Parameter::Items(self.setting.position());
        let parameters = vec![position, filter, Parameter::any("skip", self.skip_type())];
        let call = Moves::listed(self.setting).call("pick_move", parameters, body, &arguments);
        caller.push(Statement::Forward(call));
    }
}
