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

pub mod calculator;
pub mod twenty_one;
