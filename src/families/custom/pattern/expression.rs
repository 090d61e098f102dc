//! An expression of the rules as cases, and a condition as a formula.

use std::cmp::Ordering;

use super::NoProof;
use super::case::{Arithmetic, Case, Obstacle, choice, unary};
use crate::automata::{Formula, Linear, Track};
use crate::language::{Binary, Expr, Unary};

/// The most cases in all of a game's rules. Nested lists and `max`es multiply them.
const MAX_CASES: usize = 100_000;

#[derive(Debug)]
pub struct Translator {
    /// What each variable in scope stands for.
    pub slots: Vec<Linear>,
    pub arithmetic: Arithmetic,
    cases_made: usize,
}

impl Translator {
    /// New numbers get the tracks from `next_track` on.
    pub fn new(slots: Vec<Linear>, next_track: Track) -> Self {
        Self {
            slots,
            arithmetic: Arithmetic::new(next_track),
            cases_made: 0,
        }
    }

    /// Counts `more` cases against the limit.
    pub fn count(&mut self, more: usize) -> Result<(), NoProof> {
        self.cases_made += more;
        if self.cases_made > MAX_CASES {
            return Err(NoProof::Limit);
        }
        Ok(())
    }

    /// That `expr` is not 0. As in Python, what constants rule out is never looked at.
    pub fn truth(&mut self, expr: &Expr) -> Result<Formula, NoProof> {
        match expr {
            Expr::Unary(Unary::Not, operand) => Ok(self.truth(operand)?.not()),
            Expr::Binary(Binary::And, left, right) => self.all_true([&**left, right]),
            Expr::Binary(Binary::Or, left, right) => match self.truth(left)? {
                left if left.as_constant() == Some(true) => Ok(left),
                left => Ok(Formula::any([left, self.truth(right)?])),
            },
            Expr::Binary(operator, left, right) if passes(*operator).is_some() => {
                self.chain(expr, left, [(*operator, &**right)])
            }
            Expr::Chain(first, links) => {
                self.chain(expr, first, links.iter().map(|it| (it.0, &it.1)))
            }
            Expr::Member(member) => {
                let values = self.cases(&member.value)?;
                let mut matches = Vec::new();
                for item in &member.items {
                    let items = self.cases(item)?;
                    matches.push(self.compare(expr, Binary::Equal, &values, &items)?);
                }
                let is_listed = Formula::any(matches);
                Ok(if member.is_negated {
                    is_listed.not()
                } else {
                    is_listed
                })
            }
            _ => Ok(Formula::any(
                self.cases(expr)?.iter().map(|it| it.with(&is_true(it))),
            )),
        }
    }

