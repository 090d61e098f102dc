//! Headers, and the rows under them.

use super::cells::{self, SEPARATORS};
use super::fault::Fault;
use super::grammar::{self, Grammar};
use super::{comment, number};

/// A part of a query that can be given by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    /// The display, or the last number said.
    Number,
    LastKey,
    Skills,
    Player(usize),
}

impl Field {
    /// Where the field stands in a query that is read by position.
    fn place(self) -> Option<usize> {
        match self {
            Self::Number => Some(0),
            Self::LastKey => None,
            Self::Skills => Some(1),
            Self::Player(player) => player.checked_add(1),
        }
    }

    fn name<G: Grammar>(self) -> String {
        match self {
            Self::Number => G::NUMBER.to_owned(),
            Self::LastKey => "`last`".to_owned(),
            Self::Skills => "`skills`".to_owned(),
            Self::Player(player) => format!("`p{player}`"),
        }
    }
}

/// The field that `cell` names, in any letter case.
pub fn field<G: Grammar>(cell: &str) -> Option<Field> {
    let name = cells::unwrap(cell).replace([' ', '_', '-', '.'], "");
    G::field(&name.to_ascii_lowercase())
}

/// Checks that `fields` make one whole query.
pub fn check<G: Grammar>(fields: impl Iterator<Item = Field>) -> Result<(), Fault> {
    let mut fields = Vec::from_iter(fields);
    fields.sort_unstable();
    if let Some(pair) = fields.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(Fault::RepeatedName(pair[0].name::<G>()));
    }
    let missing = |field: Field| Err(Fault::MissingName(field.name::<G>()));
    match fields[..] {
        [Field::Number, ..] if !G::HAS_SKILLS => Ok(()),
        [Field::Number] => missing(Field::Skills),
        [Field::Number, Field::Skills] => Ok(()),
        [Field::Number, Field::Skills, player, ..] => Err(Fault::RepeatedName(format!(
            "the skill level in both `skills` and {}",
            player.name::<G>()
        ))),
        [Field::Number, ref players @ ..] => {
            let mut expected = (0..).map(Field::Player).zip(players);
            let gap = expected.find(|&(expected, &found)| expected != found);
            gap.map_or(Ok(()), |(field, _)| missing(field))
        }
        _ => missing(Field::Number),
    }
}

/// The layout that a header announces.
#[derive(Debug)]
pub struct Columns {
    separator: char,
    /// `None` for a column to ignore.
    fields: Vec<Option<Field>>,
    /// Whether the header goes on with empty cells, as it does when notes stand beside a table.
    has_margin: bool,
}

impl Columns {
    /// The columns of `line`, or `None` if it is no header.
    pub fn from_header<G: Grammar>(line: &str) -> Result<Option<Self>, Fault> {
        let line = comment::strip(line);
        let names = cells::trim_empty(line);
        let mut incomplete = None;
        let candidates = ['\t', ';', ','].into_iter().filter(|&c| line.contains(c));
        for separator in candidates.chain([' ']) {
            let cells = cells::split(names, separator).unwrap_or_default();
            // A query with a stray word in it is no header: `20,n`, `n 20` or `n = x`.
            let is_data = |cell: &&str| number::read(cell).is_ok() || cell.contains('=');
            let suspects = if separator == ' ' { cells.len() } else { 1 };
            if cells.iter().take(suspects).any(is_data) {
                continue;
            }
            let columns = Self {
                separator,
                fields: cells.into_iter().map(field::<G>).collect(),
                has_margin: line[names.len()..].contains(separator),
            };
            match check::<G>(columns.fields.iter().flatten().copied()) {
                Ok(()) => return Ok(Some(columns)),
                // Reading by position would contradict the names that it does give.
                Err(fault) if !columns.is_in_order() && !columns.may_be_prose() => {
                    incomplete.get_or_insert(fault);
                }
                Err(_) => {}
            }
        }
        incomplete.map_or(Ok(None), Err)
    }

    /// The columns of a header such as `#,n`, whose `#` heads the row numbers.
    pub fn from_comment<G: Grammar>(line: &str) -> Option<Self> {
        let columns = Self::from_header::<G>(line.strip_prefix('#')?).ok()??;
        let numbered = columns.separator != ' ' && line[1..].starts_with(columns.separator);
        numbered.then_some(columns)
    }

    /// The columns under a title such as `id,value`, where `1,200` may well be two cells.
    pub fn under_unknown_names<G: Grammar>(title: &str) -> Option<Self> {
        let names = cells::trim_empty(title);
        let is_header = names.contains(',') && !names.contains(", ");
        (is_header && !G::HAS_SKILLS).then(|| Self {
            separator: ',',
            fields: vec![Some(Field::Number)],
            has_margin: false,
        })
    }

    /// Whether the header might be a title that happens to hold a name, as `Values of n` does.
    pub fn may_be_prose(&self) -> bool {
        self.separator == ' ' && self.fields.contains(&None)
    }

    /// Whether `comment` is also a row, with a label such as `#1` in its first cell.
    pub fn may_be_row<G: Grammar>(&self, grammar: &G, comment: &str) -> bool {
        self.fields.first() == Some(&None) && self.read(grammar, comment).is_ok()
    }

    fn is_in_order(&self) -> bool {
        let mut fields = self.fields.iter().enumerate();
        fields.all(|(at, field)| field.is_none_or(|field| field.place() == Some(at)))
    }

    /// The query in one row.
    pub fn read<G: Grammar>(&self, grammar: &G, row: &str) -> Result<G::Query, Fault> {
        // A row that ignores the header's separator can still be read, if order cannot matter.
        let only_cell = cells::split_first(cells::trim_empty(row), self.separator)?.1;
        let is_list = self.separator == ' ' && self.fields.len() == 1;
        if (only_cell.is_none() || is_list) && self.is_in_order() && !self.fields.contains(&None) {
            return grammar::read(grammar, row);
        }
        let last_used = self.fields.iter().rposition(Option::is_some).unwrap_or(0);
        let mut named = Vec::new();
        let mut rest = Some(row);
        for (at, &field) in self.fields.iter().enumerate() {
            let text = rest.take().unwrap_or_default();
            // Skills in the last column need no quotes.
            let mut cell = text;
            if field != Some(Field::Skills) || at + 1 < self.fields.len() {
                (cell, rest) = cells::split_first(text, self.separator)?;
            }
            // In an ignored column that a value follows, `#` is just text.
            if (field.is_some() && !comment::is_hashed_value(cell)) || at > last_used {
                let group = cells::group_len(cell)?;
                let end = group + comment::strip(&cell[group..]).len();
                rest = rest.filter(|_| end == cell.len());
                cell = &cell[..end];
            }
            named.extend(field.map(|field| (field, cell)));
        }
        self.check_surplus(rest.unwrap_or_default())?;
        named.sort_unstable();
        grammar.by_name(&named)
    }

    /// Cells past the last named column suggest that a stray separator has shifted the row.
    fn check_surplus(&self, rest: &str) -> Result<(), Fault> {
        let rest = cells::trim_empty(comment::strip(rest)).trim_start_matches(SEPARATORS);
        let is_note = self.has_margin && !rest.starts_with(|c: char| c.is_ascii_digit());
        let runs_on = self.separator == ' ' && self.fields.last() == Some(&None);
        (rest.is_empty() || is_note || runs_on)
            .then_some(())
            .ok_or(Fault::ExtraCells)
    }
}
