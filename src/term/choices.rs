//! A position's options and what each is worth, as `--explain` lists them.

use anstyle::Style;

use super::output::{BAD, DIM, GOOD, Output};
use crate::game::{Fraction, Worth, words};

/// One option: its name, and its worth or why it is not legal.
pub struct Choice {
    pub name: String,
    /// The author's words for it, which are safe to print.
    pub words: Option<String>,
    pub worth: Result<Worth, &'static str>,
    pub is_best: bool,
}

/// A [`Choice`] in words.
pub struct Wording {
    pub style: Style,
    pub result: &'static str,
    /// The game's length, or why the choice is not legal.
    pub detail: String,
}

/// An option's name, and its chance of losing.
pub struct NamedRisk {
    pub name: String,
    pub risk: Fraction,
}

impl Choice {
    pub fn wording(&self) -> Wording {
        let (style, result) = match &self.worth {
            Ok(worth) if worth.wins() => (GOOD, "WINS"),
            Ok(_) => (BAD, "loses"),
            Err(_) => (DIM, "unavailable"),
        };
        let detail = match &self.worth {
            Ok(worth) => worth.length().map_or(String::new(), |n| format!("in {n}")),
            Err(why) => (*why).to_owned(),
        };
        Wording {
            style,
            result,
            detail,
        }
    }

    fn chance(&self) -> Option<NamedRisk> {
        let Ok(Worth::Risk(risk)) = &self.worth else {
            return None;
        };
        Some(NamedRisk {
            name: self.name.clone(),
            risk: risk.clone(),
        })
    }

    /// Prints its `line` of a list, with marks if it is the best.
    fn write(&self, line: &str, style: Style, out: &mut Output) {
        let line = line.trim_end();
        match self.is_best {
            true => writeln!(out, "{style}> {line}  best{style:#}"),
            false => writeln!(out, "{style}  {line}{style:#}"),
        }
    }
}

/// A line for each choice, under a `heading` for their names.
pub fn list(heading: &str, choices: &[Choice], out: &mut Output) {
    let chances = Vec::from_iter(choices.iter().filter_map(Choice::chance));
    if chances.is_empty() {
        return list_results(heading, choices, out);
    }
    let lines = odds(heading, &chances);
    writeln!(out, "  {}", lines[0].join("  "));
    for (choice, cells) in choices.iter().zip(&lines[1..]) {
        let style = if choice.is_best { GOOD } else { Style::new() };
        choice.write(&cells.join("  "), style, out);
    }
}

fn list_results(heading: &str, choices: &[Choice], out: &mut Output) {
    let names = choices.iter().map(|choice| choice.name.len());
    let width = names.fold(heading.len(), usize::max);
    let details = choices.iter().map(|choice| choice.wording().detail.len());
    let detail_width = details.max().unwrap_or(0);
    writeln!(out, "  {heading:>width$}  result");
    for choice in choices {
        let Wording {
            style,
            result,
            detail,
        } = choice.wording();
        let colon = if choice.worth.is_err() { ":" } else { "" };
        let detail = match &choice.words {
            Some(words) => format!("{detail:detail_width$}  {words}"),
            None => detail,
        };
        let line = format!("{:>width$}  {result:5}{colon} {detail}", choice.name);
        choice.write(&line, style, out);
    }
}

/// Says how a game of two players ends. `moves` is the word for one and for several.
pub fn conclude(worth: &Worth, moves: [&str; 2], out: &mut Output) {
    let result = if worth.wins() { "win" } else { "lose" };
    match worth.length().map(|length| words::count(length, moves)) {
        Some(length) => writeln!(out, "With best play you {result} in {length}."),
        None => writeln!(out, "With best play you {result}."),
    }
}

/// Two aligned columns, from their headings on: each name, and its chance of losing as a fraction,
/// a percentage and a bar.
pub fn odds(heading: &str, chances: &[NamedRisk]) -> Vec<[String; 2]> {
    const BAR: usize = 20;
    /// Room for three numbers of two digits, so that most turns look alike.
    const LEAST_NAME: usize = 8;
    let names = chances.iter().map(|chance| chance.name.len());
    let names = names.fold(LEAST_NAME, usize::max);
    // Fractions that are too long for a screen are left out.
    let fractions = chances.iter().map(|chance| chance.risk.to_string().len());
    let fractions = fractions.max().filter(|&width| width <= 25);
    let row = |NamedRisk { name, risk: odds }: &NamedRisk| {
        // Rounding must not make a chance look like a certainty.
        let doubt = usize::from(!odds.is_certain());
        let percent = match odds.parts_in(1000) {
            0 if doubt > 0 => "<0.1".to_owned(),
            1000 if doubt > 0 => ">99.9".to_owned(),
            tenths => format!("{}.{}", tenths / 10, tenths % 10),
        };
        let bar = "#".repeat((odds.parts_in(BAR as u64) as usize).clamp(doubt, BAR - doubt));
        let fraction = fractions.map(|width| format!("{:>width$}  ", odds.to_string()));
        let fraction = fraction.unwrap_or_default();
        let chance = format!("{fraction}{percent:>5}%  {bar:.<BAR$}");
        [format!("{name:names$}"), chance]
    };
    let headings = [format!("{heading:names$}"), "chance of losing".to_owned()];
    Vec::from_iter([headings].into_iter().chain(chances.iter().map(row)))
}
