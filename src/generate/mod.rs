//! Solves any take-away game, answers questions about it, and writes it as code or as a page.
//!
//! [`Rules`] come from code or from TOML, and solve to a [`Table`]. Needs the feature `generate`.
//!
//! ```
//! use takeaway_tables::generate::{Options, Rules};
//!
//! let table = Rules::subtraction([1, 3, 4]).build()?.solve()?;
//!
//! let reply = table.turn(&[10])?.best_move().unwrap();
//! assert_eq!(reply.position(), [7, 3]); // 7 are left after key 3
//!
//! assert!(table.source(&Options::rust())?.contains("pub const fn winning_moves("));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! In a build script, [`build`] does it all.

pub(crate) mod emit;
mod error;
mod options;
mod prefix;
mod query;
pub(crate) mod rules;
mod script;
mod table;
mod turn;

pub use crate::families::{
    counting::view as counting, piles::view as piles, subtraction::view as subtraction,
};
pub use crate::game::{Stuck, Worth};
pub use error::Error;
#[cfg(feature = "cli")]
pub(crate) use options::Language;
pub use options::{Optimize, Options};
pub use prefix::Prefix;
pub use query::QueryError;
pub use rules::{Rules, RulesBuilder};
pub use script::{BuildError, build};
pub use table::{Period, Table};
pub use turn::Turn;
