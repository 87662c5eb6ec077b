//! Human-readable formatting of cases and solutions: `Display` and `--explain`.

pub mod board;
mod expression;
pub mod hand;
