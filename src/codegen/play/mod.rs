//! `--play`: `moves`, `outcome` and `choose`, written once for every game.
//!
//! A family says how to check a position, what it is worth, and how to walk its moves.

mod moves;
mod pick;

use super::code::{
    Block, CERTAIN, Checked, Constant, Expr, Items, Measure, Output, Parameter, Program, Type,
};
use super::{Language, Options};
use crate::game::Error;
pub use moves::Moves;

/// A game, as generated code plays it.
pub trait Playable {
    /// What [`Self::check`] learns of a position.
    type At: Checked;

    /// Refuses an invalid position.
    fn check(&self, b: &mut Block, position: Items) -> Self::At;

    fn verdict(&self, b: &mut Block, at: &Self::At) -> Verdict;

    /// Offers each legal move once, in order. Where `only_best` holds, it offers only those that
    /// the computer likes best; if it then offers none, any move will do.
    fn each_move(&self, b: &mut Block, at: &Self::At, only_best: &Expr, moves: &Moves);

    /// Whether a position may have far too many moves for `choose` to skip them one by one.
    fn is_slow_to_skip(&self) -> bool {
        false
    }
}

/// What a position is worth to the player to move.
pub enum Verdict {
    Wins(Expr),
    Length {
        wins: Expr,
        length: Expr,
    },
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
    bound.ok_or_else(|| Error::in_rules(message))
}

/// A prime that spreads a random number over runs that are longer than it is large.
const SPREAD: u64 = (1 << 38) - 45;

/// Where moves are slow to skip, `choose` draws among the first so many. It is a prime too.
const FEW_DRAWS: u64 = 10_007;

/// Adds the constants and the functions that play `game`.
pub fn describe(game: &impl Playable, setting: &Setting, options: &Options, program: &mut Program) {
    add_constants(setting, options.language, program);
    let play = Play {
        game,
        setting,
        language: options.language,
    };
    play.add_moves(program);
    play.add_outcome(program);
    play.add_choose(program);
}

fn add_constants(setting: &Setting, language: Language, program: &mut Program) {
    let number = setting.position().ty;
    program.constants.push(Constant {
        name: "START",
        docs: "The position that a match starts from.",
        ty: number,
        values: setting.start.clone(),
        len: Some("START_COUNT"),
    });
    let mut add = |name, ty, value: u64, docs| {
        program.constants.push(Constant {
            name,
            docs,
            ty,
            values: vec![value],
            len: None,
        });
    };
    let docs = "How many players take turns in a match from `START`.";
    add("PLAYERS", Type::Size, setting.players, docs);
    if let Some(up_to) = setting.up_to {
        add("UP_TO", number, up_to, "The bound on a position.");
    }
    if !language.is_script() {
        let docs = "The most numbers in a position that a match from `START` reaches.";
        add("ROOM", Type::Size, setting.room, docs);
        add("CERTAIN", Type::U16, CERTAIN, "The chance of a sure loss.");
    }
}

struct Play<'a, G> {
    game: &'a G,
    setting: &'a Setting,
    /// Scripts have lists and floats. C and Rust have buffers and whole numbers.
    language: Language,
}

