//! Which piles have each of the frequent values.

/// The piles in one word of a bitmap.
pub const WORD: usize = u64::BITS as usize;

/// A bitmap of piles for each of a few values. Pile 0 is no pile, and is left out.
#[derive(Debug)]
pub struct Bitmaps {
    values: Vec<u16>,
    /// One for each of `values`, and a last for all others, so that adding needs no branch.
    bitmaps: Vec<Vec<u64>>,
    /// How many piles have been added.
    len: usize,
}

impl Bitmaps {
    /// Empty bitmaps for `values`.
    pub fn new(values: Vec<u16>) -> Self {
        let bitmaps: Vec<Vec<u64>> = vec![Vec::new(); values.len() + 1];
        Self {
            values,
            bitmaps,
            len: 1,
        }
    }

    /// Adds the piles that are new in `values`, all of which are below `width`, and makes room to
    /// read `spare` piles past them.
    pub fn extend(&mut self, values: &[u16], width: usize, spare: usize) {
        let mut places: Vec<usize> = vec![self.values.len(); width];
        for (place, &value) in self.values.iter().enumerate() {
            places[usize::from(value)] = place;
        }
        for bitmap in &mut self.bitmaps {
            bitmap.resize((values.len() + spare) / WORD + 2, 0);
        }
        for (pile, &value) in values.iter().enumerate().skip(self.len) {
            self.bitmaps[places[usize::from(value)]][pile / WORD] |= 1 << (pile % WORD);
        }
        self.len = values.len();
    }

    /// Forgets the piles from `len` on, which is not 0.
    pub fn truncate(&mut self, len: usize) {
        for bitmap in &mut self.bitmaps {
            bitmap.truncate(len / WORD + 1);
            bitmap[len / WORD] &= (1 << (len % WORD)) - 1;
        }
        self.len = len;
    }

    /// Each value with its bitmap.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (u16, &Vec<u64>)> {
        self.values.iter().copied().zip(&self.bitmaps)
    }
}
