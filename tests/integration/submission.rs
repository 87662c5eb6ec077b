//! The judges' requirements on a submission file. `JUDGE_RUSTC` selects the compiler.

use std::io::{self, Read};

use crate::common::fixtures::{JUDGE_SAMPLES, SAMPLE_HANDS, format_padded_hand};
use crate::common::process::{ProcessOutput, run_with_input, run_with_open_stdin};
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR, create_rustc_command};

#[test]
fn source_is_small_ascii_and_safe() {
    for (program, ..) in JUDGE_SAMPLES {
        let source = program.read_submission_source();
        assert!(source.is_ascii() && !source.contains("unsafe"), "{}", program.name);
        assert!(source.len() < 64_000, "{} exceeds the smallest source limit", program.name);
    }
}

#[test]
fn supports_uppercase_answers_for_eolymp() {
    let source = TWENTY_FOUR.read_submission_source();
    let edited_source = source.replacen("\"Yes\"", "\"YES\"", 1).replacen("\"No\"", "\"NO\"", 1);
    let output = TWENTY_FOUR
        .compile_source(&edited_source, &[])
        .run_binary(SAMPLE_HANDS.trim_end().as_bytes());
    assert_eq!(output, ProcessOutput::from_stdout("YES\nNO\n"));
}

#[test]
fn compiles_in_every_supported_edition() {
    let version = run_with_input(create_rustc_command().arg("--version"), io::empty()).stdout;
    let minor_version: u32 = version.split('.').nth(1).expect(&version).parse().unwrap();
    assert!(minor_version >= 38, "expected Rust 1.38 or later, found {version}");
    // Each edition, and the minor version that stabilized it.
    for (edition, min_minor_version) in [("2015", 0), ("2018", 31), ("2021", 56), ("2024", 85)] {
        if minor_version < min_minor_version {
            break;
        }
        for (program, input, answer) in JUDGE_SAMPLES {
            let input = input.trim_end();
            let output = program
                .compile_source(&program.read_submission_source(), &["--edition", edition])
                .run_binary(input.as_bytes());
            assert_eq!(output, ProcessOutput::from_stdout(answer), "{} on {edition}", program.name);
        }
    }
}

#[test]
fn ignores_trailing_input() {
    for (program, input, answer) in JUDGE_SAMPLES {
        let input = input.trim_end();
        let (submission, expected) =
            (program.compile_submission(), ProcessOutput::from_stdout(answer));
        for trailing_bytes in
            [&b"\n1 2 3 4\n"[..], b"\nbbbb\n", b" end", b"\0", b"\n\xff", b"\x1ajunk"]
        {
            let infinite_input = input.as_bytes().chain(trailing_bytes).chain(io::repeat(b'?'));
            assert_eq!(
                submission.run_binary(infinite_input),
                expected,
                "{} with {trailing_bytes:?}",
                program.name
            );
        }
        for terminator in ["\n", "\r"] {
            let terminated_input = format!("{input}{terminator}");
            assert_eq!(
                run_with_open_stdin(&mut submission.create_command(), terminated_input.as_bytes()),
                expected
            );
        }
    }
}

#[test]
fn splits_tokens_at_spaces_and_control_bytes() {
    for (program, input, answer) in JUDGE_SAMPLES {
        let input = input.trim_end();
        let submission = program.compile_submission();
        for separator in [" ", "\n", "\r\n", "\r", "\t", " \n\n ", "\x1a", "\0", "\x7f"] {
            // The 2 is the count of hands, which must end its line.
            let input = input.replace([' ', '\n'], separator).replace('2', "2\n");
            let input = format!("{separator}{input}{separator}");
            assert_eq!(
                submission.run_binary(input.as_bytes()),
                ProcessOutput::from_stdout(answer),
                "{input:?}"
            );
        }
    }
}

#[test]
fn reads_hands_as_token_stream() {
    let submission = TWENTY_FOUR.compile_submission();
    for (input, answers) in [
        ("1\n3 3\n8 8", "Yes\n"),
        ("\r\n \r\n\t01 \t\x7f\x1a\r\n3 3 8 8", "Yes\n"),
        ("2\r5 5 5\n1 9 9 9 9", "Yes\nNo\n"),
        ("2\n24 1 9973 9887 024 1 1 1", "No\nYes\n"),
        ("0", ""),
        ("0\n1 2 end\n", ""),
    ] {
        assert_eq!(
            submission.run_binary(input.as_bytes()),
            ProcessOutput::from_stdout(answers),
            "{input:?}"
        );
    }
}

