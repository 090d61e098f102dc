//! The families of games. A folder holds all that is particular to one.
//!
//! The build script compiles the first two, so a table's writer and its reader share one
//! definition of its layout. Two `cfg`s, which `build.rs` sets, say how much of them is wanted:
//!
//! | Compiled for | `cfg` | Holds |
//! |---|---|---|
//! | Firmware | `lookups_only` | Rules and table readers, in `no_std` |
//! | The build script | neither | Those, and the solvers |
//! | The feature `generate` | `run_time` | Everything |

pub mod counting;
pub mod subtraction;

#[cfg(run_time)]
pub mod custom;
#[cfg(run_time)]
#[macro_use]
mod family;
#[cfg(run_time)]
pub mod piles;

#[cfg(run_time)]
pub use family::Family;

#[cfg(run_time)]
families! { $
    Subtraction in subtraction,
    Counting in counting,
    Piles in piles,
    Custom in custom,
}
