//! `--play`: `moves`, `outcome` and `choose`, written once for every game.
//!
//! A family says how to check a position, what it is worth, and how to walk its moves. Moves come in
//! runs that are skipped by one subtraction, so a pile of any size costs no more than a small one.

use super::code::{
    Block, CERTAIN, Constant, Expr, Function, Items, Measure, Output, Parameter, Position, Program,
    Statement, Type,
};
use crate::codegen::Options;
use crate::game::Error;

/// A game, as generated code plays it.
pub trait Playable {
    /// What [`Self::check`] learns of a position.
    type At;

    /// Refuses an invalid position.
    fn check(&self, b: &mut Block, position: Items) -> Self::At;

    fn worth(&self, b: &mut Block, at: &Self::At) -> Worth;

    /// Offers each legal move once, in order. Where `only_best` holds, it offers only those that
    /// the computer likes best; if it then offers none, any move will do.
    fn each_move(&self, b: &mut Block, at: &Self::At, only_best: &Expr, moves: &Moves);
}

/// What a position is worth to the player to move.
pub enum Worth {
    Wins(Expr),
    /// Whether they win, and the game's length.
    Length(Expr, Expr),
    /// Their chance of losing, in parts of [`CERTAIN`].
    Chance(Expr),
}

/// What is fixed about a game's positions.
pub struct Setting {
    /// A sentence on what a position holds.
    pub docs: String,
    pub start: Vec<u64>,
    /// How many take turns in a match from there.
    pub players: u64,
    pub up_to: Option<u64>,
    /// No number of a position is larger.
    pub largest: u64,
    /// The most numbers in a position that the start reaches.
    pub room: u64,
    /// The most moves that are offered at once.
    pub longest_run: u64,
}

impl Setting {
    /// The parameter that each function takes.
    pub fn position(&self) -> Items {
        let ty = Type::holding(0..=self.largest);
        Items {
            name: "position",
            ty,
            len: "count",
        }
    }
}

/// The largest pile to play with: `up_to`, or else the largest of `start`.
pub fn bound(up_to: Option<u64>, start: &[u64]) -> Result<u64, Error> {
    let message = "--play needs a bound; give the largest pile as `up_to` or --up-to, or the \
                   position to play from as `start` or --start";
    let bound = up_to.or(start.iter().copied().max());
    bound.ok_or_else(|| Error::Rules {
        line: None,
        message: message.to_owned(),
    })
}

/// A script refuses to list a longer run, which would fill its memory.
const LONGEST_LISTED_RUN: u64 = 1_000_000;

/// A prime that spreads a random number over runs that are longer than it is large.
const SPREAD: u64 = (1 << 38) - 45;

/// Which moves `pick` counts, and whether it goes round them. Finding none, it tries one lower.
const ANY: u64 = 1;
const BEST: u64 = 2;
const ONCE: u64 = 3;

/// Where a game offers its moves.
pub struct Moves {
    /// How many are still to be skipped before the one that is wanted. With none, all are listed.
    skip: Option<Expr>,
    position: Items,
    largest: u64,
}

impl Moves {
    /// Offers the move that leaves these `numbers`.
    pub fn offer(&self, b: &mut Block, numbers: &[Expr]) {
        let numbers = numbers.iter().map(|number| self.typed(number)).collect();
        self.offer_run(b, 1.into(), |_, _| Position::Numbers(numbers));
    }

    /// Offers `len` moves. `leaves` gives the one of them at an index.
    pub fn offer_run(
        &self,
        b: &mut Block,
        len: Expr,
        leaves: impl FnOnce(&mut Block, Expr) -> Position,
    ) {
        let len = b.bind("run", len);
        let last = len.max().saturating_sub(1);
        let then = |b: &mut Block, index: &Expr, statement: fn(Position) -> Statement| {
            let position = leaves(b, index.assume_at_most(last));
            b.push(statement(position));
        };
        if let Some(skip) = &self.skip {
            b.when(skip.is_below(&len), |b| then(b, skip, Statement::Forward));
            b.set(skip, skip.unchecked_sub(len));
        } else if last == 0 {
            b.when(len.is(1), |b| then(b, &0.into(), Statement::Keep));
        } else {
            let rule = format!("a pile may have at most {LONGEST_LISTED_RUN} moves to be listed");
            b.refuse_if(len.is_above(LONGEST_LISTED_RUN), &rule);
            let index = b.variable("nth", 0, 0..=len.max());
            b.count(&index, index.is_below(&len), |b| {
                then(b, &index, Statement::Keep)
            });
        }
    }

