//! The lookup of a counting game.

use crate::families::counting::table::{Counts, lead_base};
use crate::families::counting::{MIN_PLAYERS, Solution};
use crate::generate::Optimize;
use crate::generate::emit::code::{Block, Expr, Kind, Output, Parameter, Program, Type};
use crate::generate::emit::store::Store;

pub fn describe(strategy: &Solution, optimize: Optimize, program: &mut Program) {
    let rules = strategy.rules;
    let cells = Counts::cells(rules, |position| strategy.best_count(position));
    let store = match optimize {
        Optimize::Speed => Store::two_level(&cells),
        Optimize::Size => Store::new(&cells, optimize),
    };
    let counts = store.reader(program, "counts", "leaves");

    let (target, most) = (u64::from(rules.target), u64::from(rules.max_players));
    let (last, players) = (
        Expr::any("last_number", Type::Unsigned),
        Expr::any("players", Type::Size),
    );
    let skill = |seat: &Expr| Expr::new(Kind::Item("skills", seat.clone()), Type::U8, 0xff);
    let body = Block::of(|b| {
        let miscounted = match rules.max_players {
            MIN_PLAYERS => players.is_not(most),
            _ => players
                .below(u64::from(MIN_PLAYERS))
                .or(players.above(most)),
        };
        b.refuse_if(
            last.at_least(target)
                .or(miscounted)
                .or(skill(&0.into()).is_not(1)),
        );
        let (last, seats) = (last.at_most(target - 1), players.at_most(most));
        let is_near_the_end = (&last + &seats).at_least(target);
        // The lead of a slot is meaningless near the end, where in a short game it would be negative.
        let base = lead_base(rules) as u64;
        let lead = if base < most {
            is_near_the_end.clone().choose(0, &last + base - &seats)
        } else {
            &last + base - &seats
        };
        b.comment("A slot is a lead, and then a bit for each opponent, the nearest lowest.");
        let slot = b.variable("slot", &lead, ((lead.max + 1) << (most - 1)) - 1);
        let seat = b.counter("seat", &players - 1);
        b.repeat(seat.above(0), |b| {
            // A compiler cannot tell that an index which counts down stays in bounds.
            let checked = Kind::Checked([seat.below(&players), skill(&seat)]);
            let level = b.bind("level", Expr::new(checked, Type::U8, 0xff));
            b.refuse_if(level.above(1));
            b.set(&slot, (&slot << 1).at_most(slot.max) | level.at_most(1));
            b.set(&seat, &seat - 1);
        });
        b.comment("Here the game ends before the turn comes round, so one number is best.");
        b.give_if(is_near_the_end, 1);
        b.give(counts.at(slot) + 1);
    });
    let docs = format!(
        "How many numbers player 0 should say after `last_number`, which is 0 at the opening.\n\
         `skills` holds {MIN_PLAYERS} to {most} levels in order of play: 1 for best play, 0 for random play.\n\
         The first must be 1, and `last_number` below {target}."
    );
    let skills = Parameter::Items {
        name: "skills",
        ty: Type::U8,
        len: "players",
    };
    let parameters = vec![Parameter::Value("last_number", Type::Unsigned), skills];
    program.public(
        "best_count",
        docs,
        parameters,
        Output::OrMinusOne(Type::U8),
        body,
    );
}
