//! The grammar of both formats: an optional case count, then cases of four fields each.
//!
//! The three separators of a case must be consistent, because an inconsistent one indicates a
//! missing or extra field, which would misalign all later cases. So a case is either single-line,
//! and may share its line with other cases, or multi-line, with one field per line.
//!
//! A single-line board is rejected if at least two of its separators are repeated. It may be the
//! top rows of boards side by side, which are not one board. The majority decides, so that a single
//! typo changes nothing.
//!
//! Each function takes normalized text, and advances it past what it consumes.

use std::hint;

use super::error::ErrorKind;
use super::quotes::has_valid_quotes;
use super::separator::{Separator, consume_separator, is_repeated_separator};
use super::text::{parse_integer, split_token};
use super::{CaseKind, Parse};

/// The maximum count of consecutive blank lines inside a case, or after an inconsistent only case.
/// Both are parsed again with each block, so an unbounded count would take quadratic time.
pub const MAX_BLANK_LINES: u16 = 1000;

/// The newline count of each separator inside a case, and of the separator after it.
#[derive(Clone, Copy, PartialEq)]
pub struct LineSpacing {
    inner_newline_count: u16,
    trailing_newline_count: u16,
}

impl LineSpacing {
    /// Counts more trailing newlines, but only up to the one that delimits the case. Single-line
    /// cases then have equal spacings with and without blank lines, which a fast path requires.
    pub fn add_trailing_newlines(&mut self, newline_count: usize) {
        let total = usize::from(self.trailing_newline_count) + newline_count;
        self.trailing_newline_count = total.min(usize::from(self.inner_newline_count) + 1) as u16;
    }

    pub fn ends_line(self) -> bool {
        self.trailing_newline_count > 0
    }

    /// Returns true if no extra blank line marks the end of a multi-line case. A missing or extra
    /// field in that case is then undetectable.
    pub fn is_undelimited(self) -> bool {
        self.trailing_newline_count <= self.inner_newline_count
    }
}

/// Parses the case count and its trailing separator.
pub fn parse_case_count(text: &mut &[u8]) -> Option<u64> {
    let (token, remaining) = split_token(text);
    *text = remaining;
    consume_separator(text);
    parse_integer(token)
}

/// Parses one case and its trailing separator. `is_line_start` is false if another case precedes
/// it on its line.
#[inline(always)]
pub fn parse_case<C: Parse>(
    text: &mut &[u8],
    is_line_start: bool,
) -> Result<(C, LineSpacing), ErrorKind> {
    let case_start = *text;
    let first = consume_field::<C>(text)?;
    let after_first = *text;
    let separator = consume_separator(text);
    // A multi-line case shares neither its first line nor its last with another case.
    let is_multiline = separator.has_newline();
    if is_multiline {
        if !is_line_start {
            return Err(ErrorKind::WrongFieldCount);
        }
        count_blank_lines(separator)?;
    }
    let second = consume_field::<C>(text)?;
    let after_second = *text;
    let second_separator = expect_separator(separator, text)?;
    let third = consume_field::<C>(text)?;
    let after_third = *text;
    let third_separator = expect_separator(separator, text)?;
    let fourth = consume_field::<C>(text)?;
    if C::KIND == CaseKind::Board
        && !is_multiline
        && has_multiple_repeated_separators([after_first, after_second, after_third])
    {
        return Err(ErrorKind::AmbiguousGridLayout);
    }
    let trailing_separator = consume_separator(text);
    if is_multiline && !trailing_separator.has_newline() {
        return Err(ErrorKind::ExtraFieldInMultilineCase);
    }
    let separators = [separator, second_separator, third_separator, trailing_separator];
    if C::KIND == CaseKind::Hand
        && separators.into_iter().any(Separator::has_quote)
        && !is_multiline
        && !has_valid_quotes(case_start)
    {
        *text = case_start;
        return Err(ErrorKind::InvalidQuotes);
    }
    // `count_blank_lines` has bounded the inner count.
    let inner_newline_count = separator.newline_count as u16;
    let mut spacing = LineSpacing { inner_newline_count, trailing_newline_count: 0 };
    spacing.add_trailing_newlines(trailing_separator.newline_count);
    Ok((C::from_fields([first, second, third, fourth]), spacing))
}

/// Returns true if at least two of `separators` are repeated. Each is the text from its start.
fn has_multiple_repeated_separators(separators: [&[u8]; 3]) -> bool {
    separators.into_iter().filter(|separator| is_repeated_separator(separator)).count() >= 2
}

/// Parses a multi-line case whose blank lines may be inconsistent, and the separator after it.
pub fn parse_single_multiline_case<C: Parse>(text: &mut &[u8]) -> Result<C, ErrorKind> {
    let mut parse_field_line = || {
        let field = consume_field::<C>(text)?;
        let separator = consume_separator(text);
        if !separator.has_newline() {
            return Err(ErrorKind::ExtraFieldInMultilineCase);
        }
        count_blank_lines(separator)?;
        Ok(field)
    };
    let fields =
        [parse_field_line()?, parse_field_line()?, parse_field_line()?, parse_field_line()?];
    Ok(C::from_fields(fields))
}

#[inline(always)]
fn consume_field<C: Parse>(text: &mut &[u8]) -> Result<C::Field, ErrorKind> {
    match C::parse_field(text) {
        Ok((field, remaining)) => {
            *text = remaining;
            Ok(field)
        }
        Err(_) if text.is_empty() => Err(ErrorKind::Incomplete),
        Err(error) => Err(ErrorKind::InvalidToken(error)),
    }
}

/// Consumes a separator that must be consistent with `expected`.
#[inline(always)]
fn expect_separator(expected: Separator, text: &mut &[u8]) -> Result<Separator, ErrorKind> {
    let found = consume_separator(text);
    if found.newline_count == expected.newline_count && found.get_flags() == expected.get_flags() {
        return Ok(found);
    }
    hint::cold_path();
    Err(match (expected.has_newline(), found.has_newline()) {
        (false, false) => ErrorKind::InconsistentSeparators {
            expected: expected.get_flags(),
            found: found.get_flags(),
        },
        (false, true) => ErrorKind::WrongFieldCount,
        (true, false) => ErrorKind::ExtraFieldInMultilineCase,
        (true, true) => {
            let (expected, found) = (count_blank_lines(expected)?, count_blank_lines(found)?);
            // A separator at the end of a block may continue in the next block.
            if text.is_empty() {
                ErrorKind::Incomplete
            } else {
                ErrorKind::InconsistentBlankLines { expected, found }
            }
        }
    })
}

/// Returns the blank line count of `separator`, which must contain a newline, or an error if the
/// count exceeds `MAX_BLANK_LINES`.
fn count_blank_lines(separator: Separator) -> Result<u16, ErrorKind> {
    // The first newline terminates the line of the preceding field.
    match u16::try_from(separator.newline_count - 1) {
        Ok(count @ ..=MAX_BLANK_LINES) => Ok(count),
        _ => Err(ErrorKind::TooManyBlankLines),
    }
}
