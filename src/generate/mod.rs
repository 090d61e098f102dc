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

mod builder;
pub(crate) mod catalogue;
pub(crate) mod page;
pub(crate) mod read;
mod rules;
mod script;
pub(crate) mod source;
mod table;
mod turn;

pub use crate::codegen::{Optimize, Options, Prefix};
pub use crate::families::{
    counting::view as counting, piles::view as piles, subtraction::view as subtraction,
};
pub use crate::game::{Error, QueryError, Stuck, Worth};
pub use builder::RulesBuilder;
pub use rules::Rules;
pub use script::{BuildError, build};
pub use table::{Period, Table};
pub use turn::Turn;
