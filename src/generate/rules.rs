//! The rules of any game that can be generated.

use std::fmt::{self, Display, Formatter};

use super::{Error, Options, Table, page, read};
use crate::builtin::shared::{CALCULATOR, TWENTY_ONE};
use crate::codegen::Language;
use crate::families::AnyRules;
use crate::format::keys::VERSION;
use crate::format::{Draft, file};
use crate::game::Progress;
use crate::game::wording::Wordings;
use crate::text::Quoted;

/// Valid rules of any game. They display as a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) game: AnyRules,
    pub(crate) title: Option<String>,
    pub(crate) description: Option<String>,
    /// Boxed, as an empty list in a constant would keep that from being a pattern.
    pub(crate) wordings: Option<Box<Wordings>>,
    pub(crate) language: Option<String>,
}

impl Rules {
    /// The rules of a `game`, with none of an author's words. The constants below cannot use it:
    /// a reference to the result of a call would not be `'static`.
    pub(crate) fn bare(game: AnyRules) -> Self {
        Self {
            game,
            title: None,
            description: None,
            wordings: None,
            language: None,
        }
    }

    /// The rules behind [`crate::calculator`].
    pub const CALCULATOR: Self = Self {
        game: AnyRules::Subtraction(CALCULATOR),
        title: None,
        description: None,
        wordings: None,
        language: None,
    };

    /// The rules behind [`crate::twenty_one`].
    pub const TWENTY_ONE: Self = Self {
        game: AnyRules::Counting(TWENTY_ONE),
        title: None,
        description: None,
        wordings: None,
        language: None,
    };

    /// Reads the text of a rules file.
    ///
    /// # Errors
    ///
    /// [`Error::Rules`] for bad TOML, an unknown key, a contradiction, a newer version of the
    /// format, or a value past a limit.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Self::from_draft(&file::parse(text)?)
    }

    pub(crate) fn from_draft(draft: &Draft) -> Result<Self, Error> {
        read::rules(draft)
    }

    /// The name that the author gave the game.
    #[must_use]
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The rules in the author's words.
    #[must_use]
    pub fn description(&self) -> Option<&str> {
        self.description.as_deref()
    }

    /// Solves the game: for every `u64` by a proven period, or else as far as `up_to`.
    ///
    /// # Errors
    ///
    /// [`Error::Unproven`] if the solver meets a limit before either.
    pub fn solve(&self) -> Result<Table, Error> {
        Table::new(self.clone(), &mut |_, _| {})
    }

    /// Solves the game and writes it. A page does so even if the rules lack the bound that they need.
    pub(crate) fn source(self, options: &Options, progress: Progress<'_>) -> Result<String, Error> {
        match options.language {
            Language::Html => page::write(&self, options, progress),
            _ => Table::new(self, progress)?.source(options),
        }
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = {VERSION}")?;
        let texts = [
            ("title", self.title()),
            ("description", self.description()),
            ("language", self.language.as_deref()),
        ];
        for (key, text) in texts {
            text.map_or(Ok(()), |text| writeln!(f, "{key} = {}", Quoted(text)))?;
        }
        self.game.fmt(f)?;
        self.wordings.iter().try_for_each(|it| it.fmt(f))
    }
}
