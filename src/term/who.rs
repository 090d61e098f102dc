//! The players, as a sentence names them.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    /// The only person.
    You,
    /// One of several people, by number.
    Person(usize),
    /// The computer, as the only opponent.
    Me,
    /// Whoever moved before, where an answer is explained.
    Opponent,
    /// The computer in one of several seats: its number, and its level.
    Seat(usize, &'static str),
}

impl Who {
    pub fn is_person(self) -> bool {
        matches!(self, Self::You | Self::Person(_))
    }

    /// `You take`, or `Player 2 takes`.
    pub fn does(self, verb: &str) -> String {
        match (self, verb) {
            (Self::You | Self::Me, _) => format!("{self} {verb}"),
            (_, "have") => format!("{self} has"),
            _ if verb.ends_with('s') => format!("{self} {verb}es"),
            _ => format!("{self} {verb}s"),
        }
    }

    /// The name in the middle of a sentence.
    pub fn within(self) -> String {
        match self {
            Self::You => "you".to_owned(),
            Self::Opponent => "your opponent".to_owned(),
            _ => self.to_string(),
        }
    }
}

impl Display for Who {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::You => f.write_str("You"),
            Self::Me => f.write_str("I"),
            Self::Opponent => f.write_str("Your opponent"),
            Self::Person(number) => write!(f, "Player {number}"),
            Self::Seat(number, level) => write!(f, "Player {number} ({level})"),
        }
    }
}
