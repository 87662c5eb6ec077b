//! The 24 game (hihoCoder 1304): can four cards make 24 with + - * / and parentheses?
//!
//! The input is a line with the case count, then hands of four cards. Each answer is `Yes` or `No`.
//!
//! An expression is a binary tree of three operations. Let each operation take its operands in
//! either order, so that it has six results: `x + y`, `x * y`, `x - y`, `y - x`, `x / y` and
//! `y / x`, except for a division by zero. Only two tree shapes then remain: left-deep,
//! `((a b) c) d`, and balanced, `(a b) (c d)`. For example, `8 / (3 - 8 / 3)` is the left-deep tree
//! `((8 3) 3) 8`, with the operands of its last two operations reversed.
//!
//! A brute-force search tries both shapes, with every permutation of the cards and every result of
//! each operation. Fact 1 makes this search exact, and facts 2 and 3 prune equivalent expressions:
//!
//! 1. Values are fractions, because `8 / (3 - 8 / 3)` is 24 and floating point only approximates
//!    it. They need no reduction: `n / d` is 24 if and only if `n == 24 * d` and `d != 0`.
//! 2. Absolute values are sufficient. The absolute value of any result is the sum, the absolute
//!    difference, the product or a quotient of the absolute values of its operands, and 24 is
//!    positive. So `(1 - 5) * (2 - 8)` is evaluated as `(5 - 1) * (8 - 2)`.
//! 3. Adjacent operations of equal precedence form a flattened sum (+ and -) or product (* and /),
//!    whose operands can be regrouped and reordered. So each is searched in one canonical form:
//!    left-deep, with its cards in ascending order.
//!
//! Take `(8 + 1 - 3) * 4`. Fact 3 sorts the sum, which gives `(1 - 3 + 8) * 4`; the 4 is outside
//! the sum, and does not move. The first result is now -2, so fact 2 applies: `|1 - 3|` is 2,
//! `|2 - 8|` is 6, and `6 * 4` is 24.

use std::error::Error;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::process;

// The judge's two answers.
pub(crate) const YES: &str = "Yes";
pub(crate) const NO: &str = "No";

pub(crate) const TARGET: i64 = 24;

/// The value of a card.
pub type Card = u32;

/// The maximum card value. It rules out overflow: the numerator and denominator of a fraction of k
/// cards are at most 2^(k-1) * 10000^k, so even 24 times the final denominator is below 2e18 and
/// fits in an `i64`.
pub const MAX_CARD: Card = 10_000;

/// Four cards, each from 1 to `MAX_CARD`, stored in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand([Card; 4]);

impl Hand {
    /// Returns the hand of these cards, or `None` if a card is out of range.
    pub fn new([a, b, c, d]: [Card; 4]) -> Option<Hand> {
        // A sorting network: five fixed comparisons, with no branch to mispredict.
        let min_max = |x: Card, y: Card| (x.min(y), x.max(y));
        let ((a, b), (c, d)) = (min_max(a, b), min_max(c, d));
        let ((a, c), (b, d)) = (min_max(a, c), min_max(b, d));
        let (b, c) = min_max(b, c);
        if a < 1 || d > MAX_CARD {
            return None;
        }
        Some(Hand([a, b, c, d]))
    }

    /// Returns the cards in ascending order.
    pub fn cards(self) -> [Card; 4] {
        self.0
    }
}

/// An exact, non-negative value. It is never reduced.
#[derive(Clone, Copy)]
pub(crate) struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl From<Card> for Fraction {
    fn from(card: Card) -> Fraction {
        Fraction { numerator: card.into(), denominator: 1 }
    }
}

/// A binary operator on the operands x and y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    /// x + y
    Add,
    /// |x - y|
    AbsDiff,
    /// x * y
    Multiply,
    /// x / y
    Divide,
    /// y / x
    ReverseDivide,
}

/// The operators of one precedence level.
type OperatorSet = &'static [Operator];

const ADDITIVE: OperatorSet = &[Operator::Add, Operator::AbsDiff];
const MULTIPLICATIVE: OperatorSet =
    &[Operator::Multiply, Operator::Divide, Operator::ReverseDivide];