    /// A position of any length, which a function called `name` makes from the present one.
    ///
    /// That takes the named `arguments`, which are indexes or numbers of a position. `write` gets
    /// them all, and must [`open`](Self::open) the position, [`store`](Self::store) its numbers
    /// and give its length. The two positions may share their memory, so it must read each place
    /// before it writes there.
    pub fn made_by<const N: usize>(
        &self,
        name: &str,
        arguments: [(&str, Expr); N],
        write: impl FnOnce(&mut Block, [Expr; N]) -> Expr,
    ) -> Position {
        let (mut parameters, mut passed) = (vec![Parameter::Items(self.position)], Vec::new());
        let given = arguments.map(|(name, value)| {
            if value.number().is_some() {
                return value;
            }
            // Each call must describe the same function, whatever the range of its own arguments.
            let (value, range) = match value.ty {
                Type::Size => (value.clone(), self.position.count().range),
                _ => (self.typed(&value), (0..=self.largest).into()),
            };
            let (parameter, given) = Parameter::within(name, value.ty, range);
            parameters.push(parameter);
            passed.push(value);
            given
        });
        let mut body = Block::default();
        let len = write(&mut body, given);
        body.give(len);
        self.call(name, parameters, body, &passed)
    }

    /// Starts a position of `len` numbers, and gives that length.
    pub fn open(&self, b: &mut Block, len: Expr) -> Expr {
        let len = b.bind("size", len);
        b.push(Statement::Open(len.clone()));
        len
    }

    /// Writes one of its numbers.
    pub fn store(&self, b: &mut Block, at: impl Into<Expr>, number: &Expr) {
        b.push(Statement::Store([at.into(), self.typed(number)]));
    }

    fn typed(&self, number: &Expr) -> Expr {
        number.assume_at_most(self.largest).to(self.position.ty)
    }

    /// A call to a new internal function that gives a position.
    fn call(&self, name: &str, parameters: Vec<Parameter>, body: Block, with: &[Expr]) -> Position {
        let function = Function::new(
            name,
            "",
            parameters,
            Output::Position(self.position.ty),
            body,
        );
        Position::Call(function.call(with, Type::Size, Type::Size.range()))
    }
}

/// Adds the constants and the functions that play `game`.
pub fn describe(game: &impl Playable, setting: &Setting, options: &Options, program: &mut Program) {
    let (is_script, number) = (options.language.is_script(), setting.position().ty);
    let mut add = |name, ty, values: &[u64], docs| {
        program.constants.push(Constant {
            name,
            docs,
            ty,
            values: values.to_vec(),
            len: (name == "START").then_some("START_COUNT"),
        });
    };
    let docs = "The position that a match starts from.";
    add("START", number, &setting.start, docs);
    let docs = "How many players take turns in a match from `START`.";
    add("PLAYERS", Type::Size, &[setting.players], docs);
    if let Some(up_to) = setting.up_to {
        add("UP_TO", number, &[up_to], "The bound on a position.");
    }
    if !is_script {
        let docs = "The most numbers in a position that a match from `START` reaches.";
        add("ROOM", Type::Size, &[setting.room], docs);
        let docs = "The chance of a sure loss.";
        add("CERTAIN", Type::U16, &[CERTAIN], docs);
    }
    let play = Play {
        game,
        setting,
        is_script,
    };
    play.moves(program);
    play.outcome(program);
    play.choose(program);
}

struct Play<'a, G> {
    game: &'a G,
    setting: &'a Setting,
    /// Scripts have lists and floats. C and Rust have buffers and whole numbers.
    is_script: bool,
}

