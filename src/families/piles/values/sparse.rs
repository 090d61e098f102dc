//! Rare and common values: why most splits of a pile need never be tried.
//!
//! Call a value common if it has an odd number of bits under some mask, and rare otherwise. Two
//! common values XOR to a rare one, so a split can have a common value only if one of its parts is
//! a rare pile. Many games have a mask under which rare piles all but die out. A pass over those
//! few then finds every common value that a pile can move to.

use super::census::Census;
use super::takes::Takes;

/// A mask is used only if at most one pile in this many is rare under it.
const SPARSITY: usize = 8;

/// Which values are common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Common {
    /// The game has no splits, so there is nothing to avoid.
    All,
    /// No mask is of use.
    None,
    /// Those with an odd number of bits under `mask`. In some games the classes trade places from
    /// pile to pile: they do so in even piles if `swaps[0]`, and in odd piles if `swaps[1]`.
    Masked { mask: u16, swaps: [bool; 2] },
}

impl Common {
    /// The classes that leave the fewest rare piles among the `len` of the census.
    pub fn choose(moves: &Takes, census: &Census, len: usize) -> Self {
        let Some(&taken) = moves.splits.first() else {
            return Self::All;
        };
        // The parts of a split add up to the pile less what was taken. If every split takes the
        // same modulo 2, the parity of that sum XORs as a bit of the value does, and can be masked.
        let may_swap: bool = moves.splits.iter().all(|other| other % 2 == taken % 2);
        let odd_sum: usize = 1 - taken as usize % 2;
        let by_sum = |counts: &[u32; 2]| [counts[1 - odd_sum], counts[odd_sum]].map(i64::from);
        let mut excess: Vec<i64> = census.counts.iter().flat_map(by_sum).collect();
        walsh_hadamard(&mut excess);
        let masks = (0..excess.len()).filter(|mask| may_swap || mask % 2 == 0);
        match masks.min_by_key(|&mask| excess[mask]) {
            Some(best) if (len as i64 + excess[best]) / 2 <= (len / SPARSITY) as i64 => {
                let mask: u16 = (best / 2) as u16;
                let swaps: [bool; 2] = [0, 1].map(|parity| best % 2 == 1 && parity == odd_sum);
                Self::Masked { mask, swaps }
            }
            _ => Self::None,
        }
    }

    /// Whether `value` is common in `pile`.
    #[inline(always)]
    pub fn has(self, value: u16, pile: usize) -> bool {
        match self {
            Self::All => true,
            Self::None => false,
            Self::Masked { mask, swaps } => {
                ((value & mask).count_ones() % 2 == 1) != swaps[pile % 2]
            }
        }
    }
}

/// Turns counts by value into, for every mask at once, how many more have an even number of bits
/// under that mask than an odd number.
fn walsh_hadamard(counts: &mut [i64]) {
    let mut half: usize = 1;
    while half < counts.len() {
        for block in counts.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
        half *= 2;
    }
}

/// A move that any pile n above `back` has, to a position of value G(n - `back`) XOR `beside`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Probe {
    pub back: u32,
    /// The value of the rare pile that the move splits off, or 0 if it does not split.
    pub beside: u16,
}

impl Probe {
    /// The value that this move leads to from the pile after `values`.
    #[inline(always)]
    pub fn follow(self, values: &[u16]) -> u16 {
        values[values.len() - self.back as usize] ^ self.beside
    }
}

/// The classes in use, and the moves that can lead to a common value.
#[derive(Debug)]
pub struct Space {
    pub common: Common,
    /// In ascending order.
    pub probes: Vec<Probe>,
}

impl Space {
    /// The space for the piles after `values`.
    pub fn new(moves: &Takes, common: Common, values: &[u16]) -> Self {
        let shrink = |&back: &u32| Probe { back, beside: 0 };
        let probes: Vec<Probe> = moves.shrinks.iter().map(shrink).collect();
        let mut space: Self = Self { common, probes };
        for (pile, &value) in values.iter().enumerate() {
            space.add(moves, pile, value);
        }
        space
    }

    /// Takes note of a solved pile. If it is rare, splitting it off becomes a probe.
    pub fn add(&mut self, moves: &Takes, pile: usize, value: u16) {
        if pile == 0 || self.common == Common::None || self.common.has(value, pile) {
            return;
        }
        for taken in &moves.splits {
            let probe: Probe = Probe {
                back: pile as u32 + taken,
                beside: value,
            };
            if let Err(place) = self.probes.binary_search(&probe) {
                self.probes.insert(place, probe);
            }
        }
    }

    /// The probes that are moves of `pile`.
    #[inline(always)]
    pub fn probes_of(&self, pile: usize) -> &[Probe] {
        let fits = |probe: &Probe| (probe.back as usize) < pile;
        if self.probes.last().is_none_or(fits) {
            return &self.probes;
        }
        &self.probes[..self.probes.partition_point(fits)]
    }
}
