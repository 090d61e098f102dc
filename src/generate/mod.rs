//! Proven tables for other take-away games, written as Rust or C. Needs the feature `generate`.
//!
//! This runs the solvers and packers that bake the built-in games, and suits a build script:
//!
//! ```
//! use takeaway_tables::generate::{Prefix, Rules};
//!
//! let rules = Rules::from_toml("game = 'subtraction'\nkeys = [1, 3, 4]")?;
//! let table = rules.solve()?;
//! assert!(table.to_rust(None).contains("pub const fn winning_moves("));
//! assert!(table.to_c(&Prefix::new("matches")?).contains("matches_winning_moves("));
//! # Ok::<(), takeaway_tables::generate::Error>(())
//! ```

pub(crate) mod emit;
mod error;
pub(crate) mod family;
pub(crate) mod file;
mod prefix;
mod rules;
mod table;

pub use error::Error;
pub use prefix::Prefix;
pub use rules::Rules;
pub use table::Table;
