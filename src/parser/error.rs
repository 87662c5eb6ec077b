//! The parser's error types. `diagnostic` converts a `RawError` to a `ParseError`.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use super::separator::SeparatorFlags;

/// An error in the text of a hand or a board.
///
/// It displays the line number, what was expected and what was found.
///
/// ```
/// use judge_classics::ParseError;
/// use judge_classics::twenty_four::Hand;
///
/// let error: ParseError = "1 3 8".parse::<Hand>().unwrap_err();
/// assert_eq!(error.to_string(), "line 1: expected 4 cards, found 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(super) line_number: u64,
    pub(super) message: String,
}

impl ParseError {
    /// Returns the one-based number of the line that the message names.
    ///
    /// ```
    /// let error = "bwwb\nbbxb".parse::<judge_classics::flip_game::Board>().unwrap_err();
    /// assert_eq!(error.line_number(), 2);
    /// ```
    pub fn line_number(&self) -> u64 {
        self.line_number
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&format!("line {}: {}", self.line_number, self.message))
    }
}

impl Error for ParseError {}

#[derive(Clone, Copy, PartialEq)]
pub enum ErrorKind {
    /// The case count or a field is invalid.
    InvalidToken(TokenError),
    /// Quotes join some cards of a hand. The error position is the start of that hand.
    InvalidQuotes,
    /// Input follows the last expected case.
    TrailingInput,
    /// A separator of a single-line case differs from its first.
    InconsistentSeparators { expected: SeparatorFlags, found: SeparatorFlags },
    /// A single-line board has multiple repeated separators, as boards side by side have.
    AmbiguousGridLayout,
    /// A line ends inside a single-line case.
    WrongFieldCount,
    /// A line of a multi-line case, other than its first, has more than one field.
    ExtraFieldInMultilineCase,
    /// A separator of a multi-line case has a different blank line count than its first. The error
    /// position is the field after that separator.
    InconsistentBlankLines { expected: u16, found: u16 },
    /// Too many blank lines follow a field of a case that is not yet accepted.
    TooManyBlankLines,
    /// The text ends inside a multi-line case. This is an error only at the end of the input.
    Incomplete,
}

/// The reason why the case count or a field is invalid. The error position is its start.
#[derive(Clone, Copy, PartialEq)]
pub enum TokenError {
    InvalidCaseCount,
    InvalidCard,
    TooManyDigits,
    InvalidCell,
    /// The line ends before the fourth cell of a row.
    IncompleteRow,
    InconsistentCellSeparators {
        expected: SeparatorFlags,
        found: SeparatorFlags,
    },
}

/// An error kind and its position. Each position is a suffix of the parsed text.
#[derive(Clone, Copy)]
pub struct RawError<'a> {
    pub kind: ErrorKind,
    /// The start of the rejected multi-line case, or of the first case on the rejected line.
    pub case_start: &'a [u8],
    /// The position at which the error was detected.
    pub remaining: &'a [u8],
}
