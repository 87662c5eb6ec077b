//! The README's input rules, applied to a complete file. `None` means that the file is rejected.

use std::ops::Range;

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// A case count, a card or a row.
struct Token {
    value: u64,
    line_index: usize,
    byte_range: Range<usize>,
}

/// A line with its quotes removed.
struct Line {
    text: String,
    /// The non-empty byte ranges of `text` that were quoted.
    quoted_ranges: Vec<Range<usize>>,
}

/// The portion of the input to parse.
#[derive(Clone, Copy, PartialEq)]
pub enum InputExtent {
    Complete,
    /// The lines before a rejected line. They may have fewer cases than the count, and may end
    /// inside a multi-line case.
    Prefix {
        line_count: usize,
    },
}

fn normalize_lines(input: &[u8], extent: InputExtent) -> Option<Vec<Line>> {
    let normalize = |character: char| match character as u32 {
        0x09 | 0x0a | 0x0d => Some(character),
        0x85 | 0x2028 | 0x2029 => Some('\n'),
        0xfeff | 0x200b => None,
        0x3001 => Some(','),
        full_width @ 0xff01..=0xff5e => char::from_u32(full_width - 0xfee0),
        _ if character.is_whitespace() || character == '\x1a' => Some(' '),
        _ => Some(character),
    };
    let text: String = String::from_utf8_lossy(input).chars().filter_map(normalize).collect();
    let line_count = match extent {
        InputExtent::Complete => usize::MAX,
        InputExtent::Prefix { line_count } => line_count,
    };
    text.replace("\r\n", "\n").split(['\r', '\n']).take(line_count).map(remove_quotes).collect()
}

/// Removes pairs of quotes, each of which must have a separator or a line boundary on both sides.
fn remove_quotes(raw_line: &str) -> Option<Line> {
    let padded_line = format!(" {raw_line} ");
    let segments = Vec::from_iter(padded_line.split('"'));
    let mut line = Line { text: String::new(), quoted_ranges: Vec::new() };
    for (index, segment) in segments.iter().enumerate() {
        // The segments at odd indices are quoted.
        if index % 2 == 1 {
            let (previous, next) = (segments[index - 1], segments.get(index + 1)?);
            if !previous.ends_with(SEPARATORS) || !next.starts_with(SEPARATORS) {
                return None;
            }
            if !segment.is_empty() {
                line.quoted_ranges.push(line.text.len()..line.text.len() + segment.len());
            }
        }
        line.text += segment;
    }
    Some(line)
}

/// Returns true if the three separators between these `ranges` of `line` are of one kind.
fn has_consistent_separators(line: &str, ranges: [Range<usize>; 4]) -> bool {
    let classify = |text: &str| (text.is_empty(), text.contains(','), text.contains(';'));
    let [a, b, c] =
        [0, 1, 2].map(|index| classify(&line[ranges[index].end..ranges[index + 1].start]));
    a == b && b == c
}

/// Returns true if any board in these `rows` of `line` has two or three repeated separators.
fn has_repeated_row_separators(line: &str, rows: &[Token]) -> bool {
    let is_repeated = |[left, right]: &&[Token; 2]| {
        let separator = &line[left.byte_range.end..right.byte_range.start];
        let symbols = if separator.contains([',', ';']) { [',', ';'] } else { [' ', '\t'] };
        separator.matches(symbols).count() > 1
    };
    rows.chunks(4).any(|board| board.array_windows().filter(is_repeated).count() > 1)
}

/// Groups `fields` into cases, if their layout is valid and they match `case_count`.
fn group_cases(
    lines: &[Line],
    fields: &[Token],
    case_count: Option<u64>,
    extent: InputExtent,
) -> Option<Vec<[u64; 4]>> {
    let is_complete = extent == InputExtent::Complete;
    let count_fields =
        |line_index| fields.iter().filter(|field| field.line_index == line_index).count();
    let mut cases = Vec::new();
    for case in fields.chunks(4) {
        let is_multiline = case.iter().all(|field| count_fields(field.line_index) == 1);
        let Some(case) = case.as_array::<4>() else {
            if is_complete || !is_multiline {
                return None;
            }
            break;
        };
        let [a, b, c, d] = case.each_ref().map(|field| field.line_index);
        let ranges = case.each_ref().map(|field| field.byte_range.clone());
        let is_valid_line =
            a == d && count_fields(a) % 4 == 0 && has_consistent_separators(&lines[a].text, ranges);
        let is_evenly_spaced = b - a == c - b && c - b == d - c;
        let is_only_case = is_complete && fields.len() == 4;
        if !(is_valid_line || is_multiline && (is_evenly_spaced || is_only_case)) {
            return None;
        }
        cases.push(case.each_ref().map(|field| field.value));
    }
    let found_count = cases.len() as u64;
    let is_count_valid = match (case_count, is_complete) {
        (Some(count), true) => found_count == count,
        (Some(count), false) => found_count <= count,
        (None, true) => found_count > 0,
        (None, false) => true,
    };
    is_count_valid.then_some(cases)
}

