//! The one rule on quotes: they enclose one card or whole hands.
//!
//! A quote is otherwise an insignificant separator byte. But a spreadsheet exports the card 1200 as
//! `"1,200"`, which must not become two cards. A cell is one byte, so boards need no such rule.

use std::array;

use super::separator::{QUOTE, consume_separator, is_token_boundary};
use super::text::get_consumed_text;

/// Returns true if the quotes of the single-line hand at the start of `text` follow the rule.
#[cold]
pub fn has_valid_quotes(mut text: &[u8]) -> bool {
    let [Some(a), Some(b), Some(c), Some(d)] = array::from_fn(|_| consume_number(&mut text)) else {
        return false;
    };
    // Only the last card may close a quote that it did not open.
    a.opens_next == b.closes && b.opens_next == c.closes && (d.closes || !c.opens_next)
}

/// Returns true if the second number of `text` closes a quote that opened before the first.
pub fn starts_with_quoted_pair(mut text: &[u8]) -> bool {
    let [Some(a), Some(b)] = array::from_fn(|_| consume_number(&mut text)) else { return false };
    b.closes && !a.opens_next
}

/// Whether the quote count is odd before and after the delimiter that follows a number.
struct QuoteParity {
    closes: bool,
    opens_next: bool,
}

/// Consumes a number and its separator. Returns `None` if that has no delimiter, which is its first
/// comma, semicolon or newline, or else its first space.
fn consume_number(text: &mut &[u8]) -> Option<QuoteParity> {
    let after_number = &text[text.iter().position(|byte| !byte.is_ascii_digit())?..];
    *text = after_number;
    consume_separator(text);
    let separator = get_consumed_text(after_number, text);
    let delimiter_index = (separator.iter().position(|byte| b",;\n".contains(byte)))
        .or_else(|| separator.iter().position(|&byte| is_token_boundary(byte)))?;
    let (before, after) = separator.split_at(delimiter_index);
    let is_odd = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == QUOTE).count() % 2 == 1;
    Some(QuoteParity { closes: is_odd(before), opens_next: is_odd(after) })
}
