//! Gives each distinct list of words a number, counting from 0 in the order they are met.

use hashbrown::HashTable;

/// The lists lie end to end, so that a million of them cost no million allocations.
#[derive(Debug, Default)]
pub struct Numbering {
    words: Vec<u32>,
    ends: Vec<u32>,
    entries: HashTable<Entry>,
}

/// The hash is kept so that the table can grow without a look at any list.
#[derive(Clone, Copy, Debug)]
struct Entry {
    hash: u32,
    number: u32,
}

impl Numbering {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.ends.clear();
        self.entries.clear();
    }

    /// The list that has this `number`.
    #[inline]
    pub fn list(&self, number: u32) -> &[u32] {
        let number = number as usize;
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.words[start as usize..self.ends[number] as usize]
    }

    /// The number of `wanted`, if it has one yet.
    #[inline]
    pub fn find(&self, wanted: &[u32]) -> Option<u32> {
        self.find_by(hash(wanted), wanted)
    }

    /// The number of `wanted`, which is the next one if the list is new.
    #[inline]
    pub fn number(&mut self, wanted: &[u32]) -> u32 {
        let hash = hash(wanted);
        self.find_by(hash, wanted)
            .unwrap_or_else(|| self.add(hash, wanted))
    }

    #[inline]
    fn find_by(&self, hash: u32, wanted: &[u32]) -> Option<u32> {
        // Most lists are of a few words, for which a loop beats a call of `memcmp`.
        let is_wanted = |it: &Entry| it.hash == hash && self.list(it.number).iter().eq(wanted);
        Some(self.entries.find(widen(hash), is_wanted)?.number)
    }

    fn add(&mut self, hash: u32, new: &[u32]) -> u32 {
        let number = self.ends.len() as u32;
        self.words.extend_from_slice(new);
        self.ends.push(self.words.len() as u32);
        let entry = Entry { hash, number };
        self.entries
            .insert_unique(widen(hash), entry, |it| widen(it.hash));
        number
    }
}

#[inline]
fn hash(list: &[u32]) -> u32 {
    const ODD: u64 = 0xf135_7aea_2e62_a9c5;
    let mix = |hash: u64, &word: &u32| (hash.rotate_left(26) ^ u64::from(word)).wrapping_mul(ODD);
    // A product's best bits are its highest.
    (list.iter().fold(ODD, mix) >> 32) as u32
}

/// The table reads both ends of a 64-bit hash.
#[inline]
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
