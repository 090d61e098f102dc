//! Generated code, compiled and run against the oracles.
//!
//! [`families`] makes the games, each a list of [`case::Call`]s with queries and a judge.
//! [`languages`] writes them out beside a driver for each language, and the tests run the drivers.
//!
//! Needs `cc`, `c++` and `clippy-driver`, and fails without them. The ignored tests need more
//! tools; `.ci/avr` and `.ci/scripts` fetch those and run them.

mod case;
mod chips;
mod families;
mod hosts;
mod languages;
#[cfg(feature = "cli")]
mod manual;
mod names;
#[path = "../oracle/mod.rs"]
mod oracle;
mod play;
mod scripts;
mod sketch;
mod storage;
mod text;
mod tools;
