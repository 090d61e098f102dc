//! Packed tables as Rust constant expressions.
//!
//! Each view is a `const`, so that its widths and sizes fold into the caller's code, over a
//! `static`, so that its bytes exist once and only in programs that use them.

use crate::pack::cells::CellsBuf;
use crate::pack::trie::TrieBuf;

pub fn cells(CellsBuf { bytes, bits }: &CellsBuf) -> String {
    let len = bytes.len();
    format!(
        "crate::layout::cells::Cells {{
            bytes: {{ static BYTES: [u8; {len}] = {bytes:?}; &BYTES }},
            bits: {bits},
        }}"
    )
}

pub fn trie(trie: &TrieBuf) -> String {
    format!(
        "Trie {{ index: {}, leaves: {}, block_log2: {}, stride_log2: {} }}",
        cells(&trie.index),
        cells(&trie.leaves),
        trie.block_log2,
        trie.stride_log2,
    )
}
