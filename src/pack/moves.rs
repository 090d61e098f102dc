//! The winning moves of any subtraction game, in the smaller of two forms.

use super::cells::CellsBuf;
use crate::layout::fold::Fold;
use crate::rules::subtraction::Subtraction;
use crate::solve::period::Periodic;

/// A loop over the keys is slower than one load, so it must save this much to be chosen.
const WORTH_A_LOOP_BYTES: usize = 256;

/// One cell for each row of `fold`, holding its set of winning keys, unless there are `columns`.
#[derive(Clone, Debug)]
pub struct MovesBuf {
    pub fold: Fold,
    pub cells: CellsBuf,
    pub columns: Option<Columns>,
}

/// The form that stores who loses rather than which keys win: up to 32 times smaller.
///
/// Keys with the same replies share a column. A row has a bit for each column, which is set when
/// the player to move loses there. Key `i` wins in row `r` if bit `r * count - back[i]` is set.
#[derive(Clone, Debug)]
pub struct Columns {
    pub count: usize,
    pub back: CellsBuf,
}

impl MovesBuf {
    pub fn smallest(rules: &Subtraction, solved: &Periodic) -> Self {
        let by_row = Self {
            fold: solved.fold,
            cells: CellsBuf::new(&solved.rows),
            columns: None,
        };
        let by_column = Self::by_column(rules, solved);
        if by_column.size() + WORTH_A_LOOP_BYTES <= by_row.size() {
            by_column
        } else {
            by_row
        }
    }

    /// The size in bytes.
    pub fn size(&self) -> usize {
        let back = self
            .columns
            .as_ref()
            .map(|columns| columns.back.bytes.len());
        self.cells.bytes.len() + back.unwrap_or(0)
    }

    fn by_column(rules: &Subtraction, solved: &Periodic) -> Self {
        let moves = rules.moves();
        let first_alike = |key: usize| moves.iter().position(|m| m.replies == moves[key].replies);
        // Each column is known by the first key that has its replies.
        let leaders = Vec::from_iter((0..moves.len()).filter(|&key| first_alike(key) == Some(key)));
        let count = leaders.len();
        let back = (0..moves.len()).map(|key| {
            let column = leaders.partition_point(|&leader| Some(leader) < first_alike(key));
            (usize::from(moves[key].key) * count - column) as u32
        });
        let back = CellsBuf::new(&Vec::from_iter(back));

        // Folding must not bring a display below a key that it had room for.
        let start = solved.fold.start.max(rules.largest_key().into());
        let fold = Fold {
            start,
            ..solved.fold
        };
        let loses = |at: usize| {
            let (n, leader) = (at / count, leaders[at % count]);
            solved.row(n as u64 + u64::from(moves[leader].key)) >> leader & 1
        };
        let cells = CellsBuf::with_width(1, (0..fold.rows() as usize * count).map(loses));
        let columns = Some(Columns { count, back });
        Self {
            fold,
            cells,
            columns,
        }
    }
}
