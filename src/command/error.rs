//! The errors of a program, and their exit codes.

use std::fmt::{self, Display, Formatter};
use std::{error, io};

use crate::excerpt::quote_truncated;
use crate::parser::ParseError;

pub const EXIT_SUCCESS: u8 = 0;
const EXIT_FAILURE: u8 = 1;
const EXIT_USAGE: u8 = 2;

#[derive(Debug)]
pub enum Error {
    UnknownArgument { argument: String, usage: String },
    Parse(ParseError),
    Read(io::Error),
    Write(io::Error),
}

impl Error {
    pub fn get_exit_code(&self) -> u8 {
        match self {
            Error::UnknownArgument { .. } => EXIT_USAGE,
            Error::Parse(_) | Error::Read(_) | Error::Write(_) => EXIT_FAILURE,
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Error::UnknownArgument { argument, usage } => {
                write!(f, "unknown argument {}\n{usage}", quote_truncated(argument))
            }
            Error::Parse(error) => write!(f, "{error}"),
            Error::Read(error) => write!(f, "cannot read the input: {error}"),
            Error::Write(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

// `Display` includes the underlying error, so `source` does not repeat it.
impl error::Error for Error {}
