//! What the JavaScript and the Python writers share.

use crate::codegen::code::{Parameter, Program};

/// A script scales its random number to this. It fits a 32-bit float, and is far from any round
/// number, so that evenly spaced fractions still have varied remainders.
pub const DRAWS: u64 = 10_368_889;
pub const WHY_DRAWS: &str = "Not a round number, so that its remainders vary.";

/// The kinds of argument that a module must check, apart from whole numbers, which all must.
#[derive(Clone, Copy)]
pub struct Checks {
    pub lists: bool,
    pub luck: bool,
}

impl Checks {
    pub fn of(program: &Program) -> Self {
        let parameters = || program.public_parameters();
        Self {
            lists: parameters().any(|it| matches!(it, Parameter::Items(_))),
            luck: parameters().any(|it| matches!(it, Parameter::Luck)),
        }
    }
}
