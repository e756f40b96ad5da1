//! The lesson's `Main`: print the board, read a key, move, and repeat.

mod console;
mod hint;
mod input;
mod text;

use console::Console;
use lesson2048::{move_down, move_left, move_right, move_up, print_grid, Board};
use std::io;
use std::process::ExitCode;
use text::Text;

#[rustfmt::skip]
const START: Board = [
    [2, 2, 4, 8],
    [2, 4, 4, 4],
    [2, 8, 4, 0],
    [2, 4, 0, 4],
];

/// The C# `Main`. Each `?` leaves the function if reading or writing fails.
fn play(console: &mut Console, text: &Text) -> io::Result<()> {
    let mut map: Board = START;
    loop {
        print_grid(&mut console.out, &map)?;
        console.write_line(text.menu)?;
        let op: String = match console.read_line()? {
            Some(line) => line,
            None => return Ok(()), // end of input, where C# gets `null`
        };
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
                hint::print_hint(console, text, &op)?;
            }
        }
    }
}

fn main() -> ExitCode {
    let mut console: Console = Console::new();
    let result: io::Result<()> = play(&mut console, &text::CHINESE);
    console.close(result)
}
