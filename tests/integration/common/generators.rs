//! Seeded cases, and their text in the judges' formats. The benchmark includes this file too.

/// A seeded linear congruential generator, with Knuth's MMIX constants.
pub struct Rng(pub u64);

impl Rng {
    pub fn next_below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.next_below(choices.len())]
    }

    pub fn generate_hand(&mut self, max_card: usize) -> [u32; 4] {
        [(); 4].map(|()| 1 + self.next_below(max_card) as u32)
    }
}

/// Formats the case count, then one hand per line.
pub fn format_hands(hands: &[[u32; 4]]) -> String {
    let lines = hands.iter().map(|[a, b, c, d]| format!("{a} {b} {c} {d}\n"));
    lines.fold(format!("{}\n", hands.len()), |text, line| text + &line)
}

/// Formats four lines per board.
pub fn format_boards(boards: &[u16]) -> String {
    let mut text = String::new();
    for board in boards {
        for bit_index in (0..16).rev() {
            text.push(if board >> bit_index & 1 == 1 { 'w' } else { 'b' });
            if bit_index % 4 == 0 {
                text.push('\n');
            }
        }
    }
    text
}
