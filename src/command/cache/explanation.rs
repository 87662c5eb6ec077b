//! The cache for `--explain` output.

use std::marker::PhantomData;

use super::{Cache, Solve};

/// The start and end offsets of an explanation. As an array, it lets `vec!` use a zeroed
/// allocation, whose pages are not touched until they are used.
type Span = [u32; 2];

/// The span of a case that is not yet solved. An explanation ends in LF, so it is never empty.
const EMPTY_SPAN: Span = [0, 0];

/// Byte length of the fixed-size copy in `append_cached`. Affects only performance: 48 fits a hand
/// explanation.
const FIXED_COPY_LENGTH: usize = 48;

pub struct ExplanationCache<C> {
    /// The span in `explanations` for each cache key.
    spans: Vec<Span>,
    explanations: Vec<u8>,
    output: Vec<u8>,
    /// Keys are valid for only one case type.
    _marker: PhantomData<C>,
}

impl<C: Solve> ExplanationCache<C> {
    pub fn new() -> ExplanationCache<C> {
        let spans = vec![EMPTY_SPAN; C::CACHE_SIZE];
        ExplanationCache {
            spans,
            explanations: Vec::new(),
            output: Vec::new(),
            _marker: PhantomData,
        }
    }

    /// Solves `case`, stores its explanation, and returns the span.
    fn insert_explanation(&mut self, case: C) -> Span {
        let start = self.explanations.len();
        append_explanation(case, &mut self.explanations);
        [start, self.explanations.len()]
            .map(|offset| u32::try_from(offset).expect("cached explanations total under 4 GiB"))
    }

    /// Appends a cached explanation to the output. A short one is copied with the bytes after it
    /// and then truncated, because a fixed-size copy has no branch to mispredict.
    fn append_cached(&mut self, [start, end]: Span) {
        let (start, end) = (start as usize, end as usize);
        if end - start <= FIXED_COPY_LENGTH
            && let Some(padded) = self.explanations.get(start..start + FIXED_COPY_LENGTH)
        {
            let output_length = self.output.len() + (end - start);
            self.output.extend_from_slice(padded);
            self.output.truncate(output_length);
        } else {
            self.output.extend_from_slice(&self.explanations[start..end]);
        }
    }
}

impl<C: Solve> Cache<C> for ExplanationCache<C> {
    fn format_cases(&mut self, cases: &[C]) -> &[u8] {
        self.output.clear();
        for &case in cases {
            case.append_prefix(&mut self.output);
            let Some(key) = case.compute_cache_key() else {
                append_explanation(case, &mut self.output);
                continue;
            };
            if self.spans[key] == EMPTY_SPAN {
                self.spans[key] = self.insert_explanation(case);
            }
            self.append_cached(self.spans[key]);
        }
        &self.output
    }
}

fn append_explanation(case: impl Solve, buffer: &mut Vec<u8>) {
    buffer.extend_from_slice(case.format_explanation().as_bytes());
    buffer.push(b'\n');
}
