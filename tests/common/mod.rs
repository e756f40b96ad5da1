//! What several test files share.
#![allow(dead_code)] // No one file uses all of it.

pub mod program;
pub mod random;

use lesson2048::{Board, Line};

/// The board that the C# program starts from.
#[rustfmt::skip]
pub const START: Board = [
    [2, 2, 4, 8],
    [2, 4, 4, 4],
    [2, 8, 4, 0],
    [2, 4, 0, 4],
];

/// The four numbers in a text such as `2 0 2 4`.
pub fn parse_line(text: &str) -> Line {
    let tiles: Vec<u32> = text
        .split_whitespace()
        .map(|tile| tile.parse().unwrap())
        .collect();
    tiles.try_into().unwrap()
}

/// The row and column of a place in a line, counted from the wall that `key` moves toward.
pub fn cell(key: char, line: usize, place: usize) -> (usize, usize) {
    match key {
        'w' => (place, line),
        's' => (3 - place, line),
        'a' => (line, place),
        'd' => (line, 3 - place),
        _ => panic!("{key} is no key"),
    }
}

/// A row or column, starting at the wall that `key` moves toward.
pub fn line_of(board: Board, key: char, line: usize) -> Line {
    [0, 1, 2, 3].map(|place| {
        let (r, c) = cell(key, line, place);
        board[r][c]
    })
}

/// Cuts a command into words at spaces, except between double quotes.
pub fn shell_words(command: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (i, part) in command.split('"').enumerate() {
        if i % 2 == 0 {
            words.extend(part.split_whitespace());
        } else {
            words.push(part);
        }
    }
    words
}
