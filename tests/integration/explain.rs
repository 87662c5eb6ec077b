//! `--explain` prints each case as it was parsed, and an oracle verifies each solution.

use judge_classics::flip_game::{self, Board};
use judge_classics::twenty_four::{self, Hand};

use crate::common::generators::{Rng, format_boards, format_hands};
use crate::common::process::ProcessOutput;
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR};
use crate::oracles::boards::{apply_move, compute_minimum_moves};
use crate::oracles::expression::evaluate_steps;
use crate::oracles::hands::{
    Rational, generate_all_hands, generate_permutations, is_solvable, is_solvable_with_filter,
};

#[test]
fn explains_example_hands() {
    let output = TWENTY_FOUR.run_binary(&["--explain"], b"3\n8 3 8 3\n9 1 9 9\n6 7 8 9\n");
    let expected = "\
8 3 8 3: Yes, 8 / (3 - 8 / 3) = 24
9 1 9 9: No
6 7 8 9: Yes, 6 * 8 / (9 - 7) = 24
";
    assert_eq!(output, ProcessOutput::from_stdout(expected));
}

#[test]
fn sorts_literals_first_and_operands_ascending() {
    let expected = "\
1 1 1 8: Yes, 8 * (1 + 1 + 1) = 24
1 3 5 13: Yes, (5 - 3) * (13 - 1) = 24
";
    let output = TWENTY_FOUR.run_binary(&["--explain"], b"2\n1 1 1 8\n1 3 5 13\n");
    assert_eq!(output, ProcessOutput::from_stdout(expected));
}

#[test]
fn prints_normalized_cards() {
    for input in ["1\n09,001, 9,0100", "1\n9\r\n1\r\n9\r\n100\r\n", "1\n９；１；９；１００"]
    {
        let output = TWENTY_FOUR.run_binary(&["--explain"], input.as_bytes());
        assert_eq!(output, ProcessOutput::from_stdout("9 1 9 100: No\n"), "{input:?}");
    }
}

#[test]
fn explains_example_boards() {
    let input = "\
bwwb bbwb bwwb bwww
bwbw wwww bbwb bwwb
WWBB WBBB BBBB BBBB
wwww wwww wwww wwww
";
    let expected = "\
4 moves to all black
bwwb  xx..
bbwb  .x..
bwwb  ....
bwww  ..x.

Impossible
bwbw
wwww
bbwb
bwwb

1 move to all black
wwbb  x...
wbbb  ....
bbbb  ....
bbbb  ....

0 moves to all white
wwww  ....
wwww  ....
wwww  ....
wwww  ....

";
    assert_eq!(
        FLIP_GAME.run_binary(&["--explain"], input.as_bytes()),
        ProcessOutput::from_stdout(expected)
    );
}

/// Verifies the explanation of each hand. Returns the count of solved hands, and the count of those
/// whose expression has a fraction.
fn verify_expressions(hands: &[[u32; 4]]) -> (usize, usize) {
    let input = format_hands(hands);
    let verdicts = TWENTY_FOUR.run_binary(&[], input.as_bytes()).stdout;
    let explanations = TWENTY_FOUR.run_binary(&["--explain"], input.as_bytes()).stdout;
    assert_eq!(verdicts.lines().count(), hands.len());
    assert_eq!(explanations.lines().count(), hands.len());
    let (mut solved_count, mut fractional_count) = (0, 0);
    for ((&hand, verdict), line) in hands.iter().zip(verdicts.lines()).zip(explanations.lines()) {
        let [a, b, c, d] = hand;
        let (cards, answer) = line.split_once(": ").expect(line);
        assert_eq!(cards, format!("{a} {b} {c} {d}"));
        if verdict == "No" {
            assert_eq!(answer, "No", "{line}");
            continue;
        }
        let text = answer.strip_prefix("Yes, ").and_then(|text| text.strip_suffix(" = 24"));
        let text = text.unwrap_or_else(|| panic!("{hand:?}: {line}"));
        let steps = evaluate_steps(text);
        assert_eq!(steps.last(), Some(&Rational::from_integer(24)), "{line}");
        assert!(!steps.iter().any(|step| step.is_negative()), "{line}");
        if !steps.iter().all(|step| step.is_integer()) {
            assert!(
                !is_solvable_with_filter(hand, Rational::is_integer),
                "unnecessary fraction in {line}"
            );
            fractional_count += 1;
        }

        let mut used_cards: Vec<u32> = text.split([' ', '(', ')']).flat_map(str::parse).collect();
        let mut expected_cards = hand;
        used_cards.sort();
        expected_cards.sort();
        assert_eq!(used_cards, expected_cards, "{line}");

        let solution = twenty_four::solve(Hand::new(hand).unwrap()).unwrap();
        assert_eq!(format!("Yes, {solution}"), answer, "the library's explanation");
        solved_count += 1;
    }
    (solved_count, fractional_count)
}

