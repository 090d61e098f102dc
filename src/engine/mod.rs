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
pub mod limit;
#[cfg(run_time)]
pub mod piles;
pub mod storage;
pub mod subtraction;

/// Told, now and then, how much work is done and the most that there can be.
#[cfg(not(lookups_only))]
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// What a strategy must be, so that the public types that hold one can go anywhere.
#[cfg(run_time)]
pub trait Plain:
    std::fmt::Debug + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe
{
}

#[cfg(run_time)]
impl<T> Plain for T where
    T: std::fmt::Debug + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe
{
}
