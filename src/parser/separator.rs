//! Classifies separators: the bytes between two fields, or between two cases.

use std::hint;

pub const QUOTE: u8 = b'"';

/// The class of a possibly empty separator.
#[derive(Clone, Copy)]
pub struct Separator {
    pub newline_count: usize,
    flags: SeparatorFlags,
}

impl Separator {
    pub fn has_newline(self) -> bool {
        self.newline_count > 0
    }

    pub fn has_quote(self) -> bool {
        self.flags.0 & SeparatorFlags::QUOTE.0 != 0
    }

    /// Returns the flags that consistent separators share. Quotes are insignificant.
    pub fn get_flags(self) -> SeparatorFlags {
        SeparatorFlags(self.flags.0 & !SeparatorFlags::QUOTE.0)
    }
}

/// The kinds of byte in a separator, as bit flags. Each kind includes the flags of the kinds that
/// are insignificant next to it, so `, ` equals `,`, and a newline includes all but a quote.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SeparatorFlags(u8);

impl SeparatorFlags {
    pub const EMPTY: Self = Self(0);
    pub const SPACE: Self = Self(0b001);
    pub const COMMA: Self = Self(0b010 | Self::SPACE.0);
    pub const SEMICOLON: Self = Self(0b100 | Self::SPACE.0);
    const NEWLINE: Self = Self(Self::COMMA.0 | Self::SEMICOLON.0);
    const QUOTE: Self = Self(0b1000);

    fn from_byte(byte: u8) -> Self {
        // A lookup table is faster here than a `match`. Every separator must be below `B`, which
        // is how `fast_path::board` distinguishes it from a cell.
        const TABLE: [SeparatorFlags; 256] = {
            let mut table = [SeparatorFlags::EMPTY; 256];
            table[b'\n' as usize] = SeparatorFlags::NEWLINE;
            table[QUOTE as usize] = SeparatorFlags::QUOTE;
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

/// Consumes the separator at the start of `text`. Of `""5`, it leaves the invalid token `"5`.
#[inline(always)]
pub fn consume_separator(text: &mut &[u8]) -> Separator {
    let mut separator = Separator { newline_count: 0, flags: SeparatorFlags::EMPTY };
    while let [byte, remaining @ ..] = *text
        && is_separator(*byte)
    {
        separator.flags.0 |= SeparatorFlags::from_byte(*byte).0;
        *text = remaining;
        if *byte == b'\n' {
            separator.newline_count += 1;
            *text = skip_indentation(text);
        } else if *byte == QUOTE {
            hint::cold_path(); // Keeps this check from slowing unquoted boards.
            if let [QUOTE, b'0'..=b'9', ..] = remaining {
                break;
            }
        }
    }
    separator
}

/// Skips up to 8 leading spaces in one step. A loop would mispredict on irregular indentation.
fn skip_indentation(text: &[u8]) -> &[u8] {
    let Some(&bytes @ [b' ', ..]) = text.first_chunk::<8>() else { return text };
    let non_space_bits = u64::from_le_bytes(bytes) ^ u64::from_le_bytes([b' '; 8]);
    &text[non_space_bits.trailing_zeros() as usize / 8..]
}

/// Returns true if the single-line separator at the start of `text` can enclose an empty
/// spreadsheet cell: it has two delimiters (commas or semicolons), or no delimiter and two spaces.
pub fn is_repeated_separator(text: &[u8]) -> bool {
    let (mut space_count, mut delimiter_count) = (0_usize, 0_usize);
    for &byte in text {
        match SeparatorFlags::from_byte(byte) {
            SeparatorFlags::EMPTY => break,
            SeparatorFlags::QUOTE => {}
            SeparatorFlags::SPACE => space_count += 1,
            _ => delimiter_count += 1,
        }
    }
    if delimiter_count == 0 { space_count >= 2 } else { delimiter_count >= 2 }
}

/// Returns true if `byte` is whitespace, a comma, a semicolon or a quote.
pub fn is_separator(byte: u8) -> bool {
    SeparatorFlags::from_byte(byte) != SeparatorFlags::EMPTY
}

/// Returns true if `byte` ends a token. A quote does not, so that `1"2` is not two numbers.
pub fn is_token_boundary(byte: u8) -> bool {
    is_separator(byte) && byte != QUOTE
}
