//! A tightened rule makes the same moves as the rule itself, and tries few others.

use fastrand::Rng;

use super::tightened;
use crate::families::custom::{Custom, format, solver};
use crate::format::file;

/// What a walk through one position's moves finds.
struct Walked {
    moves: Vec<Vec<u64>>,
    tried: u64,
}

/// The walks of a `rule` on the numbers `a` and `b`, as it is written and tightened.
fn walks(rule: &str, at: [u64; 2]) -> [Walked; 2] {
    let text = format!("game = 'custom'\nposition = 'a, b'\nmoves = '{rule}'");
    let draft = file::parse(&text).unwrap();
    let written = format::read(&draft, draft.get("game").unwrap()).unwrap();
    let tight = Custom {
        moves: vec![tightened(&written.moves[0])],
        ..written.clone()
    };
    [written, tight].map(|rules| {
        let mut moves = Vec::new();
        let tried = solver::each_way(&rules, &at, |_, next| moves.push(next.to_vec()));
        Walked { moves, tried }
    })
}

fn random_value(rng: &mut Rng, depth: u32) -> String {
    let leaves = ["a", "b", "i", "k", "k", "k", "0", "1", "2", "3", "70"];
    if depth == 0 || rng.u8(..4) == 0 {
        return rng.choice(leaves).unwrap().to_owned();
    }
    let left = random_value(rng, depth - 1);
    let right = random_value(rng, depth - 1);
    match rng
        .choice(["+", "-", "-", "*", "*", "//", "minus"])
        .unwrap()
    {
        "//" => format!("({left} // 3)"),
        "minus" => format!("(-{left})"),
        sign => format!("({left} {sign} {right})"),
    }
}

#[test]
fn random_rules_keep_their_moves_and_their_order() {
    let mut rng = Rng::with_seed(5);
    let mut shortened = 0;
    for _ in 0..1500 {
        let [taken, left, x, y, z] = [(); 5].map(|()| random_value(&mut rng, 2));
        let signs = ["<", "<=", ">", ">=", "!="];
        let [first_sign, second_sign] = [(); 2].map(|()| rng.choice(signs).unwrap());
        let tests = [
            String::new(),
            format!("if {x} {first_sign} {y}"),
            format!("if {x} {first_sign} {y} {second_sign} {z}"),
            format!("if {x} {first_sign} {y} and {y} {second_sign} {z}"),
        ];
        let test = rng.choice(&tests).unwrap();
        let range = rng
            .choice(["1..a", "-b..a", "a // 2..90", "i..a + b"])
            .unwrap();
        let rule = format!("a -= {taken}, b = {left} for i in -1..2 for k in {range} {test}");
        for _ in 0..4 {
            let at = [rng.u64(..100), rng.u64(..100)];
            let [written, tight] = walks(&rule, at);
            assert_eq!(tight.moves, written.moves, "{rule} at {at:?}");
            shortened += u32::from(tight.tried < written.tried);
        }
    }
    assert!(shortened > 2000, "{shortened}");
}

#[test]
fn a_straight_line_leaves_no_illegal_value() {
    for rule in [
        "a -= 2 * k for k in 1..b",
        "a = a - k - k - 1 for k in 1..b",
        "a = k for k in 1..b if 0 < 3 * k < a",
        "a = k for k in 1..b if 7 * k > b + 2",
        "a = k - b + 5 for k in 1..b",
        "a += k for k in -b..-1",
    ] {
        let [written, tight] = walks(rule, [10, 1000]);
        assert_eq!(tight.moves, written.moves, "{rule}");
        assert_eq!(tight.tried, 1 + tight.moves.len() as u64, "{rule}");
    }
}
