//! A guess at how lengths go on.

use crate::storage::{Cycle, Fold};

/// One class's lengths: some stored, and then the last period of those, growing with each lap.
#[derive(Clone, Debug)]
pub struct Growth {
    pub fold: Fold,
    /// One for each row of the fold.
    pub stored: Vec<u32>,
    /// What each row of the period gains in a lap. Rows may grow at different rates.
    pub steps: Vec<u32>,
}

impl Growth {
    /// Exactly these lengths, and no claim about the rest.
    pub fn finite(stored: Vec<u32>) -> Self {
        Self {
            fold: Fold::finite(stored.len()),
            stored,
            steps: Vec::new(),
        }
    }

    /// The shortest period whose steps are steady throughout the second half of `observed`.
    pub fn guess(observed: &[u32]) -> Option<Self> {
        let len = observed.len();
        (1..len / 8).find_map(|period| {
            // An odd step would change who wins, and who wins repeats.
            let gain = |n: usize| observed[n + period].checked_sub(observed[n]);
            let step = |n: usize| gain(n).filter(|step| step % 2 == 0);
            let is_steady = |n: usize| step(n).is_some() && step(n) == step(n + period);
            let end = len - 2 * period;
            // Far-apart samples rule out most periods, even where lengths are steady in stretches.
            if !(len / 2..end).step_by(len / 61 + 1).all(is_steady) {
                return None;
            }
            let start = (0..end).rfind(|&n| !is_steady(n)).map_or(0, |n| n + 1);
            (start <= len / 2).then(|| Self {
                fold: Cycle::new(start, period).fold(),
                stored: observed[..start + period].to_vec(),
                steps: (start..start + period).filter_map(step).collect(),
            })
        })
    }

    /// What a stored row gains in a lap.
    pub fn step(&self, row: u32) -> u32 {
        let place = (row + self.steps.len() as u32).checked_sub(self.fold.rows());
        place.map_or(0, |place| self.steps[place as usize])
    }

    pub fn at(&self, n: u64) -> u64 {
        let row = self.fold.row(n);
        u64::from(self.stored[row as usize]) + self.fold.laps(n) * u64::from(self.step(row))
    }
}
