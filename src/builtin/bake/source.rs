//! Packed tables as Rust constant expressions.
//!
//! Each view is a `const`, so that its widths and sizes fold into the caller's code, over a
//! `static`, so that its bytes exist once and only in programs that use them.

use std::fmt::Debug;

use crate::families::subtraction::lengths::LengthsBuf;
use crate::storage::pack::{CellsBuf, FoldedBuf, TrieBuf};

/// A reference to a `static` array of `items`, whose `Debug` form is their source.
fn shared(item_type: &str, items: &[impl Debug]) -> String {
    let len = items.len();
    format!("{{ static TABLE: [{item_type}; {len}] = {items:?}; &TABLE }}")
}

pub fn cells(CellsBuf { bytes, bits }: &CellsBuf) -> String {
    let bytes = shared("u8", bytes);
    format!("Cells {{ bytes: {bytes}, bits: {bits} }}")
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

pub fn folded(table: &FoldedBuf) -> String {
    let fold = table.fold;
    let cells = cells(&table.cells);
    format!("Folded {{ fold: {fold:?}, cells: {cells} }}")
}

pub fn lengths(table: &LengthsBuf) -> String {
    let steps = table
        .steps
        .as_ref()
        .map(|steps| format!("Some({})", cells(steps)));
    let steps = steps.as_deref().unwrap_or("None");
    let columns = shared("Column", &table.columns);
    let cells = cells(&table.cells);
    format!("Lengths {{ columns: {columns}, cells: {cells}, steps: {steps} }}")
}
