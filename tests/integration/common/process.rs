//! Runs a child process, with a timeout that turns a hang into a test failure.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// This only detects a hang, so it is long enough for a heavily loaded machine.
const PROCESS_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub struct ProcessOutput {
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl ProcessOutput {
    pub fn new(exit_code: Option<i32>, stdout: Vec<u8>, stderr: Vec<u8>) -> ProcessOutput {
        let decode = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
        ProcessOutput { exit_code, stdout: decode(stdout), stderr: decode(stderr) }
    }

    /// Returns the output of a successful run that prints `stdout`.
    pub fn from_stdout(stdout: &str) -> ProcessOutput {
        ProcessOutput { exit_code: Some(0), stdout: stdout.into(), stderr: String::new() }
    }
}

pub fn create_piped_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The ID and pipes of a running child process.
pub struct ChildPipes {
    /// Only the memory tests use it, and they require Linux.
    #[cfg(target_os = "linux")]
    pub process_id: u32,
    pub stdin: ChildStdin,
    pub stdout: Option<ChildStdout>,
}

/// Runs `command` while `callback` uses its pipes. The result of `callback` becomes `stdout`.
pub fn run_interactive(
    command: &mut Command,
    callback: impl FnOnce(ChildPipes) -> Vec<u8> + Send,
) -> ProcessOutput {
    let mut child =
        command.spawn().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let pipes = ChildPipes {
        #[cfg(target_os = "linux")]
        process_id: child.id(),
        stdin: child.stdin.take().unwrap(),
        stdout: child.stdout.take(),
    };
    let stderr = child.stderr.take();
    thread::scope(|scope| {
        let (stdout, stderr) = (scope.spawn(|| callback(pipes)), scope.spawn(|| read_pipe(stderr)));
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() && start.elapsed() < PROCESS_TIMEOUT {
            thread::sleep(Duration::from_millis(1));
        }
        if child.try_wait().unwrap().is_none() {
            child.kill().unwrap();
        }
        let exit_status = child.wait().unwrap();
        assert!(start.elapsed() < PROCESS_TIMEOUT, "{command:?} timed out");
        ProcessOutput::new(exit_status.code(), stdout.join().unwrap(), stderr.join().unwrap())
    })
}

/// Runs `command` on `input`, which may be infinite if the command stops reading.
pub fn run_with_input(command: &mut Command, mut input: impl Read + Send) -> ProcessOutput {
    run_interactive(command, |ChildPipes { mut stdin, stdout, .. }| {
        thread::scope(|scope| {
            scope.spawn(move || io::copy(&mut input, &mut stdin));
            read_pipe(stdout)
        })
    })
}

/// Runs `command` on a short `input` and keeps stdin open, so it must exit without reading to EOF.
pub fn run_with_open_stdin(command: &mut Command, input: &[u8]) -> ProcessOutput {
    run_interactive(command, |mut pipes| {
        pipes.stdin.write_all(input).unwrap();
        read_pipe(pipes.stdout)
    })
}

pub fn read_pipe(pipe: Option<impl Read>) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Some(mut pipe) = pipe {
        pipe.read_to_end(&mut bytes).unwrap();
    }
    bytes
}
