//! The rules as a file and as flags.

use std::fmt::{self, Display, Formatter};

use super::Custom;
use crate::format::keys::{START, STUCK, UP_TO, write_shared};
use crate::format::{Draft, Entry, Form, Key, Kind, Origin, Value};
use crate::game::Error;
use crate::language::{self, Number, SyntaxError};
use crate::text::{Escaped, Joined};

const POSITION: Key = Key {
    name: "position",
    flags: &["position"],
    form: Form::List("NAMES"),
    help: "The custom game on these numbers, such as a,b or 'n, most = n - 1'",
};

const MOVES: Key = Key {
    name: "moves",
    flags: &["move", "moves"],
    form: Form::List("MOVE"),
    help: "A move of a custom game, such as 'a -= k for k in 1..a'; repeat it for more",
};

const WINS_IF: Key = Key {
    name: "wins_if",
    flags: &["wins-if"],
    form: Form::Text("TEST"),
    help: "When a custom game is over, and the player to move has won",
};

const LOSES_IF: Key = Key {
    name: "loses_if",
    flags: &["loses-if"],
    form: Form::Text("TEST"),
    help: "When a custom game is over, and the player to move has lost",
};

pub const KINDS: &[Kind] = &[Kind {
    name: "custom",
    implied_by: Some(POSITION.name),
    keys: &[POSITION, MOVES, WINS_IF, LOSES_IF, STUCK, UP_TO, START],
}];

pub fn read(draft: &Draft, game: &Entry) -> Result<Custom, Error> {
    let mut numbers: Vec<Number> = Vec::new();
    for entry in items(draft, &POSITION, game, "[\"a\", \"b\"]")? {
        let parser = |text: &str| language::parse_numbers(text, &numbers);
        numbers.extend(parse(entry, "a name", parser)?);
    }
    let moves = items(draft, &MOVES, game, "[\"a -= 1\", \"b -= 1\"]")?.iter();
    let moves = moves.map(|entry| parse(entry, "a move", |it| language::parse_move(it, &numbers)));
    let condition = |key| {
        let parser = |text: &str| language::parse_condition(text, &numbers);
        draft
            .get(key)
            .map(|entry| parse(entry, "a condition", parser))
            .transpose()
    };
    let mut rules = Custom {
        moves: moves.collect::<Result<_, _>>()?,
        wins_if: condition("wins_if")?,
        loses_if: condition("loses_if")?,
        numbers,
        stuck: draft.stuck()?,
        up_to: draft.up_to()?,
        start: Vec::new(),
    };
    rules.start = match draft.get("start") {
        Some(entry) => rules
            .position(&draft.start(None)?)
            .map_err(|why| entry.origin.error(why))?,
        // If every number has a default, those are a start.
        None => rules.position(&[]).unwrap_or_default(),
    };
    Ok(rules)
}

/// The items of a list that is not empty. One text alone counts as a list.
fn items<'a>(
    draft: &'a Draft,
    key: &Key,
    game: &Entry,
    example: &str,
) -> Result<&'a [Entry], Error> {
    let entry = draft.need(key, game)?;
    match &entry.value {
        Value::List(items) if !items.is_empty() => Ok(items),
        Value::Text(_) => Ok(std::slice::from_ref(entry)),
        _ => Err(entry.expected(
            &format!("`{}`", key.name),
            format!("a list such as {example}"),
        )),
    }
}

/// Reads the text in `entry`, or shows the spot at which `parser` refuses it.
fn parse<T>(
    entry: &Entry,
    what: &str,
    parser: impl FnOnce(&str) -> Result<T, SyntaxError>,
) -> Result<T, Error> {
    let text = entry
        .text()
        .ok_or_else(|| entry.expected(what, "in quotes"))?;
    parser(text).map_err(|error| {
        let message = format!("{}\n{}", error.message, marked(text, &error));
        let Origin::File(file, span) = &entry.origin else {
            return entry.origin.error(message);
        };
        // A text of several lines is found in the file, unless it has escapes.
        let within = file[span.clone()]
            .find(text)
            .map_or(0, |at| at + error.span.start);
        let line = Some(1 + file[..span.start + within].matches('\n').count());
        Error::Rules { line, message }
    })
}

/// The line of `text` that holds an error, cut to fit a screen, and under it a mark.
fn marked(text: &str, SyntaxError { span, .. }: &SyntaxError) -> String {
    let shown = |part: &str| Vec::from_iter(Escaped(&part.replace('\t', " ")).to_string().chars());
    let before = shown(
        text[..span.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .trim_start(),
    );
    let after = shown(text[span.start..].lines().next().unwrap_or_default());
    let (before, after) = (
        String::from_iter(&before[before.len().saturating_sub(50)..]),
        after.iter(),
    );
    let (indent, width) = (before.chars().count(), shown(&text[span.clone()]).len());
    let after = String::from_iter(after.take(75 - indent));
    format!(
        "    {before}{after}\n    {:indent$}{}",
        "",
        "^".repeat(width.clamp(1, 75 - indent))
    )
}

impl Display for Custom {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // The language has no character that a TOML string must escape.
        let names = Joined(&self.numbers, "\", \"");
        writeln!(f, "game = \"custom\"\nposition = [\"{names}\"]\nmoves = [")?;
        self.moves
            .iter()
            .try_for_each(|rule| writeln!(f, "  \"{rule}\","))?;
        writeln!(f, "]")?;
        for (key, condition) in self.endings() {
            writeln!(f, "{key} = \"{condition}\"")?;
        }
        write_shared(f, self.stuck, self.up_to, &self.start)
    }
}
