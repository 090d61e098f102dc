//! A game's keys in generated code: as a formula if they have one, and otherwise as an array.

use crate::codegen::code::{Block, Expr, Lookup, Span};
use crate::codegen::store::Fields;
use crate::storage::pack::CellsBuf;

/// A loop over so few keys is written out, which is smaller and needs no array.
const UNROLLED: usize = 4;

const NO_KEY: &str = "last_key must be 0 or one of the keys";

pub struct Keys<'a> {
    pub all: &'a [u32],
    pub first: u64,
    pub last: u64,
    /// A key, from its index.
    pub value: Lookup,
}

impl<'a> Keys<'a> {
    /// With `is_shared`, several functions will read them.
    pub fn new(all: &'a [u32], is_shared: bool) -> Self {
        let first = u64::from(all[0]);
        let last = u64::from(all[all.len() - 1]);
        let step = all.get(1).map_or(1, |&second| u64::from(second) - first);
        let follow = |formula: &dyn Fn(u64) -> u64| {
            (0..).zip(all).all(|(at, &key)| formula(at) == key.into())
        };
        let value = if follow(&|at| first + at * step) {
            Lookup::new(move |at| at.narrowed() * step + first)
        } else if follow(&|at| (at + 1) * (at + 1)) {
            Lookup::new(move |at| (at.narrowed() + 1) * (at.narrowed() + 1))
        } else {
            list("keys", all, is_shared)
        };
        Self {
            all,
            first,
            last,
            value,
        }
    }

    /// Whether they run from the first to the last with no gap.
    pub fn is_range(&self) -> bool {
        self.last - self.first + 1 == self.count()
    }

    pub fn is_unrolled(&self) -> bool {
        self.all.len() <= UNROLLED
    }

    pub fn count(&self) -> u64 {
        self.all.len() as u64
    }

    /// How many of a [range](Self::is_range) are larger than `pile`, which has room for the first.
    pub fn past(&self, pile: &Expr) -> Expr {
        (Expr::from(self.last) - pile.clamped_to(self.last)).assume_at_most(self.count() - 1)
    }

    /// Runs `body` on the index and value of each key that fits in `pile`, in ascending order.
    /// `counter` names the loop's variable.
    pub fn each(
        &self,
        b: &mut Block,
        counter: &str,
        pile: &Expr,
        body: impl Fn(&mut Block, Expr, Expr),
    ) {
        if self.is_unrolled() {
            for (index, &key) in (0_u64..).zip(self.all) {
                b.when(pile.is_at_least(u64::from(key)), |b| {
                    body(b, index.into(), u64::from(key).into())
                });
            }
            return;
        }
        self.each_in_loop(b, counter, pile, body);
    }

    /// The same, but with one copy of `body` however few the keys are.
    pub fn each_in_loop(
        &self,
        b: &mut Block,
        counter: &str,
        pile: &Expr,
        body: impl FnOnce(&mut Block, Expr, Expr),
    ) {
        let fits = |index: &Expr| pile.is_at_least(self.value.at(index));
        b.for_each_while(counter, Span::below(0, self.count()), fits, |b, index| {
            let key = self.value.at(&index);
            body(b, index, key);
        });
    }

    /// Refuses a `key` that is neither 0 nor one of these.
    pub fn check(&self, b: &mut Block, key: &Expr) {
        let before = [0].iter().chain(self.all).map(|&key| u64::from(key));
        let pairs = before.zip(self.all.iter().map(|&key| u64::from(key)));
        let gaps = Vec::from_iter(pairs.filter(|(low, high)| low + 1 < *high));
        if gaps.len() > UNROLLED {
            self.search(b, key);
            return;
        }
        let in_gap = |(low, high): (u64, u64)| match high - low {
            2 => key.is(low + 1),
            _ => key.is_above(low).and(key.is_below(high)),
        };
        let is_past = key.is_above(self.last);
        b.refuse_if(gaps.into_iter().map(in_gap).fold(is_past, Expr::or), NO_KEY);
    }

    /// Makes the same check, and gives 0 for 0, and otherwise 1 more than the key's index.
    pub fn column(&self, b: &mut Block, key: &Expr) -> Expr {
        let column = if self.is_range() && self.first == 1 {
            self.check(b, key);
            key.assume_at_most(self.last)
        } else if self.is_unrolled() {
            self.check(b, key);
            let columns = (1..self.all.len() + 1).zip(self.all).rev();
            columns.fold(0.into(), |later: Expr, (column, &one)| {
                key.is(u64::from(one)).choose(column as u64, later)
            })
        } else {
            self.search(b, key)
        };
        b.bind("column", column)
    }

    /// Makes that check by a binary search. Gives the [column](Self::column).
    fn search(&self, b: &mut Block, key: &Expr) -> Expr {
        b.refuse_if(key.is_above(self.last), NO_KEY);
        let given = b.bind("given", key.assume_at_most(self.last));
        let found = b.variable("found", 0, 0..=self.count() - 1);
        let widest = self.count().next_power_of_two() / 2;
        let stride = b.variable("stride", widest, 0..=widest);
        b.repeat(stride.is_above(0), |b| {
            let probe = b.bind("probe", &found + &stride);
            let key = self.value.at(probe.assume_at_most(self.count() - 1));
            b.when(
                probe.is_below(self.count()).and(given.is_at_least(key)),
                |b| b.set(&found, &probe),
            );
            b.set(&stride, &stride / 2);
        });
        let is_missing = given.is_not(self.value.at(&found));
        b.refuse_if(given.is_not(0).and(is_missing), NO_KEY);
        given.is(0).choose(0, found + 1)
    }
}

/// Some of the rules as an array. With `is_shared` it gets a function, so that it exists once.
pub fn list(name: &'static str, values: &[u32], is_shared: bool) -> Lookup {
    // Whole bytes, which take least code to read.
    let bits = Fields::aligned(values).bits.max(8);
    let cells = CellsBuf::with_width(bits, values.iter().copied());
    // A longer list has more than the keys of a mask and the opening, and counts as a table.
    let is_rules = values.len() <= u32::BITS as usize + 1;
    let reader = Fields::from_cells(cells, values.len()).reader(name, is_rules);
    let last = values.len() as u64 - 1;
    match is_shared {
        true => Lookup::function(&format!("rules_{name}"), last, |_, at| reader.at(at)),
        false => reader,
    }
}
