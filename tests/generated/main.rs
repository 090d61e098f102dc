//! Generated code, compiled and run against the oracles.
//!
//! Needs `cc`, `c++` and `clippy-driver`, and fails without them. The ignored tests need more
//! tools; `.ci/avr` fetches those and runs them.

mod avr;
mod cases;
mod hosts;
#[path = "../oracle/mod.rs"]
mod oracle;
mod storage;
mod tools;
