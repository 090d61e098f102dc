//! The words and the keypad that a game's rules carry, for the command to show.

/// How the command speaks of a game.
#[derive(Debug, PartialEq, Eq)]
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
    /// "Each key must *be allowed after* the one before it."
    pub follow: &'static str,
    /// "Choose among the keys that *may follow* the last one."
    pub following: &'static str,
    /// Why the last key may not come again, and why another may not follow it.
    pub barred: [&'static str; 2],
}

impl Wording {
    /// For rules that bring none of their own.
    pub const PLAIN: Self = Self {
        keypad: None,
        pile: "Pile",
        holds: "The pile holds",
        on_pile: "in the pile",
        take: "take",
        moves: ["move", "moves"],
        follow: "be allowed after",
        following: "may follow",
        barred: ["just taken", "may not follow"],
    };
}
