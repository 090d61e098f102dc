//! The format of rules files, and its errors.

use takeaway_tables::generate::{Error, Rules};

use crate::games::{subtraction_rules, with_rules};
use crate::oracle::subtraction::Game;

const SUBTRACTION: &str = "game = \"subtraction\"\n";
const COUNTING: &str = "game = \"counting\"\n";

/// Users keep these. Every later release must read them as the same games.
#[test]
fn version_1_files_open() {
    let subtraction = "\
version = 1
game = \"subtraction\"
keys = [1, 2, 1000]
stuck = \"wins\"
[may_follow]
1 = [2, 1000]
1000 = []
";
    let counting =
        "version = 1\ngame = \"counting\"\ntarget = 255\nmax_say = 16\nmax_players = 12\n";
    for file in [subtraction, counting] {
        for text in [file, file.trim_start_matches("version = 1")] {
            assert_eq!(Rules::from_toml(text).unwrap().to_string(), file);
        }
    }
    let respelt = "\u{feff}keys = [1_000, 0x2, 1] # é\r\nstuck = 'wins'\r\ngame = 'subtraction'\r\n\
                   may_follow = { '1000' = [], 1 = [1000, 2], 2 = [1, 2, 1000] }";
    assert_eq!(Rules::from_toml(respelt).unwrap().to_string(), subtraction);
}

#[test]
fn the_built_in_games_are_values_of_the_same_type() {
    let calculator = Rules::from_toml(&subtraction_rules(&Game::calculator()));
    assert_eq!(calculator, Ok(Rules::CALCULATOR));
    let twenty_one = format!("{COUNTING}target = 21\nmax_say = 3\nmax_players = 10");
    assert_eq!(Rules::from_toml(&twenty_one), Ok(Rules::TWENTY_ONE));
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let too_many = format!("keys = {:?}", Vec::from_iter(1..=33));
    let cases = [
        ("", "gmae = 'counting'", 1, "unknown key `gmae`"),
        (
            "",
            "game = 'chess'",
            1,
            "\"grundy\" or \"custom\", not `'chess'`",
        ),
        ("", "game = counting", 1, "not valid TOML"),
        (
            "",
            "new = 1\nversion = 2\ngame = 'nim'",
            2,
            "upgrade takeaway-tables",
        ),
        ("", "version = 0", 1, "`version` must be"),
        (SUBTRACTION, "", 1, "needs `keys`"),
        (
            SUBTRACTION,
            "key = [1]",
            2,
            "unknown key `key`; expected one of",
        ),
        (
            SUBTRACTION,
            "keys = [1]\ntarget = 9",
            3,
            "unknown key `target`",
        ),
        (SUBTRACTION, "keys = [1]\nkeys = [2]", 3, "duplicate key"),
        (SUBTRACTION, "keys = 3", 2, "must be a list"),
        (SUBTRACTION, "keys = []", 2, "1 to 32 keys, not 0"),
        (SUBTRACTION, &too_many, 2, "1 to 32 keys, not 33"),
        (
            SUBTRACTION,
            "keys = [\n1,\n0]",
            4,
            "from 1 to 1000, not `0`",
        ),
        (SUBTRACTION, "keys = [1001]", 2, "not `1001`"),
        (SUBTRACTION, "keys = [65537]", 2, "not `65537`"),
        (SUBTRACTION, "keys = [-1]", 2, "not `-1`"),
        (SUBTRACTION, "keys = [1.5]", 2, "not `1.5`"),
        (SUBTRACTION, "keys = [2, 2]", 2, "key 2 is listed twice"),
        (
            SUBTRACTION,
            "keys = [1]\nstuck = 'lose'",
            3,
            "\"loses\" or \"wins\"",
        ),
        (
            SUBTRACTION,
            "keys = [1]\nmay_follow = [1]",
            3,
            "must be a table",
        ),
        (
            SUBTRACTION,
            "keys = [1]\n[may_folow]",
            3,
            "unknown key `may_folow`",
        ),
        (
            SUBTRACTION,
            "keys = [1]\n[may_follow]\n2 = [1]",
            4,
            "`2` is not in `keys`",
        ),
        (
            SUBTRACTION,
            "keys = [1]\n[may_follow]\n1 = [2]",
            4,
            "`2` is not in `keys`",
        ),
        (
            SUBTRACTION,
            "keys = [1]\n[may_follow]\n01 = []",
            4,
            "`01` is not in `keys`",
        ),
        (
            SUBTRACTION,
            "keys = [1]\n[may_follow]\nstuck = 'wins'",
            4,
            "move it above",
        ),
        (
            SUBTRACTION,
            "\"\\u001b[2J\" = 1",
            2,
            "unknown key `\\u{1b}[2J`",
        ),
        (
            COUNTING,
            "target = 9\nmax_say = 3",
            1,
            "needs `max_players`",
        ),
        (COUNTING, "keys = [1]", 2, "unknown key `keys`"),
        (COUNTING, "target = 0", 2, "from 1 to 255, not `0`"),
        (COUNTING, "target = 256", 2, "from 1 to 255, not `256`"),
        (
            COUNTING,
            "target = 99999999999999999999",
            2,
            "from 1 to 255",
        ),
        (
            COUNTING,
            "target = 9\nmax_say = 17",
            3,
            "from 1 to 16, not `17`",
        ),
        (
            COUNTING,
            "target = 9\nmax_say = 3\nmax_players = 1",
            4,
            "from 2 to 12",
        ),
        (
            COUNTING,
            "target = 9\nmax_say = 3\nmax_players = 13",
            4,
            "from 2 to 12",
        ),
    ];
    for (head, rest, at, cause) in cases {
        let error = Rules::from_toml(&format!("{head}{rest}")).unwrap_err();
        let on_its_line = matches!(error, Error::Rules { line, .. } if line == Some(at));
        assert!(
            on_its_line && error.to_string().contains(cause),
            "{rest}: {error}"
        );
    }
}

