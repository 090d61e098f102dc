//! Gives each distinct list of words a number, counting from 0 in the order they are met.

use hashbrown::HashTable;

/// The lists lie end to end, so that a million of them cost no million allocations.
#[derive(Debug, Default)]
pub struct Numbering {
    words: Vec<u32>,
    ends: Vec<u32>,
    numbers: HashTable<u32>,
}

impl Numbering {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.ends.clear();
        self.numbers.clear();
    }

    /// The list that has this `number`.
    pub fn list(&self, number: u32) -> &[u32] {
        list(&self.words, &self.ends, number)
    }

    /// The number of `wanted`, if it has one yet.
    #[inline]
    pub fn find(&self, wanted: &[u32]) -> Option<u32> {
        // Most lists are of a few words, for which a loop beats a call of `memcmp`.
        let is_wanted = |&number: &u32| self.list(number).iter().eq(wanted);
        self.numbers.find(hash(wanted), is_wanted).copied()
    }

    /// The number of `wanted`, which is the next one if the list is new.
    #[inline]
    pub fn number(&mut self, wanted: &[u32]) -> u32 {
        self.find(wanted).unwrap_or_else(|| self.add(wanted))
    }

    fn add(&mut self, new: &[u32]) -> u32 {
        let number = self.ends.len() as u32;
        self.words.extend_from_slice(new);
        self.ends.push(self.words.len() as u32);
        let rehash = |&number: &u32| hash(list(&self.words, &self.ends, number));
        self.numbers.insert_unique(hash(new), number, rehash);
        number
    }
}

#[inline]
fn list<'a>(words: &'a [u32], ends: &[u32], number: u32) -> &'a [u32] {
    let number = number as usize;
    let start = number.checked_sub(1).map_or(0, |before| ends[before]);
    &words[start as usize..ends[number] as usize]
}

#[inline]
fn hash(list: &[u32]) -> u64 {
    const ODD: u64 = 0xf135_7aea_2e62_a9c5;
    let mix = |hash: u64, &word: &u32| hash.wrapping_add(word.into()).wrapping_mul(ODD);
    // A product's best bits are its highest, but the table starts from the lowest.
    list.iter().fold(1, mix).rotate_left(26)
}
