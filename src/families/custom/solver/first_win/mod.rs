//! The valuation that asks only who wins, and so stops at the first winning move.
//!
//! It tries first the moves that leave least, since those are the quickest to solve. A long loop is
//! tried from both ends, in rounds that reach ever further in, so a win need never list it. A loss
//! must still see every move.

mod listing;

use super::cell::{self, Cell, OPEN, UNSEEN};
use super::cursor::Window;
use super::known::{Finished, Known};
use super::search::{Search, Status, Valuation};
use super::store::Store;
use crate::families::custom::Custom;
use crate::families::custom::refusal::Refusal;
use crate::families::custom::rules::{signed, unsigned};
use crate::game::{Progress, Stuck};
use listing::{AtKnownLoss, Lister};

/// How many values the first round takes from each end of a long loop.
const FIRST_ENDS: i64 = 32;

/// Each round takes this many times those of the last, so all earlier ones cost a seventh of it.
const WIDENING: i64 = 8;

/// What a `round`, counted from 0, takes of each long loop.
fn window(round: u32) -> Window {
    Window::of_ends(FIRST_ENDS.saturating_mul(WIDENING.saturating_pow(round)))
}

/// Finds who wins, in a store whose cells have no lengths. Its questions share one limit on work.
pub struct Winners<'a> {
    search: Search<'a, FirstWin<'a>>,
}

impl<'a> Winners<'a> {
    pub fn new(rules: &'a Custom, store: &'a mut Store, progress: Progress<'a>) -> Self {
        let valuation = FirstWin {
            lister: Lister::new(rules),
            untried: Vec::new(),
        };
        let search = Search::new(Known::new(rules, store, progress), valuation);
        Self { search }
    }

    /// Lowers the limit on work.
    pub fn within(mut self, steps: u64) -> Self {
        self.search.known.meter.limit_to(steps);
        self
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, position: &[u64]) -> Result<bool, Refusal> {
        let position = signed(position);
        self.search.solve(&position)?;
        Ok(!cell::is_loss(self.search.known.store.cell(&position)))
    }

    /// The first winning move in the order of the rounds, whatever was solved before.
    pub fn winning_move(&mut self, position: &[u64]) -> Result<Option<Vec<u64>>, Refusal> {
        let rules = self.search.known.rules;
        let at = signed(position);
        if !self.wins(position)? || rules.ending(&at)?.is_some() {
            return Ok(None);
        }
        let mut lister = Lister::new(rules);
        for round in 0.. {
            let listed = lister.list(
                &at,
                window(round),
                AtKnownLoss::GoOn,
                &mut self.search.known,
            )?;
            for (next, _) in lister.moves() {
                let next = unsigned(next);
                if !self.wins(&next)? {
                    return Ok(Some(next));
                }
            }
            if listed.is_whole {
                break;
            }
        }
        // The player is stuck, and wins by that.
        Ok(None)
    }

    /// Finds who wins after each move from `position`.
    pub fn solve_moves(&mut self, position: &[u64]) -> Result<(), Refusal> {
        let known = &mut self.search.known;
        let at = signed(position);
        if known.rules.ending(&at)?.is_some() {
            return Ok(());
        }
        let mut lister = Lister::new(known.rules);
        lister.list(&at, Window::whole(), AtKnownLoss::GoOn, known)?;
        lister
            .moves()
            .try_for_each(|(next, _)| self.search.solve(next))
    }
}

struct FirstWin<'a> {
    lister: Lister<'a>,
    /// The moves that the waiting positions have yet to try, with the next one last. Each is the
    /// numbers that it leaves, and then the index of its rule.
    untried: Vec<i64>,
}

#[derive(Default)]
struct Frame {
    /// Where this position's part of [`FirstWin::untried`] starts.
    floor: usize,
    /// How many rounds have been listed.
    rounds: u32,
    /// Whether the last round left no move out.
    is_listed: bool,
    has_moves: bool,
    has_won: bool,
}

impl Valuation for FirstWin<'_> {
    type Frame = Frame;

    fn resume(
        &mut self,
        frame: &mut Frame,
        slots: &mut [i64],
        known: &mut Known<'_>,
    ) -> Result<Status, Refusal> {
        if frame.rounds == 0 {
            frame.floor = self.untried.len();
        }
        while !frame.has_won {
            known.check()?;
            if self.untried.len() > frame.floor {
                let rule = self.take_move(&mut known.next);
                match known.look_up(Finished::Dropped)? {
                    UNSEEN => return Ok(Status::Waits),
                    OPEN => return Err(known.cycle(rule, slots)),
                    cell => self.learn(frame, cell),
                }
            } else if frame.is_listed {
                let wins = !frame.has_moves && known.rules.stuck == Stuck::Wins;
                return Ok(Status::Solved(cell::over(wins)));
            } else {
                self.list_round(frame, &slots[..known.next.len()], known)?;
            }
        }
        self.untried.truncate(frame.floor);
        Ok(Status::Solved(cell::over(true)))
    }

    fn learn(&mut self, frame: &mut Frame, cell: Cell) {
        frame.has_won = cell::is_loss(cell);
    }

    fn restart(&mut self, frame: &mut Frame) {
        self.untried.truncate(frame.floor);
        *frame = Frame::default();
    }
}

impl FirstWin<'_> {
    fn list_round(
        &mut self,
        frame: &mut Frame,
        position: &[i64],
        known: &mut Known<'_>,
    ) -> Result<(), Refusal> {
        let listed = self
            .lister
            .list(position, window(frame.rounds), AtKnownLoss::Stop, known)?;
        frame.rounds += 1;
        frame.is_listed = listed.is_whole;
        frame.has_moves |= listed.has_moves;
        frame.has_won = listed.has_stopped;
        for (next, rule) in self.lister.moves().rev() {
            known.reserve(&mut self.untried, next.len() + 1)?;
            self.untried.extend_from_slice(next);
            self.untried.push(rule as i64);
        }
        Ok(())
    }

    /// Moves the next untried position to `next`, and gives the index of its rule.
    fn take_move(&mut self, next: &mut [i64]) -> usize {
        let start = self.untried.len() - next.len() - 1;
        next.copy_from_slice(&self.untried[start..][..next.len()]);
        let rule = self.untried[start + next.len()] as usize;
        self.untried.truncate(start);
        rule
    }
}
