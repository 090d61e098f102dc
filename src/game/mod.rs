//! What a game is, whatever its family: positions, moves, worth, and the words for them.

mod stuck;

pub use stuck::Stuck;

#[cfg(feature = "generate")]
mod error;
#[cfg(feature = "generate")]
mod fraction;
#[cfg(feature = "generate")]
mod interface;
#[cfg(feature = "generate")]
pub mod limit;
#[cfg(feature = "generate")]
mod progress;
#[cfg(feature = "generate")]
mod query;
#[cfg(feature = "generate")]
pub mod repeat;
#[cfg(feature = "generate")]
pub mod wording;
#[cfg(feature = "generate")]
pub mod words;

#[cfg(feature = "generate")]
pub use {
    error::Error,
    fraction::Fraction,
    interface::{Game, Worth},
    progress::Progress,
    query::QueryError,
};
