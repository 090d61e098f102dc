//! What to generate.

use super::Prefix;

/// How a table is written as source.
///
/// ```
/// use takeaway_tables::generate::{Optimize, Options, Prefix, Rules};
///
/// let options = Options::c().prefix(Prefix::new("pad")?).opponent(true).optimize(Optimize::Size);
/// assert!(Rules::CALCULATOR.solve()?.source(&options)?.contains("pad_best_move("));
/// # Ok::<(), takeaway_tables::generate::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    pub(crate) language: Language,
    pub(crate) prefix: Option<Prefix>,
    pub(crate) opponent: bool,
    pub(crate) play: bool,
    pub(crate) optimize: Optimize,
    pub(crate) catalogue: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Language {
    #[default]
    Rust,
    C,
    Js,
    Python,
    Html,
}

impl Language {
    /// Whether it has lists, floats and exceptions.
    pub fn is_script(self) -> bool {
        !matches!(self, Self::Rust | Self::C)
    }
}

/// What generated code should have least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Optimize {
    /// Time for a lookup.
    #[default]
    Speed,
    /// Bytes of table and code together.
    Size,
}

impl Options {
    /// A `no_std` Rust file of `const fn`s, for `mod` or `include!`. This is the default.
    pub fn rust() -> Self {
        Self::default()
    }

    /// A C99 header, which is also valid C++.
    pub fn c() -> Self {
        Self::of(Language::C)
    }

    /// A JavaScript module with no imports, for browsers and Node, with JSDoc types.
    pub fn js() -> Self {
        Self::of(Language::Js)
    }

    /// A Python module with type hints, which also runs in MicroPython.
    pub fn python() -> Self {
        Self::of(Language::Python)
    }

    /// A page to play the game in: one HTML file that works offline.
    ///
    /// It chooses a bound and a start that suit play, where the rules give none. Of the other
    /// options, only [`Self::catalogue`] changes it.
    pub fn html() -> Self {
        Self::of(Language::Html)
    }

    pub(crate) fn of(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// Starts every name with `prefix`. The default is `takeaway` in C, and otherwise none.
    pub fn prefix(self, prefix: Prefix) -> Self {
        let prefix = Some(prefix);
        Self { prefix, ..self }
    }

    /// Whether to add the lookups of an opponent: `best_move`, `wins` and `legal_moves`.
    pub fn opponent(self, opponent: bool) -> Self {
        Self { opponent, ..self }
    }

    /// Whether to add all that a match needs, alike for every game: `moves`, `outcome`, `choose`,
    /// and the start and the bound as constants.
    ///
    /// Except in a counting game, the rules must have `up_to` or `start`.
    pub fn play(self, play: bool) -> Self {
        Self { play, ..self }
    }

    /// Chooses between a fast lookup and a small one.
    pub fn optimize(self, optimize: Optimize) -> Self {
        Self { optimize, ..self }
    }

    /// Words a page from this text of a catalogue, in place of one that comes with the crate.
    /// `docs/page.md` has the format, which is checked when the page is written.
    pub fn catalogue(self, toml: &str) -> Self {
        let catalogue = Some(toml.to_owned());
        Self { catalogue, ..self }
    }

    /// What is unwise about these options, if anything.
    pub(crate) fn warning(&self) -> Option<String> {
        if self.language == Language::Html && (self.prefix.is_some() || self.opponent) {
            return Some("a prefix or an opponent changes nothing in a page; remove it".to_owned());
        }
        if self.language != Language::Html && self.catalogue.is_some() {
            return Some("a catalogue changes nothing but a page; remove it".to_owned());
        }
        let prefix = self.prefix.as_ref()?.to_string();
        let is_reserved = prefix.starts_with('_') || prefix.ends_with('_') || prefix.contains("__");
        (is_reserved && self.language == Language::C).then(|| format!(
            "the prefix `{prefix}` makes names that C and C++ reserve; use underscores only singly, between letters or digits"
        ))
    }
}
