//! Parses the fields of a board.

use std::array;
use std::str::FromStr;

use super::error::TokenError;
use super::fast_path::BoardLayout;
use super::separator::{SeparatorFlags, consume_separator, is_separator};
use super::text::split_token;
use super::{CaseKind, Parse, ParseError, parse_single_case};
use crate::flip_game::{Board, Cells};

/// Parses exactly one board, without a case count, in any layout that the program accepts.
///
/// ```
/// use judge_classics::flip_game::Board;
///
/// let board: Board = "bwwb\nbbwb\nbwwb\nbwww".parse()?;
/// assert_eq!(board.white, 0b0110_0010_0110_0111);
/// # Ok::<(), judge_classics::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Board, ParseError> {
        parse_single_case(input)
    }
}

impl Parse for Board {
    type Field = Cells;
    type FastPath = BoardLayout;

    const KIND: CaseKind = CaseKind::Board;

    /// A leading integer is the count, unless it has one digit per cell. That is a board of 0 and
    /// 1, which must be an error: as a count, all zeros would be a valid input with no answer.
    fn starts_with_case_count(text: &[u8]) -> bool {
        let (token, _) = split_token(text);
        token.iter().all(u8::is_ascii_digit) && token.len() != Cells::BITS as usize
    }

    #[inline(always)]
    fn parse_field(text: &[u8]) -> Result<(Cells, &[u8]), TokenError> {
        parse_uniform_row::<0>(text)
            .or_else(|| parse_uniform_row::<1>(text))
            .or_else(|| parse_uniform_row::<2>(text))
            .or_else(|| parse_uniform_row::<3>(text))
            .map_or_else(|| parse_row(text), Ok)
    }

    fn from_fields([a, b, c, d]: [Cells; 4]) -> Board {
        Board { white: a << 12 | b << 8 | c << 4 | d }
    }
}

/// Parses a row whose three separators are the same `N` bytes. It accepts a subset of `parse_row`,
/// and is faster because it has no loop.
#[inline(always)]
fn parse_uniform_row<const N: usize>(text: &[u8]) -> Option<(Cells, &[u8])> {
    let (row, remaining) = text.split_at_checked(4 + 3 * N)?;
    let [a, b, c, d] = array::from_fn(|index| row[index * (N + 1)]);
    let [first, second, third] = array::from_fn(|index| &row[index * (N + 1) + 1..][..N]);
    let is_inline_separator = |&byte| is_separator(byte) && byte != b'\n';
    if first != second || second != third || !first.iter().all(is_inline_separator) {
        return None;
    }
    Some((decode_row([a, b, c, d])?, remaining))
}

/// Parses four cells on one line.
#[inline(never)] // Keeps the inlined code for uniform rows small.
fn parse_row(mut text: &[u8]) -> Result<(Cells, &[u8]), TokenError> {
    let mut row = consume_cell(&mut text)?;
    let mut separators = [SeparatorFlags::EMPTY; 3];
    for flags in &mut separators {
        let separator = consume_separator(&mut text);
        if separator.has_newline() {
            return Err(TokenError::IncompleteRow);
        }
        *flags = separator.get_flags();
        row = row << 1 | consume_cell(&mut text)?;
    }
    let expected = separators[0];
    if let Some(found) = separators.into_iter().find(|&flags| flags != expected) {
        // Separated cells may have inconsistent separators only if the row ends its line: in
        // `b w w, b b ...` the fourth cell belongs to the next row.
        let mut lookahead = text;
        let ends_line = consume_separator(&mut lookahead).has_newline();
        if !ends_line || separators.contains(&SeparatorFlags::EMPTY) {
            return Err(TokenError::InconsistentCellSeparators { expected, found });
        }
    }
    Ok((row, text))
}

/// Consumes one cell, and returns 1 if it is white.
fn consume_cell(text: &mut &[u8]) -> Result<Cells, TokenError> {
    let row = text.split_off_first().and_then(|&cell| decode_row([cell; 4]));
    Ok(row.ok_or(TokenError::InvalidCell)? & 1)
}

/// Returns true if `byte` is `b` or `w`, in either case.
pub fn is_cell(byte: u8) -> bool {
    decode_row([byte; 4]).is_some()
}

/// Returns the white cells of a row, if all four `cells` are `b` or `w`, in either case.
fn decode_row(cells: [u8; 4]) -> Option<Cells> {
    const LOWERCASE_MASK: u32 = 0x2020_2020;
    const LOW_BIT_MASK: u32 = 0x0101_0101;
    // Moves the low bit of each byte to the top four bits, with the first byte most significant.
    const GATHER_MULTIPLIER: u32 = 0x8040_2010;

    let word = u32::from_le_bytes(cells) | LOWERCASE_MASK;
    // `w` is odd and `b` is even, so the low bits determine the only valid word.
    let white_bits = word & LOW_BIT_MASK;
    if word != u32::from_le_bytes(*b"bbbb") + white_bits * u32::from(b'w' - b'b') {
        return None;
    }
    Some((white_bits.wrapping_mul(GATHER_MULTIPLIER) >> 28) as Cells)
}
