//! The text of every parse error.
//!
//! A message states what was expected and what was found, and may be followed by notes. The parser
//! records only an error kind and a position, so this module rescans the line for the details.

use std::fmt::{self, Display, Formatter};
use std::marker::PhantomData;

use super::board::is_cell;
use super::error::{ErrorKind, ParseError, RawError};
use super::grammar::{MAX_BLANK_LINES, consume_field};
use super::separator::{QUOTE, SeparatorFlags, consume_separator, is_separator_or_quote};
use super::text::{
    count_newlines, find_line_start, get_consumed_text, get_first_line, split_token,
};
use super::{CaseCount, CaseKind, Parse};
use crate::quote::{format_excerpt, quote_truncated};
use crate::twenty_four::{MAX_CARD, MAX_DIGITS};

const TITLE_NOTE: &str = "titles and header rows are not supported";
const LAYOUT_HINT: &str = "if these are boards side by side, put them one below another";

/// An error in a block of `text`, and the parser's state at that error.
pub struct ErrorContext<'a, C> {
    pub text: &'a [u8],
    pub error: RawError<'a>,
    /// The number of the first line of `text`.
    pub first_line_number: u64,
    pub case_count: CaseCount,
    /// The count of cases that precede the error.
    pub parsed_case_count: u64,
    /// Whether the previous case is multi-line, with no extra blank line after it.
    pub follows_undelimited_case: bool,
    pub _marker: PhantomData<C>,
}

