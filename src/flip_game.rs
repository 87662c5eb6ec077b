//! Flip Game (POJ 1753, Timus 1060): the fewest moves that make a 4x4 board one colour.
//!
//! The input is four rows of four cells, `b` or `w`. A move toggles a cell and its neighbours
//! above, below, left and right. The answer is the minimum move count, or `Impossible`.
//!
//! A brute-force search tries all 2^16 sets of moves. These facts reduce that to at most 32:
//!
//! 1. Moves commute, and a repeated move cancels out, so a solution is a set of cells to flip.
//! 2. Once the flips in the top row are fixed, a mismatched cell in that row can be toggled only by
//!    flipping the cell directly below it. The same then holds for each following row. This
//!    propagation ("light chasing" in Lights Out) determines all other flips, so each target colour
//!    has 16 candidates. A candidate is a solution if the bottom row also matches. This example
//!    targets black, with no flip in the top row. An uppercase cell is the next to be flipped:
//!
//!    ```text
//!    wbbb      bbbb      bbbb      bbbb
//!    Wwwb  ->  bbwb  ->  bbbb  ->  bbbb
//!    wbww      bbWw      bwbb      bbbb
//!    wwbb      wwbb      wWwb      bbbb
//!    ```
//!
//! 3. All 16 candidates produce the same board, so if one fails, the colour is unreachable. To
//!    prove it, add one flip to the top row. Propagation is linear over XOR, so on any board the
//!    candidate changes by the same set: the flips that this one flip propagates to on a solved
//!    board. By symmetry there are two such sets, for a corner and for its neighbour:
//!
//!    ```text
//!    x...      .x..
//!    xx..      xxx.
//!    x.x.      ...x
//!    .xxx      xx.x
//!    ```
//!
//!    In both, each cell and its neighbours contain an even number of x, so no cell changes colour.
//!
//! 4. Either both colours are reachable or neither is, because these four moves toggle every cell:
//!
//!    ```text
//!    .x..
//!    ...x
//!    x...
//!    ..x.
//!    ```

use std::error::Error;
use std::io::{self, BufReader, Read, Write};
use std::process;

// The judge's answer for an unsolvable board.
pub(crate) const IMPOSSIBLE: &str = "Impossible";

/// A set of cells as a bitmask in row-major order. The most significant bit is the top left cell.
pub type Cells = u16;

/// A 4x4 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The white cells. All other cells are black.
    pub white: Cells,
}

/// The colour of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// `b`
    Black,
    /// `w`
    White,
}

/// A set of moves that makes a board one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// The cells to flip, in any order.
    pub flips: Cells,
    /// The colour of every cell after the moves.
    pub colour: Colour,
}

impl Solution {
    /// Returns the move count.
    pub fn moves(self) -> u32 {
        self.flips.count_ones()
    }
}

/// Returns a solution for `board` with the minimum move count, or `None` if there is none.
///
/// # Complexity
///
/// O(1) time and space. It compares at most 32 candidates (2 colours and 16 top rows), and each
/// takes three propagation steps of a few bitwise operations.
pub fn solve(board: Board) -> Option<Solution> {
    // By fact 4, a board that cannot be made black cannot be made white.
    let black_solution = solve_for_colour(board.white, Colour::Black)?;
    let white_solution = solve_for_colour(!board.white, Colour::White)?;
    if white_solution.moves() < black_solution.moves() {
        Some(white_solution)
    } else {
        Some(black_solution)
    }
}

/// Returns the fewest moves that toggle exactly `mismatched_cells`, the cells not of `colour`.
fn solve_for_colour(mismatched_cells: Cells, colour: Colour) -> Option<Solution> {
    // By fact 3, one candidate decides whether all 16 are solutions.
    if compute_toggled_cells(propagate_flips(mismatched_cells, 0)) != mismatched_cells {
        return None;
    }
    let candidates = (0..16).map(|top_row| propagate_flips(mismatched_cells, top_row << 12));
    let flips = candidates.min_by_key(|flips| flips.count_ones())?;
    Some(Solution { flips, colour })
}

/// Extends `flips` from the top row to the three rows below it, as fact 2 describes.
fn propagate_flips(mismatched_cells: Cells, mut flips: Cells) -> Cells {
    for &row_mask in &[0xf000, 0x0f00, 0x00f0] {
        let remaining_mismatches = (mismatched_cells ^ compute_toggled_cells(flips)) & row_mask;
        flips |= remaining_mismatches >> 4;
    }
    flips
}

/// Returns the cells that `flips` toggles an odd number of times.
pub(crate) fn compute_toggled_cells(flips: Cells) -> Cells {
    let (above, below) = (flips << 4, flips >> 4);
    // The masks exclude the edge columns, where a shift would wrap into the adjacent row.
    let (left, right) = ((flips & 0x7777) << 1, (flips & 0xeeee) >> 1);
    flips ^ above ^ below ^ left ^ right
}

const INVALID_INPUT_MESSAGE: &str = "invalid input: expected 4 rows of 4 cells, each b or w";

/// Solves the judge's input from stdin. Input after the first board is ignored.
pub fn main() {
    if let Err(error) = process_input(&mut BufReader::new(io::stdin()).bytes()) {
        let _ = writeln!(io::stderr(), "flip_game: {}", error);
        process::exit(1);
    }
}

fn process_input(input: &mut impl Iterator<Item = io::Result<u8>>) -> Result<(), Box<dyn Error>> {
    let mut white = 0;
    for _ in 0..4 {
        white = white << 4 | read_row(input)?;
    }
    match solve(Board { white }) {
        Some(solution) => writeln!(io::stdout(), "{}", solution.moves())?,
        None => writeln!(io::stdout(), "{}", IMPOSSIBLE)?,
    }
    Ok(io::stdout().flush()?) // Old Rust versions report a write error only on flush.
}

/// Reads a token of four cells, delimited by spaces or control bytes. Returns its white cells.
fn read_row(input: &mut impl Iterator<Item = io::Result<u8>>) -> Result<Cells, Box<dyn Error>> {
    let (mut white, mut cell_count) = (0, 0);
    for byte in input {
        match byte? {
            0..=b' ' | 0x7f if cell_count == 0 => continue,
            0..=b' ' | 0x7f => break,
            b'b' if cell_count < 4 => white <<= 1,
            b'w' if cell_count < 4 => white = white << 1 | 1,
            _ => return Err(INVALID_INPUT_MESSAGE.into()),
        }
        cell_count += 1;
    }
    if cell_count != 4 {
        return Err(INVALID_INPUT_MESSAGE.into());
    }
    Ok(white)
}
