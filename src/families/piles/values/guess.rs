//! Guessing values: the least common value that no probe reaches.
//!
//! The guess is right unless a smaller rare value cannot be reached either. In a game without
//! splits no value is rare, so there the guess is always right.
//!
//! Piles are guessed in short runs. A probe that reaches back past the whole run reads a run of
//! solved values, so it is followed for all the piles at once. The others go pile by pile.

use multiversion::multiversion;

use super::census::Census;
use super::marks::{self, MARKED, ROWS, Row};
use super::sparse::{Probe, Space};
use super::takes::Takes;

/// The piles in a run, when each has its set of values in one word.
const LANES: usize = 16;

/// Values below this have a bit of their own in such a word. All others share the last bit.
const SMALL: usize = u64::BITS as usize - 1;

/// The steps of work that a pile counts for, apart from its probes.
const STEPS_PER_PILE: usize = 40;

/// What one step gets done with vector instructions: far probes of a word, or marks of a new row.
const PROBES_PER_STEP: usize = 4;
const MARKS_PER_STEP: usize = 8;

/// More probes than this, further apart than that many piles, miss the cache at so many steps each.
const CACHED_PROBES: usize = 4096;
const CACHED_GAP: usize = 64;
const STEPS_PER_MISS: usize = 48;

/// How some guessing ended.
#[derive(PartialEq)]
pub enum Ending {
    Done,
    /// It stopped at a pile that it cannot guess.
    Stuck,
}

/// What guesses are made from.
#[derive(Clone, Copy)]
pub struct Guesser<'a> {
    moves: &'a Takes,
    space: &'a Space,
    /// A power of two that is above every value so far.
    width: usize,
    /// Whether nearly all values are below [`SMALL`].
    mostly_small: bool,
}

/// Guesses the piles after `values` until there are `len`, or until a guess would be as large as
/// the width. Returns the steps of work.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn extend(guesser: Guesser<'_>, values: &mut Vec<u16>, len: usize, rows: &mut [Row]) -> u64 {
    // Rare values start out as marked, so that the least value absent is a common one.
    let rare: [Vec<u8>; 2] = [0, 1].map(|parity| {
        let all = (0..=u16::MAX).take(guesser.width);
        let is_rare = all.map(|value| !guesser.space.common.has(value, parity));
        is_rare.map(|rare| if rare { MARKED } else { 0 }).collect()
    });
    let rare_bits: [u64; 2] = rare.each_ref().map(|rare| {
        let marked = (0..SMALL as u16)
            .zip(rare)
            .filter(|&(_, &mark)| mark == MARKED);
        marked.fold(0, |bits, (value, _)| bits | bit(value))
    });
    let mut work: usize = 0;
    while values.len() < len {
        let mut ending: Ending = Ending::Stuck;
        if guesser.mostly_small {
            ending = guesser.run_in_words(values, len, rare_bits, &mut work);
        }
        if ending == Ending::Stuck {
            ending = guesser.run_in_rows(values, len, &rare, rows, &mut work);
        }
        if ending == Ending::Stuck {
            break;
        }
    }
    work as u64
}

impl<'a> Guesser<'a> {
    pub fn new(moves: &'a Takes, space: &'a Space, census: &Census) -> Self {
        let small: u32 = census.counts.iter().take(SMALL).flatten().sum();
        let large: u32 = census.counts.iter().skip(SMALL).flatten().sum();
        Self {
            moves,
            space,
            width: census.width(),
            mostly_small: large <= small / LANES as u32,
        }
    }

