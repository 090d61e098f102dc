//! `--play`: `moves`, `outcome` and `choose`, written once for every game.
//!
//! A family says how to check a position, what it is worth, and how to walk its moves. Moves come in
//! runs that are skipped by one subtraction, so a pile of any size costs no more than a small one.

use super::code::{
    Block, CERTAIN, Constant, Expr, Function, Items, Measure, Output, Parameter, Program,
    Statement, Type,
};
use crate::generate::{Error, Options};

/// A game, as generated code plays it.
pub trait Playable {
    /// What [`Self::check`] learns of a position.
    type At;

    /// Refuses an invalid position.
    fn check(&self, b: &mut Block, position: Items) -> Self::At;

    fn worth(&self, b: &mut Block, at: &Self::At) -> Worth;

    /// Offers each legal move once, in order. Where `only_best` holds, it offers only those that
    /// the computer likes best; if it then offers none, any move will do.
    ///
    /// The position and the one that a move leaves may share their memory, so each number must be
    /// read before its place is written.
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
    skipped: Option<Expr>,
    largest: u64,
}

impl Moves {
    /// Offers the move that leaves these `numbers`.
    pub fn offer(&self, b: &mut Block, numbers: &[Expr]) {
        self.offer_run(b, 1.into(), |b, _| self.write(b, numbers));
    }

    /// Offers `len` moves. `write` writes the one of them at an index, and gives its length.
    pub fn offer_run(
        &self,
        b: &mut Block,
        len: Expr,
        write: impl FnOnce(&mut Block, Expr) -> Expr,
    ) {
        let len = b.bind("run", len);
        let last = len.max().saturating_sub(1);
        let Some(skipped) = &self.skipped else {
            let rule = format!("a pile may have at most {LONGEST_LISTED_RUN} moves to be listed");
            b.refuse_if(len.is_above(LONGEST_LISTED_RUN), &rule);
            let keep = |b: &mut Block, index: Expr| {
                write(b, index);
                b.push(Statement::Keep);
            };
            if last == 0 {
                return b.when(len.is(1), |b| keep(b, 0.into()));
            }
            let index = b.variable("nth", 0, 0..=len.max());
            return b.count(&index, index.is_below(&len), |b| {
                keep(b, index.assume_at_most(last))
            });
        };
        b.when(skipped.is_below(&len), |b| {
            let len = write(b, skipped.assume_at_most(last));
            b.give(len);
        });
        b.set(skipped, skipped.less_smaller(len));
    }

    /// Writes a whole position, and gives its length.
    pub fn write(&self, b: &mut Block, numbers: &[Expr]) -> Expr {
        let len = self.open(b, (numbers.len() as u64).into());
        for (at, number) in (0_u64..).zip(numbers) {
            self.store(b, at, number);
        }
        len
    }

    /// Starts a position of `len` numbers, and gives that length.
    pub fn open(&self, b: &mut Block, len: Expr) -> Expr {
        let len = b.bind("size", len);
        b.push(Statement::Open(len.clone()));
        len
    }

    /// Writes one of its numbers.
    pub fn store(&self, b: &mut Block, at: impl Into<Expr>, number: &Expr) {
        let number = number
            .assume_at_most(self.largest)
            .to(Type::holding(0..=self.largest));
        b.push(Statement::Store([at.into(), number]));
    }
}

