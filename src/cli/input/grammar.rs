//! What a query is, in each family of games.

use super::cells::{self, PADDING, SEPARATORS};
use super::columns::{self, Field};
use super::fault::Fault;
use super::{comment, labels, number};
use crate::cli::failure::Failure;
use crate::cli::words::short_list;
use crate::engine::counting::{self, Counting, PositionError, Skills};
use crate::engine::subtraction::{Position, Subtraction};

/// How one family of games writes its queries.
pub trait Grammar {
    type Query;

    /// A query in words, for prompts and messages.
    const FORM: &'static str;

    /// What a header calls [`Field::Number`].
    const NUMBER: &'static str;

    /// Whether skill levels follow the number.
    const HAS_SKILLS: bool;

    /// The field with this name, given in lower case without spaces.
    fn field(name: &str) -> Option<Field>;

    /// The fast path: some of the lines that [`Self::by_position`] accepts, with its result.
    fn plain(&self, line: &[u8]) -> Option<Self::Query>;

    fn by_position(&self, line: &str) -> Result<Self::Query, Fault>;

    /// Takes a complete set of fields, in ascending order.
    fn by_name(&self, cells: &[(Field, &str)]) -> Result<Self::Query, Fault>;
}

/// Reads a line that stands under no header.
pub fn read<G: Grammar>(grammar: &G, line: &str) -> Result<G::Query, Fault> {
    let line = comment::strip(line);
    let Some(pairs) = labels::split(line) else {
        return grammar.by_position(line);
    };
    let mut cells = Vec::new();
    for (name, value) in pairs {
        let unknown = || Fault::UnknownName(name.trim().to_owned());
        cells.push((columns::field::<G>(name).ok_or_else(unknown)?, value));
    }
    columns::check::<G>(cells.iter().map(|&(field, _)| field))?;
    cells.sort_unstable();
    grammar.by_name(&cells)
}

/// Queries of a subtraction game: a pile, and the last key.
pub struct OnePile {
    rules: Subtraction,
    /// For queries that give no last key of their own.
    last: Option<usize>,
}

impl OnePile {
    /// `last` is the value of `--last`.
    pub fn new(rules: &Subtraction, last: Option<&str>) -> Result<Self, Failure> {
        let opening = Self {
            rules: rules.clone(),
            last: None,
        };
        let last = last
            .map(|cell| opening.key(number::read(cell)?))
            .transpose();
        let last = last.map_err(|fault| Failure::Input(format!("--last: {fault}")))?;
        Ok(Self { last, ..opening })
    }

    fn key(&self, value: u64) -> Result<usize, Fault> {
        self.rules.index_of(value).ok_or_else(|| {
            let keys = short_list(self.rules.keys().iter().copied());
            Fault::NoSuchKey { value, keys }
        })
    }
}

impl Grammar for OnePile {
    type Query = Position;
    const FORM: &'static str = "a number such as `20`";
    const NUMBER: &'static str = "`n`";
    const HAS_SKILLS: bool = false;

    fn field(name: &str) -> Option<Field> {
        match name {
            "n" => Some(Field::Number),
            "last" | "lastkey" => Some(Field::LastKey),
            _ => None,
        }
    }

    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Self::Query> {
        let (n, last) = (number::plain(line)?, self.last);
        Some(Position { n, last })
    }

    fn by_position(&self, line: &str) -> Result<Self::Query, Fault> {
        let line = cells::trim_empty(line);
        let cell = cells::unwrap(line);
        if cell.starts_with(SEPARATORS) {
            return Err(Fault::EmptyCell);
        }
        let is_number = |part: &str| part.is_empty() || number::read(part).is_ok();
        let separates = |c| c == ';' || PADDING.contains(&c);
        if cell.contains(separates) && cell.split(SEPARATORS).all(is_number) {
            return Err(Fault::SeveralValues);
        }
        let (n, last) = (number::read(line)?, self.last);
        Ok(Position { n, last })
    }

    fn by_name(&self, cells: &[(Field, &str)]) -> Result<Self::Query, Fault> {
        let n = number::read(cells[0].1)?;
        let last = match cells.get(1).map(|(_, cell)| number::read(cell)) {
            None | Some(Err(Fault::EmptyCell)) => self.last,
            Some(Ok(0)) => None,
            Some(value) => Some(self.key(value?)?),
        };
        Ok(Position { n, last })
    }
}

impl Grammar for Counting {
    type Query = counting::Position;
    const FORM: &'static str = "the last number and the skill levels, such as `17 1 0 0`";
    const NUMBER: &'static str = "`last`";
    const HAS_SKILLS: bool = true;

    fn field(name: &str) -> Option<Field> {
        match name {
            "last" | "lastnumber" => Some(Field::Number),
            "skills" | "skilllevels" => Some(Field::Skills),
            _ => name.strip_prefix('p')?.parse().ok().map(Field::Player),
        }
    }

    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Self::Query> {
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
        self.check(last, levels).ok()
    }

    fn by_position(&self, line: &str) -> Result<Self::Query, Fault> {
        let (last, levels) = cells::head_and_list(line)?;
        position(*self, number::read(last)?, &levels)
    }

    fn by_name(&self, cells: &[(Field, &str)]) -> Result<Self::Query, Fault> {
        let mut levels = match cells[1] {
            (Field::Skills, list) => cells::list(list)?,
            _ => cells[1..].iter().map(|&(_, cell)| cell).collect(),
        };
        // A game of few players leaves the last columns empty.
        while levels
            .pop_if(|cell| cells::unwrap(cell).is_empty())
            .is_some()
        {}
        position(*self, number::read(cells[0].1)?, &levels)
    }
}

/// Queries of a game with several piles: the size of each, of which there is at least one.
pub struct PileList;

impl Grammar for PileList {
    type Query = Vec<u64>;
    const FORM: &'static str = "the piles, such as `3 4 5`";
    const NUMBER: &'static str = "`piles`";
    const HAS_SKILLS: bool = false;

    fn field(name: &str) -> Option<Field> {
        matches!(name, "piles" | "pile" | "n").then_some(Field::Number)
    }

    fn plain(&self, line: &[u8]) -> Option<Self::Query> {
        Some(vec![number::plain(line)?])
    }

    fn by_position(&self, line: &str) -> Result<Self::Query, Fault> {
        match cells::list(line)? {
            cells if cells.is_empty() => Err(Fault::EmptyCell),
            cells => cells.into_iter().map(number::read_level).collect(),
        }
    }

    fn by_name(&self, cells: &[(Field, &str)]) -> Result<Self::Query, Fault> {
        self.by_position(cells[0].1)
    }
}

/// Reads skill levels alone.
pub fn seating(rules: Counting, list: &str) -> Result<Skills, Fault> {
    Ok(position(rules, 0, &cells::list(list)?)?.skills)
}

fn position(rules: Counting, last: u64, cells: &[&str]) -> Result<counting::Position, Fault> {
    let mut levels = Vec::new();
    for (player, cell) in cells.iter().enumerate() {
        let value = number::read_level(cell)?;
        let too_large = |_| PositionError::SkillLevel { player, value };
        levels.push(u8::try_from(value).map_err(too_large)?);
    }
    Ok(rules.check(last, &levels)?)
}
