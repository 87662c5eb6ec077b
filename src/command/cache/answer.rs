//! The cache for plain answers.
//!
//! A program has few distinct answers, so the cache stores a one-byte code per key. Each answer is
//! written with a fixed-size copy, which needs no branch on its length: `No\n` is copied with its
//! padding, the write offset advances by 3, and the next answer overwrites the padding.

use std::marker::PhantomData;

use super::table::{EntryWriter, Table};
use super::{Cache, Solve};

const PADDED_LINE_SIZE: usize = 16;

/// An answer and its LF, then padding. The last byte is the length without the padding.
type PaddedLine = [u8; PADDED_LINE_SIZE];

pub struct AnswerCache<C> {
    /// A code is an answer index plus 1, because 0 marks a miss.
    codes: Table<u8>,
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
        AnswerCache { codes: Table::default(), lines, output: Vec::new(), _marker: PhantomData }
    }
}

impl<C: Solve> Cache<C> for AnswerCache<C> {
    fn format_cases(&mut self, cases: &[C]) -> &[u8] {
        self.output.resize(self.output.len().max(cases.len() * PADDED_LINE_SIZE), 0);
        let mut writer = AnswerWriter { lines: &self.lines, output: &mut self.output, length: 0 };
        self.codes.write_batch(cases, &mut writer);
        &writer.output[..writer.length]
    }
}

struct AnswerWriter<'a> {
    lines: &'a [PaddedLine; 256],
    /// Its length is at least one padded line per case.
    output: &'a mut [u8],
    length: usize,
}

impl<C: Solve> EntryWriter<C, u8> for AnswerWriter<'_> {
    fn create_result_entry(&mut self, case: C) -> u8 {
        compute_code(case)
    }

    fn create_complete_entry(&mut self, _: C, code: u8) -> u8 {
        code
    }

    fn write_entry(&mut self, code: u8) {
        let line = &self.lines[usize::from(code)];
        let [.., line_length] = *line;
        self.output[self.length..self.length + PADDED_LINE_SIZE].copy_from_slice(line);
        self.length += usize::from(line_length);
    }

    /// An answer has no prefix.
    fn write_prefix(&mut self, _: C) {}

    fn write_uncached_result(&mut self, case: C) {
        EntryWriter::<C, u8>::write_entry(self, compute_code(case));
    }
}

#[cold]
#[inline(never)] // Keeps the solver out of the loops over cached cases.
fn compute_code(case: impl Solve) -> u8 {
    case.compute_answer_index() + 1
}
