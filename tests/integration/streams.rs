//! Pipes, and read and write errors.

use std::io::{self, ErrorKind, Read, Write};

use judge_classics::command::{self, TwentyFour};

use crate::common::fixtures::{SAMPLE_HANDS, SINGLE_CASES, UNREACHABLE_CASE_COUNT};
use crate::common::process::{
    ChildPipes, ProcessOutput, read_pipe, run_interactive, run_with_open_stdin,
};
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR};

#[test]
fn answers_each_case_before_next_read() {
    let terminators = ["\n", "\r\n", "\n\n", " \n"];
    for (program, case, answer) in SINGLE_CASES {
        for (count_line, terminator) in
            terminators.into_iter().flat_map(|terminator| [("3\n", terminator), ("", terminator)])
        {
            let output = run_interactive(
                &mut program.create_command(&[]),
                |ChildPipes { mut stdin, stdout, .. }| {
                    let mut stdout = stdout.unwrap();
                    for prefix in [count_line, "", ""] {
                        let input = [prefix, case].concat().replace('\n', terminator);
                        stdin.write_all(input.as_bytes()).unwrap();
                        let mut actual = vec![0; answer.len()];
                        stdout.read_exact(&mut actual).unwrap();
                        assert_eq!(actual, answer.as_bytes());
                    }
                    drop(stdin);
                    read_pipe(Some(stdout))
                },
            );
            assert_eq!(output, ProcessOutput::from_stdout(""), "{terminator:?}");
        }
    }
}

#[test]
fn rejects_short_line_before_next_read() {
    for (program, input) in [(TWENTY_FOUR, "2\n1 2 3\n"), (FLIP_GAME, "\nbwwb bwwb\n")] {
        let output = run_with_open_stdin(&mut program.create_command(&[]), input.as_bytes());
        assert_eq!((output.exit_code, program.parse_error_line_number(&output)), (Some(1), 2));
    }
}

/// Returns one error, and then EOF.
struct FailOnceReader(Option<ErrorKind>);

impl Read for FailOnceReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(io::Error::new(kind, "no signal")))
    }
}

#[test]
fn retries_only_interrupted_reads() {
    for ((program, case, answer), count_line) in SINGLE_CASES.into_iter().zip(["3\n", ""]) {
        let input = count_line.to_owned() + &case.repeat(3);
        for offset in 0..=input.len() {
            let (prefix, suffix) = input.as_bytes().split_at(offset);
            let run =
                |kind| program.run_library(prefix.chain(FailOnceReader(Some(kind))).chain(suffix));
            assert_eq!(run(ErrorKind::Interrupted), ProcessOutput::from_stdout(&answer.repeat(3)));
            let answers = answer.repeat(offset.saturating_sub(count_line.len()) / case.len());
            let expected =
                program.build_expected_error(&answers, "cannot read the input: no signal");
            assert_eq!(run(ErrorKind::Other), expected);
            assert_eq!(run(ErrorKind::BrokenPipe), expected);
        }
    }
}

/// Accepts at most three bytes per write.
struct ShortWriter(Vec<u8>);

impl Write for ShortWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(3)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn handles_short_writes() {
    let (input, mut output) = (SAMPLE_HANDS.as_bytes(), ShortWriter(Vec::new()));
    let exit_code = command::run::<TwentyFour>([], input, &mut output, io::stderr());
    assert_eq!((exit_code, &output.0[..]), (0, &b"Yes\nNo\n"[..]));
}

#[test]
fn exits_zero_on_broken_pipe() {
    for (program, case, _) in SINGLE_CASES {
        let output = run_interactive(&mut program.create_command(&[]), |mut pipes| {
            drop(pipes.stdout);
            let input = UNREACHABLE_CASE_COUNT.to_owned() + &case.repeat(1_000_000);
            assert!(pipes.stdin.write_all(input.as_bytes()).is_err(), "the program read to EOF");
            Vec::new()
        });
        assert_eq!(output, ProcessOutput::from_stdout(""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reports_write_error() {
    use crate::common::fixtures::{ENOSPC_MESSAGE, open_dev_full};
    use crate::common::process::run_with_input;

    for (program, case, _) in SINGLE_CASES {
        let input = case.repeat(3);
        let expected =
            program.build_expected_error("", &format!("cannot write the output: {ENOSPC_MESSAGE}"));
        for arguments in [&[][..], &["--explain"], &["--help"]] {
            let mut command = program.create_command(arguments);
            assert_eq!(run_with_input(command.stdout(open_dev_full()), input.as_bytes()), expected);
        }
    }
}
