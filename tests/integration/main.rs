//! The integration tests, with one module per concern.

mod common;
mod oracles;
mod wrong_solvers;

mod accepted_input;
mod adjacent_boards;
mod cache;
mod cli;
mod explain;
mod fast_paths;
mod first_line;
mod library;
mod limits;
#[cfg(target_os = "linux")]
mod memory;
mod misalignment;
mod mutations;
mod parse_errors;
mod quotes;
mod readme;
mod sample_coverage;
mod samples;
mod solvers;
mod streams;
mod submission;
