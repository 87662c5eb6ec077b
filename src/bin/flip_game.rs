//! The `flip_game` binary. The submission file is `src/flip_game.rs`, not this file.

use std::{env, io, process::ExitCode};

use judge_classics::command::{FlipGame, run};

fn main() -> ExitCode {
    run::<FlipGame>(env::args_os().skip(1), io::stdin(), io::stdout(), io::stderr()).into()
}
