//! Shared inputs, answers and message fragments.

use judge_classics::twenty_four::{self, Hand};

use super::programs::{FLIP_GAME, Program, TWENTY_FOUR};

pub const SAMPLE_HANDS: &str = "2\n5 5 5 1\n9 9 9 9\n";
pub const SAMPLE_BOARD: &str = "bwwb\nbbwb\nbwwb\nbwww\n";

/// Each program, the sample input from its problem statement, and the expected output.
pub const JUDGE_SAMPLES: [(Program, &str, &str); 2] =
    [(TWENTY_FOUR, SAMPLE_HANDS, "Yes\nNo\n"), (FLIP_GAME, SAMPLE_BOARD, "4\n")];

/// Each program, one case, and its answer.
pub const SINGLE_CASES: [(Program, &str, &str); 2] =
    [(TWENTY_FOUR, "5 5 5 1\n", "Yes\n"), (FLIP_GAME, "bwbw\nwwww\nbbwb\nbwwb\n", "Impossible\n")];

/// A case count that no test reaches.
pub const UNREACHABLE_CASE_COUNT: &str = "4000000000\n";

/// The maximum line length that the README states.
pub const MAX_LINE_BYTES: usize = 16 << 20;

pub const INVALID_CARD_ERROR: &str = "expected an integer from 1 to 10000";
pub const INVALID_CELL_ERROR: &str = "expected b or w";
pub const INCONSISTENT_SEPARATORS_ERROR: &str = "inconsistent separators in";
pub const AMBIGUOUS_LAYOUT_ERROR: &str =
    "expected single separators; if these are boards side by side";
pub const LAYOUT_HINT: &str = "if these are boards side by side, put them one below another";
pub const TITLE_HINT: &str = "if this line is a title or header, delete it";
pub const MISALIGNMENT_NOTE: &str = "may be missing or extra, so earlier answers may be wrong";

pub fn format_case_count_note(count: u64) -> String {
    format!("the first number, {count}, is the case count")
}

/// Returns the verdict of the library's solver, which has no cache.
pub fn has_solution(cards: [u32; 4]) -> bool {
    twenty_four::solve(Hand::new(cards).unwrap()).is_some()
}

pub fn format_hand_answer(is_solvable: bool) -> String {
    if is_solvable { "Yes\n" } else { "No\n" }.into()
}

pub fn format_board_answer(move_count: Option<u8>) -> String {
    move_count.map_or("Impossible\n".into(), |move_count| format!("{move_count}\n"))
}

/// Formats an input of one solvable hand, whose second card is zero-padded to `digit_count` digits.
pub fn format_padded_hand(digit_count: usize, separator: &str) -> String {
    format!("1\n5{separator}{:0digit_count$}{separator}5{separator}1\n", 5)
}

#[cfg(target_os = "linux")]
pub const ENOSPC_MESSAGE: &str = "No space left on device (os error 28)";

/// Opens a file on which every write fails with `ENOSPC_MESSAGE`.
#[cfg(target_os = "linux")]
pub fn open_dev_full() -> std::fs::File {
    std::fs::File::options().write(true).open("/dev/full").unwrap()
}
