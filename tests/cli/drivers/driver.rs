//! Answers queries from generated Rust, as `takeaway solve` would. Its argument names the game.

use std::io::{BufWriter, Write, stdin, stdout};

type Answer = fn(&[u64]) -> Vec<u32>;

macro_rules! subtraction {
    ($name:literal, $moves:path, $keys:path) => {
        ($name, |query| {
            const { assert!($moves(0, 0).is_some() && $moves(5, 1001).is_none()) };
            let set = $moves(query[0], query[1] as u32).unwrap();
            let members = (0..32).filter(|index| set >> index & 1 == 1);
            members.map(|index| $keys[index]).collect()
        })
    };
}

macro_rules! counting {
    ($name:literal, $best:path) => {
        ($name, |query| {
            const {
                assert!($best(255, &[1, 1]).is_none() && $best(u32::MAX, &[1, 1]).is_none());
                assert!($best(0, &[]).is_none() && $best(0, &[1]).is_none());
                assert!($best(0, &[1; 13]).is_none() && $best(0, &[1, 1]).is_some());
                assert!($best(0, &[0, 1]).is_none() && $best(0, &[1, 2]).is_none());
            }
            let (last, skills) = (query[0] as u32, query[1..].iter().map(|&level| level as u8));
            let count = $best(last, &Vec::from_iter(skills)).unwrap();
            (last + 1..=last + u32::from(count)).collect()
        })
    };
}

fn main() {
    let games: &[(&str, Answer)] = &include!("calls.rs");
    let wanted = std::env::args().nth(1).unwrap();
    let (_, answer) = games.iter().find(|(name, _)| *name == wanted).unwrap();
    let mut out = BufWriter::new(stdout());
    for line in stdin().lines() {
        let query = Vec::from_iter(line.unwrap().split(' ').map(|word| word.parse().unwrap()));
        let numbers = Vec::from_iter(answer(&query).iter().map(u32::to_string));
        writeln!(out, "{}", numbers.join(" ")).unwrap();
    }
}
