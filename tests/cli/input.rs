//! Queries as people write them, and the lines that must be refused.

use std::fs;

use crate::run::{Run, command, spaced, takeaway};
use crate::tables::queries;

/// The output of a run that succeeded, whatever it noted on the way.
#[track_caller]
pub fn answers(run: Run) -> String {
    let only_notes = run.stderr.lines().all(|line| line.starts_with("note: "));
    assert!(run.code == Some(0) && only_notes, "{run:?}");
    run.stdout
}

/// Checks one line as arguments, as a first line, and as a later one.
fn assert_means(game: &str, line: &str, clean: &str) {
    let arguments = format!("{game} --format json");
    let answer = takeaway(&arguments, clean).ok();
    let as_arguments = takeaway(&format!("{arguments} {line}"), "");
    assert_eq!(as_arguments.ok(), answer, "{line}");
    let twice = takeaway(&arguments, format!("{line}\n{line}"));
    assert_eq!(twice.ok(), answer.repeat(2), "{line}");
}

#[test]
fn every_form_of_a_position_means_the_same() {
    for line in [
        "17 1 0 0",
        "17,1,0,0",
        "17;1;0;0;",
        r#""17","1","0","0","""#,
        "17.0,1.0,0.0,0.0",
        "17, {1, 0, 0}",
        "[17,{1,0,0}]",
        "(17, [1, 0, 0])",
        "17 1,0,0",
        "lastNumber = 17, and skillLevels = {1, 0, 0}",
        "If lastNumber = 17, and skillLevels = {1, 0, 0}.",
        "skills=1,0,0 last=17",
        r#"{"last":17,"skills":[1,0,0]}"#,
        r#"{ "skills": [1, 0, 0], "last": 17 }"#,
        "17..17 1 0 0",
        "17\t1\t0\t0\t\t",
        "\t17 1 0 0",
        "17,\t\t1,\t0,\t0",
        "17\u{a0}1\u{2009}0\u{3000}0\u{200b}",
        "１７，１，０，０",
        "17 1 0 0 # 1 more",
    ] {
        assert_means("twenty-one", line, "17 1 0 0");
    }
}

#[test]
fn every_form_of_a_display_means_the_same() {
    for line in [
        "100,000",
        "100_000",
        "100000.0",
        "1.00E+05",
        "1e5",
        "+100000",
        "100,000.00",
        "\"100,000\",,",
        "[\"100,000\"]",
        "N = 100000",
        r#"{"n":100000,"last":null}"#,
    ] {
        assert_means("calculator", line, "100000");
    }
    // A float would round this one.
    assert_means("calculator", "9007199254740993.0", "9007199254740993");
}

#[test]
fn every_form_of_piles_means_the_same() {
    for line in [
        "3,100,200",
        "3, 100, 200,",
        "3;100;200",
        "3\t100\t200",
        "[3, 100, 200]",
        "[3 100 200]",
        "{3,100,200}",
        "[  3. 100. 200.]",
        "[[3], [100], [200]]",
        "3 100 200.",
        "3\t 100\t 200",
        "(3.0, 1e2, 200)",
        r#""3,100,200""#,
        "piles = [3,100,200]",
        r#"{"piles":[3,100,200]}"#,
    ] {
        assert_means("solve nim", line, "3 100 200");
    }
}

#[test]
fn a_header_names_one_pile_a_list_or_each_pile() {
    for (file, expected) in [
        ("piles,id\n3 4 5,1\n\"6,100\",2", ["3 4 5", "6 100"]),
        ("piles\n3,4,5\n6", ["3 4 5", "6"]),
        ("id,n\n1,3\n2,4", ["3", "4"]),
        ("Pile\n3..4", ["3", "4"]),
        ("Pile 2,Pile 1,pile3\n4,3,5\n7,6,", ["3 4 5", "6 7"]),
        ("# two piles\n3 4\n5 6", ["3 4", "5 6"]),
        (
            "       piles\n0  3 4 5 6 7\n1        8 9",
            ["3 4 5 6 7", "8 9"],
        ),
    ] {
        assert_eq!(queries("solve nim", 1, file), expected, "{file:?}");
    }
}

