//! Escapes and truncates input and arguments for error messages.

/// The maximum character count of a quoted string.
const MAX_QUOTED_CHARS: usize = 40;

/// The maximum byte count of the context that precedes the offset of an excerpt.
const MAX_CONTEXT_BYTES: usize = 24;

/// Returns the start of `text` as an escaped string literal, followed by `...` if it is truncated.
pub fn quote_truncated(text: &str) -> String {
    let prefix: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    let ellipsis = if prefix.len() < text.len() { "..." } else { "" };
    format!("{prefix:?}{ellipsis}")
}

/// Quotes the characters of `text` around the byte `offset`, without surrounding whitespace.
pub fn format_excerpt(text: &[u8], offset: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let start = text.floor_char_boundary(offset.saturating_sub(MAX_CONTEXT_BYTES));
    let (omitted, excerpt) = text.split_at(start);
    let ellipsis = if omitted.trim().is_empty() { "" } else { "..." };
    format!("{ellipsis}{}", quote_truncated(excerpt.trim()))
}
