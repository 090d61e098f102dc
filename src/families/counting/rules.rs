//! What a counting game is, and which positions it has.

use core::fmt;

/// The fewest players a game may have.
pub const MIN_PLAYERS: u8 = 2;

/// The rules of one counting game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counting {
    /// Whoever says this number loses.
    pub target: u8,
    /// A turn says `1..=max_say` numbers. A random player picks each count equally often.
    pub max_say: u8,
    pub max_players: u8,
}

impl Counting {
    /// Checks a query against these rules.
    #[inline(always)]
    pub const fn check(self, last_number: u64, levels: &[u8]) -> Result<Position, PositionError> {
        if last_number >= self.target as u64 {
            return Err(PositionError::LastNumber {
                value: last_number,
                max: self.target - 1,
            });
        }
        let players = levels.len();
        if players < MIN_PLAYERS as usize || players > self.max_players as usize {
            return Err(PositionError::PlayerCount {
                players,
                max: self.max_players,
            });
        }
        // The loop is left with nothing to do, unless it must say which level is wrong.
        let (mut bits, mut rest) = match gather(levels) {
            Some(bits) => (bits, [].as_slice()),
            None => (1, levels),
        };
        while let [before @ .., level] = rest {
            if *level > 1 {
                return Err(PositionError::SkillLevel {
                    player: before.len(),
                    value: *level as u64,
                });
            }
            bits = bits << 1 | *level as u32;
            rest = before;
        }
        if bits & 1 == 0 {
            return Err(PositionError::UnskilledMover);
        }
        Ok(Position {
            last: last_number as u8,
            skills: Skills {
                bits: (bits >> 1) as u16,
                players: players as u8,
            },
        })
    }

    /// Every skill vector that a query may hold.
    pub fn skill_vectors(self) -> impl Iterator<Item = Skills> + Clone {
        (1 << (MIN_PLAYERS - 1)..1 << self.max_players).map(Skills::from_bits)
    }

    /// Every position.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        self.skill_vectors()
            .flat_map(move |skills| (0..self.target).map(move |last| Position { last, skills }))
    }
}

/// Level `i` in bit `i` under a leading 1, if there are 2 to 10 levels and each is 0 or 1.
///
/// A loop over a list of unknown length ends in a mispredicted branch, which would be most of a
/// query's time. This makes four overlapping loads, whatever the length: two levels from each end
/// of the list, and four from each end of its first eight. That takes more code and wide
/// registers, so on smaller targets it gives `None`.
#[inline(always)]
const fn gather(levels: &[u8]) -> Option<u32> {
    /// Zeros stand in where the list is too short, so that the load needs no branch.
    #[inline(always)]
    const fn four(levels: Option<&[u8; 4]>) -> u64 {
        let levels = match levels {
            Some(levels) => levels,
            None => &[0; 4],
        };
        u32::from_le_bytes(*levels) as u64
    }
    if usize::BITS != 64 || levels.len() > 10 {
        return None;
    }
    let (Some(&first), Some(&last)) = (levels.first_chunk(), levels.last_chunk()) else {
        return None;
    };
    let (eight, _) = levels.split_at(if levels.len() < 8 { levels.len() } else { 8 });
    let back = four(eight.last_chunk()).wrapping_shl((8 * eight.len() as u32).wrapping_sub(32));
    let head = u16::from_le_bytes(first) as u64 | four(eight.first_chunk()) | back;
    let tail = u16::from_le_bytes(last) as u32;
    if (head | tail as u64) & 0xfefe_fefe_fefe_fefe != 0 {
        return None;
    }
    // The product's top byte has the low bit of each byte of `head`.
    let head = (head.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    let tail = (tail | tail >> 7) & 0b11 | 0b100;
    Some(head | tail << (levels.len() - 2))
}

/// A position that [`Counting::check`] allows, with player 0 to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The last number said, or 0 at the opening.
    pub last: u8,
    pub skills: Skills,
}

/// Who is skilled at a table, seen from the seat of player 0, who always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skills {
    bits: u16,
    players: u8,
}

impl Skills {
    /// The inverse of [`Self::bits`].
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        let players = (u16::BITS - bits.leading_zeros()) as u8;
        Self { bits, players }
    }

    /// Player `i + 1`'s level in bit `i`, under a leading 1 that marks the length.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.bits
    }

    #[inline]
    pub const fn players(self) -> u8 {
        self.players
    }

    /// Each player's level, 0 or 1, starting with player 0.
    pub fn levels(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        let all = u32::from(self.bits) << 1 | 1;
        (0..self.players).map(move |player| (all >> player & 1) as u8)
    }
}

/// The constraint that a position breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The last number said would have ended the game.
    #[non_exhaustive]
    LastNumber {
        /// The number given.
        value: u64,
        /// The largest number allowed.
        max: u8,
    },
    /// There are too few or too many skill levels.
    #[non_exhaustive]
    PlayerCount {
        /// How many levels were given.
        players: usize,
        /// The most players allowed.
        max: u8,
    },
    /// A skill level is neither 0 nor 1.
    #[non_exhaustive]
    SkillLevel {
        /// Whose level it is.
        player: usize,
        /// The level given.
        value: u64,
    },
    /// Player 0, who is to move, has skill level 0.
    UnskilledMover,
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::LastNumber { value, max } => {
                write!(f, "the last number must be 0 to {max}, not {value}")
            }
            Self::PlayerCount { players, max } => write!(
                f,
                "there must be {MIN_PLAYERS} to {max} players, one skill level each, not {players}"
            ),
            Self::SkillLevel { player, value } => write!(
                f,
                "the skill level of player {player} must be 0 or 1, not {value}"
            ),
            Self::UnskilledMover => {
                f.write_str("the skill level of player 0 (you) must be 1, not 0")
            }
        }
    }
}

impl core::error::Error for PositionError {}
