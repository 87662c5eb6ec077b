//! The `flip_game` program: its help text, cache key and answers.

use std::iter;

use super::cache::Solve;
use super::{Program, Puzzle};
use crate::explain;
use crate::flip_game::{self, Board, Cells, IMPOSSIBLE};

/// The `flip_game` program.
///
/// ```
/// use judge_classics::command::{FlipGame, run};
///
/// let mut output = Vec::new();
/// run::<FlipGame>([], "bwwb bbwb bwwb bwww".as_bytes(), &mut output, std::io::stderr());
/// assert_eq!(output, b"4\n");
/// assert_eq!(format!("{FlipGame:?}"), "FlipGame");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FlipGame;

impl Puzzle for FlipGame {}

impl Program for FlipGame {
    type Case = Board;

    const NAME: &'static str = "flip_game";

    fn format_description() -> String {
        format!(
            "\
Finds the fewest moves that make a 4x4 board one colour. A move toggles a cell
and its neighbours above, below, left and right.

Input:   an optional case count, then boards, one below another; each is four
         rows of four cells (b or w), on four lines or on one; spaces, commas
         or semicolons may separate cells and rows, if used consistently
Output:  the move count, or {IMPOSSIBLE}, for each board

Example: echo bwwb bbwb bwwb bwww | flip_game
         4"
        )
    }
}

impl Solve for Board {
    const CANONICAL_KEY_COUNT: usize = 1 << Cells::BITS;
    const DIRECT_KEY_COUNT: usize = 0;

    fn compute_canonical_key(self) -> Option<usize> {
        Some(self.white.into())
    }

    /// The canonical key is already the board itself.
    fn compute_direct_key(self) -> Option<usize> {
        None
    }

    fn list_answers() -> Vec<String> {
        // A solution flips each cell at most once.
        let move_counts = (0..=Cells::BITS).map(|move_count| move_count.to_string());
        iter::once(IMPOSSIBLE.into()).chain(move_counts).collect()
    }

    fn compute_answer_index(self) -> u8 {
        flip_game::solve(self).map_or(0, |solution| 1 + solution.moves() as u8)
    }

    /// Each board has its own key, so the cached explanation includes the board.
    fn append_prefix(self, _: &mut Vec<u8>) {}

    fn format_explanation(self) -> String {
        explain::board::format_result(self, flip_game::solve(self))
    }
}
