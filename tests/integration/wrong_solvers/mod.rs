//! Common wrong solutions that the samples must detect. Each is a correct solver with one mistake.
//!
//! `tests/samples/README.md` describes each mistake.

pub mod boards;
pub mod hands;
