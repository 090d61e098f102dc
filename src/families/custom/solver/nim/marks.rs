//! The set of values that one pile's moves leave.

use crate::families::custom::refusal::Refusal;
use crate::families::custom::solver::known::Known;

/// A value is in the set if it bears the present stamp. So emptying the set costs almost nothing.
#[derive(Debug)]
pub struct Marks {
    /// Their count is a power of two above every solved pile's value, and so above every XOR.
    stamps: Vec<u16>,
    stamp: u16,
}

impl Default for Marks {
    fn default() -> Self {
        Self {
            stamps: vec![0],
            stamp: 0,
        }
    }
}

impl Marks {
    pub fn clear(&mut self) {
        if self.stamp == u16::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    /// Adds `values`, of which a negative one stands for none.
    #[inline(always)]
    pub fn add(&mut self, values: &[i32]) {
        let stamp = self.stamp;
        let stamps = &mut self.stamps[..];
        for &value in values {
            if let Some(place) = stamps.get_mut(value as u32 as usize) {
                *place = stamp;
            }
        }
    }

    /// The least value that is not in the set. From now on there is room for it.
    pub fn least_missing(&mut self, known: &mut Known<'_>) -> Result<u32, Refusal> {
        let count = self.stamps.len();
        let missing = self.stamps.iter().position(|&it| it != self.stamp);
        if missing.is_none() {
            known.reserve(&mut self.stamps, count)?;
            self.stamps.resize(2 * count, 0);
        }
        // The limit on memory keeps it below 2^29.
        Ok(missing.unwrap_or(count) as u32)
    }
}
