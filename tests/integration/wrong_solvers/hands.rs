//! Common wrong solutions of the 24 game, as variants of a correct floating-point solver.

use crate::oracles::hands::generate_permutations;

type Cards = [u32; 4];

#[derive(Clone, Copy)]
pub struct Solver {
    /// Returns the value of every expression that is tried.
    search: fn(Solver, Cards) -> Vec<f64>,
    permute: fn(Cards) -> Vec<Cards>,
    /// The tree shapes in postfix notation: a letter is a card, and a dot is an operator.
    shapes: &'static [&'static str],
    /// Additional shapes that leave cards unused.
    partial_shapes: &'static [&'static str],
    /// Whether each operation also tries its operands in reverse order.
    swaps_operands: bool,
    divide: fn(f64, f64) -> f64,
    is_24: fn(f64) -> bool,
}

const BALANCED: &str = "ab.cd..";
const LEFT_DEEP: &str = "ab.c.d.";
/// The three unbalanced shapes in which a card is the left operand of a subexpression.
const NESTED: [&str; 3] = ["abc..d.", "abc.d..", "abcd..."];
const UNBALANCED_SHAPES: &[&str] = &[LEFT_DEEP, NESTED[0], NESTED[1], NESTED[2]];
const ALL_SHAPES: &[&str] = &[BALANCED, LEFT_DEEP, NESTED[0], NESTED[1], NESTED[2]];

/// This solver is correct within the judge's limits.
pub const CORRECT_SOLVER: Solver = Solver {
    search: Solver::search_shapes,
    permute: |cards| generate_permutations(cards).collect(),
    shapes: ALL_SHAPES,
    partial_shapes: &[],
    swaps_operands: false,
    divide: |x, y| x / y,
    is_24: |value| (value - 24.0).abs() < 1e-6,
};

/// Each wrong solver, with the name of the sample that detects it.
pub const WRONG_SOLVERS: [(&str, Solver); 21] = [
    ("float_equality", Solver { is_24: |value| value == 24.0, ..CORRECT_SOLVER }),
    ("near_miss", Solver { is_24: |value| value as i32 == 24, ..CORRECT_SOLVER }),
    ("near_miss", Solver { is_24: |value| (value - 24.0).abs() < 0.51, ..CORRECT_SOLVER }),
    ("near_miss", Solver { is_24: |value| value.round() == 24.0, ..CORRECT_SOLVER }),
    (
        "zero_over_zero",
        Solver { is_24: |value| value.is_nan() || (CORRECT_SOLVER.is_24)(value), ..CORRECT_SOLVER },
    ),
    ("integer_division", Solver { divide: |x, y| (x / y).trunc(), ..CORRECT_SOLVER }),
    ("integer_division", Solver { divide: divide_exact_or_nan, ..CORRECT_SOLVER }),
    ("missing_chain_shape", Solver { shapes: &[BALANCED], ..CORRECT_SOLVER }),
    (
        "missing_chain_shape",
        Solver { shapes: &[BALANCED, NESTED[0], NESTED[1], NESTED[2]], ..CORRECT_SOLVER },
    ),
    ("missing_pairs_shape", Solver { shapes: UNBALANCED_SHAPES, ..CORRECT_SOLVER }),
    ("missing_nested_shape", Solver { shapes: &[BALANCED, LEFT_DEEP], ..CORRECT_SOLVER }),
    ("missing_reversed_operands", Solver { search: omit_reversed_difference, ..CORRECT_SOLVER }),
    ("missing_reversed_operands", Solver { search: omit_reversed_quotient, ..CORRECT_SOLVER }),
    ("cards_in_given_order", Solver { permute: |cards| vec![cards], ..CORRECT_SOLVER }),
    // Combines only adjacent operands, in either order.
    (
        "cards_in_given_order",
        Solver { permute: |cards| vec![cards], swaps_operands: true, ..CORRECT_SOLVER },
    ),
    ("cards_in_given_order", Solver { permute: permute_without_sorting, ..CORRECT_SOLVER }),
    ("skipping_the_first_order", Solver { permute: skip_sorted_permutation, ..CORRECT_SOLVER }),
    ("missing_an_order_or_a_reset", Solver { permute: skip_last_card_first, ..CORRECT_SOLVER }),
    ("missing_an_order_or_a_reset", Solver { permute: skip_one_permutation, ..CORRECT_SOLVER }),
    ("cards_read_as_characters", Solver { permute: permute_first_four_digits, ..CORRECT_SOLVER }),
    ("cards_left_over", Solver { partial_shapes: &["ab.", "ab.c.", "abc.."], ..CORRECT_SOLVER }),
];

