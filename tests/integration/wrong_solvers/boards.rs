//! Common wrong solutions of Flip Game, as variants of a search over all sets of moves.
//!
//! Each is written for one orientation and one colour. `generate_symmetries` covers the others.

use std::array;
use std::collections::HashMap;

use crate::oracles::boards::apply_move;

const BLACK: u16 = 0;
const WHITE: u16 = u16::MAX;
const TOP_ROW: u16 = 0xf000;
const BOTTOM_ROW: u16 = 0x000f;

/// Returns the eight orientations of `board`, each also with its colours swapped.
pub fn generate_symmetries(board: u16) -> [u16; 16] {
    array::from_fn(|symmetry| {
        let get_source_cell = |cell: usize| {
            let (row, column) = (cell / 4, cell % 4);
            let (row, column) = if symmetry & 1 == 0 { (row, column) } else { (column, row) };
            let row = if symmetry & 2 == 0 { row } else { 3 - row };
            let column = if symmetry & 4 == 0 { column } else { 3 - column };
            4 * row + column
        };
        let transformed_board: u16 = (0..16)
            .filter(|&cell| board & get_cell_mask(get_source_cell(cell)) != 0)
            .map(get_cell_mask)
            .sum();
        if symmetry & 8 == 0 { transformed_board } else { !transformed_board }
    })
}

fn get_cell_mask(cell: usize) -> u16 {
    0x8000 >> cell
}

#[derive(Clone, Copy)]
pub struct Solver {
    /// The cells that each move toggles.
    moves: [u16; 16],
    targets: &'static [u16],
    /// The cells that are compared with a target.
    checked_mask: u16,
    /// Boards that are answered 0 without a search.
    solved_boards: &'static [u16],
    max_move_count: u32,
    skipped_mask: u16,
    /// Selects the set of moves to report, from the sets that reach each target.
    select: Selector,
}

type Selector = fn(&[Vec<u16>]) -> Option<u16>;

pub fn create_correct_solver() -> Solver {
    Solver {
        moves: array::from_fn(|cell| apply_move(0, cell)),
        targets: &[BLACK, WHITE],
        checked_mask: u16::MAX,
        solved_boards: &[BLACK, WHITE],
        max_move_count: 16,
        skipped_mask: 0,
        select: |sets| find_smallest_set(sets, |_| true),
    }
}

/// Returns a solver that never flips `cell`, as with an off-by-one loop bound.
pub fn create_skipping_solver(cell: usize) -> Solver {
    Solver { skipped_mask: get_cell_mask(cell), ..create_correct_solver() }
}

fn find_smallest_set(sets: &[Vec<u16>], is_tried: fn(u16) -> bool) -> Option<u16> {
    sets.concat().into_iter().filter(|&set| is_tried(set)).min_by_key(|set| set.count_ones())
}

/// Sets each free variable of Gaussian elimination in turn, and keeps it if the move count
/// decreases. The free variables are the moves in the bottom row.
fn improve_greedily(sets: &[u16]) -> Option<u16> {
    let find_with_free_variables =
        |free_variables: u16| sets.iter().copied().find(|set| set & BOTTOM_ROW == free_variables);
    let mut best_set = find_with_free_variables(0)?;
    for cell in 12..16 {
        let other = find_with_free_variables(best_set & BOTTOM_ROW | get_cell_mask(cell))?;
        if other.count_ones() < best_set.count_ones() {
            best_set = other;
        }
    }
    Some(best_set)
}

impl Solver {
    /// Evaluates every set of moves once, and returns a function that solves a board.
    pub fn precompute_solutions(self) -> impl Fn(u16) -> Option<u8> {
        // The index of each effect is the bitmask of its set of moves.
        let mut effects = vec![0];
        for toggled_cells in self.moves.iter().rev() {
            effects.extend(effects.clone().iter().map(|effect| effect ^ toggled_cells));
        }
        let mut sets_by_effect: HashMap<u16, Vec<u16>> = HashMap::new();
        for (set, effect) in (0..=u16::MAX).zip(effects) {
            if set & self.skipped_mask == 0 && set.count_ones() <= self.max_move_count {
                sets_by_effect.entry(effect & self.checked_mask).or_default().push(set);
            }
        }
        move |board| {
            if self.solved_boards.contains(&board) {
                return Some(0);
            }
            let find_sets =
                |target| sets_by_effect.get(&((board ^ target) & self.checked_mask)).cloned();
            let sets = Vec::from_iter(self.targets.iter().filter_map(find_sets));
            (self.select)(&sets).map(|set| set.count_ones() as u8)
        }
    }
}

