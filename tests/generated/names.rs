//! `move_name`, in JavaScript and Python.

use takeaway_tables::generate::Rules;

use crate::families::custom::example;
use crate::languages::Language;
use crate::tools::Folder;

const ODD: &str = r#"
game = "custom"
position = ["n", "str = 2"]
moves = [
  "n -= 1",
  { rule = "n -= k for k in 1..2", name = "\"'\\ ${n} {k}} </script>\n\u2028é🎲 {str}" },
  "n -= 3",
]
loses_if = "n == 4"
start = [9]
"#;

const PILES: &str = r#"
game = "custom"
piles = true
position = ["n"]
moves = [
  { rule = "n -= k for k in 1..n", name = "Take {k} of {n}" },
  { rule = "n = k; n -= k for k in 1..n - 1", name = "Split {k} off {n}" },
]
start = [5, 5]
"#;

/// A module, a position, what a move leaves, and its name.
const NAMED: &[(&str, &[u64], &[u64], &str)] = &[
    ("wythoff", &[5, 8], &[2, 8], "Take 3 from the first pile"),
    ("wythoff", &[5, 8], &[5, 0], "Take 8 from the second pile"),
    ("wythoff", &[5, 8], &[1, 4], "Take 4 from both piles"),
    ("wythoff", &[5, 8], &[1, 5], "none"),
    ("wythoff", &[5, 8], &[1], "refused"),
    ("wythoff", &[50, 8], &[1, 8], "refused"),
    ("odd", &[9], &[8, 2], "\"'\\ $9 1} </script>\n\u{2028}é🎲 2"),
    ("odd", &[9], &[6, 2], "none"),
    ("odd", &[4], &[3, 2], "none"),
    ("piles", &[4, 4, 2], &[4, 1, 2], "Take 3 of 4"),
    ("piles", &[4, 5, 2], &[4, 2, 3, 2], "Split 2 off 5"),
    ("piles", &[4, 2], &[4, 1, 1], "Split 1 off 2"),
    ("piles", &[4, 2], &[3, 1], "none"),
    ("piles", &[4, 2], &[4, 2], "none"),
    ("piles", &[4, 2], &[4, 2, 1], "none"),
    ("piles", &[4, 2], &[4], "none"),
    (
        "vast",
        &[1 << 50, 7],
        &[(1 << 50) - 9, 7],
        "Take 9 from the first pile",
    ),
    // Its way through the rules is past the millionth.
    ("vast", &[1 << 50, 7], &[4, 7], "none"),
];

fn modules(language: Language) -> Folder {
    let folder = Folder::new();
    let wythoff = example("wythoff");
    let vast = format!("lengths = false\n{wythoff}");
    for (name, rules) in [
        ("wythoff", &*wythoff),
        ("vast", &vast),
        ("odd", ODD),
        ("piles", PILES),
    ] {
        let table = Rules::from_toml(rules).unwrap().solve().unwrap();
        let source = table.source(&language.options().play(true)).unwrap();
        folder.write(&format!("game_{name}.{}", language.extension()), source);
    }
    folder
}

fn assert_names(folder: &Folder, command: &str) {
    let line =
        |&(module, at, after, _): &(&str, _, _, _)| format!("[\"{module}\", {at:?}, {after:?}]\n");
    let expected = String::from_iter(NAMED.iter().flat_map(|it| [it.3, "|\n"]));
    let queries = String::from_iter(NAMED.iter().map(line));
    assert_eq!(folder.run(command, &queries), expected);
}

#[test]
#[ignore = "needs Node and tsc"]
fn scripts_in_javascript_name_their_moves() {
    let folder = modules(Language::JavaScript);
    folder.write("package.json", r#"{"type": "module"}"#);
    assert_names(&folder, "node names.js");
    folder.run(
        "tsc --checkJs --strict --noEmit --target es2022 --lib es2022 game*.js >&2",
        "",
    );
}

#[test]
#[ignore = "needs Python, mypy and MicroPython"]
fn scripts_in_python_name_their_moves() {
    let folder = modules(Language::Python);
    assert_names(&folder, "python3 -Werror -Xutf8 names.py");
    assert_names(&folder, "micropython names.py");
    folder.run("mypy --strict --no-error-summary game*.py >&2", "");
}
