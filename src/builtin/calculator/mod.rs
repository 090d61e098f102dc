//! The calculator game, from the full table.
//!
//! Two players take turns to subtract a digit from the display, and whoever takes it below 0
//! loses. After the opening move, a key must touch the key pressed before it:
//!
//! ```text
//! 7 8 9
//! 4 5 6
//! 1 2 3
//! ```
//!
//! ```
//! use takeaway_tables::calculator::{Key, can_win, winning_moves, winning_replies};
//!
//! assert_eq!(winning_moves(20).to_string(), "1 3 7");
//!
//! // Opening with 8 instead leaves 12, and hands the game to the opponent.
//! let eight = Key::new(8)?;
//! assert!(can_win(12, Some(eight)));
//! assert_eq!(winning_replies(12, eight).to_string(), "9");
//! # Ok::<(), takeaway_tables::calculator::KeyError>(())
//! ```

pub(crate) mod baked;
#[cfg(feature = "generate")]
pub(super) mod game;
mod key;
mod keys;

#[cfg(not(target_pointer_width = "16"))]
pub use baked::full::{can_win, winning_moves, winning_replies};
pub use baked::presses_left;
pub use key::{Key, KeyError};
pub use keys::{Keys, KeysIter};
