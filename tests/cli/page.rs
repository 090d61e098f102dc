//! What `generate --emit html` writes. `../page/` plays it in a browser.

use takeaway_tables::generate::{Options, Rules};

use crate::games::with_rules;
use crate::run::takeaway;

fn page(rules: &str) -> String {
    takeaway(&format!("generate {rules} --emit html"), "").ok()
}

#[test]
fn the_classics_are_small_and_the_same_each_time() {
    for name in ["calculator", "twenty-one", "nim", "kayles", "wythoff"] {
        let first = page(name);
        assert!(first.len() <= 150_000, "{name} takes {} B", first.len());
        assert!(first == page(name), "{name} differs");
    }
}

#[test]
fn every_example_is_small_in_the_longest_language() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/rules");
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path());
    let examples = files.map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned());
    // A chance for each seating of 12 players takes a megabyte.
    let small = examples.filter(|name| name != "count-to-100");
    for name in small.chain(["twenty-one".to_owned()]) {
        let size = page(&format!("{name} --language ru")).len();
        assert!(size <= 150_000, "{name} takes {size} B");
    }
}

#[test]
fn the_library_writes_what_the_command_does() {
    let table = Rules::subtraction([4, 1, 3]).build().unwrap().solve();
    assert!(table.unwrap().source(&Options::html()).unwrap() == page("--keys 1,3,4"));
}

#[test]
fn the_bound_and_the_start_suit_play_unless_they_are_given() {
    for (rules, start, bound) in [
        ("--keys 1..3", "19", 1000_u64),
        ("--keys 1..3 --start 20", "20", 1000),
        ("--keys 1..3 --start 5000", "5000", 5000),
        ("--keys 1..3 --up-to 8", "7", 8),
        ("--keys 1..3 --up-to 9007199254740993", "19", (1 << 53) - 1),
        ("--keys 1..2000 --up-to 9000", "1000", 1000),
        ("--keys squares", "50", 1000),
        ("--keys 1..100", "400", 1000),
        ("--keys 1..40 --piles", "3,4,5", 1000),
        ("--keys 5000,7000", "10000", 10_000),
        ("wythoff", "12,17", 50),
        ("nim", "3,4,5", 1000),
        ("nim --up-to 1000000", "3,4,5", 1000),
        ("grundy", "11", 1000),
        ("twenty-one", "0", 20),
    ] {
        let wanted = format!(r#""start":[{start}],"bound":{bound},"#);
        assert!(page(rules).contains(&wanted), "{rules}");
    }
}

#[test]
fn choosing_a_bound_hides_no_mistake() {
    for (rules, cause) in [
        ("--keys 1,1", "listed twice"),
        ("--keys 5000 --up-to 10", "from 1 to 1000"),
        ("--target 0 --max-say 1 --max-players 2", "--target"),
    ] {
        takeaway(&format!("generate {rules} --emit html"), "").fails(2, cause);
    }
}

#[test]
fn rules_without_a_title_get_one() {
    for (rules, title) in [
        ("dawson", "Dawson's chess"),
        ("--octal 0.6", "Octal 0.6"),
        ("--keys 1,2", "A take-away game"),
    ] {
        assert!(page(rules).contains(&format!("<title>{title}<")), "{rules}");
    }
}

#[test]
fn a_page_opens_on_a_start_that_has_a_game_in_it() {
    let far = "position = 'n'\nmoves = 'n -= k for k in [25, 40]'";
    let late = "position = 'n, m = n - 25'\nmoves = 'n -= 1'";
    for (rules, more, start) in [
        (far, "", "[160]"),
        (far, "up_to = 30", "[30]"),
        (far, "stuck = 'wins'", "[154]"),
        ("position = 'n'\nmoves = 'n -= 9000'", "", "[35999]"),
        (far, "piles = true", "[48,64,80]"),
        (late, "up_to = 50", "[39]"),
        (late, "", "[47]"),
    ] {
        let rules = format!("game = 'custom'\n{rules}\n{more}");
        let page = with_rules(&rules, "generate rules.toml --emit html", "").ok();
        let opening = page.split(r#""start":"#).nth(1).unwrap();
        assert_eq!(opening.split(",\"").next(), Some(start), "{rules}");
    }
}

#[test]
fn a_page_whose_start_is_over_is_still_written() {
    for rules in [
        "matches --start 0",
        "grundy --up-to 2",
        "got-it --start 23",
        "--keys 50 --up-to 10",
    ] {
        let page = takeaway(&format!("generate {rules} --emit html"), "").ok();
        assert!(page.ends_with("</html>\n"), "{rules}");
    }
    let never = "game = 'custom'\nposition = 'n, m = -1'\nmoves = 'n -= 1'";
    with_rules(never, "generate rules.toml --emit html", "").fails(2, "a default is negative");
}

#[test]
fn a_start_with_too_many_moves_is_refused() {
    let rules = "game = 'custom'\nposition = 'n, d = 0'\nstart = 0\n\
                 moves = 'd = k if d == 0 for k in 1..10001'";
    with_rules(rules, "generate rules.toml --emit html", "").fails(2, "at most 10000 moves");
}

#[test]
fn a_start_that_is_too_large_for_a_page_is_refused() {
    let many = format!("nim --start 1{}", ",1".repeat(26));
    for (rules, cause) in [
        ("nim --start 3,1001", "at most 1000 in a pile, not 1001"),
        (&many, "at most 26 piles, not 27"),
        (
            "--keys 1,2 --start 9007199254740992",
            "at most 9007199254740991 in the pile",
        ),
    ] {
        takeaway(&format!("generate {rules} --emit html"), "").fails(2, cause);
    }
}

#[test]
fn the_authors_words_open_no_tag() {
    let text = "</script><!--{script}&";
    let rules = format!("game = 'nim'\ntitle = '{text}'\ndescription = '{text}'");
    let page = with_rules(&rules, "generate rules.toml --emit html", "").ok();
    assert_eq!(page.matches("&lt;/script>&lt;!--{script}&amp;").count(), 3);
    assert_eq!(page.matches("</script").count(), 3);
    assert!(!page.contains("<!--"));
}

#[test]
fn flags_that_change_nothing_get_a_warning() {
    let run = takeaway("generate nim --emit html --prefix toy", "");
    assert!(run.stderr.contains("changes nothing in a page"), "{run:?}");
    assert!(run.stdout == page("nim"));
}
