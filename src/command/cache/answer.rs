//! The cache for plain answers.
//!
//! A program has few distinct answers, so the cache stores a one-byte code per key. Each answer is
//! written with a fixed-size copy, which needs no branch on its length: `No\n` is copied with its
//! padding, the write offset advances by 3, and the next answer overwrites the padding.

use std::marker::PhantomData;

use super::{Cache, Solve};

/// The code of a case that is not yet solved. Every other code is an answer index plus 1.
const UNSOLVED_CODE: u8 = 0;

/// Affects only performance: glibc provides a zeroed block of this size as untouched pages. It
/// clears a smaller block explicitly, which adds about 3% to the run time for one board.
const MIN_TABLE_SIZE: usize = 1 << 18;

const PADDED_LINE_SIZE: usize = 16;

/// An answer and its LF, then padding. The last byte is the length without the padding.
type PaddedLine = [u8; PADDED_LINE_SIZE];

pub struct AnswerCache<C> {
    /// The code for each cache key.
    codes: Vec<u8>,
    /// The line for each code. One entry per `u8` value eliminates the bounds check.
    lines: [PaddedLine; 256],
    output: Vec<u8>,
    /// Keys are valid for only one case type.
    _marker: PhantomData<C>,
}

impl<C: Solve> AnswerCache<C> {
    pub fn new() -> AnswerCache<C> {
        let mut lines = [[0; PADDED_LINE_SIZE]; 256];
        for (index, answer) in C::list_answers().into_iter().enumerate() {
            let line = answer + "\n";
            let [padded_text @ .., length] = &mut lines[index + 1];
            padded_text[..line.len()].copy_from_slice(line.as_bytes());
            *length = line.len() as u8;
        }
        let codes = vec![UNSOLVED_CODE; C::CACHE_SIZE.max(MIN_TABLE_SIZE)];
        AnswerCache { codes, lines, output: Vec::new(), _marker: PhantomData }
    }
}

impl<C: Solve> Cache<C> for AnswerCache<C> {
    fn format_cases(&mut self, cases: &[C]) -> &[u8] {
        self.output.resize(self.output.len().max(cases.len() * PADDED_LINE_SIZE), 0);
        // Local slices stay in registers across the stores below.
        let (codes, output) = (&mut self.codes[..C::CACHE_SIZE], &mut self.output[..]);
        let mut output_length = 0;
        for &case in cases {
            let line = &self.lines[usize::from(get_or_compute_code(codes, case))];
            output[output_length..output_length + PADDED_LINE_SIZE].copy_from_slice(line);
            let [.., line_length] = *line;
            output_length += usize::from(line_length);
        }
        &output[..output_length]
    }
}

fn get_or_compute_code(codes: &mut [u8], case: impl Solve) -> u8 {
    let Some(key) = case.compute_cache_key() else {
        return compute_code(case);
    };
    if codes[key] == UNSOLVED_CODE {
        codes[key] = compute_code(case);
    }
    codes[key]
}

#[cold]
fn compute_code(case: impl Solve) -> u8 {
    case.compute_answer_index() + 1
}
