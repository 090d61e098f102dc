//! Statements about natural numbers, which are the same in any digits, and their automata.

use std::collections::HashMap;
use std::rc::Rc;

use super::linear::Passes;
use super::{Automaton, Budget, Digits, Linear, Spent, Track};

/// A formula of Presburger arithmetic. Its copies share their parts.
#[derive(Clone, Debug)]
pub struct Formula(Rc<Node>);

#[derive(Debug)]
enum Node {
    Constant(bool),
    Test(Linear, Passes),
    Not(Formula),
    All(Vec<Formula>),
    Any(Vec<Formula>),
    Exists(Track, Formula),
}

impl Formula {
    pub fn constant(holds: bool) -> Self {
        Self(Node::Constant(holds).into())
    }

    /// That `form`, compared with zero, `passes`: as in `Formula::test(form, Ordering::is_le)`.
    pub fn test(form: Linear, passes: Passes) -> Self {
        match form.as_constant() {
            Some(value) => Self::constant(passes(value.cmp(&0))),
            None => Self(Node::Test(form, passes).into()),
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, true, Node::All)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, false, Node::Any)
    }

    pub fn and(&self, other: &Self) -> Self {
        Self::all([self.clone(), other.clone()])
    }

    pub fn not(&self) -> Self {
        match self.as_constant() {
            Some(holds) => Self::constant(!holds),
            None => Self(Node::Not(self.clone()).into()),
        }
    }

    /// That some numbers on `tracks` make it hold.
    pub fn exists(self, tracks: &[Track]) -> Self {
        let bind = |inner: Self, &track: &Track| match inner.as_constant() {
            Some(_) => inner,
            None => Self(Node::Exists(track, inner).into()),
        };
        tracks.iter().rfold(self, bind)
    }

    /// Its truth, if that is plain without any automaton.
    pub fn as_constant(&self) -> Option<bool> {
        match *self.0 {
            Node::Constant(holds) => Some(holds),
            _ => None,
        }
    }

    /// A `neutral` part changes nothing, and its opposite decides the whole.
    fn join(
        parts: impl IntoIterator<Item = Self>,
        neutral: bool,
        node: fn(Vec<Self>) -> Node,
    ) -> Self {
        let matters = |part: &Self| part.as_constant() != Some(neutral);
        let parts = Vec::from_iter(parts.into_iter().filter(matters));
        match &parts[..] {
            [] => Self::constant(neutral),
            [only] => only.clone(),
            _ if parts.iter().any(|it| it.as_constant().is_some()) => Self::constant(!neutral),
            _ => Self(node(parts).into()),
        }
    }
}

/// Turns formulas into automata. It remembers every part, so a shared one is built once, and work
/// that ran out of steps goes on where it stopped.
#[derive(Debug)]
pub struct Compiler {
    digits: Digits,
    /// By address. The formula is kept so that no other can come to have it.
    built: HashMap<*const Node, (Formula, Rc<Automaton>)>,
}

impl Compiler {
    pub fn new(digits: Digits) -> Self {
        let built = HashMap::new();
        Self { digits, built }
    }

    /// Its tracks are among those that `formula` leaves free.
    pub fn compile(
        &mut self,
        formula: &Formula,
        budget: &mut Budget,
    ) -> Result<Rc<Automaton>, Spent> {
        let address = Rc::as_ptr(&formula.0);
        if let Some((_, automaton)) = self.built.get(&address) {
            return Ok(automaton.clone());
        }
        let automaton = match &*formula.0 {
            Node::Constant(holds) => Automaton::constant(self.digits, *holds).into(),
            Node::Test(form, passes) => {
                Automaton::linear(self.digits, form, *passes, budget)?.into()
            }
            Node::Not(inner) => self.compile(inner, budget)?.not(budget)?.into(),
            Node::Exists(track, inner) => {
                self.compile(inner, budget)?.exists(*track, budget)?.into()
            }
            Node::All(parts) => {
                let mut all = self.compile(&parts[0], budget)?;
                for part in &parts[1..] {
                    if !all.is_empty() {
                        all = all.and(&*self.compile(part, budget)?, budget)?.into();
                    }
                }
                all
            }
            Node::Any(parts) => {
                let mut any = self.compile(&parts[0], budget)?;
                for part in &parts[1..] {
                    any = any.or(&*self.compile(part, budget)?, budget)?.into();
                }
                any
            }
        };
        let entry = (formula.clone(), Rc::clone(&automaton));
        self.built.insert(address, entry);
        Ok(automaton)
    }
}