    /// Guesses a run with a word for each pile, which vector instructions fill several at a time.
    /// It is stuck at a guess that is too large.
    #[inline(always)]
    fn run_in_words(
        self,
        values: &mut Vec<u16>,
        len: usize,
        rare: [u64; 2],
        work: &mut usize,
    ) -> Ending {
        let start: usize = values.len();
        let [near, far, late] = self.probes(start, LANES);
        let mut words: [u64; LANES] = [0; LANES];
        for probe in far {
            let run: &[u16] = &values[start - probe.back as usize..][..LANES];
            for (word, &value) in words.iter_mut().zip(run) {
                *word |= bit(value ^ probe.beside);
            }
        }
        *work +=
            LANES * (STEPS_PER_PILE + 2 * near.len() + far.len() / PROBES_PER_STEP) + waits(far);
        for (pile, mut word) in (start..len).zip(words) {
            word |= rare[pile % 2] | u64::from(self.moves.can_clear(pile));
            for probe in fitting(late, pile) {
                word |= bit(probe.follow(values));
            }
            // The nearest goes last, as it has to wait for the latest guess.
            for probe in near.iter().rev() {
                word |= bit(probe.follow(values));
            }
            let guess: usize = word.trailing_ones() as usize;
            if guess >= self.width.min(SMALL) {
                return Ending::Stuck;
            }
            values.push(guess as u16);
        }
        Ending::Done
    }

    /// Guesses a run with a row of marks for each pile. It is stuck at a guess that is too large.
    #[inline(always)]
    fn run_in_rows(
        self,
        values: &mut Vec<u16>,
        len: usize,
        rare: &[Vec<u8>; 2],
        rows: &mut [Row],
        work: &mut usize,
    ) -> Ending {
        let start: usize = values.len();
        let [near, far, late] = self.probes(start, ROWS);
        let rows: &mut [Row] = &mut rows[..ROWS];
        for (pile, row) in (start..).zip(&mut *rows) {
            row[..self.width].copy_from_slice(&rare[pile % 2]);
        }
        let solved: &[u16] = values;
        for &Probe { back, beside } in far {
            let run: &[u16] = &solved[start - back as usize..][..ROWS];
            for (row, &value) in rows.iter_mut().zip(run) {
                row[usize::from(value) ^ usize::from(beside)] = MARKED;
            }
        }
        *work +=
            ROWS * (2 * STEPS_PER_PILE + 2 * near.len() + far.len() + self.width / MARKS_PER_STEP);
        *work += waits(far);
        for (pile, row) in (start..len).zip(rows) {
            marks::add_probes(row, values, near);
            marks::add_probes(row, values, fitting(late, pile));
            if self.moves.can_clear(pile) {
                row[0] = MARKED;
            }
            let guess: usize = marks::least_absent(row, 0);
            if guess >= self.width {
                return Ending::Stuck;
            }
            values.push(guess as u16);
        }
        Ending::Done
    }

    /// The probes for a run of `piles` from `start`, which is no less: those that can land inside
    /// it, those that always land before it, and those too long for its first pile.
    #[inline(always)]
    fn probes(&self, start: usize, piles: usize) -> [&[Probe]; 3] {
        let early: &[Probe] = self.space.probes_of(start);
        let late: &[Probe] = &self.space.probes[early.len()..];
        let (near, far) = early.split_at(fitting(early, piles).len());
        [near, far, late]
    }
}

/// Those of `probes` that are moves of `pile`, when there are few of them.
#[inline(always)]
fn fitting(probes: &[Probe], pile: usize) -> &[Probe] {
    let fits = |probe: &&Probe| (probe.back as usize) < pile;
    &probes[..probes.iter().take_while(fits).count()]
}

/// The steps of work that a run spends waiting for memory, which it does when its probes are too
/// many and too far apart for a cache to hold what they read.
fn waits(far: &[Probe]) -> usize {
    let reach: usize = far.last().map_or(0, |probe| probe.back as usize);
    let scattered: bool = far.len() > CACHED_PROBES && reach / far.len() > CACHED_GAP;
    if scattered {
        STEPS_PER_MISS * far.len()
    } else {
        0
    }
}

/// The set of just `value`.
#[inline(always)]
fn bit(value: u16) -> u64 {
    1 << value.min(SMALL as u16)
}
