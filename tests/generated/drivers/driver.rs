//! Answers queries with generated Rust, as `case.rs` describes. `calls.rs` has a `call!` for each
//! function.

use std::io::{BufWriter, Write, stdin, stdout};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// `None` is a refusal.
type Answer = Option<Vec<u64>>;

trait Number: Copy + Default + Into<u64> + TryFrom<u64> {}
impl<N: Copy + Default + Into<u64> + TryFrom<u64>> Number for N {}

/// What their type cannot hold is refused.
fn items<N: Number>(numbers: &[u64]) -> Option<Vec<N>> {
    numbers.iter().map(|&n| n.try_into().ok()).collect()
}

fn widened<N: Number>(numbers: &[N]) -> Vec<u64> {
    numbers.iter().map(|&n| n.into()).collect()
}

fn one(result: Option<impl Into<u64>>) -> Answer {
    Some(vec![result?.into()])
}

fn draw() -> u32 {
    static STATE: AtomicU32 = AtomicU32::new(0);
    let state = STATE.load(Relaxed).wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    STATE.store(state, Relaxed);
    state
}

/// The positions that `make` writes, for each index below `most` until there is none.
fn positions<N: Number>(most: usize, make: &dyn Fn(usize, &mut [N]) -> Option<usize>) -> Answer {
    let (mut answer, mut next) = (Vec::new(), [N::default(); 20]);
    for index in 0..most {
        match make(index, &mut next)? {
            0 => break,
            made => answer.extend([vec![made as u64], widened(&next[..made])].concat()),
        }
    }
    Some(answer)
}

fn moves<N: Number>(moves: fn(&[N], usize, &mut [N]) -> Option<usize>, query: &[u64]) -> Answer {
    let at = items(query)?;
    positions(usize::MAX, &|index, next| {
        let made = moves(&at, index, next)?;
        // The move needs just that much room.
        assert!(made == 0 || moves(&at, index, &mut next[..made - 1]).is_none());
        moves(&at, index, &mut next[..made])
    })
}

fn choose<N: Number>(choose: fn(&[N], u32, u32, &mut [N]) -> Option<usize>, query: &[u64]) -> Answer {
    let at = items(&query[2..])?;
    positions(query[0] as usize, &|_, next| choose(&at, query[1] as u32, draw(), next))
}

fn next<N: Number>(write: fn(&[N], &mut [N]) -> Option<usize>, query: &[u64]) -> Answer {
    let mut next = [N::default(); 20];
    let made = write(&items(query)?, &mut next)?;
    Some(widened(&next[..made]))
}

fn cut<N: Number>(best_move: fn(&[N]) -> Option<(usize, [N; 2])>, query: &[u64]) -> Answer {
    let (pile, [larger, smaller]) = best_move(&items(query)?)?;
    Some(vec![pile as u64, larger.into(), smaller.into()])
}

macro_rules! call {
    (Constant, $name:path) => { |_| one(Some($name)) };
    (Constants, $name:path) => { |_| Some(widened(&$name)) };
    (Pile, $name:path) => { |query| one($name(query[0])) };
    (Pair, $name:path) => { |query| one($name(query[0], query[1] as u32)) };
    (Seats, $name:path) => { |query| one($name(query[0] as u32, &items(&query[1..])?)) };
    (Piles, $name:path) => { |query| one($name(&items(query)?)) };
    (Cut, $name:path) => { |query| cut($name, query) };
    (Verdict, $name:path) => { |query| one($name(&items(query)?)) };
    (Next, $name:path) => { |query| next($name, query) };
    (Moves, $name:path) => { |query| moves($name, query) };
    (Outcome, $name:path) => {
        |query| {
            let outcome = $name(&items(query)?)?;
            Some([&[outcome.wins.into(), outcome.losing_chance.into()], outcome.length.as_slice()].concat())
        }
    };
    (Choose, $name:path) => { |query| choose($name, query) };
    (ChanceAfter, $name:path) => { |query| one($name(&items(&query[1..])?, query[0] as u32)) };
}

const CALLS: &[fn(&[u64]) -> Answer] = &include!("calls.rs");

fn main() {
    let mut out = BufWriter::new(stdout().lock());
    for line in stdin().lines().map(Result::unwrap) {
        let numbers = Vec::from_iter(line.split(' ').map(|word| word.parse::<u64>().unwrap()));
        match CALLS[numbers[0] as usize](&numbers[1..]) {
            Some(answer) => answer.iter().for_each(|n| write!(out, "{n:x} ").unwrap()),
            None => write!(out, "-").unwrap(),
        }
        writeln!(out).unwrap();
    }
}
