//! Converts cases to output, and caches the results so that a repeated case is solved once.

mod answer;
mod explanation;
mod table;

pub use answer::AnswerCache;
pub use explanation::ExplanationCache;

/// A case type that can be solved and explained.
pub trait Solve: Copy {
    const CANONICAL_KEY_COUNT: usize;
    const DIRECT_KEY_COUNT: usize;

    /// Returns a key below `CANONICAL_KEY_COUNT`, or `None` if the case is not cached. Cases with
    /// equal keys must have equal answers and equal explanations.
    fn compute_canonical_key(self) -> Option<usize>;

    /// Returns a key below `DIRECT_KEY_COUNT`, if the case has one that is faster to compute than
    /// its canonical key. Cases with equal keys must have equal canonical keys and equal prefixes.
    fn compute_direct_key(self) -> Option<usize>;

    /// Returns all possible answers: at most 255, each under 15 bytes and without a newline.
    fn list_answers() -> Vec<String>;

    /// Solves the case, and returns the index of its answer in `list_answers`.
    fn compute_answer_index(self) -> u8;

    /// Appends the text that precedes the explanation to `output`. It can differ between cases
    /// with equal canonical keys.
    fn append_prefix(self, output: &mut Vec<u8>);

    /// Solves the case, and formats its explanation without the final newline.
    fn format_explanation(self) -> String;
}

/// The cache of one output mode.
pub trait Cache<C> {
    /// Returns the output for `cases`. The output for each case ends in LF.
    fn format_cases(&mut self, cases: &[C]) -> &[u8];
}

/// Integration tests cannot detect a cache that is never hit, because the output is the same.
#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::table::MIN_DIRECT_CASE_COUNT;
    use super::*;

    #[derive(Default)]
    struct CallCounts {
        solve_count: Cell<usize>,
        prefix_count: Cell<usize>,
    }

    /// A case that counts its calls. Its explanation is `value` asterisks.
    #[derive(Clone, Copy)]
    struct MockCase<'a> {
        value: usize,
        counts: &'a CallCounts,
    }

    impl Solve for MockCase<'_> {
        const CANONICAL_KEY_COUNT: usize = 1000;
        const DIRECT_KEY_COUNT: usize = 100;

        fn compute_canonical_key(self) -> Option<usize> {
            (self.value < Self::CANONICAL_KEY_COUNT).then_some(self.value)
        }

        fn compute_direct_key(self) -> Option<usize> {
            (self.value < Self::DIRECT_KEY_COUNT).then_some(self.value)
        }

        fn list_answers() -> Vec<String> {
            vec!["".into(), "odd".into(), "maximum length".into()]
        }

        fn compute_answer_index(self) -> u8 {
            self.counts.solve_count.update(|count| count + 1);
            (self.value % 3) as u8
        }

        fn append_prefix(self, output: &mut Vec<u8>) {
            self.counts.prefix_count.update(|count| count + 1);
            output.push(b'#');
        }

        fn format_explanation(self) -> String {
            self.counts.solve_count.update(|count| count + 1);
            "*".repeat(self.value)
        }
    }

    /// Formats the cases of `values` until both levels are filled, and then once more. Returns the
    /// output, the solve count and the prefix count of that last batch.
    fn format_with_filled_cache<'a>(
        mut cache: impl Cache<MockCase<'a>>,
        values: &[usize],
        counts: &'a CallCounts,
    ) -> (String, usize, usize) {
        let cases = Vec::from_iter(values.iter().map(|&value| MockCase { value, counts }));
        for _ in 0..MIN_DIRECT_CASE_COUNT.div_ceil(cases.len()) {
            cache.format_cases(&cases);
        }
        counts.solve_count.set(0);
        counts.prefix_count.set(0);
        let output = String::from_utf8(cache.format_cases(&cases).to_vec()).unwrap();
        (output, counts.solve_count.get(), counts.prefix_count.get())
    }

    #[test]
    fn solves_only_uncacheable_case_repeatedly() {
        let (values, counts) = ([2, 0, 100, 1000, 2], CallCounts::default());
        let actual = format_with_filled_cache(AnswerCache::new(), &values, &counts);
        assert_eq!(actual, ("maximum length\n\nodd\nodd\nmaximum length\n".into(), 1, 0));
    }

    #[test]
    fn caches_explanations_of_any_length() {
        let (lengths, counts) = (Vec::from_iter(0..=1000), CallCounts::default());
        let lines = lengths.iter().map(|&length| format!("#{}\n", "*".repeat(length)));
        let prefix_count = lengths.len() - MockCase::DIRECT_KEY_COUNT;
        let actual = format_with_filled_cache(ExplanationCache::new(), &lengths, &counts);
        assert_eq!(actual, (String::from_iter(lines), 1, prefix_count));
    }

    #[test]
    fn fills_direct_level_without_solving_again() {
        let (mut cache, counts) = (AnswerCache::new(), CallCounts::default());
        let cases = vec![MockCase { value: 1, counts: &counts }; MIN_DIRECT_CASE_COUNT / 2];
        cache.format_cases(&cases);
        cache.format_cases(&cases);
        assert_eq!(counts.solve_count.get(), 1);
    }
}
