//! The output's layers, over a pipe that fills up at each byte in turn.

use crate::cli::output::Immediate;
use std::io::{self, BufWriter, ErrorKind, LineWriter, Write};

/// A non-blocking pipe. It takes `room` bytes, refuses `refusals` writes, and then takes all.
struct Pipe {
    taken: Vec<u8>,
    room: usize,
    refusals: usize,
}

impl Write for Pipe {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<usize> {
        if self.refusals > 0 {
            let free = self.room - self.taken.len();
            if free == 0 {
                self.refusals -= 1;
                return Err(ErrorKind::WouldBlock.into());
            }
            bytes = &bytes[..bytes.len().min(free)];
        }
        self.taken.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn the_text_arrives_whole_or_a_prefix_of_it_comes_with_an_error() {
    let text = "1\t2\t3\t4\t\n上移\n5\t6\t7\t8\t\nno line end";
    for capacity in [0, 8, 100] {
        for room in 0..text.len() {
            for refusals in [1, 2, 3, usize::MAX] {
                let mut pipe = Pipe {
                    taken: Vec::new(),
                    room,
                    refusals,
                };
                // Standard output is a `LineWriter` too.
                let stdout = Immediate(LineWriter::new(&mut pipe));
                let mut out = BufWriter::with_capacity(capacity, stdout);
                let mut pieces = text.split_inclusive(['\t', '\n']);
                let written = pieces.try_for_each(|piece| out.write_all(piece.as_bytes()));
                let result = written.and_then(|()| out.flush());
                drop(out); // which sends what is still buffered

                let case = (
                    capacity,
                    room,
                    refusals,
                    String::from_utf8_lossy(&pipe.taken),
                );
                assert!(text.as_bytes().starts_with(&pipe.taken), "{case:?}");
                assert!(result.is_err() || pipe.taken == text.as_bytes(), "{case:?}");
            }
        }
    }
}
