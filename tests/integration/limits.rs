//! The input limits that the README states, and long inputs within them.

use std::io::{self, Read};

use crate::common::assertions::{assert_accepted, assert_error, assert_rejected};
use crate::common::fixtures::{
    AMBIGUOUS_LAYOUT_ERROR, INCONSISTENT_SEPARATORS_ERROR, INVALID_CARD_ERROR, MAX_LINE_BYTES,
    SAMPLE_BOARD, format_padded_hand,
};
use crate::common::process::run_with_input;
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR};

const BLANK_LINE_LIMIT_ERROR: &str = "expected at most 1000 blank lines after a row, found more";

#[test]
fn parses_lines_longer_than_block() {
    for separator in [" ", ",", ";", "\t", "\u{a0}", "，"] {
        let input =
            format!("100000 {}", "10 10 4 4 9 9 9 9 ".repeat(50_000).replace(' ', separator));
        assert_accepted(TWENTY_FOUR, &input, &"Yes\nNo\n".repeat(50_000));
    }
    let spaces = " ".repeat(200_000);
    let expand_spaces = |text: &str| text.replace('_', &spaces);
    assert_accepted(FLIP_GAME, &expand_spaces("_b_w_w_b_bbwb bwwb b_w_w_w_"), "4\n");
    assert_rejected(
        FLIP_GAME,
        expand_spaces("_b_w_w_b_bbwb bwwb_b_w_w_w_"),
        "",
        1,
        AMBIGUOUS_LAYOUT_ERROR,
    );
    assert_accepted(TWENTY_FOUR, &expand_spaces("1_\n_5_,_5_,_5,_1_"), "Yes\n");
    assert_accepted(FLIP_GAME, &expand_spaces("_b_w_w_b_\n_\nbbwb_\nbwwb\n_bwww"), "4\n");
    assert_rejected(
        TWENTY_FOUR,
        expand_spaces("1\n1_,_200_50_1"),
        "",
        2,
        INCONSISTENT_SEPARATORS_ERROR,
    );
}

#[test]
fn enforces_line_length_limit() {
    for (program, prefix, case, answers) in [
        (TWENTY_FOUR, "2\n\n9 9 9 9\n", "5 5 5 1", ["No\n", "Yes\n"]),
        (FLIP_GAME, "bwwb\nbbwb\nbwwb\n", "bwww", ["", "4\n"]),
    ] {
        let line = case.to_owned() + &" ".repeat(MAX_LINE_BYTES - case.len());
        for terminator in ["", "\n", "\r\n"] {
            assert_accepted(program, &format!("{prefix}{line}{terminator}"), &answers.concat());
            assert_rejected(
                program,
                format!("{prefix} {line}{terminator}"),
                answers[0],
                4,
                "16 MiB",
            );
        }
    }
}

#[test]
fn enforces_blank_line_limit() {
    let format_separator = |blank_line_count: usize| "\n".repeat(1 + blank_line_count);
    let format_spaced_board =
        |blank_line_count| SAMPLE_BOARD.replace('\n', &format_separator(blank_line_count));
    assert_accepted(FLIP_GAME, &format_spaced_board(1000).repeat(2), "4\n4\n");
    assert_accepted(
        FLIP_GAME,
        &[SAMPLE_BOARD, SAMPLE_BOARD].join(&format_separator(5000)),
        "4\n4\n",
    );
    assert_rejected(
        FLIP_GAME,
        SAMPLE_BOARD.to_owned() + &format_spaced_board(1001),
        "4\n",
        5,
        BLANK_LINE_LIMIT_ERROR,
    );
    for start in ["bwwb", "bwwb\nbbwb", "bwwb\n\nbbwb\nbwwb", "bwwb\n\nbbwb\nbwwb\nbwww"] {
        assert_rejected(
            FLIP_GAME,
            format!("{start}{}bbbb", format_separator(1001)),
            "",
            1,
            BLANK_LINE_LIMIT_ERROR,
        );
    }
    // A later case cannot be the only case, so it takes a different code path.
    for start in ["bwwb\nbbwb", "bwwb\nbbwb\nbwwb"] {
        assert_rejected(
            FLIP_GAME,
            format!("{SAMPLE_BOARD}{start}{}", format_separator(1001)),
            "4\n",
            5,
            BLANK_LINE_LIMIT_ERROR,
        );
    }
}

/// Such a case is accepted only at the end of the input, so its trailing blank lines are buffered.
#[test]
fn enforces_blank_line_limit_after_inconsistent_only_case() {
    let format_input =
        |blank_line_count| format!("bwwb\n\nbbwb\nbwwb\nbwww\n{}", "\n".repeat(blank_line_count));
    assert_accepted(FLIP_GAME, &format_input(1000), "4\n");
    assert_error(FLIP_GAME, &format_input(1001), "", &format!("line 1: {BLANK_LINE_LIMIT_ERROR}"));
}

#[test]
fn enforces_digit_limit() {
    for (separator, line) in [(" ", 2), ("\n", 3)] {
        assert_accepted(TWENTY_FOUR, &format_padded_hand(100, separator), "Yes\n");
        let input = format_padded_hand(101, separator);
        assert_rejected(TWENTY_FOUR, input, "", line, "expected at most 100 digits, found 101");
    }
    assert_rejected(
        TWENTY_FOUR,
        format!("1\n5 5 5 {}\n", "0".repeat(100)),
        "",
        2,
        INVALID_CARD_ERROR,
    );
}

#[test]
fn rejects_infinite_input_without_cases() {
    for (program, start) in [(TWENTY_FOUR, "2\n1\n"), (FLIP_GAME, "\nbwwb\n")] {
        for (byte, line) in [(b'1', 3), (b'b', 3), (b' ', 3), (0, 3), (0xff, 3), (b'\n', 2)] {
            let output = run_with_input(
                &mut program.create_command(&[]),
                start.as_bytes().chain(io::repeat(byte)),
            );
            assert_eq!((output.exit_code, &*output.stdout), (Some(1), ""), "{output:?}");
            assert_eq!(program.parse_error_line_number(&output), line, "{output:?}");
        }
    }
}
