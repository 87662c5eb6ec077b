//! Formats hands and their solutions.

use std::fmt::{self, Display, Formatter};

use super::expression::Expression;
use crate::twenty_four::{self, Card, Hand, NO, Solution, TARGET, YES};

/// Formats the cards in ascending order. It honours width and alignment.
///
/// ```
/// use judge_classics::twenty_four::Hand;
///
/// let hand = Hand::new([8, 3, 8, 3]).unwrap();
/// assert_eq!(format!("{hand:>9}"), "  3 3 8 8");
/// ```
impl Display for Hand {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let [a, b, c, d] = self.cards();
        f.pad(&format!("{a} {b} {c} {d}"))
    }
}

/// Formats an equation with no negative intermediate result. It honours width and alignment.
///
/// If this solution has a fractional intermediate result and its hand also has an integer-only
/// solution, that one is printed instead. The expression then differs from the one that `Debug`
/// shows, as it does for `1 4 6 7`.
///
/// ```
/// use judge_classics::twenty_four::{self, Hand};
///
/// let solution = twenty_four::solve(Hand::new([6, 7, 8, 9]).unwrap()).unwrap();
/// assert_eq!(format!("{solution:>22}"), "  6 * 8 / (9 - 7) = 24");
/// ```
impl Display for Solution {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&format!("{} = {TARGET}", choose_expression(*self)))
    }
}

/// Returns the expression of `solution` or, if that has a fraction, an integer-only one for the
/// same hand if one exists. This search is not in `solve`, because a plain answer does not need it.
fn choose_expression(solution: Solution) -> Expression {
    let expression = Expression::from(solution);
    if expression.has_only_integer_steps() {
        return expression;
    }
    let hand = Hand::new(solution.cards).expect("a solution contains the cards of a valid hand");
    let is_integer_only = |candidate| Expression::from(candidate).has_only_integer_steps();
    twenty_four::find_solution(hand, is_integer_only).map_or(expression, Expression::from)
}

/// Appends the start of an `--explain` line to `output`: `cards` in input order, as in `8 3 8 3: `.
pub fn append_prefix(cards: [Card; 4], output: &mut Vec<u8>) {
    let [leading_cards @ .., last_card] = cards;
    for card in leading_cards {
        append_decimal(card, output);
        output.push(b' ');
    }
    append_decimal(last_card, output);
    output.extend_from_slice(b": ");
}

/// Appends the digits of `card` to `output`. With `write!`, `--explain` takes over twice as long.
fn append_decimal(card: Card, output: &mut Vec<u8>) {
    if card >= 100 {
        append_decimal(card / 100, output);
    }
    let (tens, units) = (card / 10 % 10, card % 10);
    // A branch on the digit count is unpredictable, so a leading 0 is pushed and then truncated.
    let length = output.len() + usize::from(card >= 10);
    output.push(b'0' + tens as u8);
    output.truncate(length);
    output.push(b'0' + units as u8);
}

/// Formats the remainder of an `--explain` line, which is equal for all permutations of a hand.
/// It contains no newline, so that output line N corresponds to hand N.
pub fn format_result(solution: Option<Solution>) -> String {
    match solution {
        Some(solution) => format!("{YES}, {solution}"),
        None => NO.into(),
    }
}
