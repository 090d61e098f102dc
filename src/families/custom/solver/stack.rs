//! The positions that wait for a successor to be solved.

use std::ops::Range;

use super::cursor::copy;
use super::known::Known;
use crate::families::custom::refusal::Refusal;

/// The most bytes that a stack grows to before the search makes room in it.
const FULL: usize = 64 << 20;

/// Each waiting position has a frame `F`, and a few *slots* that start with its numbers.
pub struct Stack<F> {
    frames: Vec<F>,
    /// As long as the capacity of `frames` allows, so that a push only has to write the position.
    slots: Vec<i64>,
    slots_per_frame: usize,
}

/// The position that came last.
pub struct Top<'a, F> {
    pub frame: &'a mut F,
    pub slots: &'a mut [i64],
    /// How many positions wait, with this one.
    pub depth: usize,
}

impl<F: Default> Stack<F> {
    pub fn new(slots_per_frame: usize) -> Self {
        Self {
            frames: Vec::new(),
            slots: Vec::new(),
            slots_per_frame,
        }
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// Whether [`Self::push`] may be called.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        (self.depth() + 1) * self.slots_per_frame <= self.slots.len()
    }

    pub fn is_full(&self) -> bool {
        self.depth() * (size_of::<F>() + self.slots_per_frame * size_of::<i64>()) >= FULL
    }

    pub fn grow(&mut self, known: &mut Known<'_>) -> Result<(), Refusal> {
        known.reserve(&mut self.frames, 1)?;
        let wanted = self.frames.capacity() * self.slots_per_frame;
        let more = wanted - self.slots.len();
        known.reserve(&mut self.slots, more)?;
        self.slots.resize(wanted, 0);
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, position: &[i64]) {
        let start = self.depth() * self.slots_per_frame;
        copy(position, &mut self.slots[start..][..position.len()]);
        self.frames.push(F::default());
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.frames.pop();
    }

    #[inline(always)]
    pub fn top(&mut self) -> Option<Top<'_, F>> {
        let depth = self.depth();
        let start = depth.checked_sub(1)? * self.slots_per_frame;
        Some(Top {
            frame: self.frames.last_mut()?,
            slots: &mut self.slots[start..start + self.slots_per_frame],
            depth,
        })
    }

    /// Each frame and its slots, from the bottom up.
    pub fn iter(&self) -> impl Iterator<Item = (&F, &[i64])> {
        self.frames
            .iter()
            .zip(self.slots.chunks(self.slots_per_frame))
    }

    /// Removes the positions at these `depths`, and lets those above them sink.
    pub fn remove(&mut self, depths: Range<usize>) {
        let above = depths.end * self.slots_per_frame..self.depth() * self.slots_per_frame;
        self.slots
            .copy_within(above, depths.start * self.slots_per_frame);
        self.frames.drain(depths);
    }
}
