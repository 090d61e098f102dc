//! TwentyOne, from the full table.
//!
//! Two to ten players count upwards in turn, one to three numbers each, and whoever says 21
//! loses. A player of skill level 0 picks a count at random. A player of level 1 minimises their
//! own chance of losing and, between equal options, says the fewest numbers. You are player 0,
//! you are skilled, and it is your turn.
//!
//! ```
//! use takeaway_tables::twenty_one::{Position, best_option};
//!
//! // The count stands at 17, and two random players come after you.
//! let position = Position::new(17, &[1, 0, 0])?;
//! assert_eq!(best_option(position).numbers(), 18..=19);
//! # Ok::<(), takeaway_tables::twenty_one::PositionError>(())
//! ```

pub(crate) mod baked;
#[cfg(feature = "generate")]
pub(super) mod game;
mod odds;
mod position;

pub use crate::families::counting::PositionError;
#[cfg(not(target_pointer_width = "16"))]
pub use baked::full::{best_option, get_best_option};
pub use baked::losing_odds;
pub use odds::Odds;
pub use position::{Position, Say};
