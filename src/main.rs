//! 课程的 `Main`：打印棋盘，读入操作，移动，如此反复。\
//! The lesson's `Main`: print the board, read a key, move, and repeat.

mod cli;

use cli::Console;
use lesson2048::{move_down, move_left, move_right, move_up, print_grid, Board};
use std::io;
use std::process::ExitCode;

#[rustfmt::skip]
const START: Board = [
    [2, 2, 4, 8],
    [2, 4, 4, 4],
    [2, 8, 4, 0],
    [2, 4, 0, 4],
];

/// 从棋盘 `map` 开始玩，对应 C# 的 `Main`。\
/// Plays from the board `map`, as the C# `Main` does.
fn play(console: &mut Console, mut map: Board) -> io::Result<()> {
    loop {
        print_grid(&mut console.out, &map)?;
        console.write_line("输入您要进行的操作")?;
        console.write_line("1.上移：输入w")?;
        console.write_line("2.下移：输入s")?;
        console.write_line("3.左移：输入a")?;
        console.write_line("4.右移：输入d")?;
        let op: String = match console.read_line()? {
            Some(line) => line,
            None => return Ok(()), // 输入结束了 / no more input
        };
        let before: Board = map; // 留一份给 --explain / a copy, for --explain
        match op.as_str() {
            "w" => {
                console.write_line("上移")?;
                map = move_up(map);
            }
            "s" => {
                console.write_line("下移")?;
                map = move_down(map);
            }
            "a" => {
                console.write_line("左移")?;
                map = move_left(map);
            }
            "d" => {
                console.write_line("右移")?;
                map = move_right(map);
            }
            _ => {
                console.write_line("输入有误，请输入'w'、's'、'a'、'd'中的任意字符")?;
                console.hint(&op)?; // 比如“请关闭大写锁定” / such as "turn Caps Lock off"
                continue; // 没有移动，不用讲解 / no move to explain
            }
        }
        // 要生成新数字，请写在下面这行之后，否则讲解会把它当成移动的结果。
        // A new tile goes after this call, or --explain takes it for part of the move.
        console.explain(&op, &before, &map)?;
    }
}

/// 程序的入口：读取命令行参数，再调用 `play`；没给 `--board` 就从 `START` 开始。\
/// Reads the flags, then calls `play` with `START`, unless `--board` gives a board.
fn main() -> ExitCode {
    cli::run(play, START)
}