impl<G: Playable> Play<'_, G> {
    fn add_moves(&self, program: &mut Program) {
        let mut b = Block::default();
        let number = self.setting.position().ty;
        if self.language.is_script() {
            let at = self.check(&mut b);
            let moves = Moves::listed(self.setting);
            self.game.each_move(&mut b, &at, &false.into(), &moves);
            b.give_nothing();
            let docs = "The positions that one move can leave: none, once the game is over.";
            return self.add(program, "moves", docs, &[], Output::Positions(number), b);
        }
        self.give_nth_move(&mut b, Expr::any("index", Type::Size));
        let docs = "Writes the position that move number `index` leaves to `next`, and gives its length.\n\
                    Moves count from 0. Past the last it gives 0, so with no move 0 the game is over.\n\
                    `next` must have room for that position.";
        let index = [Parameter::any("index", Type::Size)];
        self.add(program, "moves", docs, &index, Output::Position(number), b);
    }

    fn add_outcome(&self, program: &mut Program) {
        let mut b = Block::default();
        let at = self.check(&mut b);
        let two_player_parts = |b: &mut Block, wins: Expr, length: Expr| {
            let wins = b.bind("won", wins);
            let chance = wins.clone().choose(0, CERTAIN);
            b.give_parts(vec![wins, length, chance]);
        };
        let measure = match self.game.verdict(&mut b, &at) {
            Verdict::Wins(wins) => {
                two_player_parts(&mut b, wins, 0.into());
                Measure::Wins
            }
            Verdict::Length { wins, length } => {
                let length = b.bind("length", length);
                two_player_parts(&mut b, wins, length.clone());
                Measure::Length(length.ty)
            }
            Verdict::Chance(chance) => {
                let chance = b.bind("chance", chance);
                b.give_parts(vec![chance.is(0), 0.into(), chance]);
                Measure::Chance
            }
        };
        let docs = match measure {
            Measure::Wins => "Whether the player to move wins with best play, or has already won.",
            Measure::Length(_) => {
                "Whether the player to move wins, and after how many moves the game ends.\n\
                 The winner hurries, and the loser delays."
            }
            Measure::Chance => {
                "The chance that the player to move loses. It is rounded, but never to a certainty."
            }
        };
        self.add(program, "outcome", docs, &[], Output::Worth(measure), b);
    }

    fn add_choose(&self, program: &mut Program) {
        let mut b = Block::default();
        let luck = match self.language.is_script() {
            true => Luck::of_fractions(),
            false => Luck::of_whole_numbers(&mut b),
        };
        let draw = match self.skip_type() {
            Type::U64 => luck.draw * SPREAD,
            _ if self.game.is_slow_to_skip() => luck.draw % FEW_DRAWS,
            _ => luck.draw,
        };
        self.give_drawn_move(&mut b, luck.errs, draw);
        let output = Output::Position(self.setting.position().ty);
        self.add(program, "choose", luck.docs, &luck.parameters, output, b);
    }

    fn check(&self, b: &mut Block) -> G::At {
        let position = self.setting.position();
        b.check(self.language, position, |b| self.game.check(b, position))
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

/// How `choose` gets its chance of a mistake and its random number.
struct Luck {
    docs: &'static str,
    parameters: Vec<Parameter>,
    /// Whether to play any move.
    errs: Expr,
    /// Which of the moves to play.
    draw: Expr,
}

impl Luck {
    fn of_fractions() -> Self {
        Self {
            docs: "The position that the computer's move leaves, unless the game is over.\n\
                   It plays one of the best moves, but with the chance `mistakes`, from 0 to 1, any move.\n\
                   `random` is a number from 0 to just below 1, or a function that gives one.",
            parameters: vec![Parameter::Luck],
            errs: Expr::any("errs", Type::Bool),
            draw: Expr::any("draw", Type::U32).assume_at_most(1 << 24),
        }
    }

    fn of_whole_numbers(b: &mut Block) -> Self {
        let names = ["mistakes", "random"];
        let [mistakes, random] = names.map(|name| Expr::any(name, Type::Unsigned));
        b.refuse_if(mistakes.is_above(100), "mistakes must be at most 100");
        Self {
            docs: "Writes the position that the computer's move leaves to `next`, and gives its length.\n\
                   If the game is over, it gives 0. `next` must have room for the position.\n\
                   It plays one of the best moves, but `mistakes` times in 100 any move.\n\
                   `random` decides both, and should have at least 15 random bits.",
            parameters: names
                .map(|name| Parameter::any(name, Type::Unsigned))
                .into(),
            errs: (&random % 100).is_below(mistakes),
            draw: random / 100,
        }
    }
}
