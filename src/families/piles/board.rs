//! A game on several piles on the page.

use super::{Cuts, Piles};
use crate::families::OnPage;
use crate::game::{Error, Stuck};
use crate::page::board::{Board, Layout, MAX_TAKES, check_start};

/// The most piles in a start. The page names each by a letter.
const MAX_PILES: usize = 26;

pub fn board(rules: &Piles) -> Result<OnPage<Piles>, Error> {
    let largest = rules.start.iter().copied().max().unwrap_or(0);
    check_start(largest, MAX_TAKES, "in a pile")?;
    check_start(rules.start.len() as u64, MAX_PILES as u64, "piles")?;
    let bound = rules.largest_pile().min(MAX_TAKES);
    let can_split = rules.cuts.can_split();

    // Piles grow with the least that a move takes, so that a game still lasts a few moves.
    let least = rules.cuts.takes().find(|take| take.digit != 0);
    let scale = least.map_or(1, |take| take.amount.max(1));
    let sizes: &[u64] = if can_split { &[10] } else { &[3, 4, 5] };
    let start =
        |more: u64| Vec::from_iter(sizes.iter().map(|size| (size * scale + more).min(bound)));
    let board = Board {
        title: title(rules),
        starts: match rules.start[..] {
            [] => (0..8).map(start).collect(),
            _ => vec![rules.start.clone()],
        },
        bound: Some(bound),
        count: 1..=MAX_PILES,
        layout: match can_split {
            true => Layout::Pins,
            false => Layout::Piles {
                misere: rules.stuck == Stuck::Wins,
            },
        },
    };
    let rules = Piles {
        up_to: Some(bound),
        ..rules.clone()
    };
    Ok(OnPage { rules, board })
}

fn title(rules: &Piles) -> Option<&'static str> {
    match &rules.cuts {
        Cuts::Nim => None,
        Cuts::Subtraction(_) => Some("A take-away game"),
        Cuts::Grundy => Some("Grundy's game"),
        Cuts::Octal(code) => match &*code.to_string() {
            "0.77" => Some("Kayles"),
            "0.07" => Some("Dawson's Kayles"),
            "0.137" => Some("Dawson's chess"),
            _ => None,
        },
    }
}
