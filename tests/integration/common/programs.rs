//! The three ways to run a program: the library, the binary, and the compiled submission file.

use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use judge_classics::command::{self, FlipGame, Puzzle, TwentyFour};

use super::process::{ProcessOutput, create_piped_command, run_with_input};

#[derive(Clone, Copy)]
pub struct Program {
    pub name: &'static str,
    pub binary_path: &'static str,
    library_entry_point: fn(&mut dyn Read, &mut dyn Write, &mut dyn Write) -> u8,
}

pub const TWENTY_FOUR: Program = Program {
    name: "twenty_four",
    binary_path: env!("CARGO_BIN_EXE_twenty_four"),
    library_entry_point: run_without_arguments::<TwentyFour>,
};

pub const FLIP_GAME: Program = Program {
    name: "flip_game",
    binary_path: env!("CARGO_BIN_EXE_flip_game"),
    library_entry_point: run_without_arguments::<FlipGame>,
};

pub const PROGRAMS: [Program; 2] = [TWENTY_FOUR, FLIP_GAME];

fn run_without_arguments<P: Puzzle>(
    input: &mut dyn Read,
    output: &mut dyn Write,
    error_output: &mut dyn Write,
) -> u8 {
    command::run::<P>([], input, output, error_output)
}

impl Program {
    pub fn run_library(self, mut input: impl Read) -> ProcessOutput {
        // Bytes that remain in the `BufWriter` were never flushed, so they are discarded.
        let (mut output, mut error_output) = (BufWriter::new(Vec::new()), Vec::new());
        let exit_code = (self.library_entry_point)(&mut input, &mut output, &mut error_output);
        ProcessOutput::new(Some(exit_code.into()), output.into_parts().0, error_output)
    }

    pub fn create_command(self, arguments: &[&str]) -> Command {
        let mut command = create_piped_command(self.binary_path.as_ref());
        command.args(arguments);
        command
    }

    pub fn run_binary(self, arguments: &[&str], input: &[u8]) -> ProcessOutput {
        run_with_input(&mut self.create_command(arguments), input)
    }

    pub fn read_submission_source(self) -> String {
        fs::read_to_string(format!("{}/src/{}.rs", env!("CARGO_MANIFEST_DIR"), self.name)).unwrap()
    }

    pub fn get_samples_directory(self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(self.name)
    }

    pub fn compile_submission(self) -> CompiledSubmission {
        self.compile_source(&self.read_submission_source(), &[])
    }

    /// Compiles `source` with `rustc` alone, and asserts that there is no warning.
    pub fn compile_source(self, source: &str, flags: &[&str]) -> CompiledSubmission {
        let output_directory = TempDirectory::new();
        let binary_path = output_directory.path.join(self.name);
        let source_path = binary_path.with_extension("rs");
        fs::write(&source_path, source).unwrap();
        let mut rustc = create_rustc_command();
        rustc.arg(source_path).args(flags).arg("--out-dir").arg(&output_directory.path);
        let output = run_with_input(&mut rustc, io::empty());
        assert_eq!(
            output,
            ProcessOutput::from_stdout(""),
            "compiling {} with {flags:?}",
            self.name
        );
        CompiledSubmission { binary_path, _output_directory: output_directory }
    }

    /// Returns the line number in the error message, which must be the only line of stderr.
    #[track_caller]
    pub fn parse_error_line_number(self, output: &ProcessOutput) -> usize {
        let message = &output.stderr;
        assert_eq!(message.lines().count(), 1, "{message:?}");
        let remaining = message.strip_prefix(&format!("{}: line ", self.name)).expect(message);
        remaining.split(':').next().unwrap().parse().expect(message)
    }

    /// Returns the output of a run that prints `answers` and then fails with `message`.
    pub fn build_expected_error(self, answers: &str, message: &str) -> ProcessOutput {
        let stderr = format!("{}: {message}\n", self.name);
        ProcessOutput { exit_code: Some(1), stdout: answers.into(), stderr }
    }
}

pub struct CompiledSubmission {
    binary_path: PathBuf,
    _output_directory: TempDirectory,
}

impl CompiledSubmission {
    pub fn create_command(&self) -> Command {
        create_piped_command(&self.binary_path)
    }

    pub fn run_binary(&self, input: impl Read + Send) -> ProcessOutput {
        run_with_input(&mut self.create_command(), input)
    }
}

/// A unique directory that is deleted on drop.
pub struct TempDirectory {
    pub path: PathBuf,
}

impl TempDirectory {
    pub fn new() -> TempDirectory {
        static COUNTER: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", process::id(), COUNTER.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        TempDirectory { path }
    }
}

impl Drop for TempDirectory {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// Returns the compiler for submission files: `JUDGE_RUSTC` if it is set, or else `rustc`.
pub fn create_rustc_command() -> Command {
    create_piped_command(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()).as_ref())
}
