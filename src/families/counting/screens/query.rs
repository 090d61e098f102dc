//! How a query is typed.

use crate::families::counting::{self, Counting, PositionError};
use crate::term::input::{Fault, Grammar, Shape, Target, loose, number, numbered};

impl Grammar for Counting {
    type Query = counting::Position;
    const ANSWER_NAMES: &[&str] = &["say", "losing_odds", "winning_moves"];

    fn form(&self) -> &str {
        "the last number and the skill levels, such as `17 1 0 0`"
    }

    fn shape(&self) -> Shape {
        Shape::NumberAndList
    }

    fn place(&self, name: &str) -> Option<Target> {
        match &*loose(name) {
            "last" | "lastnumber" => Some(Target::value(0)),
            "skills" | "skilllevels" => Some(Target::list_from(1)),
            name => Some(Target::value(numbered(name, "p")? + 1)),
        }
    }

    fn label(&self, index: usize) -> String {
        match index {
            0 => "last".to_owned(),
            _ => format!("p{}", index - 1),
        }
    }

    fn name(&self, index: usize) -> String {
        match index {
            1 => "`skills` or `p0`".to_owned(),
            _ => format!("`{}`", self.label(index)),
        }
    }

    /// A number, and then each level as one separator and one digit.
    #[inline]
    fn plain(&self, line: &[u8]) -> Option<Self::Query> {
        let digits = line.iter().position(|&byte| byte < b'0')?;
        let (last, seats) = line.split_at(digits);
        let separator = seats[0];
        let (seats, odd) = seats.as_chunks();
        let mut levels = [0; u16::BITS as usize];
        let levels = levels.get_mut(..seats.len())?;
        let mut regular = odd.is_empty() && matches!(separator, b' ' | b',' | b'\t');
        for (level, &[before, digit]) in levels.iter_mut().zip(seats) {
            regular &= before == separator;
            *level = digit.wrapping_sub(b'0');
        }
        let last = number::plain(last).filter(|_| regular)?;
        self.check(last, levels).ok()
    }

    fn query(&self, values: &[Option<u64>]) -> Result<Self::Query, Fault> {
        let mut given = values.iter().flatten().copied();
        let last = given.next().ok_or(Fault::EmptyCell)?;
        let mut levels = Vec::with_capacity(values.len());
        for (player, value) in given.enumerate() {
            let too_large = |_| PositionError::SkillLevel { player, value }.to_string();
            levels.push(u8::try_from(value).map_err(too_large)?);
        }
        Ok(self.check(last, &levels).map_err(|e| e.to_string())?)
    }
}
