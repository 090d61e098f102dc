//! The lookups of custom piles: the moves are the rules' own expressions, and a table weighs them.

use super::play::{make_room, usual_start};
use super::steps::{Pile, Steps, Sum};
use super::{add_nim_value, add_wins, cut_docs};
use crate::codegen::code::{Block, Expr, Items, Lookup, Output, Parameter, Program, Span};
use crate::codegen::code::{Statement, Successor, Type};
use crate::codegen::play::{self, Moves, Playable, Setting, Verdict};
use crate::codegen::store::Bounds;
use crate::codegen::{Language, Options};
use crate::families::custom::lookups::{Coverage, Storage, Way, Ways, add_move_name};
use crate::families::custom::{NimValues, Repeats};
use crate::families::piles::{Piles, Solution, custom};
use crate::game::Error;
use crate::language::MAX_PIECES;
use crate::text::Joined;

/// The box around the solved piles, and the bits of the largest value.
fn extent(values: &NimValues) -> (Bounds, u64) {
    let mut all_bits = 1;
    let piles = values.solved().map(|(pile, value)| {
        all_bits |= value;
        pile
    });
    let bounds = Bounds::new(values.rules.numbers.len(), piles);
    (bounds, (all_bits.ilog2() + 1).into())
}

/// About the size of the table, found without building it.
pub fn least_size(values: &NimValues) -> usize {
    let (bounds, bits) = extent(values);
    bounds.least_size(bits)
}

pub fn describe(
    solution: &Solution,
    values: &NimValues,
    options: &Options,
    program: &mut Program,
) -> Result<(), Error> {
    let rules = &solution.rules;
    if options.opponent {
        custom::need_one_number(rules, "--opponent")?;
    }
    if options.play {
        custom::need_one_number(rules, "--play")?;
    }
    let (bounds, bits) = extent(values);
    let storage = Storage {
        name: "values",
        bits,
        optimize: options.optimize,
    };
    let table = Coverage::new(&values.rules, bounds, || values.solved(), &storage)?;
    let limit = format!(
        "\nA pile must be one that play can reach from {}.",
        roots(rules)
    );
    if rules.width() > 1 {
        add_value_of_numbers(&table, &limit, options.language, program);
        return Ok(());
    }
    let steps = steps(solution, &table);
    add_nim_value(&steps, &limit, program);
    let mut game = Match {
        steps: &steps,
        table: &table,
        ways: Ways::new(&table, Repeats::none(&values.rules)),
    };
    if options.opponent {
        add_wins(&steps, &limit, options.language, program);
        match is_cut_in_two(values) {
            true => game.add_best_cut(&limit, options.language, program),
            false => game.add_best_position(&limit, options.language, program),
        }
    }
    if options.play {
        game.ways = Ways::new(&table, values.repeats());
        let setting = setting(&steps, values, &limit, options.language)?;
        play::describe(&game, &setting, options, program);
        if options.language.is_script() && values.rules.has_named_moves() {
            let position = setting.position();
            add_move_name(program, position, Vec::new(), &setting.docs, |b, after| {
                b.check(options.language, position, |b| steps.sum(b, position));
                game.give_name(b, position, after);
            });
        }
    }
    Ok(())
}

/// What the table was solved from, in words.
fn roots(rules: &Piles) -> String {
    match rules.up_to {
        Some(up_to) => format!("numbers of at most {up_to}"),
        None => Joined(&rules.start, ", ").to_string(),
    }
}

/// `nim_value`, for a pile of several numbers.
fn add_value_of_numbers(table: &Coverage<'_>, limit: &str, language: Language, to: &mut Program) {
    let mut b = Block::default();
    let found = b.check(language, table.position, |b| table.check(b));
    b.give(found.value);
    let docs = format!(
        "The nim value of one pile, which is {}{limit}",
        table.form()
    );
    let parameters = vec![Parameter::Items(table.position)];
    to.public(
        "nim_value",
        &docs,
        parameters,
        Output::OrMinusOne(Type::U32),
        b,
    );
}

