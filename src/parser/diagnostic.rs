//! The text of every parse error.
//!
//! A message states what was expected and what was found, and may be followed by notes. A note is a
//! fact, or advice that starts with "if". The parser records only an error kind and a position, so
//! this module rescans the line for the details.

use std::fmt::{self, Display, Formatter};

use super::board::is_cell;
use super::error::TokenError::{self, *};
use super::error::{ErrorKind, ParseError, RawError};
use super::grammar::{LineSpacing, MAX_BLANK_LINES};
use super::separator::{QUOTE, SeparatorFlags, consume_separator, is_separator, is_token_boundary};
use super::text::{count_newlines, find_line_start, get_first_line, split_token};
use super::{CaseCount, CaseKind, Parse, Parser};
use crate::excerpt::{format_excerpt, quote_truncated};
use crate::twenty_four::{MAX_CARD, MAX_DIGITS};

const TITLE_HINT: &str = "if this line is a title or header, delete it";
const QUOTE_HINT: &str = "if quotes enclose one number, delete the separators inside it";
const LAYOUT_HINT: &str = "if these are boards side by side, put them one below another";

impl<C: Parse> Parser<C> {
    /// Builds the error for a line of over `max_mib` MiB that follows the unconsumed `text`.
    pub fn build_line_length_error(&self, text: &[u8], max_mib: usize) -> ParseError {
        let message =
            format!("line too long: expected at most {max_mib} MiB before an LF, found more");
        ParseError { line_number: self.line_number + count_newlines(text), message }
    }

    /// Builds the error for an input that ends after too few cases.
    pub(super) fn build_missing_cases_error(&self) -> ParseError {
        let (expected, found) = (self.format_expected_cases(), self.parsed_case_count);
        let mut message = format!("unexpected end of input: expected {expected}, found {found}");
        self.append_case_count_note(&mut message);
        ParseError { line_number: self.line_number, message }
    }

    fn format_expected_cases(&self) -> String {
        let (case, _) = C::KIND.get_nouns();
        match self.case_count.get_exact() {
            None => format!("at least 1 {case}"),
            Some(1) => format!("1 {case}"),
            Some(count) => format!("{count} {case}s"),
        }
    }

    fn append_case_count_note(&self, message: &mut String) {
        if let CaseCount::Declared(count) = self.case_count {
            *message += &format!("; the first number, {count}, is the case count");
        }
    }

    /// Undelimited cases can be misaligned, which is detected only after their answers are written.
    fn append_misalignment_note(&self, message: &mut String) {
        if self.follows_undelimited_case() && self.case_count != CaseCount::Single {
            let (_, field) = C::KIND.get_nouns();
            *message += &format!(
                "; an earlier {field} may be missing or extra, so earlier answers may be wrong"
            );
        }
    }

    fn follows_undelimited_case(&self) -> bool {
        self.previous_spacing.is_some_and(LineSpacing::is_undelimited)
    }
}

/// An error in a block of `text`.
pub struct ErrorContext<'a, C: Parse> {
    /// It has counted the cases that precede the error, but none of the lines of `text`.
    pub parser: &'a Parser<C>,
    pub text: &'a [u8],
    pub error: RawError<'a>,
}

