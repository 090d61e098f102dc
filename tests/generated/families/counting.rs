//! Counting games.

use std::collections::BTreeMap;

use fastrand::Rng;
use num_rational::BigRational;

use super::{Cases, solve};
use crate::case::{Call, Shape};
use crate::oracle::counting::{Answer, Game};
use crate::oracle::games::{counting_rules, random_counting};
use crate::play::{self, Chance, Facts, Oracle};

pub fn add(cases: &mut Cases, rng: &mut Rng) {
    let chosen = [
        (21, 3, 10),
        (31, 3, 10),
        (1, 1, 2),
        (4, 2, 12),
        (255, 16, 2),
    ];
    let chosen = chosen.map(|(target, max_say, max_players)| Game {
        target,
        max_say,
        max_players,
    });
    for game in chosen
        .into_iter()
        .chain([(); 8].map(|()| random_counting(rng)))
    {
        let (table, plain) = (solve(&counting_rules(game), None), [best_count(game)]);
        cases.add(&table, &plain, &[]);
        cases.add_play(&table, &plain, &[], &play_calls(game, rng));
    }
}

fn position(last: impl Into<u64>, skills: &[u8]) -> Vec<u64> {
    let skills = skills.iter().map(|&level| level.into());
    [last.into()].into_iter().chain(skills).collect()
}

/// Positions that no function takes.
fn invalid(game: Game) -> Vec<Vec<u64>> {
    vec![
        vec![u64::from(game.target) + 1, 1, 1],
        vec![256, 1, 1],
        vec![0],
        vec![0, 1],
        vec![0, 1, 2],
        vec![1; game.max_players as usize + 2],
    ]
}

fn best_count(game: Game) -> Call {
    let entry = |answer: Answer| (position(answer.last, &answer.skills), answer.count.into());
    let counts = BTreeMap::from_iter(game.answers().map(entry));
    let no_choice = [position(game.target, &[1, 1]), vec![0, 0, 1]];
    let queries = Vec::from_iter(counts.keys().cloned().chain(no_choice).chain(invalid(game)));
    Call::exact("best_count", Shape::Seats, queries, move |query| {
        counts.get(query).copied()
    })
}

fn play_calls(game: Game, rng: &mut Rng) -> Vec<Call> {
    let (mut facts, mut after) = (BTreeMap::new(), BTreeMap::new());
    // Each is turned by any number of seats, so that a random player may be the one to move.
    for mut skills in rng.choose_multiple(game.skill_vectors(), 24) {
        let turns = rng.usize(..skills.len());
        skills.rotate_left(turns);
        for answer in game.answers_for(&skills) {
            let at = position(answer.last, &skills);
            for (count, odds) in (1..).zip(&answer.odds) {
                after.insert([&[count], &at[..]].concat(), Chance::of(odds));
            }
            facts.insert(at, facts_of(game, &answer));
        }
        facts.insert(position(game.target, &skills), over());
    }

    let start: &[u64] = if game.max_players == 2 {
        &[0, 1, 1]
    } else {
        &[0, 1, 0, 1]
    };
    let positions = Vec::from_iter(facts.keys().cloned().chain(invalid(game)).chain([vec![]]));
    let mut calls = play::calls(start, None, positions, |at| facts.get(at).cloned());

    let mut queries = Vec::from_iter(after.keys().cloned());
    queries.extend(invalid(game).iter().map(|at| [&[1], &at[..]].concat()));
    queries.extend([0, u64::from(game.max_say) + 1, 257].map(|count| vec![count, 0, 1, 1]));
    queries.push(vec![1, game.target.into(), 1, 1]);
    let (name, shape) = ("losing_chance_after", Shape::ChanceAfter);
    calls.push(Call::judged(
        name,
        shape,
        queries,
        move |query, answer| match (after.get(query), answer) {
            (Some(chance), Some(&[parts])) => chance.allows(parts),
            (chance, answer) => chance.is_none() && answer.is_none(),
        },
    ));
    calls
}

/// For valid positions only. It solves the seating anew for each.
pub fn oracle(game: Game) -> impl Oracle {
    move |position: &[u64]| {
        let skills = Vec::from_iter(position[1..].iter().map(|&level| level as u8));
        let answers = game.answers_for(&skills);
        Some(
            answers
                .get(position[0] as usize)
                .map_or_else(over, |answer| facts_of(game, answer)),
        )
    }
}

/// The last seat has said the target, so the next one cannot lose.
fn over() -> Facts {
    Facts::two_players(vec![], true, None, |_| true)
}

fn facts_of(game: Game, answer: &Answer) -> Facts {
    let (last, mut skills) = (u32::from(answer.last), answer.skills.clone());
    skills.rotate_left(1);
    let after = |count: u32| position((last + count).min(game.target), &skills);
    let mut moves = Vec::from_iter((1..=game.max_say).map(after));
    let (choices, chance) = if answer.skills[0] == 1 {
        let count = usize::from(answer.count);
        (
            vec![moves[count - 1].clone()],
            answer.odds[count - 1].clone(),
        )
    } else {
        let counts = BigRational::from_integer(game.max_say.into());
        (
            moves.clone(),
            answer.odds.iter().sum::<BigRational>() / counts,
        )
    };
    moves.dedup();
    Facts {
        moves,
        choices,
        chance: Chance::of(&chance),
        length: None,
    }
}