/// The steps on piles of one number.
fn steps<'a>(solution: &'a Solution, table: &Coverage<'_>) -> Steps<'a> {
    let range = table.ranges[0];
    let largest = range.max as u64;
    let has_gaps = table.points.has_gaps();
    let stored = Lookup::function("values_of", largest, |b, n| {
        table
            .stored
            .at(b.bind("slot", table.finder.at(n.assume(range))))
    });
    let marked = stored.clone();
    let is_covered = Lookup::new(move |n| {
        let is_no_gap = Expr::from(!has_gaps).or(marked.at(n).is_not(0));
        n.is_at_least(range.min as u64).and(is_no_gap)
    });
    let value = Lookup::new(move |n| stored.at(n).unchecked_sub(u64::from(has_gaps)));
    Steps::new(solution, largest, value, is_covered)
}

/// Whether every move fits the two `leaves` of other games, of which a second one of 0 is no pile.
fn is_cut_in_two(values: &NimValues) -> bool {
    let pieces = values.rules.moves.iter().map(|rule| rule.pieces().count());
    match pieces.max() {
        Some(1) => true,
        Some(2) => values.value(&[0]).is_none() || values.moves(&[0], None).next().is_none(),
        _ => false,
    }
}

fn setting(
    steps: &Steps<'_>,
    values: &NimValues,
    limit: &str,
    language: Language,
) -> Result<Setting, Error> {
    let rules = &steps.solution.rules;
    let start = match rules.start[..] {
        [] => usual_start(&rules.cuts, play::bound(rules.up_to, &[])?),
        _ => rules.start.clone(),
    };
    let too_many = format!(
        "a match from {} can have too many piles to count the room for them; give a smaller \
         `start` or --start",
        Joined(&start, ", ")
    );
    // A script has no buffer to size.
    let room = match rules.cuts.can_split() && !language.is_script() {
        true => values.most_piles(&start),
        false => Some(start.len() as u64),
    };
    Ok(Setting {
        docs: format!(
            "A position is a list of piles. A move puts its pieces in one's place.{limit}"
        ),
        room: room.ok_or_else(|| Error::in_rules(&too_many))?,
        start,
        players: 2,
        up_to: rules.up_to.filter(|&up_to| up_to <= steps.largest),
        largest: steps.largest,
        longest_run: 1,
    })
}

struct Match<'a> {
    steps: &'a Steps<'a>,
    table: &'a Coverage<'a>,
    ways: Ways<'a>,
}

