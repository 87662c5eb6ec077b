//! Evaluates a printed expression exactly, with standard operator precedence.

use std::iter::Peekable;
use std::str::SplitWhitespace;

use super::hands::Rational;

/// Returns the result of each operation in `text`. Panics on a division by zero, or unless `text`
/// is canonical: no `+` follows a `-` in a sum, no `*` follows a `/` in a product, and parentheses
/// enclose only a sum inside a product.
pub fn evaluate_steps(text: &str) -> Vec<Rational> {
    let spaced_text = text.replace('(', "( ").replace(')', " )");
    let tokens = spaced_text.split_whitespace().peekable();
    let mut evaluator = Evaluator { text, tokens, steps: Vec::new() };
    evaluator.parse_sum();
    assert_eq!(evaluator.tokens.next(), None, "{text}");
    evaluator.steps
}

struct Evaluator<'a> {
    text: &'a str,
    tokens: Peekable<SplitWhitespace<'a>>,
    steps: Vec<Rational>,
}

/// Each method returns a value, and the operators of the sum or product that computed it.
impl Evaluator<'_> {
    fn parse_sum(&mut self) -> (Rational, String) {
        self.parse_operands("+-", Self::parse_product)
    }

    fn parse_product(&mut self) -> (Rational, String) {
        let is_parenthesized = self.tokens.peek() == Some(&"(");
        let (value, operators) = self.parse_operands("*/", Self::parse_factor);
        assert!(
            !is_parenthesized || !operators.is_empty(),
            "parentheses outside a product: {}",
            self.text
        );
        (value, operators)
    }

    fn parse_factor(&mut self) -> (Rational, String) {
        match self.tokens.next().unwrap() {
            "(" => {
                let (value, operators) = self.parse_sum();
                assert!(!operators.is_empty(), "parentheses without a sum: {}", self.text);
                assert_eq!(self.tokens.next(), Some(")"));
                (value, operators)
            }
            number => (Rational::from_integer(number.parse().unwrap()), String::new()),
        }
    }

    fn parse_operands(
        &mut self,
        symbols: &str,
        parse_operand: fn(&mut Self) -> (Rational, String),
    ) -> (Rational, String) {
        let (mut value, mut operators) = (parse_operand(self).0, String::new());
        while let Some(symbol) = self.tokens.next_if(|token| symbols.contains(token)) {
            value = value.apply(symbol.parse().unwrap(), parse_operand(self).0).expect(self.text);
            self.steps.push(value);
            operators += symbol;
        }
        assert!(
            !operators.contains("-+") && !operators.contains("/*"),
            "operator order: {}",
            self.text
        );
        (value, operators)
    }
}
