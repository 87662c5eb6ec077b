//! A reader that returns its input in small chunks.

use std::io::{self, Read};

/// Returns at most `chunk_size` bytes per read. Panics on a read after EOF, which would block on a
/// terminal.
pub struct ChunkedReader<'a> {
    bytes: &'a [u8],
    chunk_size: usize,
    is_eof: bool,
}

impl ChunkedReader<'_> {
    pub fn new(bytes: &[u8], chunk_size: usize) -> ChunkedReader<'_> {
        ChunkedReader { bytes, chunk_size, is_eof: false }
    }
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.is_eof, "read after EOF");
        let length = Read::take(&mut self.bytes, self.chunk_size as u64).read(buffer)?;
        self.is_eof = length == 0;
        Ok(length)
    }
}
