//! The one rule on quotes: they enclose one card or whole hands.
//!
//! A quote is otherwise an insignificant separator byte. But a spreadsheet exports the card 1200 as
//! `"1,200"`, which must not become two cards. A cell is one byte, so boards need no such rule.

use std::array;

use super::separator::{QUOTE, is_separator};

/// Returns true if the quotes of the single-line hand at the start of `text` follow the rule.
#[inline(never)] // Keeps the grammar of unquoted hands small.
pub fn has_valid_quotes(mut text: &[u8]) -> bool {
    let [Some(a), Some(b), Some(c), Some(d)] = array::from_fn(|_| consume_number(&mut text)) else {
        return false;
    };
    // The last card may also close a quote around the whole hand.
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
#[inline(always)]
fn consume_number(text: &mut &[u8]) -> Option<QuoteParity> {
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
    let closes = at_delimiter.or(at_space)?;
    Some(QuoteParity { closes, opens_next: is_odd != closes })
}
