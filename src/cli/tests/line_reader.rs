//! The line reader, on input that arrives in random pieces.

use super::{random::Random, ROUNDS};
use crate::cli::line_reader::LineReader;
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

/// Hands out its bytes in random pieces, and is now and then interrupted.
struct Pieces<'a> {
    bytes: &'a [u8],
    random: Random,
    ended: bool,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.ended, "a terminal would wait for a second end");
        if self.random.below(5) == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        self.ended = self.bytes.is_empty();
        let length = self.random.pick(&[1, 1, 1, 2, 3, 7, 1000, usize::MAX]);
        Read::take(&mut self.bytes, length as u64).read(buffer)
    }
}

fn read_in_pieces(bytes: &[u8], seed: u64) -> Vec<String> {
    let mut reader = LineReader::new(Pieces {
        bytes,
        random: Random(seed),
        ended: false,
    });
    let mut next = || reader.read_line(|| Ok(())).unwrap();
    // No input has more lines than bytes, so this ends even if the reader would not.
    let lines = std::iter::from_fn(&mut next).take(bytes.len()).collect();
    assert_eq!([next(), next()], [None, None]);
    lines
}

/// Runs `test`, and fails instead of hanging if the reader never returns.
fn without_hanging(test: fn()) {
    let (running, ended) = mpsc::channel::<()>();
    let worker = thread::spawn(move || {
        let _until_the_end = running;
        test();
    });
    let waited = ended.recv_timeout(Duration::from_secs(10));
    assert_ne!(waited, Err(RecvTimeoutError::Timeout), "an endless loop");
    worker.join().unwrap();
}

fn split_whole(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.split_terminator('\n').map(String::from).collect()
}

#[test]
fn random_bytes_in_random_pieces_split_like_the_whole() {
    without_hanging(|| {
        let mut random = Random(3);
        for seed in 0..ROUNDS {
            let mut bytes = Vec::new();
            for _ in 0..random.below(20) {
                let any = [random.below(256) as u8];
                let text = random.pick(&["\n", "\r", "\r\n", "w", "上", "\u{FEFF}"]);
                bytes.extend(random.pick(&[text.as_bytes(), text.as_bytes(), &any, b"\xEF\xBB"]));
            }
            let shown = bytes.escape_ascii();
            assert_eq!(read_in_pieces(&bytes, seed), split_whole(&bytes), "{shown}");
        }
    });
}

#[test]
fn a_long_line_keeps_its_first_1024_bytes_and_stays_one_line() {
    without_hanging(|| {
        for length in [1023, 1024, 1025, 8191, 8192, 100_000] {
            for end in ["\n", "\r", "\r\n"] {
                let input = "x".repeat(length) + end + "w";
                let expected = ["x".repeat(length.min(1024)), "w".to_string()];
                assert_eq!(read_in_pieces(input.as_bytes(), 4), expected);
            }
        }
    });
}