#[test]
fn the_command_names_the_file() {
    let inspect = |rules: &str| with_rules(rules, "inspect rules.toml", "");
    inspect("game = 'counting'\ntraget = 3")
        .refuses("rules.toml: line 2: `traget = 3`: unknown key");
    inspect("").refuses("rules.toml: `game` is missing");
    inspect(&"#\n".repeat(600_000)).refuses("over the limit of 1 MiB");
    inspect(&format!("keys = {}", "[".repeat(100_000))).refuses("not valid TOML");
}

#[test]
fn files_from_windows_open() {
    let text = "\u{feff}game = 'subtraction'\r\nkeys = [1, 3, 4]\r\n";
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let legacy = [b"# caf\xe9\r\n", &text.as_bytes()[3..]].concat();
    for file in [text.into(), utf16, legacy] {
        assert_eq!(with_rules(file, "solve rules.toml 10", "").ok(), "1 3\n");
    }
}

#[test]
fn the_newer_keys_read_back_as_they_are_written() {
    for rules in [
        "game = \"subtraction\"\nkeys = [1, 2000]\nstuck = \"loses\"\nup_to = 2000\n[may_follow]\n1 = [2000]\n",
        "game = \"subtraction\"\nkeys = \"1..100\"\nstuck = \"wins\"\nup_to = 9\n",
        "game = \"subtraction\"\nkeys = \"primes\"\npiles = true\nstuck = \"wins\"\nup_to = 9\nstart = [9]\n",
        "game = \"nim\"\nstuck = \"wins\"\nup_to = 18446744073709551615\n",
        "game = \"octal\"\ncode = \"4.07\"\nstuck = \"loses\"\n",
        "game = \"grundy\"\nstuck = \"loses\"\n",
    ] {
        assert_eq!(
            Rules::from_toml(rules).unwrap().to_string(),
            format!("version = 1\n{rules}")
        );
    }
    let [range, list] = ["'7, 1..3'", "[1, 2, 3, 7]"]
        .map(|keys| Rules::from_toml(&format!("{SUBTRACTION}keys = {keys}")));
    assert_eq!(range.unwrap(), list.unwrap());
}