#[test]
fn requires_only_count_on_first_line() {
    let submission = TWENTY_FOUR.compile_submission();
    let message = "invalid input: expected only the case count on the first non-blank line";
    let expected = TWENTY_FOUR.build_expected_error("", message);
    for input in [
        "1 1 1 1 8\n2 2 2 2 5\n",
        "0 3 3 8 8\n1 1 1 1 1\n",
        "1 1 1 1\n8 8 8 8\n",
        "1 1 1 1\r8 8 8 8\r",
        "\r\n \r\n 1\t1  1 1 \r\n8 8 8 8\r\n",
        "1\x7f1\n8 8 8 8\n",
        "1 3 3 8 8",
        "2 5 5 5 1 9 9 9 9",
        "1 hand\n5 5 5 1\n",
        "1,\n5 5 5 1\n",
        "+1\n5 5 5 1\n",
        "\u{feff}1\n5 5 5 1\n",
        "4294967296\n5 5 5 1\n",
        "Sample Input\n",
    ] {
        let output = run_with_open_stdin(&mut submission.create_command(), input.as_bytes());
        assert_eq!(output, expected, "{input:?}");
    }
    assert_eq!(submission.run_binary(io::empty()), expected);
    for &byte in b"01x\xff" {
        assert_eq!(submission.run_binary(io::repeat(byte)), expected);
    }
}

#[test]
fn answers_without_waiting_for_end_of_line() {
    let submission = TWENTY_FOUR.compile_submission();
    let output = run_with_open_stdin(&mut submission.create_command(), b"1\n3 3 8 8 ");
    assert_eq!(output, ProcessOutput::from_stdout("Yes\n"));
}

#[test]
fn rejects_invalid_hands() {
    let submission = TWENTY_FOUR.compile_submission();
    let message = "invalid input: expected 4 cards per hand, each an integer from 1 to 10000";
    let cards = ["2４", "24½", "2.5", "0", "-3", "+3", "10001", "4294967320", "K", "2,4", ""];
    let other_inputs = ["1", "1\n5,5,5,1"].map(String::from);
    for input in cards.map(|card| format!("1\n1 1 1 {card}")).into_iter().chain(other_inputs) {
        assert_eq!(
            submission.run_binary(input.as_bytes()),
            TWENTY_FOUR.build_expected_error("", message),
            "{input:?}"
        );
    }
    assert_eq!(
        submission.run_binary(&b"4000000000\n5 5 5 1\n"[..]),
        TWENTY_FOUR.build_expected_error("Yes\n", message)
    );
    for &byte in b"01x\xff" {
        let infinite_input = b"1\n1 1 1 ".chain(io::repeat(byte));
        assert_eq!(
            submission.run_binary(infinite_input),
            TWENTY_FOUR.build_expected_error("", message)
        );
    }
}

#[test]
fn rejects_invalid_boards() {
    let submission = FLIP_GAME.compile_submission();
    let expected = FLIP_GAME
        .build_expected_error("", "invalid input: expected 4 rows of 4 cells, each b or w");
    let rows = ["", "bww", "bwwbw", "bwwb.", "bwwbｗ", "BWWB", "b w w b", "b,w,w,b", "bwxb"];
    let other_inputs = [String::new(), "bbbbb\n".repeat(5), "b".repeat(16)];
    for input in rows.map(|row| "bwwb\n".repeat(3) + row).into_iter().chain(other_inputs) {
        assert_eq!(submission.run_binary(input.as_bytes()), expected, "{input:?}");
    }
    for &byte in b"bwx\xff" {
        assert_eq!(submission.run_binary(io::repeat(byte)), expected);
    }
}

#[test]
fn matches_digit_limit_of_program() {
    let submission = TWENTY_FOUR.compile_submission();
    for separator in [" ", "\n"] {
        let run = |digit_count| {
            submission.run_binary(format_padded_hand(digit_count, separator).as_bytes())
        };
        assert_eq!(run(100), ProcessOutput::from_stdout("Yes\n"));
        assert_eq!(run(101).exit_code, Some(1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reports_write_error() {
    use crate::common::fixtures::{ENOSPC_MESSAGE, open_dev_full};

    for (program, input, _) in JUDGE_SAMPLES {
        let submission = program.compile_submission();
        let output =
            run_with_input(submission.create_command().stdout(open_dev_full()), input.as_bytes());
        assert_eq!(output, program.build_expected_error("", ENOSPC_MESSAGE));
    }
}
