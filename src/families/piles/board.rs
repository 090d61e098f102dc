//! A game on several piles on the page.

use super::rules::LEAVES_TWO;
use super::{Cuts, Piles, custom};
use crate::families::OnPage;
use crate::families::custom::{Custom, NimValues};
use crate::families::subtraction::sentences;
use crate::game::wording::{Vocabulary, WayToEnd};
use crate::game::{Error, Stuck};
use crate::page::board::{Board, Layout, MAX_BUTTONS, MAX_NUMBER, MAX_TAKES, check_start};
use crate::page::catalogue::{Phrase, any_of};
use crate::text::Joined;

/// The most piles in a start. The page names each by a letter.
const MAX_PILES: usize = 26;

/// The bounds to try for custom piles that have none. The first that keeps the table small is taken.
const CUSTOM_BOUNDS: [u64; 3] = [100, 20, 10];

/// The most piles in such a table.
const SMALL_TABLE: usize = 8000;

/// The sentence for each octal digit from 1 to 7.
const DIGITS: [&str; 7] = [
    "rules.whole",
    "rules.end",
    "rules.whole_or_end",
    "rules.inside",
    "rules.whole_or_inside",
    "rules.end_or_inside",
    "rules.anywhere",
];

pub fn vocabulary(rules: &Piles) -> Vocabulary {
    let custom = rules.custom();
    Vocabulary {
        numbers: custom.map_or(vec!["n".to_owned()], Custom::names),
        played_on: custom.map_or(vec![0], Custom::shown),
        are_of_each_pile: true,
        ways: vec![WayToEnd::NoneLeft, WayToEnd::NoMove],
    }
}

pub fn board(rules: &Piles) -> Result<OnPage<Piles>, Error> {
    custom::need_one_number(rules, "a page")?;
    let largest = rules.start.iter().copied().max().unwrap_or(0);
    check_start(largest, MAX_TAKES, "in a pile")?;
    check_start(rules.start.len() as u64, MAX_PILES as u64, "piles")?;
    // Piles grow with the least that a move takes, so that a game still lasts a few moves.
    let scale = match rules.custom() {
        Some(pile) if rules.start.is_empty() => custom::unit(pile),
        _ => amounts(&rules.cuts).next().unwrap_or(1).max(1),
    };
    let can_split = rules.cuts.can_split();
    let sizes: &[u64] = if can_split { &[10] } else { &[3, 4, 5] };
    let usual_largest = sizes[sizes.len() - 1] * scale;

    let bounded = match rules.custom() {
        Some(pile) if rules.start.is_empty() && rules.up_to.is_none() => {
            bound_custom(rules, pile, usual_largest.min(MAX_TAKES))?
        }
        Some(pile) => bound_custom(rules, pile, largest)?,
        None => Piles {
            up_to: Some(rules.largest_pile().min(MAX_TAKES)),
            ..rules.clone()
        },
    };
    let bound = bounded.largest_pile();
    let start =
        |more: u64| Vec::from_iter(sizes.iter().map(|size| (size * scale + more).min(bound)));
    let board = Board {
        title: title(rules),
        rules: sentences(rules),
        starts: match rules.start[..] {
            [] => (0..8).map(start).collect(),
            _ => vec![rules.start.clone()],
        },
        bound: Some(bound),
        count: 1..=MAX_PILES,
        has_named_moves: rules.custom().is_some_and(Custom::has_named_moves),
        layout: match can_split {
            _ if rules.custom().is_some() => Layout::Pieces,
            true => Layout::Pins,
            false => Layout::Piles {
                misere: rules.stuck == Stuck::Wins,
                keys: amounts(&rules.cuts).take(MAX_BUTTONS + 1).collect(),
            },
        },
    };
    Ok(OnPage {
        rules: bounded,
        board,
    })
}

/// Custom `rules` whose table covers every pile up to a bound, which is at least the `largest` of
/// their start.
fn bound_custom(rules: &Piles, pile: &Custom, largest: u64) -> Result<Piles, Error> {
    // A player may type any pile, so a default has no part in what is covered.
    let mut pile = pile.clone();
    pile.numbers[0].default = None;
    let solve = |bound: u64| {
        let bounded = Piles {
            cuts: Cuts::Custom(pile.clone().into()),
            up_to: Some(bound.clamp(largest, MAX_TAKES)),
            ..rules.clone()
        };
        let mut values = NimValues::new(pile.clone());
        custom::complete(&mut values, &bounded, &mut |_, _| {})?;
        let reached = values.solved().map(|(pile, _)| pile[0]).max();
        check_start(
            reached.unwrap_or(0),
            MAX_NUMBER,
            "in any pile that play reaches",
        )?;
        let is_small = values.solved().nth(SMALL_TABLE).is_none();
        Ok((bounded, is_small))
    };
    let [wider @ .., least] = CUSTOM_BOUNDS;
    if rules.up_to.is_none() {
        for bound in wider {
            if let Ok((bounded, true)) = solve(bound) {
                return Ok(bounded);
            }
        }
    }
    solve(rules.up_to.unwrap_or(least)).map(|(bounded, _)| bounded)
}

/// All that a move may take, in ascending order.
fn amounts(cuts: &Cuts) -> impl Iterator<Item = u64> {
    let allowed = cuts.takes().filter(|take| take.digit != 0);
    allowed.map(|take| take.amount)
}

fn title(rules: &Piles) -> Phrase {
    Phrase::new(match &rules.cuts {
        Cuts::Nim if rules.stuck == Stuck::Wins => "title.misere_nim",
        Cuts::Nim => "title.nim",
        Cuts::Subtraction(_) => "title.take_away",
        Cuts::Grundy => "title.grundy",
        Cuts::Custom(_) => "title.numbers",
        Cuts::Octal(code) => match &*code.to_string() {
            "0.77" => "title.kayles",
            "0.07" => "title.dawsons_kayles",
            "0.137" => "title.dawsons_chess",
            code => return Phrase::new("title.octal").with("code", code),
        },
    })
}

fn sentences(rules: &Piles) -> Vec<Phrase> {
    let cuts = &rules.cuts;
    let mut all = match cuts {
        Cuts::Nim => vec![Phrase::new("rules.nim")],
        Cuts::Subtraction(keys) => {
            vec![Phrase::new("rules.take_from_row").with("amounts", sentences::amounts(keys))]
        }
        Cuts::Grundy => vec![Phrase::new("rules.grundy")],
        Cuts::Octal(_) => octal_sentences(cuts),
        Cuts::Custom(pile) => {
            let moves = Joined(&pile.moves, " | ").to_string();
            vec![Phrase::new("rules.custom_pile").with("moves", moves.as_str())]
        }
    };
    let is_emptied = cuts.allow(1, [0, 0]) && cuts.allow(2, [0, 1]);
    all.push(Phrase::goal(rules.stuck, is_emptied));
    all
}

fn octal_sentences(cuts: &Cuts) -> Vec<Phrase> {
    let mut all = vec![Phrase::new("rules.one_move")];
    if cuts
        .takes()
        .next()
        .is_some_and(|take| take.digit == LEAVES_TWO)
    {
        all.push(Phrase::new("rules.split"));
    }
    for (digit, key) in (1..).zip(DIGITS) {
        let takes = cuts.takes().skip(1).filter(|take| take.digit == digit);
        let amounts = Vec::from_iter(takes.map(|take| take.amount));
        if !amounts.is_empty() {
            all.push(Phrase::new(key).with("amounts", any_of(amounts)));
        }
    }
    all
}
