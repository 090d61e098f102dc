//! One file for each subcommand: its arguments, and what it does for any game.
//!
//! What differs between games is a trait in that file, which each family implements in
//! `../families/`.

/// Evaluates `$body` with `$strategy` bound to whichever family's strategy `$any` holds.
macro_rules! with_family {
    ($any:expr, |$strategy:ident| $body:expr) => {
        match &mut $any {
            crate::generate::family::Family::Subtraction(boxed) => {
                let $strategy = &mut **boxed;
                $body
            }
            crate::generate::family::Family::Counting(boxed) => {
                let $strategy = &mut **boxed;
                $body
            }
            crate::generate::family::Family::Piles(boxed) => {
                let $strategy = &mut **boxed;
                $body
            }
        }
    };
}

pub mod chart;
pub mod generate;
pub mod inspect;
pub mod play;
pub mod solve;
pub mod verify;
