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
    pub(crate) optimize: Optimize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Rust,
    C,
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
        let language = Language::C;
        Self {
            language,
            ..Self::default()
        }
    }

    /// Starts every name with `prefix`. The default is `takeaway` in C, and none in Rust.
    pub fn prefix(self, prefix: Prefix) -> Self {
        let prefix = Some(prefix);
        Self { prefix, ..self }
    }

    /// Whether to add the functions that play a game: `best_move`, `wins` and `legal_moves`.
    pub fn opponent(self, opponent: bool) -> Self {
        Self { opponent, ..self }
    }

    /// Chooses between a fast lookup and a small one.
    pub fn optimize(self, optimize: Optimize) -> Self {
        Self { optimize, ..self }
    }

    /// What is unwise about these options, if anything.
    pub(crate) fn warning(&self) -> Option<String> {
        let prefix = self
            .prefix
            .as_ref()
            .filter(|_| self.language == Language::C)?
            .to_string();
        let is_reserved = prefix.starts_with('_') || prefix.ends_with('_') || prefix.contains("__");
        is_reserved.then(|| format!(
            "the prefix `{prefix}` makes names that C and C++ reserve; use underscores only singly, between letters or digits"
        ))
    }
}