impl<C: Parse> ErrorContext<'_, C> {
    #[cold]
    pub fn build_error(&self) -> ParseError {
        let line_number = self.compute_line_number(self.error.case_start);
        // An invalid token takes priority: in `2.5` or `bwwbx`, the token is the cause, not the
        // separators or the field count.
        match self.describe_error() {
            Ok(message) => ParseError { line_number, message },
            Err(invalid_token_error) => invalid_token_error,
        }
    }

    /// Describes the rejected case. Returns `Err` if the line of the error has an invalid token.
    fn describe_error(&self) -> Result<String, ParseError> {
        let (case, field) = C::KIND.get_nouns();
        let RawError { kind, case_start, remaining } = self.error;
        let (line, offset) = self.find_line(remaining);
        let quote_line = || format_excerpt(line, offset);
        let count_line_fields = || self.count_fields(case_start);
        let line_number = self.compute_line_number(remaining);
        Ok(match kind {
            ErrorKind::InvalidToken(reason) => {
                return Err(self.build_token_error(reason, remaining));
            }
            ErrorKind::InvalidQuotes if count_line_fields()?.is_multiple_of(4) => {
                format!("invalid quotes in {}: expected them around a card or a hand", quote_line())
            }
            // In `1,"5,5,5,1"`, the quotes are valid and the card count is not.
            ErrorKind::InvalidQuotes => {
                format!("{}; {QUOTE_HINT}", self.describe_field_count(count_line_fields()?))
            }
            ErrorKind::TrailingInput => self.describe_trailing_input(count_line_fields()?),
            ErrorKind::InconsistentSeparators { expected, found } => {
                let message = describe_separators(&quote_line(), expected, found);
                self.add_line_notes(message, count_line_fields()?)
            }
            ErrorKind::AmbiguousGridLayout if count_line_fields()?.is_multiple_of(4) => format!(
                "repeated separators between rows in {}: expected single separators; {LAYOUT_HINT}",
                quote_line()
            ),
            ErrorKind::AmbiguousGridLayout | ErrorKind::WrongFieldCount => {
                self.describe_field_count(count_line_fields()?)
            }
            ErrorKind::ExtraFieldInMultilineCase => {
                let line_start = self.get_offset(remaining) - offset;
                let field_count = self.count_fields(&self.text[line_start..])?;
                let mut message = format!(
                    "expected 4 {field}s on one line or 1 on each of 4 lines, found 1 on this line \
                     and {field_count} on line {line_number}"
                );
                Self::append_layout_hint(&mut message, field_count);
                self.add_multiline_notes(message)
            }
            ErrorKind::InconsistentBlankLines { expected, found } => {
                self.add_multiline_notes(format!(
                    "inconsistent blank lines in a {case}: expected {expected} before line \
                     {line_number}, found {found}"
                ))
            }
            ErrorKind::TooManyBlankLines => self.add_multiline_notes(format!(
                "expected at most {MAX_BLANK_LINES} blank lines after a {field}, found more"
            )),
            ErrorKind::Incomplete => {
                let lines = case_start.split(|&byte| byte == b'\n');
                let field_count = lines.filter(|line| !is_blank(line)).count();
                self.add_multiline_notes(format!(
                    "unexpected end of input: expected 4 {field}s, found {field_count}"
                ))
            }
        })
    }

    /// Builds the error for the case count or field at `position`, which is invalid for `reason`.
    fn build_token_error(&self, reason: TokenError, position: &[u8]) -> ParseError {
        let line_number = self.compute_line_number(position);
        let (line, offset) = self.find_line(position);
        let line_message = describe_invalid_byte(line).or_else(|| describe_doubled_quote(line));
        if let Some(message) = line_message {
            return ParseError { line_number, message };
        }
        let mut message = describe_token::<C>(reason, line, offset);
        let has_only_cells = matches!(reason, IncompleteRow | InconsistentCellSeparators { .. });
        if self.parser.parsed_case_count == 0 && !has_only_cells {
            // The count may be the first row of a grid of 0 and 1.
            if reason == InvalidCell {
                self.parser.append_case_count_note(&mut message);
            }
            // In `5.0`, the grammar accepts the `5`, so `position` is inside the token.
            let (_, offset_in_token) = find_token(line, offset);
            let starts_case = position.len() + offset_in_token == self.error.case_start.len();
            let has_no_count = self.parser.case_count == CaseCount::Unspecified;
            if starts_case && (has_no_count || self.is_on_case_count_line()) {
                message += &format!("; {TITLE_HINT}");
            }
        }
        ParseError { line_number, message }
    }

    /// Describes a line of `field_count` valid fields that exceeds the expected case count.
    fn describe_trailing_input(&self, field_count: usize) -> String {
        let RawError { case_start, remaining, .. } = self.error;
        // A fifth field alone is not an extra case.
        let is_line_start = remaining.len() == case_start.len();
        if !field_count.is_multiple_of(4) && (!is_line_start || self.is_on_case_count_line()) {
            return self.describe_field_count(field_count);
        }
        let expected = self.parser.format_expected_cases();
        let found = format_excerpt(get_first_line(remaining), 0);
        let mut message = format!("expected end of input after {expected}, found {found}");
        self.parser.append_case_count_note(&mut message);
        if field_count == 1 {
            self.parser.append_misalignment_note(&mut message);
        }
        message
    }

    /// Describes a line whose `field_count` is not a multiple of 4.
    fn describe_field_count(&self, field_count: usize) -> String {
        let (_, field) = C::KIND.get_nouns();
        self.add_line_notes(describe_count(field, field_count), field_count)
    }

    /// Adds the notes for an invalid line of `field_count` fields to `message`.
    fn add_line_notes(&self, mut message: String, field_count: usize) -> String {
        if self.is_on_case_count_line() {
            self.parser.append_case_count_note(&mut message);
        }
        Self::append_layout_hint(&mut message, field_count);
        message
    }

    /// Rows that form no complete boards may be side by side, or a row may be missing.
    fn append_layout_hint(message: &mut String, field_count: usize) {
        if C::KIND == CaseKind::Board && !field_count.is_multiple_of(4) {
            *message += &format!("; {LAYOUT_HINT}");
        }
    }

    /// Adds the notes for an invalid multi-line case to `message`. Unless a delimited case precedes
    /// it, the cause may be earlier in the input, including in the case count.
    fn add_multiline_notes(&self, mut message: String) -> String {
        let is_first_case = self.parser.parsed_case_count == 0;
        let has_too_few_cases = self.error.kind == ErrorKind::Incomplete;
        if is_first_case || has_too_few_cases || self.parser.follows_undelimited_case() {
            self.parser.append_case_count_note(&mut message);
        }
        self.parser.append_misalignment_note(&mut message);
        message
    }

    /// Returns true if the rejected case starts on the line of the case count, which is the only
    /// token that can precede the first case of a line.
    fn is_on_case_count_line(&self) -> bool {
        let (line, offset) = self.find_line(self.error.case_start);
        !is_blank(&line[..offset])
    }

    /// Counts the fields from `position` to the end of its line, or describes an invalid one.
    fn count_fields(&self, mut position: &[u8]) -> Result<usize, ParseError> {
        consume_separator(&mut position);
        let mut field_count = 0;
        loop {
            (_, position) = C::parse_field(position)
                .map_err(|reason| self.build_token_error(reason, position))?;
            field_count += 1;
            if consume_separator(&mut position).has_newline() {
                return Ok(field_count);
            }
        }
    }

    /// Returns the line that contains `position`, and the offset of `position` in that line.
    fn find_line(&self, position: &[u8]) -> (&[u8], usize) {
        let offset = self.get_offset(position);
        let line_start = find_line_start(self.text, offset);
        (get_first_line(&self.text[line_start..]), offset - line_start)
    }

    fn compute_line_number(&self, position: &[u8]) -> u64 {
        self.parser.line_number + count_newlines(&self.text[..self.get_offset(position)])
    }

    /// Returns the offset of `position`, which is a suffix of `self.text`.
    fn get_offset(&self, position: &[u8]) -> usize {
        self.text.len() - position.len()
    }
}

