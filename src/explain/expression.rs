//! The syntax tree of a 24 solution, which prints with minimal parentheses.

use std::fmt::{self, Display, Formatter};

use crate::twenty_four::{Card, Fraction, Operator, Solution, TreeShape};

pub enum Expression {
    Literal(Card),
    /// A flattened sum or product: no operand is an operation of the same precedence.
    Operation {
        precedence: Precedence,
        operands: Vec<Operand>,
        value: Fraction,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Precedence {
    /// `+` and `-`
    Additive,
    /// `*` and `/`
    Multiplicative,
}

pub struct Operand {
    /// Whether the operand is a subtrahend or a divisor.
    is_inverted: bool,
    expression: Expression,
}

impl From<Solution> for Expression {
    fn from(solution: Solution) -> Expression {
        let [a, b, c, d] = solution.cards.map(Expression::Literal);
        let [first, second, third] = solution.operators;
        let ab = a.apply_operator(first, b);
        match solution.shape {
            TreeShape::LeftDeep => ab.apply_operator(second, c).apply_operator(third, d),
            TreeShape::Balanced => ab.apply_operator(third, c.apply_operator(second, d)),
        }
    }
}

impl Expression {
    fn apply_operator(self, operator: Operator, other: Expression) -> Expression {
        let (x, y) = (self.get_value(), other.get_value());
        let is_x_smaller = x.numerator * y.denominator < y.numerator * x.denominator;
        let (precedence, is_x_inverted, is_y_inverted) = match operator {
            Operator::Add => (Precedence::Additive, false, false),
            Operator::AbsDiff => (Precedence::Additive, is_x_smaller, !is_x_smaller),
            Operator::Multiply => (Precedence::Multiplicative, false, false),
            Operator::Divide => (Precedence::Multiplicative, false, true),
            Operator::ReverseDivide => (Precedence::Multiplicative, true, false),
        };
        let mut operands = Vec::new();
        self.flatten_into(&mut operands, precedence, is_x_inverted);
        other.flatten_into(&mut operands, precedence, is_y_inverted);
        // Inverted operands sort last, so an intermediate result is negative or fractional only if
        // the final result is. Within each group, literals sort first, in ascending order.
        operands.sort_by_key(|Operand { is_inverted, expression }| {
            (*is_inverted, expression.get_operands().len(), expression.get_value().numerator)
        });
        Expression::Operation { precedence, operands, value: operator.apply(x, y) }
    }

    /// Appends this expression to `siblings`, the operands of an operation of `parent_precedence`.
    fn flatten_into(
        self,
        siblings: &mut Vec<Operand>,
        parent_precedence: Precedence,
        is_inverted: bool,
    ) {
        match self {
            // `a - (b - c)` flattens to `a - b + c`.
            Expression::Operation { precedence, operands, .. }
                if precedence == parent_precedence =>
            {
                for mut operand in operands {
                    operand.is_inverted ^= is_inverted;
                    siblings.push(operand);
                }
            }
            expression => siblings.push(Operand { is_inverted, expression }),
        }
    }

    fn get_value(&self) -> Fraction {
        match *self {
            Expression::Literal(card) => card.into(),
            Expression::Operation { value, .. } => value,
        }
    }

    fn get_operands(&self) -> &[Operand] {
        match self {
            Expression::Literal(_) => &[],
            Expression::Operation { operands, .. } => operands,
        }
    }

    /// Returns true if every operation, evaluated as printed, has an integer result.
    pub fn has_only_integer_steps(&self) -> bool {
        let Fraction { numerator, denominator } = self.get_value();
        numerator % denominator == 0
            && self.get_operands().iter().all(|operand| operand.expression.has_only_integer_steps())
    }
}

impl Display for Expression {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (precedence, operands) = match self {
            Expression::Literal(card) => return write!(f, "{card}"),
            Expression::Operation { precedence, operands, .. } => (precedence, operands),
        };
        for (index, Operand { is_inverted, expression }) in operands.iter().enumerate() {
            if index > 0 {
                f.write_str(match (precedence, is_inverted) {
                    (Precedence::Additive, false) => " + ",
                    (Precedence::Additive, true) => " - ",
                    (Precedence::Multiplicative, false) => " * ",
                    (Precedence::Multiplicative, true) => " / ",
                })?;
            }
            // After flattening, the parent of a sum is always a product.
            if let Expression::Operation { precedence: Precedence::Additive, .. } = expression {
                write!(f, "({expression})")?;
            } else {
                write!(f, "{expression}")?;
            }
        }
        Ok(())
    }
}
