//! Custom games, by plain recursion on wide integers. They are made at random and only ever
//! printed, so no parser is shared either.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use fastrand::Rng;

/// The position's numbers are the first of these, and then come a move's loops.
const NAMES: [&str; 5] = ["n", "int", "match", "k", "max"];

const OPERATORS: [&str; 22] = [
    "+", "-", "*", "//", "%", "**", "<<", ">>", "&", "|", "^", "==", "!=", "<", "<=", ">", ">=",
    "and", "or", "min", "max", "gcd",
];

#[derive(Clone, Debug)]
pub enum Expr {
    Number(i64),
    Name(usize),
    One(&'static str, Box<Expr>),
    Two(&'static str, Box<[Expr; 2]>),
    /// `a < b <= c`.
    Three([&'static str; 2], Box<[Expr; 3]>),
    /// `a if b else c`.
    Either(Box<[Expr; 3]>),
    /// The first is `in`, or `not in`, the others.
    Among(&'static str, Vec<Expr>),
}

#[derive(Clone, Debug)]
pub enum Clause {
    If(Expr),
    Range(Expr, Expr),
    List(Vec<Expr>),
}

#[derive(Clone, Debug)]
pub struct Move {
    /// The number, the operator before `=`, and the value.
    pub assignments: Vec<(usize, &'static str, Expr)>,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub width: usize,
    pub moves: Vec<Move>,
    pub wins_if: Option<Expr>,
    pub loses_if: Option<Expr>,
    pub stuck_wins: bool,
    pub start: Vec<u64>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub wins: bool,
    pub length: u64,
    /// In the order written, each once.
    pub moves: Vec<Vec<u64>>,
}

fn apply(operator: &str, a: i64, b: i64) -> Option<i64> {
    let (a, b) = (i128::from(a), i128::from(b));
    let floor = |a: i128, b: i128| (a * b.signum()).checked_div_euclid(b.abs());
    let power = |base: i128| {
        let factors = if base.abs() < 2 { b.min(2 + b % 2) } else { b };
        (0..factors).try_fold(i128::from(b >= 0), |product, _| product.checked_mul(base))
    };
    let value = match operator {
        "**" | "<<" | ">>" if b < 0 => return None,
        "" => b,
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "//" => floor(a, b)?,
        "%" => a - b * floor(a, b)?,
        "**" => power(a)?,
        "<<" if a == 0 => 0,
        "<<" => a.checked_mul(power(2)?)?,
        ">>" => floor(a, power(2).unwrap_or(i128::MAX))?,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "min" => a.min(b),
        "max" => a.max(b),
        "gcd" if b == 0 => a.abs(),
        "gcd" => return apply("gcd", b as i64, (a % b) as i64),
        _ => i128::from(match a.cmp(&b) {
            std::cmp::Ordering::Less => ["<", "<=", "!="].contains(&operator),
            std::cmp::Ordering::Equal => ["==", "<=", ">="].contains(&operator),
            std::cmp::Ordering::Greater => [">", ">=", "!="].contains(&operator),
        }),
    };
    value.try_into().ok()
}

/// By division, or for a large number by Fermat's test, which no number drawn at random fools.
fn is_prime(n: i64) -> bool {
    let power = |base: i128| {
        let bits = (0..63).rev().map(|bit| (n - 1) >> bit & 1);
        let n = i128::from(n);
        bits.fold(1, |so_far, bit| {
            so_far * so_far % n * base.pow(bit as u32) % n
        })
    };
    let mut small = (2..1000).take_while(|d| d * d <= n);
    n > 1 && small.all(|d| n % d != 0) && (n < 1_000_000 || [2, 3, 5, 7].map(power) == [1; 4])
}

impl Expr {
    /// `None` where Python would raise an error or leave 64-bit integers.
    pub fn value(&self, names: &[i64]) -> Option<i64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Name(index) => Some(names[*index]),
            Self::One(operator, a) => match (*operator, a.value(names)?) {
                ("-", a) => apply("-", 0, a),
                ("not", a) => apply("==", 0, a),
                ("abs", a) => apply("*", a.signum(), a),
                ("is_prime", a) => Some(is_prime(a).into()),
                (_, a) => (0..32).rev().try_fold(0, |root: i64, bit| {
                    let fits = apply("**", root + (1 << bit), 2).is_some_and(|it| it <= a);
                    (a >= 0).then_some(root + (i64::from(fits) << bit))
                }),
            },
            Self::Two(operator, both) => match (*operator, both[0].value(names)?) {
                ("and", 0) => Some(0),
                ("and", _) | ("or", 0) => both[1].value(names),
                ("or", a) => Some(a),
                (_, a) => apply(operator, a, both[1].value(names)?),
            },
            Self::Three([first, second], all) => {
                let (a, b) = (all[0].value(names)?, all[1].value(names)?);
                match apply(first, a, b)? {
                    0 => Some(0),
                    _ => apply(second, b, all[2].value(names)?),
                }
            }
            Self::Either(all) => all[if all[1].value(names)? != 0 { 0 } else { 2 }].value(names),
            Self::Among(sign, all) => {
                let all: Vec<i64> = all
                    .iter()
                    .map(|it| it.value(names))
                    .collect::<Option<_>>()?;
                Some((all[1..].contains(&all[0]) == (*sign == "in")).into())
            }
        }
    }

    /// On the first `names` names.
    pub fn random(rng: &mut Rng, names: usize, depth: u32) -> Self {
        let below = |rng: &mut Rng| Self::random(rng, names, depth.saturating_sub(1));
        match rng.u32(..if depth == 0 { 5 } else { 20 }) {
            0 => Self::Number(rng.i64(1..=9)),
            1 if rng.u32(..12) == 0 => Self::Number(rng.i64(..) >> rng.u32(1..40)),
            1 => Self::Number(rng.i64(-3..=5)),
            2 => Self::Name(rng.usize(..names)),
            3 | 4 => Self::Name(names - 1),
            5 => Self::One(
                rng.choice(["-", "not", "abs", "isqrt", "is_prime"])
                    .unwrap(),
                below(rng).into(),
            ),
            6 => {
                let comparisons = [(); 2].map(|()| OPERATORS[rng.usize(11..17)]);
                Self::Three(comparisons, [(); 3].map(|()| below(rng)).into())
            }
            7 => Self::Either([(); 3].map(|()| below(rng)).into()),
            8 => {
                let all = (0..rng.u32(2..5)).map(|_| below(rng)).collect();
                Self::Among(rng.choice(["in", "not in"]).unwrap(), all)
            }
            _ => two(below(rng), rng.choice(OPERATORS).unwrap(), below(rng)),
        }
    }
}

pub fn two(a: Expr, operator: &'static str, b: Expr) -> Expr {
    Expr::Two(operator, [a, b].into())
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) if *value < 0 => write!(f, "({value})"),
            Self::Number(value) => write!(f, "{value}"),
            Self::Name(index) => write!(f, "{}", NAMES[*index]),
            Self::One(operator, a) => write!(f, "({operator} ({a}))"),
            Self::Two(name @ ("min" | "max" | "gcd"), it) => {
                write!(f, "{name}({},{})", it[0], it[1])
            }
            Self::Two(operator, it) => write!(f, "({} {operator} {})", it[0], it[1]),
            Self::Three([a, b], it) => write!(f, "({}{a}{}{b}{})", it[0], it[1], it[2]),
            Self::Either(it) => write!(f, "({} if {} else {})", it[0], it[1], it[2]),
            Self::Among(sign, all) => {
                let items = Vec::from_iter(all[1..].iter().map(Self::to_string));
                write!(f, "({} {sign} [{}])", all[0], items.join(","))
            }
        }
    }
}

impl Move {
    fn collect(
        &self,
        clauses: &[Clause],
        names: &[i64],
        width: usize,
        all: &mut Vec<Vec<u64>>,
    ) -> Option<()> {
        let values: Vec<i64> = match clauses.first() {
            None => {
                let mut next = names[..width].to_vec();
                for (index, operator, value) in &self.assignments {
                    next[*index] = apply(operator, names[*index], value.value(names)?)?;
                }
                let next: Option<_> = next.into_iter().map(|n| n.try_into().ok()).collect();
                all.extend(next.filter(|next| !all.contains(next)));
                return Some(());
            }
            Some(Clause::If(condition)) if condition.value(names)? == 0 => return Some(()),
            Some(Clause::If(_)) => return self.collect(&clauses[1..], names, width, all),
            Some(Clause::Range(first, last)) => {
                (first.value(names)?..=last.value(names)?).collect()
            }
            Some(Clause::List(items)) => items
                .iter()
                .map(|it| it.value(names))
                .collect::<Option<_>>()?,
        };
        (values.into_iter()).try_for_each(|value| {
            self.collect(&clauses[1..], &[names, &[value]].concat(), width, all)
        })
    }

