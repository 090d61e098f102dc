//! One subtraction game, solved as far as it has been asked about.

use std::sync::OnceLock;

use super::lengths::{self, LengthsBuf};
use super::{Position, Skin, Subtraction, board, format, lookups, losers, period, phrases};
use crate::codegen::code::Program;
use crate::codegen::{Optimize, Options};
use crate::families::{Family, OnPage};
use crate::format::{Draft, Entry, Kind};
use crate::game::wording::Vocabulary;
use crate::game::{Error, Game, Progress, QueryError, Worth, words};
use crate::storage::pack::FoldedBuf;
use crate::storage::{Cycle, Fold};

/// The fewest piles that are solved. Most games repeat within them.
const FEWEST_PILES: u64 = 1024;

#[derive(Debug)]
pub struct Solution {
    pub rules: Subtraction,
    pub skin: &'static Skin,
    /// If there are such tables, nothing is solved, and the fields below stay empty.
    baked: Option<Baked>,
    /// The sets of keys that win; or with many keys, whether each pile loses.
    rows: FoldedBuf,
    lengths: OnceLock<LengthsBuf>,
    rows_done: Done,
    lengths_done: Done,
}

/// Lookups in tables that were solved before the program ran, and that answer every pile.
#[derive(Debug)]
pub struct Baked {
    /// How the winning keys repeat.
    pub fold: Fold,
    /// The set of keys that win a pile at the opening.
    pub winning_set: fn(u64) -> u32,
    /// The length from a pile, after the last key of a [`Subtraction::column`].
    pub length: fn(u64, usize) -> u64,
}

/// The piles for which more solving would not help.
#[derive(Clone, Copy, Debug)]
enum Done {
    Nothing,
    UpTo(u64),
}

impl Done {
    const ALL: Self = Self::UpTo(u64::MAX);

    /// After a solver was asked for the piles up to `last`, and gave this `fold`.
    fn after(fold: Fold, last: u64) -> Self {
        // Once a proof is found or a limit is met, asking again would change nothing.
        let is_final = fold.cycle().is_some() || !fold.covers(last);
        if is_final {
            Self::ALL
        } else {
            Self::UpTo(last)
        }
    }

    #[inline]
    fn includes(self, n: u64) -> bool {
        matches!(self, Self::UpTo(last) if n <= last)
    }
}

impl Solution {
    /// A game that needs no solving, as `tables` answer for these `rules`.
    pub fn baked(rules: Subtraction, tables: Baked, skin: &'static Skin) -> Self {
        Self {
            skin,
            baked: Some(tables),
            rows_done: Done::ALL,
            lengths_done: Done::ALL,
            ..Self::new(rules)
        }
    }

    #[inline]
    pub fn is_baked(&self) -> bool {
        self.baked.is_some()
    }

    /// The piles that are known, and how they provably repeat.
    #[inline]
    pub fn fold(&self) -> Fold {
        match &self.baked {
            Some(tables) => tables.fold,
            None => self.rows.fold,
        }
    }

    /// The set of legal keys that win, unless there are too many keys for a set.
    #[inline(always)]
    pub fn winning_set(&self, Position { n, last }: Position) -> Option<u32> {
        let set = match &self.baked {
            Some(tables) => (tables.winning_set)(n),
            None if self.rules.has_many_keys() => return None,
            None => self.rows.view().get(n),
        };
        Some(set & self.rules.allowed(last))
    }

    /// Whether the player to move wins, or has already won.
    #[inline]
    pub fn wins(&self, position: Position) -> bool {
        match self.winning_set(position) {
            Some(set) => self.rules.mover_wins(position, set != 0),
            None => self.rows.view().get(position.n) == 0,
        }
    }

    /// The game's length from `position`, if that is solved.
    #[inline]
    pub fn length(&self, Position { n, last }: Position) -> Option<u64> {
        let column = self.rules.column(last);
        if let Some(tables) = &self.baked {
            return Some((tables.length)(n, column));
        }
        let lengths = self.lengths.get()?.view();
        lengths.covers(n).then(|| lengths.get(n, column))
    }

    /// Whether there is nothing left to solve for the piles up to `n`.
    #[inline]
    pub fn is_ready(&self, n: u64, with_lengths: bool) -> bool {
        self.rows_done.includes(n) && (!with_lengths || self.lengths_done.includes(n))
    }

    /// Solves the piles up to `n`, or as many as the limits allow.
    pub fn prepare(&mut self, n: u64, with_lengths: bool, progress: Progress<'_>) {
        // Each solving starts afresh, so rounding up keeps a rising batch to twice the work.
        let rounded = u64::MAX >> n.max(FEWEST_PILES - 1).leading_zeros();
        let last = rounded.min(self.rules.largest_pile().max(FEWEST_PILES - 1));
        if !self.rows_done.includes(n) {
            let piles = piles(last, period::MAX_ROWS);
            self.rows = match self.rules.has_many_keys() {
                true => losers::solve(&self.rules, piles, progress),
                false => period::solve(&self.rules, piles, progress),
            };
            self.rows_done = Done::after(self.rows.fold, last);
        }
        if !self.is_ready(n, with_lengths) && self.rows.fold.covers(n) {
            let lengths = lengths::solve(&self.rules, piles(last, lengths::MAX_PILES), progress);
            self.lengths_done = Done::after(lengths.columns[0].fold, last);
            self.lengths = lengths.into();
        }
    }

