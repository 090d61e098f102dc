//! The lookups of a counting game.

mod chances;
mod play;

use crate::codegen::code::{Block, Expr, Items, Lookup, Output, Parameter, Program, Type};
use crate::codegen::store::Store;
use crate::codegen::{Optimize, Options};
use crate::families::counting::table::group_offset;
use crate::families::counting::{Counting, MIN_PLAYERS, Solution, slots};

const SKILLS: Items = Items {
    name: "skills",
    ty: Type::U8,
    len: "players",
};

pub fn describe(solution: &Solution, options: &Options, program: &mut Program) {
    let rules = solution.rules;
    let cells = slots::counts(rules, |position| solution.best_count(position));
    let store = match options.optimize {
        Optimize::Speed => Store::two_level(&cells),
        Optimize::Size => Store::new(&cells, Optimize::Size),
    };
    let counts = store.reader("counts", "leaves");

    let Counting {
        target,
        max_players,
        ..
    } = rules;
    let docs = format!(
        "How many numbers player 0 should say after `last_number`, which is 0 at the opening.\n\
         `skills` holds {MIN_PLAYERS} to {max_players} levels in order of play: 1 for best play, 0 for random play.\n\
         The first must be 1, and `last_number` below {target}."
    );
    let parameters = vec![
        Parameter::any("last_number", Type::Unsigned),
        Parameter::Items(SKILLS),
    ];
    let body = Block::of(|b| best_count(b, rules, &counts, cells.len() as u64));
    let output = Output::OrMinusOne(Type::U8);
    program.public("best_count", &docs, parameters, output, body);
    if options.play {
        play::describe(rules, counts, options, program);
    }
}

/// `counts` reads a table of so many `slots`.
fn best_count(b: &mut Block, rules: Counting, counts: &Lookup, slots: u64) {
    let target = u64::from(rules.target);
    let most = u64::from(rules.max_players);
    let last = Expr::any("last_number", Type::Unsigned);
    let players = SKILLS.count();
    let is_miscounted = match rules.max_players {
        MIN_PLAYERS => players.is_not(most),
        _ => players
            .is_below(u64::from(MIN_PLAYERS))
            .or(players.is_above(most)),
    };
    let rule = format!(
        "last_number must be below {target}, with {MIN_PLAYERS} to {most} skills, of which the first is 1"
    );
    let is_invalid = last.is_at_least(target).or(is_miscounted);
    b.refuse_if(is_invalid.or(SKILLS.at(0).is_not(1)), &rule);

    let last = last.assume_at_most(target - 1);
    let seats = players.assume(MIN_PLAYERS.into()..=most);
    let is_near_the_end = (&last + &seats).is_at_least(target);
    // The group of a slot is meaningless near the end, where in a short game it would be negative.
    let offset = group_offset(rules) as u64;
    let group = (&last + offset).unchecked_sub(&seats);
    let group = is_near_the_end.clone().and(offset < most).choose(0, group);
    b.comment("The slot starts as the number of its group, and gains a bit for each opponent.");
    let slot = b.variable("slot", &group, 0..=((group.max() + 1) << (most - 1)) - 1);
    shift_in_skills(b, &slot, SKILLS, players.unchecked_sub(1));
    b.comment("Here the game ends before the turn comes round, so one number is best.");
    b.give_if(is_near_the_end, 1);
    b.give(counts.at(slot.assume_at_most(slots - 1)) + 1);
}

/// Checks the `items` from index `last` down to 1, and shifts each into the variable `bits`.
fn shift_in_skills(b: &mut Block, bits: &Expr, items: Items, last: Expr) {
    let seat = b.index("seat", last);
    b.repeat(seat.is_above(0), |b| {
        // A compiler cannot tell that an index which counts down stays in bounds.
        let level = items.at(&seat).checked(seat.is_below(items.count()));
        let level = b.bind("level", level);
        b.refuse_if(level.is_above(1), "a skill must be 0 or 1");
        let shifted = (bits << 1).assume_at_most(bits.max());
        b.set(bits, shifted | level.assume_at_most(1));
        b.set(&seat, seat.unchecked_sub(1));
    });
}
