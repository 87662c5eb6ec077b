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
use super::separator::{
    QUOTE, Separator, consume_separator, is_repeated_separator, strip_closing_quote,
};
use super::text::{get_consumed_text, split_token};
use super::{CaseKind, Parse};

/// The maximum count of consecutive blank lines inside a case. An incomplete case is parsed again
/// with each block, so an unbounded one would take quadratic time.
pub const MAX_BLANK_LINES: u16 = 1000;

/// The newline count of each separator inside a case, and of the separator after it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct LineSpacing {
    pub inner_newline_count: usize,
    pub trailing_newline_count: usize,
}

impl LineSpacing {
    /// Returns true if no extra blank line marks the end of a multi-line case. A missing or extra
    /// field in that case is then undetectable.
    pub fn is_undelimited(self) -> bool {
        self.trailing_newline_count <= self.inner_newline_count
    }
}

/// Parses the first token of the input as the case count, unless it starts a case.
pub fn parse_case_count<C: Parse>(text: &mut &[u8]) -> Result<Option<u64>, ErrorKind> {
    if !C::starts_with_case_count(text) {
        return Ok(None);
    }
    let (token, remaining) = split_token(text);
    // `str::parse` alone would accept a plus sign.
    if !token.iter().all(u8::is_ascii_digit) {
        return Err(ErrorKind::InvalidCaseCount);
    }
    let digits = String::from_utf8_lossy(token);
    let case_count = digits.parse().map_err(|_| ErrorKind::InvalidCaseCount)?;
    *text = remaining;
    consume_separator(text);
    Ok(Some(case_count))
}

/// Parses one case and its trailing separator. `is_line_start` is false if another case precedes
/// it on its line.
#[inline(always)]
pub fn parse_case<C: Parse>(
    text: &mut &[u8],
    is_line_start: bool,
) -> Result<(C, LineSpacing), ErrorKind> {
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
    expect_separator(separator, text)?;
    let third = consume_field::<C>(text)?;
    let after_third = *text;
    expect_separator(separator, text)?;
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
    let spacing = LineSpacing {
        inner_newline_count: separator.newline_count,
        trailing_newline_count: trailing_separator.newline_count,
    };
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

/// Consumes one field, which may be enclosed in quotes.
#[inline(always)]
pub fn consume_field<C: Parse>(text: &mut &[u8]) -> Result<C::Field, ErrorKind> {
    let (field, remaining) = match C::parse_field(text) {
        // A quote directly after an unquoted field encloses nothing.
        Some((field, remaining)) if remaining.first() != Some(&QUOTE) => (field, remaining),
        _ if text.is_empty() => return Err(ErrorKind::Incomplete),
        _ => parse_quoted_field::<C>(text).ok_or(ErrorKind::InvalidField)?,
    };
    *text = remaining;
    Ok(field)
}

#[cold]
fn parse_quoted_field<C: Parse>(text: &[u8]) -> Option<(C::Field, &[u8])> {
    let content = text.strip_prefix(&[QUOTE])?;
    let (field, remaining) = C::parse_field(content)?;
    // Quotes do not nest, so a quoted row has no quoted cells.
    if get_consumed_text(content, remaining).contains(&QUOTE) {
        return None;
    }
    Some((field, strip_closing_quote(remaining)?))
}

/// Consumes a separator that must be consistent with `expected`.
#[inline(always)]
fn expect_separator(expected: Separator, text: &mut &[u8]) -> Result<(), ErrorKind> {
    let found = consume_separator(text);
    if found == expected {
        return Ok(());
    }
    hint::cold_path();
    Err(match (expected.has_newline(), found.has_newline()) {
        (false, false) => {
            ErrorKind::InconsistentSeparators { expected: expected.flags, found: found.flags }
        }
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
