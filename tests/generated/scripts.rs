//! Every case in JavaScript and Python. Their drivers also spoil the arguments of each function,
//! and fail unless it refuses them.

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
