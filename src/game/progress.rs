//! How a solver reports on long work.

/// Told, now and then, how much work is done and the most that there can be.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);
