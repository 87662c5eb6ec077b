//! Runs every `.in`/`.out` pair through the library, the binary and the submission file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::programs::{FLIP_GAME, Program, TWENTY_FOUR, TempDirectory};

/// Returns the `.in` and `.out` paths of each sample in `directory`, or the path of an unpaired
/// file. Files with other extensions and hidden files are not samples.
fn find_samples(directory: &Path) -> Result<Vec<[PathBuf; 2]>, PathBuf> {
    let mut samples = Vec::new();
    for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let path = entry.path();
        let pair = ["in", "out"].map(|extension| path.with_extension(extension));
        if entry.file_name().to_string_lossy().starts_with('.') || !pair.contains(&path) {
            continue;
        }
        if !pair.iter().all(|file| file.is_file()) {
            return Err(path);
        }
        if path == pair[0] {
            samples.push(pair);
        }
    }
    Ok(samples)
}

/// Runs each sample of `program`, and compares the output token by token, as a judge does.
fn assert_samples_pass(program: Program) {
    let directory = program.get_samples_directory();
    let samples = find_samples(&directory)
        .unwrap_or_else(|path| panic!("{} is not part of an .in/.out pair", path.display()));
    assert!(!samples.is_empty(), "{} has no samples", directory.display());
    let submission = program.compile_submission();
    for [input_path, output_path] in samples {
        let (input, expected) = (read_text(&input_path), read_text(&output_path));
        for (runner_name, actual) in [
            ("library", program.run_library(input.as_bytes())),
            ("binary", program.run_binary(&[], input.as_bytes())),
            ("submission file", submission.run_binary(input.as_bytes())),
        ] {
            let is_equal = actual.stdout.split_whitespace().eq(expected.split_whitespace());
            assert!(
                is_equal && actual.exit_code == Some(0),
                "{}, {runner_name}:\nexpected {expected:?}\n  actual {actual:?}",
                input_path.display()
            );
        }
    }
}

/// Reads a sample file without the byte-order mark that an editor may add.
fn read_text(path: &Path) -> String {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.trim_start_matches('\u{feff}').into()
}

#[test]
fn twenty_four_passes_as_library_binary_and_submission() {
    assert_samples_pass(TWENTY_FOUR);
}

#[test]
fn flip_game_passes_as_library_binary_and_submission() {
    assert_samples_pass(FLIP_GAME);
}

#[test]
fn ignores_other_files_and_rejects_unpaired_sample() {
    let directory = TempDirectory::new();
    let create_file = |name| {
        let path = directory.path.join(name);
        fs::write(&path, "").unwrap();
        path
    };
    let pair = ["a.in", "a.out"].map(create_file);
    for name in ["a.in~", "a.in.bak", "#a.in#", ".a.in.swp", "._a.in", "notes.txt"] {
        create_file(name);
    }
    assert_eq!(find_samples(&directory.path), Ok(vec![pair]));
    for name in ["b.in", "b.out"] {
        let unpaired_path = create_file(name);
        assert_eq!(find_samples(&directory.path), Err(unpaired_path.clone()));
        fs::remove_file(unpaired_path).unwrap();
    }
}
