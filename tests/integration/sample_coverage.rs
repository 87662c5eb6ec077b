//! The bundled samples are within the judges' limits, are correct, and detect common mistakes.
//!
//! They are listed by name, because samples that a user adds need not meet these requirements.

use std::collections::BTreeSet;
use std::fs;

use crate::common::fixtures::{format_board_answer, format_hand_answer};
use crate::common::generators::{format_boards, format_hands};
use crate::common::programs::{FLIP_GAME, Program, TWENTY_FOUR};
use crate::oracles::formats::{self, InputExtent};
use crate::oracles::{boards, hands};
use crate::wrong_solvers;

fn read_sample(program: Program, name: &str) -> [String; 2] {
    let path = program.get_samples_directory().join(name);
    ["in", "out"].map(|extension| fs::read_to_string(path.with_extension(extension)).expect(name))
}

/// Validates the format, limits and answers of a sample, and returns its hands and verdicts.
fn load_hand_sample(name: &str) -> Vec<([u32; 4], bool)> {
    let [input, output] = read_sample(TWENTY_FOUR, name);
    let hands = formats::parse_hands(input.as_bytes(), InputExtent::Complete).expect(name);
    assert_eq!(input, format_hands(&hands), "{name}");
    assert!((2..=100).contains(&hands.len()), "{name}");
    assert!(hands.concat().iter().all(|&card| card <= 10), "{name}");
    let cases = Vec::from_iter(hands.into_iter().map(|hand| (hand, hands::is_solvable(hand))));
    assert_eq!(
        output,
        String::from_iter(cases.iter().map(|case| format_hand_answer(case.1))),
        "{name}"
    );
    cases
}

#[test]
fn samples_contain_every_hand_once_shuffled() {
    let cases = Vec::from_iter((1..=8).flat_map(|n| load_hand_sample(&format!("every_hand_{n}"))));
    let (mut sorted_hands, mut unsorted_count) = (Vec::new(), 0);
    for (hand, verdict) in cases {
        assert_eq!(wrong_solvers::hands::CORRECT_SOLVER.is_solvable(hand), verdict, "{hand:?}");
        let mut cards = hand;
        cards.sort();
        unsorted_count += usize::from(cards != hand);
        sorted_hands.push(cards);
    }
    sorted_hands.sort();
    assert_eq!(sorted_hands, hands::generate_all_hands(10));
    assert!(unsorted_count > 600, "only {unsorted_count} hands are unsorted");
}

#[test]
fn judge_sample_matches_problem_statement() {
    assert_eq!(load_hand_sample("judge_sample"), [([5, 5, 5, 1], true), ([9, 9, 9, 9], false)]);
}

/// Only `6 / (1 - 3 / 4)` solves this hand, so each line requires a different permutation. A solver
/// that does not reset its visited permutations fails on a later line.
#[test]
fn permutation_sample_contains_all_permutations() {
    let cases = BTreeSet::from_iter(load_hand_sample("missing_an_order_or_a_reset"));
    assert_eq!(
        cases,
        hands::generate_permutations([1, 3, 4, 6]).map(|permutation| (permutation, true)).collect()
    );
}

/// Returns the other mistakes that `sample` necessarily detects.
fn get_overlapping_mistakes(sample: &str) -> &'static [&'static str] {
    match sample {
        // Only 8 / (3 - 8 / 3) detects it, and that has a fraction and a nested shape.
        "float_equality" => &["integer_division", "missing_chain_shape", "missing_nested_shape"],
        // Every fractional solution has an unbalanced tree, and so has every nested shape.
        "integer_division" | "missing_nested_shape" => &["missing_chain_shape"],
        // Its only solution has a fraction, a nested shape and a unique permutation.
        "missing_an_order_or_a_reset" => &[
            "cards_in_given_order",
            "integer_division",
            "missing_chain_shape",
            "missing_nested_shape",
            "missing_reversed_operands",
        ],
        // Every hand that only the left-deep tree solves subtracts from or divides a result.
        "missing_chain_shape" => &["missing_reversed_operands"],
        // Every hand that requires `b / a`, and no particular shape, is a permutation of 2 9 10 10.
        "missing_reversed_operands" => &["cards_in_given_order", "cards_read_as_characters"],
        // Every hand without a 10 that rounds to 24 detects a second mistake; here, 5 * 5 - 1.
        "near_miss" => &["cards_left_over"],
        _ => &[],
    }
}

