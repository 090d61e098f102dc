//! `takeaway solve`, of which `takeaway calculator` and `takeaway twenty-one` are cases.

use std::path::PathBuf;

use crate::cli::filter::{Filter, Trial};
use crate::cli::rules::RulesArgs;
use crate::families::screens::{Query, Screens};
use crate::families::{Family, with_family};
use crate::game::words;
use crate::generate::Rules;
use crate::term::answer::{self, Format, Record};
use crate::term::failure::{Failure, note};
use crate::term::input::{self, Fault, Sink};
use crate::term::output::Output;
use crate::term::voice::Voice;
use crate::text::Joined;

/// The name of the list that `--all` adds, and the most moves in it.
const ALL: &str = "winning_moves";
const MAX_LISTED: usize = 1_000_000;

/// Few queries may pass `--where`, so after each so many, those that have are sent.
const TESTS_PER_FLUSH: u64 = 4096;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// A pile, several piles, a custom position, or the last number and the skill levels.
    /// Any number may be a range, such as 0..100 [default: one a line from standard input]
    #[arg(allow_negative_numbers = true)]
    query: Vec<String>,

    /// The key that the opponent just took, in a subtraction game
    #[arg(short, long, value_name = "KEY", allow_negative_numbers = true)]
    last: Option<String>,

    #[command(flatten)]
    pub batch: Batch,
}

#[derive(clap::Args)]
pub struct Batch {
    /// Show every option, and how good it is
    #[arg(short, long, conflicts_with = "format")]
    pub explain: bool,

    /// List every winning move, up to a million
    #[arg(short, long)]
    all: bool,

    /// Print only the queries that pass, each with its position. TEST may use the position's
    /// names, wins, length and nim_value, as in "wins and n % 2 == 0"
    #[arg(
        short = 'w',
        long = "where",
        value_name = "TEST",
        allow_hyphen_values = true
    )]
    test: Option<String>,

    /// Read the queries from a text or CSV file
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// How to print each answer
    #[arg(short, long, value_enum, default_value_t)]
    format: Format,

    /// Print `error` for a bad line and go on, then exit with 2
    #[arg(short, long)]
    keep_going: bool,
}

pub fn run(args: &Args, out: &mut Output) -> Result<(), Failure> {
    let (rules, query) = args.rules.load(&args.query)?;
    answer(rules, &query, args.last.as_deref(), &args.batch, out)
}

/// Answers the `query`, or if it is empty the whole `batch`.
pub fn answer(
    rules: Rules,
    query: &[String],
    last: Option<&str>,
    batch: &Batch,
    out: &mut Output,
) -> Result<(), Failure> {
    if batch.input.is_some() && !query.is_empty() {
        let message = "--input cannot be used with a query in the arguments; remove one";
        return Err(Failure::Input(message.to_owned()));
    }
    with_family!(rules.solution(), |mut game| {
        let grammar = game.grammar(last)?;
        let voice = Voice::new(rules.wordings.as_deref(), game.vocabulary());
        let mut printer = Printer::new(&mut *game, voice, batch, out)?;
        match query {
            [] => input::read_file(&grammar, batch.input.as_deref(), &mut printer)?,
            _ => input::run(&grammar, query)?.feed(&grammar, &mut printer, Failure::from)?,
        }
        printer.finish()
    })
}

/// The header of CSV.
fn columns<S: Screens>(game: &S, batch: &Batch) -> Vec<String> {
    let mut names = game.columns();
    if batch.all && S::BETWEEN_MOVES.is_some() {
        names.push(ALL);
    }
    answer::distinct(&names)
}

/// Prints one game's answers as a batch asks.
struct Printer<'a, S> {
    game: &'a mut S,
    voice: Voice,
    batch: &'a Batch,
    out: &'a mut Output,
    filter: Option<Filter>,
    /// Whether an answer is its moves alone.
    is_brief: bool,
    /// How many columns CSV has.
    width: usize,
    has_begun: bool,
    refused: u64,
}

impl<'a, S: Screens> Printer<'a, S> {
    fn new(
        game: &'a mut S,
        voice: Voice,
        batch: &'a Batch,
        out: &'a mut Output,
    ) -> Result<Self, Failure> {
        let filter = batch.test.as_ref().map(|test| Filter::new(test, game));
        Ok(Self {
            filter: filter.transpose()?,
            width: columns(game, batch).len(),
            game,
            voice,
            batch,
            out,
            is_brief: !batch.explain && matches!(batch.format, Format::Plain | Format::Topcoder),
            has_begun: false,
            refused: 0,
        })
    }

    #[inline(always)]
    fn print(&mut self, query: &Query<S>) -> Result<(), Fault> {
        self.game.reach(query, !self.is_brief, Some(self.out))?;
        self.print_reached(query)
    }

    /// It flushes nothing, so the whole answer is still held when it returns.
    #[inline(always)]
    fn print_reached(&mut self, query: &Query<S>) -> Result<(), Fault> {
        if S::BETWEEN_MOVES.is_some() && self.batch.all {
            return self.print_all(query);
        }
        match self.is_brief {
            true => self.game.brief(query, self.batch.format, self.out),
            false if self.batch.explain => return self.print_explanation(query),
            false => self.print_details(query, |_, _| {}),
        }
        Ok(())
    }

