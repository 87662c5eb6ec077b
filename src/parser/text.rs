//! Offsets, lines and tokens in normalized text.

use super::separator::{QUOTE, is_token_boundary};

/// Returns the offset of the start of the line that contains `offset`.
pub fn find_line_start(text: &[u8], offset: usize) -> usize {
    text[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |index| index + 1)
}

/// Returns the first line of `text`, without its LF.
pub fn get_first_line(text: &[u8]) -> &[u8] {
    let length = text.iter().position(|&byte| byte == b'\n').unwrap_or(text.len());
    &text[..length]
}

pub fn count_newlines(text: &[u8]) -> u64 {
    /// The count of a chunk fits in a `u8`, which gives the most lanes per vector.
    const CHUNK_SIZE: usize = 224;

    let count_in_chunk = |chunk: &[u8]| {
        let count: u8 = chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum();
        u64::from(count)
    };
    let (chunks, remainder) = text.as_chunks::<CHUNK_SIZE>();
    let count_in_chunks: u64 = chunks.iter().map(|chunk| count_in_chunk(chunk)).sum();
    count_in_chunks + count_in_chunk(remainder)
}

/// Splits `text` after its first token. Only one quote is trimmed, so `2""` is not an integer.
pub fn split_token(text: &[u8]) -> (&[u8], &[u8]) {
    let boundary = text.iter().position(|&byte| is_token_boundary(byte)).unwrap_or(text.len());
    let token = text[..boundary].trim_suffix(&[QUOTE]);
    text.split_at(token.len())
}

/// Returns the value of a `token` of only digits, unless it overflows.
pub fn parse_integer(token: &[u8]) -> Option<u64> {
    // `str::parse` alone would accept a plus sign.
    if !token.iter().all(u8::is_ascii_digit) {
        return None;
    }
    str::from_utf8(token).ok()?.parse().ok()
}