/// Returns each wrong solver, with the name of the samples that detect it.
pub fn create_wrong_solvers() -> Vec<(&'static str, Solver)> {
    let correct_solver = create_correct_solver();
    let with_selector = |select: Selector| Solver { select, ..correct_solver };
    let uniform_last_row_targets = &[BLACK, WHITE, BLACK ^ BOTTOM_ROW, WHITE ^ BOTTOM_ROW];
    let mut solvers = vec![
        ("aiming_at_one_colour", Solver { targets: &[BLACK], ..correct_solver }),
        (
            "zero_moves",
            Solver {
                solved_boards: &[BLACK],
                ..with_selector(|sets| find_smallest_set(sets, |set| set != 0))
            },
        ),
        (
            "last_line_of_either_colour",
            Solver { targets: uniform_last_row_targets, ..correct_solver },
        ),
        ("unchecked_cell", Solver { checked_mask: !get_cell_mask(12), ..correct_solver }),
        ("unchecked_cell", Solver { checked_mask: !get_cell_mask(13), ..correct_solver }),
        (
            "skipping_a_first_line",
            with_selector(|sets| find_smallest_set(sets, |set| set & TOP_ROW != 0)),
        ),
        (
            "skipping_a_first_line",
            with_selector(|sets| find_smallest_set(sets, |set| set & TOP_ROW != TOP_ROW)),
        ),
        // Sets are tried in ascending or descending order, per target or for both targets at once.
        ("first_solution_found", with_selector(|sets| sets.first()?.first().copied())),
        ("first_solution_found", with_selector(|sets| sets.first()?.last().copied())),
        ("first_solution_found", with_selector(|sets| sets.concat().into_iter().min())),
        ("first_solution_found", with_selector(|sets| sets.concat().into_iter().max())),
        ("free_variables", Solver { skipped_mask: BOTTOM_ROW, ..correct_solver }),
        (
            "free_variables",
            with_selector(|sets| {
                find_smallest_set(sets, |set| (set & BOTTOM_ROW).count_ones() <= 1)
            }),
        ),
        (
            "free_variables",
            with_selector(|sets| {
                let improved_sets =
                    sets.iter().filter_map(|target_sets| improve_greedily(target_sets));
                improved_sets.min_by_key(|set| set.count_ones())
            }),
        ),
    ];
    solvers.extend(
        (0..6)
            .map(|max_move_count| ("stopping_early", Solver { max_move_count, ..correct_solver })),
    );
    // A corner cell, an edge cell and an interior cell.
    solvers.extend([0, 1, 5].map(|cell| ("skipping_a_cell", create_skipping_solver(cell))));

    // A move omits its own cell or a neighbour, or wraps around an edge.
    let is_in_last_column = |cell: usize| cell % 4 == 3;
    let own_cell = array::from_fn(get_cell_mask);
    let neighbour =
        array::from_fn(|cell| if is_in_last_column(cell) { 0 } else { get_cell_mask(cell + 1) });
    let same_row =
        array::from_fn(|cell| if is_in_last_column(cell) { get_cell_mask(cell - 3) } else { 0 });
    let next_row =
        array::from_fn(|cell| if is_in_last_column(cell) { get_cell_mask(cell) >> 1 } else { 0 });
    for (name, errors) in [
        ("missing_a_neighbour", own_cell),
        ("missing_a_neighbour", neighbour),
        ("wrapping_round_a_side", same_row),
        ("wrapping_round_a_side", next_row),
    ] {
        solvers.extend(generate_move_mutants(errors).map(|solver| (name, solver)));
    }
    solvers
}

/// Generates solvers whose moves are XORed with `errors` at one cell, one row or column, or all
/// cells.
fn generate_move_mutants(errors: [u16; 16]) -> impl Iterator<Item = Solver> {
    let lines = (0..4).flat_map(|n| [TOP_ROW >> (4 * n), 0x8888 >> n]);
    (0..16).map(get_cell_mask).chain(lines).chain([u16::MAX]).filter_map(move |affected_cells| {
        let error =
            |cell: usize| if affected_cells & get_cell_mask(cell) == 0 { 0 } else { errors[cell] };
        let moves = array::from_fn(|cell| apply_move(0, cell) ^ error(cell));
        (moves != create_correct_solver().moves)
            .then(|| Solver { moves, ..create_correct_solver() })
    })
}
