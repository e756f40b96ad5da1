//! Keeps the program's text in order with whatever a learner's edit prints. Only
//! their `print!` without a newline may still show after a later `eprintln!`.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::panic;

/// Room for about 900 turns, so that a replay makes few system calls.
const BUFFER_BYTES: usize = 128 * 1024;

pub type Output = BufWriter<Immediate<Stdout>>;

/// Standard output. Only a release build writing to a file or pipe collects it,
/// since any `println!` or panic overtakes text that waits in a buffer.
pub fn open() -> Output {
    let watched: bool = cfg!(debug_assertions) || io::stdout().is_terminal();
    let room: usize = if watched { 0 } else { BUFFER_BYTES };
    BufWriter::with_capacity(room, Immediate(io::stdout()))
}

/// Sets the process's panic hook. A learner's `print!` waits in std for a line
/// end, but belongs before the panic's message.
pub fn flush_before_any_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = io::stdout().flush();
        report(panic);
    }));
}

/// Sends even part of a line at once, or an `eprint!` between tiles would overtake it.
pub struct Immediate<W>(pub W);

impl<W: Write> Write for Immediate<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken: usize = self.0.write(bytes)?;
        // An error now would have the caller send these bytes twice. They wait in
        // std instead, and a lasting failure comes back at the next line end or flush.
        let _ = self.0.flush();
        Ok(taken)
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
