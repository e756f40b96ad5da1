//! What `play` talks to, in the shape of the C# `Console`. Where `println!`
//! would panic, a failure is returned as a value.

use super::language::Language;
use super::line_reader::LineReader;
use super::output::{self, Output};
use super::{explain, hint};
use lesson2048::Board;
use std::io::{self, Stdin, Write};

/// The program's input and output.
pub struct Console {
    input: LineReader<Stdin>,
    /// Standard output, for `print_grid` to write to.
    pub out: Output,
    language: Language,
    explains: bool,
}

impl Console {
    pub fn new(language: Language, explains: bool) -> Console {
        Console {
            input: LineReader::new(io::stdin()),
            out: output::open(),
            language,
            explains,
        }
    }

    /// The next line, or `None` at the end of input. Everything written so far
    /// is visible before this waits, even where output is collected.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        self.input.read_line(|| self.out.flush())
    }

    /// Writes a line in the chosen language, ended by LF on every platform.
    #[inline(always)] // copying a literal of known length saves a twentieth of a replay
    pub fn write_line(&mut self, line: &str) -> io::Result<()> {
        let line: &str = self.language.translate(line);
        self.out.write_all(line.as_bytes())?;
        self.out.write_all(b"\n")
    }

    /// Names the cause if a rejected line was almost a key. That goes to
    /// standard error, so that standard output stays the C# program's.
    pub fn hint(&mut self, line: &str) -> io::Result<()> {
        if let Some([chinese, english]) = hint::choose(line) {
            self.out.flush()?; // so that the rejection line shows first
            output::write_error_line(self.language.pick(chinese, english));
        }
        Ok(())
    }

    /// With `--explain`, shows how `key` turned the board `before` into `after`.
    pub fn explain(&mut self, key: &str, before: &Board, after: &Board) -> io::Result<()> {
        if self.explains {
            for line in explain::steps(self.language, key, before, after) {
                writeln!(self.out, "// {line}")?;
            }
        }
        Ok(())
    }
}