impl Operator {
    /// Applies the operator to `x` and `y`. A division by zero returns a denominator of 0.
    pub(crate) fn apply(self, x: Fraction, y: Fraction) -> Fraction {
        // The numerators of x and y over their common denominator.
        let (left, right) = (x.numerator * y.denominator, y.numerator * x.denominator);
        let common_denominator = x.denominator * y.denominator;
        let (numerator, denominator) = match self {
            Operator::Add => (left + right, common_denominator),
            Operator::AbsDiff => ((left - right).abs(), common_denominator),
            Operator::Multiply => (x.numerator * y.numerator, common_denominator),
            Operator::Divide => (left, right),
            Operator::ReverseDivide => (right, left),
        };
        Fraction { numerator, denominator }
    }
}

/// The shape of an expression tree over the cards a, b, c and d.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TreeShape {
    /// `((a b) c) d`. The sample `missing_chain_shape` requires it.
    LeftDeep,
    /// `(a b) (c d)`. The sample `missing_pairs_shape` requires it.
    Balanced,
}

/// An expression that evaluates to 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// The leaves a, b, c and d of the tree.
    pub(crate) cards: [Card; 4],
    pub(crate) shape: TreeShape,
    /// The operators in evaluation order, so the last is the root.
    pub(crate) operators: [Operator; 3],
}

/// Filters candidate solutions. `solve` accepts all; the library that includes this file uses it to
/// find an integer-only solution to print.
type SolutionPredicate = fn(Solution) -> bool;

/// Returns an expression of the cards of `hand` that evaluates to 24, or `None` if there is none.
///
/// # Complexity
///
/// O(1) time and space. It evaluates fewer than 2,000 expressions, whereas the brute-force search
/// evaluates 10,368 (2 shapes, 24 permutations and 6^3 results).
pub fn solve(hand: Hand) -> Option<Solution> {
    find_solution(hand, |_| true)
}

/// Returns the first solution for `hand` that satisfies `predicate`.
pub(crate) fn find_solution(hand: Hand, predicate: SolutionPredicate) -> Option<Solution> {
    let [a, b, c, d] = hand.cards();
    // `Operator` covers both orders of the first two cards, so 12 of the 24 permutations suffice.
    #[rustfmt::skip]
    let permutations = [
        [a, b, c, d], [a, c, b, d], [a, d, b, c], [b, c, a, d], [b, d, a, c], [c, d, a, b],
        [a, b, d, c], [a, c, d, b], [a, d, c, b], [b, c, d, a], [b, d, c, a], [c, d, b, a],
    ];
    let search_sums = |&cards| search_trees(ADDITIVE, MULTIPLICATIVE, cards, predicate);
    let search_products = |&cards| search_trees(MULTIPLICATIVE, ADDITIVE, cards, predicate);
    // Sums are searched first because they print with fewer parentheses.
    let additive_solution = permutations.iter().find_map(search_sums);
    additive_solution.or_else(|| permutations.iter().find_map(search_products))
}

/// Searches the trees over `cards` whose root operator is in the set `root`.
///
/// Each of the two inner operators is in `root` or in `other`, which gives four left-deep trees. A
/// balanced tree is a fifth case only if both are in `other`, because fact 3 otherwise regroups it
/// as left-deep: `(a * b) + (c + d)` is `(a * b + c) + d`. Each condition requires the cards of a
/// flattened sum or product to be in ascending order; `a <= b` holds in every permutation.
///
/// In the examples, `+` represents + or -, and `*` represents * or /.
#[inline(always)] // Makes the operator sets compile-time constants in `search_operators`.
fn search_trees(
    root: OperatorSet,
    other: OperatorSet,
    cards: [Card; 4],
    predicate: SolutionPredicate,
) -> Option<Solution> {
    let [a, b, c, d] = cards;
    let mut solution = None;
    // a + b + c + d or, with the sets swapped, a * b * c * d
    if b <= c && c <= d {
        solution = search_operators(cards, TreeShape::LeftDeep, [root, root, root], predicate);
    }
    // a * b + c + d, or (a + b) * c * d
    if solution.is_none() && c <= d {
        solution = search_operators(cards, TreeShape::LeftDeep, [other, root, root], predicate);
    }
    // a * b * c + d, or (a + b + c) * d
    if solution.is_none() && b <= c {
        solution = search_operators(cards, TreeShape::LeftDeep, [other, other, root], predicate);
    }
    // a * b + c * d, or (a + b) * (c + d). The subtrees commute, so the minimum card is first.
    if solution.is_none() && a <= c && c <= d {
        solution = search_operators(cards, TreeShape::Balanced, [other, other, root], predicate);
    }
    // (a + b) * c + d, or (a * b + c) * d. The precedence alternates, so nothing can be reordered.
    if solution.is_none() {
        solution = search_operators(cards, TreeShape::LeftDeep, [root, other, root], predicate);
    }
    solution
}

