//! Individual cells and moves of Flip Game, as `(row, column)` coordinates.

use crate::flip_game::{Board, Cells, Colour, Solution, compute_toggled_cells};

/// The row count and the column count of a board.
pub const BOARD_SIZE: usize = 4;

/// Returns the set that contains only the cell at the zero-based `row` and `column`. Panics if
/// either is `BOARD_SIZE` or greater.
#[inline]
#[track_caller]
pub fn get_cell_mask(row: usize, column: usize) -> Cells {
    const TOP_LEFT_MASK: Cells = 1 << (Cells::BITS - 1);
    assert!(
        row < BOARD_SIZE && column < BOARD_SIZE,
        "expected row and column below {BOARD_SIZE}, found row {row} and column {column}"
    );
    TOP_LEFT_MASK >> (BOARD_SIZE * row + column)
}

impl Board {
    /// Returns the colour of the cell at the zero-based `row` and `column`.
    ///
    /// # Panics
    ///
    /// Panics if `row` or `column` is 4 or greater.
    ///
    /// # Examples
    ///
    /// ```
    /// use judge_classics::flip_game::{Board, Colour};
    ///
    /// let board: Board = "bwwb bbwb bwwb bwww".parse()?;
    /// assert_eq!(board.get_colour(0, 1), Colour::White);
    /// assert_eq!(board.get_colour(1, 0), Colour::Black);
    /// # Ok::<(), judge_classics::ParseError>(())
    /// ```
    #[must_use]
    #[track_caller]
    pub fn get_colour(self, row: usize, column: usize) -> Colour {
        if self.white & get_cell_mask(row, column) == 0 { Colour::Black } else { Colour::White }
    }

    /// Returns the board after a move at the zero-based `row` and `column`, which toggles that cell
    /// and its neighbours.
    ///
    /// # Panics
    ///
    /// Panics if `row` or `column` is 4 or greater.
    ///
    /// # Examples
    ///
    /// ```
    /// use judge_classics::flip_game::Board;
    ///
    /// let board = Board { white: 0 }.apply_move(0, 1);
    /// assert_eq!(board.to_string(), "wwwb\nbwbb\nbbbb\nbbbb");
    /// ```
    #[must_use = "this returns the new board, and does not modify the original"]
    #[track_caller]
    pub fn apply_move(self, row: usize, column: usize) -> Board {
        Board { white: self.white ^ compute_toggled_cells(get_cell_mask(row, column)) }
    }
}

impl Solution {
    /// Returns the moves as zero-based `(row, column)` pairs, in row-major order.
    ///
    /// # Examples
    ///
    /// ```
    /// use judge_classics::flip_game::{self, Board};
    ///
    /// let board: Board = "bwwb bbwb bwwb bwww".parse()?;
    /// let solution = flip_game::solve(board).unwrap();
    /// assert_eq!(Vec::from_iter(solution.iter_moves()), [(0, 0), (0, 1), (1, 1), (3, 2)]);
    /// # Ok::<(), judge_classics::ParseError>(())
    /// ```
    pub fn iter_moves(self) -> impl Iterator<Item = (usize, usize)> {
        let cells =
            (0..BOARD_SIZE).flat_map(|row| (0..BOARD_SIZE).map(move |column| (row, column)));
        cells.filter(move |&(row, column)| self.flips & get_cell_mask(row, column) != 0)
    }
}
