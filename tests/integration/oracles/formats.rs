//! The README's input rules, applied to a complete file. `None` means that the file is rejected.

use std::ops::Range;

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// A case count, a card or a row.
struct Token {
    value: u64,
    line_index: usize,
    byte_range: Range<usize>,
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

fn normalize_lines(input: &[u8], extent: InputExtent) -> Vec<String> {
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
    text.replace("\r\n", "\n").split(['\r', '\n']).take(line_count).map(String::from).collect()
}

/// Returns whether `card` is inside quotes, and whether the delimiter after it is.
fn get_quote_states(line: &str, card: &Token) -> (bool, bool) {
    let is_quoted = |offset: usize| line[..offset].matches('"').count() % 2 == 1;
    let end = card.byte_range.end;
    let remaining = format!("{}\n", &line[end..]);
    let separator = remaining.split(char::is_numeric).next().unwrap();
    let delimiter_offset = separator.find([',', ';', '\n']).or(separator.find([' ', '\t']));
    (is_quoted(end), is_quoted(end + delimiter_offset.unwrap()))
}

/// Returns true if quotes do not join some of these four `cards`, or the last to the next number.
fn has_valid_quotes(line: &str, cards: &[Token]) -> bool {
    let [(_, a), (_, b), (_, c), (last_card, d)] =
        [0, 1, 2, 3].map(|index| get_quote_states(line, &cards[index]));
    a == b && b == c && (last_card == c || d == c)
}

/// Returns true if the first of these `numbers` of the first `line` is the case count.
fn starts_with_hand_count(line: &str, numbers: &[Token]) -> bool {
    if numbers.len() == 1 {
        return true;
    }
    let has_delimiter_before = |number: &Token| {
        line[numbers[0].byte_range.end..number.byte_range.start].contains([',', ';'])
    };
    if numbers.len() < 5 || has_delimiter_before(&numbers[1]) {
        return false;
    }
    if numbers.len() == 5 && (numbers[0].value != 1 || has_delimiter_before(&numbers[4])) {
        return false;
    }
    let (_, after_count) = get_quote_states(line, &numbers[0]);
    let (first_card, after_first_card) = get_quote_states(line, &numbers[1]);
    after_count != first_card || first_card == after_first_card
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
    lines: &[String],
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
            a == d && count_fields(a) % 4 == 0 && has_consistent_separators(&lines[a], ranges);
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

/// Returns the byte ranges of `line` between its separators, without surrounding quotes.
fn find_token_ranges(line: &str) -> Vec<Range<usize>> {
    let tokens = line.split(SEPARATORS).map(|token| token.trim_matches('"'));
    let tokens = tokens.filter(|token| !token.is_empty());
    tokens.map(|token| line.substr_range(token).unwrap().into()).collect()
}

/// Returns the value of the digits in `byte_range` of `line`, unless a doubled quote is adjacent.
fn parse_integer(line: &str, byte_range: Range<usize>) -> Option<u64> {
    let (before, after) = (&line[..byte_range.start], &line[byte_range.end..]);
    if before.ends_with("\"\"") || after.starts_with("\"\"") {
        return None;
    }
    let token = &line[byte_range];
    token.parse().ok().filter(|_| !token.starts_with('+'))
}

pub fn parse_hands(input: &[u8], extent: InputExtent) -> Option<Vec<[u32; 4]>> {
    let lines = normalize_lines(input, extent);
    let mut tokens = Vec::new();
    for (line_index, line) in lines.iter().enumerate() {
        for byte_range in find_token_ranges(line) {
            let value = parse_integer(line, byte_range.clone())?;
            tokens.push(Token { value, line_index, byte_range });
        }
    }
    let is_same_line = |a: &Token, b: &Token| a.line_index == b.line_index;
    let (case_count, cards) = match tokens.chunk_by(is_same_line).next() {
        Some(numbers) if starts_with_hand_count(&lines[numbers[0].line_index], numbers) => {
            (Some(tokens[0].value), &tokens[1..])
        }
        _ => (None, &tokens[..]),
    };
    let hands = group_cases(&lines, cards, case_count, extent)?;
    let is_card = |card: &Token| (1..=10_000).contains(&card.value) && card.byte_range.len() <= 100;
    let is_valid = cards.iter().all(is_card)
        && (cards.chunk_by(is_same_line).flat_map(|line_cards| line_cards.as_chunks::<4>().0))
            .all(|hand| has_valid_quotes(&lines[hand[0].line_index], hand));
    is_valid.then(|| hands.iter().map(|hand| hand.map(|card| card as u32)).collect())
}

pub fn parse_boards(input: &[u8], extent: InputExtent) -> Option<Vec<u16>> {
    let mut lines = normalize_lines(input, extent);
    let case_count = remove_board_count(&mut lines);
    let mut rows = Vec::new();
    for (line_index, line) in lines.iter_mut().enumerate() {
        line.retain(|character| character != '"');
        rows.extend(parse_rows(line, line_index)?);
    }
    let pack_rows = |rows: [u64; 4]| rows.iter().fold(0, |board, row| 16 * board + row) as u16;
    Some(group_cases(&lines, &rows, case_count, extent)?.into_iter().map(pack_rows).collect())
}

/// Removes a leading case count, and returns it.
fn remove_board_count(lines: &mut [String]) -> Option<u64> {
    let line = lines.iter_mut().find(|line| !find_token_ranges(line).is_empty())?;
    let range = find_token_ranges(line).remove(0);
    let count = parse_integer(line, range.clone()).filter(|_| range.len() != 16)?;
    line.replace_range(range, "");
    Some(count)
}

fn parse_rows(line: &str, line_index: usize) -> Option<Vec<Token>> {
    let text = line.to_ascii_lowercase();
    let cells = Vec::from_iter(text.char_indices().filter(|(_, cell)| !SEPARATORS.contains(cell)));
    let mut rows = Vec::new();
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
        rows.push(Token { value, line_index, byte_range });
    }
    (!has_repeated_row_separators(&text, &rows)).then_some(rows)
}