/// Evaluates one tree with every combination of one operator from each of `operator_sets`.
#[inline(always)] // With a constant shape and constant sets, the compiler unrolls all three loops.
fn search_operators(
    cards: [Card; 4],
    shape: TreeShape,
    operator_sets: [OperatorSet; 3],
    predicate: SolutionPredicate,
) -> Option<Solution> {
    let [a, b, c, d] = cards;
    for &first in operator_sets[0] {
        let ab = first.apply(a.into(), b.into());
        for &second in operator_sets[1] {
            let (x, y) = match shape {
                TreeShape::LeftDeep => (second.apply(ab, c.into()), d.into()),
                TreeShape::Balanced => (ab, second.apply(c.into(), d.into())),
            };
            for &third in operator_sets[2] {
                let Fraction { numerator, denominator } = third.apply(x, y);
                let solution = Solution { cards, shape, operators: [first, second, third] };
                // A division by zero in a subtree propagates as n/0 or 0/n, and both fail here.
                if numerator == TARGET * denominator && denominator != 0 && predicate(solution) {
                    return Some(solution);
                }
            }
        }
    }
    None
}

const INVALID_COUNT_MESSAGE: &str =
    "invalid input: expected only the case count on the first non-blank line";
const INVALID_HAND_MESSAGE: &str =
    "invalid input: expected 4 cards per hand, each an integer from 1 to 10000";

/// The maximum digit count of a number, including leading zeros. It bounds the size of a token.
pub(crate) const MAX_DIGITS: usize = 100;

/// Solves the judge's input from stdin. Input after the last hand is ignored.
pub fn main() {
    if let Err(error) = process_input(&mut BufReader::new(io::stdin()).bytes()) {
        let _ = writeln!(io::stderr(), "twenty_four: {}", error);
        process::exit(1);
    }
}

fn process_input(input: &mut impl Iterator<Item = io::Result<u8>>) -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout());
    let case_count = read_count(input)?;
    for _ in 0..case_count {
        let cards = [read_card(input)?, read_card(input)?, read_card(input)?, read_card(input)?];
        let hand = Hand::new(cards).ok_or(INVALID_HAND_MESSAGE)?;
        writeln!(output, "{}", if solve(hand).is_some() { YES } else { NO })?;
    }
    Ok(output.flush()?)
}

/// Reads the first non-blank line. It must be one number, so that a card never becomes the count.
fn read_count(input: &mut impl Iterator<Item = io::Result<u8>>) -> Result<u32, Box<dyn Error>> {
    let mut token = String::new();
    let mut has_token_ended = false;
    for byte in input {
        match byte? {
            0..=b' ' | 0x7f if token.is_empty() => continue,
            b'\n' | b'\r' => break,
            0..=b' ' | 0x7f => has_token_ended = true,
            _ if has_token_ended => return Err(INVALID_COUNT_MESSAGE.into()),
            digit @ b'0'..=b'9' if token.len() < MAX_DIGITS => token.push(digit.into()),
            _ => return Err(INVALID_COUNT_MESSAGE.into()),
        }
    }
    token.parse().map_err(|_| INVALID_COUNT_MESSAGE.into())
}

/// Reads a token of decimal digits, delimited by spaces or control bytes.
fn read_card(input: &mut impl Iterator<Item = io::Result<u8>>) -> Result<Card, Box<dyn Error>> {
    let mut token = String::new();
    for byte in input {
        match byte? {
            0..=b' ' | 0x7f if token.is_empty() => continue,
            0..=b' ' | 0x7f => break,
            digit @ b'0'..=b'9' if token.len() < MAX_DIGITS => token.push(digit.into()),
            _ => return Err(INVALID_HAND_MESSAGE.into()),
        }
    }
    token.parse().map_err(|_| INVALID_HAND_MESSAGE.into())
}