#[test]
fn doubtful_piles_are_never_guessed() {
    let cases = [
        ("1,000", "ambiguous"),
        ("3 1,000", "not a number"),
        ("3 04", "leading zero"),
        ("3;1,500", "several values"),
        ("3,,5", "a cell is empty"),
        ("[]", "a cell is empty"),
        ("3 1.000", "decimal point or thousands"),
        ("3 0..5..9", "one number belongs here"),
        ("[1] 1 2 3", "like a label"),
        ("(1) 3 4 5", "like a label"),
        ("[1], 3, 4", "like a label"),
        ("3 4 [5]", "like a label"),
        ("1. 3 4 5", "like a label"),
        ("1. 3 4 5.", "like a label"),
        ("1.\t3\t4\t5", "like a label"),
        ("\"1\" 3 4 5", "like a label"),
        ("1\u{a0}500\t2\t7", "`1 500` is not a number"),
        ("1\u{a0}500;2;7", "`1 500` is not a number"),
        ("2\t1 500", "`1 500` is not a number"),
        ("     1\t3 4 5", "`3 4 5` is not a number"),
    ];
    assert_refused("solve nim", "3 4 5", &cases);
    for (file, cause) in [
        ("n\n1,200", "several values"),
        ("n\n3 4", "more values than named columns"),
        ("pile1,pile3\n3,4", "nothing here is named `pile2`"),
        ("pile0,pile1\n3,4", "count from `pile1`"),
        ("n,piles\n2,3 4", "named twice"),
        ("Two piles\n3 4", "a title or a header"),
        (",a,b\n0,3,4", "line 1"),
        ("piles\n[1] 1 2 3", "like a label"),
        ("piles\n1\u{a0}500\t2\t7", "`1 500` is not a number"),
        ("id piles\n1 1\u{a0}500\t2", "`1 500` is not a number"),
        ("id,piles\n1,1. 3 4 5", "like a label"),
    ] {
        takeaway("solve nim", file).refuses(cause);
    }
}

#[test]
fn every_form_of_a_file_gives_the_clean_result() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 18] = [
        b"17 1 0 0\r\n18 1 0\r\n".into(),
        b"17 1 0 0\r18 1 0".into(),
        "\u{feff}17 1 0 0\n\u{feff}18 1 0\n".into(),
        utf16("\u{feff}17 1 0 0\r\n18 1 0\r\n", u16::to_le_bytes),
        utf16("\u{feff}17 1 0 0\r\n18 1 0\r\n", u16::to_be_bytes),
        utf16("17 1 0 0\n18 1 0", u16::to_le_bytes),
        b"# caf\xe9\n17\xa01\xa00\xa00\n18 1 0\n".into(),
        b"\n  \n17,1,0,0\n,,,\n\"\";\"\"\n# note\n####\n18,1,0,\n\n".into(),
        b"```\n17 1 0 0\n18 1 0\n```\n".into(),
        b"last,p0,p1,p2\n17,1,0,0\n18,1,0,\n".into(),
        b"P2;P1;Note;P0;LASTNUMBER\n0;0;a, b;1;17\n;0;see #4;1;18\n".into(),
        b"skills\tid\tlast\n1 0 0\t1\t17\n1,0\t\t18\n".into(),
        b",last,skills\n0,17,\"[1, 0, 0]\"\n1,18,1,0\n".into(),
        b"Last Number, Skill Levels\n17, {1, 0, 0}\n18 1 0\n".into(),
        b"#,last,skills\n1,17,1 0 0\n2,18,1 0\n".into(),
        b"id last skills\n1 17 1 0 0\n2 18 1 0\n".into(),
        b"note,last,skills\n\"two\n\n\"\"lines\"\"\",17,1 0 0\nx,18,1 0 # why\n".into(),
        b"last,p0,p1,p2,,\n17,1,0,0,,checked\n18,1,0,,,\n".into(),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("queries.csv");
    for file in files {
        fs::write(&path, &file).unwrap();
        let from_file = Run::of(command("twenty-one --input").arg(&path), "");
        for run in [from_file, takeaway("twenty-one", &file)] {
            assert_eq!(answers(run), "18 19\n19 20\n", "{}", file.escape_ascii());
        }
    }
}

#[test]
fn a_calculator_header_may_name_the_last_key() {
    let file = "Last,N\n8,12\n,20\n0,20\n";
    assert_eq!(takeaway("calculator", file).ok(), "9\n1 3 7\n1 3 7\n");
    let after_4 = takeaway("calculator --last 4 --input -", file);
    assert_eq!(after_4.ok(), "9\n1 7\n1 3 7\n");
    assert_eq!(takeaway("calculator", "n,last.key\n12,8\n").ok(), "9\n");
}

#[test]
fn titles_are_skipped_with_a_note() {
    let cases = [
        ("My queries\n20\n", "My queries"),
        ("Values of n\n20\n", "Values of n"),
        ("2026-12-25\n\nn\n20\n", "2026-12-25"),
        ("Table 1\nn\n20\n", "Table 1"),
        ("sep=;\nn;\n20;\n", "sep=;"),
        ("display\n20\n", "display"),
    ];
    for (file, title) in cases {
        let run = takeaway("calculator", file);
        let note = format!("note: line 1: skipped `{title}` as a title\n");
        assert_eq!(
            (run.code, &*run.stdout, run.stderr),
            (Some(0), "1 3 7\n", note)
        );
    }
    let by_position = takeaway("twenty-one", "Round 1\nlast,me,you\n18,1,0\n");
    assert_eq!(by_position.fails(0, "line 2: skipped"), "19 20\n");
}