    /// Adds the lengths to a complete table, which only questions need.
    pub fn solve_lengths(&self) {
        let piles = piles(self.rules.largest_pile(), lengths::MAX_PILES);
        if !self.is_baked() {
            self.lengths
                .get_or_init(|| lengths::solve(&self.rules, piles, &mut |_, _| {}));
        }
    }

    /// The position that a list of numbers stands for.
    pub fn read(&self, at: &[u64]) -> Position {
        let last = at.get(1).and_then(|&key| self.rules.index_of(key));
        Position { n: at[0], last }
    }
}

/// How many piles there are up to the `last`, within a `limit`.
fn piles(last: u64, limit: usize) -> usize {
    last.min(limit as u64 - 1) as usize + 1
}

/// A position is `[n, last_key]`, and a move is a key.
impl Game for Solution {
    type Move = u32;

    fn moves<'a>(&'a self, at: &'a [u64]) -> impl Iterator<Item = u32> {
        self.turn(self.read(at)).legal_moves()
    }

    fn play(&self, at: &[u64], &key: &u32) -> Vec<u64> {
        vec![at[0] - u64::from(key), key.into()]
    }

    fn worth(&self, at: &[u64]) -> Worth {
        Worth::new(self.wins(self.read(at)), self.length(self.read(at)))
    }

    fn best_move(&self, at: &[u64]) -> Option<u32> {
        self.turn(self.read(at)).best_move()
    }
}

impl Family for Solution {
    type Rules = Subtraction;
    const KINDS: &[Kind] = &[format::KIND];

    fn read_rules(draft: &Draft, game: &Entry) -> Result<Subtraction, Error> {
        format::read(draft, game)
    }

    fn new(rules: Subtraction) -> Self {
        Self {
            rules,
            skin: &Skin::PILE,
            baked: None,
            rows: FoldedBuf::new(Fold::finite(0), &[]),
            lengths: OnceLock::new(),
            rows_done: Done::Nothing,
            lengths_done: Done::Nothing,
        }
    }

    fn name(&self) -> String {
        if let Some(name) = self.skin.name {
            return name.to_owned();
        }
        let keys = match &self.rules.keys {
            keys if keys.is_complete() => words::short_list(keys.as_slice().iter().copied()),
            series => phrases::keys(series),
        };
        format!("Subtraction, keys {keys}")
    }

    fn in_words(&self) -> String {
        let rules = &self.rules;
        if let Some(words) = self.skin.rules {
            return words.to_owned();
        }
        let take = format!("Take {} in turn.", phrases::amounts(&rules.keys));
        let goal = words::goal(rules.stuck, rules.keys()[0] == 1 && !rules.is_restricted());
        format!("{take} {}{goal}", limits_in_words(rules))
    }

    fn start(&self) -> Option<Vec<u64>> {
        Some(vec![self.rules.start?])
    }

    fn check(&self, numbers: &[u64]) -> Result<Vec<u64>, QueryError> {
        QueryError::check_shape(numbers, 1, &[u64::MAX, u32::MAX.into()])?;
        let last_key = numbers.get(1).copied().unwrap_or(0);
        self.answers()
            .turn(numbers[0], (last_key > 0).then_some(last_key as u32))?;
        Ok(vec![numbers[0], last_key])
    }

    fn complete(&mut self, progress: Progress<'_>) -> Result<(), Error> {
        self.prepare(self.rules.largest_pile(), false, progress);
        Error::unless_covered(self.fold(), self.rules.largest_pile())
    }

    fn period(&self) -> Option<Cycle> {
        self.fold().cycle()
    }

    fn how_to_shrink(&self) -> &'static str {
        match self.rules.up_to {
            Some(_) => "lower up_to",
            None => "set a small up_to",
        }
    }

    fn least_size(&self) -> usize {
        lookups::Shapes::new(self, Optimize::Speed).least_size()
    }

    fn vocabulary(&self) -> Vocabulary {
        super::sentences::vocabulary()
    }

    fn board(&self) -> Result<OnPage<Subtraction>, Error> {
        board::board(self)
    }

    fn describe(&self, options: &Options, program: &mut Program) -> Result<(), Error> {
        lookups::describe(self, options, program)
    }
}

/// A sentence for each key that limits the next move. It lists the shorter side.
fn limits_in_words(rules: &Subtraction) -> String {
    if !rules.is_restricted() {
        return String::new();
    }
    let keys = || rules.keys().iter().enumerate();
    let sentences = keys().map(|(last, key)| {
        let those = |allowed: bool| {
            let next = keys().filter(|&(next, _)| rules.allows(Some(last), next) == allowed);
            Vec::from_iter(next.map(|(_, key)| key))
        };
        let allowed = those(true);
        let barred = those(false);
        let next = match (allowed.len(), barred.len()) {
            (_, 0) => return String::new(),
            (0, _) => "no move is left".to_owned(),
            (some, more) if some <= more => format!("take {}", words::series(allowed, "or")),
            _ => format!("do not take {}", words::series(barred, "or")),
        };
        format!("After {key}, {next}. ")
    });
    sentences.collect()
}
