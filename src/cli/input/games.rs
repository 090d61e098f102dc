//! The grammar of each family of games.

use super::fault::Fault;
use super::grammar::{Grammar, Place, Run, Shape};
use super::number;
use crate::cli::failure::Failure;
use crate::cli::words::short_list;
use crate::engine::counting::{self, Counting, PositionError};
use crate::engine::subtraction::{Position, Subtraction};

/// Queries of a subtraction game: a pile, and the last key.
pub struct OnePile {
    rules: Subtraction,
    /// For queries that give no last key of their own.
    last: Option<usize>,
}

impl OnePile {
    /// `last` is the value of `--last`.
    pub fn new(rules: &Subtraction, last: Option<&str>) -> Result<Self, Failure> {
        let last = last.map(|cell| key(rules, number::read(cell)?)).transpose();
        let last = last.map_err(|fault| Failure::Input(format!("--last: {fault}")))?;
        let rules = rules.clone();
        Ok(Self { rules, last })
    }
}

fn key(rules: &Subtraction, value: u64) -> Result<usize, Fault> {
    rules.index_of(value).ok_or_else(|| {
        let keys = short_list(rules.keys().iter().copied());
        format!("the last key must be one of {keys}, not {value}").into()
    })
}

/// The number in a name such as `p2`.
fn numbered(name: &str, stem: &str) -> Option<usize> {
    Some(name.strip_prefix(stem)?.parse::<u16>().ok()?.into())
}

impl Grammar for OnePile {
    type Query = Position;
    const FORM: &str = "a number such as `20`";
    const SHAPE: Shape = Shape::Number;

    fn place(name: &str) -> Option<Place> {
        matches!(name, "n" | "last" | "lastkey").then_some((usize::from(name != "n"), false))
    }

    fn name(index: usize) -> String {
        if index == 0 { "`n`" } else { "`last`" }.to_owned()
    }

    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Run<Self>> {
        let (n, last) = (number::plain(line)?, self.last);
        Some((n..=n, Position { n, last }))
    }

    fn query(&self, n: u64, rest: &[&str]) -> Result<Position, Fault> {
        let last = match rest.first().map(|cell| number::read(cell)).transpose()? {
            None => self.last,
            Some(0) => None,
            Some(value) => Some(key(&self.rules, value)?),
        };
        Ok(Position { n, last })
    }

    fn renumber(position: &mut Position, n: u64) {
        position.n = n;
    }
}

impl Grammar for Counting {
    type Query = counting::Position;
    const FORM: &str = "the last number and the skill levels, such as `17 1 0 0`";
    const SHAPE: Shape = Shape::NumberAndList;

    fn place(name: &str) -> Option<Place> {
        match name {
            "last" | "lastnumber" => Some((0, false)),
            "skills" | "skilllevels" => Some((1, true)),
            _ => Some((numbered(name, "p")? + 1, false)),
        }
    }

    fn name(index: usize) -> String {
        match index {
            0 => "`last`".to_owned(),
            1 => "`skills` or `p0`".to_owned(),
            _ => format!("`p{}`", index - 1),
        }
    }

    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Run<Self>> {
        let digits = line.iter().position(|&byte| byte < b'0')?;
        let (last, seats) = line.split_at(digits);
        let (seats, []) = seats.as_chunks() else {
            return None;
        };
        let separator = seats[0][0];
        let mut levels = [0; u16::BITS as usize];
        let levels = levels.get_mut(..seats.len())?;
        let mut regular = matches!(separator, b' ' | b',' | b'\t');
        for (level, &[before, digit]) in levels.iter_mut().zip(seats) {
            regular &= before == separator;
            *level = digit.wrapping_sub(b'0');
        }
        let last = number::plain(last).filter(|_| regular)?;
        Some((last..=last, self.check(last, levels).ok()?))
    }

    fn query(&self, last: u64, rest: &[&str]) -> Result<Self::Query, Fault> {
        let mut levels = Vec::new();
        for (player, cell) in rest.iter().enumerate() {
            let value = number::read_item(cell)?;
            let too_large = |_| PositionError::SkillLevel { player, value }.to_string();
            levels.push(u8::try_from(value).map_err(too_large)?);
        }
        Ok(self.check(last, &levels).map_err(|e| e.to_string())?)
    }

    fn renumber(position: &mut Self::Query, last: u64) {
        position.last = last as u8;
    }
}

/// Queries of a game with several piles: the size of each, of which there is at least one.
pub struct PileList;

impl Grammar for PileList {
    type Query = Vec<u64>;
    const FORM: &str = "the piles, such as `3 4 5`";
    const SHAPE: Shape = Shape::List;

    fn place(name: &str) -> Option<Place> {
        match name {
            "piles" | "pile" | "n" => Some((0, name == "piles")),
            // `pile0` must not be ignored. Here it clashes with `pile1`.
            _ => Some((numbered(name, "pile")?.saturating_sub(1), false)),
        }
    }

    fn name(index: usize) -> String {
        match index {
            0 => "the first pile (count from `pile1`, with no `pile0`)".to_owned(),
            _ => format!("`pile{}`", index + 1),
        }
    }

    fn plain(&self, line: &[u8]) -> Option<Run<Self>> {
        let pile = |digits| number::plain(digits).filter(|_| !matches!(digits, [b'0', _, ..]));
        let piles: Vec<_> = Option::from_iter(line.split(|&byte| byte == b' ').map(pile))?;
        Some((piles[0]..=piles[0], piles))
    }

    fn query(&self, first: u64, rest: &[&str]) -> Result<Vec<u64>, Fault> {
        let rest = rest.iter().map(|cell| number::read_item(cell));
        [Ok(first)].into_iter().chain(rest).collect()
    }

    fn renumber(piles: &mut Vec<u64>, first: u64) {
        piles[0] = first;
    }
}