/// Adds the constants and the functions that play `game`.
pub fn describe(game: &impl Playable, setting: &Setting, options: &Options, program: &mut Program) {
    let is_script = options.language.is_script();
    let (play, position) = (
        Play {
            game,
            setting,
            is_script,
        },
        setting.position(),
    );
    let one = |name, docs, ty, value| Constant {
        name,
        docs,
        ty,
        values: vec![value],
        len: None,
    };
    program.constants.push(Constant {
        values: setting.start.clone(),
        len: Some("START_COUNT"),
        ..one(
            "START",
            "The position that a match starts from.",
            position.ty,
            0,
        )
    });
    let docs = "How many players take turns in a match from `START`.";
    program
        .constants
        .push(one("PLAYERS", docs, Type::Size, setting.players));
    let bound = |up_to| one("UP_TO", "The bound on a position.", position.ty, up_to);
    program.constants.extend(setting.up_to.map(bound));
    if !is_script {
        let docs = "The most numbers in a position that a match from `START` reaches.";
        program
            .constants
            .push(one("ROOM", docs, Type::Size, setting.room));
        program.constants.push(one(
            "CERTAIN",
            "The chance of a sure loss.",
            Type::U16,
            CERTAIN,
        ));
    }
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
        let position = self.setting.position();
        if self.is_script {
            let body = Block::of(|b| {
                let at = self.game.check(b, position);
                self.game
                    .each_move(b, &at, &false.into(), &self.offers(None));
                b.give_parts(Vec::new());
            });
            let docs = "The positions that one move can leave: none, once the game is over.";
            return self.add(
                program,
                "moves",
                docs,
                &[],
                Output::Positions(position.ty),
                body,
            );
        }
        let body = Block::of(|b| self.pick(b, ONCE.into(), Expr::any("index", Type::Size)));
        let docs = "Writes the position that move number `index` leaves to `next`, and gives its length.\n\
                    Moves count from 0. Past the last it gives 0, so with no move 0 the game is over.\n\
                    `next` must have room for that position.";
        let index = [Parameter::any("index", Type::Size)];
        self.add(
            program,
            "moves",
            docs,
            &index,
            Output::Position(position.ty),
            body,
        );
    }

    fn outcome(&self, program: &mut Program) {
        let mut b = Block::default();
        let at = self.game.check(&mut b, self.setting.position());
        let (measure, wins, length, chance) = match self.game.worth(&mut b, &at) {
            Worth::Wins(wins) => (Measure::Wins, b.bind("won", wins), 0.into(), None),
            Worth::Length(wins, length) => {
                let length = b.bind("length", length);
                (
                    Measure::Length(length.ty),
                    b.bind("won", wins),
                    length,
                    None,
                )
            }
            Worth::Chance(chance) => {
                let chance = b.bind("chance", chance);
                (Measure::Chance, chance.is(0), 0.into(), Some(chance))
            }
        };
        let chance = chance.unwrap_or_else(|| wins.clone().choose(0, CERTAIN));
        b.give_parts(vec![wins, length, chance]);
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
        let (docs, parameters, errs, draw) = if self.is_script {
            let docs = "The position that the computer's move leaves, unless the game is over.\n\
                        It plays one of the best moves, but with the chance `mistakes`, from 0 to 1, any move.\n\
                        `random` is a number from 0 to just below 1, or a function that gives one.";
            let draw = Expr::any("draw", Type::U32).assume_at_most(1 << 24);
            (
                docs,
                vec![Parameter::Luck],
                Expr::any("errs", Type::Bool),
                draw,
            )
        } else {
            let docs = "Writes the position that the computer's move leaves to `next`, and gives its length,\n\
                        or 0 if the game is over. `next` must have room for it.\n\
                        It plays one of the best moves, but `mistakes` times in 100 any move.\n\
                        `random` is any random number, and decides both.";
            let names = ["mistakes", "random"];
            let [mistakes, random] = names.map(|name| Expr::any(name, Type::Unsigned));
            b.refuse_if(mistakes.is_above(100), "mistakes must be at most 100");
            let parameters = names.map(|name| Parameter::any(name, Type::Unsigned));
            (
                docs,
                parameters.into(),
                (&random % 100).is_below(mistakes),
                random / 100,
            )
        };
        let spread = if self.ticket() == Type::U64 {
            SPREAD
        } else {
            1
        };
        self.pick(&mut b, errs.choose(ANY, BEST), draw * spread);
        let output = Output::Position(self.setting.position().ty);
        self.add(program, "choose", docs, &parameters, output, b);
    }

    /// Returns the move at `index` among those of a `kind`.
    fn pick(&self, caller: &mut Block, kind: Expr, index: Expr) {
        let (position, ty) = (self.setting.position(), self.ticket());
        let last_kind = if self.is_script { BEST } else { ONCE };
        let body = Block::of(|b| {
            let at = self.game.check(b, position);
            b.comment(&format!(
                "Kind {BEST} goes round the best moves, and kind {ANY} round all of them."
            ));
            let kind = b.variable("wanted", Expr::any("kind", Type::U8), 0..=last_kind);
            let skipped = b.declare("skipped", ty, ty.range(), Expr::any("index", ty));
            b.repeat(kind.is_not(0), |b| {
                let before = b.declare("before", ty, ty.range(), skipped.clone());
                self.game
                    .each_move(b, &at, &kind.is(BEST), &self.offers(Some(&skipped)));
                b.when(kind.is(ONCE), |b| b.give_parts(Vec::new()));
                let total = b.bind("total", before.less_smaller(&skipped));
                b.when(total.is(0), |b| b.set(&kind, kind.less_smaller(1)));
                b.when(total.is_not(0), |b| {
                    b.set(&skipped, &skipped % total.assume_at_least(1))
                });
            });
            b.give_parts(Vec::new());
        });
        let parameters = vec![
            Parameter::Items(position),
            Parameter::any("kind", Type::U8),
            Parameter::any("index", ty),
        ];
        let pick = Function::new(
            "pick_move",
            "",
            parameters,
            Output::Position(position.ty),
            body,
        );
        caller.push(Statement::Forward(pick.call(
            &[kind, index],
            Type::Size,
            Type::Size.range(),
        )));
    }

    /// The type that moves are counted in.
    fn ticket(&self) -> Type {
        if self.setting.longest_run > 0xffff {
            Type::U64
        } else {
            Type::Size
        }
    }

    fn offers(&self, skipped: Option<&Expr>) -> Moves {
        Moves {
            skipped: skipped.cloned(),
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
        program.public(
            name,
            &format!("{docs}\n{}", self.setting.docs),
            parameters,
            output,
            body,
        );
    }
}