fn omit_reversed_difference(_: Solver, cards: Cards) -> Vec<f64> {
    combine_pairs(&cards.map(f64::from), |a, b| [a + b, a - b, a * b, a / b, b / a])
}

fn omit_reversed_quotient(_: Solver, cards: Cards) -> Vec<f64> {
    combine_pairs(&cards.map(f64::from), |a, b| [a + b, a - b, b - a, a * b, a / b])
}

/// Replaces each unordered pair of `values` with each of its results, until one value remains.
fn combine_pairs(values: &[f64], compute_results: fn(f64, f64) -> [f64; 5]) -> Vec<f64> {
    if values.len() == 1 {
        return values.to_vec();
    }
    let mut final_values = Vec::new();
    for second_index in 1..values.len() {
        for first_index in 0..second_index {
            let mut remaining = values.to_vec();
            let (b, a) = (remaining.remove(second_index), remaining.remove(first_index));
            for result in compute_results(a, b) {
                let next_values = [&remaining[..], &[result]].concat();
                final_values.extend(combine_pairs(&next_values, compute_results));
            }
        }
    }
    final_values
}

fn divide_exact_or_nan(x: f64, y: f64) -> f64 {
    let quotient = x / y;
    if quotient.fract() == 0.0 { quotient } else { f64::NAN }
}

fn permute_without_sorting(cards: Cards) -> Vec<Cards> {
    generate_permutations(cards).filter(|&permutation| permutation >= cards).collect()
}

fn skip_sorted_permutation(mut cards: Cards) -> Vec<Cards> {
    cards.sort();
    generate_permutations(cards).filter(|&permutation| permutation > cards).collect()
}

/// Models `i < 3` in the loop that selects the first card.
fn skip_last_card_first(cards: Cards) -> Vec<Cards> {
    let indices = generate_permutations([0, 1, 2, 3]).filter(|indices| indices[0] < 3);
    indices.map(|indices| indices.map(|index| cards[index as usize])).collect()
}

/// Models a typo in a hard-coded table of permutations.
fn skip_one_permutation(cards: Cards) -> Vec<Cards> {
    generate_permutations(cards).skip(1).collect()
}

fn permute_first_four_digits(cards: Cards) -> Vec<Cards> {
    let text = cards.map(|card| card.to_string()).concat();
    generate_permutations([0, 1, 2, 3].map(|index| (text.as_bytes()[index] - b'0').into()))
        .collect()
}

impl Solver {
    pub fn is_solvable(self, cards: Cards) -> bool {
        (self.search)(self, cards).into_iter().any(self.is_24)
    }

    fn search_shapes(self, cards: Cards) -> Vec<f64> {
        let mut values = Vec::new();
        for permutation in (self.permute)(cards) {
            let shapes = self.shapes.iter().chain(self.partial_shapes);
            values.extend(shapes.flat_map(|shape| self.evaluate_shape(shape, permutation)));
        }
        values
    }

    /// Returns every value of `shape` with `cards` in the given order.
    fn evaluate_shape(self, shape: &str, cards: Cards) -> Vec<f64> {
        let mut stack: Vec<Vec<f64>> = Vec::new();
        for symbol in shape.bytes() {
            if symbol != b'.' {
                stack.push(vec![cards[usize::from(symbol - b'a')].into()]);
                continue;
            }
            let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
            let mut results = Vec::new();
            for &x in &left {
                for &y in &right {
                    results.extend([x + y, x - y, x * y, (self.divide)(x, y)]);
                    if self.swaps_operands {
                        results.extend([y - x, (self.divide)(y, x)]);
                    }
                }
            }
            stack.push(results);
        }
        stack.concat()
    }
}
