//! The steps that the lookups on one pile are made of.

use super::winners::Winners;
use crate::codegen::Optimize;
use crate::codegen::code::{Block, Expr, Lookup, Type};
use crate::codegen::lookups;
use crate::codegen::lookups::keys::{self, Keys};
use crate::families::subtraction::{Solution, Subtraction};

pub struct Steps<'a> {
    pub rules: &'a Subtraction,
    pub keys: Keys<'a>,
    pub key_type: Type,
    /// The set that is allowed in each column, unless that is always every key.
    pub replies: Option<Lookup>,
    pub winners: Winners,
}

/// The parameters `n` and `last_key`, once they are checked.
pub struct Asked {
    pub pile: Expr,
    /// The set of keys that the last one allows.
    pub allowed: Expr,
}

impl<'a> Steps<'a> {
    /// With `is_shared`, several functions will take them.
    pub fn new(solution: &'a Solution, optimize: Optimize, is_shared: bool) -> Self {
        let rules = &solution.rules;
        let keys = Keys::new(rules.keys(), is_shared);
        let replies = rules.is_restricted().then(|| {
            let sets = Vec::from_iter(rules.lasts().map(|last| rules.allowed(last)));
            keys::list("replies", &sets, is_shared)
        });
        // `unsigned` may have only 16 bits.
        let key_type = match keys.last {
            ..=0xffff => Type::Unsigned,
            _ => Type::U32,
        };
        let winners = Winners::choose(solution, &keys, optimize, is_shared);
        Self {
            rules,
            keys,
            key_type,
            replies,
            winners,
        }
    }

    pub fn check(&self, b: &mut Block) -> Asked {
        let pile = lookups::pile(b, self.rules.largest_pile());
        let column = self.column(b, &Expr::any("last_key", self.key_type));
        let allowed = match &self.replies {
            Some(replies) => replies.at(column),
            None => u64::from(self.rules.allowed(None)).into(),
        };
        let allowed = b.bind("allowed", allowed);
        Asked { pile, allowed }
    }

    /// Checks the last key. Gives its column, or 0 if all of those are alike.
    pub fn column(&self, b: &mut Block, last_key: &Expr) -> Expr {
        if self.replies.is_some() {
            return self.keys.column(b, last_key);
        }
        self.keys.check(b, last_key);
        0.into()
    }

    /// The set of keys that are no larger than `pile`.
    pub fn fitting(&self, b: &mut Block, pile: &Expr) -> Expr {
        let keys = &self.keys;
        let all = u64::from(self.rules.allowed(None));
        if keys.is_range() {
            let fitting = Expr::from(all) >> keys.past(pile);
            return pile.is_below(keys.first).choose(0, fitting);
        }
        let set = b.variable("fitting", 0, 0..=all);
        keys.each(b, "fit", pile, |b, index, _| {
            b.set(&set, &set | (Expr::from(1) << index));
        });
        set
    }

    /// Whether one read says who loses a pile, whatever key was last taken.
    pub fn knows_losers(&self) -> bool {
        self.replies.is_none() && !matches!(self.winners, Winners::Sets(..))
    }
}
