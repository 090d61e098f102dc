//! A counting game as `--play` plays it, whether or not the player to move is skilled.

use super::{chances, shift_in_skills};
use crate::codegen::code::{
    Block, CERTAIN, Checked, Expr, Items, Lookup, Output, Parameter, Program, Span, Successor, Type,
};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::codegen::store::Store;
use crate::codegen::{Optimize, Options};
use crate::families::counting::table::group_offset;
use crate::families::counting::{Counting, MIN_PLAYERS};

/// `counts` reads the table of best counts.
pub fn describe(rules: Counting, counts: Lookup, options: &Options, program: &mut Program) {
    let [target, most] = [rules.target, rules.max_players].map(u64::from);
    let setting = Setting {
        docs: format!(
            "A position is the last number said, from 0 to {target}, and then {MIN_PLAYERS} to {most} skills \
             from the player to move on: 1 for best play, 0 for random play."
        ),
        start: if most > 2 {
            vec![0, 1, 0, 1]
        } else {
            vec![0, 1, 1]
        },
        players: most.min(3),
        up_to: None,
        largest: target,
        room: most + 1,
        longest_run: rules.max_say.into(),
    };
    let game = Match::new(rules, counts, options.optimize);
    play::describe(&game, &setting, options, program);

    let body = Block::of(|b| {
        let position = setting.position();
        let at = b.check(options.language, position, |b| game.check(b, position));
        let said = Expr::any("said", Type::Unsigned);
        b.refuse_if(at.last.is(target), "the game must not be over");
        let rule = format!("said must be from 1 to {}", game.max_say);
        b.refuse_if(said.is(0).or(said.is_above(game.max_say)), &rule);
        b.give(game.chance_after(&at, &said.assume(1..=game.max_say)));
    });
    let docs = format!(
        "The chance that the player to move loses after saying `said` numbers, from 1 to {}.\n\
         The game must not be over.\n{}",
        game.max_say, setting.docs
    );
    let parameters = vec![
        Parameter::Items(setting.position()),
        Parameter::any("said", Type::Unsigned),
    ];
    program.public(
        "losing_chance_after",
        &docs,
        parameters,
        Output::Chance,
        body,
    );
}

struct Match {
    target: u64,
    max_say: u64,
    max_players: u64,
    /// These two take the last number, the count of players, and the opponents' skills as bits.
    best_count: Lookup,
    /// After saying one number. It also takes the mover's skill.
    chance: Lookup,
}

/// A position that has been checked.
struct Seats {
    position: Items,
    last: Expr,
    players: Expr,
    opponents: Expr,
    skill: Expr,
}

impl Checked for Seats {
    fn values(&self) -> Vec<&Expr> {
        vec![&self.last, &self.players, &self.opponents, &self.skill]
    }
}

impl Match {
    fn new(rules: Counting, counts: Lookup, optimize: Optimize) -> Self {
        let [target, max_say, most] =
            [rules.target, rules.max_say, rules.max_players].map(u64::from);
        let cells = chances::after_one_number(rules);
        let slots = cells.len() as u64 / 2;
        let chances = Store::shared(&cells, optimize).reader("chances", "table");

        let parameters = [
            ("last", (0..=target + max_say - 2).into()),
            ("players", (MIN_PLAYERS.into()..=most).into()),
            ("opponents", (0..=(1_u64 << (most - 1)) - 1).into()),
            ("skill", (0..=1).into()),
        ];
        let slot = Lookup::of_several("slot_of", &parameters[..3], |b, given| {
            let [last, players, opponents] = [0, 1, 2].map(|at| &given[at]);
            b.comment("Here the game ends before the turn comes round.");
            b.give_if((last + players).is_at_least(target), 0);
            let group = (last + group_offset(rules) as u64).unchecked_sub(players);
            ((group << (players - 1)) | opponents).assume_at_most(slots - 1)
        });
        Self {
            best_count: Lookup::of_several("count_of", &parameters[..3], |b, given| {
                counts.at(b.bind("slot", slot.of(given))) + 1
            }),
            chance: Lookup::of_several("chance_of", &parameters, |b, given| {
                b.give_if(given[0].is_at_least(target - 1), CERTAIN);
                chances.at(b.bind("cell", &given[3] * slots + slot.of(given)))
            }),
            target,
            max_say,
            max_players: most,
        }
    }