/// What to do with a way to move in a pile.
type Visit<'a> = &'a dyn Fn(&mut Block, &Pile, &Way<'_>);

impl Match<'_> {
    /// `best_move`, as other games on several piles have it.
    fn add_best_cut(&self, limit: &str, language: Language, program: &mut Program) {
        let piles = self.steps.piles();
        let mut b = Block::default();
        let sum = b.check(language, piles, |b| self.steps.sum(b, piles));
        self.give_best(&mut b, &sum, &|b, pile, way| {
            let mut parts = vec![pile.index.clone()];
            parts.extend(way.next.iter().rev().cloned());
            parts.resize(3, 0.into());
            b.give_parts(parts);
        });
        let docs = cut_docs(language) + limit;
        let parameters = vec![Parameter::Items(piles)];
        program.public("best_move", &docs, parameters, Output::Move(piles.ty), b);
    }

    /// `best_move`, where two leaves cannot tell a move.
    fn add_best_position(&self, limit: &str, language: Language, program: &mut Program) {
        // Named as in `--play`, so that both can call the same functions.
        let position = Items {
            name: "position",
            ..self.steps.piles()
        };
        let moves = Moves::unoffered(position, self.steps.largest);
        let mut b = Block::default();
        let sum = b.check(language, position, |b| self.steps.sum(b, position));
        self.give_best(&mut b, &sum, &|b, pile, way| {
            b.push(Statement::Forward(leave(&moves, position, pile, way)));
        });
        let summary = match language.is_script() {
            true => {
                "The piles that a winning move leaves, or else the first legal move.\n\
                 If the game is over, there is no result."
            }
            false => {
                "Writes the piles that a winning move leaves, or else the first legal move, to `next`.\n\
                 It gives their count, or 0 if the game is over. `next` must have room for them."
            }
        };
        let docs = format!("{summary}{limit}");
        let parameters = vec![Parameter::Items(position)];
        program.public(
            "best_move",
            &docs,
            parameters,
            Output::Position(position.ty),
            b,
        );
    }

    /// Has `give` return the first move that lowers a value as a winner must, or else any.
    fn give_best(&self, b: &mut Block, sum: &Sum, give: Visit<'_>) {
        b.comment("Attempt 0 looks for a move that wins. Attempt 1 takes any move.");
        b.for_each("attempt", Span::below(0, 2), |b, attempt| {
            self.steps.each_pile(b, sum, |b, pile| {
                b.when(attempt.is(1).or(pile.target.is_below(&pile.value)), |b| {
                    self.each_way(b, pile, &|b, pile, way| {
                        b.when(attempt.is(1).or(self.wins(pile, way)), |b| {
                            give(b, pile, way)
                        });
                    });
                });
            });
        });
        b.give_nothing();
    }

    /// Returns the name of the move from some `piles` to those `after` it.
    fn give_name(&self, b: &mut Block, piles: Items, after: Items) {
        let count = piles.count();
        b.when(after.count().is_below(&count), Block::give_nothing);
        let added = b.bind("added", after.count().unchecked_sub(&count));
        b.comment(
            "No piece equals its pile, so the first pile that differs is the one that moved.",
        );
        let moved = b.index("moved", 0);
        let is_kept = moved
            .is_below(&count)
            .and(piles.at(&moved).is(after.at(&moved)));
        b.repeat(is_kept, |b| b.set(&moved, &moved + 1));
        b.when(moved.is(&count), Block::give_nothing);
        b.for_each("later", Span::below(&moved + 1, &count), |b, later| {
            let differs = piles.at(&later).is_not(after.at(&later + &added));
            b.when(differs, Block::give_nothing);
        });
        let is_meant = |pieces: &[Expr]| {
            let same = (0_u64..)
                .zip(pieces)
                .map(|(nth, it)| it.is(after.at(&moved + nth)));
            same.fold(added.is(pieces.len() as u64 - 1), Expr::and)
        };
        let size = b.bind("size", piles.at(&moved).assume(self.table.ranges[0]));
        self.ways.give_name(b, &[size], None, &is_meant);
    }

    fn each_way(&self, b: &mut Block, pile: &Pile, visit: Visit<'_>) {
        let size = pile.size.assume(self.table.ranges[0]);
        self.ways.each(b, &[size], &|b, way| visit(b, pile, &way));
    }

    fn wins(&self, pile: &Pile, way: &Way<'_>) -> Expr {
        let values = way.next.iter().map(|piece| self.steps.value.at(piece));
        let xor = values.reduce(|xor, value| xor ^ value);
        xor.map_or(false.into(), |xor| xor.is(&pile.target))
    }
}

impl Playable for Match<'_> {
    type At = Sum;

    fn check(&self, b: &mut Block, position: Items) -> Sum {
        self.steps.sum(b, position)
    }

    fn verdict(&self, _: &mut Block, at: &Sum) -> Verdict {
        Verdict::Wins(self.steps.wins(at))
    }

    fn each_move(&self, b: &mut Block, at: &Sum, only_best: &Expr, moves: &Moves) {
        self.steps.each_pile(b, at, |b, pile| {
            self.each_way(b, pile, &|b, pile, way| {
                let is_wanted = only_best.not().or(self.wins(pile, way));
                b.when(is_wanted.and(&way.is_new), |b| {
                    moves.offer_run(b, 1.into(), |_, _| leave(moves, at.piles, pile, way));
                });
            });
        });
    }
}

/// The `piles`, with the pieces of a `way` in the place of one.
fn leave(moves: &Moves, piles: Items, pile: &Pile, way: &Way<'_>) -> Successor {
    let names: [String; MAX_PIECES + 1] = std::array::from_fn(|place| format!("piece{place}"));
    // The pieces that this rule lacks are constants, which take no parameter.
    let arguments: [_; MAX_PIECES + 1] = std::array::from_fn(|place| match place {
        0 => ("at", pile.index.clone()),
        _ => (
            &*names[place],
            way.next.get(place - 1).map_or(0.into(), Expr::clone),
        ),
    });
    let name = format!("make_move{}", way.rule + 1);
    moves.made_by(&name, arguments, |b, [at, pieces @ ..]| {
        let pieces = &pieces[..way.next.len()];
        let extra = Expr::from(pieces.len() as u64 - 1);
        let len = make_room(b, moves, piles, &at, &extra);
        for (offset, piece) in (0_u64..).zip(pieces) {
            moves.store(b, &at + offset, piece);
        }
        len
    })
}
