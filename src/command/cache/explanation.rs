//! The cache for `--explain` output.

use std::marker::PhantomData;

use super::table::{EntryWriter, Table};
use super::{Cache, Solve};

/// The start and end offsets of a text, which ends in LF and so is never empty. As an array, it
/// lets `vec!` use a zeroed allocation, whose pages are not touched until they are used.
type Span = [u32; 2];

/// Byte length of the fixed-size copy in `write_entry`. Affects only performance: 48 fits the line
/// of a hand.
const FIXED_COPY_LENGTH: usize = 48;

pub struct ExplanationCache<C> {
    spans: Table<Span>,
    writer: ExplanationWriter,
    /// Keys are valid for only one case type.
    _marker: PhantomData<C>,
}

impl<C: Solve> ExplanationCache<C> {
    pub fn new() -> ExplanationCache<C> {
        let writer = ExplanationWriter { texts: Vec::new(), output: Vec::new() };
        ExplanationCache { spans: Table::default(), writer, _marker: PhantomData }
    }
}

impl<C: Solve> Cache<C> for ExplanationCache<C> {
    fn format_cases(&mut self, cases: &[C]) -> &[u8] {
        self.writer.output.clear();
        self.spans.write_batch(cases, &mut self.writer);
        &self.writer.output
    }
}

struct ExplanationWriter {
    /// The concatenation of all cached texts.
    texts: Vec<u8>,
    output: Vec<u8>,
}

impl<C: Solve> EntryWriter<C, Span> for ExplanationWriter {
    fn create_result_entry(&mut self, case: C) -> Span {
        let start = self.texts.len();
        append_explanation(case, &mut self.texts);
        create_span(start, self.texts.len())
    }

    fn create_complete_entry(&mut self, case: C, [result_start, result_end]: Span) -> Span {
        let start = self.texts.len();
        case.append_prefix(&mut self.texts);
        self.texts.extend_from_within(result_start as usize..result_end as usize);
        create_span(start, self.texts.len())
    }

    /// A short text is copied with the bytes after it and then truncated, because a fixed-size copy
    /// has no branch to mispredict.
    #[inline(always)]
    fn write_entry(&mut self, [start, end]: Span) {
        let (start, end) = (start as usize, end as usize);
        if end - start <= FIXED_COPY_LENGTH
            && let Some(padded) = self.texts.get(start..start + FIXED_COPY_LENGTH)
        {
            let output_length = self.output.len() + (end - start);
            self.output.extend_from_slice(padded);
            self.output.truncate(output_length);
        } else {
            self.output.extend_from_slice(&self.texts[start..end]);
        }
    }

    fn write_prefix(&mut self, case: C) {
        case.append_prefix(&mut self.output);
    }

    fn write_uncached_result(&mut self, case: C) {
        append_explanation(case, &mut self.output);
    }
}

fn create_span(start: usize, end: usize) -> Span {
    [start, end].map(|offset| u32::try_from(offset).expect("cached texts total under 4 GiB"))
}

fn append_explanation(case: impl Solve, buffer: &mut Vec<u8>) {
    buffer.extend_from_slice(case.format_explanation().as_bytes());
    buffer.push(b'\n');
}
