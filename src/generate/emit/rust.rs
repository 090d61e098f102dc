//! The Rust writer.

use super::moves::MovesBuf;
use super::{Array, Packed, fold_row, head, times};
use crate::engine::counting::table::lead_base;
use crate::engine::counting::{Counting, MIN_PLAYERS};
use crate::engine::storage::mask;
use crate::engine::storage::pack::{CellsBuf, TrieBuf};
use crate::engine::subtraction::Subtraction;
use crate::generate::Prefix;
use crate::text::Joined;

/// On each item, since `include!` takes no attribute for a whole file. A prefix may have
/// capitals, and `From` is not `const`.
const ATTRIBUTES: &str = "#[rustfmt::skip]\n#[allow(dead_code, non_snake_case, clippy::pedantic)]";

pub fn file(table: &Packed<'_>, prefix: Option<&Prefix>) -> String {
    let name = prefix
        .map(|prefix| format!("{prefix}_"))
        .unwrap_or_default();
    head(table)
        + &match table {
            Packed::Piles(never) => match *never {},
            Packed::Subtraction((rules, moves)) => subtraction(&name, rules, moves),
            Packed::Counting((rules, counts)) => counting(&name, *rules, counts),
        }
}

fn subtraction(name: &str, rules: &Subtraction, moves: &MovesBuf) -> String {
    let upper = name.to_ascii_uppercase();
    let (count, keys) = (rules.keys().len(), Joined(rules.keys(), ", "));
    let arm = |(key, replies): (&u32, &u32)| format!("\n        {key} => {replies:#x},");
    let (all, arms) = (
        rules.allowed(None),
        Joined(rules.keys().iter().zip(&rules.replies).map(arm), ""),
    );
    let row = fold_row(moves.fold, |test, yes, no| {
        format!("if {test} {{ {yes} }} else {{ {no} }}")
    });
    let mut arrays = array(&format!("{name}moves_table"), &moves.cells);
    let winning = match &moves.losers {
        None => format!("let moves = {name}moves_table(row as u32);"),
        Some(losers) => {
            arrays += &array(&format!("{name}moves_back"), &losers.back);
            let first = times("row as u32", losers.count);
            format!(
                "// A key wins if a bit, some way back from this row, says that it leaves a loss.
    let (first, mut moves, mut key) = ({first}, 0, 0);
    while key < {count} {{
        if let Some(at) = first.checked_sub({name}moves_back(key)) {{
            moves |= {name}moves_table(at) << key;
        }}
        key += 1;
    }}"
            )
        }
    };
    format!(
        "
/// The keys, in ascending order.
{ATTRIBUTES}
pub const {upper}KEYS: [u32; {count}] = [{keys}];

/// The keys that win with `n` on the display: bit `i` stands for `{upper}KEYS[i]`.
///
/// `last_key` is the value of the key just pressed, or 0 at the opening. Any other gives `None`.
{ATTRIBUTES}
#[inline]
#[must_use]
pub const fn {name}winning_moves(n: u64, last_key: u32) -> Option<u32> {{
    let allowed: u32 = match last_key {{
        0 => {all:#x},{arms}
        _ => return None,
    }};
    let row: u64 = {row};
    {winning}
    Some(moves & allowed)
}}
{arrays}"
    )
}

fn counting(name: &str, rules: Counting, counts: &TrieBuf) -> String {
    let (target, max_players, base) = (rules.target, rules.max_players, lead_base(rules));
    let (block, in_block) = (counts.block_log2, mask(counts.block_log2));
    let start = times(
        &format!("{name}counts_index(slot >> {block})"),
        1 << counts.stride_log2,
    );
    let index = array(&format!("{name}counts_index"), &counts.index);
    let leaves = array(&format!("{name}counts_leaves"), &counts.leaves);
    format!(
        "
/// How many numbers player 0 should say after `last_number`, which is 0 at the opening.
///
/// `skills` holds {MIN_PLAYERS} to {max_players} levels in order of play: 1 for best play, 0 for random play.
/// The first must be 1, and `last_number` below {target}. Anything else gives `None`.
{ATTRIBUTES}
#[inline]
#[must_use]
pub const fn {name}best_count(last_number: u32, skills: &[u8]) -> Option<u8> {{
    let [1, opponents @ ..] = skills else {{ return None }};
    if last_number >= {target} || opponents.is_empty() || skills.len() > {max_players} {{
        return None;
    }}
    let (players, mut levels, mut rest) = (skills.len() as u32, 0, opponents);
    while let [before @ .., level] = rest {{
        if *level > 1 {{
            return None;
        }}
        (levels, rest) = ((levels << 1) | *level as u32, before);
    }}
    // From here the game ends before the turn comes round, so one number is best.
    if last_number + players >= {target} {{
        return Some(1);
    }}
    let slot = ((last_number + {base} - players) << (players - 1)) | levels;
    Some({name}counts_leaves({start} + (slot & {in_block})) as u8 + 1)
}}
{index}{leaves}"
    )
}

/// A function that reads one cell. Its check leaves the compiler no path to a panic.
fn array(name: &str, cells: &CellsBuf) -> String {
    let array = Array::new(cells.view());
    let (bits, len) = (array.elements.bits, array.elements.len());
    let (listing, element) = (array.listing("        "), array.element());
    let value = if bits == u32::BITS {
        "DATA[element as usize]"
    } else {
        "DATA[element as usize] as u32"
    };
    let cell = array.cell(value);
    format!(
        "
{ATTRIBUTES}
#[inline]
const fn {name}(at: u32) -> u32 {{
    static DATA: [u{bits}; {len}] = [{listing}
    ];
    let element = {element};
    if element < {len} {{ {cell} }} else {{ 0 }}
}}
"
    )
}
