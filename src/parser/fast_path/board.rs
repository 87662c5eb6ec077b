//! The fast path for boards that repeat one layout.
//!
//! A cell is always one byte, so boards of one layout have a fixed stride. With `/` for LF:
//!
//! ```text
//! text[i]           bwwb/bbwb/bwwb/bwww/   accepted by the grammar; the stride is 20
//! text[i + stride]  bbbb/wwww/bwbw/bbwb/
//! ```
//!
//! 1. Compare each byte with the byte one stride before it. The two must be equal, or be the two
//!    colours of a cell. By induction, every board in the matching range has the accepted layout.
//! 2. Decode each row from an 8-byte word. `w` is odd and `b` is even, so a mask reduces the word
//!    `bwwb/bbw` to the low bits of its first four bytes, and a multiplication gathers those into
//!    `0110`. A row such as `b, w, w, b` spans two words, and takes two passes.

use super::{AcceptedCase, FastPath};
use crate::flip_game::{Board, Cells};
use crate::parser::board::is_cell;

const WORD_SIZE: usize = size_of::<u64>();

#[derive(Default)]
pub struct BoardLayout;

impl FastPath<Board> for BoardLayout {
    fn replay_layouts<'a>(
        &mut self,
        accepted: AcceptedCase<'a>,
        max_count: usize,
        boards: &mut Vec<Board>,
    ) -> &'a [u8] {
        let stride = accepted.length;
        let (layout, text) = accepted.text.split_at(stride);
        // The last match is left to the grammar, because its trailing separator may be longer.
        let match_count = count_matching_bytes(accepted.text, text) / stride;
        let board_count = match_count.saturating_sub(1).min(max_count);
        let (matching_text, remaining) = text.split_at(board_count * stride);
        if board_count > 0 {
            let start = boards.len();
            boards.resize(start + board_count, Board { white: 0 });
            decode_boards(layout, matching_text, &mut boards[start..]);
        }
        remaining
    }
}

/// Returns the length of the prefix of `text` that matches `reference`, rounded down to a chunk.
fn count_matching_bytes(reference: &[u8], text: &[u8]) -> usize {
    // A fixed-size chunk with no early exit is vectorized.
    const CHUNK_SIZE: usize = 128;
    let (reference_chunks, _) = reference.as_chunks::<CHUNK_SIZE>();
    let (chunks, _) = text.as_chunks::<CHUNK_SIZE>();
    let is_match = |&(reference, chunk): &(&[u8; CHUNK_SIZE], &[u8; CHUNK_SIZE])| {
        let mismatches = reference.iter().zip(chunk).map(|(&a, &b)| compute_mismatch(a, b));
        mismatches.fold(0, |all, mismatch| all | mismatch) == 0
    };
    CHUNK_SIZE * reference_chunks.iter().zip(chunks).take_while(is_match).count()
}

/// Returns 0 if `byte` equals `valid_byte`, or if the two are the colours of one cell.
fn compute_mismatch(valid_byte: u8, byte: u8) -> u8 {
    // In valid text, the cells are the only bytes from `B` up.
    let colour_difference = if valid_byte as i8 >= b'B' as i8 { b'b' ^ b'w' } else { 0 };
    let difference = valid_byte ^ byte;
    difference.min(difference ^ colour_difference)
}

/// Decodes `text`, which is one repetition of `layout` per board, into the all-black `boards`.
fn decode_boards(layout: &[u8], text: &[u8], boards: &mut [Board]) {
    for gathers in plan_passes(layout) {
        for (board, board_text) in boards.iter_mut().zip(text.chunks_exact(layout.len())) {
            let [a, b, c, d] = gathers.map(|gather| gather.extract_cells(board_text));
            board.white |= Cells::from_be_bytes([a | b, c | d]);
        }
    }
}

/// Returns the gathers of each pass over the boards. A pass reads at most one word of each row.
fn plan_passes(layout: &[u8]) -> Vec<[Gather; 4]> {
    let mut passes: Vec<[Gather; 4]> = Vec::new();
    let (mut pass_index, mut word_offset) = (0, 0);
    let cell_offsets = (0..layout.len()).filter(|&offset| is_cell(layout[offset]));
    for (cell_index, offset) in cell_offsets.enumerate() {
        let (row, column) = (cell_index / 4, cell_index % 4);
        if column == 0 || offset >= word_offset + WORD_SIZE {
            pass_index = if column == 0 { 0 } else { pass_index + 1 };
            // The word must end inside the layout, whose 16 cells are longer than a word.
            word_offset = offset.min(layout.len() - WORD_SIZE);
        }
        if pass_index == passes.len() {
            passes.push(Default::default());
        }
        let gather = &mut passes[pass_index][row];
        let bit_index = 8 * (offset - word_offset);
        gather.word_offset = word_offset;
        gather.low_bit_mask |= 1 << bit_index;
        // This term moves the cell's bit to its position in the top byte. The bits of other cells
        // are whole bytes away, so they miss that byte, and no two terms set the same bit.
        gather.multiplier |= 1 << (63 - cell_index % 8 - bit_index);
    }
    passes
}

/// Extracts the cells of one row from one word of a board's text.
#[derive(Clone, Copy, Default)]
struct Gather {
    word_offset: usize,
    low_bit_mask: u64,
    multiplier: u64,
}

impl Gather {
    /// Returns the white cells as bits of a byte of two rows. An even row is the high nibble.
    fn extract_cells(self, board_text: &[u8]) -> u8 {
        let bytes =
            board_text[self.word_offset..].first_chunk().expect("the word is in the layout");
        let low_bits = u64::from_le_bytes(*bytes) & self.low_bit_mask;
        (low_bits.wrapping_mul(self.multiplier) >> 56) as u8
    }
}
