//! What a family gives the command: how its game is typed and drawn.

use fastrand::Rng;

use super::Family;
use crate::game::wording::WayToEnd;
use crate::game::words;
use crate::term::answer::{Format, Record};
use crate::term::choices::Choice;
use crate::term::failure::Failure;
use crate::term::input::{self, Fault, Grammar, Ranges};
use crate::term::output::Output;
use crate::term::picture::Picture;
use crate::term::voice::Voice;
use crate::term::who::Who;
use crate::text::{Escaped, Joined};

pub type Query<S> = <<S as Screens>::Grammar as Grammar>::Query;

/// Implemented by each family's `Solution`. A position `at` is one that has been reached.
pub trait Screens: Family {
    type Grammar: Grammar;

    /// Whether the computer takes several seats, each with a level, rather than being "I".
    const HAS_SEATS: bool = false;

    /// What stands between the moves that `--all` lists, or `None` if every answer has them all.
    const BETWEEN_MOVES: Option<&str> = Some(", ");

    /// `last` is the value of `--last`.
    fn grammar(&self, last: Option<&str>) -> Result<Self::Grammar, Failure>;

    /// The position that a query asks about.
    fn position(&self, query: &Query<Self>) -> Vec<u64>;

    /// Whether a query is a position at all. A chart leaves a blank for one that is not.
    fn is_position(&self, _query: &Query<Self>) -> bool {
        true
    }

    /// The defaults that fill in a query's `values`, each as `most = n - 1`.
    fn defaults_used(&self, _values: &[Option<u64>]) -> Vec<String> {
        Vec::new()
    }

    /// A position in few words, as `--where` gives it before an answer.
    fn spell_position(&self, at: &[u64]) -> String {
        Joined(at, " ").to_string()
    }

    /// What `--where` calls the numbers of a position.
    fn names(&self) -> Vec<String>;

    /// The number that the name at this `index` of [`Self::names`] stands for, or why there is none.
    fn named(&self, index: usize, at: &[u64]) -> Result<u64, Fault> {
        Ok(at[index])
    }

    /// The XOR of the piles' values, in a game on several piles.
    fn nim_value(&self, _at: &[u64]) -> Option<u64> {
        None
    }

    /// Solves as far as `query` needs: its moves, and with `details` all else that is shown.
    /// A batch calls it for each query, so it must be quick when there is nothing to do.
    ///
    /// `earlier` holds the answers so far. Pass it to `progress::show_after`, so that long work
    /// does not hold them back.
    fn reach(
        &mut self,
        query: &Query<Self>,
        details: bool,
        earlier: Option<&mut Output>,
    ) -> Result<(), Fault>;

    /// Solves what each move leaves too, for a family that can answer without. `at` has been
    /// reached, or is what a move leaves from a position whose moves have.
    fn reach_moves(&mut self, _at: &[u64]) -> Result<(), Fault> {
        Ok(())
    }

    /// The answer alone, on a line.
    fn brief(&self, query: &Query<Self>, format: Format, out: &mut Output);

    /// The names that [`Self::record`] gives, in order, for the header of CSV.
    fn columns(&self) -> Vec<&str>;

