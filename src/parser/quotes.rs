//! Keeps a spreadsheet's `"1,200"` from becoming two cards. A board needs no such rule.
//!
//! In a single-line hand, the three delimiters must be all inside quotes or all outside, and a
//! quote that opens before the fourth card must close after it. No state spans hands or lines.
//! A second export doubles each quote, so a doubled quote next to a digit invalidates its token.

use std::array;

use super::separator::{QUOTE, is_separator};

/// Returns true if the quotes of the single-line hand at the start of `text` follow the rule.
#[inline(never)] // Keeps the grammar of unquoted hands small.
pub fn has_valid_quotes(mut text: &[u8]) -> bool {
    let [a, b, c, d] = array::from_fn(|_| consume_number(&mut text));
    a.is_opening == b.is_closing && b.is_opening == c.is_closing && (d.is_closing || !c.is_opening)
}

/// Returns true if the second number of `text` closes a quote that opened before the first.
pub fn starts_with_quoted_pair(mut text: &[u8]) -> bool {
    let [a, b] = array::from_fn(|_| consume_number(&mut text));
    b.is_closing && !a.is_opening
}

/// The parity of the quotes on each side of the delimiter that follows a number.
struct QuoteParity {
    /// An odd count precedes the delimiter, as in `5",`, which closes a quote after the number.
    is_closing: bool,
    /// An odd count follows the delimiter, as in `,"5`, which opens a quote before the next number.
    is_opening: bool,
}

/// Consumes a number and its separator, whose delimiter is its first comma, semicolon or newline,
/// or else its first space. Only invalid text has none.
#[inline(always)]
fn consume_number(text: &mut &[u8]) -> QuoteParity {
    while let [b'0'..=b'9', remaining @ ..] = *text {
        *text = remaining;
    }
    let mut is_odd = false;
    let (mut at_delimiter, mut at_space) = (None, None);
    while let [byte, remaining @ ..] = *text
        && is_separator(*byte)
    {
        match *byte {
            QUOTE => is_odd = !is_odd,
            b',' | b';' | b'\n' => at_delimiter = at_delimiter.or(Some(is_odd)),
            _ => at_space = at_space.or(Some(is_odd)),
        }
        *text = remaining;
    }
    let is_closing = at_delimiter.or(at_space).unwrap_or(is_odd);
    QuoteParity { is_closing, is_opening: is_odd != is_closing }
}