    /// That none of `conditions` is 0. Each guards those after it.
    pub fn all_true<'a>(
        &mut self,
        conditions: impl IntoIterator<Item = &'a Expr>,
    ) -> Result<Formula, NoProof> {
        let mut parts = Vec::new();
        for condition in conditions {
            let part = self.truth(condition)?;
            if part.as_constant() == Some(false) {
                return Ok(part);
            }
            parts.push(part);
        }
        Ok(Formula::all(parts))
    }

    pub fn cases(&mut self, expr: &Expr) -> Result<Vec<Case>, NoProof> {
        let mut cases = match expr {
            Expr::Literal(value) => vec![Case::always(Linear::constant(*value))],
            Expr::Variable(variable) => vec![Case::always(self.slots[variable.slot].clone())],
            Expr::Binary(operator @ (Binary::And | Binary::Or), left, right) => {
                self.either_operand(*operator, left, right)?
            }
            Expr::Binary(operator, left, right) if passes(*operator).is_none() => {
                let lefts = self.cases(left)?;
                let rights = self.cases(right)?;
                self.combine(expr, *operator, &lefts, &rights)?
            }
            Expr::Choice(choice) => {
                let test = self.truth(&choice.test)?;
                let mut cases = self.cases_if(&test, &choice.then)?;
                cases.extend(self.cases_if(&test.not(), &choice.otherwise)?);
                cases
            }
            Expr::Unary(Unary::Not, _) | Expr::Binary(..) | Expr::Chain(..) | Expr::Member(_) => {
                choice(&self.truth(expr)?, Linear::constant(1), Linear::constant(0))
            }
            Expr::Unary(operator, operand) => {
                let mut cases = Vec::new();
                for outer in self.cases(operand)? {
                    let inner = unary(*operator, &outer.value).map_err(|it| it.at(expr))?;
                    cases.extend(inner.into_iter().map(|it| it.within(&outer)));
                }
                cases
            }
        };
        cases.retain(|it| it.guard.as_constant() != Some(false));
        self.count(cases.len())?;
        Ok(cases)
    }

    /// The cases of `expr`, but only where `condition` holds.
    fn cases_if(&mut self, condition: &Formula, expr: &Expr) -> Result<Vec<Case>, NoProof> {
        if condition.as_constant() == Some(false) {
            return Ok(Vec::new());
        }
        Ok(self
            .cases(expr)?
            .iter()
            .map(|it| it.only_if(condition))
            .collect())
    }

    /// `and` or `or`, which give one of their operands.
    fn either_operand(
        &mut self,
        operator: Binary,
        left: &Expr,
        right: &Expr,
    ) -> Result<Vec<Case>, NoProof> {
        let decides = |case: &Case| match operator {
            Binary::Or => is_true(case),
            _ => is_true(case).not(),
        };
        let lefts = self.cases(left)?;
        let left_decides = Formula::any(lefts.iter().map(|it| it.with(&decides(it))));
        let mut cases = Vec::from_iter(lefts.iter().map(|it| it.only_if(&decides(it))));
        cases.extend(self.cases_if(&left_decides.not(), right)?);
        Ok(cases)
    }

    /// That each comparison of the `whole` chain holds.
    fn chain<'a>(
        &mut self,
        whole: &Expr,
        first: &Expr,
        links: impl IntoIterator<Item = (Binary, &'a Expr)>,
    ) -> Result<Formula, NoProof> {
        let mut parts = Vec::new();
        let mut lefts = self.cases(first)?;
        for (comparison, operand) in links {
            let rights = self.cases(operand)?;
            let part = self.compare(whole, comparison, &lefts, &rights)?;
            if part.as_constant() == Some(false) {
                return Ok(part);
            }
            parts.push(part);
            lefts = rights;
        }
        Ok(Formula::all(parts))
    }

    /// That `comparison` holds between two values. An obstacle is blamed on `whole`.
    pub fn compare(
        &mut self,
        whole: &Expr,
        comparison: Binary,
        lefts: &[Case],
        rights: &[Case],
    ) -> Result<Formula, NoProof> {
        let passes = passes(comparison).ok_or_else(|| Obstacle::NotLinear.at(whole))?;
        let differences = self.combine(whole, Binary::Subtract, lefts, rights)?;
        let holds = |case: &Case| case.with(&Formula::test(case.value.clone(), passes));
        Ok(Formula::any(differences.iter().map(holds)))
    }

    /// An arithmetic `operator` on each pair of cases. An obstacle is blamed on `whole`.
    pub fn combine(
        &mut self,
        whole: &Expr,
        operator: Binary,
        lefts: &[Case],
        rights: &[Case],
    ) -> Result<Vec<Case>, NoProof> {
        self.count(lefts.len().saturating_mul(rights.len()).min(MAX_CASES + 1))?;
        let mut cases = Vec::new();
        for left in lefts {
            for right in rights {
                let inner = self.arithmetic.binary(operator, &left.value, &right.value);
                let inner = inner.map_err(|it| it.at(whole))?;
                cases.extend(inner.into_iter().map(|it| it.within(right).within(left)));
            }
        }
        Ok(cases)
    }
}

/// Which signs of `left - right` make a comparison hold. `None` for any other operator.
fn passes(operator: Binary) -> Option<fn(Ordering) -> bool> {
    match operator {
        Binary::Equal => Some(Ordering::is_eq),
        Binary::Unequal => Some(Ordering::is_ne),
        Binary::Less => Some(Ordering::is_lt),
        Binary::AtMost => Some(Ordering::is_le),
        Binary::Greater => Some(Ordering::is_gt),
        Binary::AtLeast => Some(Ordering::is_ge),
        _ => None,
    }
}

fn is_true(case: &Case) -> Formula {
    Formula::test(case.value.clone(), Ordering::is_ne)
}
