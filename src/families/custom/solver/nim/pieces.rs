//! The pieces that one move leaves of a pile. A [`Cursor`] itself makes only the first.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::ZERO;
use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;
use crate::families::custom::solver::cell::{OPEN, UNSEEN};
use crate::families::custom::solver::cursor::{Cursor, Step, Window, assign, copy};
use crate::families::custom::solver::known::{Finished, Known};
use crate::language::MAX_PIECES;

#[derive(Clone)]
pub struct Pieces {
    /// Those of each piece in turn, with room for the most pieces.
    numbers: Vec<i64>,
    /// How many numbers a piece has.
    width: usize,
    count: usize,
}

impl Pieces {
    pub fn new(rules: &Custom) -> Self {
        let width = rules.numbers.len();
        Self {
            numbers: vec![0; width * MAX_PIECES],
            width,
            count: 0,
        }
    }

    /// In the order written.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &[i64]> {
        self.numbers.chunks(self.width).take(self.count)
    }

    /// The numbers of each piece in turn, with the pieces in ascending order.
    pub fn sorted(&self) -> Vec<u64> {
        let mut pieces = Vec::from_iter(self.iter());
        pieces.sort_unstable();
        pieces.into_iter().flatten().map(|&n| n as u64).collect()
    }

    /// The values of the pieces, each joined to those before it by `join`. `None` if one is unsolved,
    /// which is then [`Known::next`]. The move is the last of `cursor`.
    #[inline(always)]
    pub fn joined_values(
        &self,
        join: impl Fn(u32, u32) -> u32,
        cursor: Cursor,
        slots: &[i64],
        known: &mut Known<'_>,
    ) -> Result<Option<u32>, Refusal> {
        let mut joined = 0;
        for piece in self.iter() {
            copy(piece, &mut known.next);
            match known.look_up(Finished::Kept)? {
                UNSEEN => return Ok(None),
                OPEN => return Err(known.cycle(cursor.rule(), slots)),
                cell => joined = join(joined, cell - ZERO),
            }
        }
        Ok(Some(joined))
    }

    /// A number that the same pieces have in any order, and others hardly ever.
    pub fn fingerprint(&self) -> u64 {
        let hash = |piece: &[i64]| {
            let mut hasher = DefaultHasher::new();
            piece.hash(&mut hasher);
            hasher.finish()
        };
        self.iter().map(hash).fold(0, u64::wrapping_add)
    }

    /// [`Cursor::step`], for moves that may split.
    #[inline(always)]
    pub fn step(
        &mut self,
        cursor: &mut Cursor,
        rules: &Custom,
        slots: &mut [i64],
    ) -> Result<Step, Refusal> {
        self.step_through(Window::whole(), cursor, rules, slots)
    }

    /// The same, over only those values of a long loop that the `window` takes.
    #[inline(always)]
    pub fn step_through(
        &mut self,
        mut window: Window,
        cursor: &mut Cursor,
        rules: &Custom,
        slots: &mut [i64],
    ) -> Result<Step, Refusal> {
        let first = &mut self.numbers[..self.width];
        let step = cursor.step(rules, &mut window, slots, first)?;
        if step != Step::Move {
            return Ok(step);
        }
        let is_legal = self.make_from(1, *cursor, rules, slots)?;
        Ok(if is_legal { Step::Move } else { Step::Nothing })
    }

    /// Makes the pieces of the last move of `cursor` again.
    pub fn recall(&mut self, cursor: Cursor, rules: &Custom, slots: &[i64]) -> Result<(), Refusal> {
        self.make_from(0, cursor, rules, slots).map(drop)
    }

    /// Makes the pieces from the `first` on, and says whether they are legal. It stops at one that
    /// is not, so that no later one can fault.
    #[inline(always)]
    fn make_from(
        &mut self,
        first: usize,
        cursor: Cursor,
        rules: &Custom,
        slots: &[i64],
    ) -> Result<bool, Refusal> {
        let rule = &rules.moves[cursor.rule()];
        self.count = 1 + rule.other_pieces.len();
        let places = self.numbers.chunks_mut(self.width);
        for (assignments, piece) in rule.pieces().zip(places).skip(first) {
            let blame = |fault| rules.blame_move(fault, rule, rule.loops.len(), slots);
            if !assign(assignments, slots, piece).map_err(blame)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
