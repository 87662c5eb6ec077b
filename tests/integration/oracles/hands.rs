//! Brute-force search: 24 permutations, 6^3 operators and two tree shapes.

/// A signed fraction in lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rational(i128, i128);

impl Rational {
    pub fn from_integer(integer: u32) -> Rational {
        Rational(integer.into(), 1)
    }

    /// Applies `+ - * /`, or `_` and `\`, the reversed subtraction and division. Returns `None` for
    /// a division by zero.
    pub fn apply(self, operator: char, other: Rational) -> Option<Rational> {
        let (Rational(a, b), Rational(c, d)) = (self, other);
        let (numerator, denominator) = match operator {
            '+' => (a * d + c * b, b * d),
            '-' => (a * d - c * b, b * d),
            '*' => (a * c, b * d),
            '/' => (a * d, b * c),
            '_' => return other.apply('-', self),
            '\\' => return other.apply('/', self),
            _ => panic!("{operator:?} is not an operator"),
        };
        let divisor = compute_gcd(numerator.abs(), denominator.abs()) * denominator.signum();
        (denominator != 0).then(|| Rational(numerator / divisor, denominator / divisor))
    }

    pub fn is_negative(self) -> bool {
        self.0 < 0
    }

    pub fn is_integer(self) -> bool {
        self.1 == 1
    }

    /// Returns the value if it is a valid card.
    pub fn to_card(self) -> Option<u32> {
        (self.1 == 1 && (1..=10_000).contains(&self.0)).then_some(self.0 as u32)
    }
}

fn compute_gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { compute_gcd(b, a % b) }
}

pub const OPERATORS: [char; 6] = ['+', '-', '*', '/', '_', '\\'];

pub fn is_solvable(cards: [u32; 4]) -> bool {
    is_solvable_with_filter(cards, |_| true)
}

/// Returns true if an expression equals 24 and all its intermediate results satisfy `is_allowed`.
pub fn is_solvable_with_filter(cards: [u32; 4], is_allowed: fn(Rational) -> bool) -> bool {
    let apply = |x: Rational, operator, y| x.apply(operator, y).filter(|&value| is_allowed(value));
    generate_permutations(cards).any(|permutation| {
        let [a, b, c, d] = permutation.map(Rational::from_integer);
        generate_operator_triples().any(|[p, q, r]| {
            let left_deep = || apply(apply(apply(a, p, b)?, q, c)?, r, d);
            let balanced = || apply(apply(a, p, b)?, q, apply(c, r, d)?);
            [left_deep(), balanced()].contains(&Some(Rational::from_integer(24)))
        })
    })
}

/// Generates all 24 permutations of `cards`.
pub fn generate_permutations(cards: [u32; 4]) -> impl Iterator<Item = [u32; 4]> {
    let index_tuples = (0..256).map(|n| [n % 4, n / 4 % 4, n / 16 % 4, n / 64]);
    let permutations =
        index_tuples.filter(|permutation| (0..4).all(|index| permutation.contains(&index)));
    permutations.map(move |permutation| permutation.map(|index| cards[index]))
}

fn generate_operator_triples() -> impl Iterator<Item = [char; 3]> {
    (0..216).map(|n| [n % 6, n / 6 % 6, n / 36].map(|index| OPERATORS[index]))
}

/// Generates every hand of cards from 1 to `max_card`, each in ascending order.
pub fn generate_all_hands(max_card: u32) -> Vec<[u32; 4]> {
    let mut hands = Vec::new();
    for a in 1..=max_card {
        for b in a..=max_card {
            for c in b..=max_card {
                hands.extend((c..=max_card).map(|d| [a, b, c, d]));
            }
        }
    }
    hands
}

/// Generates every sequence of four cards from 1 to `max_card`.
pub fn generate_ordered_hands(max_card: u32) -> Vec<[u32; 4]> {
    let decode_hand =
        |index: u32| [0, 1, 2, 3].map(|position| 1 + index / max_card.pow(position) % max_card);
    (0..max_card.pow(4)).map(decode_hand).collect()
}
