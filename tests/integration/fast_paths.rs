//! Long inputs of repeated layouts give the same output with and without the fast paths.

use std::collections::HashSet;

use crate::common::assertions::{assert_accepted, assert_rejected};
use crate::common::chunked_reader::ChunkedReader;
use crate::common::fixtures::{
    MISALIGNMENT_NOTE, format_board_answer, format_hand_answer, has_solution,
};
use crate::common::generators::{Rng, format_boards};
use crate::common::programs::{FLIP_GAME, Program, TWENTY_FOUR};
use crate::oracles::boards::{compute_minimum_moves, list_solvable_boards};

/// The maximum byte count of a cached hand layout, including the first byte of the next hand.
const MAX_LAYOUT_BYTES: usize = 32;

/// Each `_` is a card.
const HAND_LAYOUTS: [&str; 7] = [
    "_ _ _ _\n",
    "_, _, _, _\r\n",
    "_;_;_;_\n\n",
    "  _\t_\t_\t_ \n",
    "_\n_\n_\n_\n",
    "\"_\",\"_\",\"_\",\"_\"\r\n",
    "_ _ _ _ ",
];

/// Each `_` is a cell of a row. The second string follows the last row of a board.
const BOARD_LAYOUTS: [(&str, &str); 7] = [
    ("____\n", ""),
    ("____\r\n", "\r\n"),
    ("____ ", "\n"),
    ("_ _ _ _ \n", ""),
    ("_, _, _, _,,\n", ""),
    ("\"_\",\"_\",\"_\",\"_\"\n", ""),
    ("____", ""),
];

/// Replaces each `_` in `layout` with the next of `values`.
fn fill_layout(layout: &str, values: impl IntoIterator<Item = impl ToString>) -> String {
    values.into_iter().fold(layout.into(), |text, value| text.replacen('_', &value.to_string(), 1))
}

fn format_board((row_layout, terminator): (&str, &str), board: u16) -> String {
    let layout = row_layout.repeat(4) + terminator;
    fill_layout(&layout, format_boards(&[board]).matches(['b', 'w']))
}

/// Asserts the answers of `cases` with the exact case count, and with a count that is too low.
fn assert_counts_enforced(program: Program, cases: &[String], answers: &[String]) {
    let (text, all_answers) = (cases.concat(), answers.concat());
    assert_accepted(program, &format!("{}\n{text}", cases.len()), &all_answers);

    let count = cases.len() / 2;
    let newline_count = cases[..count].concat().matches('\n').count();
    // No case on the rejected line is answered.
    let expected = if newline_count == 0 { String::new() } else { answers[..count].concat() };
    let input = format!("{count}\n{text}");
    assert_rejected(program, input, &expected, 2 + newline_count, "expected end of input");
}

#[test]
fn decodes_repeated_hand_layouts() {
    let mut rng = Rng(40);
    for (layout, max_card) in HAND_LAYOUTS.into_iter().zip([13, 20, 10, 13, 101, 13, 10]) {
        let hands = Vec::from_iter((0..40_000).map(|_| rng.generate_hand(max_card)));
        let cases = Vec::from_iter(hands.iter().map(|hand| fill_layout(layout, hand)));
        let answers = Vec::from_iter(hands.into_iter().map(has_solution).map(format_hand_answer));
        assert_counts_enforced(TWENTY_FOUR, &cases, &answers);
    }
}

/// Random spacing has more layouts than the table holds, so the table is cleared.
#[test]
fn decodes_hands_of_many_layouts() {
    const TABLE_CAPACITY: usize = 2048;
    let mut rng = Rng(41);
    // Each hand has different card lengths, so each distinct line is a distinct layout.
    let hands = [[3, 3, 8, 8], [10, 1, 1, 1], [1, 1, 12, 1], [1, 12, 1, 12]];
    let verdicts = hands.map(has_solution);
    let (mut input, mut answers) = (String::new(), String::new());
    for _ in 0..400_000 {
        let hand_index = rng.next_below(hands.len());
        for card in hands[hand_index] {
            input += &format!("{card}{}", " ".repeat(1 + rng.next_below(6)));
        }
        input += "\n";
        answers += &format_hand_answer(verdicts[hand_index]);
    }
    let layouts: HashSet<_> = input.split_inclusive('\n').collect();
    assert!(layouts.len() > 2 * TABLE_CAPACITY, "only {} layouts", layouts.len());
    assert!(layouts.iter().all(|layout| layout.len() < MAX_LAYOUT_BYTES));
    assert_accepted(TWENTY_FOUR, &input, &answers);
}

#[test]
fn decodes_hands_around_maximum_layout_size() {
    for length in MAX_LAYOUT_BYTES - 3..=2 * MAX_LAYOUT_BYTES + 1 {
        for layout in ["_ _ _ _~\n", "_ _ _ ~_\n", "_~ _ _ _\n", "~_ _ _ _\n"] {
            let format_line = |cards| {
                let line = fill_layout(layout, cards);
                line.replace('~', &" ".repeat(length + 1 - line.len()))
            };
            let input = [[1, 2, 3, 4], [1, 1, 1, 1], [1, 1, 1, 12]].map(format_line).concat();
            assert_accepted(TWENTY_FOUR, &input.repeat(200), &"Yes\nNo\nYes\n".repeat(200));
        }
    }
}

