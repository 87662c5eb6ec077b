//! Assertions on how a program handles an input.

use super::chunked_reader::ChunkedReader;
use super::process::ProcessOutput;
use super::programs::Program;

/// Asserts that `input` produces `expected`, both in one read and in small reads.
#[track_caller]
pub fn assert_output(program: Program, input: &str, expected: ProcessOutput) {
    let actual = run_whole_and_chunked(program, input.as_bytes());
    assert!(actual == expected, "{}", format_context(input.as_bytes(), &actual));
}

#[track_caller]
pub fn assert_accepted(program: Program, input: &str, answers: &str) {
    assert_output(program, input, ProcessOutput::from_stdout(answers));
}

/// Asserts that `input` produces `answers` with CRLF, with LF, and without a final terminator. In
/// the last form, the parser retains a multi-line case without its separators until EOF.
#[track_caller]
pub fn assert_accepted_with_any_terminator(program: Program, input: &str, answers: &str) {
    let terminated_input = format!("{input}\n");
    for input in [&terminated_input.replace('\n', "\r\n"), &terminated_input, input] {
        assert_accepted(program, input, answers);
    }
}

/// Asserts that `input` produces `answers`, and then exactly the error `message`.
#[track_caller]
pub fn assert_error(program: Program, input: &str, answers: &str, message: &str) {
    assert_output(program, input, program.build_expected_error(answers, message));
}

/// Asserts that `input` produces `answers`, then an error at `line_number` with `fragment`.
#[track_caller]
pub fn assert_rejected(
    program: Program,
    input: impl AsRef<[u8]>,
    answers: &str,
    line_number: usize,
    fragment: &str,
) {
    let actual = run_whole_and_chunked(program, input.as_ref());
    let context = format_context(input.as_ref(), &actual);
    assert_eq!(actual.exit_code, Some(1), "{context}");
    assert!(actual.stdout == answers, "{context}");
    assert_eq!(program.parse_error_line_number(&actual), line_number, "{context}");
    assert!(actual.stderr.contains(fragment), "expected {fragment:?}: {context}");
}

/// Asserts that `input` is rejected with a message that does not contain `fragment`.
#[track_caller]
pub fn assert_error_omits(program: Program, input: &str, fragment: &str) {
    let actual = run_whole_and_chunked(program, input.as_bytes());
    let context = format_context(input.as_bytes(), &actual);
    assert_eq!(actual.exit_code, Some(1), "{context}");
    assert!(program.parse_error_line_number(&actual) > 0, "{context}");
    assert!(!actual.stderr.contains(fragment), "unexpected {fragment:?}: {context}");
}

/// Runs the binary on `input`, and asserts that small reads give the library the same output.
#[track_caller]
fn run_whole_and_chunked(program: Program, input: &[u8]) -> ProcessOutput {
    let output = program.run_binary(&[], input);
    let chunked_output = program.run_library(ChunkedReader::new(input, 1 + input.len() / 1000));
    assert!(chunked_output == output, "in chunks: {}", format_context(input, &chunked_output));
    output
}

/// Formats a failure message. It truncates `input` and stdout, which can be megabytes long.
fn format_context(input: &[u8], output: &ProcessOutput) -> String {
    let input_prefix = input[..input.len().min(80)].escape_ascii();
    let stdout_prefix = String::from_iter(output.stdout.chars().take(80));
    let line_count = output.stdout.lines().count();
    format!(
        "input \"{input_prefix}\", stdout {stdout_prefix:?} ({line_count} lines), stderr {:?}",
        output.stderr
    )
}
