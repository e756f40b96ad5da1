//! What the C# program prints.

use lesson2048::{Board, Line};

pub const MENU: &str =
    "输入您要进行的操作\n1.上移：输入w\n2.下移：输入s\n3.左移：输入a\n4.右移：输入d\n";
pub const REJECTION: &str = "输入有误，请输入'w'、's'、'a'、'd'中的任意字符\n";

#[rustfmt::skip]
pub const START: Board = [
    [2, 2, 4, 8],
    [2, 4, 4, 4],
    [2, 8, 4, 0],
    [2, 4, 0, 4],
];

pub fn grid(board: Board) -> String {
    board
        .map(|[a, b, c, d]| format!("{a}\t{b}\t{c}\t{d}\t\n"))
        .concat()
}

/// The board whose 16 numbers stand in `text`, between blanks.
pub fn parse_grid(text: &str) -> Board {
    parse_lines(text)
}

/// The numbers in `text`, four to a line.
pub fn parse_lines<const N: usize>(text: &str) -> [Line; N] {
    let tiles = text.split_whitespace().map(|tile| tile.parse().unwrap());
    let tiles: Vec<u32> = tiles.collect();
    let rows: Vec<Line> = tiles.chunks(4).map(|row| row.try_into().unwrap()).collect();
    rows.try_into().unwrap()
}
