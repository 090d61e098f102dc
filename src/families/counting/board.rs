//! A counting game on the page.

use super::Counting;
use crate::families::AnyRules;
use crate::page::board::{Board, Layout};

pub fn board(rules: Counting) -> Board {
    Board {
        rules: AnyRules::Counting(rules),
        title: None,
        starts: vec![vec![0]],
        bound: Some(u64::from(rules.target) - 1),
        count: 1..=1,
        layout: Layout::Line {
            target: rules.target,
            players: rules.max_players,
        },
    }
}