impl<C: Parse> ErrorContext<'_, C> {
    pub fn build_error(&self) -> ParseError {
        // An invalid token takes priority: in `2.5` or `bwwbx`, the token is the cause, not the
        // separators or the field count.
        self.describe_error().unwrap_or_else(|invalid_token_error| invalid_token_error)
    }

    /// Describes the recorded error. Returns `Err` if its line contains an invalid token.
    fn describe_error(&self) -> Result<ParseError, ParseError> {
        let (case, field) = C::KIND.get_nouns();
        let RawError { kind, case_start, remaining } = self.error;
        Ok(match kind {
            ErrorKind::InvalidCaseCount | ErrorKind::InvalidField => {
                self.describe_invalid_token(remaining)
            }
            ErrorKind::TrailingInput => {
                self.describe_trailing_input(self.count_fields(case_start)?)
            }
            ErrorKind::WrongFieldCount => self.describe_field_count(self.count_fields(case_start)?),
            ErrorKind::InconsistentSeparators { expected, found } => {
                let field_count = self.count_fields(case_start)?;
                let message = describe_separators(&self.quote_line(remaining), expected, found);
                let mut error = self.create_error(case_start, message);
                self.append_line_notes(&mut error, field_count);
                error
            }
            ErrorKind::AmbiguousGridLayout => match self.count_fields(case_start)? {
                field_count if !field_count.is_multiple_of(4) => {
                    self.describe_field_count(field_count)
                }
                _ => {
                    let excerpt = self.quote_line(remaining);
                    let message = format!(
                        "repeated separators between rows in {excerpt}: expected single \
                         separators; {LAYOUT_HINT}"
                    );
                    self.create_error(case_start, message)
                }
            },
            ErrorKind::ExtraFieldInMultilineCase => {
                let line_start = find_line_start(self.text, self.get_offset(remaining));
                let field_count = self.count_fields(&self.text[line_start..])?;
                let line_number = self.compute_line_number(remaining);
                let mut message = format!(
                    "expected 4 {field}s on one line or 1 on each of 4 lines, found 1 on this line \
                     and {field_count} on line {line_number}"
                );
                Self::append_layout_hint(&mut message, field_count);
                self.create_multiline_error(message)
            }
            ErrorKind::InconsistentBlankLines { expected, found } => {
                let line_number = self.compute_line_number(remaining);
                let mut message = format!(
                    "inconsistent blank lines in a {case}: expected {expected} before line \
                     {line_number}, found {found}"
                );
                // The misalignment note would repeat this note.
                if !self.follows_undelimited_case {
                    message += &format!("; a {field} may be missing or extra");
                }
                self.create_multiline_error(message)
            }
            ErrorKind::TooManyBlankLines => self.create_multiline_error(format!(
                "expected at most {MAX_BLANK_LINES} consecutive blank lines in a {case}, found more"
            )),
            ErrorKind::Incomplete => {
                let lines = case_start.split(|&byte| byte == b'\n');
                let field_count = lines.filter(|line| !is_blank(line)).count();
                self.create_multiline_error(format!(
                    "unexpected end of input: expected 4 {field}s, found {field_count}"
                ))
            }
        })
    }

    /// Describes the invalid case count or field at `position`.
    fn describe_invalid_token(&self, position: &[u8]) -> ParseError {
        let line_start = find_line_start(self.text, self.get_offset(position));
        let line = get_first_line(&self.text[line_start..]);
        if let Some(message) = describe_invalid_byte(line) {
            return self.create_error(position, message);
        }
        let (case, _) = C::KIND.get_nouns();
        // In `5.0`, the grammar accepts the `5`, so `position` is inside the token.
        let offset = self.get_offset(position) - line_start;
        let (_, offset_in_token) = find_unquoted_token(line, offset);
        let (token, after_token) = split_token(&self.text[line_start + offset - offset_in_token..]);
        let message = match (self.error.kind, C::KIND) {
            (ErrorKind::InvalidCaseCount, _) => format!(
                "invalid token {}: expected a case count (an integer below 2^64) or a {case}",
                quote_bytes(get_consumed_text(position, after_token))
            ),
            (_, CaseKind::Hand) => describe_invalid_card(token),
            (_, CaseKind::Board) => describe_invalid_row(line, offset),
        };
        let mut error = self.create_error(position, message);

        let follows_case_count = self.is_on_case_count_line()
            && error.line_number == self.compute_line_number(self.error.case_start);
        // The token may be part of the count, as in `1,000`. On a board, it is a cell of 0 or 1.
        if follows_case_count && C::KIND == CaseKind::Hand {
            self.append_case_count_note(&mut error);
        }
        let is_first_line = follows_case_count
            || (self.parsed_case_count == 0
                && !matches!(self.case_count, CaseCount::Declared(_))
                && is_blank(&self.text[..line_start]));
        if is_first_line && Self::is_mostly_text(line) {
            error.message += &format!("; {TITLE_NOTE}");
        }
        error
    }

    /// Returns true if at least half of the characters in the tokens of `line` are not data.
    fn is_mostly_text(line: &[u8]) -> bool {
        let (mut data_count, mut text_count) = (0_usize, 0_usize);
        for character in String::from_utf8_lossy(line).chars() {
            match u8::try_from(character) {
                Ok(byte) if is_separator_or_quote(byte) => {}
                Ok(b'0'..=b'9') => data_count += 1,
                Ok(byte) if C::KIND == CaseKind::Board && is_cell(byte) => data_count += 1,
                _ => text_count += 1,
            }
        }
        text_count >= data_count
    }

    /// Describes a line of `field_count` valid fields that exceeds the expected case count.
    fn describe_trailing_input(&self, field_count: usize) -> ParseError {
        let RawError { case_start, remaining, .. } = self.error;
        // A stray fifth field is not an extra case.
        let is_line_start = remaining.len() == case_start.len();
        if !field_count.is_multiple_of(4) && (!is_line_start || self.is_on_case_count_line()) {
            return self.describe_field_count(field_count);
        }
        let expected_cases =
            format_case_count::<C>(self.case_count.get_exact().unwrap_or_default());
        let found = quote_bytes(get_first_line(remaining).trim_ascii_end());
        let message = format!("expected end of input after {expected_cases}, found {found}");
        let mut error = self.create_error(case_start, message);
        self.append_case_count_note(&mut error);
        if field_count == 1 {
            self.append_misalignment_note(&mut error);
        }
        error
    }

    /// Describes a line whose `field_count` is not a multiple of 4.
    fn describe_field_count(&self, field_count: usize) -> ParseError {
        let (_, field) = C::KIND.get_nouns();
        let message = describe_count(field, field_count);
        let mut error = self.create_error(self.error.case_start, message);
        self.append_line_notes(&mut error, field_count);
        error
    }

    /// Appends the notes for an invalid line of `field_count` fields.
    fn append_line_notes(&self, error: &mut ParseError, field_count: usize) {
        if self.is_on_case_count_line() {
            self.append_case_count_note(error);
            // With the count as one more field, a line of hands would be complete.
            if C::KIND == CaseKind::Hand && field_count % 4 == 3 {
                error.message += ", so the count or a card may be missing";
            }
        }
        Self::append_layout_hint(&mut error.message, field_count);
    }

    /// Rows that form no complete boards may be side by side, or a row may be missing.
    fn append_layout_hint(message: &mut String, field_count: usize) {
        if C::KIND == CaseKind::Board && !field_count.is_multiple_of(4) {
            *message += &format!("; {LAYOUT_HINT}");
        }
    }

    /// Builds the error for an invalid multi-line case from `message`. Unless a delimited case
    /// precedes it, the cause may be earlier in the input, including in the case count.
    fn create_multiline_error(&self, message: String) -> ParseError {
        let mut error = self.create_error(self.error.case_start, message);
        if self.parsed_case_count == 0 || self.follows_undelimited_case {
            self.append_case_count_note(&mut error);
        }
        self.append_misalignment_note(&mut error);
        error
    }

    fn append_case_count_note(&self, error: &mut ParseError) {
        if let CaseCount::Declared(count) = self.case_count {
            error.message += &format!("; the first number, {count}, is the case count");
        }
    }

    /// Undelimited cases can be misaligned, which is detected only after their answers are written.
    fn append_misalignment_note(&self, error: &mut ParseError) {
        if self.follows_undelimited_case && self.case_count != CaseCount::Single {
            let (_, field) = C::KIND.get_nouns();
            error.message += &format!(
                "; an earlier {field} may be missing or extra, so earlier answers may be wrong"
            );
        }
    }

    /// Returns true if the rejected case starts on the line of the case count, which is the only
    /// token that can precede the first case of a line.
    fn is_on_case_count_line(&self) -> bool {
        let offset = self.get_offset(self.error.case_start);
        !is_blank(&self.text[find_line_start(self.text, offset)..offset])
    }

    /// Counts the fields from `position` to the end of its line, or describes an invalid one.
    fn count_fields(&self, mut position: &[u8]) -> Result<usize, ParseError> {
        consume_separator(&mut position);
        let mut field_count = 0;
        while consume_field::<C>(&mut position).is_ok() {
            field_count += 1;
            if consume_separator(&mut position).has_newline() {
                return Ok(field_count);
            }
        }
        Err(self.describe_invalid_token(position))
    }

    /// Quotes the line around `position`.
    fn quote_line(&self, position: &[u8]) -> String {
        let offset = self.get_offset(position);
        let line_start = find_line_start(self.text, offset);
        quote_excerpt(get_first_line(&self.text[line_start..]), offset - line_start)
    }

    fn create_error(&self, position: &[u8], message: String) -> ParseError {
        ParseError { line_number: self.compute_line_number(position), message }
    }

    fn compute_line_number(&self, position: &[u8]) -> u64 {
        self.first_line_number + count_newlines(&self.text[..self.get_offset(position)])
    }

    /// Returns the offset of `position`, which is a suffix of `self.text`.
    fn get_offset(&self, position: &[u8]) -> usize {
        self.text.len() - position.len()
    }
}

