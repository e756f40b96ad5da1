//! Keeps the program's text in order with whatever a learner's edit prints.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::panic;

/// Room for about 900 turns, so that a replay makes few system calls.
const BUFFER_BYTES: usize = 128 * 1024;

pub type Output = BufWriter<Immediate>;

/// Standard output. Only a release build writing to a file or pipe collects it,
/// since any `println!` or panic overtakes text that waits in a buffer.
pub fn open() -> Output {
    // A learner's `print!` waits in std for a line end, but belongs before a panic.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = io::stdout().flush();
        report(panic);
    }));

    let watched: bool = cfg!(debug_assertions) || io::stdout().is_terminal();
    let room: usize = if watched { 0 } else { BUFFER_BYTES };
    BufWriter::with_capacity(room, Immediate(io::stdout()))
}

/// Sends even part of a line at once, or an `eprint!` between tiles would overtake it.
pub struct Immediate(Stdout);

impl Write for Immediate {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes)?;
        self.0.flush().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Writes a line to standard error. A failure is ignored: there is nowhere left
/// to report it, and it is no reason to stop playing.
pub fn write_error_line(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
