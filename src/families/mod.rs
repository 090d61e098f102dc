//! The families of games. A folder holds all that is particular to one.
//!
//! Each implements [`Family`], and for the command `screens::Screens`. Firmware compiles only the
//! rules and the table readers of the first two, in `no_std`.

pub mod counting;
pub mod subtraction;

#[cfg(feature = "generate")]
pub mod custom;
#[cfg(feature = "generate")]
mod family;
#[cfg(feature = "generate")]
mod list;
#[cfg(feature = "generate")]
pub mod piles;
#[cfg(feature = "cli")]
pub mod screens;
#[cfg(feature = "cli")]
pub mod slice;

#[cfg(feature = "generate")]
pub(crate) use {
    family::{Family, OnPage},
    list::{AnyRules, AnySolution, KINDS, with_family},
};
