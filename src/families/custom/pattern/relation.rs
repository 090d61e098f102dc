//! The moves of one rule, as an automaton that reads a position and the one that the move leaves.

use crate::families::custom::rules::LARGEST;
use std::cmp::Ordering;

use super::statement::{Target, after, before, place_of};
use crate::automata::{Automaton, Budget, Linear, Role, Spent, Track};

#[derive(Clone, Debug)]
pub struct Relation {
    /// Has a track [`after`] for each target, unless it is empty. The other numbers stay.
    pub automaton: Automaton,
    pub targets: Vec<Target>,
}

impl Relation {
    /// The moves that `test` accepts.
    pub fn such_that(&self, test: &Automaton, budget: &mut Budget) -> Result<Self, Spent> {
        Ok(Self {
            automaton: self.automaton.and(test, budget)?,
            targets: self.targets.clone(),
        })
    }

    /// The moves that leave one of `positions`.
    pub fn leaving(&self, positions: &Automaton, budget: &mut Budget) -> Result<Self, Spent> {
        let left = positions.renamed(|track| self.track_after(place_of(track)));
        self.such_that(&left, budget)
    }

    /// The positions that have one of these moves.
    pub fn origins(&self, budget: &mut Budget) -> Result<Automaton, Spent> {
        let hide = |moves: Automaton, target: &Target| moves.exists(after(target.place), budget);
        self.targets.iter().try_fold(self.automaton.clone(), hide)
    }

    /// Drops the moves that `other` has too, and says whether there were any.
    pub fn remove(&mut self, other: &Self, budget: &mut Budget) -> Result<bool, Spent> {
        // What only one of the two assigns to must keep its value. Mostly that settles it.
        let own_only = Vec::from_iter(self.places().filter(|&it| other.target(it).is_none()));
        let others_only = Vec::from_iter(other.places().filter(|&it| self.target(it).is_none()));
        let own = self.keeping(&own_only, budget)?;
        if own.is_empty() {
            return Ok(false);
        }
        let mut shared = own.and(&other.keeping(&others_only, budget)?, budget)?;
        if shared.is_empty() {
            return Ok(false);
        }
        for place in others_only {
            shared = shared.exists(after(place), budget)?;
        }
        self.automaton = self.automaton.and_not(&shared, budget)?;
        Ok(true)
    }

    /// The positions that these moves leave from `at`.
    pub fn moves<'a>(&'a self, at: &[u64]) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        self.moves_within(at, LARGEST)
    }

    /// Those of them in which no target is past `largest`.
    pub fn moves_within<'a>(
        &'a self,
        at: &[u64],
        largest: u64,
    ) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        self.solutions(at, self.roles(at, largest))
    }

    /// Those of the [`Self::moves`] that leave each number that is `wanted` in its place.
    pub fn moves_leaving(
        &self,
        at: &[u64],
        wanted: &[Option<u64>],
    ) -> impl Iterator<Item = Vec<u64>> {
        let is_possible = |place: usize| match self.target(place) {
            Some(_) => wanted[place] <= Some(LARGEST),
            None => wanted[place].is_none_or(|number| number == at[place]),
        };
        let mut roles = self.roles(at, LARGEST);
        for (role, &track) in roles.iter_mut().zip(self.automaton.tracks()) {
            let place = place_of(track);
            if let Some(number) = wanted[place].filter(|_| track == after(place)) {
                *role = Role::Given(number);
            }
        }
        let moves = (0..at.len())
            .all(is_possible)
            .then(|| self.solutions(at, roles));
        moves.into_iter().flatten()
    }

    fn solutions<'a>(
        &'a self,
        at: &[u64],
        roles: Vec<Role>,
    ) -> impl Iterator<Item = Vec<u64>> + use<'a> {
        let solutions = self.automaton.solutions(roles);
        let at = at.to_vec();
        solutions.map(move |numbers| {
            let mut next = at.clone();
            // A place's track after comes second, and so has the last word.
            for (&track, number) in self.automaton.tracks().iter().zip(numbers) {
                next[place_of(track)] = number;
            }
            next
        })
    }

    /// How many [`Self::moves`] there are, or `u64::MAX` if more.
    pub fn count(&self, at: &[u64]) -> u64 {
        self.automaton.count(self.roles(at, LARGEST))
    }

    /// The track that holds the number in `place` once the move is made.
    pub fn track_after(&self, place: usize) -> Track {
        self.target(place).map_or(before(place), |_| after(place))
    }

    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.targets.iter().map(|target| target.place)
    }

    fn target(&self, place: usize) -> Option<&Target> {
        self.targets.iter().find(|target| target.place == place)
    }

    /// The moves that change none of `places`.
    fn keeping(&self, places: &[usize], budget: &mut Budget) -> Result<Automaton, Spent> {
        places
            .iter()
            .try_fold(self.automaton.clone(), |moves, &place| {
                let change = Linear::sum([(after(place), 1), (before(place), -1)]);
                let stays = Automaton::linear(moves.digits(), &change, Ordering::is_eq, budget)?;
                moves.and(&stays, budget)
            })
    }

    fn roles(&self, at: &[u64], largest: u64) -> Vec<Role> {
        let role = |&track: &Track| match place_of(track) {
            place if track == before(place) => Role::Given(at[place]),
            place if self.target(place).is_some_and(|it| it.falls) => Role::DownFrom(largest),
            _ => Role::UpTo(largest),
        };
        self.automaton.tracks().iter().map(role).collect()
    }
}
