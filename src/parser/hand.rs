//! Parses the fields of a hand.

use std::hint;
use std::str::FromStr;

use super::error::TokenError;
use super::fast_path::HandLayouts;
use super::quotes::starts_with_quoted_pair;
use super::separator::{QUOTE, SeparatorFlags, consume_separator};
use super::text::{parse_integer, split_token};
use super::{CaseKind, Parse, ParseError, parse_single_case};
use crate::twenty_four::{Card, Hand, MAX_CARD, MAX_DIGITS};

/// Parses exactly one hand, without a case count, in any layout that the program accepts.
///
/// ```
/// use judge_classics::twenty_four::Hand;
///
/// let hand: Hand = "8, 3, 8, 3".parse()?;
/// assert_eq!(hand.cards(), [3, 3, 8, 8]);
/// # Ok::<(), judge_classics::ParseError>(())
/// ```
impl FromStr for Hand {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Hand, ParseError> {
        parse_single_case(input).map(UnsortedHand::to_hand)
    }
}

/// Four valid cards in input order, which `--explain` prints and `Hand` discards. They are stored
/// as `u16` because one line can contain millions of hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnsortedHand([u16; 4]);

const _: () = assert!(MAX_CARD <= u16::MAX as Card);

impl UnsortedHand {
    /// Returns the hand of `cards`, or `None` if a card is out of range.
    pub fn new(cards: [u16; 4]) -> Option<UnsortedHand> {
        // Without an early exit, the four checks are one vector comparison.
        let is_valid = cards.iter().fold(true, |is_valid, &card| is_valid & is_card(card.into()));
        is_valid.then_some(UnsortedHand(cards))
    }

    pub fn get_cards(self) -> [Card; 4] {
        self.0.map(Card::from)
    }

    pub fn to_hand(self) -> Hand {
        Hand::new(self.get_cards()).expect("the parser accepts only cards from 1 to MAX_CARD")
    }
}

impl Parse for UnsortedHand {
    type Field = Card;
    type FastPath = HandLayouts;

    const KIND: CaseKind = CaseKind::Hand;

    /// Contestants type a count and hands on one line with spaces, but a CSV row has only cards.
    /// A line of two to five tokens is a hand, unless it is the count 1 and four spaced cards.
    fn starts_with_case_count(text: &[u8]) -> bool {
        const SPACE: SeparatorFlags = SeparatorFlags::SPACE;
        let (first_token, mut remaining) = split_token(text);
        let mut separators = Vec::new();
        while separators.len() < 5
            && let separator = consume_separator(&mut remaining)
            && !separator.has_newline()
        {
            separators.push(separator.get_flags());
            (_, remaining) = split_token(remaining);
        }
        match separators[..] {
            [] => true,
            // In `"1 200" 5 5 1`, the 1 is part of a card.
            _ if starts_with_quoted_pair(text) => false,
            [SPACE, SPACE, SPACE, SPACE] => parse_integer(first_token) == Some(1),
            [SPACE, _, _, _, _] => true,
            _ => false,
        }
    }

    #[inline(always)]
    fn parse_field(text: &[u8]) -> Result<(Card, &[u8]), TokenError> {
        let [first @ b'0'..=b'9', second, ..] = *text else { return Err(TokenError::InvalidCard) };
        let one_digit = (decode_digit(first), &text[1..]);
        let two_digits = (10 * decode_digit(first) + decode_digit(second), &text[2..]);
        let (mut card, mut remaining) =
            hint::select_unpredictable(second.is_ascii_digit(), two_digits, one_digit);
        if let [b'0'..=b'9', ..] = remaining {
            (card, remaining) = parse_long_card(text)?;
        }
        // Neither a doubled quote nor a quote between digits delimits a card.
        let is_valid = is_card(card) && !matches!(remaining, [QUOTE, QUOTE | b'0'..=b'9', ..]);
        if is_valid { Ok((card, remaining)) } else { Err(TokenError::InvalidCard) }
    }

    fn from_fields(cards: [Card; 4]) -> UnsortedHand {
        UnsortedHand(cards.map(|card| card as u16))
    }
}

fn is_card(value: Card) -> bool {
    (1..=MAX_CARD).contains(&value)
}

/// Parses the digits at the start of `text`, unless they exceed `MAX_DIGITS` or `MAX_CARD`.
#[inline(never)] // Keeps the inlined code for short cards small.
fn parse_long_card(text: &[u8]) -> Result<(Card, &[u8]), TokenError> {
    let (mut card, mut digit_count) = (0, 0);
    while let Some(&digit @ b'0'..=b'9') = text.get(digit_count) {
        card = 10 * card + decode_digit(digit);
        digit_count += 1;
        if card > MAX_CARD {
            return Err(TokenError::InvalidCard);
        }
    }
    if digit_count > MAX_DIGITS {
        return Err(TokenError::TooManyDigits);
    }
    Ok((card, &text[digit_count..]))
}

/// Returns the value of an ASCII digit. The result for any other byte is meaningless.
fn decode_digit(digit: u8) -> Card {
    digit.wrapping_sub(b'0').into()
}
