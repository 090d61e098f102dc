//! Rules as a rules file: the same text for the same game, however it was spelt.

use std::fmt::{self, Display, Formatter};

use super::check::VERSION;
use crate::families::piles::{Moves, Piles};
use crate::families::subtraction::keys::MAX_KEYS;
use crate::families::subtraction::{KeyList, Stuck, Subtraction};
use crate::generate::family::AnyRules;
use crate::text::Joined;

impl Display for AnyRules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = {VERSION}")?;
        match self {
            Self::Subtraction(rules) => subtraction(f, rules),
            Self::Counting(rules) => {
                writeln!(f, "game = \"counting\"")?;
                writeln!(f, "target = {}", rules.target)?;
                writeln!(f, "max_say = {}", rules.max_say)?;
                writeln!(f, "max_players = {}", rules.max_players)
            }
            Self::Piles(rules) => piles(f, rules),
        }
    }
}

fn subtraction(f: &mut Formatter<'_>, rules: &Subtraction) -> fmt::Result {
    keys(f, &rules.keys)?;
    ending(f, rules.stuck, rules.up_to)?;
    let mut heading = "[may_follow]\n";
    for (key, &replies) in rules.keys().iter().zip(&rules.replies) {
        if replies != rules.allowed(None) {
            writeln!(
                f,
                "{heading}{key} = [{}]",
                Joined(rules.keys_in(replies), ", ")
            )?;
            heading = "";
        }
    }
    Ok(())
}

fn piles(f: &mut Formatter<'_>, rules: &Piles) -> fmt::Result {
    match &rules.moves {
        Moves::Nim => writeln!(f, "game = \"nim\""),
        Moves::Subtraction(list) => keys(f, list).and_then(|()| writeln!(f, "piles = true")),
        Moves::Octal(code) => writeln!(f, "game = \"octal\"\ncode = \"{code}\""),
        Moves::Grundy => writeln!(f, "game = \"grundy\""),
    }?;
    ending(f, rules.stuck, rules.up_to)?;
    match rules.start[..] {
        [] => Ok(()),
        _ => writeln!(f, "start = [{}]", Joined(&rules.start, ", ")),
    }
}

fn keys(f: &mut Formatter<'_>, keys: &KeyList) -> fmt::Result {
    write!(f, "game = \"subtraction\"\nkeys = ")?;
    match (keys, keys.as_slice()) {
        (KeyList::Series(series, _), _) => writeln!(f, "\"{}\"", series.name()),
        (KeyList::Many(_), all @ [first, .., last]) if (last - first) as usize == all.len() - 1 => {
            writeln!(f, "\"{first}..{last}\"")
        }
        (_, all) => {
            let lines = all.chunks(MAX_KEYS).map(|line| Joined(line, ", "));
            writeln!(f, "[{}]", Joined(lines, ",\n"))
        }
    }
}

fn ending(f: &mut Formatter<'_>, stuck: Stuck, up_to: Option<u64>) -> fmt::Result {
    writeln!(f, "stuck = \"{}\"", stuck.name())?;
    up_to.map_or(Ok(()), |up_to| writeln!(f, "up_to = {up_to}"))
}
