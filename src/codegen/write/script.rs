//! What the JavaScript and the Python writers share.

use super::syntax::Syntax;
use super::text::{Form, Text};
use crate::codegen::code::{Op, Parameter, Program, Said};
use crate::text::Quoted;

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

/// The `pieces` joined by `+`. The function `to_text` makes a text of a number.
pub fn said(syntax: &impl Syntax, pieces: &[Said], to_text: &str) -> Text {
    let texts = pieces.iter().map(|piece| match piece {
        Said::Text(text) => Text::word(Quoted(text).to_string()),
        Said::Number(number) => Text::call(to_text, vec![syntax.expr(number)]),
    });
    let joined = texts.reduce(|all, next| all.then("+", next, Form::Infix(Op::Add)));
    joined.unwrap_or_else(|| Text::word("\"\""))
}
