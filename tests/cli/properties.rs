//! Seeded properties of the reader. `input.rs` and `tables.rs` list the forms one by one.

use fastrand::Rng;

use crate::run::{spaced, takeaway};
use crate::tables::queries;

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn noise(rng: &mut Rng, pieces: &str, most: usize) -> String {
    let pieces = Vec::from_iter(pieces.split('|'));
    (0..rng.usize(..=most))
        .map(|_| pick(rng, &pieces))
        .collect()
}

fn encode(rng: &mut Rng, text: &str) -> Vec<u8> {
    let text = pick(rng, &["", "\u{feff}"]).to_owned() + text;
    match rng.u8(..4) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// The rows as a file, with any line endings, filler and encoding.
fn save(rng: &mut Rng, header: &str, rows: impl Iterator<Item = String>) -> Vec<u8> {
    let title = pick(rng, &["", "My queries", "Exported 2026-12-25,,", "sep=;"]);
    let mut text = String::new();
    for line in [title.to_owned(), header.to_owned()]
        .into_iter()
        .chain(rows)
    {
        let comment = pick(rng, &["", "", " ", "\u{a0}", " # 1, 2"]);
        let filler = pick(rng, &["", "", "\n", ",,\n", "# 3\n", " \t\n"]);
        text.extend([&line, comment, pick(rng, &["\n", "\r\n", "\r"]), filler]);
    }
    encode(rng, &text)
}

fn spell(rng: &mut Rng, n: u64) -> String {
    let digits = n.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    let groups = Vec::from_iter(groups.map(|group| str::from_utf8(group).unwrap()));
    match rng.u8(..7) {
        0 => format!("\"{}\"", groups.join(",")),
        1 => groups.join("_"),
        2 => format!("{n}.0"),
        3 => format!(
            "{}.{}0E+{:02}",
            &digits[..1],
            &digits[1..],
            digits.len() - 1
        ),
        4 => format!("\"{n}\""),
        _ => digits,
    }
}

fn any_pile(rng: &mut Rng) -> u64 {
    rng.u64(..) >> rng.u32(..64)
}

fn any_skills(rng: &mut Rng) -> Vec<u64> {
    (0..rng.u8(2..=10))
        .map(|player| rng.u64(0..2) | u64::from(player == 0))
        .collect()
}

#[test]
fn any_form_of_a_display_reads_back() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..20 {
        for (header, before, after) in [
            ("", "", ""),
            ("", "N = ", ";;"),
            ("n", "", ""),
            ("id,N,note", "7,", ",\"a, #1\""),
            ("note\tn", "see #2\t", ""),
        ] {
            let piles = [(); 60].map(|()| any_pile(rng));
            let rows = piles.map(|n| format!("{before}{}{after}", spell(rng, n)));
            let file = save(rng, header, rows.into_iter());
            assert_eq!(queries("calculator", 1, file), piles.map(|n| n.to_string()));
        }
    }
}

#[test]
fn any_form_of_a_position_reads_back() {
    let rng = &mut Rng::with_seed(2);
    let by_seat = "lastNumber;P0;P1;P2;P3;P4;P5;P6;P7;P8;P9";
    for _ in 0..150 {
        let header = pick(rng, &["", "", "", "last,skills", "Skills,id,Last", by_seat]);
        let positions = [(); 60].map(|()| (rng.u64(..=20), any_skills(rng)));
        let rows = positions.clone().map(|(last, skills)| {
            let last = spell(rng, last);
            let levels = Vec::from_iter(skills.iter().map(|&level| spell(rng, level)));
            let separator = pick(rng, &[" ", "  ", "\t", ",", ", ", ";", "\u{2003}"]);
            let list = levels.join(pick(rng, &[" ", ",", ", "]));
            match (header, rng.u8(..6)) {
                ("", 0) => format!("{last}, {{{list}}}"),
                ("", 1) => format!("[{last},[{list}]]"),
                ("", 2) => format!("lastNumber = {last}, and skillLevels = {{{list}}}"),
                ("", _) => format!("{last}{separator}{}", levels.join(separator)),
                ("last,skills", _) => format!("{last},{list}"),
                ("Skills,id,Last", _) => {
                    format!("\"{}\",9,{last}", spaced(skills).replace(' ', ","))
                }
                _ => format!(
                    "{last};{}{}",
                    levels.join(";"),
                    ";".repeat(10 - levels.len())
                ),
            }
        });
        let expected = positions.map(|(last, skills)| format!("{last},{}", spaced(skills)));
        assert_eq!(
            queries("twenty-one", 2, save(rng, header, rows.into_iter())),
            expected
        );
    }
}

const AWKWARD: &str = "x|é|20|1,000| |,|;|\t|\n|\r\n|\"|\"\"|“|”|'|(|)|[|]|{|}|#| # |#N/A|###|=|:|\
                       -|--|..|```|\\|，|＂|＃|\u{a0}|\u{feff}|\u{2028}";

