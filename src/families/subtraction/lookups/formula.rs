//! A closed form. It is read off the solved answers, and then checked against all of them.

use crate::codegen::code::Expr;
use crate::families::subtraction::{Position, Solution};

/// The piles that lose are the first `width` of every `modulus`, from `offset` on.
#[derive(Clone, Copy)]
pub struct Stripes {
    pub offset: u64,
    pub modulus: u64,
    pub width: u64,
}

impl Stripes {
    pub fn find(solution: &Solution) -> Option<Self> {
        let rules = &solution.rules;
        let fold = solution.fold().cycle().filter(|_| !rules.is_restricted())?;
        // Past here, who wins only repeats.
        let end = u64::from(fold.rows()) + u64::from(rules.largest_key()) + u64::from(fold.period);
        let loses = |n: u64| !solution.turn(Position::opening(n)).wins();
        let offset = (0..end).find(|&n| loses(n))?;
        let width = (offset..end).find(|&n| !loses(n))? - offset;
        let modulus = (offset + width..=end).find(|&n| loses(n))? - offset;
        let agrees = |n: u64| loses(n) == ((n - offset) % modulus < width);
        let is_proven =
            u64::from(fold.period).is_multiple_of(modulus) && (offset..offset + end).all(agrees);
        is_proven.then_some(Self {
            offset,
            modulus,
            width,
        })
    }

    /// How far pile `n`, which must be at least `offset`, lies past the start of a stripe.
    pub fn phase(self, n: &Expr) -> Expr {
        (n.unchecked_sub(self.offset) % self.modulus).narrowed()
    }

    pub fn loses(self, n: &Expr) -> Expr {
        n.is_at_least(self.offset)
            .and(self.phase(n).is_below(self.width))
    }
}
