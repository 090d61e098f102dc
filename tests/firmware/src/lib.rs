//! Checksums of every answer, for comparing one machine with another.

#![no_std]

use core::fmt::{self, Write};

use takeaway_tables::calculator::{Key, Keys, presses_left};
use takeaway_tables::compact;
use takeaway_tables::twenty_one::{Position, Say, losing_odds};

/// Writes one line for each game in each form.
pub fn report_moves(out: &mut dyn Write) -> fmt::Result {
    #[cfg(not(target_pointer_width = "16"))]
    {
        use takeaway_tables::calculator::{can_win, winning_moves, winning_replies};
        use takeaway_tables::twenty_one::best_option;
        moves(winning_moves, winning_replies, can_win).write(out, "full calculator")?;
        answers(best_option).write(out, "full twenty-one")?;
    }
    use compact::calculator::{can_win, winning_moves, winning_replies};
    moves(winning_moves, winning_replies, can_win).write(out, "compact calculator")?;
    answers(compact::twenty_one::best_option).write(out, "compact twenty-one")
}

/// Writes one line for the game lengths and one for the odds.
pub fn report_explanations(out: &mut dyn Write) -> fmt::Result {
    let lengths = cells().map(|(n, last)| presses_left(n, last));
    sum(lengths.map(|length| (length >> 32 ^ length) as u32)).write(out, "game lengths")?;
    let odds = positions().flat_map(losing_odds);
    sum(odds.map(|odds| odds.numerator() ^ odds.denominator())).write(out, "odds")
}

/// A count of values, and their FNV-1a hash taken a word at a time.
struct Sum {
    count: u32,
    hash: u32,
}

impl Sum {
    fn write(self, out: &mut dyn Write, name: &str) -> fmt::Result {
        writeln!(out, "{name}: {} values, hash {:08x}", self.count, self.hash)
    }
}

fn sum(values: impl Iterator<Item = u32>) -> Sum {
    let (count, hash) = values.fold((0, 0x811c_9dc5), |(count, hash): (u32, u32), value| {
        (count + 1, (hash ^ value).wrapping_mul(0x0100_0193))
    });
    Sum { count, hash }
}

/// Every cell of the blob, then displays past it.
fn cells() -> impl Iterator<Item = (u64, Option<Key>)> {
    let displays = (0..=100_000).chain([100_001, 1 << 32, u64::MAX]);
    displays.flat_map(|n| (0..=9).map(move |digit| (n, Key::new(digit).ok())))
}

fn positions() -> impl Iterator<Item = Position> {
    (2..1024_u16).flat_map(|vector| {
        let levels: [u8; 10] = core::array::from_fn(|i| (vector >> (9 - i) & 1) as u8);
        let first = vector.leading_zeros() as usize - 6;
        (0..=20).filter_map(move |last| Position::new(last, &levels[first..]).ok())
    })
}

fn moves(
    opening: fn(u64) -> Keys,
    replies: fn(u64, Key) -> Keys,
    can_win: fn(u64, Option<Key>) -> bool,
) -> Sum {
    sum(cells().map(|(n, last)| {
        let keys = last.map_or_else(|| opening(n), |last| replies(n, last));
        u32::from(keys.bits()) | u32::from(can_win(n, last))
    }))
}

fn answers(best_option: fn(Position) -> Say) -> Sum {
    sum(positions().map(|position| (*best_option(position).numbers().end()).into()))
}