    /// Mostly one that lowers the first number. The others stay small.
    fn random(rng: &mut Rng, width: usize) -> Self {
        use Expr::{Name, Number};
        let small =
            |rng: &mut Rng, names, limit| two(Expr::random(rng, names, 2), "%", Number(limit));
        let (mut clauses, mut names) = (Vec::new(), width);
        for loops_left in (0..=rng.choice([0, 1, 1, 1, 2]).unwrap()).rev() {
            while rng.u32(..4) == 0 {
                clauses.push(Clause::If(Expr::random(rng, names, 2)));
            }
            clauses.push(match rng.u32(..6) {
                _ if loops_left == 0 => break,
                0 => Clause::List((0..rng.u32(1..8)).map(|_| small(rng, names, 9)).collect()),
                _ if loops_left == 2 => Clause::Range(small(rng, names, 3), Number(2)),
                1 => Clause::Range(Number(rng.i64(-9..2)), small(rng, names, 30)),
                2 => Clause::Range(Number(1), Number(rng.i64(5..20))),
                _ => Clause::Range(Number(1), Name(0)),
            });
            names += 1;
        }
        let last = || Name(names - 1);
        let counts = matches!(
            clauses.iter().rfind(|it| !matches!(it, Clause::If(_))),
            Some(Clause::Range(Number(1), _))
        );
        let mut assignments = vec![match rng.u32(..30) {
            0 => (0, "", small(rng, names, 40)),
            1..10 if counts => (0, "-", last()),
            10..13 if counts => (0, "-", two(last(), "*", Number(rng.i64(2..4)))),
            13..16 if counts => (0, "", two(two(last(), "min", Name(0)), "-", Number(2))),
            16..19 if counts => (0, "+", two(Number(-1), "-", two(last(), "*", last()))),
            _ => (0, "-", two(Number(1), "+", small(rng, names, 11))),
        }];
        for index in 1..width {
            assignments.push(match rng.u32(..9) {
                0 => (index, "", Name(rng.usize(1..width))),
                1 if counts => (index, "-", last()),
                2 if counts => (index, "", two(Number(6), "-", last())),
                3 => (index, "//", Number(2)),
                4 => (
                    index,
                    "",
                    two(Expr::random(rng, names, 2), "min", Number(4)),
                ),
                5 => (index, "", small(rng, names, 4)),
                6 => (
                    index,
                    rng.choice(["|", "&", "^", "%", ">>"]).unwrap(),
                    small(rng, names, 4),
                ),
                _ => continue,
            });
        }
        rng.shuffle(&mut assignments);
        Self {
            assignments,
            clauses,
        }
    }

