//! Exact, fast solutions of two judge problems: the 24 game and Flip Game.
//!
//! [`twenty_four`] and [`flip_game`] each solve one case and return a `Solution`, which implements
//! `Display`. Each also compiles alone as a submission file. [`command`] runs them as programs.
//!
//! ```
//! use judge_classics::flip_game::{self, Board};
//! use judge_classics::twenty_four::{self, Hand};
//!
//! let hand = Hand::new([3, 3, 8, 8]).unwrap();
//! assert!(twenty_four::solve(hand).is_some());
//! assert_eq!(twenty_four::solve(hand).unwrap().to_string(), "8 / (3 - 8 / 3) = 24");
//!
//! let board = Board { white: 0b0110_0010_0110_0111 };
//! assert_eq!(flip_game::solve(board).unwrap().moves(), 4);
//! ```
//!
//! `Hand` and `Board` also implement `FromStr`, `Display` and `Ord`. Hands are ordered by their
//! sorted cards, boards by their `white` bitmask, and black precedes white.
//!
//! ```
//! use std::collections::BTreeSet;
//!
//! use judge_classics::flip_game::{Board, Colour};
//! use judge_classics::twenty_four::Hand;
//!
//! let hands: [Hand; 3] = ["8 3 8 3".parse()?, "3,3,8,8".parse()?, "9 9 1 9".parse()?];
//! let hands = BTreeSet::from(hands);
//! assert_eq!(Vec::from_iter(hands.iter().map(Hand::to_string)), ["1 9 9 9", "3 3 8 8"]);
//! assert!(Board { white: 1 } < Board { white: 2 });
//! assert!(Colour::Black < Colour::White);
//! # Ok::<(), judge_classics::ParseError>(())
//! ```

#[clippy::msrv = "1.38"]
pub mod flip_game;
#[clippy::msrv = "1.38"]
pub mod twenty_four;

pub mod command;

mod excerpt;
mod explain;
mod moves;
mod parser;

pub use parser::ParseError;

/// Runs the README's Rust example as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeDoctests;
