//! `takeaway solve`, of which `takeaway calculator` and `takeaway twenty-one` are cases.

use std::path::PathBuf;

use crate::cli::failure::Failure;
use crate::cli::format::{Format, Record};
use crate::cli::input::{Fault, Grammar, Queries};
use crate::cli::output::Output;
use crate::cli::rules::RulesArgs;
use crate::generate::Rules;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,

    /// A pile, several piles, or the last number and the skill levels
    /// [default: one a line from standard input]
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

    /// Read the queries from a text or CSV file
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,

    /// How to print each answer
    #[arg(short, long, value_enum, default_value_t)]
    format: Format,
}

/// How a family answers its queries.
pub trait Answer {
    type Grammar: Grammar;

    /// `last` is the value of `--last`.
    fn grammar(&self, last: Option<&str>) -> Result<Self::Grammar, Failure>;

    /// Solves as far as `query` needs: its moves, and with `details` all else that is shown.
    fn reach(&mut self, query: &Query<Self>, details: bool) -> Result<(), Fault>;

    /// The moves alone, on a line.
    fn brief(&self, query: &Query<Self>, format: Format, out: &mut Output);

    /// The query and all that is known about it.
    fn record(&self, query: &Query<Self>, record: &mut Record<'_>);

    /// The same for a person.
    fn explain(&self, query: &Query<Self>, out: &mut Output);
}

pub type Query<A> = <<A as Answer>::Grammar as Grammar>::Query;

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
    with_family!(rules.0.strategy(), |game| {
        let queries = Queries::open(game.grammar(last)?, query, batch.input.as_deref())?;
        answer_each(game, queries, batch, out)
    })
}

fn answer_each<A: Answer + ?Sized>(
    game: &mut A,
    queries: Queries<A::Grammar>,
    &Batch {
        explain, format, ..
    }: &Batch,
    out: &mut Output,
) -> Result<(), Failure> {
    let mut gap = "";
    queries.answer(out, |out, query| {
        game.reach(&query, explain || format == Format::Json)?;
        if explain {
            out.bytes(std::mem::replace(&mut gap, "\n").as_bytes());
            game.explain(&query, out);
        } else if format == Format::Json {
            Record::write(out, |record| game.record(&query, record));
        } else {
            game.brief(&query, format, out);
        }
        Ok(())
    })
}
