//! The lookups of a counting game.

mod play;

use crate::families::counting::table::{Counts, lead_base};
use crate::families::counting::{MIN_PLAYERS, Solution};
use crate::generate::emit::code::{Block, Expr, Items, Output, Parameter, Program, Type};
use crate::generate::emit::store::Store;
use crate::generate::{Optimize, Options};

pub fn describe(strategy: &Solution, options: &Options, program: &mut Program) {
    let rules = strategy.rules;
    let cells = Counts::cells(rules, |position| strategy.best_count(position));
    let store = match options.optimize {
        Optimize::Speed => Store::two_level(&cells),
        Optimize::Size => Store::new(&cells, Optimize::Size),
    };
    let counts = store.reader("counts", "leaves");

    let (target, most) = (u64::from(rules.target), u64::from(rules.max_players));
    let skills = Items {
        name: "skills",
        ty: Type::U8,
        len: "players",
    };
    let (last, players) = (Expr::any("last_number", Type::Unsigned), skills.count());
    let body = Block::of(|b| {
        let miscounted = match rules.max_players {
            MIN_PLAYERS => players.is_not(most),
            _ => players
                .is_below(u64::from(MIN_PLAYERS))
                .or(players.is_above(most)),
        };
        b.refuse_if(last.is_at_least(target).or(miscounted).or(skills.at(0).is_not(1)),
&format!("last_number must be below {target}, with {MIN_PLAYERS} to {most} skills, of which the first is 1"));
        let (last, seats) = (
            last.assume_at_most(target - 1),
            players.assume(MIN_PLAYERS.into()..=most),
        );
        let is_near_the_end = (&last + &seats).is_at_least(target);
        // The lead of a slot is meaningless near the end, where in a short game it would be negative.
        let base = lead_base(rules) as u64;
        let lead = (&last + base).less_smaller(&seats);
        let lead = is_near_the_end.clone().and(base < most).choose(0, lead);
        b.comment("A slot is a lead, and then a bit for each opponent, the nearest lowest.");
        let slot = b.variable("slot", &lead, 0..=((lead.max() + 1) << (most - 1)) - 1);
        let seat = b.counter("seat", players.less_smaller(1));
        b.repeat(seat.is_above(0), |b| {
            // A compiler cannot tell that an index which counts down stays in bounds.
            let level = b.bind("level", skills.at(&seat).checked(seat.is_below(&players)));
            b.refuse_if(level.is_above(1), "a skill must be 0 or 1");
            b.set(
                &slot,
                (&slot << 1).assume_at_most(slot.max()) | level.assume_at_most(1),
            );
            b.set(&seat, seat.less_smaller(1));
        });
        b.comment("Here the game ends before the turn comes round, so one number is best.");
        b.give_if(is_near_the_end, 1);
        b.give(counts.at(slot.assume_at_most(cells.len() as u64 - 1)) + 1);
    });
    let docs = format!(
        "How many numbers player 0 should say after `last_number`, which is 0 at the opening.\n\
         `skills` holds {MIN_PLAYERS} to {most} levels in order of play: 1 for best play, 0 for random play.\n\
         The first must be 1, and `last_number` below {target}."
    );

    let parameters = vec![
        Parameter::any("last_number", Type::Unsigned),
        Parameter::Items(skills),
    ];
    program.public(
        "best_count",
        &docs,
        parameters,
        Output::OrMinusOne(Type::U8),
        body,
    );
    if options.play {
        play::describe(rules, counts, options, program);
    }
}
