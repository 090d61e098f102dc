//! The words and the look of a subtraction game, which change nothing about who wins.

/// How a game is presented. Most have [`Skin::PILE`].
#[derive(Debug)]
pub struct Skin {
    /// In place of a name that is made from the keys.
    pub name: Option<&'static str>,
    /// In place of words that are made from the rules.
    pub rules: Option<&'static str>,
    /// The phrase of a page's catalogue for its title.
    pub page_title: &'static str,
    /// The same for its rules, in place of sentences that are made from them.
    pub page_rules: Option<&'static str>,
    /// How many keys stand in a row, if they are drawn as a keypad.
    pub keypad_columns: Option<usize>,
    /// What is subtracted from, as a prompt names it.
    pub pile: &'static str,
    /// What comes before its size in a sentence.
    pub pile_holds: &'static str,
    /// Where that number is.
    pub in_the_pile: &'static str,
    /// What a player does with a key, as an order.
    pub take: &'static str,
    /// What a prompt asks for.
    pub choice: &'static str,
    /// What a length counts: one, and several.
    pub moves: [&'static str; 2],
    /// What the keys that are allowed do to the last one.
    pub may_follow: &'static str,
    /// Why a key is not allowed after the last one.
    pub may_not_follow: &'static str,
    /// Why a key is not allowed after itself.
    pub just_taken: &'static str,
}

impl Skin {
    /// Counters that are taken from a pile.
    pub const PILE: Self = Self {
        name: None,
        rules: None,
        page_title: "title.take_away",
        page_rules: None,
        keypad_columns: None,
        pile: "Pile",
        pile_holds: "The pile holds",
        in_the_pile: "in the pile",
        take: "Take",
        choice: "move",
        moves: ["move", "moves"],
        may_follow: "may follow",
        may_not_follow: "may not follow",
        just_taken: "just taken",
    };
}
