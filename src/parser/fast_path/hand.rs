//! The fast path for hands whose cards have one or two digits.
//!
//! Even with fixed separators, such hands have 16 layouts, and a branch on each card's length is
//! unpredictable. So the positions of the digits select a layout from a table. With `/` for LF:
//!
//! ```text
//! text        3, 10, 8, 8/7
//! digit mask  1001100100101   selects the layout
//! layout      #, ##, #, #/#   validates the text, and locates the cards at 0, 3, 7 and 10
//! ```
//!
//! A layout extends to the first digit of the next hand, which proves that the trailing separator
//! is complete. The table starts empty, and caches the layouts of hands that the grammar accepts.

use std::array;

use super::{AcceptedCase, FastPath};
use crate::parser::grammar::LineSpacing;
use crate::parser::hand::UnsortedHand;

/// The maximum byte count of a layout: one byte per bit of a digit mask.
const LAYOUT_SIZE: usize = u32::BITS as usize;

/// The text from the start of a hand. Two bytes at any `u8` offset need no bounds check.
type Window = [u8; u8::MAX as usize + 2];

/// The byte count of a hand, or 0 if the entry is empty, and the index of its layout. The next hand
/// depends only on the byte count, so it is located without waiting for the layout to load.
type Entry = [u16; 2];

const ENTRY_COUNT: usize = 1 << u16::BITS;

/// The table is cleared when it has this many layouts, which bounds its memory.
const MAX_LAYOUT_COUNT: usize = 2048;

#[derive(Default)]
pub struct HandLayouts {
    /// The entry for each key. It is allocated when the first layout is inserted.
    entries: Vec<Entry>,
    /// Non-empty whenever `entries` is, so the index 0 of an empty entry is in bounds.
    layouts: Vec<Layout>,
    /// One bit per byte of the longest hand. Later digits would only multiply the keys.
    key_mask: u32,
}

impl FastPath<UnsortedHand> for HandLayouts {
    #[inline(never)] // Keeps the registers of this loop separate from those of the grammar.
    fn replay_layouts<'a>(
        &mut self,
        accepted: AcceptedCase<'a>,
        max_count: usize,
        hands: &mut Vec<UnsortedHand>,
    ) -> &'a [u8] {
        let mut text = &accepted.text[accepted.length..];
        if let Some(window) = accepted.text.first_chunk()
            && let Some(layout) = Layout::new(window, accepted.length, accepted.spacing)
        {
            self.insert_layout(window, accepted.length, layout);
        }
        let Some(entries) = self.entries.as_array::<ENTRY_COUNT>() else { return text };
        for _ in 0..max_count {
            let Some(window) = text.first_chunk() else { break };
            let [length, index] = entries[compute_key(window, self.key_mask)];
            let layout = &self.layouts[usize::from(index)];
            if length == 0 || !layout.is_match(window) || layout.spacing != accepted.spacing {
                break;
            }
            let Some(hand) = UnsortedHand::new(layout.decode_cards(window)) else { break };
            hands.push(hand);
            text = &text[usize::from(length)..];
        }
        text
    }
}

impl HandLayouts {
    /// Inserts the `layout` of the hand in the first `length` bytes of `window`.
    fn insert_layout(&mut self, window: &Window, length: usize, layout: Layout) {
        if self.entries.is_empty() || self.layouts.len() == MAX_LAYOUT_COUNT {
            *self = HandLayouts { entries: vec![[0; 2]; ENTRY_COUNT], ..HandLayouts::default() };
        }
        self.key_mask |= (1 << length) - 1;
        self.entries[compute_key(window, self.key_mask)] =
            [length as u16, self.layouts.len() as u16];
        self.layouts.push(layout);
    }
}

/// Folds the digit mask of `window` to 16 bits. A collision only causes a mismatch.
#[inline(always)]
fn compute_key(window: &Window, key_mask: u32) -> usize {
    let compute_half_mask = |start: usize| {
        // This loop compiles to a vector comparison and a movemask.
        let mut digit_mask = 0;
        for (offset, byte) in window[start..][..LAYOUT_SIZE / 2].iter().enumerate() {
            digit_mask |= u16::from(byte.is_ascii_digit()) << offset;
        }
        digit_mask & (key_mask >> start) as u16
    };
    // Joining the halves before the fold would lengthen the dependency chain between hands.
    usize::from(compute_half_mask(0) ^ compute_half_mask(LAYOUT_SIZE / 2))
}

struct Layout {
    /// The byte at each offset must be at most `byte_ranges[offset]` above `min_bytes[offset]`.
    min_bytes: [u8; LAYOUT_SIZE],
    byte_ranges: [u8; LAYOUT_SIZE],
    card_offsets: [u8; 4],
    /// For each card, these compute its value in the high byte of the little-endian `u16` at its
    /// offset. The text `13` is masked to 0x0301, and multiplying by 0x0a01 yields 0x0d01.
    value_masks: [u16; 4],
    multipliers: [u16; 4],
    spacing: LineSpacing,
}

impl Layout {
    /// Returns the layout of the valid hand in the first `length` bytes of `window`, unless it
    /// exceeds `LAYOUT_SIZE` or has a card of more than two digits.
    fn new(window: &Window, length: usize, spacing: LineSpacing) -> Option<Layout> {
        if length >= LAYOUT_SIZE {
            return None;
        }
        let is_digit = |offset: usize| window[offset].is_ascii_digit();
        let (mut card_offsets, mut value_masks, mut multipliers) = ([0; 4], [0; 4], [0; 4]);
        let mut card_end = 0;
        for index in 0..4 {
            let card_start = (card_end..length).find(|&offset| is_digit(offset))?;
            card_end = (card_start..length).find(|&offset| !is_digit(offset))?;
            card_offsets[index] = card_start as u8;
            (value_masks[index], multipliers[index]) = match card_end - card_start {
                1 => (0x000f, 1 << 8),
                2 => (0x0f0f, 10 << 8 | 1),
                _ => return None,
            };
        }
        let (mut min_bytes, mut byte_ranges) = ([0; LAYOUT_SIZE], [u8::MAX; LAYOUT_SIZE]);
        for offset in 0..=length {
            (min_bytes[offset], byte_ranges[offset]) =
                if is_digit(offset) { (b'0', 9) } else { (window[offset], 0) };
        }
        Some(Layout { min_bytes, byte_ranges, card_offsets, value_masks, multipliers, spacing })
    }

    fn is_match(&self, window: &Window) -> bool {
        // Without an early exit, the loop is vectorized.
        (0..LAYOUT_SIZE).fold(true, |is_match, offset| {
            is_match
                & (window[offset].wrapping_sub(self.min_bytes[offset]) <= self.byte_ranges[offset])
        })
    }

    fn decode_cards(&self, window: &Window) -> [u16; 4] {
        array::from_fn(|index| {
            let offset = usize::from(self.card_offsets[index]);
            let bytes = u16::from_le_bytes([window[offset], window[offset + 1]]);
            (bytes & self.value_masks[index]).wrapping_mul(self.multipliers[index]) >> 8
        })
    }
}
