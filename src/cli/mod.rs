//! All that serves input and flags. None of it is part of the lesson.

mod blank;
mod board_parser;
mod console;
mod declaration;
mod explain;
mod hint;
mod language;
mod line_reader;
mod options;
mod output;
mod rows;
mod usage;

#[cfg(test)]
mod tests;

pub use console::Console;
use lesson2048::Board;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// Reads the flags, calls `play`, and turns its result into the exit code.
pub fn run(play: fn(&mut Console, Board) -> io::Result<()>, start: Board) -> ExitCode {
    output::flush_before_any_panic();
    let options: options::Options = match options::parse(std::env::args_os().skip(1)) {
        Ok(options) => options,
        Err(message) => {
            output::write_error_line(&message);
            return ExitCode::from(2);
        }
    };
    let mut console = Console::new(options.language, options.explain);
    let result: io::Result<()> = match options.page {
        Some(page) => console.write_line(page),
        None => play(&mut console, options.board.unwrap_or(start)),
    };
    // Dropping the console would flush it too, but would hide a failure.
    match result.and_then(|()| console.out.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read our output has seen enough, as in `lesson2048 | head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("lesson2048: 读写失败 / cannot read or write: {error}");
            output::write_error_line(&message);
            ExitCode::FAILURE
        }
    }
}
