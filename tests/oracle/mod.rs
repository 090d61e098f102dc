//! Slow, plain solvers written straight from the rules. They share no code with the crate, and
//! no method either: whole game states, every move tried, and reduced fractions.

#![allow(dead_code, reason = "each test program uses a part")]

pub mod counting;
pub mod custom;
pub mod custom_piles;
pub mod games;
pub mod linear;
pub mod piles;
pub mod subtraction;
