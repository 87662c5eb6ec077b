//! Converts text to cases. It does no I/O.
//!
//! [`grammar`] defines a valid case. [`Parser`] applies it to consecutive blocks of normalized
//! text, and keeps the state that spans blocks. [`fast_path`] skips the grammar for repeated
//! layouts, and [`diagnostic`] builds the error messages.
//!
//! A change to the grammar must also update:
//!
//! - [`diagnostic`], which has a message for each error kind;
//! - [`fast_path`], if validity comes to depend on more than the layout of a case;
//! - [`Parser::parse_block`], which retains an incomplete case without its separators;
//! - the oracle in `tests/integration/oracles/formats.rs`, and the inputs of `mutations.rs`;
//! - the README's input rules and changelog, and the help text of each program.

mod board;
mod diagnostic;
mod error;
mod fast_path;
mod grammar;
mod hand;
mod normalize;
mod quotes;
mod separator;
mod text;

use std::hint;

use diagnostic::ErrorContext;
pub use error::ParseError;
use error::{ErrorKind, RawError, TokenError};
use fast_path::{AcceptedCase, FastPath, RateLimiter};
use grammar::LineSpacing;
pub use hand::UnsortedHand;
pub use normalize::normalize_block;
use separator::{consume_separator, is_separator};
use text::count_newlines;
pub use text::find_line_start;

/// A case type whose text is four fields.
pub trait Parse: Copy {
    /// A card or a row.
    type Field;
    type FastPath: FastPath<Self>;

    const KIND: CaseKind;

    /// Returns true if the first token of the input, at the start of `text`, must be a case count.
    fn starts_with_case_count(text: &[u8]) -> bool;

    /// Returns the field at the start of `text` and the text after it, or why it is invalid.
    ///
    /// `text` is empty or ends in LF. A field is ASCII and contains no LF. It must delimit itself,
    /// because the next field may follow without a separator. Without its separators it must be
    /// short and have the same value, because [`Parser`] retains it in that form.
    fn parse_field(text: &[u8]) -> Result<(Self::Field, &[u8]), TokenError>;

    /// Builds a case from four results of `parse_field`.
    fn from_fields(fields: [Self::Field; 4]) -> Self;
}

#[derive(Clone, Copy, PartialEq)]
pub enum CaseKind {
    Hand,
    Board,
}

/// How many cases the input must contain.
#[derive(Clone, Copy, PartialEq)]
enum CaseCount {
    /// At least one. The first token may still declare a count.
    Unspecified,
    /// The count at the start of the input.
    Declared(u64),
    /// Exactly one, and the input has no count.
    Single,
}

impl CaseCount {
    fn get_exact(self) -> Option<u64> {
        match self {
            CaseCount::Unspecified => None,
            CaseCount::Declared(count) => Some(count),
            CaseCount::Single => Some(1),
        }
    }
}

pub struct Parser<C: Parse> {
    /// The number of the first line that is not yet consumed.
    line_number: u64,
    case_count: CaseCount,
    /// The count of cases in all previous blocks.
    parsed_case_count: u64,
    /// The spacing of the last case that ended a line.
    previous_spacing: Option<LineSpacing>,
    fast_path: C::FastPath,
    fast_path_limiter: RateLimiter,
}

impl<C: Parse> Parser<C> {
    pub fn new() -> Parser<C> {
        Parser {
            line_number: 1,
            case_count: CaseCount::Unspecified,
            parsed_case_count: 0,
            previous_spacing: None,
            fast_path: C::FastPath::default(),
            fast_path_limiter: RateLimiter::new(),
        }
    }

    /// Consumes the normalized `text`, and replaces the contents of `cases` with its cases. On an
    /// error, `cases` contains those that precede the reported line.
    ///
    /// Unless `is_eof`, an incomplete multi-line case remains in `text`. The caller must append the
    /// next block to it.
    pub fn parse_block(
        &mut self,
        text: &mut Vec<u8>,
        is_eof: bool,
        cases: &mut Vec<C>,
    ) -> Result<(), ParseError> {
        cases.clear();
        let result = self.parse_cases(text, is_eof, cases);
        self.parsed_case_count += cases.len() as u64;
        let remaining = match result {
            Ok(()) => &[],
            Err(RawError { kind: ErrorKind::Incomplete, case_start, .. }) if !is_eof => case_start,
            Err(error) => return Err(ErrorContext { parser: self, text, error }.build_error()),
        };

        let consumed_length = text.len() - remaining.len();
        self.line_number += count_newlines(&text[..consumed_length]);
        text.drain(..consumed_length);
        // This bounds the size of the incomplete case, which is parsed again with each block.
        text.retain(|&byte| byte == b'\n' || !is_separator(byte));
        if is_eof && self.parsed_case_count < self.case_count.get_exact().unwrap_or(1) {
            return Err(self.build_missing_cases_error());
        }
        Ok(())
    }