#[test]
fn hand_samples_detect_their_named_mistake() {
    for sample in BTreeSet::from(wrong_solvers::hands::WRONG_SOLVERS.map(|(mistake, _)| mistake)) {
        let cases = load_hand_sample(sample);
        let mut other_mistakes = BTreeSet::new();
        for (mistake, solver) in wrong_solvers::hands::WRONG_SOLVERS {
            let is_detected =
                cases.iter().any(|&(hand, verdict)| solver.is_solvable(hand) != verdict);
            if mistake == sample {
                assert!(is_detected, "{sample} does not detect its mistake");
            } else if is_detected {
                other_mistakes.insert(mistake);
            }
        }
        assert_eq!(Vec::from_iter(other_mistakes), get_overlapping_mistakes(sample), "{sample}");
    }
}

/// Each mistake, and the count of samples named after it. Multiple samples are numbered.
const BOARD_SAMPLE_COUNTS: [(&str, usize); 11] = [
    ("aiming_at_one_colour", 2),
    ("first_solution_found", 1),
    ("free_variables", 1),
    ("last_line_of_either_colour", 2),
    ("missing_a_neighbour", 1),
    ("skipping_a_cell", 4),
    ("skipping_a_first_line", 3),
    ("stopping_early", 2),
    ("unchecked_cell", 11),
    ("wrapping_round_a_side", 1),
    ("zero_moves", 2),
];

struct BoardSample {
    name: String,
    mistake: Option<&'static str>,
    board: u16,
    answer: Option<u8>,
}

/// Validates the format and answer of each Flip Game sample, and returns the samples.
fn load_board_samples() -> Vec<BoardSample> {
    let mut names = vec![("judge_sample".into(), None), ("judge_sample_impossible".into(), None)];
    for (mistake, count) in BOARD_SAMPLE_COUNTS {
        for number in 1..=count {
            let name = if count == 1 { mistake.into() } else { format!("{mistake}_{number}") };
            names.push((name, Some(mistake)));
        }
    }
    let minimum_moves = boards::compute_minimum_moves();
    let load_sample = |(name, mistake): (String, _)| {
        let [input, output] = read_sample(FLIP_GAME, &name);
        let board = formats::parse_boards(input.as_bytes(), InputExtent::Complete).expect(&name)[0];
        let answer = minimum_moves[usize::from(board)];
        assert_eq!(
            [input, output],
            [format_boards(&[board]), format_board_answer(answer)],
            "{name}"
        );
        BoardSample { name, mistake, board, answer }
    };
    names.into_iter().map(load_sample).collect()
}

#[test]
fn board_samples_cover_all_answers_and_accept_correct_solver() {
    let samples = load_board_samples();
    let answers = BTreeSet::from_iter(samples.iter().map(|sample| sample.answer));
    assert_eq!(answers, (0..=6).map(Some).chain([None]).collect());
    let solve = wrong_solvers::boards::create_correct_solver().precompute_solutions();
    for BoardSample { name, board, answer, .. } in samples {
        assert_eq!(
            wrong_solvers::boards::generate_symmetries(board).map(&solve),
            [answer; 16],
            "{name}"
        );
    }
}

#[test]
fn board_samples_detect_every_skipped_cell() {
    let mut samples = load_board_samples();
    samples.retain(|sample| sample.mistake == Some("skipping_a_cell"));
    for cell in 0..16 {
        let solve = wrong_solvers::boards::create_skipping_solver(cell).precompute_solutions();
        assert!(samples.iter().any(|sample| solve(sample.board) != sample.answer), "cell {cell}");
    }
}

#[test]
fn board_samples_detect_wrong_solvers_in_all_symmetries() {
    let samples = load_board_samples();
    let mut effective_samples = BTreeSet::new();
    for (index, (mistake, solver)) in
        wrong_solvers::boards::create_wrong_solvers().into_iter().enumerate()
    {
        let solve = solver.precompute_solutions();
        let mut is_detected = [false; 16];
        for sample in &samples {
            for (symmetry, board) in
                wrong_solvers::boards::generate_symmetries(sample.board).into_iter().enumerate()
            {
                if solve(board) != sample.answer {
                    is_detected[symmetry] = true;
                    if sample.mistake == Some(mistake) {
                        effective_samples.insert(&sample.name);
                    }
                }
            }
        }
        assert_eq!(is_detected, [true; 16], "solver {index}, {mistake}");
    }
    for sample in samples.iter().filter(|sample| sample.mistake.is_some()) {
        assert!(
            effective_samples.contains(&sample.name),
            "{} detects no solver with its mistake",
            sample.name
        );
    }
}

#[test]
fn samples_readme_lists_every_mistake() {
    let readme = include_str!("../samples/README.md");
    let hand_mistakes = wrong_solvers::hands::WRONG_SOLVERS.map(|(mistake, _)| mistake);
    for mistake in hand_mistakes.into_iter().chain(BOARD_SAMPLE_COUNTS.map(|(mistake, _)| mistake))
    {
        assert!(readme.contains(&format!("| `{mistake}` |")), "{mistake} has no table row");
    }
}
