//! Cached output equals the solver's, whichever key a hand is cached by.
//!
//! Hands of cards below 16 are cached in input order, and hands of cards below 32 in sorted order.

use std::collections::HashMap;
use std::io;

use judge_classics::command::{self, TwentyFour};
use judge_classics::twenty_four::{self, Hand};

use crate::common::chunked_reader::ChunkedReader;
use crate::common::fixtures::{format_hand_answer, has_solution};
use crate::common::generators::{Rng, format_hands};
use crate::oracles::hands::{generate_all_hands, generate_ordered_hands, generate_permutations};

/// The bytes per read, which give batches of one hand, of a few, and of thousands.
const CHUNK_SIZES: [usize; 3] = [8, 100, 1 << 16];

#[track_caller]
fn assert_output_lines(option: Option<&str>, input: &str, expected_lines: &[String]) {
    for chunk_size in CHUNK_SIZES {
        let (reader, mut output) = (ChunkedReader::new(input.as_bytes(), chunk_size), Vec::new());
        let arguments = option.map(Into::into);
        assert_eq!(command::run::<TwentyFour>(arguments, reader, &mut output, io::stderr()), 0);
        let lines = Vec::from_iter(str::from_utf8(&output).unwrap().split_inclusive('\n'));
        assert_eq!(lines.len(), expected_lines.len());
        for (index, (line, expected)) in lines.into_iter().zip(expected_lines).enumerate() {
            assert_eq!(line, expected, "hand {index}, {option:?}, in chunks of {chunk_size}");
        }
    }
}

/// Asserts that both output modes match the solver on `hands`, for each batch size.
#[track_caller]
fn assert_output_matches_solver(hands: &[[u32; 4]]) {
    let input = format_hands(hands);
    let answers = hands.iter().map(|&cards| format_hand_answer(has_solution(cards)));
    assert_output_lines(None, &input, &Vec::from_iter(answers));

    let mut results = HashMap::new();
    let format_explanation = |&cards: &[u32; 4]| {
        let result = results.entry(Hand::new(cards).unwrap()).or_insert_with_key(|&hand| {
            twenty_four::solve(hand).map_or("No".into(), |solution| format!("Yes, {solution}"))
        });
        let [a, b, c, d] = cards;
        format!("{a} {b} {c} {d}: {result}\n")
    };
    let explanations = Vec::from_iter(hands.iter().map(format_explanation));
    assert_output_lines(Some("--explain"), &input, &explanations);
}

#[test]
fn matches_solver_on_all_permutations_around_card_16() {
    let hands = [generate_ordered_hands(15).repeat(2), generate_ordered_hands(17)];
    assert_output_matches_solver(&hands.concat());
}

#[test]
fn matches_solver_on_all_hands_around_card_32() {
    assert_output_matches_solver(&generate_all_hands(34).repeat(2));
}

/// Each high card is a low card plus one higher bit, so a key that ignored that bit would collide.
#[test]
fn matches_solver_on_mixed_low_and_high_cards() {
    let mut rng = Rng(44);
    let mut hands = generate_ordered_hands(13);
    for bit_index in 4..14 {
        for _ in 0..20 {
            let [a, b, c, d] = rng.generate_hand(13);
            let high_hands = generate_permutations([a + (1 << bit_index), b, c, d]);
            for (low_hand, high_hand) in generate_permutations([a, b, c, d]).zip(high_hands) {
                hands.extend([low_hand, high_hand, low_hand]);
            }
        }
    }
    assert_output_matches_solver(&hands);
}

#[test]
fn matches_solver_on_small_inputs() {
    let mut rng = Rng(45);
    for hand_count in [1, 100, 255, 256, 257, 1000] {
        let hands = Vec::from_iter((0..hand_count).map(|_| rng.generate_hand(17)));
        assert_output_matches_solver(&hands);
    }
}
