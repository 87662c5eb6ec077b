//! Deletes or duplicates each field in each line spacing, and checks the misalignment note.

use crate::common::chunked_reader::ChunkedReader;
use crate::common::fixtures::MISALIGNMENT_NOTE;
use crate::common::programs::{FLIP_GAME, Program, TWENTY_FOUR};

const CASE_COUNT: usize = 3;

/// The newline counts between fields, where 0 means a space, and between cases.
#[derive(Clone, Copy)]
struct LineSpacing {
    inner_newline_count: usize,
    trailing_newline_count: usize,
}

/// Formats `CASE_COUNT` copies of `case`. The field at `field_index` occurs `repeat_count` times.
fn format_misaligned_input(
    case: [&str; 4],
    spacing: LineSpacing,
    field_index: usize,
    repeat_count: usize,
) -> String {
    let format_separator =
        |newline_count| if newline_count == 0 { " ".into() } else { "\n".repeat(newline_count) };
    let mut cases = vec![case.to_vec(); CASE_COUNT];
    cases[field_index / 4]
        .splice(field_index % 4..=field_index % 4, vec![case[field_index % 4]; repeat_count]);
    let cases = Vec::from_iter(
        cases.iter().map(|fields| fields.join(&format_separator(spacing.inner_newline_count))),
    );
    cases.join(&format_separator(spacing.trailing_newline_count)) + "\n"
}

fn assert_misalignment_reported(
    program: Program,
    count_line: &str,
    case: [&str; 4],
    spacing: LineSpacing,
) {
    for field_index in 0..4 * CASE_COUNT {
        for (repeat_count, terminator) in [(0, "\n"), (2, "\n"), (0, " \r\n"), (2, " \r\n")] {
            let input = count_line.to_owned()
                + &format_misaligned_input(case, spacing, field_index, repeat_count);
            let input = input.replace('\n', terminator);
            let output = program.run_library(input.as_bytes());
            let context = format!("{input:?}: {output:?}");
            assert_eq!(output.exit_code, Some(1), "{context}");
            assert!(program.parse_error_line_number(&output) > 0, "{context}");

            let valid_case_count = field_index / 4;
            let has_misaligned_answer = output.stdout.lines().count() > valid_case_count;
            let has_note = output.stderr.contains(MISALIGNMENT_NOTE);
            if has_misaligned_answer {
                assert!(has_note, "missing note: {context}");
            } else if spacing.trailing_newline_count > spacing.inner_newline_count {
                assert!(!has_note, "false positive: {context}");
            }

            // Small reads split the separator after a case at each of its newlines.
            for chunk_size in 1..=8 {
                let chunked_output =
                    program.run_library(ChunkedReader::new(input.as_bytes(), chunk_size));
                assert_eq!(chunked_output, output, "{input:?} in chunks of {chunk_size}");
            }
        }
    }
}

#[test]
fn reports_misalignment_without_false_positives() {
    for inner_newline_count in 0..=3 {
        for trailing_newline_count in 1..=4 {
            let spacing = LineSpacing { inner_newline_count, trailing_newline_count };
            assert_misalignment_reported(
                TWENTY_FOUR,
                &format!("{CASE_COUNT}\n"),
                ["3", "3", "8", "8"],
                spacing,
            );
            assert_misalignment_reported(FLIP_GAME, "", ["bwwb", "bbwb", "bwwb", "bwww"], spacing);
        }
    }
}
