//! A game on several piles on the page.

use super::rules::LEAVES_TWO;
use super::{Cuts, Piles};
use crate::families::OnPage;
use crate::families::subtraction::sentences;
use crate::game::wording::{Vocabulary, Way};
use crate::game::{Error, Stuck};
use crate::page::board::{Board, Layout, MAX_BUTTONS, MAX_TAKES, check_start};
use crate::page::catalogue::{Phrase, any_of};

/// The most piles in a start. The page names each by a letter.
const MAX_PILES: usize = 26;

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

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        ways: vec![Way::NoneLeft, Way::NoMove],
        ..Vocabulary::default()
    }
}

pub fn board(rules: &Piles) -> Result<OnPage<Piles>, Error> {
    let largest = rules.start.iter().copied().max().unwrap_or(0);
    check_start(largest, MAX_TAKES, "in a pile")?;
    check_start(rules.start.len() as u64, MAX_PILES as u64, "piles")?;
    let bound = rules.largest_pile().min(MAX_TAKES);
    let can_split = rules.cuts.can_split();

    // Piles grow with the least that a move takes, so that a game still lasts a few moves.
    let scale = amounts(&rules.cuts).next().unwrap_or(1).max(1);
    let sizes: &[u64] = if can_split { &[10] } else { &[3, 4, 5] };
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
        layout: match can_split {
            true => Layout::Pins,
            false => Layout::Piles {
                misere: rules.stuck == Stuck::Wins,
                keys: amounts(&rules.cuts).take(MAX_BUTTONS + 1).collect(),
            },
        },
    };
    let rules = Piles {
        up_to: Some(bound),
        ..rules.clone()
    };
    Ok(OnPage { rules, board })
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
