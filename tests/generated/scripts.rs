//! Every case in JavaScript and Python. Their drivers also spoil the arguments of each function,
//! and fail unless it refuses them.

use takeaway_tables::generate::Rules;

use crate::case::assert_answered;
use crate::families::CASES;
use crate::languages::Language;
use crate::tools::{Folder, project};

fn assert_runs(language: Language, most: usize, line: &str) {
    let folder = Folder::with(language, &CASES);
    assert_answered(&CASES, language, most, |queries| folder.run(line, queries));
}

#[test]
#[ignore = "needs Node"]
fn javascript_agrees_with_the_oracle() {
    assert_runs(Language::JavaScript, 1000, "node driver.js");
}

#[test]
#[ignore = "needs Python"]
fn python_agrees_with_the_oracle() {
    assert_runs(Language::Python, 400, "python3 -Werror driver.py");
}

#[test]
#[ignore = "needs MicroPython"]
fn micropython_agrees_with_the_oracle() {
    assert_runs(
        Language::Python,
        200,
        "micropython -X heapsize=64M driver.py",
    );
}

#[test]
#[ignore = "needs tsc and ESLint"]
fn javascript_passes_its_checkers() {
    let folder = Folder::with(Language::JavaScript, &CASES);
    let tsc = "tsc --checkJs --strict --noEmit --target es2022 --lib es2022";
    folder.run(&format!("{tsc} game*.js >&2"), "");
    let config = project("eslint.config.js");
    folder.run(
        &format!("eslint --max-warnings 0 -c {config:?} game*.js >&2"),
        "",
    );
}

#[test]
#[ignore = "needs mypy and Ruff"]
fn python_passes_its_checkers() {
    let folder = Folder::with(Language::Python, &CASES);
    folder.run("mypy --strict --no-error-summary game*.py >&2", "");
    folder.run("ruff check --quiet --isolated game*.py >&2", "");
}

/// A folder with the modules `wythoff`, `matches` and `nim`, each with all its functions.
fn with_modules(language: Language) -> Folder {
    let folder = Folder::new();
    folder.write("package.json", r#"{"type": "module"}"#);
    for (name, rules) in [
        ("wythoff", include_str!("../../examples/rules/wythoff.toml")),
        ("matches", include_str!("../../examples/rules/matches.toml")),
        ("nim", "game = 'nim'\nup_to = 1000"),
    ] {
        let table = Rules::from_toml(rules).unwrap().solve().unwrap();
        let options = language.options().play(true).opponent(true);
        let file = format!("{name}.{}", language.extension());
        folder.write(&file, table.source(&options).unwrap());
    }
    folder
}

#[test]
#[ignore = "needs Python and NumPy"]
fn python_takes_numpy_and_has_real_hints() {
    let folder = with_modules(Language::Python);
    assert_eq!(folder.run("python3 -Werror arguments.py", ""), "checked\n");
}

#[test]
#[ignore = "needs Node"]
fn javascript_takes_typed_arrays() {
    let folder = with_modules(Language::JavaScript);
    assert_eq!(folder.run("node arguments.js", ""), "checked\n");
}

#[test]
#[ignore = "needs MicroPython"]
fn micropython_plays_with_only_getrandbits() {
    let folder = with_modules(Language::Python);
    let program = "
import random, sys
class Board:
    getrandbits = random.getrandbits
sys.modules['random'] = Board
import matches
print(matches.choose([3]), sorted({matches.choose([7], 1)[1] for _ in range(200)}))
";
    folder.write("board.py", program);
    assert_eq!(folder.run("micropython board.py", ""), "[0, 3] [1, 3, 4]\n");
}