/// Describes the first byte of `line` that is not UTF-8 text, if there is one.
fn describe_invalid_byte(line: &[u8]) -> Option<String> {
    let chunk = line.utf8_chunks().next()?;
    // NUL is valid UTF-8, but it occurs in UTF-16 and not in text.
    let byte = if chunk.valid().contains('\0') { 0 } else { *chunk.invalid().first()? };
    let note = if matches!(byte, 0 | 0xfe | 0xff) { " text; UTF-16 is not supported" } else { "" };
    Some(format!("invalid byte 0x{byte:02X}: expected UTF-8{note}"))
}

/// Describes the first doubled quote next to a digit in `line`, if there is one.
fn describe_doubled_quote(line: &[u8]) -> Option<String> {
    let offset = line.array_windows().position(|window| {
        matches!(window, [QUOTE, QUOTE, b'0'..=b'9'] | [b'0'..=b'9', QUOTE, QUOTE])
    })?;
    let excerpt = format_excerpt(line, offset);
    Some(format!("invalid quotes in {excerpt}: expected one quote next to a number, found two"))
}

/// Describes the case count or field at `offset` in `line`, which is invalid for `reason`.
fn describe_token<C: Parse>(reason: TokenError, line: &[u8], offset: usize) -> String {
    let (case, _) = C::KIND.get_nouns();
    let (token, offset_in_token) = find_token(line, offset);
    let quoted = quote_truncated(&String::from_utf8_lossy(token));
    let count_cells = |text: &[u8]| text.iter().filter(|&&byte| is_cell(byte)).count();
    let is_partial_row = count_cells(token) > 1 && !count_cells(token).is_multiple_of(4);
    let describe_cell_count = |text, offset| {
        format!("{} in {}", describe_count("cell", count_cells(text)), format_excerpt(text, offset))
    };
    match reason {
        InvalidCaseCount => format!(
            "invalid token {quoted}: expected a case count (an integer below 2^64) or a {case}"
        ),
        InvalidCard => {
            format!("invalid card {quoted}: expected an integer from 1 to {MAX_CARD}")
        }
        TooManyDigits => {
            let count = token.iter().filter(|byte| byte.is_ascii_digit()).count();
            format!("invalid card {quoted}: expected at most {MAX_DIGITS} digits, found {count}")
        }
        InvalidCell => describe_invalid_cell(line, offset),
        // In `bwwb bbw bwwb bwww`, the token takes priority over the separator in `bbw b`.
        _ if is_partial_row && count_cells(line) > 4 => describe_cell_count(token, offset_in_token),
        IncompleteRow => describe_cell_count(line, offset),
        InconsistentCellSeparators { expected, found } => {
            describe_separators(&format_excerpt(line, offset), expected, found)
        }
    }
}

