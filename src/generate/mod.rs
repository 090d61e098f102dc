//! Solves any take-away game, answers questions about it, and writes its table as Rust or C.
//!
//! [`Rules`] come from code or from TOML, and solve to a [`Table`]. Needs the feature `generate`.
//!
//! ```
//! use takeaway_tables::generate::{Options, Rules};
//!
//! let table = Rules::subtraction([1, 3, 4]).build()?.solve()?;
//!
//! let turn = table.subtraction().unwrap().turn(10, None)?;
//! assert_eq!(turn.best_move(), Some(3));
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

pub use crate::families::{
    counting::view as counting, piles::view as piles, subtraction::view as subtraction,
};
pub use crate::game::Stuck;
pub use error::Error;
#[cfg(feature = "cli")]
pub(crate) use options::Language;
pub use options::{Optimize, Options};
pub use prefix::Prefix;
pub use query::QueryError;
pub use rules::{Rules, RulesBuilder};
pub use script::{BuildError, build};
pub use table::{Period, Table};