    /// The arguments of the two lookups, `further` numbers on in a game that is not over.
    fn arguments(&self, at: &Seats, further: Expr) -> Vec<Expr> {
        let last = at.last.assume_at_most(self.target - 1) + further;
        vec![
            last,
            at.players.clone(),
            at.opponents.clone(),
            at.skill.clone(),
        ]
    }

    fn chance_after(&self, at: &Seats, said: &Expr) -> Expr {
        self.chance.of(&self.arguments(at, said - 1))
    }

    /// Sets `chance` to that of a player who says any count at random.
    fn set_to_mean(&self, b: &mut Block, chance: &Expr, at: &Seats) {
        let counts = self.max_say;
        let largest_total = counts * CERTAIN;
        let total = b.variable("total", 0, 0..=largest_total);
        b.for_each("said", Span::through(1, counts), |b, said| {
            b.set(&total, &total + self.chance_after(at, &said));
        });
        b.set(chance, (&total + counts / 2) / counts);
        b.comment("Rounding must not make a certainty.");
        b.when(chance.is(0).and(total.is_not(0)), |b| b.set(chance, 1));
        let only_seems_certain = chance.is(CERTAIN).and(total.is_not(largest_total));
        b.when(only_seems_certain, |b| b.set(chance, CERTAIN - 1));
    }

    fn best_count(&self, at: &Seats) -> Expr {
        self.best_count
            .of(&self.arguments(at, 0.into()))
            .assume(1..=self.max_say)
    }
}

impl Playable for Match {
    type At = Seats;

    fn check(&self, b: &mut Block, position: Items) -> Seats {
        let count = position.count();
        let least = u64::from(MIN_PLAYERS);
        let most = self.max_players;
        let rule = format!("a position must be the last number, and then {least} to {most} skills");
        let is_miscounted = match least == most {
            true => count.is_not(most + 1),
            false => count.is_at_most(least).or(count.is_above(most + 1)),
        };
        b.refuse_if(is_miscounted, &rule);
        let rule = format!("the last number must be at most {}", self.target);
        b.refuse_if(position.at(0).is_above(self.target), &rule);
        let last = b.bind("last", position.at(0).assume_at_most(self.target));
        let players = b.bind("players", count.assume(least + 1..=most + 1) - 1);
        let skills = b.variable("skills", 0, 0..=(1_u64 << most) - 1);
        shift_in_skills(b, &skills, position, players.clone());
        let opponents = b.bind("opponents", &skills >> 1);
        let skill = b.bind("skill", &skills & 1);
        Seats {
            position,
            last,
            players,
            opponents,
            skill,
        }
    }

    fn verdict(&self, b: &mut Block, at: &Seats) -> Verdict {
        let chance = b.variable("chance", 0, 0..=CERTAIN);
        b.when(at.last.is_below(self.target), |b| {
            b.either(
                at.skill.is(1),
                |b| b.set(&chance, self.chance_after(at, &self.best_count(at))),
                |b| self.set_to_mean(b, &chance, at),
            );
        });
        Verdict::Chance(chance)
    }

    fn each_move(&self, b: &mut Block, at: &Seats, only_best: &Expr, moves: &Moves) {
        b.when(at.last.is_below(self.target), |b| {
            // A random seat draws among all the counts, though several may end at the target.
            let left = Expr::from(self.target) - at.last.assume_at_most(self.target - 1);
            let legal = left
                .is_below(self.max_say)
                .choose(left, self.max_say)
                .assume_at_most(self.max_say);
            let len = only_best
                .clone()
                .choose(at.skill.is(1).choose(1, self.max_say), legal);
            moves.offer_run(b, len, |b, index| {
                let is_skilled = only_best.clone().and(at.skill.is(1));
                let said = is_skilled.choose(self.best_count(at), index + 1);
                let reached = b.bind("reached", &at.last + said).clamped_to(self.target);
                pass_turn(moves, at.position, reached)
            });
        });
    }
}

/// The `position` with another last number, and the player to move gone to the back.
fn pass_turn(moves: &Moves, position: Items, last: Expr) -> Successor {
    moves.made_by("pass_turn", [("last", last)], |b, [last]| {
        let len = moves.open(b, position.count());
        let item = |at: &Expr| position.at(at).checked(at.is_below(&len));
        let mover = b.bind("mover", item(&1.into()));
        b.for_each("seat", Span::below(2, &len), |b, seat| {
            moves.store(b, seat.unchecked_sub(1), &position.at(&seat));
        });
        moves.store(b, len.unchecked_sub(1), &mover);
        moves.store(b, 0, &last);
        len
    })
}