    /// The query and all that is known about it.
    fn record(&self, query: &Query<Self>, record: &mut Record<'_>);

    /// A move as JSON gives it. By default that is the position that it leaves.
    fn record_move(&self, name: &str, at: &[u64], chosen: &Self::Move, record: &mut Record<'_>) {
        record.numbers(name, self.play(at, chosen));
    }

    /// The answer for a person: `--explain`, and a hint.
    fn explain(&self, at: &[u64], voice: &Voice, out: &mut Output);

    /// The same, but where the game is over, the author may say why.
    fn explain_or_end(&self, at: &[u64], voice: &Voice, out: &mut Output) {
        let why = voice.ending(self.ways_to_end(at), at);
        let Some(why) = why.filter(|_| self.is_over(at)) else {
            return self.explain(at, voice, out);
        };
        let result = if self.worth(at).wins() { "won" } else { "lost" };
        writeln!(
            out,
            "{}",
            words::wrap(&format!("{why} You have {result}."), 0)
        );
    }

    /// The keys of `[endings]` that may say why the game is over, if it is. The closest comes first.
    fn ways_to_end(&self, at: &[u64]) -> &'static [WayToEnd];

    /// The author's name for each of these `moves` that has one.
    fn name_moves(&self, _at: &[u64], moves: &[Self::Move]) -> Vec<Option<String>> {
        vec![None; moves.len()]
    }

    /// The same for one move, and safe to print.
    fn name_move(&self, at: &[u64], chosen: &Self::Move) -> Option<String> {
        let name = self.name_moves(at, std::slice::from_ref(chosen)).pop()??;
        Some(Escaped(&name).to_string())
    }

    /// The moves that the author calls by this `name`. Two are enough to show that it is ambiguous.
    fn moves_called(&self, _at: &[u64], _name: &str) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The choices of these `moves`. `barred` says why one is not legal.
    fn weigh(
        &self,
        at: &[u64],
        moves: impl IntoIterator<Item = Self::Move>,
        barred: impl Fn(&Self::Move) -> Option<&'static str>,
    ) -> Vec<Choice> {
        let best = self.best_move(at);
        let moves = Vec::from_iter(moves);
        let names = self.name_moves(at, &moves);
        Vec::from_iter(moves.into_iter().zip(names).map(|(chosen, name)| Choice {
            name: self.spell(at, &chosen),
            words: name.map(|name| Escaped(&name).to_string()),
            worth: match barred(&chosen) {
                Some(why) => Err(why),
                None => Ok(self.worth_of(at, &chosen)),
            },
            is_best: best == Some(chosen),
        }))
    }

    /// Whether [`Self::chart`] and [`Self::picture`] draw a query with these `ranges`. If not, the
    /// command draws who wins, as a [`slice`](super::slice).
    fn has_own_chart(&self, _ranges: &Ranges) -> bool {
        false
    }

    /// The whole strategy in under 80 columns, from what the user `typed` after the rules.
    fn chart(&mut self, typed: &[String], out: &mut Output) -> Result<(), Failure>;

    fn picture(&mut self, typed: &[String]) -> Result<Picture, Failure>;

    /// A line for each fact of a game that is solved as far as the limits allow. `size` is the
    /// table's, and `all` asks for whole lists.
    fn report(&mut self, size: &str, all: bool, out: &mut Output);

    /// The facts that are particular to the family, in JSON.
    fn facts(&mut self, record: &mut Record<'_>);

    /// The facts that only `--all` adds.
    fn more_facts(&mut self, _record: &mut Record<'_>) {}

    /// What a match starts from when neither the user nor the rules say, as it would be typed.
    fn random_start(&self, _rng: &mut Rng) -> Result<Vec<u64>, Fault> {
        Ok(Vec::new())
    }

    /// Reads what a match starts from, and solves it.
    fn opening(&mut self, typed: &[String]) -> Result<Vec<u64>, Failure> {
        let query = input::query(&self.grammar(None)?, typed)?;
        self.reach(&query, true, None)?;
        Ok(self.position(&query))
    }

    /// States the rules, where the author has not.
    fn introduce(&self, _at: &[u64], out: &mut Output) {
        writeln!(out, "{}", words::wrap(&self.in_words(), 0));
    }

    /// A sentence on how to type a move.
    fn advice(&self, at: &[u64], voice: &Voice) -> String;

    /// Draws the board, and asks for a move.
    fn prompt(&self, at: &[u64], voice: &Voice, out: &mut Output);

    /// A move as answers give it.
    fn spell(&self, at: &[u64], chosen: &Self::Move) -> String;

    /// The legal move that was `typed`, or else a sentence on what to type.
    fn read_move(&self, at: &[u64], typed: &str, voice: &Voice) -> Result<Self::Move, String>;

    /// A sentence on the move that is about to be made, unless a person's needs none.
    fn tell(&self, at: &[u64], chosen: &Self::Move, voice: &Voice) -> Option<String> {
        let who = voice.mover();
        (!who.is_person()).then(|| format!("{} {}.", who.does("play"), self.spell(at, chosen)))
    }

    /// A sentence on why the game is over, with `who` to move, unless that is plain. The player
    /// `before` them made the last move, if there was one.
    fn ending(&self, _at: &[u64], who: Who, _before: Option<Who>) -> Option<String> {
        Some(format!("{} no move.", who.does("have")))
    }

    /// Any legal move.
    fn random_move(&self, at: &[u64], rng: &mut Rng) -> Option<Self::Move> {
        let place = rng.choice(0..self.moves(at).count())?;
        self.moves(at).nth(place)
    }
}
