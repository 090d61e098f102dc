//! The proof that values repeat for ever.
//!
//! Both theorems ask for a long enough repeat at the end of the values. So a search finds the
//! longest such repeat, which either is a proof or tells how many piles a proof needs at least.

use super::Recurrence;
use crate::storage::Fold;

/// Shorter repeats are not looked for. They abound, and one comparison rules them all out.
const SHORTEST: usize = 8;

/// What makes a repeat last for ever.
#[derive(Clone, Copy, Debug)]
pub enum Theorem {
    /// Guy and Smith's, for an octal game that takes at most `most`: G(n + p) = G(n) for all
    /// n ≥ n0 if it holds for n0 ≤ n < 2·n0 + p + `most`, where n0 ≥ 1.
    GuySmith { most: usize },
    /// In a subtraction game a value follows from a window of those before it, as long as the
    /// `largest` key. Once a window recurs, so does all that came after it.
    Window { largest: usize },
}

impl Theorem {
    /// The theorem that covers a game, if any does.
    pub fn covering(recurrence: &Recurrence) -> Option<Self> {
        match recurrence {
            Recurrence::Octal(code) => Some(Self::GuySmith {
                most: code.digits().len() - 1,
            }),
            Recurrence::Subtraction { keys, complete } if *complete => Some(Self::Window {
                largest: keys.iter().max().map_or(1, |&key| key as usize),
            }),
            Recurrence::Subtraction { .. } | Recurrence::Grundy => None,
        }
    }

    /// The least period and its least start if `values` prove them, or else how many values to
    /// have before asking again.
    pub fn prove(self, values: &[u16]) -> Result<Fold, usize> {
        let len: usize = values.len();
        let (period, repeated) = longest_repeat(values);
        let start: usize = len - repeated - period;
        // Each search reads every value, so the gaps between searches grow with the length.
        let (needed, gap): (usize, usize) = match self {
            Self::GuySmith { most } => (2 * (start.max(1) + period) + most, len / 32),
            Self::Window { largest } => (largest.saturating_add(start + period), len / 4),
        };
        if repeated == 0 || len < needed {
            return Err(needed.max(len + gap));
        }
        let (start, period) = (start as u32, period as u32);
        Ok(Fold { start, period })
    }
}

/// The longest ending of `values` that also occurs earlier: how far back, and how long it is.
///
/// Both are 0 if there is none. This is the Z algorithm, run from the end. It takes linear time
/// because a shift that lies inside an earlier match starts from what that match already showed.
fn longest_repeat(values: &[u16]) -> (usize, usize) {
    let len: usize = values.len();
    let back = |steps: usize| values[len - 1 - steps];
    // For each shift, the length of the ending that recurs that far back.
    let mut matched: Vec<u32> = vec![0; len];
    // The match that reaches furthest back: its shift, and where it stops.
    let (mut from, mut to): (usize, usize) = (0, 0);
    let (mut period, mut longest): (usize, usize) = (0, 0);
    let ending = |shift: usize| values[..len - shift].last_chunk::<SHORTEST>();
    for shift in (1..len).filter(|&shift| ending(shift).is_some() && ending(shift) == ending(0)) {
        if shift + longest >= len {
            break;
        }
        let mut length: usize = 0;
        if shift < to {
            length = (matched[shift - from] as usize).min(to - shift);
        }
        while shift + length < len && back(length) == back(shift + length) {
            length += 1;
        }
        matched[shift] = length as u32;
        if shift + length > to {
            (from, to) = (shift, shift + length);
        }
        if length > longest {
            (period, longest) = (shift, length);
        }
    }
    (period, longest)
}