    fn text(&self, width: usize) -> String {
        let assignments = self.assignments.iter();
        let assignments =
            assignments.map(|(at, sign, value)| format!("{}{sign}={value}", NAMES[*at]));
        let mut names = NAMES[width..].iter();
        let clauses = self.clauses.iter().map(|clause| match clause {
            Clause::If(condition) => format!(" if {condition}"),
            Clause::Range(a, b) => format!(" for {} in {a}..{b}", names.next().unwrap()),
            Clause::List(items) => {
                let items = Vec::from_iter(items.iter().map(Expr::to_string)).join(",");
                format!(" for {} in [{items}]", names.next().unwrap())
            }
        });
        Vec::from_iter(assignments).join(",") + &String::from_iter(clauses)
    }
}

impl Game {
    /// Some of these fault, and some go round for ever.
    pub fn random(rng: &mut Rng) -> Self {
        let width = rng.usize(1..=3);
        let ending = |rng: &mut Rng| {
            let rest = two(Expr::random(rng, width, 2), "+", Expr::Name(0));
            let rest = two(rest, "%", Expr::Number(rng.i64(5..40)));
            (rng.u32(..3) == 0).then(|| two(rest, "==", Expr::Number(1)))
        };
        let mut start = vec![rng.u64(10..[120, 60, 30][width - 1])];
        start.extend((1..width).map(|_| rng.u64(..12)));
        Self {
            width,
            moves: (0..rng.u32(1..=3))
                .map(|_| Move::random(rng, width))
                .collect(),
            wins_if: ending(rng),
            loses_if: ending(rng),
            stuck_wins: rng.bool(),
            start,
        }
    }

