//! Converts cases to output, and caches the results so that a repeated case is solved once.

mod answer;
mod explanation;

pub use answer::AnswerCache;
pub use explanation::ExplanationCache;

/// A case type that can be solved and explained.
pub trait Solve: Copy {
    /// The exclusive upper bound on cache keys.
    const CACHE_SIZE: usize;

    /// Returns a key below `CACHE_SIZE`, or `None` if the case is not cached. Cases with equal keys
    /// must have equal answers and equal explanations.
    fn compute_cache_key(self) -> Option<usize>;

    /// Returns all possible answers: at most 255, each under 15 bytes and without a newline.
    fn list_answers() -> Vec<String>;

    /// Solves the case, and returns the index of its answer in `list_answers`.
    fn compute_answer_index(self) -> u8;

    /// Appends the text that precedes the explanation to `output`. It is never cached, so it can
    /// differ between cases with equal keys.
    fn append_prefix(self, output: &mut Vec<u8>);

    /// Solves the case, and formats its explanation without the final newline.
    fn format_explanation(self) -> String;
}

/// The cache of one output mode.
pub trait Cache<C> {
    /// Returns the output for `cases`. The output for each case ends in LF.
    fn format_cases(&mut self, cases: &[C]) -> &[u8];
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// A case that counts how often it is solved. Its explanation is `value` asterisks.
    #[derive(Clone, Copy)]
    struct MockCase<'a> {
        value: usize,
        solve_count: &'a Cell<usize>,
    }

    impl Solve for MockCase<'_> {
        const CACHE_SIZE: usize = 1000;

        fn compute_cache_key(self) -> Option<usize> {
            (self.value < Self::CACHE_SIZE).then_some(self.value)
        }

        fn list_answers() -> Vec<String> {
            vec!["".into(), "odd".into(), "maximum length".into()]
        }

        fn compute_answer_index(self) -> u8 {
            self.solve_count.update(|count| count + 1);
            (self.value % 3) as u8
        }

        fn append_prefix(self, output: &mut Vec<u8>) {
            output.push(b'#');
        }

        fn format_explanation(self) -> String {
            self.solve_count.update(|count| count + 1);
            "*".repeat(self.value)
        }
    }

    /// Formats the cases of `values` three times, and returns the last output.
    fn format_repeatedly<'a>(
        mut cache: impl Cache<MockCase<'a>>,
        values: &[usize],
        solve_count: &'a Cell<usize>,
    ) -> String {
        let cases = Vec::from_iter(values.iter().map(|&value| MockCase { value, solve_count }));
        cache.format_cases(&cases);
        cache.format_cases(&cases);
        String::from_utf8(cache.format_cases(&cases).to_vec()).unwrap()
    }

    #[test]
    fn solves_cacheable_case_once() {
        let solve_count = Cell::new(0);
        let output = format_repeatedly(AnswerCache::new(), &[2, 1, 2, 0, 1], &solve_count);
        assert_eq!(output, "maximum length\nodd\nmaximum length\n\nodd\n");
        assert_eq!(solve_count.get(), 3);
    }

    #[test]
    fn solves_uncacheable_case_every_time() {
        let solve_count = Cell::new(0);
        let output = format_repeatedly(AnswerCache::new(), &[1001, 1000], &solve_count);
        assert_eq!(output, "maximum length\nodd\n");
        assert_eq!(solve_count.get(), 6);
    }

    #[test]
    fn explains_only_uncacheable_case_repeatedly() {
        let solve_count = Cell::new(0);
        let output = format_repeatedly(ExplanationCache::new(), &[3, 2, 5, 3, 1001], &solve_count);
        assert_eq!(output, format!("#***\n#**\n#*****\n#***\n#{}\n", "*".repeat(1001)));
        assert_eq!(solve_count.get(), 6);
    }

    #[test]
    fn caches_explanations_of_any_length() {
        let solve_count = Cell::new(0);
        let lengths = Vec::from_iter(0..MockCase::CACHE_SIZE);
        let lines = lengths.iter().map(|&length| format!("#{}\n", "*".repeat(length)));
        let output = format_repeatedly(ExplanationCache::new(), &lengths, &solve_count);
        assert_eq!(output, String::from_iter(lines));
        assert_eq!(solve_count.get(), lengths.len());
    }
}