/// The misalignment note depends on the spacing of the last hand, whichever path parsed it.
#[test]
fn keeps_line_spacing_of_alternating_layouts() {
    const PREFIX_COUNT: usize = 400;
    // Each layout, and whether it is multi-line with no extra blank line after it.
    let layouts = [
        ("_ _ _ _\n", false),
        ("_ _ _ _\n\n", false),
        ("_\n_\n_\n_\n", true),
        ("_\n_\n_\n_\n\n", false),
        ("_\n\n_\n\n_\n\n_\n\n", true),
    ];
    for (first, _) in layouts {
        for (last, is_undelimited) in layouts {
            let pair = [fill_layout(first, [10, 10, 4, 4]), fill_layout(last, [5, 5, 5, 1])];
            // After many hands of one layout, the rate limit allows the calls that cache both.
            let prefix = pair[0].repeat(PREFIX_COUNT);
            // The parity of the count decides which layout precedes the last fast path call.
            for hand_count in [100, 101] {
                let hands = String::from_iter((1..=hand_count).rev().map(|n| &*pair[n % 2]));
                // The fast path leaves the end of a block to the grammar, so more lines follow.
                let input = format!("9999\n{prefix}{hands}9\n{}", "9 9 9 9\n".repeat(50));
                let output = TWENTY_FOUR.run_library(input.as_bytes());
                assert_eq!(output.stdout, "Yes\n".repeat(PREFIX_COUNT + hand_count));
                assert_eq!(output.stderr.contains(MISALIGNMENT_NOTE), is_undelimited, "{pair:?}");
            }
        }
    }
}

#[test]
fn decodes_repeated_board_layouts() {
    let mut rng = Rng(42);
    let (minimum_moves, solvable_boards) = (compute_minimum_moves(), list_solvable_boards());
    for layout in BOARD_LAYOUTS {
        let boards = Vec::from_iter((0..8000).map(|_| rng.choose(&solvable_boards)));
        let cases = Vec::from_iter(boards.iter().map(|&board| format_board(layout, board)));
        let move_counts = boards.iter().map(|&board| minimum_moves[usize::from(board)]);
        let answers = Vec::from_iter(move_counts.map(format_board_answer));
        assert_counts_enforced(FLIP_GAME, &cases, &answers);
    }
}

/// Repeats `case`, and makes seeded single-byte edits at each offset of one repetition.
///
/// A fast path needs several cases in one block, so small reads disable it. That does not hold for
/// an input of one line, which the unit tests of the fast paths cover.
fn assert_edits_match_small_reads(program: Program, case: &str, rng: &mut Rng) {
    const CASE_COUNT: usize = 700;
    const EDITED_CASE_INDEX: usize = 600;
    let input = format!("{CASE_COUNT}\n{}", case.repeat(CASE_COUNT)).into_bytes();
    let case_start = input.len() - (CASE_COUNT - EDITED_CASE_INDEX) * case.len();
    for offset in case_start..case_start + case.len() {
        for _ in 0..4 {
            let byte = match rng.next_below(3) {
                0 => rng.next_below(256) as u8,
                1 => input[offset] ^ 1 << rng.next_below(8),
                _ => rng.choose(b"019bwW\"\n\r ,;"),
            };
            let (inserted_count, deleted_count) = rng.choose(&[(1, 1), (1, 1), (1, 0), (0, 1)]);
            let mut edited_input = input.clone();
            edited_input.splice(offset..offset + deleted_count, vec![byte; inserted_count]);
            let expected = program.run_library(ChunkedReader::new(&edited_input, 16));
            let context = edited_input[case_start..][..2 * case.len()].escape_ascii();
            assert_eq!(program.run_library(&edited_input[..]), expected, "{context}");
        }
    }
}

#[test]
fn edited_inputs_match_small_reads() {
    let mut rng = Rng(43);
    for layout in HAND_LAYOUTS {
        assert_edits_match_small_reads(TWENTY_FOUR, &fill_layout(layout, [10, 4, 10, 4]), &mut rng);
    }
    for layout in BOARD_LAYOUTS {
        assert_edits_match_small_reads(FLIP_GAME, &format_board(layout, 0x6267), &mut rng);
    }
}

/// The edited case is repeated too, because the board fast path compares each board with the
/// previous one, and leaves the last match to the grammar.
#[test]
fn replaced_separators_match_small_reads() {
    const ALL_SEPARATORS: &str = " \t,;\"\x0b\x0c\x1a\r\n";
    for (program, case) in [
        (TWENTY_FOUR, format!("10;4;10;4{ALL_SEPARATORS}")),
        (FLIP_GAME, format!("b;w;w;b\nb,b,w,b\nb w w b\nbwww{ALL_SEPARATORS}")),
    ] {
        let valid_text = case.repeat(160);
        for (offset, _) in case.match_indices(|character| ALL_SEPARATORS.contains(character)) {
            for byte in 0..=u8::MAX {
                let mut edited_case = case.clone().into_bytes();
                edited_case[offset] = byte;
                let input = [valid_text.as_bytes(), &edited_case.repeat(20)].concat();
                let expected = program.run_library(ChunkedReader::new(&input, 64));
                let context = edited_case.escape_ascii();
                assert_eq!(program.run_library(&input[..]), expected, "{context}");
            }
        }
    }
}
