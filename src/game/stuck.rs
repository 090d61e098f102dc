//! Normal play and misère play.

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
