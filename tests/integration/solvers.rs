//! Compares the answers with the oracles.

use std::collections::HashMap;

use judge_classics::twenty_four::{Hand, MAX_CARD};

use crate::common::fixtures::{format_board_answer, format_hand_answer, has_solution};
use crate::common::generators::{Rng, format_boards, format_hands};
use crate::common::programs::{FLIP_GAME, Program, TWENTY_FOUR};
use crate::oracles::boards::compute_minimum_moves;
use crate::oracles::hands::{
    OPERATORS, Rational, generate_all_hands, generate_ordered_hands, is_solvable,
};

fn assert_answers(program: Program, input: &str, answers: &[String]) {
    let output = program.run_binary(&[], input.as_bytes());
    let actual: Vec<&str> = output.stdout.split_inclusive('\n').collect();
    assert_eq!((output.exit_code, actual.len()), (Some(0), answers.len()), "{}", output.stderr);
    for (case, (actual, answer)) in actual.iter().zip(answers).enumerate() {
        assert_eq!(actual, answer, "case {case}");
    }
}

#[test]
fn matches_known_solvable_counts() {
    for (max_card, hand_count, solvable_count) in [(10, 715, 566), (13, 1820, 1362)] {
        let hands = generate_all_hands(max_card);
        assert_eq!(hands.len(), hand_count);
        assert_eq!(hands.into_iter().filter(|&cards| has_solution(cards)).count(), solvable_count);
    }
    let ordered_hands = generate_ordered_hands(10).into_iter();
    assert_eq!(ordered_hands.filter(|&cards| has_solution(cards)).count(), 8558);
}

#[test]
fn solves_all_permutations_up_to_17() {
    let verdicts: HashMap<_, _> =
        generate_all_hands(17).into_iter().map(|hand| (hand, is_solvable(hand))).collect();
    let hands = generate_ordered_hands(17);
    let compute_answer = |mut cards: [u32; 4]| {
        cards.sort();
        format_hand_answer(verdicts[&cards])
    };
    let answers: Vec<_> = hands.iter().copied().map(compute_answer).collect();
    assert_answers(TWENTY_FOUR, &format_hands(&hands), &answers);
}

/// The test profile checks for overflow, so this fails if `MAX_CARD` is too large for the search.
#[test]
fn solves_random_and_extreme_hands() {
    let mut rng = Rng(24);
    let max_cards = [60, 1000, MAX_CARD as usize];
    let mut hands: Vec<_> = (0..600).map(|n| rng.generate_hand(max_cards[n % 3])).collect();
    let extremes = [1, 2, 24, MAX_CARD - 27, MAX_CARD - 24, MAX_CARD - 1, MAX_CARD];
    hands.extend(generate_all_hands(7).iter().map(|hand| hand.map(|n| extremes[n as usize - 1])));
    let answers: Vec<_> =
        hands.iter().map(|&cards| format_hand_answer(is_solvable(cards))).collect();
    assert_answers(TWENTY_FOUR, &format_hands(&hands), &answers);
}

/// Each hand detects a shortcut that is valid only within a judge's limits.
#[test]
fn solves_hands_beyond_judge_limits() {
    for (cards, expected, description) in [
        ([24, 1, 9973, 9887], false, "a tolerance for floats"),
        ([368, 239, 806, 929], false, "32-bit overflow"),
        ([7968, 7968, 7968, 331], true, "a bound on the denominator"),
        ([9984, 832, 4788, 2394], true, "a bound on the denominator"),
    ] {
        assert_eq!(
            (has_solution(cards), is_solvable(cards)),
            (expected, expected),
            "{description}"
        );
    }
}

/// Random hands of large cards are rarely solvable, so these are constructed from 24. Most have a
/// unique solution, which detects incorrect pruning.
#[test]
fn solves_constructed_hands() {
    let mut rng = Rng(1304);
    let mut solvable_count = 0;
    while solvable_count < 50_000 {
        let cards = [(); 3].map(|()| {
            let max_card = rng.choose(&[12, 100, 10_000]);
            1 + rng.next_below(max_card) as u32
        });
        // Applying inverse operations with three cards to 24 yields the fourth card.
        let [p, q, r] = [(); 3].map(|()| rng.choose(&OPERATORS));
        let [a, b, c] = cards.map(Rational::from_integer);
        let target = Rational::from_integer(24);
        let left_deep = || target.apply(p, a)?.apply(q, b)?.apply(r, c);
        let balanced = || target.apply(p, a.apply(q, b)?)?.apply(r, c);
        for last in [left_deep(), balanced()].into_iter().flatten().filter_map(Rational::to_card) {
            let hand = [cards[0], cards[1], cards[2], last];
            // An operation with zero is not invertible, so the oracle decides.
            assert!(has_solution(hand) || !is_solvable(hand), "{hand:?}");
            solvable_count += usize::from(has_solution(hand));
        }
    }
}

#[test]
fn hand_rejects_cards_out_of_range() {
    assert_eq!(Hand::new([10_000, 1, 7, 3]).map(Hand::cards), Some([1, 3, 7, 10_000]));
    assert_eq!(Hand::new([1, 0, 1, 1]), None);
    assert_eq!(Hand::new([1, 10_001, 1, 1]), None);
}

#[test]
fn solves_all_boards() {
    let minimum_moves = compute_minimum_moves();
    let count_boards =
        |moves| minimum_moves.iter().filter(|&&minimum| minimum == Some(moves)).count();
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(count_boards), [2, 32, 228, 880, 1562, 1136, 256]);
    assert_eq!(minimum_moves.iter().flatten().count(), 4096);

    // The second repetition is served from the cache.
    let boards: Vec<u16> = (0..=u16::MAX).chain(0..=u16::MAX).collect();
    let answers: Vec<_> =
        boards.iter().map(|&n| format_board_answer(minimum_moves[usize::from(n)])).collect();
    assert_answers(FLIP_GAME, &format_boards(&boards), &answers);
}