/// Returns the byte ranges of `line` between its separators.
fn find_token_ranges(line: &str) -> Vec<Range<usize>> {
    let tokens = line.split(SEPARATORS).filter(|token| !token.is_empty());
    tokens.map(|token| line.substr_range(token).unwrap().into()).collect()
}

fn parse_integer(token: &str) -> Option<u64> {
    token.parse().ok().filter(|_| !token.starts_with('+'))
}

pub fn parse_hands(input: &[u8], extent: InputExtent) -> Option<Vec<[u32; 4]>> {
    let lines = normalize_lines(input, extent)?;
    let mut tokens = Vec::new();
    for (line_index, line) in lines.iter().enumerate() {
        let ranges = find_token_ranges(&line.text);
        if !line.quoted_ranges.iter().all(|range| ranges.contains(range)) {
            return None;
        }
        for byte_range in ranges {
            let value = parse_integer(&line.text[byte_range.clone()])?;
            tokens.push(Token { value, line_index, byte_range });
        }
    }
    let group_hands = |cards: &[Token], case_count| {
        let is_card =
            |card: &Token| (1..=10_000).contains(&card.value) && card.byte_range.len() <= 100;
        group_cases(&lines, cards, case_count, extent).filter(|_| cards.iter().all(is_card))
    };
    let first_line =
        tokens.chunk_by(|a, b| a.line_index == b.line_index).next().unwrap_or_default();
    let starts_with_hand = first_line.len() == 4 && group_hands(first_line, None).is_some();
    let hands = match tokens.split_first() {
        Some((count, cards)) if !starts_with_hand => group_hands(cards, Some(count.value))?,
        _ => group_hands(&tokens, None)?,
    };
    Some(hands.iter().map(|hand| hand.map(|card| card as u32)).collect())
}

pub fn parse_boards(input: &[u8], extent: InputExtent) -> Option<Vec<u16>> {
    let mut lines = normalize_lines(input, extent)?;
    let case_count = remove_board_count(&mut lines);
    let mut rows = Vec::new();
    for (line_index, line) in lines.iter().enumerate() {
        rows.extend(parse_rows(line, line_index)?);
    }
    let pack_rows = |rows: [u64; 4]| rows.iter().fold(0, |board, row| 16 * board + row) as u16;
    Some(group_cases(&lines, &rows, case_count, extent)?.into_iter().map(pack_rows).collect())
}

/// Replaces a leading case count with spaces, and returns it.
fn remove_board_count(lines: &mut [Line]) -> Option<u64> {
    let line = lines.iter_mut().find(|line| !find_token_ranges(&line.text).is_empty())?;
    let range = find_token_ranges(&line.text).remove(0);
    let count = parse_integer(&line.text[range.clone()]).filter(|_| range.len() != 16)?;
    line.quoted_ranges.retain(|quoted_range| *quoted_range != range);
    line.text.replace_range(range.clone(), &" ".repeat(range.len()));
    Some(count)
}

fn parse_rows(line: &Line, line_index: usize) -> Option<Vec<Token>> {
    let text = line.text.to_ascii_lowercase();
    let cells = Vec::from_iter(text.char_indices().filter(|(_, cell)| !SEPARATORS.contains(cell)));
    let (mut rows, mut quotable_ranges) = (Vec::new(), Vec::new());
    for row in cells.chunks(4) {
        let mut value = 0;
        for &(_, cell) in row {
            value = 2 * value + "bw".find(cell)? as u64;
        }
        let ranges = row.as_array::<4>()?.map(|(offset, _)| offset..offset + 1);
        let is_separated = ranges.array_windows().all(|[left, right]| left.end < right.start);
        let is_last = row.last() == cells.last();
        if !(has_consistent_separators(&text, ranges.clone()) || is_separated && is_last) {
            return None;
        }
        let byte_range = ranges[0].start..ranges[3].end;
        quotable_ranges.extend(ranges);
        quotable_ranges.push(byte_range.clone());
        rows.push(Token { value, line_index, byte_range });
    }
    let has_valid_quotes = line.quoted_ranges.iter().all(|range| quotable_ranges.contains(range));
    (has_valid_quotes && !has_repeated_row_separators(&text, &rows)).then_some(rows)
}
