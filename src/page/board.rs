//! What a family tells the page about its game. `About` in `script/types.js` is the other side.

use std::ops::RangeInclusive;

use super::catalogue::Phrase;
use super::json::Json;
use crate::game::Error;
use crate::game::wording::WayToEnd;
use crate::text::Joined;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

/// The most amounts that a move may take from one pile. The page lists every move.
pub const MAX_TAKES: u64 = 1000;

/// The most moves that each get a button: `FEW` in `script/tray.js`.
pub const MAX_BUTTONS: usize = 10;

/// A game, made ready to play.
pub struct Board {
    /// For rules that have no title.
    pub title: Phrase,
    /// The sentences for rules that have no description.
    pub rules: Vec<Phrase>,
    /// What a match may start from: the first that the opening player wins, or else the first.
    pub starts: Vec<Vec<u64>>,
    /// The largest number in a start, unless the table holds only what one start reaches.
    pub bound: Option<u64>,
    /// How many numbers a start may have.
    pub count: RangeInclusive<usize>,
    pub layout: Layout,
    /// Whether the module has `moveName`.
    pub has_named_moves: bool,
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
    /// `keys` are the amounts that a move may take, or enough to show that they are many.
    Piles {
        misere: bool,
        keys: Vec<u64>,
    },
    Pins,
    /// Piles that a move may turn into any pieces.
    Pieces,
    Line {
        target: u8,
        players: u8,
    },
    /// The numbers that are `shown` get a row.
    Rows {
        shown: Vec<usize>,
        endings: Endings,
    },
}

/// What the page needs to tell why a game is over, beside who has won.
pub struct Endings {
    /// The expression of each condition that ends a game.
    pub tests: Vec<(WayToEnd, String)>,
    /// How most games end that the player to move has lost, and won.
    pub usual: [WayToEnd; 2],
    /// The positions that end in another way.
    pub exceptions: Vec<(Vec<u64>, WayToEnd)>,
    /// Whether the module's `passesTests` tells which games end for want of a move.
    pub asks_module: bool,
}

impl Layout {
    fn fields(&self) -> Vec<(&'static str, Json)> {
        let kind = |name: &str| ("kind", name.into());
        match self {
            Self::Pile { keys } => vec![kind("pile"), ("keys", Json::list(keys.clone()))],
            Self::Keypad { keys, columns } => vec![
                kind("keypad"),
                ("keys", Json::list(keys.clone())),
                ("columns", (*columns).into()),
            ],
            Self::Piles { misere, keys } => vec![
                kind("piles"),
                ("misere", Json::Boolean(*misere)),
                ("keys", Json::list(keys.clone())),
            ],
            Self::Pins => vec![kind("pins")],
            Self::Pieces => vec![kind("pieces")],
            Self::Line { target, players } => vec![
                kind("line"),
                ("target", (*target).into()),
                ("players", (*players).into()),
            ],
            Self::Rows { shown, endings } => {
                let tests = endings.tests.iter();
                let tests = tests.map(|(way, test)| (way.key(), test.as_str().into()));
                let exceptions = endings.exceptions.iter();
                let exceptions =
                    exceptions.map(|(at, way)| (Joined(at, ",").to_string(), way.key().into()));
                vec![
                    kind("rows"),
                    ("shown", Json::list(shown.clone())),
                    ("tests", Json::object(tests)),
                    ("ways", Json::list(endings.usual.map(WayToEnd::key))),
                    ("exceptions", Json::object(exceptions)),
                ]
            }
        }
    }
}

impl Board {
    /// Its part of `About`, for a match from `start`.
    pub(super) fn fields(&self, start: &[u64]) -> Vec<(&'static str, Json)> {
        let mut fields = self.layout.fields();
        fields.extend([
            ("start", Json::list(start.iter().copied())),
            ("bound", self.bound.map_or(Json::Null, Json::Number)),
            (
                "count",
                Json::list([*self.count.start(), *self.count.end()]),
            ),
        ]);
        fields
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
