//! Classifies separators: the bytes between two fields, or between two cases.

use std::hint;

pub const QUOTE: u8 = b'"';

/// The class of a possibly empty separator. Two separators are consistent if they are equal.
#[derive(Clone, Copy, PartialEq)]
pub struct Separator {
    pub newline_count: usize,
    pub flags: SeparatorFlags,
}

impl Separator {
    pub fn has_newline(self) -> bool {
        self.newline_count > 0
    }
}

/// The kinds of byte in a separator, as bit flags. Each kind includes the flags of the kinds that
/// are insignificant next to it, so `, ` equals `,`, and a newline absorbs all other bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeparatorFlags(u8);

impl SeparatorFlags {
    pub const EMPTY: Self = Self(0);
    pub const SPACE: Self = Self(0b001);
    pub const COMMA: Self = Self(0b010 | Self::SPACE.0);
    pub const SEMICOLON: Self = Self(0b100 | Self::SPACE.0);
    const ALL: Self = Self(Self::COMMA.0 | Self::SEMICOLON.0);

    /// Returns the union of the flags of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(0, |bits, &byte| bits | Self::from_byte(byte).0))
    }

    fn from_byte(byte: u8) -> Self {
        // A lookup table is faster here than a `match`. Every separator must be below `B`, which
        // is how `fast_path::board` distinguishes it from a cell.
        const TABLE: [SeparatorFlags; 256] = {
            let mut table = [SeparatorFlags::EMPTY; 256];
            table[b'\n' as usize] = SeparatorFlags::ALL;
            table[b',' as usize] = SeparatorFlags::COMMA;
            table[b';' as usize] = SeparatorFlags::SEMICOLON;
            table[b' ' as usize] = SeparatorFlags::SPACE;
            table[b'\t' as usize] = SeparatorFlags::SPACE;
            table[b'\r' as usize] = SeparatorFlags::SPACE; // The LF of a CRLF is the newline.
            table[0x0b] = SeparatorFlags::SPACE; // Vertical tab.
            table[0x0c] = SeparatorFlags::SPACE; // Form feed, common in text from a PDF.
            table[0x1a] = SeparatorFlags::SPACE; // Ctrl-Z, a Windows end-of-file marker.
            table
        };
        TABLE[usize::from(byte)]
    }
}

/// Consumes the separator at the start of `text`, including empty quoted cells (`""`).
///
/// An empty cell must follow a separator byte or start a line, so the caller must not pass text
/// that starts with a quote directly after a field.
#[inline(always)]
pub fn consume_separator(text: &mut &[u8]) -> Separator {
    let mut separator = Separator { newline_count: 0, flags: SeparatorFlags::EMPTY };
    loop {
        while let [byte, remaining @ ..] = *text
            && is_separator(*byte)
        {
            separator.flags.0 |= SeparatorFlags::from_byte(*byte).0;
            *text = remaining;
            if *byte == b'\n' {
                separator.newline_count += 1;
                *text = skip_indentation(text);
            }
        }
        let [QUOTE, after_quote @ ..] = *text else { return separator };
        hint::cold_path();
        let Some(remaining) = strip_closing_quote(after_quote) else { return separator };
        *text = remaining;
    }
}

/// Skips up to 8 leading spaces in one step. A loop would mispredict on irregular indentation.
fn skip_indentation(text: &[u8]) -> &[u8] {
    let Some(&bytes @ [b' ', ..]) = text.first_chunk::<8>() else { return text };
    let non_space_bits = u64::from_le_bytes(bytes) ^ u64::from_le_bytes([b' '; 8]);
    &text[non_space_bits.trailing_zeros() as usize / 8..]
}

/// Returns the text after the quote at the start of `text`, if a separator follows that quote.
pub fn strip_closing_quote(text: &[u8]) -> Option<&[u8]> {
    match text {
        [QUOTE, next_byte, ..] if is_separator(*next_byte) => Some(&text[1..]),
        _ => None,
    }
}

/// Returns true if the single-line separator at the start of `text` can enclose an empty
/// spreadsheet cell: it has two delimiters (commas or semicolons), or no delimiter and two spaces.
pub fn is_repeated_separator(text: &[u8]) -> bool {
    let (mut space_count, mut delimiter_count) = (0_usize, 0_usize);
    for &byte in text {
        match SeparatorFlags::from_byte(byte) {
            // An opening quote is skipped too, but the cell after it ends the loop.
            SeparatorFlags::EMPTY if byte == QUOTE => {}
            SeparatorFlags::EMPTY => break,
            SeparatorFlags::SPACE => space_count += 1,
            _ => delimiter_count += 1,
        }
    }
    if delimiter_count == 0 { space_count >= 2 } else { delimiter_count >= 2 }
}

/// Returns true if `byte` is whitespace, a comma or a semicolon.
pub fn is_separator(byte: u8) -> bool {
    SeparatorFlags::from_byte(byte) != SeparatorFlags::EMPTY
}

/// Returns true if `byte` is not part of the value of any field.
pub fn is_separator_or_quote(byte: u8) -> bool {
    is_separator(byte) || byte == QUOTE
}
