//! What all games share.

#[cfg(run_time)]
pub mod limit;

/// Told, now and then, how much work is done and the most that there can be.
#[cfg(not(lookups_only))]
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// What a strategy must be, so that the public types that hold one can go anywhere.
#[cfg(run_time)]
pub trait Shareable:
    std::fmt::Debug + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe
{
}

#[cfg(run_time)]
impl<T> Shareable for T where
    T: std::fmt::Debug + Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe
{
}
