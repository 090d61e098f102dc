//! The dynamic program of counting games, in exact integers.
//!
//! More than half of a game's positions can tie for the best option, and floats break some of
//! those ties wrongly. So a chance is a numerator over `max_say ^ target`. A game has at most
//! `target` turns, each of which divides by `max_say` at most once, so no division rounds.

use std::ops::{AddAssign, DivAssign, MulAssign};

use super::{Counting, Position};
use crate::game::Progress;

/// An unsigned integer that can hold `max_say ^ (target + 1)`.
pub trait Chance:
    Clone + Ord + From<u8> + for<'a> AddAssign<&'a Self> + MulAssign<u64> + DivAssign<u64>
{
}

impl<C> Chance for C where
    C: Clone + Ord + From<u8> + for<'a> AddAssign<&'a C> + MulAssign<u64> + DivAssign<u64>
{
}

/// Player 0's best option and chances in every position of a game.
#[derive(Debug)]
pub struct Chances<C> {
    pub rules: Counting,
    /// The numerator of a certain loss: the denominator of every chance.
    pub certain: C,
    /// By [`super::Skills::bits`], then by last number.
    turns: Vec<Vec<Solved<C>>>,
}

#[derive(Clone, Debug)]
struct Solved<C> {
    best_count: u8,
    /// The mover's chance of losing after saying one number.
    risk: C,
}

impl<C: Chance> Chances<C> {
    /// Solves every position that `rules` allow.
    pub fn new(rules: Counting, progress: Progress<'_>) -> Self {
        let certain = certain(rules);
        let vectors = 1 << rules.max_players;
        let turns = vec![Vec::new(); vectors];
        let mut chances = Self {
            rules,
            certain,
            turns,
        };
        for skills in rules.skill_vectors() {
            if chances.turns[usize::from(skills.bits())].is_empty() {
                chances.solve_table(&skills.levels().collect::<Vec<_>>());
                progress(skills.bits().into(), vectors as u64);
            }
        }
        chances
    }

    /// How many numbers player 0 should say.
    pub fn best_count(&self, Position { last, skills }: Position) -> u8 {
        self.turns[usize::from(skills.bits())][usize::from(last)].best_count
    }

    /// Player 0's chance of losing after saying `count` numbers.
    pub fn risk(&self, Position { last, skills }: Position, count: u8) -> &C {
        // Only the number reached matters, not how many were said to reach it.
        let turns = &self.turns[usize::from(skills.bits())];
        let turn = turns.get(usize::from(last) + usize::from(count) - 1);
        turn.map_or(&self.certain, |turn| &turn.risk)
    }

    /// Solves one seating, which answers for the view from each of its skilled seats.
    fn solve_table(&mut self, levels: &[u8]) {
        let mut seating = Seating::solve(self.rules, levels, &self.certain);
        for seat in 0..levels.len() {
            let view = [&levels[seat..], &levels[..seat]].concat();
            if let Ok(Position { skills, .. }) = self.rules.check(0, &view) {
                let options = seating.after[seat][1..].iter_mut();
                let risks = options.map(|after| after.swap_remove(seat));
                let turns = seating.counts[seat].iter().zip(risks);
                let turns = turns.map(|(&best_count, risk)| Solved { best_count, risk });
                self.turns[usize::from(skills.bits())] = turns.collect();
            }
        }
    }
}

/// The numerator of a certain loss.
pub fn certain<C: Chance>(rules: Counting) -> C {
    let mut certain = C::from(1);
    for _ in 0..rules.target {
        certain *= u64::from(rules.max_say);
    }
    certain
}

/// Every chance at one table of players.
///
/// A skilled player minimises their own chance, which changes everyone else's, so a state carries
/// the chance of every seat.
pub struct Seating<C> {
    /// `after[mover][number][seat]`: the chance that `seat` loses once `mover` has said `number`.
    pub after: Vec<Vec<Vec<C>>>,
    /// `counts[mover][last]`: how many numbers a skilled mover says.
    pub counts: Vec<Vec<u8>>,
}

impl<C: Chance> Seating<C> {
    pub fn solve(rules: Counting, levels: &[u8], certain: &C) -> Self {
        let seats = levels.len();
        let target = rules.target as usize;
        let max_say = rules.max_say as usize;
        let mut after = vec![vec![Vec::new(); target + max_say]; seats];
        for (mover, outcomes) in after.iter_mut().enumerate() {
            let mut lost = vec![C::from(0); seats];
            lost[mover] = certain.clone();
            outcomes[target..].fill(lost);
        }
        let mut counts = vec![vec![0; target]; seats];
        for last in (0..target).rev() {
            for mover in 0..seats {
                let options = &after[mover][last + 1..=last + max_say];
                let chances = if levels[mover] == 1 {
                    let best = safest(options, mover);
                    counts[mover][last] = best as u8 + 1;
                    options[best].clone()
                } else {
                    average(options)
                };
                after[(mover + seats - 1) % seats][last] = chances;
            }
        }
        Self { after, counts }
    }
}

/// The option least likely to lose for `mover`; of equals, the first, which says fewest numbers.
fn safest<C: Chance>(options: &[Vec<C>], mover: usize) -> usize {
    let by_risk = (0..options.len()).min_by_key(|&option| &options[option][mover]);
    by_risk.unwrap_or(0)
}

/// Each seat's chance when every option is equally likely.
fn average<C: Chance>(options: &[Vec<C>]) -> Vec<C> {
    let mut chances = options[0].clone();
    for (seat, chance) in chances.iter_mut().enumerate() {
        for option in &options[1..] {
            *chance += &option[seat];
        }
        *chance /= options.len() as u64;
    }
    chances
}
