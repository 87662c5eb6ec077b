//! Reads the input in blocks of complete lines, with a bounded line length.
//!
//! It reads directly into the caller's buffer. With a `BufReader`, the additional copy takes up to
//! a fifth of the run time.

use std::io::{self, BufRead, Read};

use crate::parser::find_line_start;

/// The maximum length of a line in MiB, excluding its line terminator.
pub const MAX_LINE_MIB: usize = 16;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;

/// The bounds on the byte count that one read requests. The buffer must be zeroed before a read, so
/// each requests only twice the byte count that the previous read returned.
const MIN_READ_SIZE: usize = 1 << 13;
const MAX_READ_SIZE: usize = 1 << 16;

/// On AMD Zen 3, `rep movsb` is slow if its destination is 1 to 31 bytes after its source, modulo
/// 4096 (glibc bug 30994). A read copies from page-aligned memory, and glibc's `mmap`-backed
/// allocations always start at such an offset, so that read starts this many bytes later instead.
const READ_PADDING: usize = 32;
const PAGE_SIZE: usize = 1 << 12;

pub enum ReadError {
    LineTooLong,
    Io(io::Error),
}

pub struct BlockReader<R> {
    input: R,
    read_size: usize,
    /// The bytes that were read after the last LF of the previous block.
    partial_line: Vec<u8>,
}

impl<R: Read> BlockReader<R> {
    pub fn new(input: R) -> BlockReader<R> {
        BlockReader { input, read_size: MIN_READ_SIZE, partial_line: Vec::new() }
    }

    /// Reads until one line is complete, and appends all complete lines to `text`. Returns true at
    /// the end of the input; otherwise the appended bytes end in LF. On an error, `text` is
    /// unchanged.
    pub fn read_block(&mut self, text: &mut Vec<u8>) -> Result<bool, ReadError> {
        let start = text.len();
        text.append(&mut self.partial_line);
        let is_eof = self.read_line(text, start).inspect_err(|_| text.truncate(start))?;
        if !is_eof {
            let partial_line_start = find_line_start(text, text.len());
            self.partial_line.extend(text.drain(partial_line_start..));
        }
        Ok(is_eof)
    }

    /// Appends input to `text` until the line at `line_start` is complete. Returns true if the end
    /// of the input completes it. Later lines are shorter than one read, so they need no check.
    fn read_line(&mut self, text: &mut Vec<u8>, line_start: usize) -> Result<bool, ReadError> {
        loop {
            let chunk_start = text.len();
            self.read_chunk(text).map_err(ReadError::Io)?;
            let mut chunk = &text[chunk_start..];
            let line_end = chunk_start + chunk.skip_until(b'\n').map_err(ReadError::Io)?;
            let line = &text[line_start..line_end];
            if line.trim_suffix(b"\n").trim_suffix(b"\r").len() > MAX_LINE_BYTES {
                return Err(ReadError::LineTooLong);
            }
            let is_eof = text.len() == chunk_start;
            if is_eof || line.ends_with(b"\n") {
                return Ok(is_eof);
            }
        }
    }

    /// Appends the bytes of one successful read to `text`.
    fn read_chunk(&mut self, text: &mut Vec<u8>) -> io::Result<()> {
        let start = text.len();
        text.resize(start + READ_PADDING + self.read_size, 0);
        let page_offset = text[start..].as_ptr().addr() % PAGE_SIZE;
        let read_start = if page_offset < READ_PADDING { start + READ_PADDING } else { start };
        let byte_count = loop {
            match self.input.read(&mut text[read_start..][..self.read_size]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        text.truncate(read_start + byte_count);
        text.drain(start..read_start);
        self.read_size = (2 * byte_count).clamp(MIN_READ_SIZE, MAX_READ_SIZE);
        Ok(())
    }
}
