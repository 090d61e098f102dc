//! An author's names, labels and endings, in `play` and `--explain`.

use takeaway_tables::generate::Rules;

use crate::games::with_rules;
use crate::run::takeaway;

#[track_caller]
fn assert_says(output: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(output.contains(phrase), "no {phrase:?} in\n{output}");
    }
}

#[test]
fn a_move_is_shown_and_can_be_typed_by_its_name() {
    let played = takeaway("play doubling 7 32", "double the FIRST pile\n").ok();
    let reply = "I choose \"Double the second pile\". I leave First pile: 14; Second pile: 64.\n";
    assert_says(&played, &["  First pile: 7; Second pile: 32\n", reply]);
    let ended = takeaway("play doubling 7 35", "7 70\n").ok();
    assert!(ended.ends_with("The piles hold 7 and 70, which is 77 or more in all.\nYou win.\n"));
}

#[test]
fn a_move_that_two_rules_make_takes_either_name() {
    for name in ["Add 1 to the first pile", "Double the first pile"] {
        let played = takeaway("play doubling 1 5 --humans 2", format!("{name}\n")).ok();
        assert_says(&played, &["First pile: 2; Second pile: 5"]);
    }
    let rules = "game = 'custom'\npiles = true\nposition = 'n'\n\
                 moves = [{ rule = 'n -= 1', name = 'Nip' }, { rule = 'n //= 2 if n > 0', name = 'Halve' }]";
    let played = with_rules(rules, "play rules.toml 1 0 1", "halve\n").ok();
    assert_says(&played, &["You lose."]);
}

#[test]
fn a_name_that_two_moves_share_picks_neither() {
    let rules =
        "game = 'custom'\nposition = 'n'\nmoves = [{ rule = 'n -= k for k in 1..2', name = 'Go' }]";
    let played = with_rules(rules, "play rules.toml 5", "go\n").ok();
    assert_says(&played, &["Several moves are called `go`. Type the new n"]);
}

#[test]
fn labels_and_endings_name_the_players() {
    let played = takeaway("play even-wins 3", "2\n").ok();
    assert_says(
        &played,
        &[
            "  Pile: 3; You: even; The computer: even\n",
            "I leave Pile: 0; You: odd; The computer: even.\nYou hold an odd number.",
        ],
    );
    let two = takeaway("play race-to-100 7 --humans 2", "7\n").ok();
    assert_says(
        &two,
        &["Steps to 100: 7. Your move", "Player 1 reached 100.\n"],
    );
    let alone = takeaway("play race-to-100 7", "7\n").ok();
    assert_says(&alone, &["You reached 100.\nYou win.\n"]);
    let over = takeaway("solve race-to-100 0 --explain", "").ok();
    assert_eq!(over, "Your opponent reached 100. You have lost.\n");
}

#[test]
fn a_hidden_number_is_left_out() {
    let explained = takeaway("solve fibonacci 4 --explain", "").ok();
    assert!(explained.starts_with("Pile: 4.\n"), "{explained}");
}

#[test]
fn every_family_takes_labels_and_endings() {
    for (command, typed, label) in [
        (
            "play --keys 1,2 2 --label n=Sweets",
            "2\n",
            "Sweets: 2. Your move",
        ),
        ("play nim 2 --label n=Heap", "A 0\n", "  A  Heap: 2 ||\n"),
        ("play lasker 2 --label n={n}kg", "A 0\n", "  A  2kg ||\n"),
    ] {
        let played = takeaway(&format!("{command} --ending no_move={{other}}!"), typed).ok();
        assert_says(&played, &[label, "\nYou!\nYou win.\n"]);
    }
    let flags = "--target 3 --max-say 3 --max-players 2 --label last=Floor --ending target=Bust";
    let counted = takeaway(&format!("play {flags}"), "3\n").ok();
    assert_says(&counted, &["Floor: 0. How many", "\nBust\nYou lose.\n"]);
    let of_no_pile = "play nim --ending no_move={n}";
    takeaway(of_no_pile, "").refuses("write mover or other\n");
}

