//! A counting game as `--play` plays it, whether or not the player to move is skilled.

use num_bigint::BigUint;

use crate::codegen::code::{
    self, Block, CERTAIN, Expr, Items, Lookup, Output, Parameter, Program, Type,
};
use crate::codegen::play::{self, Moves, Playable, Setting, Worth};
use crate::codegen::store::Store;
use crate::codegen::{Optimize, Options};
use crate::families::counting::chances::{Seating, certain};
use crate::families::counting::slots::by_slot;
use crate::families::counting::table::group_offset;
use crate::families::counting::{Counting, MIN_PLAYERS, Position};

/// `counts` reads the table of best counts.
pub fn describe(rules: Counting, counts: Lookup, options: &Options, program: &mut Program) {
    let (target, most) = (u64::from(rules.target), u64::from(rules.max_players));
    let setting = Setting {
        docs: format!(
            "A position is the last number said, from 0 to {target}, and then {MIN_PLAYERS} to {most} skills\n\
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
        let (at, said) = (
            game.check(b, setting.position()),
            Expr::any("said", Type::Unsigned),
        );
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

/// The mover's chance of losing after saying one number, by seating and then by last number. A
/// seating is its skills in binary under a leading 1, with the mover's lowest.
fn solve(rules: Counting) -> Vec<Vec<u32>> {
    let certain: BigUint = certain(rules);
    let rounded = |chance: &BigUint| {
        let nearest = u64::try_from((chance * (2 * CERTAIN) / &certain + 1_u8) >> 1);
        let (is_possible, is_avoidable) = (chance.bits() > 0, *chance != certain);
        let nearest = nearest.unwrap_or(CERTAIN);
        nearest.clamp(is_possible.into(), CERTAIN - u64::from(is_avoidable)) as u32
    };
    let mut all = vec![Vec::new(); 2 << rules.max_players];
    for seating in 1_usize << MIN_PLAYERS..all.len() {
        if all[seating].is_empty() {
            let mut levels =
                Vec::from_iter((0..seating.ilog2()).map(|at| (seating >> at & 1) as u8));
            let solved = Seating::solve(rules, &levels, &certain);
            for (seat, after) in solved.after.iter().enumerate() {
                let view = levels
                    .iter()
                    .rfold(1, |bits, &level| bits << 1 | usize::from(level));
                all[view] = after[1..]
                    .iter()
                    .map(|chances| rounded(&chances[seat]))
                    .collect();
                levels.rotate_left(1);
            }
        }
    }
    all
}

struct Match {
    target: u64,
    max_say: u64,
    most: u64,
    /// These two take the last number, the count of players, and the opponents' skills as bits.
    best_count: Lookup,
    /// After saying one number. It also takes the mover's skill.
    chance: Lookup,
}

struct At {
    position: Items,
    last: Expr,
    players: Expr,
    opponents: Expr,
    skill: Expr,
}

impl Match {
    fn new(rules: Counting, counts: Lookup, optimize: Optimize) -> Self {
        let [target, max_say, most] =
            [rules.target, rules.max_say, rules.max_players].map(u64::from);
        let solved = solve(rules);
        let [random, skilled] = [0, 1].map(|skill| {
            by_slot(rules, |Position { last, skills }| {
                match last + 1 < rules.target {
                    true => solved[usize::from(skills.bits()) << 1 | skill][usize::from(last)],
                    false => 0,
                }
            })
        });
        let slots = random.len() as u64;
        let chances =
            Store::shared(&[random, skilled].concat(), optimize).reader("chances", "table");

        let parameters = [
            ("last", (0..=target + max_say - 2).into()),
            ("players", (MIN_PLAYERS.into()..=most).into()),
            ("opponents", (0..=(1_u64 << (most - 1)) - 1).into()),
            ("skill", (0..=1).into()),
        ];
        let slot = Lookup::of_several("slot_of", &parameters[..3], |b, given| {
            let (last, players) = (&given[0], &given[1]);
            b.comment("Here the game ends before the turn comes round.");
            b.give_if((last + players).is_at_least(target), 0);
            let group = (last + group_offset(rules) as u64).unchecked_sub(players);
            ((group << (players - 1)) | &given[2]).assume_at_most(slots - 1)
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
            most,
        }
    }

    /// The last number of a game that is not over, the players and the opponents.
    fn seating(&self, at: &At, further: Expr) -> Vec<Expr> {
        let last = at.last.assume_at_most(self.target - 1) + further;
        vec![
            last,
            at.players.clone(),
            at.opponents.clone(),
            at.skill.clone(),
        ]
    }

    fn chance_after(&self, at: &At, said: &Expr) -> Expr {
        self.chance.of(&self.seating(at, said - 1))
    }

    fn best_count(&self, at: &At) -> Expr {
        self.best_count
            .of(&self.seating(at, 0.into()))
            .assume(1..=self.max_say)
    }
}

impl Playable for Match {
    type At = At;

    fn check(&self, b: &mut Block, position: Items) -> At {
        let (count, least, most) = (position.count(), u64::from(MIN_PLAYERS), self.most);
        let rule = format!("a position must be the last number, and then {least} to {most} skills");
        let miscounted = count.is_at_most(least).or(count.is_above(most + 1));
        b.refuse_if(
            if least == most {
                count.is_not(most + 1)
            } else {
                miscounted
            },
            &rule,
        );
        let rule = format!("the last number must be at most {}", self.target);
        b.refuse_if(position.at(0).is_above(self.target), &rule);
        let last = b.bind("last", position.at(0).assume_at_most(self.target));
        let players = b.bind("players", count.assume(least + 1..=most + 1) - 1);
        let skills = b.variable("skills", 0, 0..=(1_u64 << most) - 1);
        let seat = b.counter("seat", &players);
        b.repeat(seat.is_above(0), |b| {
            let level = b.bind("level", position.at(&seat).checked(seat.is_below(&count)));
            b.refuse_if(level.is_above(1), "a skill must be 0 or 1");
            b.set(
                &skills,
                (&skills << 1).assume_at_most(skills.max()) | level.assume_at_most(1),
            );
            b.set(&seat, seat.unchecked_sub(1));
        });
        let (opponents, skill) = (
            b.bind("opponents", &skills >> 1),
            b.bind("skill", &skills & 1),
        );
        At {
            position,
            last,
            players,
            opponents,
            skill,
        }
    }

    fn worth(&self, b: &mut Block, at: &At) -> Worth {
        let (n, all) = (self.max_say, self.max_say * CERTAIN);
        let chance = b.variable("chance", 0, 0..=CERTAIN);
        b.when(at.last.is_below(self.target), |b| {
            b.when(at.skill.is(1), |b| {
                b.set(&chance, self.chance_after(at, &self.best_count(at)))
            });
            b.when(at.skill.is_not(1), |b| {
                let (total, said) = (
                    b.variable("total", 0, 0..=all),
                    b.variable("said", 1, 1..=n + 1),
                );
                b.count(&said, said.is_at_most(n), |b| {
                    b.set(
                        &total,
                        &total + self.chance_after(at, &said.assume_at_most(n)),
                    );
                });
                b.set(&chance, (&total + n / 2) / n);
                b.comment("Rounding must not make a certainty.");
                b.when(chance.is(0).and(total.is_not(0)), |b| b.set(&chance, 1));
                b.when(chance.is(CERTAIN).and(total.is_not(all)), |b| {
                    b.set(&chance, CERTAIN - 1)
                });
            });
        });
        Worth::Chance(chance)
    }

    fn each_move(&self, b: &mut Block, at: &At, only_best: &Expr, moves: &Moves) {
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
fn pass_turn(moves: &Moves, position: Items, last: Expr) -> code::Position {
    moves.made_by("pass_turn", [("last", last)], |b, [last]| {
        let len = moves.open(b, position.count());
        let item = |at: &Expr| position.at(at).checked(at.is_below(&len));
        let mover = b.bind("mover", item(&1.into()));
        let seat = b.counter("seat", 2);
        b.count(&seat, seat.is_below(&len), |b| {
            moves.store(b, seat.unchecked_sub(1), &position.at(&seat));
        });
        moves.store(b, len.unchecked_sub(1), &mover);
        moves.store(b, 0, &last);
        len
    })
}
