//! The winning moves of any subtraction game, in the smaller of two forms.

use crate::engine::storage::Fold;
use crate::engine::storage::pack::CellsBuf;
use crate::engine::subtraction::Strategy;

/// A loop over the keys is slower than one load, so it must save this much to be chosen.
const WORTH_A_LOOP_BYTES: usize = 256;

/// One cell for each row of `fold`, holding its set of winning keys, unless there are `losers`.
#[derive(Clone, Debug)]
pub struct MovesBuf {
    pub fold: Fold,
    pub cells: CellsBuf,
    pub losers: Option<Losers>,
}

/// The form that stores who loses rather than which keys win: up to 32 times smaller.
///
/// Keys with the same replies share a column. A row has a bit for each column, which is set when
/// the player to move loses there. Key `i` wins in row `r` if bit `r * count - back[i]` is set.
#[derive(Clone, Debug)]
pub struct Losers {
    pub count: usize,
    pub back: CellsBuf,
}

impl MovesBuf {
    pub fn smallest(solved: &dyn Strategy) -> Self {
        let by_row = Self {
            fold: solved.fold(),
            cells: CellsBuf::new(&Vec::from_iter(
                (0..solved.fold().rows()).map(|n| solved.row(n.into())),
            )),
            losers: None,
        };
        let by_column = Self::by_column(solved);
        if by_column.size() + WORTH_A_LOOP_BYTES <= by_row.size() {
            by_column
        } else {
            by_row
        }
    }

    /// The size in bytes.
    pub fn size(&self) -> usize {
        let back = self.losers.as_ref().map(|losers| losers.back.bytes.len());
        self.cells.bytes.len() + back.unwrap_or(0)
    }

    fn by_column(solved: &dyn Strategy) -> Self {
        let (rules, moves) = (solved.rules(), solved.rules().keys());
        let first_alike = |key: usize| rules.replies.iter().position(|&r| r == rules.replies[key]);
        // Each column is known by the first key that has its replies.
        let leaders = Vec::from_iter((0..moves.len()).filter(|&key| first_alike(key) == Some(key)));
        let count = leaders.len();
        let back = (0..moves.len()).map(|key| {
            let column = leaders.partition_point(|&leader| Some(leader) < first_alike(key));
            (moves[key] as usize * count - column) as u32
        });
        let back = CellsBuf::new(&Vec::from_iter(back));

        // Folding must not bring a display below a key that it had room for.
        let start = solved.fold().start.max(rules.largest_key());
        let fold = Fold {
            start,
            ..solved.fold()
        };
        let loses = |at: usize| {
            let (n, leader) = (at / count, leaders[at % count]);
            solved.row(n as u64 + u64::from(moves[leader])) >> leader & 1
        };
        let cells = CellsBuf::with_width(1, (0..fold.rows() as usize * count).map(loses));
        let losers = Some(Losers { count, back });
        Self {
            fold,
            cells,
            losers,
        }
    }
}
