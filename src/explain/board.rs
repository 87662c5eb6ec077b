//! Formats boards and their solutions.

use std::fmt::{self, Display, Formatter};

use crate::flip_game::{Board, Cells, Colour, IMPOSSIBLE, Solution};
use crate::moves::{BOARD_SIZE, get_cell_mask};

/// Formats four lines of `b` and `w`, as in the judge's input, without a trailing newline.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&append_grids(String::new(), &[Grid::from_board(*self)]))
    }
}

/// Formats `black` or `white`. It honours width and alignment.
///
/// ```
/// use judge_classics::flip_game::Colour;
///
/// assert_eq!(format!("{:<6}|{}", Colour::Black, Colour::White), "black |white");
/// ```
impl Display for Colour {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(match self {
            Colour::Black => "black",
            Colour::White => "white",
        })
    }
}

/// Formats a heading such as `4 moves to all black`, then a grid with `x` for each move.
impl Display for Solution {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&append_grids(format_heading(*self), &[Grid::from_solution(*self)]))
    }
}

/// Formats the `--explain` output for `board`: a heading, the board beside its moves, and an empty
/// last line. An unsolvable board is printed too, so that the user can verify how it was parsed.
pub fn format_result(board: Board, solution: Option<Solution>) -> String {
    let board_grid = Grid::from_board(board);
    let text = match solution {
        Some(solution) => {
            append_grids(format_heading(solution), &[board_grid, Grid::from_solution(solution)])
        }
        None => append_grids(format!("{IMPOSSIBLE}\n"), &[board_grid]),
    };
    text + "\n"
}

fn format_heading(solution: Solution) -> String {
    let move_count = solution.moves();
    let noun = if move_count == 1 { "move" } else { "moves" };
    format!("{move_count} {noun} to all {}\n", solution.colour)
}

/// A bitmask of cells, and the symbols that represent its set and unset bits.
struct Grid {
    cells: Cells,
    set_symbol: char,
    unset_symbol: char,
}

impl Grid {
    fn from_board(board: Board) -> Grid {
        Grid { cells: board.white, set_symbol: 'w', unset_symbol: 'b' }
    }

    fn from_solution(solution: Solution) -> Grid {
        Grid { cells: solution.flips, set_symbol: 'x', unset_symbol: '.' }
    }
}

/// Appends `grids` side by side to `text`, without a trailing newline.
fn append_grids(mut text: String, grids: &[Grid]) -> String {
    for row in 0..BOARD_SIZE {
        if row > 0 {
            text.push('\n');
        }
        for (index, grid) in grids.iter().enumerate() {
            if index > 0 {
                text.push_str("  ");
            }
            for column in 0..BOARD_SIZE {
                let is_set = grid.cells & get_cell_mask(row, column) != 0;
                text.push(if is_set { grid.set_symbol } else { grid.unset_symbol });
            }
        }
    }
    text
}
