//! A winning move at a vast position, found bit by bit where a loop would never end.

use super::expression::Visit;
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Expr, Lookup, Range};
use crate::codegen::store::acceptor;
use crate::families::custom::pattern::{Gauge, Input, Pattern};

pub struct Leap {
    /// For each rule that can win, a search for each number that it assigns to.
    rules: Vec<Vec<Halving>>,
}

/// Finds the most that a winning move leaves in one place.
struct Halving {
    place: usize,
    /// No move leaves more there.
    most: u64,
    inputs: Vec<Input>,
    gauge: Lookup,
}

impl Leap {
    /// For positions within `ranges`, whose moves stay within `reach`. `None` if it is too large.
    pub fn new(
        pattern: &Pattern,
        ranges: &[Range],
        reach: &[Range],
        optimize: Optimize,
    ) -> Option<Self> {
        let mut count = 0;
        let mut search = |gauge: Gauge| {
            let most = reach[gauge.place].max as u64;
            let range = |input: &Input| match *input {
                Input::Before(place) => ranges[place],
                Input::After(place) => reach[place],
                Input::Least => (0..=ones(most)).into(),
            };
            let read = Vec::from_iter(gauge.inputs.iter().map(range));
            count += 1;
            Halving {
                gauge: acceptor(&format!("can_leave{count}"), &gauge.table, &read, optimize),
                place: gauge.place,
                inputs: gauge.inputs,
                most,
            }
        };
        let rules = pattern.gauges()?.into_iter();
        let rules = rules.map(|gauges| gauges.into_iter().map(&mut search).collect());
        Some(Self {
            rules: rules.collect(),
        })
    }

    /// Visits one winning move of each rule that has any. No two are the same.
    pub fn each_win(&self, b: &mut Block, numbers: &[Expr], visit: Visit<'_>) {
        b.comment("Too many moves to try: find the most that a winning one leaves, bit by bit.");
        for searches in &self.rules {
            let can_win = searches[0].can_leave(numbers, numbers, &0.into());
            b.when(can_win, |b| {
                let mut next = numbers.to_vec();
                for search in searches {
                    next[search.place] = search.run(b, numbers, &next);
                }
                visit(b, &next);
            });
        }
    }
}

impl Halving {
    /// `next` has the results of the searches before this one.
    fn can_leave(&self, numbers: &[Expr], next: &[Expr], least: &Expr) -> Expr {
        let value = |input: &Input| match *input {
            Input::Before(place) => numbers[place].clone(),
            Input::After(place) => next[place].clone(),
            Input::Least => least.clone(),
        };
        self.gauge
            .of(&Vec::from_iter(self.inputs.iter().map(value)))
    }

    fn run(&self, b: &mut Block, numbers: &[Expr], next: &[Expr]) -> Expr {
        let top = ones(self.most).div_ceil(2);
        let left = b.variable("left", 0, 0..=self.most);
        let bit = b.variable("bit", top, 0..=top);
        b.repeat(bit.is_not(0), |b| {
            let trial = b.bind("trial", &left | &bit);
            b.when(self.can_leave(numbers, next, &trial), |b| {
                b.set(&left, &trial);
            });
            b.set(&bit, &bit >> 1);
        });
        left
    }
}

/// The largest number with no more bits than `number`.
fn ones(number: u64) -> u64 {
    u64::MAX.unbounded_shr(number.leading_zeros())
}
