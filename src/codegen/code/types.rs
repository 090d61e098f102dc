//! The values that an expression may have, and the types that hold them.

use std::ops::RangeInclusive;

/// All whole numbers from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub min: i128,
    pub max: i128,
}

impl<N: Into<i128>> From<RangeInclusive<N>> for Range {
    fn from(range: RangeInclusive<N>) -> Self {
        let (min, max) = range.into_inner();
        Self::spanning([min.into(), max.into()])
    }
}

impl Range {
    /// The indexes and the lengths of a list.
    pub const INDEX: Self = Self {
        min: 0,
        max: i64::MAX as i128,
    };

    /// The least range that has all of `values`.
    pub fn spanning<const N: usize>(values: [i128; N]) -> Self {
        Self {
            min: values.into_iter().fold(i128::MAX, i128::min),
            max: values.into_iter().fold(i128::MIN, i128::max),
        }
    }

    /// The least range that has both.
    pub fn with(self, other: Self) -> Self {
        Self::spanning([self.min, self.max, other.min, other.max])
    }

    pub fn is_within(self, outer: impl Into<Self>) -> bool {
        let outer = outer.into();
        self.with(outer) == outer
    }
}

/// The types of values. Those of each sign are in order of width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Bool,
    U8,
    U16,
    /// `unsigned` in C, and `u32` in Rust.
    Unsigned,
    U32,
    /// `size_t` in C, and `usize` in Rust.
    Size,
    U64,
    I8,
    I16,
    I32,
    I64,
}

impl Type {
    /// The narrowest type that holds `range`. If none does, it is the widest of the right sign.
    pub fn holding(range: impl Into<Range>) -> Self {
        let range = range.into();
        let [narrower @ .., widest] = match range.min {
            0.. => [Self::U8, Self::U16, Self::U32, Self::U64],
            _ => [Self::I8, Self::I16, Self::I32, Self::I64],
        };
        let holds = |ty: &Self| range.is_within(ty.range());
        narrower.into_iter().find(holds).unwrap_or(widest)
    }

    /// The wider of two unsigned types, on every target.
    pub fn wider(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::U32, Self::Size) => Self::U64,
            (_, wider) => wider,
        }
    }

    pub fn is_signed(self) -> bool {
        self >= Self::I8
    }

    /// The values that it has on the largest target.
    pub fn range(self) -> Range {
        let end = 1_i128 << (self.bits() - u32::from(self.is_signed()));
        (if self.is_signed() { -end } else { 0 }..=end - 1).into()
    }

    /// The most bits that it has on any target.
    pub fn bits(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::U8 | Self::I8 => 8,
            Self::U16 | Self::I16 => 16,
            Self::Unsigned | Self::U32 | Self::I32 => 32,
            Self::Size | Self::U64 | Self::I64 => 64,
        }
    }
}
