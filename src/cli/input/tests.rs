//! Seeded properties of the whole reader. `tests/cli/input.rs` lists the forms one by one.

use std::fmt::Debug;
use std::io::{self, Read};

use fastrand::Rng;

use super::lines::Lines;
use super::reader::Reader;
use super::{Grammar, OnePile};
use crate::builtin::shared::{CALCULATOR, TWENTY_ONE};
use crate::cli::failure::Failure;
use crate::engine::counting::{self, Skills};
use crate::engine::subtraction::Position;
use crate::text::Joined;

/// Hands out a few bytes at a time, so that lines and characters get split.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.1.usize(1..=9).min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

fn read_all<G: Grammar>(grammar: G, bytes: &[u8], rng: &mut Rng) -> Result<Vec<G::Query>, Failure> {
    let mut lines = Lines::new(Trickle(bytes, rng.fork()), "test".to_owned());
    let mut reader = Reader::new(grammar, assert_printable);
    let mut queries = Vec::new();
    while let Some((number, line)) = lines.next(|| Ok(()))? {
        queries.extend(reader.read(number, line)?);
    }
    reader.finish(true).map(|()| queries)
}

fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}

fn one_pile() -> OnePile {
    OnePile::new(&CALCULATOR, None).unwrap()
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// The rows as a file, with any line endings, filler and encoding.
fn save(rng: &mut Rng, header: &str, rows: &[String]) -> Vec<u8> {
    let title = pick(rng, &["", "My queries", "Exported 2026-12-25,,", "sep=;"]);
    let mut text = pick(rng, &["", "\u{feff}"]).to_owned();
    for line in [title, header]
        .into_iter()
        .chain(rows.iter().map(|row| &**row))
    {
        let comment = pick(rng, &["", "", " ", "\u{a0}", " # 1, 2"]);
        let filler = pick(rng, &["", "", "\n", ",,\n", "# 3\n", " \t\n"]);
        text.extend([line, comment, pick(rng, &["\n", "\r\n", "\r"]), filler]);
    }
    match rng.u8(..4) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

fn spell(rng: &mut Rng, n: u64) -> String {
    let digits = n.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    let groups = groups.map(|group| str::from_utf8(group).unwrap());
    match rng.u8(..7) {
        0 => format!("\"{}\"", Joined(groups, ",")),
        1 => Joined(groups, "_").to_string(),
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

fn random_position(rng: &mut Rng) -> counting::Position {
    let players = rng.u32(2..=10);
    let bits = rng.u16(1 << (players - 1)..1 << players);
    let (last, skills) = (rng.u8(..=20), Skills::from_bits(bits));
    counting::Position { last, skills }
}

fn assert_reads_back<G: Grammar<Query: PartialEq + Debug>>(
    grammar: G,
    rng: &mut Rng,
    (header, rows): (&str, Vec<String>),
    queries: &[G::Query],
) {
    let file = save(rng, header, &rows);
    let read = read_all(grammar, &file, rng).map_err(|failure| failure.to_string());
    assert_eq!(read.as_deref(), Ok(queries), "{header:?} {rows:?}");
}

#[test]
fn any_form_of_a_display_reads_back() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..2000 {
        let queries = [(); 3].map(|()| Position::opening(rng.u64(..) >> rng.u32(..64)));
        let (header, before, after) = [
            ("", "", ""),
            ("", "N = ", ";;"),
            ("n", "", ""),
            ("id,N,note", "7,", ",\"a, #1\""),
            ("note\tn", "see #2\t", ""),
        ][rng.usize(..5)];
        let rows = queries.map(|Position { n, .. }| format!("{before}{}{after}", spell(rng, n)));
        assert_reads_back(one_pile(), rng, (header, rows.into()), &queries);
    }
}

#[test]
fn any_form_of_a_position_reads_back() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..4000 {
        let queries = [(); 3].map(|()| random_position(rng));
        let seats = Joined((0..10).map(|player| format!("P{player}")), ";");
        let by_seat = format!("lastNumber;{seats}");
        let header = pick(
            rng,
            &["", "", "", "last,skills", "Skills,id,Last", &by_seat],
        );
        let write = |counting::Position { last, skills }| {
            let last = spell(rng, last.into());
            let levels = Vec::from_iter(skills.levels().map(|level| spell(rng, level.into())));
            let separator = pick(rng, &[" ", "  ", "\t", ",", ", ", ";", "\u{2003}"]);
            let list = Joined(&levels, [" ", ",", ", "][rng.usize(..3)]);
            match (header, rng.u8(..6)) {
                ("", 0) => format!("{last}, {{{list}}}"),
                ("", 1) => format!("[{last},[{list}]]"),
                ("", 2) => format!("lastNumber = {last}, and skillLevels = {{{list}}}"),
                ("", _) => format!("{last}{separator}{}", levels.join(separator)),
                ("last,skills", _) => format!("{last},{list}"),
                ("Skills,id,Last", _) => format!("\"{}\",9,{last}", Joined(skills.levels(), ",")),
                _ => format!(
                    "{last};{}{}",
                    levels.join(";"),
                    ";".repeat(10 - levels.len())
                ),
            }
        };
        let rows = queries.map(write).into();
        assert_reads_back(TWENTY_ONE, rng, (header, rows), &queries);
    }
}

fn noise(rng: &mut Rng, pieces: &[&str]) -> String {
    (0..rng.usize(..14)).map(|_| pick(rng, pieces)).collect()
}

#[test]
fn no_input_causes_a_panic_or_a_raw_control_character() {
    let rng = &mut Rng::with_seed(3);
    let pieces = "0|1|17|999|9999999999|e|E-|.|,|;| |\t|\n|\r|\"|{|}|[|]|=|#|#N/A|-|_|n|last|\
                  skills|p0|p1|and|é|\u{a0}|\u{feff}|\u{2028}|７|\0|\x1b";
    let pieces = Vec::from_iter(pieces.split('|'));
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..20_000 {
        let header = pick(rng, &["", "", "n,x\n", "x last skills\n", "p1;p0;last\n"]);
        let mut bytes = (header.to_owned() + &noise(rng, &pieces)).into_bytes();
        if rng.u8(..8) == 0 {
            bytes.insert(rng.usize(..=bytes.len()), rng.u8(..));
        }
        let one_pile = read_all(one_pile(), &bytes, rng).err();
        for failure in [one_pile, read_all(TWENTY_ONE, &bytes, rng).err()] {
            match failure {
                Some(Failure::Input(message)) => {
                    assert_printable(&message);
                    refused += 1;
                }
                Some(other) => panic!("{other}"),
                None => accepted += 1,
            }
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} {refused}");
}

#[test]
fn the_fast_path_agrees_with_the_general_one() {
    fn taken<G: Grammar<Query: PartialEq + Debug>>(grammar: &G, line: &str) -> usize {
        let fast = grammar.plain(line.as_bytes());
        let agrees = |query| assert_eq!(grammar.by_position(line), Ok(query), "{line:?}");
        fast.map(agrees).into_iter().count()
    }
    let rng = &mut Rng::with_seed(4);
    let pieces = [
        " 1", " 1", " 1", " 0", " 0", ",1", "\t1", " 2", "1", "9999", " ", ".",
    ];
    let (mut numbers, mut positions) = (0, 0);
    for _ in 0..50_000 {
        let line = rng.u16(..24).to_string() + &noise(rng, &pieces);
        numbers += taken(&one_pile(), &line);
        positions += taken(&TWENTY_ONE, &line);
    }
    assert!(numbers > 500 && positions > 500, "{numbers} {positions}");
}
