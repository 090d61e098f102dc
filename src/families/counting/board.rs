//! A counting game on the page.

use super::Counting;
use crate::families::OnPage;
use crate::game::wording::{Vocabulary, WayToEnd};
use crate::page::board::{Board, Layout};
use crate::page::catalogue::Phrase;

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        numbers: vec!["last".to_owned()],
        played_on: vec![0],
        are_of_each_pile: false,
        ways: vec![WayToEnd::Target],
    }
}

pub fn board(rules: Counting) -> OnPage<Counting> {
    let say = match rules.max_say {
        1 => Phrase::new("rules.say_one"),
        most => Phrase::new("rules.say").with("count", most),
    };
    let board = Board {
        title: Phrase::new("title.counting").with("target", rules.target),
        rules: vec![
            say,
            Phrase::new("ending.target").with("target", rules.target),
        ],
        starts: vec![vec![0]],
        bound: Some(u64::from(rules.target) - 1),
        count: 1..=1,
        has_named_moves: false,
        layout: Layout::Line {
            target: rules.target,
            players: rules.max_players,
        },
    };
    OnPage { rules, board }
}
