//! The memory limits that the README states. These tests require Linux.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use crate::common::fixtures::{MAX_LINE_BYTES, SINGLE_CASES, UNREACHABLE_CASE_COUNT};
use crate::common::generators::{format_boards, format_hands};
use crate::common::process::{ChildPipes, run_interactive};
use crate::common::programs::{FLIP_GAME, TWENTY_FOUR};
use crate::oracles::hands::{generate_all_hands, generate_ordered_hands};

/// The fields of `/proc/PID/status` for peak resident memory and peak address space.
const PEAK_RESIDENT_FIELD: &str = "VmHWM:";
const PEAK_ADDRESS_SPACE_FIELD: &str = "VmPeak:";

#[track_caller]
fn assert_memory_below(process_id: u32, field: &str, limit_mib: u32) {
    let status = fs::read_to_string(format!("/proc/{process_id}/status")).unwrap();
    let value = status.split_whitespace().skip_while(|&token| token != field).nth(1);
    let kib: u32 = value.unwrap().parse().unwrap();
    assert!(kib < limit_mib * 1024, "{field} expected under {limit_mib} MiB, found {kib} KiB");
}

#[test]
fn longest_line_uses_under_64_mib_resident_and_105_mib_address_space() {
    // The densest cases that have a long explanation.
    let hands = |byte_count: usize| "3 3 8 8 ".repeat(byte_count / 8).into_bytes();
    let invalid_bytes = vec![0xff; MAX_LINE_BYTES - (2 << 20)];
    for (program, line) in [
        (TWENTY_FOUR, hands(MAX_LINE_BYTES)),
        (TWENTY_FOUR, ["\u{feff}".into(), hands(MAX_LINE_BYTES - 3)].concat()),
        (TWENTY_FOUR, [hands(1 << 20), b"\r".to_vec(), invalid_bytes].concat()),
        (FLIP_GAME, vec![b'b'; MAX_LINE_BYTES]),
    ] {
        let input = [UNREACHABLE_CASE_COUNT.as_bytes(), &line, b"\n"].concat();
        let mut command = program.create_command(&["--explain"]);
        run_interactive(&mut command, |ChildPipes { process_id, mut stdin, stdout }| {
            stdin.write_all(&input).unwrap();
            // Output starts after the line is parsed. The program then blocks on the full pipe.
            let mut stdout = stdout.unwrap();
            stdout.read_exact(&mut [0]).unwrap();
            assert_memory_below(process_id, PEAK_RESIDENT_FIELD, 64);
            assert_memory_below(process_id, PEAK_ADDRESS_SPACE_FIELD, 105);
            Vec::new()
        });
    }
}

#[test]
fn short_lines_use_under_8_mib_resident() {
    // Each cacheable case adds its explanation to the cache.
    let hands =
        format_hands(&[generate_all_hands(31), generate_ordered_hands(15).repeat(2)].concat());
    let (_count, all_hands) = hands.split_once('\n').unwrap();
    let all_boards = &format_boards(&Vec::from_iter(0..=u16::MAX));
    for ((program, case, _), all_cases) in SINGLE_CASES.into_iter().zip([all_hands, all_boards]) {
        let first_field = case.split_whitespace().next().unwrap();
        let long_blank_line = format!("\n{}", " ".repeat(50_000));
        // Each text and its repeat count. The long blank lines are inside an incomplete case.
        let texts = [
            (UNREACHABLE_CASE_COUNT.into(), 1),
            (all_cases.into(), 1),
            // With alternating layouts, the fast path is called as often as its limit allows.
            (format!("{case}{case}\n").repeat(500_000), 10),
            ("\n".repeat(1_000_000), 20),
            (first_field.into(), 1),
            (long_blank_line, 700),
            (format!("\n{}", "\"\",".repeat(17_000)), 290),
        ];
        let mut command = program.create_command(&["--explain"]);
        command.stdout(Stdio::null());
        let output =
            run_interactive(&mut command, |ChildPipes { process_id, mut stdin, .. }| {
                for (text, repeat_count) in &texts {
                    (0..*repeat_count).for_each(|_| stdin.write_all(text.as_bytes()).unwrap());
                }
                assert_memory_below(process_id, PEAK_RESIDENT_FIELD, 8);
                Vec::new()
            });
        assert!(output.stderr.contains("unexpected end of input"), "{output:?}");
    }
}