#[test]
fn an_underline_is_skipped_above_the_data_only() {
    for file in [
        "\nlast skills\n---- ------\n  17 {1, 0, 0}\n",
        "\nid last skills\n-- ---- ------\n 1   17 {1, 0, 0}\n",
        "\nQueries\n=======\n17 1 0 0\n",
    ] {
        let run = takeaway("twenty-one", file);
        assert_eq!(run.fails(0, "line 3: skipped"), "18 19\n");
    }
    let below = takeaway("calculator", "20\n--\n20\n");
    assert_eq!(below.fails(2, "line 2"), "1 3 7\n");
}

#[test]
fn a_comment_that_could_be_a_row_is_mentioned() {
    let run = takeaway("calculator", "case,n\n#1,2\n\"#2\",20\n");
    assert_eq!(
        run.fails(0, "line 2: skipped `#1,2` as a comment"),
        "1 3 7\n"
    );
    let plain_comment = takeaway("calculator", "case,n\n# first, easy\n,\n2,20\n");
    assert!(!plain_comment.stderr.contains("skipped"));
    assert_eq!(answers(plain_comment), "1 3 7\n");
}

/// Each bad line is tried first, where it might pass for a title, and after a good one.
fn assert_refused(game: &str, good: &str, cases: &[(&str, &str)]) {
    let answer = takeaway(game, good).ok();
    for (line, cause) in cases {
        let first = takeaway(game, format!("{line}\n{good}\n"));
        assert!(first.stderr.starts_with("error: line 1: "), "{first:?}");
        first.refuses(cause);
        let later = takeaway(game, format!("{good}\r\n\r\n{line}\r\n{good}\r\n"));
        assert!(later.stderr.starts_with("error: line 3: "), "{later:?}");
        assert_eq!(later.fails(2, cause), answer);
    }
}

