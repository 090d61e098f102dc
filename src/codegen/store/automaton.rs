//! An automaton's table, and the code that runs it on the digits of some numbers.
//!
//! The digits are never stored. Each is found from the top down, by taking its weight from what is
//! left of its number.

use super::column;
use crate::automata::{Digits, Transitions};
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Expr, Lookup, Range};

/// A function called `name`: whether `table` accepts some numbers, which lie in `ranges`.
pub fn acceptor(name: &str, table: &Transitions, ranges: &[Range], optimize: Optimize) -> Lookup {
    let states = States::new(table);
    let last_state = table.accepts.len() as u64 - 1;
    let next = column(name, &states.next, optimize);
    let names = Vec::from_iter((0..ranges.len()).map(|track| format!("number{track}")));
    let parameters = Vec::from_iter(names.iter().map(String::as_str).zip(ranges.iter().copied()));
    Lookup::of_several(name, &parameters, |b, numbers| {
        let digits = table.digits;
        b.comment(&format!(
            "An automaton reads one {digits} digit of each number at a time, from the top."
        ));
        let copy = |number: &Expr| b.variable("rest", number, 0..=number.max());
        let rests = Vec::from_iter(numbers.iter().map(copy));
        let largest = numbers.iter().map(Expr::max).fold(1, u64::max);
        let weights = Weights::new(b, digits, largest);
        let state = b.variable("state", states.start, 0..=last_state);
        let is_open = Expr::from(!states.has_dead).or(state.is_not(0));
        b.repeat(weights.has_more().and(is_open), |b| {
            let entry = b.variable("entry", &state, 0..=states.next.len() as u64 - 1);
            for rest in &rests {
                weights.take_digit(b, rest, &entry);
            }
            b.set(&state, next.at(&entry));
            weights.step_down(b);
        });
        state.is_at_least(states.first_accepting)
    })
}

/// The states in an order that needs no table of verdicts: those that accept come last.
struct States {
    /// As [`Transitions::next`].
    next: Vec<u32>,
    start: u64,
    first_accepting: u64,
    /// Whether state 0 rejects whatever follows, so that the reading may stop there.
    has_dead: bool,
}

impl States {
    fn new(table: &Transitions) -> Self {
        let row = |state: usize| &table.next[state * table.letters..][..table.letters];
        let is_dead = |state: usize| {
            !table.accepts[state] && row(state).iter().all(|&next| next as usize == state)
        };
        let mut order = Vec::from_iter(0..table.accepts.len());
        order.sort_by_key(|&state| (table.accepts[state], !is_dead(state)));
        let mut places = vec![0; order.len()];
        for (place, &state) in (0..).zip(&order) {
            places[state] = place;
        }
        let targets = order.iter().flat_map(|&state| row(state));
        Self {
            next: targets.map(|&state| places[state as usize]).collect(),
            start: places[0].into(),
            first_accepting: order.partition_point(|&state| !table.accepts[state]) as u64,
            has_dead: is_dead(order[0]),
        }
    }
}

/// The variables that go down through the places of a number.
struct Weights {
    radix: u64,
    /// What a 1 is worth in the present place.
    weight: Expr,
    /// In Fibonacci digits, the Fibonacci number before that.
    lower: Option<Expr>,
}

impl Weights {
    /// Starts at the top place of `largest`, which is not 0.
    fn new(b: &mut Block, digits: Digits, largest: u64) -> Self {
        let top = digits.length(largest) - 1;
        let mut variable = |name: &str, place: usize| {
            let first = digits.weight(place).unwrap_or(largest);
            b.variable(name, first, 0..=first)
        };
        Self {
            radix: digits.radix().into(),
            weight: variable("weight", top),
            lower: (digits == Digits::Fibonacci).then(|| variable("lower", top.saturating_sub(1))),
        }
    }

    fn has_more(&self) -> Expr {
        self.lower.as_ref().unwrap_or(&self.weight).is_not(0)
    }

    /// Takes the present digit off `rest`, and appends it to `entry`.
    fn take_digit(&self, b: &mut Block, rest: &Expr, entry: &Expr) {
        let weight = &self.weight;
        b.set(entry, entry * self.radix);
        if self.radix == 2 {
            return b.when(rest.is_at_least(weight), |b| {
                b.set(rest, rest.unchecked_sub(weight));
                b.set(entry, entry + 1);
            });
        }
        let weight = weight.assume_at_least(1);
        let digit = (rest / &weight).assume_at_most(self.radix - 1);
        b.set(entry, entry + digit);
        b.set(rest, rest % weight);
    }

    fn step_down(&self, b: &mut Block) {
        let weight = &self.weight;
        let Some(lower) = &self.lower else {
            return b.set(weight, weight / self.radix);
        };
        let below = b.bind("below", weight.unchecked_sub(lower));
        b.set(weight, lower);
        b.set(lower, below);
    }
}