pub fn describe_long_line(line_number: u64, max_mib: usize) -> ParseError {
    let message = format!("line too long: expected at most {max_mib} MiB before an LF, found more");
    ParseError { line_number, message }
}

/// Describes an input that ends after `found_count` cases. `None` means no exact expected count.
pub fn describe_missing_cases<C: Parse>(
    line_number: u64,
    expected_count: Option<u64>,
    found_count: u64,
) -> ParseError {
    let details = match expected_count {
        Some(count) => format!("{}, found {found_count}", format_case_count::<C>(count)),
        None => format!("at least {}, found {found_count}; try --help", format_case_count::<C>(1)),
    };
    ParseError { line_number, message: format!("unexpected end of input: expected {details}") }
}

/// Describes the first byte of `line` that is not UTF-8 text, if there is one.
fn describe_invalid_byte(line: &[u8]) -> Option<String> {
    let chunk = line.utf8_chunks().next()?;
    // NUL is valid UTF-8, but it occurs in UTF-16 and not in text.
    let byte = if chunk.valid().contains('\0') { 0 } else { *chunk.invalid().first()? };
    let note = if matches!(byte, 0 | 0xfe | 0xff) { " text; UTF-16 is not supported" } else { "" };
    Some(format!("invalid byte 0x{byte:02X}: expected UTF-8{note}"))
}

