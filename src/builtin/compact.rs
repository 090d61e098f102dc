//! The same answers from about a kilobyte, as `const fn`s.
//!
//! These modules offer the same functions and types as [`crate::calculator`] and
//! [`crate::twenty_one`], so a program switches by changing its `use` line. They exist on every
//! target, and a program holds only the tables that it calls.
//!
//! ```
//! use takeaway_tables::compact::calculator::{Keys, winning_moves};
//!
//! const OPENING: Keys = winning_moves(20);
//! assert_eq!(OPENING.to_string(), "1 3 7");
//! ```

/// The [calculator game](crate::calculator), folded at its proven period.
pub mod calculator {
    pub use crate::calculator::baked::compact::{can_win, winning_moves, winning_replies};
    pub use crate::calculator::{Key, KeyError, Keys, KeysIter, presses_left};
}

/// [TwentyOne](crate::twenty_one), in shared blocks.
pub mod twenty_one {
    pub use crate::twenty_one::baked::compact::{best_option, get_best_option};
    pub use crate::twenty_one::{Odds, Position, PositionError, Say, losing_odds};
}
