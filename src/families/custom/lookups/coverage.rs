//! A number for each covered position, and the code that finds a caller's position among those.

use std::rc::Rc;

use super::defaults;
use super::position::{self, UNCOVERED};
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Checked, Expr, Items, Lookup, Range};
use crate::codegen::store::{Bounds, Points, column};
use crate::families::custom::Custom;
use crate::game::Error;

pub struct Coverage<'a> {
    pub rules: &'a Custom,
    pub points: Rc<Points>,
    /// Of each number, over all covered positions.
    pub ranges: Vec<Range>,
    /// The parameter that each function takes.
    pub position: Items,
    /// By slot. Where there are gaps, those have 0 and all others one more.
    pub stored: Lookup,
    /// From a position's numbers, its slot.
    pub finder: Lookup,
    /// For each number that may be left out, its default.
    defaults: Vec<Lookup>,
}

/// How the positions' values are to be stored.
pub struct Storage {
    /// What the table's name starts with.
    pub name: &'static str,
    /// About the bits that each position takes, in this table and in any others by slot.
    pub bits: u64,
    pub optimize: Optimize,
}

/// A caller's position, which is covered.
pub struct Found {
    pub numbers: Vec<Expr>,
    pub slot: Expr,
    pub value: Expr,
}

impl Checked for Found {
    fn values(&self) -> Vec<&Expr> {
        vec![&self.value]
    }
}

impl<'a> Coverage<'a> {
    /// `entries` lists each position and its value. They lie within `bounds`.
    pub fn new<I: Iterator<Item = (Vec<u64>, u32)>>(
        rules: &'a Custom,
        bounds: Bounds,
        entries: impl Fn() -> I,
        storage: &Storage,
    ) -> Result<Self, Error> {
        let positions = || entries().map(|(at, _)| at);
        let points = Rc::new(Points::new(bounds, positions(), storage.bits)?);
        let mut by_slot = vec![0; points.len()];
        let first = u32::from(points.has_gaps());
        for (at, value) in entries() {
            by_slot[points.slot(&at)] = first + value;
        }
        let mut defaults = Vec::new();
        for (index, number) in rules.numbers.iter().enumerate().skip(rules.fewest()) {
            if let Some(default) = &number.default {
                defaults.push(defaults::lookup(
                    positions(),
                    &points.bounds,
                    index,
                    default,
                    storage.optimize,
                )?);
            }
        }
        let maxima = points.bounds.sides.iter().map(|side| side.max);
        let largest = maxima.fold(rules.up_to.unwrap_or(0), u64::max);
        Ok(Self {
            rules,
            ranges: points.bounds.ranges().collect(),
            position: position::parameter(largest),
            stored: column(storage.name, &by_slot, storage.optimize),
            finder: points.finder("positions"),
            defaults,
            points,
        })
    }

    /// `[a, b].`, and whether a caller may give fewer.
    pub fn form(&self) -> String {
        position::form(self.rules)
    }

    /// Reads the caller's position, and refuses it unless it is covered.
    pub fn check(&self, b: &mut Block) -> Found {
        let default = |_: &mut Block, place: usize, before: &[Expr], _| {
            self.defaults[place - self.rules.fewest()].of(before)
        };
        let numbers = position::read(b, self.rules, self.position, &self.ranges, default);
        let slot = b.bind("slot", self.finder.of(&numbers));
        let stored = b.bind("stored", self.stored.at(&slot));
        let has_gaps = self.points.has_gaps();
        b.refuse_if(Expr::from(has_gaps).and(stored.is(0)), UNCOVERED);
        let value = b.bind("result", stored.unchecked_sub(u64::from(has_gaps)));
        Found {
            numbers,
            slot,
            value,
        }
    }
}
