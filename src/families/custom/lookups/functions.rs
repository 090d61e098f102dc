//! The functions of the language of moves that not every generated language has, written out.

use crate::codegen::code::{Block, Expr, Lookup, Range, Type};

pub fn negated(x: &Expr) -> Expr {
    (Expr::from(0) - x).assume(Type::I64.range())
}

pub fn power(b: &mut Block, base: Expr, exponent: &Expr) -> Expr {
    let base = b.bind("base", base);
    let exponent = b.bind("exponent", exponent.clone());
    let size = base.range.max.max(-base.range.min).max(1);
    let most = size.saturating_pow(exponent.max().min(64) as u32);
    let least = if base.range.min < 0 { -most } else { 0 };
    let range = least.max(i64::MIN.into())..=most.min(i64::MAX.into());
    // Only 0, 1 and -1 have a power past 63, and only its parity matters to them.
    let factors = (exponent.is_above(65)).choose((&exponent & 1) + 64, exponent.assume_at_most(65));
    let factors = b.variable("factors", &factors, 0..=factors.max());
    let power = b.variable("power", 1, range.clone());
    b.repeat(factors.is_not(0), |b| {
        b.set(&power, (&power * base).assume(range));
        b.set(&factors, factors.unchecked_sub(1));
    });
    power
}

/// The square root, rounded down, found bit by bit.
pub fn root(b: &mut Block, square: &Expr) -> Expr {
    if let Some(known) = square.number() {
        return Expr::integer(known.isqrt());
    }
    let most = square.max().isqrt();
    let square = b.bind("square", square.clone());
    let root = b.variable("root", 0, 0..=most);
    let bit = b.variable("bit", 1 << most.ilog2(), 0..=most);
    b.repeat(bit.is_not(0), |b| {
        let trial = b.bind("trial", &root | &bit);
        b.when((&trial * &trial).is_at_most(square), |b| {
            b.set(&root, &trial)
        });
        b.set(&bit, &bit >> 1);
    });
    root
}

pub fn absolute(b: &mut Block, x: Expr) -> Expr {
    let operand = b.bind("operand", x);
    let size = operand.is_below(0).choose(negated(&operand), operand);
    size.assume_at_least(0)
}

/// The greatest common divisor, by Euclid's method.
pub fn gcd(b: &mut Block, x: Expr, y: Expr) -> Expr {
    let x = absolute(b, x);
    let y = absolute(b, y);
    let most = x.max().max(y.max());
    if most == 0 {
        return x;
    }
    let common = b.variable("common", x, 0..=most);
    let divisor = b.variable("divisor", y, 0..=most);
    b.repeat(divisor.is_not(0), |b| {
        let rest = b.variable("rest", &common % divisor.assume_at_least(1), 0..=most);
        b.set(&common, &divisor);
        b.set(&divisor, &rest);
    });
    common
}

pub fn is_prime(b: &mut Block, x: Expr) -> Expr {
    if let Some(known) = x.number() {
        return u64::try_from(known)
            .is_ok_and(primal_check::miller_rabin)
            .into();
    }
    let x = b.bind("operand", x);
    let natural = x.is_below(0).choose(0, x.assume_at_least(0));
    let test = match natural.max() {
        ..=0xffff => by_division(16),
        0x1_0000..=0xffff_ffff => by_division(32),
        _ => by_miller_rabin(),
    };
    test.at(natural)
}

/// Whether a number of so many `bits` is prime, by trying each divisor up to its root.
fn by_division(bits: u32) -> Lookup {
    let most = u64::MAX >> (u64::BITS - bits);
    Lookup::of_several(
        &format!("is_prime{bits}"),
        &[("n", (0..=most).into())],
        |b, given| {
            let n = &given[0];
            let divisor = b.variable("divisor", 2, 2..=most.isqrt() + 1);
            b.repeat(divisor.is_at_most(n / &divisor), |b| {
                b.give_if((n % &divisor).is(0), false);
                b.set(&divisor, &divisor + 1);
            });
            n.is_above(1)
        },
    )
}

/// Every number that the rules can work out and that is not negative.
fn naturals() -> Range {
    (0..=i64::MAX).into()
}

/// Whether any number is prime. No composite below 2^64 passes the test for each base up to 37.
fn by_miller_rabin() -> Lookup {
    const LAST_BASE: u64 = 37;
    let product = product_modulo();
    Lookup::of_several("is_prime64", &[("n", naturals())], |b, given| {
        let n = &given[0];
        b.give_if(
            n.is_at_most(0xffff),
            by_division(16).at(n.assume_at_most(0xffff)),
        );
        let minus_one = b.bind("minus_one", n.assume_at_least(0x1_0000).unchecked_sub(1));
        let base = b.variable("base", 2, 2..=LAST_BASE + 1);
        b.repeat(base.is_at_most(LAST_BASE), |b| {
            b.comment("Raises `base` to n - 1. Modulo a prime that gives 1, and only 1 and -1 square to 1.");
            let power = b.variable("power", 1, naturals());
            let bit = b.variable("bit", 1 << 62, naturals());
            b.repeat(bit.is_not(0), |b| {
                let square = b.bind("square", product.of(&[power.clone(), power.clone(), n.clone()]));
                b.give_if(square.is(1).and(power.is_not(1)).and(power.is_not(&minus_one)), false);
                let raised = product.of(&[square.clone(), base.clone(), n.clone()]);
                b.set(&power, (&minus_one & &bit).is(0).choose(square, raised));
                b.set(&bit, &bit >> 1);
            });
            b.give_if(power.is_not(1), false);
            b.set(&base, &base + 1);
        });
        true.into()
    })
}

/// `x * y % n`, for an `x` below `n`. It doubles and adds, since no sum then needs over 64 bits.
fn product_modulo() -> Lookup {
    let parameters = ["x", "y", "n"].map(|name| (name, naturals()));
    Lookup::of_several("product_modulo", &parameters, |b, given| {
        let modulus = given[2].assume_at_least(1);
        let addend = b.variable("addend", &given[0], naturals());
        let times = b.variable("times", &given[1], naturals());
        let product = b.variable("product", 0, naturals());
        b.repeat(times.is_not(0), |b| {
            b.when((&times & 1).is(1), |b| {
                b.set(&product, (&product + &addend) % &modulus)
            });
            b.set(&addend, (&addend + &addend) % &modulus);
            b.set(&times, &times >> 1);
        });
        product
    })
}
