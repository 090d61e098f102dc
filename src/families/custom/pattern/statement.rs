//! A game's rules as formulas, which are the same in any digits.

use super::case::Case;
use super::expression::Translator;
use super::{Custom, MAX_NUMBERS, NoProof};
use crate::automata::{Formula, Linear, Track};
use crate::game::Stuck;
use crate::language::{Assignment, Binary, Expr, Loop, Move, Unary, Values};

/// The most values of a range that are written out one by one, when that makes a rule linear.
const MAX_WRITTEN_OUT: u64 = 128;

/// The most bases that are tried besides 2.
const MAX_BASES: usize = 2;

/// The most different columns of digits in one of those bases.
const MAX_LETTERS: u64 = 4096;

/// The track of the number in `place` before a move.
pub fn before(place: usize) -> Track {
    2 * place as Track
}

/// Its track after a move. The two are neighbours, so that little need be remembered between them.
pub fn after(place: usize) -> Track {
    before(place) + 1
}

/// The place of the number on either track.
pub fn place_of(track: Track) -> usize {
    track as usize / 2
}

#[derive(Debug)]
pub struct Statement {
    /// How many numbers a position has.
    pub width: usize,
    /// That `wins_if` ends the game.
    pub won: Formula,
    /// That `loses_if` does, unless `wins_if` has.
    pub lost: Formula,
    pub stuck: Stuck,
    pub rules: Vec<Rule>,
    /// The bases that the rules suggest, besides 2.
    pub bases: Vec<u8>,
}

#[derive(Debug)]
pub struct Rule {
    /// That the game goes on, and that the rule leads from the numbers [`before`] to those
    /// [`after`]. Only its targets have a track after.
    pub formula: Formula,
    pub targets: Vec<Target>,
}

/// A number that a rule assigns to.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub place: usize,
    /// Whether it seems to fall as the rule's loops go on. This only decides the order of moves.
    pub falls: bool,
}

impl Statement {
    pub fn new(rules: &Custom) -> Result<Self, NoProof> {
        let width = rules.numbers.len();
        if width > MAX_NUMBERS {
            return Err(NoProof::TooManyNumbers(width));
        }
        if rules.moves.iter().any(|it| !it.other_pieces.is_empty()) {
            return Err(NoProof::Splits);
        }
        let slots = (0..width).map(|place| Linear::track(before(place)));
        let mut translator = Translator::new(slots.collect(), before(width));
        let mut ending = |condition: &Option<Expr>| match condition {
            Some(condition) => translator.truth(condition),
            None => Ok(Formula::constant(false)),
        };
        let won = ending(&rules.wins_if)?;
        let lost = ending(&rules.loses_if)?;
        let goes_on = Formula::any([won.clone(), lost.clone()]).not();
        let rule = |rule: &Move| {
            let target = |assignment: &Assignment| Target {
                place: assignment.target.slot,
                falls: slope(&assignment.as_expr(), width) < 0,
            };
            Ok(Rule {
                formula: translate(rule, &mut translator)?.and(&goes_on),
                targets: rule.assignments.iter().map(target).collect(),
            })
        };
        Ok(Self {
            width,
            won,
            lost,
            stuck: rules.stuck,
            rules: rules
                .moves
                .iter()
                .map(rule)
                .collect::<Result<_, NoProof>>()?,
            bases: bases(&translator.arithmetic.divisors, width),
        })
    }
}

/// `n -= k * k for k in 1..3` is not linear as it stands, but each of its three moves is.
fn translate(rule: &Move, translator: &mut Translator) -> Result<Formula, NoProof> {
    let mut walk = |writes_out: bool| {
        let mut walk = Walk {
            rule,
            translator,
            writes_out,
        };
        walk.clauses(&rule.conditions, &rule.loops)
    };
    match walk(false) {
        Err(not_linear @ NoProof::NotLinear(_)) => match walk(true) {
            Err(NoProof::Limit) => Err(not_linear),
            written_out => written_out,
        },
        plain => plain,
    }
}

/// Goes through a rule's clauses from the outside in.
struct Walk<'a> {
    rule: &'a Move,
    translator: &'a mut Translator,
    /// Whether a short range of constants counts as a list.
    writes_out: bool,
}

