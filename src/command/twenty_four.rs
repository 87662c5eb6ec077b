//! The `twenty_four` program: its help text, cache keys and answers.

use super::cache::Solve;
use super::{Program, Puzzle};
use crate::explain;
use crate::parser::UnsortedHand;
use crate::twenty_four::{self, MAX_CARD, NO, YES};

/// The `twenty_four` program.
///
/// ```
/// use judge_classics::command::{TwentyFour, run};
///
/// let mut output = Vec::new();
/// run::<TwentyFour>([], "3 3 8 8".as_bytes(), &mut output, std::io::stderr());
/// assert_eq!(output, b"Yes\n");
/// assert_eq!(format!("{TwentyFour:?}"), "TwentyFour");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TwentyFour;

impl Puzzle for TwentyFour {}

impl Program for TwentyFour {
    type Case = UnsortedHand;

    const NAME: &'static str = "twenty_four";

    fn format_description() -> String {
        format!(
            "\
Determines whether four cards can make 24 with + - * / and parentheses.

Input:   an optional case count, then one line per hand: four cards (1 to {MAX_CARD})
         separated consistently by spaces, commas or semicolons
Output:  {YES} or {NO} for each hand

Example: echo 2 5 5 5 1 9 9 9 9 | twenty_four
         {YES}
         {NO}"
        )
    }
}

/// Exclusive upper bound on cached card values. The key space grows as O(n^4), so the hit rate is
/// low above it.
const CACHED_CARD_LIMIT: usize = 32;

/// `MULTISET_COUNTS[size][limit]` is the number of multisets of `size` cards below `limit`.
const MULTISET_COUNTS: [[usize; CACHED_CARD_LIMIT + 1]; 5] = {
    let mut counts = [[0; CACHED_CARD_LIMIT + 1]; 5];
    counts[0] = [1; CACHED_CARD_LIMIT + 1];
    let mut size = 1;
    while size <= 4 {
        let mut limit = 2;
        while limit <= CACHED_CARD_LIMIT {
            // A multiset either excludes `limit - 1`, or contains it and `size - 1` other cards.
            counts[size][limit] = counts[size][limit - 1] + counts[size - 1][limit];
            limit += 1;
        }
        size += 1;
    }
    counts
};

impl Solve for UnsortedHand {
    const CANONICAL_KEY_COUNT: usize = MULTISET_COUNTS[4][CACHED_CARD_LIMIT];
    const DIRECT_KEY_COUNT: usize = 1 << u16::BITS;

    /// Returns the colexicographic rank of the sorted hand. Hands of low cards have low ranks, so
    /// they touch few pages of the cache.
    fn compute_canonical_key(self) -> Option<usize> {
        let [a, b, c, d] = self.to_hand().cards().map(|card| card as usize);
        if d >= CACHED_CARD_LIMIT {
            return None;
        }
        let [_, singles, pairs, triples, quadruples] = &MULTISET_COUNTS;
        Some(quadruples[d] + triples[c] + pairs[b] + singles[a])
    }

    /// Packs four cards below 16 in input order, which needs no sort.
    fn compute_direct_key(self) -> Option<usize> {
        const HIGH_BITS_MASK: u64 = 0xfff0_fff0_fff0_fff0;
        // Moves the low four bits of each card to the top 16 bits. No two terms overlap.
        const GATHER_MULTIPLIER: u64 = 1 << 60 | 1 << 40 | 1 << 20 | 1;

        let [a, b, c, d] = self.get_cards().map(u64::from);
        let word = a | b << 16 | c << 32 | d << 48;
        if word & HIGH_BITS_MASK != 0 {
            return None;
        }
        Some((word.wrapping_mul(GATHER_MULTIPLIER) >> 48) as usize)
    }

    fn list_answers() -> Vec<String> {
        vec![NO.into(), YES.into()]
    }

    fn compute_answer_index(self) -> u8 {
        twenty_four::solve(self.to_hand()).is_some().into()
    }

    fn append_prefix(self, output: &mut Vec<u8>) {
        explain::hand::append_prefix(self.get_cards(), output);
    }

    fn format_explanation(self) -> String {
        explain::hand::format_result(twenty_four::solve(self.to_hand()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parser::Parse;

    /// Integration tests cannot detect this: distinct keys would only solve a hand more often.
    #[test]
    fn permutations_share_canonical_key() {
        let key = UnsortedHand::from_fields([1, 4, 6, 31]).compute_canonical_key();
        assert!(key.is_some());
        for cards in [[4, 1, 6, 31], [6, 31, 1, 4], [31, 6, 4, 1]] {
            assert_eq!(UnsortedHand::from_fields(cards).compute_canonical_key(), key, "{cards:?}");
        }
    }

    /// A missing key would only be slower.
    #[test]
    fn cards_below_16_have_direct_key() {
        assert_eq!(UnsortedHand::from_fields([15, 1, 8, 15]).compute_direct_key(), Some(0xf18f));
    }
}
