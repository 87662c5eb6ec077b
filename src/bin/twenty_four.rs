//! The `twenty_four` binary. The submission file is `src/twenty_four.rs`, not this file.

use std::{env, io, process::ExitCode};

use judge_classics::command::{TwentyFour, run};

fn main() -> ExitCode {
    run::<TwentyFour>(env::args_os().skip(1), io::stdin(), io::stdout(), io::stderr()).into()
}
