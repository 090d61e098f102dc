//! One generated file, what to ask of it, and how to judge the answers, in any language.
//!
//! A driver reads lines of numbers: which call to make, and then a query. For each it prints a line
//! of hexadecimal numbers, or `-` if the query was refused.

use std::fmt::Write;
use std::sync::Arc;

use takeaway_tables::generate::{Optimize, Options, Prefix, Table};

use crate::languages::Language;

/// How a function is called, and its result printed. Each driver has a routine for each shape.
///
/// A *position* is printed as how many numbers it has, and then those numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A constant number.
    Constant,
    /// A constant list, which gives its numbers.
    Constants,
    /// `n` gives a number.
    Pile,
    /// `n last_key` gives a number.
    Pair,
    /// `last_number skills…` gives a number.
    Seats,
    /// `piles…` gives a number.
    Piles,
    /// `piles…` gives an index and two leaves, or nothing.
    Cut,
    /// `position…` gives who wins, which C tells from a refusal.
    Verdict,
    /// `position…` gives the numbers of one position, or nothing.
    Next,
    /// `position…` gives each position that it can reach.
    Moves,
    /// `position…` gives who wins, the chance of losing in 10,000, and the length if it is known.
    Outcome,
    /// `draws percent position…` gives a position for each draw, with that chance of a mistake.
    Choose,
    /// `count position…` gives a chance in 10,000.
    ChanceAfter,
}

/// The numbers that a driver printed, or `None` for a refusal.
pub type Answer<'a> = Option<&'a [u64]>;

type Judge = dyn Fn(&[u64], Answer) -> bool + Send + Sync;

/// A function or a constant of a generated file.
#[derive(Clone)]
pub struct Call {
    /// As in Rust, with no prefix.
    pub name: &'static str,
    pub shape: Shape,
    /// The width of a number in its lists, if that is not the file's own `number` type.
    pub bits: Option<u32>,
    /// Whether a small simulated chip has the time and the RAM for it.
    pub suits_chips: bool,
    queries: Arc<[Vec<u64>]>,
    judge: Arc<Judge>,
}

impl Call {
    /// `judge` says whether an answer to one of the `queries` is right.
    pub fn judged(
        name: &'static str,
        shape: Shape,
        queries: impl Into<Arc<[Vec<u64>]>>,
        judge: impl Fn(&[u64], Answer) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            shape,
            bits: None,
            suits_chips: true,
            queries: queries.into(),
            judge: Arc::new(judge),
        }
    }

    /// A function of one number, which `expected` gives, or else `None` for an invalid query.
    pub fn exact(
        name: &'static str,
        shape: Shape,
        queries: impl Into<Arc<[Vec<u64>]>>,
        expected: impl Fn(&[u64]) -> Option<u64> + Send + Sync + 'static,
    ) -> Self {
        Self::judged(name, shape, queries, move |query, answer| {
            answer == expected(query).as_ref().map(std::slice::from_ref)
        })
    }

    pub fn constant(name: &'static str, shape: Shape, numbers: Vec<u64>) -> Self {
        let judge = move |_: &[u64], answer: Answer| answer == Some(&numbers);
        Self::judged(name, shape, [vec![]], judge).not_for_chips()
    }

    pub fn with_bits(mut self, bits: u32) -> Self {
        self.bits = Some(bits);
        self
    }

    pub fn not_for_chips(mut self) -> Self {
        self.suits_chips = false;
        self
    }

    /// At most so many of the queries, evenly spread. The last ones, which are the odd cases, get
    /// half of the places.
    fn sample(&self, most: usize) -> impl Iterator<Item = &Vec<u64>> {
        let (usual, odd) = self
            .queries
            .split_at(self.queries.len().saturating_sub(most / 2));
        // An odd step does not fall in with the patterns of the queries.
        let step = usual.len().div_ceil(most / 2) | 1;
        usual.iter().step_by(step).chain(odd)
    }

    fn accepts(&self, language: Language, query: &[u64], answer: Answer) -> bool {
        let judge = |answer| (self.judge)(query, answer);
        // Where a language has one result for two things, it may mean either.
        match (language, self.shape, answer) {
            (Language::C, Shape::Pair | Shape::Piles, Some([0])) => judge(answer) || judge(None),
            (Language::C | Language::Rust, Shape::Cut, None) => judge(None) || judge(Some(&[])),
            _ => judge(answer),
        }
    }
}

/// A game, with one choice of options.
#[derive(Clone)]
pub struct Case {
    /// An identifier that no other case has.
    pub name: String,
    pub table: Table,
    pub optimize: Optimize,
    pub opponent: bool,
    pub play: bool,
    pub calls: Vec<Call>,
}

impl Case {
    pub fn source(&self, language: Language, prefix: Option<&str>) -> String {
        let options: Options = language.options().optimize(self.optimize);
        let mut options = options.opponent(self.opponent).play(self.play);
        if let Some(prefix) = prefix {
            options = options.prefix(Prefix::new(prefix).unwrap());
        }
        self.table.source(&options).unwrap()
    }
}

/// Every call of `cases`, in the order in which drivers number them.
pub fn calls(cases: &[Case]) -> impl Iterator<Item = (&Case, &Call)> {
    cases
        .iter()
        .flat_map(|case| case.calls.iter().map(move |call| (case, call)))
}

/// Has a driver `run` at most so many queries of each call, and judges its answers.
pub fn assert_answered(
    cases: &[Case],
    language: Language,
    most: usize,
    run: impl FnOnce(&str) -> String,
) {
    let (mut asked, mut input) = (Vec::new(), String::new());
    for (at, (case, call)) in calls(cases).enumerate() {
        assert!(!call.queries.is_empty(), "{} is never called", call.name);
        for query in call.sample(most) {
            asked.push((case, call, query));
            write!(input, "{at}").unwrap();
            query.iter().for_each(|n| write!(input, " {n}").unwrap());
            input.push('\n');
        }
    }
    let (output, hex) = (run(&input), |word| u64::from_str_radix(word, 16));
    assert_eq!(output.lines().count(), asked.len(), "{}", cases[0].name);
    for ((case, call, query), line) in asked.into_iter().zip(output.lines()) {
        let numbers: Result<Vec<u64>, _> = line.split_whitespace().map(hex).collect();
        let is_right = match numbers {
            Ok(numbers) => call.accepts(language, query, Some(&numbers)),
            Err(_) => line == "-" && call.accepts(language, query, None),
        };
        assert!(
            is_right,
            "{}\n{} of {query:?} gave `{line:.500}` in {}",
            case.source(language, None),
            call.name,
            case.name,
        );
    }
}