impl Walk<'_> {
    /// That `conditions` hold, and some way through `loops` makes the move.
    fn clauses(&mut self, conditions: &[Expr], loops: &[Loop]) -> Result<Formula, NoProof> {
        let allowed = self.translator.all_true(conditions)?;
        if allowed.as_constant() == Some(false) {
            return Ok(allowed);
        }
        let Some((outer, inner)) = loops.split_first() else {
            return Ok(self.assignments()?.and(&allowed));
        };
        let mut ways = Vec::new();
        for case in self.values(&outer.values)? {
            self.translator.slots.push(case.value.clone());
            let rest = self.clauses(&outer.conditions, inner);
            self.translator.slots.pop();
            ways.push(case.with(&rest?));
        }
        Ok(Formula::any(ways).and(&allowed))
    }

    /// What a loop's variable can be. Unlike an expression's cases, many of these hold at once.
    fn values(&mut self, values: &Values) -> Result<Vec<Case>, NoProof> {
        match values {
            Values::Range(first, last) => self.range(first, last),
            Values::List(items) => {
                let items = items.iter().map(|item| self.translator.cases(item));
                Ok(items.collect::<Result<Vec<_>, _>>()?.concat())
            }
        }
    }

    /// The first value plus some natural number, as long as that is at most the last.
    fn range(&mut self, first: &Expr, last: &Expr) -> Result<Vec<Case>, NoProof> {
        let firsts = self.translator.cases(first)?;
        let lasts = self.translator.cases(last)?;
        if self.writes_out
            && let (Some(first), Some(last)) = (constant(&firsts), constant(&lasts))
            && (last < first || last.abs_diff(first) < MAX_WRITTEN_OUT)
        {
            let values = Vec::from_iter((first..=last).map(Linear::constant).map(Case::always));
            self.translator.count(values.len())?;
            return Ok(values);
        }
        let track = self.translator.arithmetic.new_track();
        let offset = Case {
            helpers: vec![track],
            ..Case::always(Linear::track(track))
        };
        let mut values = Vec::new();
        for case in self
            .translator
            .combine(first, Binary::Add, &firsts, &[offset])?
        {
            let value = [Case::always(case.value.clone())];
            let is_within = self
                .translator
                .compare(last, Binary::AtMost, &value, &lasts)?;
            values.push(case.only_if(&is_within));
        }
        Ok(values)
    }

    /// A track holds no negative number, so this rules out the moves that would leave one.
    fn assignments(&mut self) -> Result<Formula, NoProof> {
        let mut parts = Vec::new();
        for assignment in &self.rule.assignments {
            let result = assignment.as_expr();
            let results = self.translator.cases(&result)?;
            let target = [Case::always(Linear::track(after(assignment.target.slot)))];
            parts.push(
                self.translator
                    .compare(&result, Binary::Equal, &results, &target)?,
            );
        }
        Ok(Formula::all(parts))
    }
}

fn constant(cases: &[Case]) -> Option<i64> {
    match cases {
        [only] => only.value.as_constant(),
        _ => None,
    }
}

/// The sign with which `expr` first reads a loop's variable, or 0 if it reads none.
fn slope(expr: &Expr, width: usize) -> i8 {
    match expr {
        Expr::Variable(variable) => (variable.slot >= width).into(),
        Expr::Unary(Unary::Negate, operand) => -slope(operand, width),
        Expr::Binary(Binary::Subtract | Binary::Divide, left, right) if !left.reads_from(width) => {
            -slope(right, width)
        }
        _ => (expr.operands().find(|it| it.reads_from(width))).map_or(0, |it| slope(it, width)),
    }
}

/// Dividing by 3 or by 9 only drops digits in base 3, so a pattern is likely to show there.
fn bases(divisors: &[u64], width: usize) -> Vec<u8> {
    let root = |divisor: u64| {
        let is_root = |&base: &u8| u64::from(base).pow(divisor.ilog(base.into())) == divisor;
        (2..=u8::MAX).find(is_root)
    };
    let mut bases = Vec::from_iter(
        divisors
            .iter()
            .filter(|&&it| it > 1)
            .filter_map(|&it| root(it)),
    );
    bases.retain(|&base| base > 2 && u64::from(base).pow(width as u32) <= MAX_LETTERS);
    bases.sort_unstable();
    bases.dedup();
    bases.truncate(MAX_BASES);
    bases
}
