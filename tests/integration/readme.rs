//! The README's examples match the real output.

use std::{env, io};

use crate::common::assertions::assert_error;
use crate::common::process::{ProcessOutput, create_piped_command, run_with_input};
use crate::common::programs::{FLIP_GAME, PROGRAMS};

/// Returns the README with LF line terminators, however it was checked out.
fn read_readme() -> String {
    include_str!("../../README.md").replace("\r\n", "\n")
}

#[test]
fn explanations_match_their_commands() {
    let readme = read_readme();
    for program in PROGRAMS {
        let delimiter = format!(" | {} --explain\n```\n\n```text\n", program.name);
        let (prefix, suffix) = readme.split_once(&delimiter).expect("a command, then its output");
        let (_, input) = prefix.rsplit_once("\necho ").unwrap();
        let (expected, _) = suffix.split_once("```").unwrap();
        // PowerShell's `echo` prints one argument per line.
        for input in [input, &input.replace(' ', "\r\n")] {
            let actual = program.run_binary(&["--explain"], input.as_bytes());
            assert_eq!(actual, ProcessOutput::from_stdout(expected));
        }
    }
}

#[test]
fn error_message_matches_its_command() {
    let readme = read_readme();
    let delimiter = "\" | flip_game\n```\n\n```text\nflip_game: ";
    let (prefix, suffix) = readme.split_once(delimiter).expect("a command, then its error");
    let (_, input) = prefix.rsplit_once("\necho \"").unwrap();
    let (message, _) = suffix.split_once("\n```").unwrap();
    assert_error(FLIP_GAME, input, "", message);
}

/// Cargo reports success even if a filter selects no test.
#[test]
fn sample_command_selects_sample_tests() {
    let readme = read_readme();
    let (_, suffix) = readme.split_once("\ncargo test --test integration ").expect("a command");
    let (filter, _) = suffix.split_once('\n').unwrap();
    let mut command = create_piped_command(&env::current_exe().unwrap());
    let test_list = run_with_input(command.args(["--list", filter]), io::empty()).stdout;
    for program in PROGRAMS {
        assert!(test_list.contains(&format!("samples::{}_passes", program.name)), "{test_list}");
    }
}
