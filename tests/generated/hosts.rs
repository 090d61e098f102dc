//! Every case in C, C++ and Rust, on this machine.

use takeaway_tables::generate::Options;

use crate::cases::{CASES, Case, INVALID};
use crate::tools::{Folder, STRICT};

/// Writes what `driver.c` needs to answer for `cases`, which it will know by their places.
pub fn write_c<'a>(folder: &Folder, cases: impl IntoIterator<Item = &'a Case>) {
    let (mut includes, mut calls) = (String::new(), String::new());
    for (at, case @ Case { name, caller, .. }) in cases.into_iter().enumerate() {
        folder.write(&format!("{name}.h"), case.source(Options::c(), Some(name)));
        includes += &format!("#include \"{name}.h\"\n").repeat(2);
        calls += &format!("if (game == {at}) {{ {caller}({name}) }}\n");
    }
    folder.write("games.h", includes);
    folder.write("calls.h", calls);
}

fn assert_driver_agrees(folder: &Folder, invalid: u64) {
    for (at, case) in CASES.iter().enumerate() {
        case.assert_answered(usize::MAX, invalid, |queries| {
            folder.run("./driver", &format!("{at}\n{queries}"))
        });
    }
}

#[test]
fn c_is_clean_and_agrees_with_the_oracle() {
    let folder = Folder::new();
    write_c(&folder, &*CASES);
    folder.run(
        &format!("c++ -std=c++11 {STRICT} -x c++ -fsyntax-only driver.c"),
        "",
    );
    let checks = "-fsanitize=undefined -fno-sanitize-recover=all";
    folder.run(
        &format!("cc -std=c99 {STRICT} {checks} driver.c -o driver"),
        "",
    );
    assert_driver_agrees(&folder, 0);
}

#[test]
#[ignore = "needs clang"]
fn c_is_clean_under_clang() {
    let folder = Folder::new();
    write_c(&folder, &*CASES);
    folder.write("all.c", "#include \"games.h\"\n");
    folder.run(
        &format!("clang++ -x c++ {STRICT} -Wold-style-cast -fsyntax-only all.c"),
        "",
    );
    folder.run(&format!("clang -std=c99 {STRICT} -fsyntax-only all.c"), "");
}

#[test]
fn rust_needs_each_allow_and_agrees_with_the_oracle() {
    let folder = Folder::new();
    let (mut library, mut calls) = ("#![no_std]\n".to_owned(), String::new());
    for (at, case @ Case { name, caller, .. }) in CASES.iter().enumerate() {
        // As modules, and included side by side under prefixes, some of which have capitals.
        let prefix = [None, Some(name.clone()), Some(name.to_uppercase())][at % 3].clone();
        let source = case.source(Options::rust(), prefix.as_deref());
        // An `expect` that is not needed is a warning. Here, no lookup is dead code.
        let source = source
            .replace("#[allow(dead_code)]\n", "")
            .replace("dead_code, ", "");
        folder.write(
            &format!("{name}.rs"),
            source.replace("#[allow(", "#[expect("),
        );
        let (mount, path) = match prefix {
            Some(prefix) => (
                format!("include!(\"{name}.rs\");\n"),
                format!("games::{prefix}_"),
            ),
            None => (format!("pub mod {name};\n"), format!("games::{name}::")),
        };
        library += &mount;
        calls += &match &caller[..] {
            "SUBTRACTION" => "ask!(@winning_moves),",
            "OPPONENT" => "ask!(@winning_moves, @legal_moves, @wins, @best_move),",
            "WIDE" => "ask!(@wins, @best_move),",
            "COUNTING" => "count!(@best_count),",
            "VALUE" => "piles!(@nim_value),",
            _ => "piles!(@nim_value, @wins, @best_move),",
        }
        .replace('@', &path);
    }
    folder.write("games.rs", library);
    folder.write("calls.rs", format!("[{calls}]"));
    folder.run(
        "clippy-driver games.rs --crate-type=lib --edition=2021 -Dwarnings -Dclippy::pedantic",
        "",
    );
    folder.run(
        "rustc --edition=2024 -Dwarnings --extern=games=libgames.rlib driver.rs",
        "",
    );
    assert_driver_agrees(&folder, INVALID);
}

#[test]
fn the_cases_cover_every_layout() {
    let sources = String::from_iter(CASES.iter().map(|case| case.source(Options::rust(), None)));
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
    ];
    for layout in layouts {
        assert!(sources.contains(layout), "{layout}");
    }
}
