//! The lesson's `Main`: print the board, read a key, move, and repeat.

mod cli; // the folder that serves input and flags; the moves are in lib.rs

use cli::console::{self, Console};
use cli::options::{self, Command, Options};
use cli::text::Text;
use cli::{explain, hint};
use lesson2048::{move_down, move_left, move_right, move_up, print_grid, Board};
use std::io;
use std::process::ExitCode;

#[rustfmt::skip] // so that the formatter leaves the rows as they are
const START: Board = [
    [2, 2, 4, 8],
    [2, 4, 4, 4],
    [2, 8, 4, 0],
    [2, 4, 0, 4],
];

/// The C# `Main`. Each `?` leaves the function if reading or writing fails.
fn play(console: &mut Console, options: &Options) -> io::Result<()> {
    let text: &Text = options.text; // the menu and messages, from cli/text.rs
    let mut map: Board = options.board.unwrap_or(START); // START, unless --board
    loop {
        print_grid(&mut console.out, &map)?;
        console.write_line(text.menu)?;
        let op: String = match console.read_line()? {
            Some(line) => line,
            None => return Ok(()), // end of input, where C# gets `null`
        };
        let before: Board = map; // a copy, for --explain
        match op.as_str() {
            "w" => {
                console.write_line(text.up)?;
                map = move_up(map);
            }
            "s" => {
                console.write_line(text.down)?;
                map = move_down(map);
            }
            "a" => {
                console.write_line(text.left)?;
                map = move_left(map);
            }
            "d" => {
                console.write_line(text.right)?;
                map = move_right(map);
            }
            _ => {
                console.write_line(text.rejection)?;
                if let Some(hint) = hint::choose(text, &op) {
                    console.write_hint(hint)?;
                }
                continue; // no move, so nothing to explain
            }
        }
        if options.explain {
            for line in explain::steps(text, &op, &before, &map) {
                console.write_line(&line)?;
            }
        }
    }
}

/// The program starts here: it reads the flags, and then plays.
fn main() -> ExitCode {
    let mut console = Console::new();
    let result: io::Result<()> = match options::parse(std::env::args_os().skip(1)) {
        Ok(Command::Play(options)) => play(&mut console, &options),
        Ok(Command::Print(page)) => console.write_line(page),
        Err(message) => {
            console::write_error_line(&message);
            return ExitCode::from(2);
        }
    };
    console.close(result)
}
