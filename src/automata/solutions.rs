//! The tuples that an automaton accepts when some of their numbers are given.
//!
//! They are paths through the automaton, found digit by digit. Paths that meet go on alike, so a
//! dead end is tried only once, and the cost depends on the numbers' lengths and not on their sizes.

use std::collections::BTreeMap;

use super::automaton::{DEAD, State};
use super::numbering::Numbering;
use super::{Automaton, Track};

/// What is wanted of one track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Given(u64),
    /// Any number up to this, with low digits tried first.
    UpTo(u64),
    /// Any number up to this, with high digits tried first.
    DownFrom(u64),
}

impl Automaton {
    /// Each accepted tuple that fits `roles`, which are one for each track.
    pub fn solutions(&self, roles: Vec<Role>) -> impl Iterator<Item = Vec<u64>> + use<'_> {
        let paths = Paths::new(self, roles);
        let mut stack = Vec::with_capacity(paths.bounds.len() + 1);
        stack.push(Fork::at(paths.start()));
        Solutions {
            paths,
            stack,
            dead_ends: Numbering::default(),
        }
    }

    /// How many [`Self::solutions`] there are, or `u64::MAX` if more.
    pub fn count(&self, roles: Vec<Role>) -> u64 {
        let paths = Paths::new(self, roles);
        let mut ways = vec![(paths.start(), 1_u64)];
        for read in 0..paths.bounds.len() {
            let mut further = Vec::new();
            for &(place, count) in &ways {
                let digits = (0..).map_while(|tried| paths.digit(read, place, tried));
                let places = digits.filter_map(|digit| paths.step(read, place, digit));
                further.extend(places.map(|place| (place, count)));
            }
            further.sort_unstable();
            further.dedup_by(|same, kept| {
                if same.0 == kept.0 {
                    kept.1 = kept.1.saturating_add(same.1);
                }
                same.0 == kept.0
            });
            ways = further;
        }
        let accepted = ways.iter().filter(|it| self.verdicts[it.0.state as usize]);
        accepted.fold(0, |sum, it| sum.saturating_add(it.1))
    }

    /// The largest number on `track` in any of the [`Self::solutions`].
    pub fn largest(&self, track: Track, roles: Vec<Role>) -> Option<u64> {
        let layer = self.tracks.binary_search(&track).ok()?;
        let paths = Paths::new(self, roles);
        // Of the paths that meet, only the one with the largest number so far matters.
        let mut best = BTreeMap::from([(paths.start(), 0_u64)]);
        for read in 0..paths.bounds.len() {
            let columns_left = (paths.bounds.len() - 1 - read) / self.tracks.len();
            let weight = match paths.layer(read) == layer {
                true => self.digits.weight(columns_left)?,
                false => 0,
            };
            for (place, number) in std::mem::take(&mut best) {
                for digit in (0..).map_while(|tried| paths.digit(read, place, tried)) {
                    if let Some(next) = paths.step(read, place, digit) {
                        let kept = best.entry(next).or_default();
                        *kept = (*kept).max(number + weight * u64::from(digit));
                    }
                }
            }
        }
        best.retain(|place, _| self.verdicts[place.state as usize]);
        best.into_values().max()
    }
}

/// All that matters about the digits so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    state: State,
    /// A bit for each track that has already gone below its bound, and so may have any digit.
    below: u32,
}

struct Paths<'a> {
    automaton: &'a Automaton,
    roles: Vec<Role>,
    /// The word of the numbers in `roles`.
    bounds: Vec<u8>,
}

impl<'a> Paths<'a> {
    fn new(automaton: &'a Automaton, roles: Vec<Role>) -> Self {
        let number = |&(Role::Given(it) | Role::UpTo(it) | Role::DownFrom(it)): &Role| it;
        let numbers = Vec::from_iter(roles.iter().map(number));
        Self {
            bounds: automaton.digits.write(&numbers),
            automaton,
            roles,
        }
    }

    fn start(&self) -> Place {
        let state = self.automaton.start;
        Place { state, below: 0 }
    }

    #[inline]
    fn layer(&self, read: usize) -> usize {
        (read as u32 % self.roles.len() as u32) as usize
    }

    /// The digit to try at `place`, after `read` digits, when so many were `tried` there.
    #[inline]
    fn digit(&self, read: usize, place: Place, tried: u8) -> Option<u8> {
        let layer = self.layer(read);
        let highest = match place.below >> layer & 1 {
            0 => self.bounds[read],
            _ => self.automaton.digits.radix() - 1,
        };
        match self.roles[layer] {
            Role::Given(_) => (tried == 0).then_some(highest),
            Role::UpTo(_) => (tried <= highest).then_some(tried),
            Role::DownFrom(_) => highest.checked_sub(tried),
        }
    }

    #[inline]
    fn step(&self, read: usize, place: Place, digit: u8) -> Option<Place> {
        let layer = self.layer(read);
        let state = self.automaton.next(layer, place.state, digit);
        let below = place.below | u32::from(digit < self.bounds[read]) << layer;
        (state != DEAD).then_some(Place { state, below })
    }
}

/// One place on the path that is being followed.
struct Fork {
    place: Place,
    tried: u8,
    /// The digit that was tried last.
    digit: u8,
    has_solution: bool,
}

impl Fork {
    fn at(place: Place) -> Self {
        Self {
            place,
            tried: 0,
            digit: 0,
            has_solution: false,
        }
    }
}

struct Solutions<'a> {
    paths: Paths<'a>,
    /// One fork for each digit read, and one for where they lead.
    stack: Vec<Fork>,
    dead_ends: Numbering,
}

impl Iterator for Solutions<'_> {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        let paths = &self.paths;
        let key = |read: usize, place: Place| [read as u32, place.state, place.below];
        // To remember one place in each column is enough, and much quicker.
        let is_remembered = |read: usize| paths.layer(read) == 0;
        loop {
            let read = self.stack.len().checked_sub(1)?;
            let fork = &mut self.stack[read];
            let place = fork.place;
            if read == paths.bounds.len() {
                self.stack.pop();
                if paths.automaton.verdicts[place.state as usize] {
                    self.stack.iter_mut().for_each(|it| it.has_solution = true);
                    let word = Vec::from_iter(self.stack.iter().map(|it| it.digit));
                    return paths.automaton.digits.read(&word, paths.roles.len());
                }
            } else if let Some(digit) = paths.digit(read, place, fork.tried) {
                fork.tried += 1;
                fork.digit = digit;
                let is_dead_end = |next: &Place| {
                    is_remembered(read + 1) && self.dead_ends.find(&key(read + 1, *next)).is_some()
                };
                let next = paths.step(read, place, digit).filter(|it| !is_dead_end(it));
                self.stack.extend(next.map(Fork::at));
            } else {
                if !fork.has_solution && is_remembered(read) {
                    self.dead_ends.number(&key(read, place));
                }
                self.stack.pop();
            }
        }
    }
}
