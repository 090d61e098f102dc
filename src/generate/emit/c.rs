//! The C writer.

use super::moves::MovesBuf;
use super::{Array, Packed, fold_row, head, times};
use crate::engine::counting::table::lead_base;
use crate::engine::counting::{Counting, MIN_PLAYERS};
use crate::engine::storage::mask;
use crate::engine::storage::pack::{CellsBuf, TrieBuf};
use crate::engine::subtraction::Subtraction;
use crate::generate::Prefix;
use crate::text::Joined;

pub fn header(table: &Packed<'_>, prefix: &Prefix) -> String {
    let name = prefix.to_string();
    // With one guard for two games, the second header would be skipped and the first would answer
    // for both. The hash turns that into a compile error.
    let hash = fnv1a(&format!("{name} {}", table.rules()));
    let guard = format!("{}_{hash:08X}_H", name.to_ascii_uppercase());
    let body = match table {
        Packed::Piles(never) => match *never {},
        Packed::Subtraction((rules, moves)) => subtraction(&name, rules, moves),
        Packed::Counting((rules, counts)) => counting(&name, *rules, counts),
    };
    format!(
        "{}
#ifndef {guard}
#define {guard}

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern \"C\" {{
#endif
{body}
#ifdef __cplusplus
}}
#endif

#endif
",
        head(table)
    )
}

fn subtraction(name: &str, rules: &Subtraction, moves: &MovesBuf) -> String {
    let upper = name.to_ascii_uppercase();
    let (count, keys) = (rules.keys().len(), Joined(rules.keys(), ", "));
    let case =
        |(key, replies): (&u32, &u32)| format!("\n    case {key}: allowed = {replies:#x}; break;");
    let (all, cases) = (
        rules.allowed(None),
        Joined(rules.keys().iter().zip(&rules.replies).map(case), ""),
    );
    let row = fold_row(moves.fold, |test, yes, no| format!("{test} ? {yes} : {no}"));
    let mut arrays = array(&format!("{name}_moves_table"), &moves.cells);
    let winning = match &moves.losers {
        None => format!("return {name}_moves_table(row) & allowed;"),
        Some(losers) => {
            arrays += &array(&format!("{name}_moves_back"), &losers.back);
            let first = times("row", losers.count);
            format!(
                "// A key wins if a bit, some way back from this row, says that it leaves a loss.
    uint32_t first = {first}, moves = 0;
    for (uint32_t key = 0; key < {count}; key++) {{
        uint32_t back = {name}_moves_back(key);
        if (first >= back) moves |= {name}_moves_table(first - back) << key;
    }}
    return moves & allowed;"
            )
        }
    };
    format!(
        "
// The keys in ascending order, as an array's initialiser.
#define {upper}_KEYS {{{keys}}}
#define {upper}_KEY_COUNT {count}
{arrays}
// The keys that win with n on the display: bit i stands for the i-th smallest key.
// last_key is the value of the key just pressed, or 0 at the opening. Any other gives 0.
static inline uint32_t {name}_winning_moves(uint64_t n, unsigned last_key)
{{
    uint32_t allowed;
    switch (last_key) {{
    case 0: allowed = {all:#x}; break;{cases}
    default: return 0;
    }}
    uint32_t row = (uint32_t)({row});
    {winning}
}}
"
    )
}

fn counting(name: &str, rules: Counting, counts: &TrieBuf) -> String {
    let (target, max_players, base) = (rules.target, rules.max_players, lead_base(rules));
    let (block, in_block) = (counts.block_log2, mask(counts.block_log2));
    let start = times(
        &format!("{name}_counts_index(slot >> {block})"),
        1 << counts.stride_log2,
    );
    let index = array(&format!("{name}_counts_index"), &counts.index);
    let leaves = array(&format!("{name}_counts_leaves"), &counts.leaves);
    format!(
        "{index}{leaves}
// How many numbers player 0 should say after last_number, which is 0 at the opening.
// skills holds {MIN_PLAYERS} to {max_players} levels in order of play: 1 for best play, 0 for random play.
// The first must be 1, and last_number below {target}. Anything else gives -1.
static inline int {name}_best_count(unsigned last_number, const uint8_t *skills, size_t players)
{{
    if (last_number >= {target} || players < {MIN_PLAYERS} || players > {max_players}) return -1;
    if (!skills || skills[0] != 1) return -1;
    uint32_t levels = 0;
    for (size_t player = players - 1; player > 0; player--) {{
        if (skills[player] > 1) return -1;
        levels = (levels << 1) | skills[player];
    }}
    // From here the game ends before the turn comes round, so one number is best.
    if (last_number + players >= {target}) return 1;
    uint32_t slot = ((uint32_t)(last_number + {base} - players) << (players - 1)) | levels;
    return (int){name}_counts_leaves({start} + (slot & {in_block})) + 1;
}}
"
    )
}

/// A function that reads one cell. Inside it, the data costs nothing in files that never call it.
fn array(name: &str, cells: &CellsBuf) -> String {
    let array = Array::new(cells.view());
    let (bits, len) = (array.elements.bits, array.elements.len());
    let (listing, element) = (array.listing("        "), array.element());
    let cell = array.cell(&format!("(uint32_t)data[{element}]"));
    format!(
        "
// Internal.
static inline uint32_t {name}(uint32_t at)
{{
    static const uint{bits}_t data[{len}] = {{{listing}
    }};
    return {cell};
}}
"
    )
}

/// Written out because the standard hasher may change between Rust releases.
fn fnv1a(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}
