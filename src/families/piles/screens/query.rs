//! How a query is typed.

use crate::families::custom::Custom;
use crate::families::piles::{Piles, custom};
use crate::term::input::{Fault, Grammar, Shape, Target, loose, number, numbered};

/// How many piles of a query have a name in `--where`.
const NAMED_PILES: usize = 8;

/// Queries of a game with several piles: the numbers of each, of which there is at least one.
pub struct PileList {
    custom: Option<Custom>,
    form: String,
}

impl PileList {
    pub fn new(rules: &Piles) -> Self {
        let form = match rules.width() {
            1 => "the piles, such as `3 4 5`".to_owned(),
            _ => format!("the piles, each as `{}`", own_names(rules).join(" ")),
        };
        Self {
            custom: rules.custom().cloned(),
            form,
        }
    }

    fn width(&self) -> usize {
        self.custom.as_ref().map_or(1, |rules| rules.numbers.len())
    }

    /// The place of one of a custom pile's own names, as `h` or, in the second pile, `h2`.
    fn own_place(&self, name: &str) -> Option<usize> {
        let numbers = &self.custom.as_ref()?.numbers;
        let exact = numbers.iter().position(|it| it.name == name);
        let alike = || numbers.iter().position(|it| loose(&it.name) == loose(name));
        exact.or_else(alike).or_else(|| {
            numbers.iter().enumerate().find_map(|(place, it)| {
                let pile = numbered(&loose(name), &loose(&it.name))?;
                Some(pile.saturating_sub(1) * numbers.len() + place)
            })
        })
    }
}

impl Grammar for PileList {
    type Query = Vec<u64>;
    const ANSWER_NAMES: &[&str] = &[
        "wins",
        "nim_value",
        "move",
        "pile",
        "leaves",
        "winning_moves",
    ];

    fn form(&self) -> &str {
        &self.form
    }

    fn shape(&self) -> Shape {
        Shape::List
    }

    fn place(&self, name: &str) -> Option<Target> {
        match (&*loose(name), self.own_place(name)) {
            ("piles", _) => Some(Target::list_from(0)),
            (_, Some(place)) => Some(Target::value(place)),
            _ if self.width() > 1 => None,
            ("pile" | "n", _) => Some(Target::value(0)),
            // `pile0` must not be ignored. Here it clashes with `pile1`.
            (name, _) => Some(Target::value(numbered(name, "pile")?.saturating_sub(1))),
        }
    }

    fn label(&self, index: usize) -> String {
        let width = self.width();
        let stem = match &self.custom {
            Some(rules) if width > 1 => &rules.numbers[index % width].name,
            _ => "pile",
        };
        format!("{stem}{}", index / width + 1)
    }

    fn name(&self, index: usize) -> String {
        match (index, self.width()) {
            (0, 1) => "the first pile (count from `pile1`, with no `pile0`)".to_owned(),
            _ => format!("`{}`", self.label(index)),
        }
    }

    fn has_default(&self, index: usize) -> bool {
        let rules = self.custom.as_ref();
        rules.is_some_and(|it| it.numbers[index % self.width()].default.is_some())
    }

    fn plain(&self, line: &[u8]) -> Option<Vec<u64>> {
        match &self.custom {
            None => number::plain_list(line),
            Some(rules) => custom::whole_piles(rules, &number::plain_list(line)?).ok(),
        }
    }

    fn query(&self, values: &[Option<u64>]) -> Result<Vec<u64>, Fault> {
        match &self.custom {
            None => Ok(values.iter().flatten().copied().collect()),
            Some(rules) => Ok(custom::whole_piles(rules, values)?),
        }
    }
}

/// The names of a single pile's numbers.
fn own_names(rules: &Piles) -> Vec<&str> {
    match rules.custom() {
        Some(pile) => pile.numbers.iter().map(|it| &*it.name).collect(),
        None => vec!["n"],
    }
}

/// The names of a single pile's numbers, and then `pile1`, `pile2` or `w1`, `h1`, `w2` and so on.
pub fn names(rules: &Piles) -> Vec<String> {
    let grammar = PileList::new(rules);
    let numbered = (0..NAMED_PILES * rules.width()).map(|index| grammar.label(index));
    let own = own_names(rules).into_iter().map(str::to_owned);
    own.chain(numbered).collect()
}

/// The number that the name at this `index` of [`names`] stands for.
pub fn named(rules: &Piles, index: usize, numbers: &[u64]) -> Result<u64, Fault> {
    let width = rules.width();
    let label = |place| PileList::new(rules).label(place);
    match index.checked_sub(width) {
        None if numbers.len() == width => Ok(numbers[index]),
        None => {
            let name = own_names(rules)[index];
            let of = if width > 1 { "of " } else { "" };
            let first = label(index);
            let second = label(width + index);
            let fix = format!("of several, write `{first}`, `{second}` and so on");
            Err(format!("`{name}` is {of}a single pile; {fix}").into())
        }
        Some(place) => {
            let missing = || format!("this query has no `{}`; give more piles", label(place));
            numbers.get(place).copied().ok_or_else(|| missing().into())
        }
    }
}
