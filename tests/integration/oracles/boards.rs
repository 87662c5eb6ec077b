//! Breadth-first search over boards. Cell n, in row-major order, is bit 15 - n; white is 1.

use std::collections::VecDeque;

pub fn apply_move(mut board: u16, cell: usize) -> u16 {
    for other in 0..16 {
        if (cell / 4).abs_diff(other / 4) + (cell % 4).abs_diff(other % 4) <= 1 {
            board ^= 1 << (15 - other);
        }
    }
    board
}

/// Returns, for each board, the minimum move count from any of `start_boards`.
fn compute_distances(start_boards: &[u16]) -> Vec<Option<u8>> {
    let moves: Vec<u16> = (0..16).map(|cell| apply_move(0, cell)).collect();
    let mut distances = vec![None; 1 << 16];
    let mut queue: VecDeque<(u16, u8)> = start_boards.iter().map(|&board| (board, 0)).collect();
    for &board in start_boards {
        distances[usize::from(board)] = Some(0);
    }
    while let Some((board, distance)) = queue.pop_front() {
        for next in moves.iter().map(|toggled_cells| board ^ toggled_cells) {
            distances[usize::from(next)].get_or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// Returns, for each board, the minimum move count that makes it one colour.
pub fn compute_minimum_moves() -> Vec<Option<u8>> {
    compute_distances(&[0, u16::MAX])
}

pub fn list_solvable_boards() -> Vec<u16> {
    let minimum_moves = compute_minimum_moves();
    (0..=u16::MAX).filter(|&board| minimum_moves[usize::from(board)].is_some()).collect()
}
