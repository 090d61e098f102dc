//! What a game is, whatever its family.

#[cfg(run_time)]
mod fraction;
#[cfg(run_time)]
mod interface;
#[cfg(run_time)]
pub mod limit;
#[cfg(not(lookups_only))]
pub mod repeat;

#[cfg(run_time)]
pub use {
    fraction::Fraction,
    interface::{Game, Worth},
};

/// Told, now and then, how much work is done and the most that there can be.
#[cfg(not(lookups_only))]
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// What happens to a player who has no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stuck {
    /// Whoever moves last wins. This is normal play.
    #[default]
    Loses,
    /// Whoever moves last loses. This is misère play.
    Wins,
}

impl Stuck {
    /// The value of `stuck` in a rules file.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Loses => "loses",
            Self::Wins => "wins",
        }
    }
}