#[test]
fn a_slip_is_told_its_real_cause() {
    for (line, cause) in [
        ("keys = [1 3 4]", "a list needs commas"),
        ("keys = [1;3;4]", "a list needs commas"),
        ("keys = [1,\n 3 4]", "a list needs commas"),
        ("keys = 1, 3, 4", "square brackets"),
        ("keys = 1..10", "a range goes in quotes"),
        ("keys = [1..10]", "a range goes in quotes"),
        ("stuck = “wins”", "these quotes are curly"),
        ("stuck = ‘wins’", "these quotes are curly"),
        ("keys = [1，3]", "not ASCII"),
        ("keys = '10..1'", "runs backwards; write 1..10"),
        ("keys = '1,050'", "not `050`"),
        ("keys = '1..4, 3'", "key 3 is listed twice"),
        ("keys = '1..99999999999'", "from 1 to 16777215"),
        ("keys = 'cubes'", "not `cubes`"),
        ("keys = 'squares'", "give the largest pile as `up_to`"),
        ("keys = 'squares'\nup_to = 16777216", "at most 16777215"),
        ("keys = [1]\nup_to = -1", "`up_to` must be a whole number"),
        ("keys = [1]\npiles = 3", "true or false"),
        ("keys = [1]\nstart = [3, 4]", "add piles = true"),
        (
            "keys = '1..33'\nup_to = 9\nmay_follow = {}",
            "at most 32 keys",
        ),
    ] {
        let message = Rules::from_toml(&format!("{SUBTRACTION}{line}"))
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{line}: {message}");
    }
    let message = Rules::from_toml("game = 'octal'\ncode = 0.77")
        .unwrap_err()
        .to_string();
    assert!(message.contains("in quotes, such as \"0.77\""), "{message}");
}

#[test]
fn every_example_is_a_built_in_name_with_words_of_its_own() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/rules");
    for file in std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let rules = Rules::from_toml(&std::fs::read_to_string(&file).unwrap()).unwrap();
        let printed = rules.to_string();
        assert!(
            rules.description().is_some()
                && (printed.contains("start = ") || printed.contains("counting")),
            "{file:?}"
        );
        let name = file.file_stem().unwrap().to_str().unwrap();
        let transcript = with_rules("", &format!("play {name}"), "").ok();
        assert_eq!(transcript.lines().next(), rules.title());
    }
}

#[test]
fn a_start_gives_way_to_the_command_line() {
    let run = |arguments: &str| with_rules("", arguments, "");
    assert_eq!(run("solve kayles --up-to 5 3").ok(), "3->1+1\n");
    assert_eq!(run("solve matches --piles --up-to 9 1 4").ok(), "4->3\n");
    assert!(run("play matches --up-to 1").ok().contains("Pile 1."));
    assert!(run("play matches --start 7").ok().contains("Pile 7."));
    assert!(run("play matches --start 7 9").ok().contains("Pile 9."));
    assert!(
        run("play nim --start 2,1")
            .ok()
            .contains("  A  2 ||\n  B  1 |\n")
    );
    run("play matches --start 7 --up-to 5").refuses("from 0 to 5, not `7`");
    run("play matches --start x").refuses("--start: `x` is not a number");
    run("play twenty-one --start 3").refuses("takes no --start");
}

#[test]
fn the_words_of_other_rules_are_not_shown() {
    let transcript = with_rules("", "play matches --keys 2,5", "").ok();
    assert!(
        transcript.starts_with("Take 2 or 5 in turn."),
        "{transcript}"
    );
}

#[test]
fn a_title_and_a_description_stay_text() {
    let rules = "title = \"<b> & \\u001b[2J é\"\ndescription = \"one\\ntwo\\u0007\"\ngame = 'nim'";
    let transcript = with_rules(rules, "play rules.toml", "").ok();
    assert!(
        transcript.starts_with("<b> & \\u{1b}[2J é\none\ntwo\\u{7}\n"),
        "{transcript}"
    );
    let picture = with_rules(rules, "chart rules.toml -f svg", "").ok();
    assert!(
        picture.contains("<title>&lt;b&gt; &amp; \\u{1b}[2J é</title>") && !picture.contains("<b>")
    );
    with_rules(b"game = 'nim'\ntitle = 'caf\xe9'", "inspect rules.toml", "")
        .refuses("save the file as UTF-8");
    with_rules("game = 'nim'\ntitle = 21", "inspect rules.toml", "")
        .refuses("must be text in quotes");
}
