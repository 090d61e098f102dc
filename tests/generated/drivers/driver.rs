//! Answers queries with generated Rust, as `driver.c` does with C.

use std::io::{BufWriter, Write, stdin, stdout};

fn or_invalid(result: Option<impl Into<u64>>) -> u64 {
    result.map_or(u64::MAX, Into::into)
}

macro_rules! ask {
    ($($function:path),+) => {
        |query| {
            $(const { assert!($function(0, 0).is_some()) };)+
            vec![$(or_invalid($function(query[0], query[1] as u32))),+]
        }
    };
}

macro_rules! count {
    ($best_count:path) => {
        |query| {
            let skills = Vec::from_iter(query[1..].iter().map(|&level| level as u8));
            vec![or_invalid($best_count(query[0] as u32, &skills))]
        }
    };
}

macro_rules! piles {
    ($nim_value:path $(, $wins:path, $best_move:path)?) => {
        |query| {
            let answer = vec![or_invalid($nim_value(query[0]))];
            $(let mut answer = answer;
            if let Some(piles) = Option::<Vec<_>>::from_iter(query.iter().map(|&n| n.try_into().ok())) {
                answer.push(or_invalid($wins(&piles)));
                match $best_move(&piles) {
                    Some((pile, [a, b])) => answer.extend([pile as u64, a.into(), b.into()]),
                    None => answer.push(u64::MAX),
                }
            })?
            answer
        }
    };
}

fn main() {
    let games: &[fn(&[u64]) -> Vec<u64>] = &include!("calls.rs");
    let numbers = |line: String| Vec::from_iter(line.split(' ').map(|word| word.parse::<u64>().unwrap()));
    let mut lines = stdin().lines().map(Result::unwrap).map(numbers);
    let (answer, mut out) = (games[lines.next().unwrap()[0] as usize], BufWriter::new(stdout()));
    for query in lines {
        let results = Vec::from_iter(answer(&query).iter().map(u64::to_string));
        writeln!(out, "{}", results.join(" ")).unwrap();
    }
}