impl<G: Playable> Play<'_, G> {
    fn moves(&self, program: &mut Program) {
        let (mut b, position) = (Block::default(), self.setting.position());
        if self.is_script {
            let at = self.game.check(&mut b, position);
            (self.game).each_move(&mut b, &at, &false.into(), &self.offers(None));
            b.give_parts(Vec::new());
            let docs = "The positions that one move can leave: none, once the game is over.";
            let output = Output::Positions(position.ty);
            return self.add(program, "moves", docs, &[], output, b);
        }
        self.pick(&mut b, ONCE.into(), Expr::any("index", Type::Size));
        let docs = "Writes the position that move number `index` leaves to `next`, and gives its length.\n\
                    Moves count from 0. Past the last it gives 0, so with no move 0 the game is over.\n\
                    `next` must have room for that position.";
        let index = [Parameter::any("index", Type::Size)];
        let output = Output::Position(position.ty);
        self.add(program, "moves", docs, &index, output, b);
    }

    fn outcome(&self, program: &mut Program) {
        let mut b = Block::default();
        let at = self.game.check(&mut b, self.setting.position());
        let (wins, length, chance) = match self.game.worth(&mut b, &at) {
            Worth::Wins(wins) => (wins, None, None),
            Worth::Length(wins, length) => (wins, Some(b.bind("length", length)), None),
            Worth::Chance(chance) => {
                let chance = b.bind("chance", chance);
                (chance.is(0), None, Some(chance))
            }
        };
        let measure = match (&length, &chance) {
            (Some(length), _) => Measure::Length(length.ty),
            (_, Some(_)) => Measure::Chance,
            _ => Measure::Wins,
        };
        let wins = if chance.is_some() {
            wins
        } else {
            b.bind("won", wins)
        };
        let chance = chance.unwrap_or_else(|| wins.clone().choose(0, CERTAIN));
        b.give_parts(vec![wins, length.unwrap_or(0.into()), chance]);
        let docs = match measure {
            Measure::Wins => "Whether the player to move wins with best play, or has already won.",
            Measure::Length(_) => {
                "Whether the player to move wins, and after how many moves the game ends,\n\
                 when the winner hurries and the loser delays."
            }
            Measure::Chance => {
                "The chance that the player to move loses. It is rounded, but never to a certainty."
            }
        };
        self.add(program, "outcome", docs, &[], Output::Worth(measure), b);
    }

    fn choose(&self, program: &mut Program) {
        let mut b = Block::default();
        let (docs, parameters, errs, draw);
        if self.is_script {
            docs = "The position that the computer's move leaves, unless the game is over.\n\
                    It plays one of the best moves, but with the chance `mistakes`, from 0 to 1, any move.\n\
                    `random` is a number from 0 to just below 1, or a function that gives one.";
            parameters = vec![Parameter::Luck];
            errs = Expr::any("errs", Type::Bool);
            draw = Expr::any("draw", Type::U32).assume_at_most(1 << 24);
        } else {
            docs = "Writes the position that the computer's move leaves to `next`, and gives its length,\n\
                    or 0 if the game is over. `next` must have room for it.\n\
                    It plays one of the best moves, but `mistakes` times in 100 any move.\n\
                    `random` decides both, and should have at least 15 random bits.";
            let names = ["mistakes", "random"];
            let [mistakes, random] = names.map(|name| Expr::any(name, Type::Unsigned));
            b.refuse_if(mistakes.is_above(100), "mistakes must be at most 100");
            parameters = names
                .map(|name| Parameter::any(name, Type::Unsigned))
                .into();
            (errs, draw) = ((&random % 100).is_below(mistakes), random / 100);
        }
        let spread = if self.ticket() == Type::U64 {
            SPREAD
        } else {
            1
        };
        self.pick(&mut b, errs.choose(ANY, BEST), draw * spread);
        let output = Output::Position(self.setting.position().ty);
        self.add(program, "choose", docs, &parameters, output, b);
    }

    /// Returns the move at `index` among those that a `mode` counts.
    fn pick(&self, caller: &mut Block, mode: Expr, index: Expr) {
        let (position, ty, arguments) = (self.setting.position(), self.ticket(), [mode, index]);
        let modes = 0..=if self.is_script { BEST } else { ONCE };
        let (mode_parameter, mode) = Parameter::within("mode", Type::U8, modes.into());
        let (skip_parameter, skip) = Parameter::within("skip", ty, ty.range());
        let moves = self.offers(Some(skip.clone()));
        let body = Block::of(|b| {
            let at = self.game.check(b, position);
            b.comment(&format!(
                "Skips `skip` moves, and gives the next. Mode {BEST} goes round and round the best moves."
            ));
            b.comment(&format!(
                "With none of those, mode {ANY} goes round all moves."
            ));
            if !self.is_script {
                b.comment(&format!("Mode {ONCE} goes through all moves once."));
            }
            b.repeat(mode.is_not(0), |b| {
                let before = b.declare("before", ty, ty.range(), skip.clone());
                self.game.each_move(b, &at, &mode.is(BEST), &moves);
                b.when(mode.is(ONCE), |b| b.give_parts(Vec::new()));
                let total = b.bind("total", before.unchecked_sub(&skip));
                b.when(total.is(0), |b| b.set(&mode, mode.unchecked_sub(1)));
                b.when(total.is_not(0), |b| {
                    b.set(&skip, &skip % total.assume_at_least(1))
                });
            });
            b.give_parts(Vec::new());
        });
        let parameters = vec![Parameter::Items(position), mode_parameter, skip_parameter];
        let call = moves.call("pick_move", parameters, body, &arguments);
        caller.push(Statement::Forward(call));
    }

    /// The type that moves are counted in.
    fn ticket(&self) -> Type {
        if self.setting.longest_run > 0xffff {
            Type::U64
        } else {
            Type::Size
        }
    }

    fn offers(&self, skip: Option<Expr>) -> Moves {
        Moves {
            skip,
            position: self.setting.position(),
            largest: self.setting.largest,
        }
    }

    /// Adds a function of a position and some `others`.
    fn add(
        &self,
        program: &mut Program,
        name: &str,
        docs: &str,
        others: &[Parameter],
        output: Output,
        body: Block,
    ) {
        let parameters = [&[Parameter::Items(self.setting.position())], others].concat();
        let docs = format!("{docs}\n{}", self.setting.docs);
        program.public(name, &docs, parameters, output, body);
    }
}
