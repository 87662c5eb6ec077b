//! `cargo bench`: times the binaries as whole processes, and the library calls, on seeded input.
//!
//! Each binary is compared with a process that only reads: this one, with the argument `read`.

#[path = "../integration/oracles/boards.rs"]
mod board_oracle;
#[path = "../integration/common/generators.rs"]
mod generators;

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{array, env};

use generators::{Rng, format_boards, format_hands};
use judge_classics::flip_game::{self, Board};
use judge_classics::twenty_four::{self, Hand};

const MILLION: usize = 1_000_000;
const BULK_RUN_COUNT: usize = 11;
const JUDGE_SIZE_RUN_COUNT: usize = 201;

fn main() {
    match env::args().nth(1).as_deref() {
        Some("--bench") => {
            run_process_benchmarks();
            run_library_benchmarks();
        }
        Some("read") => while io::stdin().read(&mut [0; 1 << 16]).unwrap() > 0 {},
        // Not on stdout, where a test runner expects a list of tests.
        _ => eprintln!("The benchmark runs only under `cargo bench` without arguments."),
    }
}

fn generate_hands(hand_count: usize, max_card: usize) -> Vec<[u32; 4]> {
    let mut rng = Rng(24);
    (0..hand_count).map(|_| rng.generate_hand(max_card)).collect()
}

/// Samples half of the boards from the solvable boards, and half from all boards.
fn generate_boards(board_count: usize) -> Vec<u16> {
    let mut rng = Rng(16);
    let solvable_boards = board_oracle::list_solvable_boards();
    let generate_board = |_| match rng.next_below(2) {
        0 => rng.next_below(1 << 16) as u16,
        _ => rng.choose(&solvable_boards),
    };
    (0..board_count).map(generate_board).collect()
}

/// Inserts up to two random spaces before each token.
fn add_random_indentation(text: &str) -> String {
    let mut rng = Rng(3);
    let tokens = text.split_inclusive([' ', '\n']);
    tokens.flat_map(|token| [rng.choose(&["", " ", "  "]), token]).collect()
}

/// Converts lines of space-separated tokens to quoted CSV.
fn format_quoted_csv(text: &str) -> String {
    text.lines().map(|line| format!("\"{}\"\r\n", line.trim().replace(' ', "\",\""))).collect()
}

fn run_process_benchmarks() {
    println!("| Workload | Time | Per byte | Ratio to reading only |");
    println!("| --- | ---: | ---: | ---: |");

    let run =
        |name, input: &str| run_process_benchmark(env!("CARGO_BIN_EXE_twenty_four"), name, input);
    let hands = format_hands(&generate_hands(MILLION, 13));
    run("100 hands of 1..10", &format_hands(&generate_hands(100, 10)));
    run("1M hands of 1..13", &hands);
    run("1M hands, CRLF", &hands.replace('\n', "\r\n"));
    run("1M hands, commas", &hands.replace(' ', ", "));
    run("1M hands, quoted CSV", &format_quoted_csv(&hands));
    run("1M hands, trailing spaces", &hands.replace('\n', " \n"));
    run("1M hands, one card per line", &hands.replace(' ', "\n"));
    run("1M hands, all on one line", &hands.replace('\n', " "));
    run("1M hands, random spacing", &add_random_indentation(&hands));
    run("1M hands, full-width commas", &hands.replace(' ', "，"));
    run("1M hands, `--explain`", &hands);
    let hands = format_hands(&generate_hands(MILLION, 30));
    run("1M hands of 1..30", &hands);
    run("1M hands of 1..30, `--explain`", &hands);
    let hands = format_hands(&generate_hands(MILLION / 10, 1000));
    run("100k hands of 1..1000", &hands);
    run("100k hands of 1..1000, `--explain`", &hands);

    let run =
        |name, input: &str| run_process_benchmark(env!("CARGO_BIN_EXE_flip_game"), name, input);
    let board_texts =
        Vec::from_iter(generate_boards(MILLION).into_iter().map(|board| format_boards(&[board])));
    let boards = board_texts.concat();
    let join_rows = |board: &String| board.trim_end().replace('\n', " ") + "\n";
    let spaced_boards = boards.replace('b', "b ").replace('w', "w ");
    run("1 board", &board_texts[0]);
    run("1M boards", &boards);
    run("1M boards, CRLF", &boards.replace('\n', "\r\n"));
    run("1M boards, blank lines", &board_texts.join("\n"));
    run("1M boards, one per line", &String::from_iter(board_texts.iter().map(join_rows)));
    run("1M boards, spaced cells", &spaced_boards);
    run("1M boards, quoted CSV", &format_quoted_csv(&spaced_boards));
    run("1M boards, random indentation", &add_random_indentation(&boards));
    run("1M boards, no-break spaces", &spaced_boards.replace(' ', "\u{a0}"));
    run("1M boards, `--explain`", &boards);
}

