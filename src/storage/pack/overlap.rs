//! A short sequence that contains each of many blocks.
//!
//! The shortest is NP-hard to find. This is the usual greedy method: join the two ends that
//! overlap most, and repeat.

use std::collections::HashMap;

/// Lays out distinct, equally long `blocks` so that each starts at a multiple of `stride`.
/// Returns the sequence and each block's start.
pub fn superstring(blocks: &[&[u32]], stride: usize) -> (Vec<u32>, Vec<usize>) {
    let links = link(blocks, stride);
    let mut sequence = Vec::new();
    let mut starts = vec![0; blocks.len()];
    for first in (0..blocks.len()).filter(|&block| links[block].overlap == 0) {
        for block in std::iter::successors(Some(first), |&block| links[block].next) {
            let overlap = links[block].overlap;
            starts[block] = sequence.len() - overlap;
            sequence.extend(&blocks[block][overlap..]);
        }
    }
    (sequence, starts)
}

/// A block's place in a chain of overlapping blocks.
struct Link {
    next: Option<usize>,
    /// How much it shares with the block before it; 0 for the first of a chain.
    overlap: usize,
    /// For a block at one end of a chain, the block at the other.
    far_end: usize,
}

fn link(blocks: &[&[u32]], stride: usize) -> Vec<Link> {
    let alone = |block| Link {
        next: None,
        overlap: 0,
        far_end: block,
    };
    let mut links: Vec<Link> = (0..blocks.len()).map(alone).collect();
    let len = blocks.first().map_or(0, |block| block.len());
    for overlap in (stride..len).step_by(stride).rev() {
        // Only ever looked up, never iterated, so the result is the same on every run.
        let mut heads: HashMap<&[u32], Vec<usize>> = HashMap::new();
        for head in (0..blocks.len()).filter(|&block| links[block].overlap == 0) {
            heads
                .entry(&blocks[head][..overlap])
                .or_default()
                .push(head);
        }
        for tail in 0..blocks.len() {
            let first = links[tail].far_end;
            if links[tail].next.is_none()
                && let Some(fitting) = heads.get_mut(&blocks[tail][len - overlap..])
                // Joining a chain to its own head would close a ring.
                && let Some(choice) = fitting.iter().rposition(|&head| head != first)
            {
                let head = fitting.swap_remove(choice);
                let last = links[head].far_end;
                links[tail].next = Some(head);
                links[head].overlap = overlap;
                links[first].far_end = last;
                links[last].far_end = first;
            }
        }
    }
    links
}
