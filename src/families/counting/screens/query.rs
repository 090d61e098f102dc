//! How a query is typed.

use crate::families::counting::{self, Counting, PositionError};
use crate::term::input::{Fault, Grammar, Run, Shape, Target, loose, number, numbered};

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
            "last" | "lastnumber" => Some((0, false)),
            "skills" | "skilllevels" => Some((1, true)),
            name => Some((numbered(name, "p")? + 1, false)),
        }
    }

    fn name(&self, index: usize) -> String {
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
        let (separator, (seats, odd)) = (seats[0], seats.as_chunks());
        let mut levels = [0; u16::BITS as usize];
        let levels = levels.get_mut(..seats.len())?;
        let mut regular = odd.is_empty() && matches!(separator, b' ' | b',' | b'\t');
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

    fn set_first(position: &mut Self::Query, last: u64) {
        position.last = last as u8;
    }
}
