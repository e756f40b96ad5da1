//! Cuts input into lines where the C# `Console.ReadLine` does: at LF, CRLF or CR.
//!
//! The standard `lines()` will not do. It fails on invalid UTF-8, overlooks a
//! lone CR, and holds a line of any length in memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

/// How many bytes of a line are kept: plenty to choose a hint by.
const KEPT_BYTES: usize = 1024;

/// Some editors put this mark at the start of a UTF-8 file.
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Reads lines of any length and content in constant memory.
pub struct LineReader<R> {
    source: BufReader<R>,
    on_first_line: bool,
    /// The last byte was a CR, so an LF now would belong to the same line end.
    after_cr: bool,
    /// A terminal reports the end only once, and would wait if asked again.
    ended: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(source: R) -> LineReader<R> {
        LineReader {
            source: BufReader::new(source),
            on_first_line: true,
            after_cr: false,
            ended: false,
        }
    }

    /// The next line without its line end, or `None` at the end of input.
    /// A long line is cut short, and invalid UTF-8 becomes U+FFFD.
    ///
    /// `before_waiting` is called whenever this may have to wait, and only then.
    pub fn read_line(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<String>> {
        let mut bytes: Vec<u8> = Vec::new();
        while let Some(byte) = self.read_byte(&mut before_waiting)? {
            let completes_crlf = self.after_cr && byte == b'\n';
            self.after_cr = byte == b'\r';
            match byte {
                b'\n' if completes_crlf => {}
                b'\n' | b'\r' => break,
                _ if bytes.len() < KEPT_BYTES => bytes.push(byte),
                _ => {}
            }
        }

        let mut line: &[u8] = &bytes;
        if self.on_first_line {
            line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
            self.on_first_line = false;
        }
        if self.ended && line.is_empty() {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(line).into_owned()))
    }

    fn read_byte(
        &mut self,
        before_waiting: &mut impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<u8>> {
        while !self.ended {
            if let Some(&byte) = self.source.buffer().first() {
                self.source.consume(1);
                return Ok(Some(byte));
            }
            before_waiting()?;
            match self.source.fill_buf() {
                Ok(bytes) => self.ended = bytes.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {} // try again
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}
