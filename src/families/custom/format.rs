//! The rules as a file and as flags.

use std::fmt::{self, Display, Formatter};

use super::Custom;
use crate::format::keys::{PILES, START, STUCK, UP_TO, write_shared};
use crate::format::{Draft, Entry, Form, Key, Kind, Origin, Value};
use crate::game::{Error, Stuck};
use crate::language::{self, Expr, Move, Number, Splits, SyntaxError};
use crate::text::{Excerpt, Joined, Quoted};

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

const LENGTHS: Key = Key {
    name: "lengths",
    flags: &["no-lengths"],
    form: Form::SwitchOff,
    help: "Ask only who wins a custom game, which may then be answered at any size",
};

pub const KINDS: &[Kind] = &[Kind {
    name: "custom",
    implied_by: Some(POSITION.name),
    keys: &[
        POSITION, MOVES, WINS_IF, LOSES_IF, STUCK, LENGTHS, PILES, UP_TO, START,
    ],
}];

pub fn read(draft: &Draft, game: &Entry) -> Result<Custom, Error> {
    let mut rules = read_game(draft, game, Splits::Refused)?;
    rules.up_to = draft.up_to()?;
    rules.start = match draft.get("start") {
        Some(entry) => rules
            .position(&draft.start(None)?)
            .map_err(|why| entry.origin.error(why))?,
        // If every number has a default, those are a start.
        None => rules.position(&[]).unwrap_or_default(),
    };
    Ok(rules)
}

/// The rules of one pile of several. `up_to` and `start` are the whole game's, so these have neither.
pub fn read_pile(draft: &Draft, game: &Entry) -> Result<Custom, Error> {
    for key in [WINS_IF, LOSES_IF] {
        if let Some(entry) = draft.get(key.name) {
            let name = key.name;
            return Err(entry.origin.error(format!(
                "nim values cannot decide a game that `{name}` ends, since one pile would end all \
                 the others; remove it, and forbid the moves with `if` instead"
            )));
        }
    }
    if let Some(entry) = draft.get(STUCK.name)
        && draft.stuck()? == Stuck::Wins
    {
        return Err(entry.origin.error(
            "nim values cannot decide a custom game in which the last move loses, and would give \
             wrong answers; remove `stuck`",
        ));
    }
    read_game(draft, game, Splits::Allowed)
}

/// All but `up_to` and `start`.
fn read_game(draft: &Draft, game: &Entry, splits: Splits) -> Result<Custom, Error> {
    let mut numbers: Vec<Number> = Vec::new();
    for entry in items(draft, &POSITION, game, "[\"a\", \"b\"]")? {
        let parser = |text: &str| language::parse_numbers(text, &numbers);
        numbers.extend(parse(entry, "a name", parser)?);
    }
    let mut moves = Vec::new();
    for entry in items(draft, &MOVES, game, "[\"a -= 1\", \"b -= 1\"]")? {
        moves.push(read_move(entry, &numbers, splits)?);
    }
    Ok(Custom {
        moves,
        wins_if: condition(draft, &WINS_IF, &numbers)?,
        loses_if: condition(draft, &LOSES_IF, &numbers)?,
        numbers,
        stuck: draft.stuck()?,
        lengths: draft
            .get(LENGTHS.name)
            .map_or(Ok(true), |entry| entry.boolean("`lengths`"))?,
        up_to: None,
        start: Vec::new(),
    })
}

/// A rule in quotes, or a table of a `rule` and its `name`.
fn read_move(entry: &Entry, numbers: &[Number], splits: Splits) -> Result<Move, Error> {
    const EXAMPLE: &str = r#"{ rule = "n -= k for k in 1..3", name = "Take {k}" }"#;
    let parser = |text: &str| language::parse_move(text, numbers, splits);
    let Value::Table(fields) = &entry.value else {
        return parse(entry, "a move", parser);
    };
    if let Some(stray) = fields
        .iter()
        .find(|it| !["rule", "name"].contains(&&*it.key))
    {
        let key = Excerpt(&stray.key);
        let message = format!("a move has no key {key}; write it as in {EXAMPLE}");
        return Err(stray.origin.error(message));
    }
    let get = |key: &str| fields.iter().find(|it| it.key == key).map(|it| &it.entry);
    let missing = format!("this move needs a `rule`, as in {EXAMPLE}");
    let text = get("rule").ok_or_else(|| entry.origin.error(missing))?;
    let mut rule = parse(text, "`rule`", parser)?;
    if let Some(name) = get("name") {
        let name = name.template("`name`", &Custom::variables(numbers, &rule))?;
        rule.name = Some(name).filter(|name| !name.is_empty());
    }
    Ok(rule)
}

fn condition(draft: &Draft, key: &Key, numbers: &[Number]) -> Result<Option<Expr>, Error> {
    let Some(entry) = draft.get(key.name) else {
        return Ok(None);
    };
    if matches!(entry.value, Value::List(_)) {
        let name = key.name;
        return Err(entry.origin.error(format!(
            "`{name}` is one condition; join them with `or`, as in \"a == 0 or b == 0\""
        )));
    }
    let parser = |text: &str| language::parse_condition(text, numbers);
    parse(entry, "a condition", parser).map(Some)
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
        let message = error.shown_in(text);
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

/// Writes all but `stuck`, `up_to` and `start`.
pub fn write_game(f: &mut Formatter<'_>, rules: &Custom) -> fmt::Result {
    // The language has no character that a TOML string must escape.
    let names = Joined(&rules.numbers, "\", \"");
    writeln!(f, "game = \"custom\"\nposition = [\"{names}\"]\nmoves = [")?;
    for rule in &rules.moves {
        match &rule.name {
            Some(name) => writeln!(f, "  {{ rule = \"{rule}\", name = {} }},", Quoted(name))?,
            None => writeln!(f, "  \"{rule}\",")?,
        }
    }
    writeln!(f, "]")?;
    for (key, condition) in rules.endings() {
        writeln!(f, "{key} = \"{condition}\"")?;
    }
    if !rules.lengths {
        writeln!(f, "lengths = false")?;
    }
    Ok(())
}

impl Display for Custom {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_game(f, self)?;
        write_shared(f, self.stuck, self.up_to, &self.start)
    }
}