/// Times one workload and prints its table row. Passes `--explain` if `name` contains it.
fn run_process_benchmark(binary_path: &str, name: &str, input: &str) {
    let input_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("benchmark.in");
    fs::write(&input_path, input).unwrap();
    let reader_path = env::current_exe().unwrap();
    let options = name.contains("--explain").then_some("--explain");
    // Alternating the two processes distributes noise evenly between them.
    let measure_pair = |_| {
        let program_seconds = measure_seconds(Command::new(binary_path).args(options), &input_path);
        [program_seconds, measure_seconds(Command::new(&reader_path).arg("read"), &input_path)]
    };
    let run_count = if input.len() < MILLION { JUDGE_SIZE_RUN_COUNT } else { BULK_RUN_COUNT };
    let pairs = Vec::from_iter((0..run_count).map(measure_pair));
    let [seconds, read_seconds] =
        array::from_fn(|index| compute_median(pairs.iter().map(|pair| pair[index])));
    let (milliseconds, ratio) = (seconds * 1e3, seconds / read_seconds);
    let nanoseconds_per_byte = seconds * 1e9 / input.len() as f64;
    println!("| {name} | {milliseconds:.1} ms | {nanoseconds_per_byte:.1} ns | {ratio:.1} |");
    fs::remove_file(input_path).unwrap();
}

fn measure_seconds(command: &mut Command, input_path: &Path) -> f64 {
    command.stdin(File::open(input_path).unwrap()).stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?}");
    start.elapsed().as_secs_f64()
}

fn run_library_benchmarks() {
    const CASE_COUNT: usize = 100_000;
    println!("\n| Library call | Time per call |");
    println!("| --- | ---: |");

    for max_card in [13, 1000] {
        let cards = generate_hands(CASE_COUNT, max_card);
        let hands = Vec::from_iter(cards.iter().map(|&cards| Hand::new(cards).unwrap()));
        let name = format!("`twenty_four::solve`, cards 1..{max_card}");
        run_library_benchmark(&name, &hands, |&hand| twenty_four::solve(hand));
        let texts = Vec::from_iter(hands.iter().map(Hand::to_string));
        let name = format!("`parse::<Hand>`, cards 1..{max_card}");
        run_library_benchmark(&name, &texts, |text| text.parse::<Hand>().unwrap());
    }

    let boards =
        Vec::from_iter(generate_boards(CASE_COUNT).into_iter().map(|white| Board { white }));
    run_library_benchmark("`flip_game::solve`", &boards, |&board| flip_game::solve(board));
    let texts = Vec::from_iter(boards.iter().map(Board::to_string));
    run_library_benchmark("`parse::<Board>`", &texts, |text| text.parse::<Board>().unwrap());
}

/// Times `function` on all `inputs`, and prints its table row.
fn run_library_benchmark<T, R>(name: &str, inputs: &[T], function: impl Fn(&T) -> R) {
    let measure_pass = |_| {
        let start = Instant::now();
        for input in inputs {
            black_box(function(black_box(input)));
        }
        start.elapsed().as_secs_f64()
    };
    let nanoseconds =
        compute_median((0..BULK_RUN_COUNT).map(measure_pass)) * 1e9 / inputs.len() as f64;
    println!("| {name} | {nanoseconds:.0} ns |");
}

fn compute_median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
