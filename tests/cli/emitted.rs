//! Compiles generated code, and compares its answers with the solver's over whole domains.
//!
//! Needs `cc`, `c++` and `clippy-driver`, and fails without them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use fastrand::Rng;
use takeaway_tables::generate::{Prefix, Rules, Table};

use crate::games::{
    counting_rules, random_counting, random_subtraction, subtraction_rules, unrestricted,
    with_rules,
};
use crate::oracle::{counting, subtraction};
use crate::run::{Run, spaced};
use crate::solve::numbers_in;

/// A game, all its queries, and the solver's answers.
struct Case {
    name: String,
    is_counting: bool,
    table: Table,
    queries: String,
    answers: String,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut rng = Rng::with_seed(7);
    let never_won = subtraction::Game {
        may_follow: [(1, vec![])].into(),
        stuck_wins: true,
        ..unrestricted([1])
    };
    let three_columns = subtraction::Game {
        may_follow: [(20, vec![5, 81]), (61, vec![20]), (81, vec![20])].into(),
        ..unrestricted([5, 20, 61, 81, 1000])
    };
    let chosen = [
        subtraction::Game::calculator(),
        never_won,
        three_columns,
        unrestricted([1]),
        unrestricted([1, 2]),
        unrestricted(1..=32),
        unrestricted(969..=1000),
    ];
    let random = [(); 20].map(|()| random_subtraction(&mut rng));
    let subtraction = chosen.into_iter().chain(random).map(|game| {
        let rules = subtraction_rules(&game);
        let fold = numbers_in(&with_rules(&rules, "inspect rules.toml", "").ok(), "period");
        let end = fold[1] + 2 * fold[0] + game.keys.last().unwrap();
        let displays = (0..=end).chain([(1 << 32) + 1, u64::MAX - 1, u64::MAX]);
        let queries =
            displays.flat_map(|n| game.last_keys().into_iter().map(move |last| (n, last)));
        let queries = queries.map(|(n, last)| format!("{n} {last}\n"));
        (rules, "n last\n", String::from_iter(queries))
    });
    let chosen = [
        (21, 3, 10),
        (31, 3, 10),
        (1, 1, 2),
        (4, 2, 12),
        (255, 16, 2),
    ];
    let chosen = chosen.map(|(target, max_say, max_players)| counting::Game {
        target,
        max_say,
        max_players,
    });
    let random = [(); 10].map(|()| random_counting(&mut rng));
    let counting = chosen.into_iter().chain(random).map(|game| {
        let seatings = game.skill_vectors().map(spaced);
        let queries =
            seatings.flat_map(|s| (0..game.target).map(move |last| format!("{last} {s}\n")));
        (counting_rules(game), "", String::from_iter(queries))
    });
    let case = |(index, (rules, header, queries)): (usize, (String, &str, String))| Case {
        name: format!("Game{index}"),
        is_counting: header.is_empty(),
        table: Rules::from_toml(&rules).unwrap().solve().unwrap(),
        answers: with_rules(&rules, "solve rules.toml", &(header.to_owned() + &queries)).ok(),
        queries,
    };
    subtraction.chain(counting).enumerate().map(case).collect()
});

/// Builds one of `drivers/` in `folder`, with no warning, and has it answer every case.
fn assert_driver_agrees(folder: &Path, compiler: &str, driver: &str) {
    let drivers = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/drivers");
    fs::copy(drivers.join(driver), folder.join(driver)).unwrap();
    let run = |program: &Path, arguments: &str, stdin: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        Run::of(command.stderr(Stdio::piped()), stdin).ok()
    };
    let (compiler, flags) = compiler.split_once(' ').unwrap();
    run(
        Path::new(compiler),
        &format!("{flags} {driver} -o driver"),
        "",
    );
    for case in &*CASES {
        let answers = run(&folder.join("driver"), &case.name, &case.queries);
        assert!(answers == case.answers, "{}", case.table.to_rust(None));
    }
}

#[test]
fn generated_c_is_clean_and_agrees_with_the_solver() {
    let folder = tempfile::tempdir().unwrap();
    let (mut includes, mut calls) = (String::new(), String::new());
    for Case {
        name,
        table,
        is_counting,
        ..
    } in &*CASES
    {
        let header = table.to_c(&Prefix::new(name).unwrap());
        fs::write(folder.path().join(format!("{name}.h")), header).unwrap();
        includes += &format!("#include \"{name}.h\"\n").repeat(2);
        calls += &match is_counting {
            true => format!("COUNTING({name})\n"),
            false => format!("SUBTRACTION({name}, {})\n", name.to_uppercase()),
        };
    }
    fs::write(folder.path().join("games.h"), includes).unwrap();
    fs::write(folder.path().join("calls.h"), calls).unwrap();
    let strict = "-Wall -Wextra -pedantic -Wconversion -Wsign-conversion -Wshadow -Werror -O1";
    for compiler in [
        format!("cc -std=c99 {strict} -fsanitize=undefined -fno-sanitize-recover=all"),
        format!("c++ -std=c++11 {strict} -x c++"),
    ] {
        assert_driver_agrees(folder.path(), &compiler, "driver.c");
    }
}

#[test]
fn generated_rust_is_clean_and_agrees_with_the_solver() {
    let folder = tempfile::tempdir().unwrap();
    let (mut library, mut calls) = ("#![no_std]\n".to_owned(), String::new());
    for (
        index,
        Case {
            name,
            table,
            is_counting,
            ..
        },
    ) in CASES.iter().enumerate()
    {
        // Half as modules, and half included side by side under prefixes.
        let (prefix, file) = (
            Prefix::new(name).ok().filter(|_| index % 2 == 1),
            name.to_lowercase(),
        );
        let source = table.to_rust(prefix.as_ref());
        fs::write(folder.path().join(format!("{file}.rs")), source).unwrap();
        let (mount, function, constant) = match prefix {
            Some(_) => (
                format!("include!(\"{file}.rs\");\n"),
                format!("{name}_"),
                format!("{}_", name.to_uppercase()),
            ),
            None => (
                format!("pub mod {file};\n"),
                format!("{file}::"),
                format!("{file}::"),
            ),
        };
        library += &mount;
        calls += &match is_counting {
            true => format!("counting!({name:?}, games::{function}best_count),"),
            false => format!(
                "subtraction!({name:?}, games::{function}winning_moves, games::{constant}KEYS),"
            ),
        };
    }
    fs::write(folder.path().join("games.rs"), library).unwrap();
    fs::write(folder.path().join("calls.rs"), format!("[{calls}]")).unwrap();
    let mut clippy = Command::new("clippy-driver");
    clippy
        .args("games.rs --crate-type=lib --edition=2021 -Dwarnings -Dclippy::pedantic".split(' '));
    let status = clippy
        .current_dir(&folder)
        .status()
        .expect("clippy is installed");
    assert!(status.success());
    let compiler = "rustc --edition=2024 -Dwarnings --extern=games=libgames.rlib";
    assert_driver_agrees(folder.path(), compiler, "driver.rs");
}

#[test]
fn the_cases_cover_every_layout() {
    let sources = String::from_iter(CASES.iter().map(|case| case.table.to_rust(None)));
    for layout in [
        "[u8;",
        "[u16;",
        "[u32;",
        "at / 8",
        "at / 4",
        "at / 2",
        "(row as u32, 0",
        "(row as u32 * 3, 0",
    ] {
        assert!(sources.contains(layout), "{layout}");
    }
}