/// A row as RFC 4180 has it. A first cell is also quoted if it would start a comment.
fn csv_row(cells: &[String], separator: &str, quotes_all: bool) -> String {
    let write = |(column, cell): (usize, &String)| {
        let is_comment = column == 0 && cell.trim_start().starts_with('#');
        match quotes_all || is_comment || cell.contains(separator) || cell.contains(['"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.clone(),
        }
    };
    Vec::from_iter(cells.iter().enumerate().map(write)).join(separator) + "\r\n"
}

#[test]
fn awkward_text_in_ignored_columns_never_changes_the_queries() {
    type Values = fn(&mut Rng) -> Vec<String>;
    let games: [(&str, &[&str], Values); 3] = [
        ("calculator", &["n", "last"], |rng| {
            vec![any_pile(rng).to_string(), rng.u8(1..=9).to_string()]
        }),
        ("twenty-one", &["last", "skills"], |rng| {
            vec![rng.u8(..=20).to_string(), spaced(any_skills(rng))]
        }),
        ("solve nim", &["piles"], |rng| {
            vec![spaced((0..rng.u8(1..5)).map(|_| any_pile(rng)))]
        }),
    ];
    let rng = &mut Rng::with_seed(5);
    for _ in 0..60 {
        for ((game, names, values), separator) in games
            .into_iter()
            .flat_map(|game| [",", ";", "\t"].map(|c| (game, c)))
        {
            let mut order = Vec::from_iter(0..names.len() + rng.usize(1..=3));
            rng.shuffle(&mut order);
            let (quotes_all, rows) = (rng.u8(..4) == 0, [(); 20].map(|()| values(rng)));
            let mut line = |known: &[String], lead: &str| {
                let text = |rng: &mut Rng| lead.to_owned() + &noise(rng, AWKWARD, 4);
                let cell = |&at: &usize| known.get(at).cloned().unwrap_or_else(|| text(rng));
                csv_row(
                    &Vec::from_iter(order.iter().map(cell)),
                    separator,
                    quotes_all,
                )
            };
            let mut file = line(&Vec::from_iter(names.iter().map(|&name| name.into())), "a");
            file.extend(rows.iter().map(|row| line(row, "")));
            let found = queries(game, names.len(), encode(rng, &file));
            assert_eq!(found, rows.map(|row| row.join(",")), "{file:?}");
        }
    }
}

#[test]
fn no_input_causes_a_panic_or_a_raw_control_character() {
    let rng = &mut Rng::with_seed(3);
    let pieces = "0|1|17|999|9999999999|e|E-|.0|,|;| |\t|\n|\n|\r|\"\"|{|}|[|]|=|\":\"|#|#N/A|-|_|n|\
                  last|skills|p0|p1|and|é|“|”|\u{a0}|\u{feff}|\u{2028}|７|\0|\x1b";
    let (mut accepted, mut refused) = (0, 0);
    for (game, headers) in [
        ("calculator", ["", "1\n", "n,x\n", "  x n last\n"]),
        (
            "twenty-one",
            ["", "1 1 1\n", "p1;p0;last\n", " x last skills\n"],
        ),
        ("solve nim", ["", "1\n", "pile2\tpile1\n", " piles x\n"]),
    ] {
        for header in headers.repeat(20) {
            let mut bytes = (header.to_owned() + &noise(rng, pieces, 2000)).into_bytes();
            bytes.insert(rng.usize(..=bytes.len()), rng.u8(..));
            let run = takeaway(&format!("{game} --keep-going"), bytes);
            let is_raw = |c: char| c.is_control() && c != '\n';
            assert!(
                matches!(run.code, Some(0 | 2)) && !run.stderr.contains(is_raw),
                "{run:?}"
            );
            refused += run.stdout.matches("error").count();
            accepted += run.stdout.lines().filter(|&line| line != "error").count();
        }
    }
    assert!(accepted > 100 && refused > 5000, "{accepted} {refused}");
}

#[test]
fn the_fast_path_agrees_with_the_general_one() {
    let rng = &mut Rng::with_seed(4);
    let pieces = " 1| 1| 1| 0| 0|,1|\t1| 2|1|0|9999| |.0";
    let lines = [(); 10_000].map(|()| rng.u16(..24).to_string() + &noise(rng, pieces, 12));
    for game in ["calculator", "twenty-one", "solve nim"] {
        // A comment keeps a line off the fast path.
        let [fast, general] = ["\n", "# x\n"]
            .map(|end| takeaway(&format!("{game} -k -f csv"), lines.join(end)).stdout);
        assert!(fast == general, "{game}");
        assert!(fast.lines().filter(|row| !row.starts_with("error")).count() > 200);
    }
}
