//! What a family tells the page about its game. `About` in `script/types.js` is the other side.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use crate::game::Error;
use crate::text::Joined;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

/// The most amounts that a move may take from one pile. The page lists every move.
pub const MAX_TAKES: u64 = 1000;

/// A game, made ready to play.
pub struct Board {
    /// A friendlier name than the command's, for rules that have no title.
    pub title: Option<&'static str>,
    /// What a match may start from: the first that the opening player wins, or else the first.
    pub starts: Vec<Vec<u64>>,
    /// The largest number in a start, unless the table holds only what one start reaches.
    pub bound: Option<u64>,
    /// How many numbers a start may have.
    pub count: RangeInclusive<usize>,
    pub layout: Layout,
}

/// How a position is drawn. Each has a file in `script/boards`.
pub enum Layout {
    Pile {
        keys: Vec<u32>,
    },
    Keypad {
        keys: Vec<u32>,
        columns: usize,
    },
    Piles {
        misere: bool,
    },
    Pins,
    Line {
        target: u8,
        players: u8,
    },
    /// The numbers that are `shown` get a row. The `endings` say why a game is lost, and why won.
    Rows {
        names: Vec<String>,
        shown: Vec<usize>,
        endings: [String; 2],
    },
}

/// The fields of a JSON object.
impl Display for Layout {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pile { keys } => write!(f, r#""kind":"pile","keys":{keys:?}"#),
            Self::Keypad { keys, columns } => {
                write!(f, r#""kind":"keypad","keys":{keys:?},"columns":{columns}"#)
            }
            Self::Piles { misere } => write!(f, r#""kind":"piles","misere":{misere}"#),
            Self::Pins => write!(f, r#""kind":"pins""#),
            Self::Line { target, players } => {
                write!(f, r#""kind":"line","target":{target},"players":{players}"#)
            }
            // Names and expressions have no character that JSON and Rust escape differently.
            Self::Rows {
                names,
                shown,
                endings,
            } => {
                write!(
                    f,
                    r#""kind":"rows","names":{names:?},"shown":{shown:?},"endings":{endings:?}"#
                )
            }
        }
    }
}

impl Board {
    /// As JSON that can stand inside a script element, for a match from `start`.
    pub fn about(&self, start: &[u64]) -> String {
        let (layout, start) = (&self.layout, Joined(start, ","));
        let bound = self.bound.map_or("null".to_owned(), |it| it.to_string());
        let (fewest, most) = (self.count.start(), self.count.end());
        format!(r#"{{{layout},"start":[{start}],"bound":{bound},"count":[{fewest},{most}]}}"#)
            .replace('<', r"\u003c")
    }
}

/// Refuses a start that has more than `most` of `what`.
pub fn check_start(given: u64, most: u64, what: &str) -> Result<(), Error> {
    if given <= most {
        return Ok(());
    }
    Err(Error::Rules {
        line: None,
        message: format!(
            "a page for this game can start with at most {most} {what}, not {given}; give a \
             smaller `start` or --start"
        ),
    })
}
