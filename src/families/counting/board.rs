//! A counting game on the page.

use super::Counting;
use crate::families::OnPage;
use crate::page::board::{Board, Layout};

pub fn board(rules: Counting) -> OnPage<Counting> {
    let board = Board {
        title: None,
        starts: vec![vec![0]],
        bound: Some(u64::from(rules.target) - 1),
        count: 1..=1,
        layout: Layout::Line {
            target: rules.target,
            players: rules.max_players,
        },
    };
    OnPage { rules, board }
}
