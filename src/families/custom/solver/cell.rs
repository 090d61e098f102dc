//! What is known of one position, in 32 bits.

/// The smaller of two cells is the better position to leave to the opponent: quick losses come
/// first, then slow ones, slow wins and quick wins. So the best move is a minimum, and a minimum
/// also shows whether any position is unsolved.
pub type Cell = u32;

/// Zero, so that untouched memory costs nothing.
pub const UNSEEN: Cell = 0;

/// On the solver's stack.
pub const OPEN: Cell = 1;

/// Lost, with no move left to play. Each further move adds one.
pub const LOST: Cell = 2;

/// Every cell up to this is a loss.
pub const SLOWEST_LOSS: Cell = Cell::MAX / 2;

/// Won, with no move left to play. Each further move takes one away.
pub const WON: Cell = Cell::MAX - 1;

/// The minimum over no moves.
pub const NO_MOVE: Cell = Cell::MAX;

/// A solved position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub wins: bool,
    /// The moves left when the winner hurries and the loser delays.
    pub length: u32,
}

pub fn outcome(cell: Cell) -> Option<Outcome> {
    let wins = cell > SLOWEST_LOSS;
    let length = if wins {
        WON - cell
    } else {
        cell.checked_sub(LOST)?
    };
    Some(Outcome { wins, length })
}

/// Whether the player to move is known to lose.
pub const fn is_loss(cell: Cell) -> bool {
    matches!(cell, LOST..=SLOWEST_LOSS)
}

/// A game that has ended, with this result for the player to move.
pub const fn over(wins: bool) -> Cell {
    if wins { WON } else { LOST }
}

/// The position whose best move leaves `best`. The limit on memory keeps lengths below 2^28.
pub const fn before(best: Cell) -> Cell {
    if best > SLOWEST_LOSS {
        LOST + (WON - best) + 1
    } else {
        WON - (best - LOST) - 1
    }
}

/// What the best move leaves, in a game that is not over.
pub const fn after(now: Outcome) -> Cell {
    let rest = now.length - 1;
    if now.wins { LOST + rest } else { WON - rest }
}
