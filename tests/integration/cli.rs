//! Options and usage.

use crate::common::process::{ProcessOutput, run_with_open_stdin};
use crate::common::programs::{FLIP_GAME, PROGRAMS};

#[test]
fn help_example_matches_output() {
    for program in PROGRAMS {
        let help = run_with_open_stdin(&mut program.create_command(&["--help"]), b"");
        assert_eq!(program.run_binary(&["-h"], b""), ProcessOutput::from_stdout(&help.stdout));
        let (_, example) = help.stdout.split_once("Example: echo ").unwrap();
        let (input, remaining) = example.split_once(&format!(" | {}\n", program.name)).unwrap();
        let answers =
            remaining.split_inclusive('\n').map_while(|line| line.strip_prefix("         "));
        let expected = ProcessOutput::from_stdout(&String::from_iter(answers));
        assert!(!expected.stdout.is_empty(), "the example shows no answer");
        assert_eq!(program.run_binary(&[], input.as_bytes()), expected);
        // PowerShell's `echo` prints one argument per line.
        assert_eq!(program.run_binary(&[], input.replace(' ', "\r\n").as_bytes()), expected);
        assert!(!help.stdout.contains('<'), "PowerShell has no `<`");
        assert!(help.stdout.contains("--explain      print each case"));
        assert!(help.stdout.contains("Ctrl-D (Ctrl-Z on Windows)"));
    }
}

#[test]
fn help_describes_board_layout() {
    assert!(FLIP_GAME.run_binary(&["--help"], b"").stdout.contains("one below another"));
}

#[test]
fn prints_version() {
    for program in PROGRAMS {
        let expected = format!("{} {}\n", program.name, env!("CARGO_PKG_VERSION"));
        for option in ["--version", "-V"] {
            assert_eq!(program.run_binary(&[option], b""), ProcessOutput::from_stdout(&expected));
        }
    }
}

#[test]
fn rejects_unknown_argument_without_reading() {
    let long_argument = "\x1b".repeat(1000);
    for program in PROGRAMS {
        for arguments in
            [&["-x"][..], &["in.txt"], &[""], &["--help", "--Explain"], &[&long_argument]]
        {
            let ProcessOutput { exit_code, stdout, stderr } =
                run_with_open_stdin(&mut program.create_command(arguments), b"");
            assert_eq!((exit_code, &*stdout), (Some(2), ""));
            assert!(stderr.starts_with(&format!("{}: unknown argument ", program.name)));
            assert!(stderr.contains("Usage:") && !stderr.contains('\x1b') && stderr.len() < 400);
        }
    }
}
