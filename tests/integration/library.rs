//! The standard traits and the move API, as another crate uses them.

use std::error::Error;
use std::fmt::Debug;
use std::panic;
use std::str::FromStr;

use judge_classics::ParseError;
use judge_classics::flip_game::{self, Board, Colour};
use judge_classics::twenty_four::{self, Hand};

use crate::common::assertions::assert_error;
use crate::common::fixtures::{SAMPLE_BOARD, TITLE_HINT};
use crate::common::generators::{Rng, format_boards};
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR};
use crate::oracles::boards::{apply_move, list_solvable_boards};

fn get_error_message<T: FromStr<Err = ParseError> + Debug>(input: &str) -> String {
    let error: Box<dyn Error + Send + Sync> = input.parse::<T>().unwrap_err().into();
    error.to_string()
}

#[test]
fn cases_round_trip_through_strings() {
    let mut rng = Rng(39);
    for max_card in [9, 13, 10_000].repeat(1000) {
        let hand = Hand::new(rng.generate_hand(max_card)).unwrap();
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
    for board in (0..=u16::MAX).map(|white| Board { white }) {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn parses_layouts_that_programs_accept() {
    for input in
        ["8\n3\n8\n3", "8\r\r3\r8\r3\r", "\u{feff}\n８，3，8，03\r\n\r\n", r#""8";"3";8;3;"""#]
    {
        assert_eq!(input.parse::<Hand>().map(Hand::cards), Ok([3, 3, 8, 8]), "{input:?}");
    }
    for input in [SAMPLE_BOARD, "BWWBBBWBBWWBBWWW", "b w w b\n\nbbwb\n\"bwwb\"\nb,w,w,w"] {
        assert_eq!(input.parse(), Ok(Board { white: 0b0110_0010_0110_0111 }), "{input:?}");
    }
}

#[test]
fn parse_errors_match_programs() {
    for input in ["1 2 3 K", "1,2 3 4", "5 5 5", "3 3 8 8 1", r#""1,200",1,2,3"#] {
        assert_error(TWENTY_FOUR, input, "", &get_error_message::<Hand>(input));
    }
    for input in ["bbw", "bwwb\nbbxb", "bwwb\nbbwb\n", "bwwb  bbwb  bwwb  bwww"] {
        assert_error(FLIP_GAME, input, "", &get_error_message::<Board>(input));
    }
}

#[test]
fn parse_omits_title_hint() {
    for input in ["0 1 2 3", "\nA,B,C,D"] {
        let message = format!("{}; {TITLE_HINT}", get_error_message::<Hand>(input));
        assert_error(TWENTY_FOUR, input, "", &message);
    }
    let message = format!("{}; {TITLE_HINT}", get_error_message::<Board>("Week 3"));
    assert_error(FLIP_GAME, "Week 3", "", &message);
}

#[test]
fn parse_requires_exactly_one_case_without_count() {
    for (input, expected) in [
        ("", "line 1: unexpected end of input: expected 1 hand, found 0"),
        ("1 3 3 8 8", "line 1: expected 4 cards, found 5"),
        ("3 3 8 8 5 5 5 1", r#"line 1: expected end of input after 1 hand, found "5 5 5 1""#),
        ("3 3 8 8\n5 5 5 1", r#"line 2: expected end of input after 1 hand, found "5 5 5 1""#),
        // No answer was written, so there is no misalignment note.
        ("1\n3\n3\n8\n8", r#"line 5: expected end of input after 1 hand, found "8""#),
    ] {
        assert_eq!(get_error_message::<Hand>(input), expected);
    }
    let message = get_error_message::<Board>(&format!("1\n{SAMPLE_BOARD}"));
    assert_eq!(message, r#"line 1: invalid cell "1" in "1": expected b or w"#);
    let message = get_error_message::<Board>(&SAMPLE_BOARD.repeat(2));
    assert_eq!(message, r#"line 5: expected end of input after 1 board, found "bwwb""#);
}

#[test]
fn display_prefers_integer_only_expression() {
    let solution = twenty_four::solve(Hand::new([1, 4, 6, 7]).unwrap()).unwrap();
    assert!(format!("{solution:?}").contains("Divide"), "{solution:?}");
    assert_eq!(format!("{solution:-^26}"), "---6 * (1 + 7 - 4) = 24---");
}

#[test]
fn apply_move_matches_oracle() {
    for white in (0..=u16::MAX).step_by(257) {
        for cell in 0..16 {
            assert_eq!(
                Board { white }.apply_move(cell / 4, cell % 4).white,
                apply_move(white, cell)
            );
        }
    }
}

#[test]
fn get_colour_matches_text() {
    for white in (0..=u16::MAX).step_by(251) {
        for (row, line) in format_boards(&[white]).lines().enumerate() {
            for (column, cell) in line.char_indices() {
                let expected = if cell == 'w' { Colour::White } else { Colour::Black };
                assert_eq!(Board { white }.get_colour(row, column), expected);
            }
        }
    }
}

#[test]
fn coordinates_outside_board_panic() {
    let board = Board { white: 0 };
    for (row, column) in [(0, 4), (4, 0), (usize::MAX, 0)] {
        let expected =
            format!("expected row and column below 4, found row {row} and column {column}");
        for payload in [
            panic::catch_unwind(|| board.apply_move(row, column)).unwrap_err(),
            panic::catch_unwind(|| board.get_colour(row, column)).unwrap_err(),
        ] {
            assert_eq!(payload.downcast_ref(), Some(&expected));
        }
    }
}

#[test]
fn iter_moves_solves_every_solvable_board() {
    for white in list_solvable_boards() {
        let solution = flip_game::solve(Board { white }).unwrap();
        let cells = Vec::from_iter(solution.iter_moves().map(|(row, column)| 4 * row + column));
        assert!(cells.is_sorted() && cells.len() == solution.moves() as usize, "{cells:?}");
        let expected = if solution.colour == Colour::White { u16::MAX } else { 0 };
        assert_eq!(cells.into_iter().fold(white, apply_move), expected);
    }
}
