//! Whether the first line is a case count, a case or a title, and the notes that say so.

use crate::common::assertions::{
    assert_accepted, assert_error, assert_error_omits, assert_rejected,
};
use crate::common::fixtures::{
    INCONSISTENT_SEPARATORS_ERROR, INVALID_CARD_ERROR, INVALID_CELL_ERROR, JUDGE_SAMPLES,
    SAMPLE_BOARD, TITLE_HINT, format_case_count_note,
};
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR};

#[test]
fn reads_no_count_from_two_to_five_numbers() {
    for (input, found_count) in [
        ("3 3 8 8 1\n5 5 5 1\n9 9 9 9\n", 5),
        ("2 5 5 5 1\n9 9 9 9\n", 5),
        ("11 3 3 8 8\n", 5),
        ("5 5 5\n", 3),
        ("1,234,567\n5 5 5 1\n", 3),
        ("1 5\n5\n5\n1\n", 2),
        ("1,362\n5 5 5 1\n", 2),
    ] {
        let message = format!("line 1: expected 4 cards, found {found_count}");
        assert_error(TWENTY_FOUR, input, "", &message);
    }
    for (input, card) in [("5 5 5 10001", "10001"), ("10 J Q K", "J"), ("10,000", "000")] {
        let message = format!("line 1: invalid card {card:?}: {INVALID_CARD_ERROR}");
        assert_error(TWENTY_FOUR, input, "", &message);
    }
    assert_rejected(TWENTY_FOUR, "0 3 3 8 8", "", 1, r#"invalid card "0""#);
    assert_rejected(TWENTY_FOUR, "1,2 3 4", "", 1, INCONSISTENT_SEPARATORS_ERROR);
}

#[test]
fn accepts_count_1_and_hand() {
    for input in ["1 3 3 8 8", "\n, 01\t3 3\t8  8,\n", "\"1 3 3 8 8\"", "1 \"3 3 8 8\""] {
        assert_accepted(TWENTY_FOUR, input, "Yes\n");
    }
    assert_rejected(TWENTY_FOUR, "1 3 3 8 8\n5 5 5 1\n", "Yes\n", 2, &format_case_count_note(1));
}

#[test]
fn reads_no_count_from_five_numbers_with_comma_or_semicolon() {
    for input in ["1,5;2;3;4", "1,200\t50\t1\t1", "1 5,5,5,1", "1;5 5 5 1", "1 5 5,5 1"] {
        assert_rejected(TWENTY_FOUR, input, "", 1, INCONSISTENT_SEPARATORS_ERROR);
        assert_error_omits(TWENTY_FOUR, input, "count");
    }
    assert_error(TWENTY_FOUR, "1 3 3 8,8", "", "line 1: expected 4 cards, found 5");
}

#[test]
fn reads_no_count_from_csv_row() {
    for (input, details) in [
        ("1,3,3,8,8", "4 cards, found 5"),
        ("1,3,3,8,8\n2,5,5,5,1\n", "4 cards, found 5"),
        ("1;3;3;8;8\n2;5;5;5;1\n", "4 cards, found 5"),
        ("2,5,5,5,1,9,9,9,9", "a multiple of 4 cards, found 9"),
        ("2 ; 5;5;5;1;9;9;9;9", "a multiple of 4 cards, found 9"),
    ] {
        assert_error(TWENTY_FOUR, input, "", &format!("line 1: expected {details}"));
    }
    for input in [r#""5,5,5,1","9,9,9,9""#, "5,5,5,1,9,9,9,9", "5;5;5;1 9 9 9 9"] {
        assert_accepted(TWENTY_FOUR, input, "Yes\nNo\n");
    }
}

#[test]
fn accepts_count_before_space_or_empty_cells() {
    for input in ["2 5 5 5 1 9 9 9 9", "2 5,5,5,1 9,9,9,9", "2,,,\n5,5,5,1\n9,9,9,9\n"] {
        assert_accepted(TWENTY_FOUR, input, "Yes\nNo\n");
    }
}

#[test]
fn rejects_count_with_thousands_separator() {
    let input = format!("\"1,200\"\n{}", "5 5 5 1\n".repeat(1200));
    assert_error(TWENTY_FOUR, &input, "", "line 1: expected 4 cards, found 2");
    assert_rejected(FLIP_GAME, format!("\"1,200\"\n{SAMPLE_BOARD}"), "", 1, INVALID_CELL_ERROR);
}

#[test]
fn rejects_title_that_starts_with_number() {
    let message = format!(r#"line 1: invalid card "game": {INVALID_CARD_ERROR}"#);
    assert_error(TWENTY_FOUR, "24 game\n1\n5 5 5 1\n", "", &message);
    assert_rejected(FLIP_GAME, format!("24 game\n{SAMPLE_BOARD}"), "", 1, TITLE_HINT);
}

#[test]
fn reads_count_from_six_or_more_numbers() {
    for (input, details, count) in [
        ("2 5 5 5 1 9", "4 cards, found 5", 2),
        ("2 5 5 5 1 9 9", "4 cards, found 6", 2),
        ("2 5 5 5 1 9 9 9", "a multiple of 4 cards, found 7", 2),
        ("5 5 5 1 9 9 9 9", "a multiple of 4 cards, found 7", 5),
        ("1 2 3 4 5 6 7 8", "a multiple of 4 cards, found 7", 1),
        ("0 1 2 3 4 5 6 7", "a multiple of 4 cards, found 7", 0),
    ] {
        let message = format!("line 1: expected {details}; {}", format_case_count_note(count));
        assert_error(TWENTY_FOUR, input, "", &message);
    }
    assert_rejected(TWENTY_FOUR, "1 2 3 4, 5 6 7 8\n", "", 1, &format_case_count_note(1));
    assert_rejected(TWENTY_FOUR, r#""5 5 5 1","9 9 9 9""#, "", 1, &format_case_count_note(5));
}

#[test]
fn names_count_if_cases_are_missing() {
    let two_boards = format!("3\n{SAMPLE_BOARD}{SAMPLE_BOARD}");
    for (program, input, answers, line_number, details, count) in [
        (TWENTY_FOUR, "5551", "", 2, "5551 hands, found 0", 5551),
        (TWENTY_FOUR, "3\n5 5 5 1\n", "Yes\n", 3, "3 hands, found 1", 3),
        (TWENTY_FOUR, "2\n5 5 5 1\n9\n9\n9\n", "Yes\n", 3, "4 cards, found 3", 2),
        (FLIP_GAME, &two_boards, "4\n4\n", 10, "3 boards, found 2", 3),
    ] {
        let note = format_case_count_note(count);
        let message =
            format!("line {line_number}: unexpected end of input: expected {details}; {note}");
        assert_error(program, input, answers, &message);
    }
    let message = "line 1: unexpected end of input: expected at least 1 hand, found 0";
    assert_error(TWENTY_FOUR, "", "", message);
}

#[test]
fn names_count_before_invalid_cell_in_first_board() {
    let note = format_case_count_note(110);
    let message = format!(r#"line 2: invalid cell "0" in "0010": {INVALID_CELL_ERROR}; {note}"#);
    assert_error(FLIP_GAME, "0110\n0010\n0110\n0111\n", "", &message);
    for (input, line_number, count) in [
        ("0000\n0000\n0000\n0000\n", 2, 0),
        ("1001 1101 1001 1000", 1, 1001),
        ("0,1,1,0\n0,0,1,0\n", 1, 0),
        ("1 0 0 1\n1 1 0 1\n", 1, 1),
        ("2\nbwwb\nbbwb\nbwwb\nbwwx\n", 5, 2),
    ] {
        let fragment = format!("{INVALID_CELL_ERROR}; {}", format_case_count_note(count));
        assert_rejected(FLIP_GAME, input, "", line_number, &fragment);
    }
    assert_error_omits(FLIP_GAME, &format!("2\n{SAMPLE_BOARD}bxwb\n"), "count");
    assert_error_omits(FLIP_GAME, "2\nbww\n", "count");
}

#[test]
fn reads_no_count_from_one_digit_per_cell() {
    for grid in ["0110001001100111", "0000000000000000"] {
        assert_rejected(FLIP_GAME, grid, "", 1, INVALID_CELL_ERROR);
        assert_error_omits(FLIP_GAME, grid, "count");
    }
}

#[test]
fn adds_title_hint_if_invalid_token_precedes_every_field() {
    for (program, input, _) in JUDGE_SAMPLES {
        for title in [
            "Week 3 hands",
            "Cases",
            "A,B,C,D",
            r#""A","B","C","D""#,
            "0,1,2,3",
            ",0,1,2,3",
            "1st,2nd,3rd,4th",
            "2027 week three of the course",
        ] {
            for (indent, line_number) in [("", 1), ("\n,,\n ", 3)] {
                let input = format!("{indent}{title}\n{input}");
                assert_rejected(program, input, "", line_number, &format!("; {TITLE_HINT}\n"));
            }
            assert_error_omits(program, &format!("1\n{title}\n"), TITLE_HINT);
            assert_error_omits(program, &format!("{input}{title}\n"), TITLE_HINT);
        }
    }
}

#[test]
fn omits_title_hint_after_valid_field() {
    for input in ["10 J Q K", "5 5 5 1\nWeek", "2 5 5 5 1 K 9 9 9"] {
        assert_error_omits(TWENTY_FOUR, input, TITLE_HINT);
    }
    // The last two rows have no invalid cell.
    for input in ["bwwb Week", "bwwb\nWeek\n", "bww", "bw wb"] {
        assert_error_omits(FLIP_GAME, input, TITLE_HINT);
    }
}