/// Describes the first invalid cell of the row at `row_offset` in `line`.
fn describe_invalid_cell(line: &[u8], row_offset: usize) -> String {
    let is_valid = |&&byte: &&u8| is_cell(byte) || is_separator(byte);
    let offset = row_offset + line[row_offset..].iter().take_while(is_valid).count();
    let cell = String::from_iter(String::from_utf8_lossy(&line[offset..]).chars().take(1));
    let excerpt = match find_token(line, offset) {
        (token, token_offset) if token.len() > cell.len() => format_excerpt(token, token_offset),
        _ => format_excerpt(line, offset),
    };
    format!("invalid cell {cell:?} in {excerpt}: expected b or w")
}

/// Returns the token of `line` that contains `offset`, and `offset` relative to that token.
fn find_token(line: &[u8], offset: usize) -> (&[u8], usize) {
    let boundary = line[..offset].iter().rposition(|&byte| is_token_boundary(byte));
    let mut text = &line[boundary.unwrap_or(0)..];
    consume_separator(&mut text);
    let (token, _) = split_token(text);
    (token, offset - (line.len() - text.len()))
}

fn describe_separators(excerpt: &str, expected: SeparatorFlags, found: SeparatorFlags) -> String {
    format!("inconsistent separators in {excerpt}: expected {expected}, found {found}")
}

/// Describes a `found_count` of cards, rows or cells that is not a multiple of 4.
fn describe_count(noun: &str, found_count: usize) -> String {
    /// From this count on, the nearest multiple of 4 is above 4.
    const MIN_COUNT_NEAR_EIGHT: usize = 7;

    let expected = if found_count < MIN_COUNT_NEAR_EIGHT { "4" } else { "a multiple of 4" };
    format!("expected {expected} {noun}s, found {found_count}")
}

/// Returns true if `text` contains only separators.
fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|&byte| is_separator(byte))
}

impl CaseKind {
    /// Returns the nouns for a case and for its field.
    fn get_nouns(self) -> (&'static str, &'static str) {
        match self {
            CaseKind::Hand => ("hand", "card"),
            CaseKind::Board => ("board", "row"),
        }
    }
}

/// Names a separator that contains no newline.
impl Display for SeparatorFlags {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match *self {
            Self::EMPTY => "no separator",
            Self::SPACE => "a space",
            Self::COMMA => "a comma",
            Self::SEMICOLON => "a semicolon",
            _ => "a comma and a semicolon",
        })
    }
}
