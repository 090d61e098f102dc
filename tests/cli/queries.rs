//! Queries that leave numbers out, clash with the names of answers, are slow, or are no queries.

use std::io::{Read, Write};

use crate::games::with_rules;
use crate::run::{command, takeaway};

#[test]
fn a_name_that_is_left_out_has_its_default() {
    let expected = takeaway("solve even-wins 7 0 1 -f csv", "").ok();
    assert_eq!(
        takeaway("solve even-wins n=7 theirs=1 -f csv", "").ok(),
        expected
    );
    for input in [
        "theirs = 1, n = 7",
        "n,theirs\n7,1",
        "n,mine,theirs\n7,,1",
        "n;mine;theirs\n7;NA;1",
        r#"{"n":7,"theirs":1}"#,
        r#"{"n":7,"mine":null,"theirs":1}"#,
    ] {
        assert_eq!(
            takeaway("solve even-wins -f csv", input).ok(),
            expected,
            "{input}"
        );
    }
    let first = "solve --position step=2,n --move n-=step";
    for input in ["n=3", "n\n3", "step,n\n,3"] {
        assert_eq!(takeaway(first, input).ok(), "2 1\n", "{input}");
    }
}

#[test]
fn a_number_without_a_default_cannot_be_left_out() {
    takeaway("solve even-wins theirs=1", "").refuses("nothing here is named `n`");
    takeaway("solve even-wins 7,,1", "").refuses("a cell is empty");
    let three = "solve --position a,b,c --move a-=1";
    takeaway(three, "a,b,c\n1,,3").refuses("a cell is empty");
    takeaway(three, "a=1 c=3").refuses("nothing here is named `b`");
}

#[test]
fn the_columns_of_csv_are_distinct_and_read_back() {
    for (position, header) in [
        ("a,b", "a,b,wins,length,move,winning_moves"),
        (
            "length,move",
            "length,move,wins,answer_length,answer_move,winning_moves",
        ),
        (
            "wins,winning_moves",
            "wins,winning_moves,answer_wins,length,move,answer_winning_moves",
        ),
        (
            "move,answerMove",
            "move,answerMove,wins,length,answer_answer_move,winning_moves",
        ),
    ] {
        let (first, _) = position.split_once(',').unwrap();
        let solve = format!("solve --position {position} --move {first}-=1 -f csv --all");
        let table = takeaway(&solve, "3 8\n4 9").ok();
        assert_eq!(
            table,
            format!("{header}\n3,8,true,3,2 8,2 8\n4,9,false,4,,\n")
        );
        assert_eq!(takeaway(&solve, &table).ok(), table);
    }
}

#[test]
fn an_answer_does_not_wait_for_a_slow_one_after_it() {
    // A counting game is missing, as it does all its work before its first answer.
    for (game, queries, answer) in [
        ("grundy", "3\n30000000\n", "3->1+2\n"),
        ("--keys squares --up-to 16000000", "1\n16000000\n", "1\n"),
        ("divisors", "2\n400000\n", "1\n"),
    ] {
        let mut child = command(&format!("solve {game}")).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(queries.as_bytes())
            .unwrap();
        // An answer that was held back would come in one write with the next.
        let mut received = [0; 100];
        let len = child.stdout.as_mut().unwrap().read(&mut received).unwrap();
        child.kill().unwrap();
        let errors = child.wait_with_output().unwrap().stderr;
        assert_eq!(str::from_utf8(&received[..len]), Ok(answer), "{game}");
        assert_eq!(errors, b"", "{game}");
    }
}

#[test]
fn an_array_of_queries_is_told_to_be_one_a_line() {
    for (game, input) in [
        ("wythoff", "[[4,6],[10,12]]"),
        ("wythoff", "[\n  [4, 6],\n  [10, 12]\n]"),
        ("wythoff", "[[4, 6],\n [10, 12]]"),
        ("wythoff", r#"[{"a":4,"b":6}, {"a":10,"b":12}]"#),
        ("wythoff", "{\n  \"a\": 4,\n  \"b\": 6\n}"),
        ("nim", "[(4, 6), (10, 12)]"),
        ("nim", "[4,\n6]"),
        ("calculator", "[\n20,\n21\n]"),
        ("twenty-one", "[[17,1,0],[18,1,0]]"),
    ] {
        takeaway(&format!("solve {game}"), input).refuses("write one query a line");
    }
}

#[test]
fn a_limit_on_keys_suggests_only_what_would_help() {
    for (flags, ending) in [
        ("1,2,999999999", "from 1 to 16777215, not `999999999`\n"),
        (
            "1,2,999999999 --up-to 10",
            "from 1 to 16777215, not `999999999`\n",
        ),
        ("1..200000", "1 to 100000 keys, not 200000\n"),
        (
            "5000",
            "not `5000`; for more, give the largest pile as --up-to\n",
        ),
        ("5000 --up-to 10", "not `5000`; for more, raise --up-to\n"),
    ] {
        takeaway(&format!("solve 3 --keys {flags}"), "").refuses(ending);
    }
}

#[test]
fn a_file_without_a_game_is_told_the_likeliest() {
    for (rules, game) in [
        ("position = ['n']\nmoves = ['n -= 1']", "custom"),
        ("keys = [1, 2]", "subtraction"),
        ("code = '0.77'", "octal"),
        ("target = 21", "counting"),
    ] {
        with_rules(rules, "solve rules.toml 3", "").refuses(&format!("game = \"{game}\""));
    }
}
