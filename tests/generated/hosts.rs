//! Every case in C, C++ and Rust, on this machine.

use crate::case::assert_answered;
use crate::families::{self, CASES};
use crate::languages::Language;
use crate::tools::{Folder, STRICT};

#[test]
fn c_is_clean_and_agrees_with_the_oracle() {
    let folder = Folder::with(Language::C, &CASES);
    folder.run(
        &format!("c++ -std=c++11 {STRICT} -x c++ -fsyntax-only driver.c"),
        "",
    );
    let checks = "-fsanitize=undefined -fno-sanitize-recover=all";
    folder.run(&format!("cc -std=c99 {STRICT} {checks} driver.c"), "");
    assert_answered(&CASES, Language::C, usize::MAX, |queries| {
        folder.run("./a.out", queries)
    });
}

#[test]
fn sparse_tables_agree_with_the_oracle() {
    let cases = families::sparse(60);
    let folder = Folder::with(Language::C, &cases);
    folder.run(&format!("cc -std=c99 {STRICT} driver.c"), "");
    assert_answered(&cases, Language::C, usize::MAX, |queries| {
        folder.run("./a.out", queries)
    });
}

#[test]
#[ignore = "needs clang"]
fn c_is_clean_under_clang() {
    let folder = Folder::with(Language::C, &CASES);
    folder.write("all.c", "#include \"games.h\"\n");
    folder.run(
        &format!("clang++ -x c++ {STRICT} -Wold-style-cast -fsyntax-only all.c"),
        "",
    );
    folder.run(&format!("clang -std=c99 {STRICT} -fsyntax-only all.c"), "");
}

#[test]
fn rust_is_clean_and_agrees_with_the_oracle() {
    let folder = Folder::with(Language::Rust, &CASES);
    // Every function is `const`.
    assert_eq!(
        folder.run("cat game*.rs | grep -c 'pub fn' || true", ""),
        "0\n"
    );
    let checks = "-Coverflow-checks -Dwarnings";
    let library = "games.rs --crate-type=lib --edition=2021";
    folder.run(
        &format!("clippy-driver {library} {checks} -Dclippy::pedantic"),
        "",
    );
    let driver = "driver.rs --edition=2024 --extern=games=libgames.rlib";
    folder.run(&format!("rustc {driver}"), "");
    assert_answered(&CASES, Language::Rust, usize::MAX, |queries| {
        folder.run("./driver", queries)
    });
}

#[test]
fn the_cases_cover_every_layout() {
    let sources = String::from_iter(CASES.iter().map(|case| case.source(Language::Rust, None)));
    let layouts = [
        "A formula solves",
        "let phase",
        "let low",
        "at / 8",
        "at / 4",
        "at / 2",
        "<< 24",
        "at + at / 8",
        "* 3 + ",
        "moves_index(",
        "counts_index2(",
        "CLASSES",
        "rules_keys(",
        "let mut stride",
        "let mut large",
        "DIGITS[",
        "word0), 1) % ",
    ];
    for layout in layouts {
        assert!(sources.contains(layout), "{layout}");
    }
}
