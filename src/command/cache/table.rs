//! The lookup that both output modes share. It has two levels:
//!
//! 1. The direct key is cheap to compute, and identifies the complete output of a case.
//! 2. On a miss, the canonical key identifies its result, which equivalent cases share.

use std::hint;

use super::Solve;

/// The case counts from which each level is used. A smaller input repeats too few keys to amortize
/// the page faults of that level, so an input of a judge's size allocates neither.
const MIN_CANONICAL_CASE_COUNT: usize = 1 << 8;
pub const MIN_DIRECT_CASE_COUNT: usize = 1 << 14;

/// Creates and writes the entries of one output mode. The default entry marks a miss, so no method
/// may return it.
pub trait EntryWriter<C, E> {
    /// Solves `case`, and returns the entry of its result.
    fn create_result_entry(&mut self, case: C) -> E;

    /// Returns the entry of the complete output of `case`, given the entry of its `result`.
    fn create_complete_entry(&mut self, case: C, result: E) -> E;

    fn write_entry(&mut self, entry: E);

    /// Writes the text that precedes the result of `case`.
    fn write_prefix(&mut self, case: C);

    /// Solves `case`, and writes its result without storing it.
    fn write_uncached_result(&mut self, case: C);
}

/// The entries of one case type. A level is empty until it is used.
#[derive(Default)]
pub struct Table<E> {
    direct_entries: Vec<E>,
    canonical_entries: Vec<E>,
    case_count: usize,
}

impl<E: Copy + Default + PartialEq> Table<E> {
    /// Writes the output of each case of `batch` to `writer`.
    #[inline(always)] // Keeps the fields of `writer` in registers.
    pub fn write_batch<C: Solve>(&mut self, mut batch: &[C], writer: &mut impl EntryWriter<C, E>) {
        self.case_count = self.case_count.saturating_add(batch.len());
        if self.case_count < MIN_CANONICAL_CASE_COUNT {
            for &case in batch {
                writer.write_prefix(case);
                writer.write_uncached_result(case);
            }
            return;
        }
        let canonical = get_or_allocate(&mut self.canonical_entries, C::CANONICAL_KEY_COUNT);
        if self.case_count >= MIN_DIRECT_CASE_COUNT {
            let direct = get_or_allocate(&mut self.direct_entries, C::DIRECT_KEY_COUNT);
            // The first case without a direct key ends this loop, because a choice of key per case
            // would be an unpredictable branch.
            while let [case, remaining @ ..] = batch
                && let Some(key) = case.compute_direct_key()
            {
                if direct[key] == E::default() {
                    hint::cold_path();
                    let Some(result) = look_up_result(canonical, *case, writer) else { break };
                    direct[key] = writer.create_complete_entry(*case, result);
                }
                writer.write_entry(direct[key]);
                batch = remaining;
            }
        }
        for &case in batch {
            writer.write_prefix(case);
            match look_up_result(canonical, case, writer) {
                Some(result) => writer.write_entry(result),
                None => writer.write_uncached_result(case),
            }
        }
    }
}

/// Returns `entries` with the constant length `key_count`, which eliminates bounds checks.
#[inline(always)]
fn get_or_allocate<E: Copy + Default>(entries: &mut Vec<E>, key_count: usize) -> &mut [E] {
    if entries.is_empty() {
        *entries = vec![E::default(); key_count];
    }
    &mut entries[..key_count]
}

/// Returns the result entry of `case`, or `None` if it has no canonical key.
#[inline(always)]
fn look_up_result<C: Solve, E: Copy + Default + PartialEq>(
    entries: &mut [E],
    case: C,
    writer: &mut impl EntryWriter<C, E>,
) -> Option<E> {
    let entry = &mut entries[case.compute_canonical_key()?];
    if *entry == E::default() {
        hint::cold_path();
        *entry = writer.create_result_entry(case);
    }
    Some(*entry)
}
