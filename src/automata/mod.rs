//! Sets of tuples of natural numbers, as finite automata that read the numbers' digits.
//!
//! Write the numbers one above the other in some [`Digits`], each on its own [`Track`]. An
//! [`Automaton`] reads them column by column, the most significant first. A [`linear`] test needs
//! only finitely many states, and `and`, `or`, `not` and "there is a number" turn automata into
//! automata ([`logic`]). So any [`Formula`] of those has an automaton, which shows at a glance
//! whether the formula ever holds. This is Büchi's decision procedure.
//!
//! Each operation only says what a state is and where a digit leads: [`explore`] finds the states,
//! and [`minimise`] merges those that act alike. They can be very many, so all work is charged to a
//! [`Budget`].
//!
//! A [`Learner`] guesses an automaton from examples. [`solutions`] lists what one accepts, and a
//! [`Transitions`] is its form for storing.

mod automaton;
mod budget;
mod digits;
mod explore;
mod formula;
mod learner;
mod linear;
mod logic;
mod minimise;
mod numbering;
mod solutions;
#[cfg(test)]
mod tests;
mod transitions;

pub use automaton::{Automaton, Track};
pub use budget::{Budget, Spent};
pub use digits::Digits;
pub use formula::{Compiler, Formula};
pub use learner::{Learner, Teacher};
pub use linear::Linear;
pub use solutions::Role;
pub use transitions::Transitions;
