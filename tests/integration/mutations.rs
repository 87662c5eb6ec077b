//! Seeded mutations of inputs in many layouts match the oracle, for every read size.

use std::collections::HashMap;

use crate::common::chunked_reader::ChunkedReader;
use crate::common::fixtures::{format_board_answer, format_hand_answer};
use crate::common::generators::{Rng, format_boards};
use crate::common::process::ProcessOutput;
use crate::common::programs::{FLIP_GAME, Program, TWENTY_FOUR};
use crate::oracles::boards::{compute_minimum_moves, list_solvable_boards};
use crate::oracles::formats::{self, InputExtent};
use crate::oracles::hands::is_solvable;

const ITERATION_COUNT: usize = 6000;

fn mutate_text(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.replace('\n', rng.choose(&["\n", "\n", "\r\n", "\r"])).into_bytes();
    let alphabet: Vec<char> =
        " \t\n\n\r,;\"\"\x0b\x0c\x1a\u{feff}\u{a0}\u{3000}\u{2028}，５ｗ0129bwBW/:é"
            .chars()
            .collect();
    for _ in 0..rng.choose(&[0, 0, 1, 1, 1, 2, 3]) {
        let offset = rng.next_below(bytes.len());
        if b" \"".contains(&bytes[offset]) && rng.next_below(2) == 0 {
            // Transposes a space or a quote with an adjacent byte.
            let neighbour =
                rng.choose(&[offset.saturating_sub(1), (offset + 1).min(bytes.len() - 1)]);
            bytes.swap(offset, neighbour);
            continue;
        }
        let replacement = match rng.next_below(7) {
            0 => Vec::new(),
            1 => vec![rng.next_below(256) as u8],
            2 => vec![bytes[offset] ^ 1 << rng.next_below(8)],
            3 => rng.choose(&["\"\"", "\"\",", ",\"\""]).into(),
            _ => rng.choose(&alphabet).to_string().into_bytes(),
        };
        bytes.splice(offset..offset + rng.next_below(2), replacement);
    }
    bytes
}

/// Returns the identity function or, with probability 1/6, one that encloses its argument in
/// quotes.
fn choose_quoting(rng: &mut Rng) -> impl Fn(&str) -> String + use<> {
    let quote = if rng.next_below(6) == 0 { "\"" } else { "" };
    move |text| format!("{quote}{text}{quote}")
}

/// `compute_answers` returns the oracle's output, or `None` if the oracle rejects the input.
fn assert_mutations_match_oracle(
    program: Program,
    generate_input: impl Fn(&mut Rng) -> String,
    mut compute_answers: impl FnMut(&[u8], InputExtent) -> Option<String>,
) {
    let mut rng = Rng(1753);
    let mut accepted_count = 0;
    for _ in 0..ITERATION_COUNT {
        let input = mutate_text(&generate_input(&mut rng), &mut rng);
        let context = input.escape_ascii();
        let output = program.run_library(&input[..]);
        if let Some(answers) = compute_answers(&input, InputExtent::Complete) {
            assert_eq!(output, ProcessOutput::from_stdout(&answers), "{context}");
            accepted_count += 1;
        } else {
            assert_eq!(output.exit_code, Some(1), "{context}");
            let line_count = program.parse_error_line_number(&output) - 1;
            let answers = compute_answers(&input, InputExtent::Prefix { line_count });
            assert_eq!(answers.as_ref(), Some(&output.stdout), "{context}");
        }
        for chunk_size in 1..=32 {
            let chunked_output = program.run_library(ChunkedReader::new(&input, chunk_size));
            assert_eq!(chunked_output, output, "{context} in chunks of {chunk_size}");
        }
    }
    let balanced_range = ITERATION_COUNT / 4..ITERATION_COUNT * 3 / 4;
    assert!(balanced_range.contains(&accepted_count), "unbalanced: {accepted_count} accepted");
}

#[test]
fn mutated_hands_match_oracle() {
    // The oracle is slow, so the hands come from a small pool and its verdicts are cached.
    let mut rng = Rng(1);
    let pool = Vec::from_iter((0..30).map(|index| rng.generate_hand([10, 13, 120][index % 3])));
    let mut verdicts = HashMap::new();
    let mut compute_answer =
        |hand| format_hand_answer(*verdicts.entry(hand).or_insert_with(|| is_solvable(hand)));
    let generate_input = |rng: &mut Rng| {
        let (quote_number, quote_hand) = (choose_quoting(rng), choose_quoting(rng));
        let separator = rng.choose(&[" ", " ", ",", ", ", ";", "\n", "\n\n"]);
        let terminator = rng.choose(&["\n", "\n", "\n", " ", separator]);
        let hand_count = 1 + rng.next_below(4);
        let mut text = String::new();
        if rng.next_below(3) > 0 {
            text += &(quote_number(&hand_count.to_string()) + rng.choose(&["\n", terminator]));
        }
        for _ in 0..hand_count {
            let mut cards = rng.choose(&pool).map(|card| quote_number(&card.to_string())).to_vec();
            // Adds an extra card, removes a card, or puts two numbers in one quoted cell.
            match rng.next_below(30) {
                0 => cards.push("1".into()),
                1 => cards.truncate(3),
                2 => cards[rng.next_below(4)] = format!("\"1{separator}2\""),
                _ => {}
            }
            text += &(quote_hand(&cards.join(separator)) + terminator);
        }
        choose_quoting(rng)(&text)
    };
    assert_mutations_match_oracle(TWENTY_FOUR, generate_input, |input, extent| {
        Some(formats::parse_hands(input, extent)?.into_iter().map(&mut compute_answer).collect())
    });
}

#[test]
fn mutated_boards_match_oracle() {
    let minimum_moves = compute_minimum_moves();
    let solvable_boards = list_solvable_boards();
    let compute_answer = |board| format_board_answer(minimum_moves[usize::from(board)]);
    let generate_input = |rng: &mut Rng| {
        let (quote_cell, quote_row) = (choose_quoting(rng), choose_quoting(rng));
        let cell_separator = rng.choose(&["", "", "", " ", "\t", ",", "; "]);
        let row_separator = rng.choose(&[
            "\n",
            "\n",
            "\n",
            "\n",
            "\n\n",
            " ",
            "",
            "\t",
            ",",
            ";",
            cell_separator,
            "  ",
            ",,",
        ]);
        let format_row = |row: &str| {
            if cell_separator.is_empty() {
                return quote_row(row);
            }
            quote_row(
                &Vec::from_iter(row.matches(['b', 'w']).map(&quote_cell)).join(cell_separator),
            )
        };
        let board_count = 1 + rng.next_below(3);
        let mut text = String::new();
        if rng.next_below(3) == 0 {
            text += &(quote_row(&board_count.to_string()) + rng.choose(&["\n", "\n", " "]));
        }
        for _ in 0..board_count {
            let board = format_boards(&[rng.choose(&solvable_boards)]);
            let rows = Vec::from_iter(board.lines().map(format_row));
            text += &choose_quoting(rng)(&rows.join(row_separator));
            text += rng.choose(&["\n", "\n", "\n", "\n", "\n\n", "\n\n", " \n", ",\n", " "]);
        }
        text
    };
    assert_mutations_match_oracle(FLIP_GAME, generate_input, |input, extent| {
        Some(formats::parse_boards(input, extent)?.into_iter().map(compute_answer).collect())
    });
}
