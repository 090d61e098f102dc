//! The families of games: their rules, solvers, proofs and tables.
//!
//! The build script compiles this folder too, so a table's writer and its reader share one
//! definition of its layout. Two `cfg`s, which `build.rs` sets, say how much of it is wanted:
//!
//! | Compiled for | `cfg` | Holds |
//! |---|---|---|
//! | Firmware | `lookups_only` | Rules and table readers, in `no_std` |
//! | The build script | neither | Those, and the solvers and packers |
//! | The feature `generate` | `run_time` | Those, and each family's strategy interface |

pub mod counting;
#[cfg(run_time)]
pub mod piles;
pub mod subtraction;
