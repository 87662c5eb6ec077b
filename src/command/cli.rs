//! Parses the command-line arguments, and formats the help and version text.

use std::ffi::OsString;

use super::Program;
use super::error::Error;

pub enum Action {
    Help,
    Version,
    Answer,
    Explain,
}

const OPTIONS_HELP: &str = "\
Options: --explain      print each case, with a solution if it has one
         -h, --help     print this help
         -V, --version  print the version

Ctrl-D (Ctrl-Z on Windows) ends typed input.";

/// Parses `arguments`. The last of `--help` and `--version` overrides all other options.
pub fn parse_arguments<P: Program>(
    arguments: impl IntoIterator<Item = OsString>,
) -> Result<Action, Error> {
    let mut solve_action = Action::Answer;
    let mut override_action = None;
    for argument in arguments {
        match &*argument.to_string_lossy() {
            "--explain" => solve_action = Action::Explain,
            "-h" | "--help" => override_action = Some(Action::Help),
            "-V" | "--version" => override_action = Some(Action::Version),
            other => {
                let usage = format_usage::<P>();
                return Err(Error::UnknownArgument { argument: other.into(), usage });
            }
        }
    }
    Ok(override_action.unwrap_or(solve_action))
}

pub fn format_help<P: Program>() -> String {
    format!("{}\n\n{}\n{OPTIONS_HELP}\n", P::format_description(), format_usage::<P>())
}

pub fn format_version<P: Program>() -> String {
    format!("{} {}\n", P::NAME, env!("CARGO_PKG_VERSION"))
}

fn format_usage<P: Program>() -> String {
    format!("Usage:   cat input.txt | {} [--explain]", P::NAME)
}
