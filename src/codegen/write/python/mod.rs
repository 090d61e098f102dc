//! The Python writer. It keeps to what MicroPython has too, which does not evaluate type hints.

mod function;
mod helpers;

use std::fmt::Write;

use super::lines::Lines;
use super::names::{array_name, type_name, with_underscore};
use super::script::Checks;
use super::syntax::Syntax;
use super::text::Text;
use crate::codegen::code::{Array, Constant, Measure, Program};
use crate::text::Joined;
use function::Python;

/// The module's text after its opening comment.
pub fn module(program: &Program, prefix: Option<&str>) -> String {
    let prefix = &with_underscore(prefix);
    let checks = Checks::of(program);
    let mut text = "\n\"\"\"Best play in the game whose rules stand above.\"\"\"\n".to_owned();
    text += &imports(checks);
    if let Some((_, measure)) = program.play_types() {
        text += &outcome(prefix, measure);
    }
    text.extend(program.constants.iter().map(|one| constant(one, prefix)));
    text.extend(checks.luck.then_some(helpers::RANDOM));
    for function in program.public_first() {
        text += &Python { prefix, function }.print();
    }
    text.extend(checks.lists.then_some(helpers::LIST));
    text += helpers::WHOLE;
    text.extend(checks.luck.then_some(helpers::LUCK));
    for function in &program.functions {
        for array in function.arrays() {
            text += &bytes(&array_name(function, array), array);
        }
    }
    text
}

/// What the hints name is really imported, so that `typing.get_type_hints` finds it.
fn imports(checks: Checks) -> String {
    let mut text = String::new();
    if checks.luck {
        text += "\nfrom collections import namedtuple\nfrom random import getrandbits\n";
    }
    text += "\ntry:\n";
    if checks.luck {
        text += "    from collections.abc import Callable, Collection\n";
    } else if checks.lists {
        text += "    from collections.abc import Collection\n";
    }
    text += "    from typing import SupportsIndex\n";
    text + "except ImportError:\n    pass  # MicroPython lacks these, and ignores type hints.\n"
}

/// The named tuple of a module that plays.
fn outcome(prefix: &str, measure: Measure) -> String {
    let fields = match measure {
        Measure::Chance => &[("losing_chance", "float")][..],
        Measure::Wins => &[("wins", "bool"), ("length", "None")],
        Measure::Length(_) => &[("wins", "bool"), ("length", "int")],
    };
    let typed = fields.iter().map(|(name, ty)| format!("{name}: {ty}"));
    let typed = Joined(typed, "\n        ");
    let names = Joined(fields.iter().map(|(name, _)| format!("\"{name}\"")), ", ");
    let name = type_name(prefix, "outcome");
    format!(
        r#"
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    class {name}(NamedTuple):
        """What a position is worth to the player to move."""

        {typed}

else:
    {name} = namedtuple("{name}", [{names}])
"#
    )
}

fn constant(constant: &Constant, prefix: &str) -> String {
    let name = prefix.to_ascii_uppercase() + constant.name;
    let number = |value: &u64| Text::word(value.to_string());
    let mut out = Lines::top(Python::LAYOUT);
    out.add("");
    out.prose(Python::COMMENT, constant.docs);
    if constant.len.is_some() {
        let list = Text::enclosed("[", constant.values.iter().map(number).collect(), "]");
        out.fit(&format!("{name}: list[int] = "), &list, "");
    } else {
        out.add(&format!("{name}: int = {}", constant.values[0]));
    }
    out.finish()
}

fn bytes(name: &str, array: &Array) -> String {
    const PER_LINE: usize = 20;
    let literal = |line: &[u8]| {
        let mut text = "b\"".to_owned();
        for byte in line {
            // Writing to a `String` cannot fail.
            let _ = write!(text, "\\x{byte:02x}");
        }
        text + "\""
    };
    if array.bytes.len() <= PER_LINE / 2 {
        return format!("\n\n_{name} = {}\n", literal(&array.bytes));
    }
    let lines = Joined(array.bytes.chunks(PER_LINE).map(literal), "\n    ");
    format!("\n\n_{name} = (\n    {lines}\n)\n")
}
