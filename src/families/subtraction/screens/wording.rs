//! The words and the keypad with which a game is shown.

use crate::builtin::shared::PAD_SIDE;
use crate::families::subtraction::Solution;

/// How the command speaks of a game.
pub struct Wording {
    /// The keys in a row of the keypad, if they form one. Key 1 is at the bottom left.
    pub keypad: Option<usize>,
    /// "*Pile* 20."
    pub pile: &'static str,
    /// "*The pile holds* 20."
    pub holds: &'static str,
    /// "The keys that win, by the number N *in the pile*."
    pub on_pile: &'static str,
    /// "I *take* 3."
    pub take: &'static str,
    /// "You win in 1 *move*", or "in 3 *moves*".
    pub moves: [&'static str; 2],
    /// "Your *move*:"
    pub key: &'static str,
    /// "Choose among the keys that *may follow* the last one."
    pub following: &'static str,
    /// Why the last key may not come again, and why another may not follow it.
    pub barred: [&'static str; 2],
}

impl Wording {
    pub fn of(game: &Solution) -> &'static Self {
        if game.is_calculator {
            &Self::CALCULATOR
        } else {
            &Self::PLAIN
        }
    }

    const CALCULATOR: Self = Self {
        keypad: Some(PAD_SIDE),
        pile: "Display",
        holds: "The display shows",
        on_pile: "on the display",
        take: "press",
        moves: ["press", "presses"],
        key: "key",
        following: "touch",
        barred: ["just pressed", "not adjacent"],
    };

    const PLAIN: Self = Self {
        keypad: None,
        pile: "Pile",
        holds: "The pile holds",
        on_pile: "in the pile",
        take: "take",
        moves: ["move", "moves"],
        key: "move",
        following: "may follow",
        barred: ["just taken", "may not follow"],
    };
}
