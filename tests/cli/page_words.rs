//! A page's language, an author's catalogue, and `[labels]` and `[endings]`.

use takeaway_tables::generate::{Options, Rules};

use crate::games::with_rules;
use crate::run::takeaway;

const ENGLISH: &str = include_str!("../../src/page/catalogues/en.toml");

fn page(rules: &str) -> String {
    takeaway(&format!("generate {rules} --emit html"), "").ok()
}

#[test]
fn the_key_the_flag_and_the_builder_set_the_language() {
    let by_flag = page("nim --language de");
    assert!(by_flag.contains(r#"<html lang="de" dir="ltr">"#));
    let rules = "game = 'nim'\nlanguage = 'de'";
    assert!(with_rules(rules, "generate rules.toml --emit html", "").ok() == by_flag);
    let table = Rules::nim().language("de").build().unwrap().solve();
    assert!(table.unwrap().source(&Options::html()).unwrap() == by_flag);
    assert!(page("nim --language de-AT").contains(r#"lang="de-AT""#));
}

#[test]
fn a_page_carries_one_language() {
    let russian = page("nim --language ru");
    assert!(russian.contains("Ваш ход"));
    assert!(!russian.contains("Your turn") && !russian.contains("Du bist am Zug"));
}

#[test]
fn an_examples_words_are_translated_and_an_authors_are_kept() {
    assert!(page("matches --language de").contains("<title>Streichhölzer<"));
    let rules = "game = 'nim'\ntitle = 'Mein Spiel'";
    let own = with_rules(rules, "generate rules.toml --language ru --emit html", "");
    assert!(own.ok().contains("<title>Mein Spiel<"));
}

#[test]
fn the_command_stays_in_english() {
    let run = |flags: &str| takeaway(&format!("play matches {flags}"), "1\n").stdout;
    assert!(run("").contains("Whoever takes the last one wins."));
    assert_eq!(run("--language de"), run(""));
}

#[test]
fn a_language_that_cannot_be_had_is_refused() {
    for (tag, cause) in [
        (
            "fr",
            "choose en, de or ru, or give your own with --catalogue",
        ),
        ("German", "must be a language tag"),
        ("de_DE", "must be a language tag"),
        ("de-", "must be a language tag"),
    ] {
        takeaway(&format!("generate nim --language {tag} --emit html"), "").fails(2, cause);
    }
    let command = "generate nim --language de --catalogue rules.toml --emit html";
    with_rules(ENGLISH, command, "").fails(2, "the catalogue is in `en`");
}

#[test]
fn a_faulty_catalogue_is_reported() {
    let undo = "undo = \"Undo\"";
    let was = "was = \"was {count}\"";
    for (old, new, cause) in [
        (undo, "", "rules.toml: the catalogue lacks page.undo;"),
        (
            undo,
            "undoo = 'Undo'",
            "the page has no phrase `page.undoo`",
        ),
        (undo, "undo = ''", "this phrase is empty"),
        (undo, "undo = 3", "must be text in quotes"),
        (undo, "undo = '{it}'", "{it} means nothing here; remove it"),
        (undo, "undo.other = 'Undo'", "no plural forms"),
        (was, "was = 'war'", "this phrase lacks {count}"),
        (was, "was = '{n}'", "{n} means nothing here; write {count}"),
        (was, "was.one = '{count}'", "need one called `other`"),
        (
            was,
            "was = { other = '{count}', some = '{count}' }",
            "a plural form is zero, one",
        ),
        ("language = \"en\"", "", "`language` is missing"),
        (
            "language = \"en\"",
            "language = 'fr'",
            "`locale` is still English",
        ),
        ("language = \"en\"", "game = 'nim'", "this is a rules file"),
        ("\"ltr\"", "'up'", "must be \"ltr\" or \"rtl\""),
        (
            "[translations]",
            "[translations]\n'{other} won' = 'Sieg'",
            "lacks {other}",
        ),
    ] {
        let catalogue = ENGLISH.replacen(old, new, 1);
        let command = "generate nim --catalogue rules.toml --emit html";
        with_rules(&catalogue, command, "").fails(2, cause);
    }
}

#[test]
fn the_library_takes_a_catalogue() {
    let table = Rules::nim().build().unwrap().solve().unwrap();
    let french = ENGLISH.replace("\"Undo\"", "'Annuler'");
    let page = table.source(&Options::html().catalogue(&french));
    assert!(page.unwrap().contains(">Annuler<"));
    let fault = table.source(&Options::html().catalogue("language = 'fr'"));
    assert!(
        fault
            .unwrap_err()
            .to_string()
            .contains("the catalogue lacks advice.all_alike, ")
    );
}

#[test]
fn the_output_never_replaces_the_catalogue() {
    let command = "generate nim --catalogue rules.toml --emit html -o rules.toml";
    with_rules(ENGLISH, command, "").fails(2, "would replace the catalogue");
}

#[test]
fn labels_and_endings_are_written_back_as_they_were_read() {
    for text in [
        include_str!("../../examples/rules/even-wins.toml"),
        include_str!("../../examples/rules/fibonacci.toml"),
        include_str!("../../examples/rules/quarter-turn.toml"),
    ] {
        let rules = Rules::from_toml(text).unwrap();
        assert!(rules.to_string().contains("\n[labels]\n"));
        assert_eq!(Rules::from_toml(&rules.to_string()), Ok(rules));
    }
    let rules = Rules::subtraction([1])
        .label("n", "Steps")
        .label("last", "");
    let written = rules.ending("no_move", "Done").build().unwrap().to_string();
    assert!(
        written
            .ends_with("[labels]\nn = \"Steps\"\nlast = false\n\n[endings]\nno_move = \"Done\"\n")
    );
}

#[test]
fn flags_that_change_the_moves_drop_the_words_about_them() {
    assert!(page("race-to-100 --start 50").contains("You reached 100."));
    assert!(!page("race-to-100 --stuck wins").contains("You reached 100."));
}

#[test]
fn faulty_labels_and_endings_point_at_their_line() {
    let game = "game = 'custom'\nposition = 'n, side = 0'\nmoves = 'n -= 1'\n";
    for (lines, cause) in [
        (
            "[labels]\nm = 'M'",
            "no number to label called `m`; expected n or side",
        ),
        (
            "[labels]\nstart = 5",
            "move it above the first [table] line",
        ),
        ("[labels]\nn = false", "leaves no number to play on"),
        ("[labels]\nside = true", "a label must be text in quotes"),
        (
            "[labels]\nside = { odd = 'x' }",
            "a value of the number or `else`",
        ),
        ("[labels]\nside = '{k}'", "write mover, other, n or side"),
        (
            "[endings]\nwins_if = 'x'",
            "no ending called `wins_if`; expected no_move",
        ),
        (
            "[endings]\nno_move = { you = 'x' }",
            "expected just two texts",
        ),
        (
            "[endings]\nno_move = { you = 'x', else = 'y' }",
            "must name {mover} or {other}",
        ),
    ] {
        let fault = Rules::from_toml(&format!("{game}{lines}"))
            .unwrap_err()
            .to_string();
        assert!(
            fault.starts_with("line 5: ") && fault.contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn only_a_key_of_the_rules_is_said_to_be_under_the_wrong_table() {
    let fault = |rules: &str| Rules::from_toml(rules).unwrap_err().to_string();
    let below = fault("game = 'custom'\nposition = 'n'\n[labels]\nn = 'Pile'\nmoves = 'n -= 1'");
    assert!(
        below.starts_with("line 5: ") && below.contains("move it above"),
        "{below}"
    );
    assert!(fault("game = 'nim'\n[labels]\nA = 'Top'").ends_with("; expected n"));
    let foreign = fault("game = 'custom'\nposition = 'камни'\nmoves = 'n -= 1'");
    assert!(
        foreign.contains("any other word under [labels]"),
        "{foreign}"
    );
}