#[test]
fn explains_all_hands_up_to_13() {
    // The second repetition is served from the cache.
    assert_eq!(verify_expressions(&generate_all_hands(13).repeat(2)), (2 * 1362, 2 * 16));
}

/// The cache holds hands of cards up to 31, with one entry for all permutations of a hand.
#[test]
fn explains_all_permutations_at_cache_boundary() {
    let solvable = [[1, 4, 5, 6], [3, 3, 8, 8], [1, 2, 4, 31], [1, 2, 5, 32]];
    let unsolvable = [[1, 9, 9, 9], [1, 13, 17, 31], [1, 13, 17, 32]];
    assert!(solvable.into_iter().all(is_solvable) && !unsolvable.into_iter().any(is_solvable));
    let hands =
        Vec::from_iter(solvable.into_iter().chain(unsolvable).flat_map(generate_permutations));
    let (solved_count, _) = verify_expressions(&hands.repeat(2));
    assert_eq!(solved_count, 2 * 24 * solvable.len());
}

#[test]
fn prints_every_card_value() {
    let hands = Vec::from_iter((1..=10_000).map(|card| [card, 24, card, 1]));
    let (solved_count, _) = verify_expressions(&hands);
    assert_eq!(solved_count, hands.len());
}

#[test]
fn explains_hands_of_large_cards() {
    let mut rng = Rng(7);
    let mut hands: Vec<_> =
        (0..30_000).map(|n| rng.generate_hand([50, 300, 10_000][n % 3])).collect();
    hands.push([10_000, 10_000, 10_000, 9976]);
    hands.push([10_000, 10_000, 10_000, 24]);
    hands.push([10_000, 10_000, 9994, 9996]);
    let (solved_count, fractional_count) = verify_expressions(&hands);
    assert!(
        solved_count > 1000 && fractional_count > 20,
        "insufficient coverage: {solved_count}, {fractional_count}"
    );
}

/// Verifies the `explanation` of a `board` whose minimum is `move_count` moves.
fn verify_moves(board: u16, move_count: u8, explanation: &str) {
    let (heading, grids) = explanation.split_once('\n').unwrap();
    let row_pairs = grids.lines().map(|line| line.split_once("  ").expect(explanation));
    let (rows, moves): (Vec<_>, Vec<_>) = row_pairs.unzip();
    assert_eq!(rows.join("\n") + "\n", format_boards(&[board]));
    assert!(moves.iter().all(|row| row.len() == 4 && row.replace(['x', '.'], "").is_empty()));

    let flipped_cells: Vec<_> = moves.concat().match_indices('x').map(|(cell, _)| cell).collect();
    assert_eq!(flipped_cells.len(), usize::from(move_count), "{explanation}");
    let colour = match flipped_cells.into_iter().fold(board, apply_move) {
        0 => "black",
        u16::MAX => "white",
        mixed => panic!("{explanation}\nends as {mixed:016b}"),
    };
    let plural = if move_count == 1 { "" } else { "s" };
    assert_eq!(heading, format!("{move_count} move{plural} to all {colour}"));

    let solution = flip_game::solve(Board { white: board }).unwrap();
    assert_eq!(solution.to_string(), format!("{heading}\n{}", moves.join("\n")), "in the library");
}

#[test]
fn explains_all_boards() {
    // The second repetition is served from the cache.
    let boards: Vec<u16> = (0..=u16::MAX).chain(0..=u16::MAX).collect();
    let stdout = FLIP_GAME.run_binary(&["--explain"], format_boards(&boards).as_bytes()).stdout;
    let explanations = Vec::from_iter(stdout.split_inclusive("\n\n"));
    assert_eq!(explanations.len(), boards.len());
    let minimum_moves = compute_minimum_moves();
    for (board, explanation) in boards.into_iter().zip(explanations) {
        let board_text = format_boards(&[board]);
        assert_eq!(format!("{}\n", Board { white: board }), board_text, "in the library");
        match minimum_moves[usize::from(board)] {
            Some(move_count) => {
                verify_moves(board, move_count, explanation.strip_suffix("\n\n").unwrap())
            }
            None => assert_eq!(explanation, format!("Impossible\n{board_text}\n")),
        }
    }
}
