//! Converts lines to normalized text, in place so that a long line is stored only once.
//!
//! In normalized text, every line ends in LF, a CR occurs only before an LF, and every character
//! that has an ASCII equivalent is ASCII. A block that ends in LF splits no character and no CRLF,
//! so blocks are normalized independently.

/// Normalizes `text[start..]`, which must end in LF unless it ends the input.
pub fn normalize_block(text: &mut Vec<u8>, start: usize) {
    if text.len() > start && !text.ends_with(b"\n") {
        text.push(b'\n');
    }
    if is_normalized_ascii(&text[start..]) {
        return;
    }
    if !text[start..].is_ascii() {
        normalize_unicode(text, start);
    }
    normalize_newlines(&mut text[start..]);
}

/// Returns true if `text`, which is empty or ends in LF, is ASCII and has a CR only before an LF.
fn is_normalized_ascii(text: &[u8]) -> bool {
    // One read-only pass with no early exit is vectorized. A lone CR counts as a non-ASCII byte.
    let mut combined_bits = 0;
    for index in 0..text.len().saturating_sub(1) {
        let (byte, next_byte) = (text[index], text[index + 1]);
        combined_bits |= if is_lone_cr(byte, next_byte) { u8::MAX } else { byte };
    }
    combined_bits.is_ascii()
}

/// Replaces each CR that is not followed by an LF with an LF.
fn normalize_newlines(text: &mut [u8]) {
    // An unconditional store, unlike a search for CRs, is vectorized.
    for index in 0..text.len().saturating_sub(1) {
        let (byte, next_byte) = (text[index], text[index + 1]);
        text[index] = if is_lone_cr(byte, next_byte) { b'\n' } else { byte };
    }
}

fn is_lone_cr(byte: u8, next_byte: u8) -> bool {
    (byte == b'\r') & (next_byte != b'\n')
}

/// Replaces the characters of `text[start..]` with their ASCII equivalents, which are never longer.
/// Stops at invalid UTF-8, because parsing stops there too.
fn normalize_unicode(text: &mut Vec<u8>, start: usize) {
    /// The maximum byte count of the temporary copy. The speed of copying back a larger one depends
    /// on its address on AMD Zen 3.
    const CHUNK_SIZE: usize = 1 << 11;

    let (mut read_offset, mut write_offset) = (start, start);
    let mut normalized = Vec::new();
    loop {
        let chunk = &text[read_offset..text.len().min(read_offset + CHUNK_SIZE)];
        let valid_prefix = chunk.utf8_chunks().next().map_or_default(|chunk| chunk.valid());
        if valid_prefix.is_empty() {
            break;
        }
        read_offset += valid_prefix.len();
        normalized.clear();
        for character in valid_prefix.chars() {
            append_normalized_char(character, &mut normalized);
        }
        text[write_offset..][..normalized.len()].copy_from_slice(&normalized);
        write_offset += normalized.len();
    }
    text.drain(write_offset..read_offset);
}

/// Appends the ASCII equivalent of `character` to `text`, or `character` itself if it has none.
fn append_normalized_char(character: char, text: &mut Vec<u8>) {
    // The full-width forms are in ASCII order.
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const ZERO_WIDTH_SPACE: char = '\u{200b}';
    match character {
        '\0'..='\x7f' => text.push(character as u8),
        '！'..='～' => text.push((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '、' => text.push(b','),
        // The Unicode line terminators.
        '\u{85}' | '\u{2028}' | '\u{2029}' => text.push(b'\n'),
        BYTE_ORDER_MARK | ZERO_WIDTH_SPACE => {}
        _ if character.is_whitespace() => text.push(b' '),
        _ => text.extend(character.encode_utf8(&mut [0; 4]).bytes()),
    }
}