fn describe_invalid_card(token: &[u8]) -> String {
    let quoted = quote_bytes(token);
    let digit_count = token.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if token.contains(&QUOTE) {
        format!("invalid quote in {quoted}: expected quotes around a whole card")
    } else if digit_count > MAX_DIGITS {
        format!("invalid card {quoted}: expected at most {MAX_DIGITS} digits, found {digit_count}")
    } else {
        format!("invalid card {quoted}: expected an integer from 1 to {MAX_CARD}")
    }
}

/// Describes the invalid row that starts at `offset` in `line`.
fn describe_invalid_row(line: &[u8], offset: usize) -> String {
    let remaining = &line[offset..];
    if let Some(index) =
        remaining.iter().position(|&byte| !is_cell(byte) && !is_separator_or_quote(byte))
    {
        return describe_invalid_cell(line, offset + index);
    }

    // The wrong cell count is reported for the first of these that can only be one row.
    let count_cells = |text: &[u8]| text.iter().filter(|&&byte| is_cell(byte)).count();
    let (token, _) = find_unquoted_token(line, offset);
    for (text, is_one_row) in [
        (line, count_cells(line) < 8),
        (token, token.len() > 1 && count_cells(line) > 4),
        (remaining, count_cells(remaining) < 4),
    ] {
        let cell_count = count_cells(text);
        if is_one_row && !cell_count.is_multiple_of(4) {
            let quoted = quote_bytes(text.trim_ascii());
            return format!("{} in {quoted}", describe_count("cell", cell_count));
        }
    }

    let excerpt = quote_excerpt(line, offset);
    let inner_separators = remaining.split(|&byte| is_cell(byte)).skip(1).take(3);
    let mut inner_flags = inner_separators.map(SeparatorFlags::from_bytes);
    if let Some(expected) = inner_flags.next()
        && let Some(found) = inner_flags.find(|&flags| flags != expected)
    {
        return describe_separators(&excerpt, expected, found);
    }
    format!("invalid quote in {excerpt}: expected quotes around a whole cell or row")
}

/// Describes the invalid character at `offset` in `line`.
fn describe_invalid_cell(line: &[u8], offset: usize) -> String {
    let cell = String::from_iter(String::from_utf8_lossy(&line[offset..]).chars().take(1));
    let excerpt = match find_unquoted_token(line, offset) {
        (token, token_offset) if token.len() > cell.len() => quote_excerpt(token, token_offset),
        _ => quote_excerpt(line, offset),
    };
    format!("invalid cell {cell:?} in {excerpt}: expected b or w")
}

/// Returns the bytes around `offset` up to any separator or quote, and `offset` relative to them.
fn find_unquoted_token(line: &[u8], offset: usize) -> (&[u8], usize) {
    let is_token_byte = |byte: &&u8| !is_separator_or_quote(**byte);
    let prefix_length = line[..offset].iter().rev().take_while(is_token_byte).count();
    let suffix_length = line[offset..].iter().take_while(is_token_byte).count();
    (&line[offset - prefix_length..offset + suffix_length], prefix_length)
}

fn describe_separators(excerpt: &str, expected: SeparatorFlags, found: SeparatorFlags) -> String {
    format!("inconsistent separators in {excerpt}: expected {expected}, found {found}")
}

/// Describes a `found_count` of cards, rows or cells that is not a multiple of 4.
fn describe_count(noun: &str, found_count: usize) -> String {
    let expected = if found_count < 7 { "4" } else { "a multiple of 4" };
    format!("expected {expected} {noun}s, found {found_count}")
}

fn format_case_count<C: Parse>(count: u64) -> String {
    let (case, _) = C::KIND.get_nouns();
    let plural_suffix = if count == 1 { "" } else { "s" };
    format!("{count} {case}{plural_suffix}")
}

fn quote_bytes(text: &[u8]) -> String {
    quote_truncated(&String::from_utf8_lossy(text))
}

fn quote_excerpt(text: &[u8], offset: usize) -> String {
    format_excerpt(&String::from_utf8_lossy(text), offset)
}

/// Returns true if `text` contains only separators and quotes.
fn is_blank(text: &[u8]) -> bool {
    text.iter().all(|&byte| is_separator_or_quote(byte))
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