    /// Parses the case count, if `text` starts the input, and all cases.
    #[inline(never)] // In a separate function, the loop spills fewer registers.
    fn parse_cases<'a>(
        &mut self,
        mut text: &'a [u8],
        is_eof: bool,
        cases: &mut Vec<C>,
    ) -> Result<(), RawError<'a>> {
        // The trailing separator of the previous case may continue in this block.
        let separator = consume_separator(&mut text);
        if let Some(spacing) = &mut self.previous_spacing {
            spacing.add_trailing_newlines(separator.newline_count);
        }
        let is_at_start = self.case_count == CaseCount::Unspecified && self.parsed_case_count == 0;
        if is_at_start && !text.is_empty() && C::starts_with_case_count(text) {
            let kind = ErrorKind::InvalidToken(TokenError::InvalidCaseCount);
            let error = RawError { kind, case_start: text, remaining: text };
            let count = grammar::parse_case_count(&mut text).ok_or(error)?;
            self.case_count = CaseCount::Declared(count);
        }

        let remaining_count =
            self.case_count.get_exact().unwrap_or(u64::MAX) - self.parsed_case_count;
        let max_case_count = usize::try_from(remaining_count).unwrap_or(usize::MAX);
        while !text.is_empty() {
            let (case_start, initial_case_count) = (text, cases.len());
            if let Err(kind) = self.parse_line_or_multiline_case(&mut text, max_case_count, cases) {
                cases.truncate(initial_case_count);
                let error = RawError { kind, case_start, remaining: text };
                if let ErrorKind::InconsistentBlankLines { .. } = kind
                    && cases.is_empty()
                    && self.may_be_only_case()
                {
                    cases.push(reparse_only_case(error, is_eof)?);
                    return Ok(());
                }
                return Err(error);
            }
        }
        Ok(())
    }

    /// Appends cases to `cases` until one ends a line. `cases` may grow to `max_case_count`.
    fn parse_line_or_multiline_case(
        &mut self,
        text: &mut &[u8],
        max_case_count: usize,
        cases: &mut Vec<C>,
    ) -> Result<(), ErrorKind> {
        let mut is_line_start = true;
        while cases.len() < max_case_count {
            let case_start = *text;
            let (case, spacing) = grammar::parse_case(text, is_line_start)?;
            cases.push(case);
            if self.fast_path_limiter.try_acquire(self.parsed_case_count + cases.len() as u64) {
                hint::cold_path();
                let length = case_start.len() - text.len();
                let accepted = AcceptedCase { text: case_start, length, spacing };
                *text =
                    self.fast_path.replay_layouts(accepted, max_case_count - cases.len(), cases);
            }
            if spacing.ends_line() {
                self.previous_spacing = Some(spacing);
                return Ok(());
            }
            is_line_start = false;
        }
        Err(ErrorKind::TrailingInput)
    }

    /// Returns true if the first case of this block may be the only case of the input.
    fn may_be_only_case(&self) -> bool {
        self.parsed_case_count == 0 && matches!(self.case_count.get_exact(), None | Some(1))
    }
}

/// Parses `input` as exactly one case, without a case count.
fn parse_single_case<C: Parse>(input: &str) -> Result<C, ParseError> {
    let mut text = Vec::with_capacity(input.len() + "\n".len());
    text.extend_from_slice(input.as_bytes());
    normalize_block(&mut text, 0);
    let mut parser = Parser { case_count: CaseCount::Single, ..Parser::new() };
    let mut cases = Vec::new();
    parser.parse_block(&mut text, true, &mut cases)?;
    Ok(cases[0])
}

/// Accepts the case whose inconsistent blank lines caused `error`, if it ends the input. There is
/// then no later case to misalign.
fn reparse_only_case<C: Parse>(error: RawError, is_eof: bool) -> Result<C, RawError> {
    let mut remaining = error.case_start;
    match grammar::parse_single_multiline_case(&mut remaining) {
        Err(kind) => Err(RawError { kind, remaining, ..error }),
        Ok(_) if !remaining.is_empty() => Err(error),
        Ok(_) if !is_eof => Err(RawError { kind: ErrorKind::Incomplete, remaining, ..error }),
        Ok(case) => Ok(case),
    }
}
