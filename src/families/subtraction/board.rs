//! A subtraction game on the page.

use super::{Solution, Subtraction, sentences};
use crate::families::OnPage;
use crate::game::Error;
use crate::page::board::{Board, Layout, MAX_NUMBER, MAX_TAKES, check_start};

pub fn board(game: &Solution) -> Result<OnPage<Subtraction>, Error> {
    let rules = &game.rules;
    let keys = rules.keys();
    let first_unlisted = keys.get(MAX_TAKES as usize);
    let most = first_unlisted.map_or(MAX_NUMBER, |&key| u64::from(key) - 1);
    // Enough for a few moves. An endless series has keys of every size, so any pile would do.
    let largest = rules.keys.is_complete().then(|| rules.largest_key());
    let size = largest.map_or(50, |key| u64::from(key).max(5) * 4);
    let size = rules.start.unwrap_or(size);
    check_start(rules.start.unwrap_or(0), most, "in the pile")?;
    let bound = rules.up_to.unwrap_or(size.max(1000)).min(most);
    let tried = if rules.start.is_some() { 1 } else { 64 };
    let keys = Vec::from_iter(keys.iter().copied().take(MAX_TAKES as usize));
    let board = Board {
        title: sentences::title(game),
        rules: sentences::rules(game),
        starts: Vec::from_iter((0..=size.min(bound)).rev().take(tried).map(|n| vec![n])),
        bound: Some(bound),
        count: 1..=1,
        has_named_moves: false,
        layout: match game.skin.keypad_columns {
            Some(columns) => Layout::Keypad { keys, columns },
            None => Layout::Pile { keys },
        },
    };
    let rules = Subtraction {
        up_to: Some(bound),
        ..rules.clone()
    };
    Ok(OnPage { rules, board })
}