#[test]
fn a_doubtful_display_is_never_guessed() {
    let cases = [
        ("1.000", "decimal point or thousands"),
        ("1,5", "a decimal or several values"),
        ("[100,200]", "a decimal or several values"),
        ("<NA>", "not a number"),
        ("0,500", "a decimal or several values"),
        ("2.5", "not a whole number"),
        ("1e-99999999999", "not a whole number"),
        ("1e99999999999", "over the limit"),
        ("100 200", "expected one number"),
        ("100\u{202f}200", "expected one number"),
        ("100;200", "expected one number"),
        (",20", "a cell is empty"),
        ("-5", "negative"),
        ("1__0", "not a number"),
        ("2O", "not a number"),
        ("0x10", "not a number"),
        ("about 20", "not a number"),
        ("NaN", "not a number"),
        ("#N/A", "not a number"),
        ("#DIV/0!", "not a number"),
        ("n 20", "not a number"),
        ("n = twenty", "not a number"),
        ("#¡VALOR!", "not a number"),
        ("#Н/Д", "not a number"),
        ("5..3", "lowest first"),
        ("5..", "is no range"),
        ("..5", "is no range"),
        ("1...5", "not a whole number"),
        ("0..1e20", "over the limit of 18446744073709551615"),
        ("0..5 7", "expected one number"),
        (r#"{"n":12,"lsat":8}"#, "`lsat` is no part of a query"),
        (r#"{"n":12,"n":8}"#, "named twice"),
        (r#"{"n":null}"#, "`null` is not a number"),
        (r#"{"n":[1,200]}"#, "several values"),
        (r#"{"error":true}"#, "nothing here is named `n`"),
    ];
    assert_refused("calculator", "20", &cases);
}

#[test]
fn a_doubtful_position_is_never_guessed() {
    let cases = [
        ("17,1,,0", "a cell is empty"),
        (",1,1,0", "a cell is empty"),
        ("17,,1,0", "a cell is empty"),
        ("17\t1\t\t0", "a cell is empty"),
        ("\t1\t1\t0", "a cell is empty"),
        (r#""17","1","","0""#, "a cell is empty"),
        ("NaN,1,0", "`NaN` is not a number"),
        ("x,1,0", "`x` is not a number"),
        ("17,x,y", "`x` is not a number"),
        ("#REF!,1,0", "`#REF!` is not a number"),
        ("17,1,0,#N/A", "`#N/A` is not a number"),
        ("17,1,0,###", "`###` is not a number"),
        ("17 1,0 0,0", "not a number"),
        ("17;1,0;0,0", "a decimal or several values"),
        ("17,1,00", "leading zero"),
        ("[1] 1 1 0", "like a label"),
        ("1. 1 1 0", "like a label"),
        ("17\t1 0\t0", "`1 0` is not a number"),
        ("17,{1,0", "not a number"),
        ("17,\"1,0", "`\"1` is not a number"),
        ("17 1 0\u{2028}1 1 0", "not a number"),
        ("21 1 0", "must be 0 to 20, not 21"),
        ("0..21 1 0", "must be 0 to 20, not 21"),
        ("17 1 0..2", "must be 0 or 1, not 2"),
        ("#### 1 0", "`####` is not a number"),
        ("17\t1\t0\t#SAKNAS", "`#SAKNAS` is not a number"),
        ("lastNumber = 17", "nothing here is named `skills` or `p0`"),
    ];
    assert_refused("twenty-one", "17 1 0 0", &cases);
}

#[test]
fn a_doubtful_table_is_never_guessed() {
    let cases = [
        (
            "twenty-one",
            "p0,p1,p2\n1,1,0\n",
            "nothing here is named `last`",
        ),
        (
            "twenty-one",
            "last,p0,p2\n17,1,0\n",
            "nothing here is named `p1`",
        ),
        ("twenty-one", "last,skills,p0\n17,1 0,1\n", "is named twice"),
        (
            "twenty-one",
            "last,p0,p1\n17,1,0,0\n",
            "more values than named columns",
        ),
        ("twenty-one", "last,p0,p1,p2\n17,1,,0\n", "a cell is empty"),
        ("twenty-one", "last\tskills\n\t1 1 0\n", "a cell is empty"),
        ("twenty-one", "last,skills\nNaN,1 0\n17,1 0\n", "line 2"),
        ("twenty-one", ",a,b,c\n0,1,1,0\n", "line 1"),
        ("calculator", "n,last\n12,####\n", "`####` is not a number"),
        ("calculator", "n\n-\n20\n", "line 2"),
        ("calculator", "n,N\n1,2\n", "`n` is named twice"),
        (
            "calculator",
            "n,\n100,000,\n",
            "more values than named columns",
        ),
        ("calculator", "id,value\n1,200\n", "no column is named `n`"),
        (
            "calculator",
            "n,note\n20,\"open\n21,x\n",
            "line 2: `20,\"open\\n21,x`",
        ),
    ];
    for (game, file, cause) in cases {
        takeaway(game, file).refuses(cause);
    }
}

#[test]
fn text_without_a_query_is_an_error() {
    for text in ["hello\n", "n\n", "# nothing\n"] {
        takeaway("calculator", text).refuses("the input holds no query");
    }
    takeaway("calculator", "words\n".repeat(101) + "20").refuses("after 100 lines of text");
    assert_eq!(takeaway("calculator", "").ok(), "");
    let empty = tempfile::NamedTempFile::new().unwrap();
    Run::of(command("calculator --input").arg(empty.path()), "").refuses("holds no query");
}

#[test]
fn a_bad_line_is_quoted_short_and_escaped() {
    let run = takeaway("calculator", format!("2\n\x1b[31m{}\n", "x".repeat(99)));
    let excerpt = format!("`\\u{{1b}}[31m{}`...", "x".repeat(35));
    let cause = "is not a number; write a whole number in digits";
    assert_eq!(run.stderr, format!("error: line 2: {excerpt} {cause}\n"));
}

#[test]
fn the_line_limit_is_exact() {
    let padded = |number| format!("2\n{}{number}\n2\n", " ".repeat((16 << 20) - 2));
    assert_eq!(
        takeaway("calculator", padded("20")).ok(),
        "1 2\n1 3 7\n1 2\n"
    );
    let run = takeaway("calculator --keep-going", padded("020"));
    assert!(run.stderr.starts_with("error: line 2: "), "{run:?}");
    assert_eq!(
        run.fails(2, "over the limit of 16 MiB"),
        "1 2\nerror\n1 2\n"
    );
}

#[test]
fn a_line_may_hold_200_000_piles() {
    // All but the last two cancel out in pairs.
    let pairs = (0..199_998).map(|at| 100_000_000 + at / 2);
    let piles = spaced(pairs.chain([900_000_000, 900_000_001]));
    let names = spaced((1..=200_000).map(|at| format!("pile{at}")));
    let by_name = format!("{names}\n{piles}").replace(' ', ",");
    for file in [&piles, &format!("piles\r\n{piles}\r\n"), &by_name] {
        let answer = takeaway("solve nim", file).ok();
        assert_eq!(answer, "100000001->100000000\n");
    }
}
