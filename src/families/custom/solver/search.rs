//! Walks the positions that one reaches, depth first, on a stack of its own.
//!
//! A position waits on the stack while a successor is solved, and one that is met while it waits is
//! a cycle. What a position is worth is left to a [`Valuation`].
//!
//! A game may be longer than any stack. So a full stack forgets its lower half, all but the lowest
//! position of it. That *checkpoint* begins again when its turn comes, and by then the forgotten
//! positions lead straight to solved ones. Each is thus visited twice, and the stack stays small.

use super::cell::{Cell, OPEN, UNSEEN};
use super::cursor::slot_count;
use super::known::{Finished, Known};
use super::stack::Stack;
use crate::families::custom::refusal::{MAX_STEPS, Refusal};

/// The rule that gives a position its value, from those of the positions that its moves leave.
pub trait Valuation {
    /// What a waiting position remembers of its work. The default has done none.
    type Frame: Default;

    /// Works on the position that `slots` start with, for as long as it can.
    fn resume(
        &mut self,
        frame: &mut Self::Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Status, Refusal>;

    /// Takes in the `cell` of the position that `frame` waited for.
    fn learn(&mut self, frame: &mut Self::Frame, cell: Cell);

    /// Forgets the work of a checkpoint.
    fn restart(&mut self, frame: &mut Self::Frame) {
        *frame = Self::Frame::default();
    }

    /// How many moves a waiting position is sure to look at yet.
    fn moves_owed(_frame: &Self::Frame, _slots: &[i64]) -> u64 {
        0
    }
}

pub enum Status {
    Solved(Cell),
    /// [`Known::next`] must be solved first. [`Known::look_up`] has found it unseen.
    Waits,
}

/// The work on one question.
pub struct Search<'a, V: Valuation> {
    pub known: Known<'a>,
    valuation: V,
    stack: Stack<V::Frame>,
    /// How many positions at the bottom of the stack are checkpoints.
    checkpoints: usize,
}

impl<'a, V: Valuation> Search<'a, V> {
    pub fn new(known: Known<'a>, valuation: V) -> Self {
        Self {
            stack: Stack::new(slot_count(known.rules)),
            known,
            valuation,
            checkpoints: 0,
        }
    }

    /// Gives `position` its value in the store. What was solved stays, even after a refusal.
    pub fn solve(&mut self, position: &[i64]) -> Result<(), Refusal> {
        self.known.next.copy_from_slice(position);
        self.run().inspect_err(|_| self.abandon())
    }

    fn run(&mut self) -> Result<(), Refusal> {
        if self.known.look_up(Finished::Kept)? == UNSEEN {
            self.descend()?;
        }
        let width = self.known.next.len();
        // The cell of the position that has just left the stack.
        let mut solved = None;
        while let Some(top) = self.stack.top() {
            if let Some(cell) = solved.take() {
                if top.depth == self.checkpoints {
                    self.valuation.restart(top.frame);
                    self.checkpoints -= 1;
                } else {
                    self.valuation.learn(top.frame, cell);
                }
            }
            match self
                .valuation
                .resume(top.frame, top.slots, &mut self.known)?
            {
                Status::Waits => self.descend()?,
                Status::Solved(cell) => {
                    self.known.store.set(&top.slots[..width], cell);
                    self.stack.pop();
                    solved = Some(cell);
                }
            }
        }
        self.known.check()
    }

    /// Puts [`Known::next`] on the stack.
    #[inline(always)]
    fn descend(&mut self) -> Result<(), Refusal> {
        if !self.stack.has_room() {
            self.make_room()?;
        }
        self.stack.push(&self.known.next);
        self.known.store.set(&self.known.next, OPEN);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Refusal> {
        // Only in the box can a sweep pass over moves. Elsewhere each costs a step and more, so a
        // stack of long loops is refused now, and not after the work.
        if !self.known.store.could_box_all() && self.moves_owed() > MAX_STEPS {
            return Err(Refusal::Steps);
        }
        let active = self.stack.depth() - self.checkpoints;
        if !self.stack.is_full() || active < self.checkpoints {
            return self.stack.grow(&mut self.known);
        }
        self.checkpoints += 1;
        let forgotten = self.checkpoints..self.checkpoints + active / 2;
        let width = self.known.next.len();
        for (_, slots) in self.stack.iter().take(forgotten.end).skip(forgotten.start) {
            self.known.store.set(&slots[..width], UNSEEN);
        }
        self.stack.remove(forgotten);
        Ok(())
    }

    fn moves_owed(&self) -> u64 {
        let waiting = self.stack.iter();
        waiting
            .map(|(frame, slots)| V::moves_owed(frame, slots))
            .sum()
    }

    /// Forgets the unsolved positions of a refused question.
    fn abandon(&mut self) {
        let width = self.known.next.len();
        let waiting = self.stack.iter().map(|(_, slots)| &slots[..width]);
        self.known.store.abandon(waiting);
        self.stack.remove(0..self.stack.depth());
        self.checkpoints = 0;
    }
}
