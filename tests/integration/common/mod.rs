//! Fixtures and helpers that several test modules share.

pub mod assertions;
pub mod chunked_reader;
pub mod fixtures;
pub mod generators;
pub mod process;
pub mod programs;
