//! The two programs, on any arguments and streams.

mod cache;
mod cli;
mod error;
mod flip_game;
mod input;
mod twenty_four;

use std::ffi::OsString;
use std::io::{self, Read, Write};

use cache::{AnswerCache, Cache, ExplanationCache, Solve};
use cli::Action;
use error::{EXIT_SUCCESS, Error};
pub use flip_game::FlipGame;
use input::{BlockReader, MAX_LINE_MIB, ReadError};
pub use twenty_four::TwentyFour;

use crate::parser::{Parse, Parser, normalize_block};

/// A program that [`run`] can execute: [`TwentyFour`] or [`FlipGame`].
///
/// This trait is sealed: other crates can use it as a bound, but cannot implement it.
///
/// ```compile_fail,E0277
/// struct Sudoku;
///
/// impl judge_classics::command::Puzzle for Sudoku {}
/// ```
///
/// They cannot implement its supertrait either, because they cannot name it.
///
/// ```compile_fail,E0603
/// use judge_classics::command::Program;
/// ```
#[expect(private_bounds, reason = "the private supertrait seals this trait")]
pub trait Puzzle: Program {}

/// The implementation of a [`Puzzle`].
trait Program {
    type Case: Parse + Solve;

    /// The name of the binary.
    const NAME: &'static str;

    /// Formats the start of `--help`: the problem, its format and an example.
    fn format_description() -> String;
}

/// Runs the program `P` with `arguments`, which exclude the program name. Returns the exit code: 0
/// for success, 1 for invalid input or an I/O error, and 2 for an unknown argument.
///
/// ```
/// use judge_classics::command::{TwentyFour, run};
///
/// let input = "8 3 8 3\n9 1 9 9\n".as_bytes();
/// let mut output = Vec::new();
/// let exit_code = run::<TwentyFour>(["--explain".into()], input, &mut output, std::io::stderr());
/// assert_eq!(exit_code, 0);
/// assert_eq!(output, b"8 3 8 3: Yes, 8 / (3 - 8 / 3) = 24\n9 1 9 9: No\n");
/// ```
pub fn run<P: Puzzle>(
    arguments: impl IntoIterator<Item = OsString>,
    input: impl Read,
    output: impl Write,
    mut error_output: impl Write,
) -> u8 {
    match try_run::<P>(arguments, input, output) {
        Ok(()) => EXIT_SUCCESS,
        // A consumer such as `head` closes the pipe when it needs no more output.
        Err(Error::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => EXIT_SUCCESS,
        Err(error) => {
            // If this write fails too, the exit code still reports the error.
            let _ = writeln!(error_output, "{}: {error}", P::NAME);
            error.get_exit_code()
        }
    }
}

fn try_run<P: Program>(
    arguments: impl IntoIterator<Item = OsString>,
    input: impl Read,
    mut output: impl Write,
) -> Result<(), Error> {
    match cli::parse_arguments::<P>(arguments)? {
        Action::Help => write_and_flush(&mut output, cli::format_help::<P>().as_bytes()),
        Action::Version => write_and_flush(&mut output, cli::format_version::<P>().as_bytes()),
        Action::Answer => process_input::<P::Case>(input, output, &mut AnswerCache::new()),
        Action::Explain => process_input::<P::Case>(input, output, &mut ExplanationCache::new()),
    }
}

/// The maximum count of cases per write. It bounds the output buffer for a line of many cases.
const MAX_BATCH_SIZE: usize = 1 << 13;

/// Runs the pipeline on each block. It writes the output before it reads again, so interactive
/// input is answered immediately. Only this loop passes data from one stage to the next:
///
/// ```text
/// bytes --input--> lines --normalize--> normalized text --parser--> cases --cache--> bytes
/// ```
fn process_input<C: Parse>(
    input: impl Read,
    mut output: impl Write,
    cache: &mut dyn Cache<C>,
) -> Result<(), Error> {
    let mut reader = BlockReader::new(input);
    let mut parser = Parser::new();
    // All blocks reuse these buffers, which avoids page faults.
    let (mut text, mut cases) = (Vec::new(), Vec::new());
    loop {
        let block_start = text.len();
        let is_eof = reader.read_block(&mut text).map_err(|error| match error {
            ReadError::Io(error) => Error::Read(error),
            ReadError::LineTooLong => {
                Error::Parse(parser.build_line_length_error(&text, MAX_LINE_MIB))
            }
        })?;
        normalize_block(&mut text, block_start);
        let parse_result = parser.parse_block(&mut text, is_eof, &mut cases);
        // The cases that precede a parse error are still answered.
        for batch in cases.chunks(MAX_BATCH_SIZE) {
            write_and_flush(&mut output, cache.format_cases(batch))?;
        }
        parse_result.map_err(Error::Parse)?;
        if is_eof {
            return Ok(());
        }
    }
}

fn write_and_flush(output: &mut impl Write, bytes: &[u8]) -> Result<(), Error> {
    output.write_all(bytes).map_err(Error::Write)?;
    output.flush().map_err(Error::Write)
}
