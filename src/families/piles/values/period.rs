//! The proof that values repeat for ever.
//!
//! An octal game needs a long enough repeat at the end of the values. So a search finds the
//! longest such repeat, which either is a proof or tells how many piles a proof needs at least.

use super::Cuts;
use crate::game::repeat;
use crate::storage::Cycle;

/// Shorter repeats are not looked for. They abound, and one comparison rules them all out.
const SHORTEST: usize = 8;

/// What makes a repeat last for ever.
#[derive(Clone, Copy, Debug)]
pub enum Theorem {
    /// Guy and Smith's, for an octal game that takes at most `most`: G(n + p) = G(n) for all
    /// n ≥ n0 if it holds for n0 ≤ n < 2·n0 + p + `most`, where n0 ≥ 1.
    GuySmith { most: usize },
    /// In a subtraction game a value follows from a window of those before it, as long as the
    /// `largest` key.
    Window { largest: usize },
}

impl Theorem {
    /// The theorem that covers a game, if any does.
    pub fn covering(cuts: &Cuts) -> Option<Self> {
        match cuts {
            Cuts::Octal(code) => Some(Self::GuySmith {
                most: code.digits().len() - 1,
            }),
            // A period of the first keys of a series would say nothing about the rest.
            Cuts::Subtraction(keys) if keys.is_complete() => Some(Self::Window {
                largest: *keys.as_slice().last()? as usize,
            }),
            _ => None,
        }
    }

    /// The least period and its least start if `values` prove them, or else how many values to
    /// have before asking again.
    pub fn prove(self, values: &[u16]) -> Result<Cycle, usize> {
        let len: usize = values.len();
        // Each search reads every value, so the gaps between searches grow with the length.
        let most: usize = match self {
            Self::GuySmith { most } => most,
            Self::Window { largest } => {
                return repeat::by_window(values, largest, largest)
                    .ok_or(largest.max(len + len / 4));
            }
        };
        let Repeat {
            shift: period,
            length: repeated,
        } = longest_repeat(values);
        let start: usize = len - repeated - period;
        let needed: usize = 2 * (start.max(1) + period) + most;
        if repeated == 0 || len < needed {
            return Err(needed.max(len + len / 32));
        }
        Ok(Cycle::new(start, period))
    }
}

/// An ending of the values that also occurs earlier.
#[derive(Clone, Copy, Default)]
struct Repeat {
    /// How far back.
    shift: usize,
    length: usize,
}

impl Repeat {
    /// How far from the end the earlier copy begins.
    fn reach(self) -> usize {
        self.shift + self.length
    }
}

/// The longest repeat in `values`, which has length 0 if there is none.
///
/// This is the Z algorithm, run from the end. It takes linear time
/// because a shift that lies inside an earlier match starts from what that match already showed.
fn longest_repeat(values: &[u16]) -> Repeat {
    let len: usize = values.len();
    let back = |steps: usize| values[len - 1 - steps];
    // For each shift, the length of the ending that recurs that far back.
    let mut matched: Vec<u32> = vec![0; len];
    let mut furthest: Repeat = Repeat::default();
    let mut longest: Repeat = Repeat::default();
    let ending = |shift: usize| values[..len - shift].last_chunk::<SHORTEST>();
    for shift in (1..len).filter(|&shift| ending(shift).is_some() && ending(shift) == ending(0)) {
        if shift + longest.length >= len {
            break;
        }
        let mut length: usize = 0;
        if shift < furthest.reach() {
            length = (matched[shift - furthest.shift] as usize).min(furthest.reach() - shift);
        }
        while shift + length < len && back(length) == back(shift + length) {
            length += 1;
        }
        matched[shift] = length as u32;
        let repeat: Repeat = Repeat { shift, length };
        if repeat.reach() > furthest.reach() {
            furthest = repeat;
        }
        if length > longest.length {
            longest = repeat;
        }
    }
    longest
}
