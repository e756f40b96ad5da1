//! Standard input, output and error, in the shape of the C# `Console`.
//!
//! `println!` would make a system call for every line and panic if one failed.
//! Here output is collected in a buffer, and a failure is returned as a value.

use super::line_reader::LineReader;
use super::text;
use std::io::{self, BufWriter, ErrorKind, StdinLock, StdoutLock, Write};
use std::process::ExitCode;

/// Room for about 900 turns, so that a replay makes few system calls.
const BUFFER_BYTES: usize = 128 * 1024;

/// The program's input and output.
pub struct Console {
    input: LineReader<StdinLock<'static>>,
    /// Standard output, for `print_grid` to write to.
    pub out: BufWriter<StdoutLock<'static>>,
}

impl Console {
    pub fn new() -> Console {
        Console {
            input: LineReader::new(io::stdin().lock()),
            out: BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock()),
        }
    }

    /// The next line, or `None` at the end of input. Everything written so far
    /// is visible before this waits, and is flushed only then. A person sees
    /// every prompt, yet a file of moves costs no system call per line.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.input.read_line(|| self.out.flush())
    }

    /// Writes a line to standard output, ended by LF on every platform.
    pub fn write_line(&mut self, line: &str) -> io::Result<()> {
        self.out.write_all(line.as_bytes())?;
        self.out.write_all(b"\n")
    }

    /// Writes a line to standard error, so that standard output stays the C#
    /// program's.
    pub fn write_hint(&mut self, hint: &str) -> io::Result<()> {
        self.out.flush()?; // so that the rejection line shows first
        write_error_line(hint);
        Ok(())
    }

    /// Sends the last output, and turns the program's result into its exit code.
    pub fn close(mut self, mut result: io::Result<()>) -> ExitCode {
        if result.is_ok() {
            // Dropping a `BufWriter` would flush it too, but would hide a failure.
            result = self.out.flush();
        }
        match result {
            Ok(()) => ExitCode::SUCCESS,
            // Whoever read our output has seen enough, as in `lesson2048 | head`.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Err(error) => {
                write_error_line(&text::io_failure(&error));
                ExitCode::FAILURE
            }
        }
    }
}

/// Writes a line to standard error. A failure is ignored: there is nowhere left
/// to report it, and it is no reason to stop playing.
pub fn write_error_line(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