    /// Prints the answer if the query passes `--where`.
    #[inline(never)]
    fn print_if_passing(&mut self, query: &Query<S>) -> Result<(), Fault> {
        let Some(filter) = &mut self.filter else {
            return self.print(query);
        };
        self.game
            .reach(query, filter.needs_lengths(), Some(self.out))?;
        let at = self.game.position(query);
        let trial = filter.judge(self.game, &at)?;
        if filter.tested().is_multiple_of(TESTS_PER_FLUSH) {
            self.out.flush_if_stale();
        }
        if trial == Trial::Fails {
            return Ok(());
        }
        // Only a brief answer lacks its position.
        if !self.is_brief {
            return self.print(query);
        }
        let start = self.out.held();
        self.print_reached(query)?;
        self.out.label_line(start, &self.game.spell_position(&at));
        Ok(())
    }

    #[inline(never)]
    fn print_explanation(&mut self, query: &Query<S>) -> Result<(), Fault> {
        self.game.reach_moves(&self.game.position(query))?;
        self.print_details(query, |_, _| {});
        Ok(())
    }

    /// Not inlined, so that the loop over brief answers stays small.
    #[inline(never)]
    fn print_details(&mut self, query: &Query<S>, more: impl Fn(&S, &mut Record<'_>)) {
        self.lead_in();
        let fill = |record: &mut Record<'_>| {
            self.game.record(query, record);
            more(self.game, record);
        };
        match self.batch.format {
            Format::Json => Record::write(self.out, fill),
            Format::Csv => Record::write_csv(self.out, self.width, fill),
            _ => {
                let at = self.game.position(query);
                self.game.explain_or_end(&at, &self.voice, self.out);
            }
        }
    }

    #[inline(never)]
    fn print_all(&mut self, query: &Query<S>) -> Result<(), Fault> {
        let at = self.game.position(query);
        self.game.reach_moves(&at)?;
        let moves = Vec::from_iter(self.game.winning_moves(&at).take(MAX_LISTED + 1));
        if moves.len() > MAX_LISTED {
            let fix = "too many to list; leave out --all";
            return Err(format!("over {MAX_LISTED} moves win, {fix}").into());
        }
        let spelt = Vec::from_iter(moves.iter().map(|chosen| self.game.spell(&at, chosen)));
        let line = spelt.join(S::BETWEEN_MOVES.unwrap_or_default());
        let width = self.width;
        match self.batch.format {
            Format::Json => self.print_details(query, |game, record| {
                record.list(ALL, &moves, |record, chosen| {
                    game.record_move("", &at, chosen, record)
                });
            }),
            Format::Csv => self.print_details(query, |_, record| {
                record.pad(width - 1);
                record.text(ALL, &line);
            }),
            _ if self.batch.explain => {
                self.print_details(query, |_, _| {});
                // An explanation may cut its list short.
                let line = if moves.is_empty() { "none" } else { &line };
                let line = format!("Winning moves: {line}.");
                writeln!(self.out, "{}", words::wrap(&line, 2));
            }
            Format::Topcoder => writeln!(self.out, "{{{}}}", spelt.join(", ")),
            Format::Plain => writeln!(self.out, "{line}"),
        }
        Ok(())
    }

    /// Prints CSV's header before the first answer, or an empty line between two explanations.
    #[inline]
    fn lead_in(&mut self) {
        if !self.has_begun && self.batch.format == Format::Csv {
            writeln!(self.out, "{}", Joined(columns(self.game, self.batch), ","));
        } else if self.has_begun && self.batch.explain {
            self.out.bytes(b"\n");
        }
        self.has_begun = true;
    }

    fn finish(mut self) -> Result<(), Failure> {
        // A table of no rows still has its header.
        if !self.has_begun {
            self.lead_in();
        }
        if let Some(filter) = &self.filter {
            self.out.flush()?;
            note(filter.summary());
        }
        if self.refused > 0 {
            let queries = words::count(self.refused, ["query has", "queries have"]);
            return Err(Failure::Input(format!("{queries} no answer")));
        }
        Ok(())
    }
}

impl<S: Screens> Sink<S::Grammar> for Printer<'_, S> {
    #[inline(always)]
    fn answer(
        &mut self,
        query: &Query<S>,
        locate: impl Fn(Fault) -> Failure,
    ) -> Result<(), Failure> {
        let printed = match self.filter {
            None => self.print(query),
            Some(_) => self.print_if_passing(query),
        };
        match printed {
            Ok(()) => self.out.flush_if_full(),
            Err(fault) => self.refuse(locate(fault)),
        }
    }

    #[cold]
    fn refuse(&mut self, failure: Failure) -> Result<(), Failure> {
        if !self.batch.keep_going {
            return Err(failure);
        }
        self.refused += 1;
        self.lead_in();
        self.batch.format.placeholder(self.out, self.width);
        // On a terminal the message then stands beside its placeholder.
        self.out.flush()?;
        failure.report();
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Failure> {
        self.out.flush()
    }
}
