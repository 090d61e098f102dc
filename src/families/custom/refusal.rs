//! Why a position of a custom game has no answer, and the limits of the solver.
//!
//! Every limit is a count, never a clock, so a question gets the same answer on every machine.

use std::fmt::{self, Display, Formatter};

use crate::language::Fault;

/// The most steps for one question or table, which take about 20 s on a current processor.
pub const MAX_STEPS: u64 = 40_000_000_000;

/// The most bytes of positions, which leaves room within 1 GiB for the rest of the program.
pub const MAX_BYTES: usize = 960 << 20;

/// The most values that one loop, or a plain nest of loops, may run over.
pub const MAX_VALUES: u64 = 100_000_000;

/// It displays as the cause and the fix. Each `at` is a position, with its names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// A query has too few numbers or too many.
    Count {
        names: Vec<String>,
        fewest: usize,
        given: usize,
    },
    /// The number of this name is past `i64::MAX`.
    TooLarge(String),
    NegativeDefault {
        default: String,
        at: String,
    },
    /// An expression in `part` of the rules has no value.
    Fault {
        fault: Fault,
        part: String,
        at: String,
    },
    /// The position can come again, by a last move of `rule`.
    Cycle {
        rule: String,
        at: String,
    },
    /// `rule` leaves the position as it is.
    Idle {
        rule: String,
        at: String,
    },
    /// `rule` is past [`MAX_VALUES`].
    LongLoop {
        rule: String,
        at: String,
    },
    /// Past [`MAX_STEPS`].
    Steps,
    /// Past [`MAX_BYTES`].
    Memory,
    /// The system refused memory before that.
    System,
}

impl Refusal {
    /// Whether the question is only too large, and nothing is wrong with it or with the rules.
    pub fn is_for_size(&self) -> bool {
        matches!(
            self,
            Self::LongLoop { .. } | Self::Steps | Self::Memory | Self::System
        )
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const SMALLER: &str = "use smaller numbers, and check that every move nears an end";
        let place = |at: &str| match at {
            "" => String::new(),
            _ => format!(" at {at}"),
        };
        match self {
            Self::Count {
                names,
                fewest,
                given,
            } => {
                let count = match names.len() {
                    1 => "1 number".to_owned(),
                    most if most == *fewest => format!("{most} numbers"),
                    most => format!("{} to {most} numbers", fewest.max(&1)),
                };
                let names = names.join(", ");
                write!(f, "a position is {count} ({names}), not {given}")
            }
            Self::TooLarge(name) => write!(f, "`{name}` may be at most {}", i64::MAX),
            Self::NegativeDefault { default, at } => write!(
                f,
                "the default `{default}` is negative{}; give that number, or use `max(…, 0)`",
                place(at)
            ),
            Self::Fault { fault, part, at } => {
                let fix = match fault {
                    Fault::Overflow => {
                        "use smaller numbers or a shorter range, or end the game sooner"
                    }
                    _ => "rule that out first, with `if` or `and`",
                };
                write!(f, "{fault} in {part}{}; {fix}", place(at))
            }
            Self::Cycle { rule, at } => write!(
                f,
                "the game can go round for ever: the position {at} repeats, after the move \
                 `{rule}`; add an `if` so that no position can come twice"
            ),
            Self::Idle { rule, at } => write!(
                f,
                "the game can go round for ever: the move `{rule}` changes nothing at {at}; \
                 rule that out with an `if`, or leave it out of the range"
            ),
            Self::System => write!(
                f,
                "too many positions: the system has no more memory to give; {SMALLER}"
            ),
            Self::LongLoop { rule, at } => write!(
                f,
                "the move `{rule}` loops too long at {at}: the limit is {MAX_VALUES} values; \
                 use smaller numbers, or a shorter range"
            ),
            Self::Steps => write!(
                f,
                "too many steps: the solver stops at {MAX_STEPS}, which is about 20 s; {SMALLER}"
            ),
            Self::Memory => write!(
                f,
                "too many positions: the solver stops at 1 GiB of memory; {SMALLER}"
            ),
        }
    }
}