#[test]
fn a_move_in_one_of_several_piles_has_its_name() {
    let rules = "game = 'custom'\npiles = true\nposition = 'n'\n\
                 [[moves]]\nrule = 'n = k; n -= k for k in 1..n // 2'\nname = 'Snap {k} off {n}'";
    let explained = with_rules(rules, "solve rules.toml 3 4 --explain", "").ok();
    assert_says(&explained, &["4->1+3 (Snap 1 off 4) wins"]);
    let equal = with_rules(rules, "play rules.toml 2 2", "help\nsnap 1 off 2\n").ok();
    assert_says(
        &equal,
        &["Or type its name, such as \"Snap 1 off 2\".\n", "You lose."],
    );
    let played = with_rules(rules, "play rules.toml 1 3", "snap 1 off 3\n").ok();
    assert_says(&played, &["I choose \"Snap 1 off 2\". I play 2->1+1.\n"]);
}

#[test]
fn the_words_stay_text() {
    let rules = r#"
game = "custom"
position = "n"
moves = [{ rule = "n -= 1", name = "\u001b[31m{n}\nx" }]
labels.n = "\u001b[32m"
endings.no_move = "\u001b[33m"
"#;
    let played = with_rules(rules, "play rules.toml 2", "hint\n1\n").ok();
    assert_says(
        &played,
        &[r"\u{1b}[31m2\nx", r"\u{1b}[32m: 2", r"\u{1b}[33m"],
    );
    assert!(!played.contains('\x1b'));
}

#[test]
fn a_vast_position_is_explained_with_the_names_that_are_near() {
    let query = "solve wythoff 1000000000000 1000000000000 --no-lengths --explain";
    let explained = takeaway(query, "").ok();
    assert_says(
        &explained,
        &[
            "Take 1 from the first pile\n",
            " 0 0  WINS    Take 1000000000000 from both piles  best\n",
        ],
    );
}

#[test]
fn names_are_written_back_as_they_were_read() {
    let built = Rules::custom(["n"], ["n -= 1"]).named_move("n -= k for k in 2..3", "\"{k}\"");
    let rules = built.build().unwrap();
    let written = rules.to_string();
    assert_says(
        &written,
        &[r#"  { rule = "n -= k for k in 2..3", name = "\"{k}\"" },"#],
    );
    assert_eq!(Rules::from_toml(&written), Ok(rules));
}

#[test]
fn a_faulty_named_move_points_at_its_line() {
    for (entry, cause) in [
        ("{ name = 'x' }", "this move needs a `rule`"),
        (
            "{ rule = 'n -= 1', title = 'x' }",
            "a move has no key `title`",
        ),
        (
            "{ rule = 'n -= 1', name = 3 }",
            "`name` must be text in quotes",
        ),
        (
            "{ rule = 'n -= k for k in [1]', name = '{j}' }",
            "write n or k",
        ),
        (
            "{ rule = 'n -= 1', name = 'Leave {n - 1}' }",
            "`{n - 1}` is not just a name",
        ),
        (
            "{ rule = 'n -= 1', name = 'Take {n' }",
            "`{n` is not just a name",
        ),
        ("{ rule = 'n -= m', name = 'x' }", "`m`"),
    ] {
        let rules = format!("game = 'custom'\nposition = 'n'\nmoves = [\n{entry},\n]");
        let fault = Rules::from_toml(&rules).unwrap_err().to_string();
        assert!(
            fault.starts_with("line 4: ") && fault.contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn labels_outlast_a_flag_that_changes_only_who_wins() {
    let explained = takeaway("solve wythoff 1 2 --stuck wins --explain", "").ok();
    assert!(explained.starts_with("First pile: 1; "), "{explained}");
}

#[test]
fn a_move_from_the_middle_of_a_vast_range_has_its_name() {
    let explained = takeaway(
        "solve wythoff 1000000000 2000000000 --no-lengths --explain",
        "",
    )
    .ok();
    assert_says(&explained, &["Take 381966011 from the second pile  best"]);
}
