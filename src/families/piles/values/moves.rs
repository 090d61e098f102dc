//! The moves of every game that the solver knows, in one form.

use crate::families::piles::code::Code;

/// The moves of a game, from which the value of each pile follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recurrence {
    /// Take some from a pile, and leave what the code allows.
    Octal(Code),
    /// Split a pile into two unequal ones.
    Grundy,
    /// Take one of the `keys` from a pile.
    Subtraction {
        /// In ascending order.
        keys: Vec<u32>,
        /// False if the keys are only the start of an endless series, such as the squares. A
        /// period of these keys would say nothing about the series, so none is sought.
        complete: bool,
    },
}

/// How many a move may take, in ascending order, by what it leaves of the pile.
#[derive(Debug, Default)]
pub struct Moves {
    /// Moves that leave nothing.
    pub clears: Vec<u32>,
    /// Moves that leave one pile.
    pub shrinks: Vec<u32>,
    /// Moves that leave two piles.
    pub splits: Vec<u32>,
    /// Whether those two must differ in size.
    pub unequal: bool,
}

impl Moves {
    pub fn new(recurrence: Recurrence) -> Self {
        match recurrence {
            Recurrence::Octal(code) => {
                let with = |bit: u8| -> Vec<u32> {
                    let digits = (0..).zip(code.digits());
                    let allowed = digits.filter(|&(_, digit)| digit & bit != 0);
                    allowed.map(|(taken, _)| taken).collect()
                };
                Self {
                    clears: with(1),
                    shrinks: with(2),
                    splits: with(4),
                    unequal: false,
                }
            }
            Recurrence::Grundy => Self {
                splits: vec![0],
                unequal: true,
                ..Self::default()
            },
            Recurrence::Subtraction { mut keys, .. } => {
                keys.retain(|&key| key > 0);
                keys.sort_unstable();
                Self {
                    clears: keys.clone(),
                    shrinks: keys,
                    ..Self::default()
                }
            }
        }
    }

    /// Whether one move can take all of `pile`.
    pub fn can_clear(&self, pile: usize) -> bool {
        let pile: u32 = pile as u32;
        self.clears.last() >= Some(&pile) && self.clears.binary_search(&pile).is_ok()
    }
}