    /// As a rules file.
    pub fn rules(&self) -> String {
        let moves = Vec::from_iter(self.moves.iter().map(|it| it.text(self.width)));
        let (names, start) = (&NAMES[..self.width], &self.start);
        let stuck = if self.stuck_wins { "wins" } else { "loses" };
        let endings = [("wins_if", &self.wins_if), ("loses_if", &self.loses_if)];
        let endings = endings.map(|(key, it)| it.as_ref().map(|it| format!("{key} = '{it}'\n")));
        let endings = String::from_iter(endings.into_iter().flatten());
        format!(
            "game = 'custom'\nposition = {names:?}\nmoves = {moves:?}\n{endings}\
             stuck = '{stuck}'\nstart = {start:?}\n"
        )
    }

    /// The same, with any `default` for its last number.
    pub fn rules_with_default(&self, default: Option<&Expr>) -> String {
        let name = NAMES[self.width - 1];
        let default = default.map_or(String::new(), |it| format!(" = {it}"));
        (self.rules()).replacen(&format!("{name}\"]"), &format!("{name}{default}\"]"), 1)
    }

    /// All that `at` reaches. `None` if that holds a fault or a cycle.
    pub fn solve(&self, at: &[u64]) -> Option<BTreeMap<Vec<u64>, Answer>> {
        let mut known = BTreeMap::new();
        self.search(at, &mut Vec::new(), &mut known).map(|_| known)
    }

    fn search(
        &self,
        at: &[u64],
        path: &mut Vec<Vec<u64>>,
        known: &mut BTreeMap<Vec<u64>, Answer>,
    ) -> Option<(bool, u64)> {
        if let Some(answer) = known.get(at) {
            return Some((answer.wins, answer.length));
        }
        if path.iter().any(|earlier| earlier == at) {
            return None;
        }
        let names = Vec::from_iter(at.iter().map(|&n| n as i64));
        let holds = |it: &Option<Expr>| {
            it.as_ref()
                .map_or(Some(false), |it| Some(it.value(&names)? != 0))
        };
        let (mut moves, mut wins) = (Vec::new(), holds(&self.wins_if)?);
        if !wins && !holds(&self.loses_if)? {
            for each in &self.moves {
                each.collect(&each.clauses, &names, self.width, &mut moves)?;
            }
            wins = moves.is_empty() && self.stuck_wins;
        }
        path.push(at.to_vec());
        let replies: Vec<_> = moves
            .iter()
            .map(|next| self.search(next, path, known))
            .collect::<Option<_>>()?;
        path.pop();
        let fastest_win = replies.iter().filter(|it| !it.0).map(|it| it.1 + 1).min();
        let slowest_loss = replies.iter().map(|it| it.1 + 1).max();
        let (wins, length) = (
            wins || fastest_win.is_some(),
            fastest_win.or(slowest_loss).unwrap_or(0),
        );
        known.insert(
            at.to_vec(),
            Answer {
                wins,
                length,
                moves,
            },
        );
        Some((wins, length))
    }
}
