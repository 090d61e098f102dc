//! Results that another program can use: CSV, ranges and `--keep-going`, for every family.

use crate::run::takeaway;

/// For each family: a command, a range, and the same queries one a line.
const GAMES: [(&str, &str, &str); 4] = [
    ("calculator", "18..20", "18\n19\n20\n"),
    ("solve examples/rules/no-repeats.toml", "0..2", "0\n1\n2\n"),
    ("twenty-one", "18..20 1 0", "18 1 0\n19 1 0\n20 1 0\n"),
    ("solve kayles", "4..6 5", "4 5\n5 5\n6 5\n"),
];

const FORMATS: [&str; 5] = ["", "-f topcoder", "-f json", "-f csv", "--explain"];

#[test]
fn csv_has_the_query_beside_its_answer() {
    let table = takeaway("twenty-one 17 1 0 0 --format csv", "").ok();
    assert_eq!(
        table,
        "last,skills,say,losing_odds\n17,1 0 0,18 19,1/9 0 0\n"
    );
    assert_eq!(
        takeaway("solve kayles --format csv", "5\n3 3\n0..1").ok(),
        "piles,wins,nim_value,pile,leaves\n5,true,4,0,2 2\n3 3,false,0,,\n0,false,0,,\n1,true,1,0,\n"
    );
    assert_eq!(
        takeaway("twenty-one -f csv", "").ok(),
        "last,skills,say,losing_odds\n"
    );
    let table = takeaway("calculator --format csv", "n,last\n20,\n12,8").ok();
    let rows = Vec::from_iter(table.lines());
    assert!(
        rows[1].starts_with("20,,1 3 7,3") && rows[2].starts_with("12,8,9,1"),
        "{table}"
    );
}

#[test]
fn csv_has_the_names_and_values_of_json() {
    for (game, range, _) in GAMES {
        let run = |format| takeaway(&format!("{game} {range} --format {format}"), "").ok();
        let (table, objects) = (run("csv"), run("json"));
        let (header, rows) = table.split_once('\n').unwrap();
        for (row, object) in rows.lines().zip(objects.lines()) {
            assert_eq!(row.split(',').count(), header.split(',').count(), "{table}");
            let object = object.replace(['"', '[', ']'], "").replace(',', " ");
            for (name, cell) in header.split(',').zip(row.split(',')) {
                let is_there = object.contains(&format!("{name}:{cell}"));
                assert!(
                    is_there || object.ends_with("move:null}") && cell.is_empty(),
                    "{name} in {object}"
                );
            }
        }
        assert_eq!(rows.lines().count(), 3);
    }
}

#[test]
fn csv_and_json_read_back_in() {
    let with_key = [("calculator", "10..12 --last 8", "")];
    for (game, range, _) in GAMES.into_iter().chain(with_key) {
        for format in ["csv", "json"] {
            let written = takeaway(&format!("{game} {range} -f {format}"), "").ok();
            let again = takeaway(&format!("{game} -f {format}"), &written);
            assert_eq!(again.ok(), written);
        }
    }
}

#[test]
fn a_range_is_each_of_its_queries() {
    for (game, range, lines) in GAMES {
        for format in FORMATS {
            let command = format!("{game} {format}");
            let expected = takeaway(&command, lines).ok();
            assert_eq!(takeaway(&format!("{command} {range}"), "").ok(), expected);
            assert_eq!(
                takeaway(&command, range.replace("..", "..=")).ok(),
                expected
            );
        }
    }
    let top = takeaway("calculator 18446744073709551614..18446744073709551615", "");
    assert_eq!(top.ok().lines().count(), 2);
    takeaway("play calculator 1..9", "").refuses("give one number");
}

#[test]
fn keep_going_leaves_a_line_for_each_bad_one() {
    let long = "1".repeat(200_000);
    for (game, _, lines) in GAMES {
        let good = lines.lines().next().unwrap();
        let file = format!("x,1,0\n-1\nwords\n{good}\n{long}\r\n2.5\n{good}\n");
        for format in ["plain", "topcoder", "json", "csv"] {
            let command = format!("{game} --keep-going --format {format}");
            let clean = takeaway(&command, good).ok();
            let answer = clean.lines().last().unwrap();
            let header = &clean[..clean.len() - answer.len() - 1];
            let bad = match format {
                "json" => "{\"error\":true}".to_owned(),
                "csv" => vec!["error"; header.split(',').count()].join(","),
                _ => "error".to_owned(),
            };
            let run = takeaway(&command, &file);
            let places = Vec::from_iter(
                run.stderr
                    .lines()
                    .filter_map(|line| line.split(": ").nth(1)),
            );
            assert_eq!(
                places[..5],
                ["line 1", "line 2", "line 3", "line 5", "line 6"]
            );
            assert_eq!(
                run.fails(2, "error: 5 queries have no answer"),
                format!("{header}{bad}\n{bad}\n{bad}\n{answer}\n{bad}\n{bad}\n{answer}\n")
            );
        }
    }
}

#[test]
fn keep_going_passes_a_pile_that_is_out_of_reach() {
    let run = takeaway("solve --keys squares --up-to 17 -k", "16..19\n1");
    assert!(run.stderr.contains("error: line 1: `16..19`"), "{run:?}");
    assert_eq!(run.fails(2, "2 queries"), "1 4 9 16\n\nerror\nerror\n1\n");
}

#[test]
fn keep_going_still_follows_the_header() {
    let run = takeaway("calculator -k", "NaN\nid,n\n1,x\n2,020\n");
    assert_eq!(run.fails(2, "line 3"), "error\nerror\n1 3 7\n");
    let run = takeaway("calculator -k", "# id,n\n1,x\n2,020\n");
    assert_eq!(run.fails(2, "line 2"), "error\n1 3 7\n");
}

#[test]
fn keep_going_stops_where_the_rows_cannot_be_counted() {
    let run = takeaway("calculator -k", "n,a\n20,\n1,\"a\n2,b\n3,\"c\n4,d");
    assert_eq!(run.fails(2, "stray quotation mark"), "1 3 7\n");
    takeaway("calculator -k", "n,N\n1,2\n").refuses("named twice");
}
