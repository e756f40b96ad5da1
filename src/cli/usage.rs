//! What the program says about its command line. It is all in both languages,
//! because a mistake may come before `--lang`, or in it.

use super::board_parser::{BoardError, MAX_TILE};
use std::ffi::OsString;
use std::fmt::Debug;

pub const VERSION: &str = concat!("lesson2048 ", env!("CARGO_PKG_VERSION"));

/// Fits a screen of 80 columns and 24 lines, with the prompt.
pub const HELP: &str = r#"lesson2048 [--board TILES] [--explain] [--lang zh|en]

祁天暄 C# 课程中的 2048 移动算法。每行输入一个字母：w 上、s 下、a 左、d 右。
退出：Ctrl-C 或 Ctrl-D（Windows：Ctrl-Z）。
  --board TILES   从这 16 个数开始，逐行给出：0（空位）到 131072 的整数，
                  不加千位逗号，全角也行。可粘贴打印出的棋盘，或写全了 16 个数
                  的 C#、Rust 数组（cmd 里要写成一行）
  --explain       显示每次移动的每一步
  --lang zh|en    中文（默认）或英文
  -h, --help      显示本帮助            -V, --version   显示版本

The 2048 move lesson. Type one key per line: w up, s down, a left, d right.
Quit with Ctrl-C or Ctrl-D (Windows: Ctrl-Z).
  --board TILES   start from 16 whole numbers, row by row: 0 (empty) to 131072,
                  with no thousands commas; full-width forms are read. Paste a
                  printed grid, or a C# or Rust array that writes out all 16
                  (in cmd, on one line)
  --explain       show every step of each move
  --lang zh|en    Chinese (the default) or English
  -h, --help      show this help        -V, --version   show the version

示例 / Example:
  lesson2048 --explain --board "2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4""#;

/// How many characters of the user's text a message repeats.
const QUOTED_CHARS: usize = 40;

pub fn unknown_argument(arg: &str) -> String {
    let arg: String = quote(arg);
    message(
        &format!("无法识别参数 {arg}，用法见 --help"),
        &format!("unknown argument {arg}; see --help"),
    )
}

pub fn not_utf8(arg: OsString) -> String {
    let arg: String = quote(arg);
    message(
        &format!("参数 {arg} 不是有效的 UTF-8"),
        &format!("argument {arg} is not valid UTF-8"),
    )
}

pub fn missing_value(flag: &str) -> String {
    message(
        &format!("{flag} 后面缺少值，用法见 --help"),
        &format!("{flag} needs a value; see --help"),
    )
}

pub fn unknown_language(value: &str) -> String {
    let value: String = quote(value);
    message(
        &format!("--lang 只能是 zh 或 en，不能是 {value}"),
        &format!("--lang takes zh or en, not {value}"),
    )
}

/// `numbers_follow` if the arguments after the board's hold numbers too.
pub fn bad_board(error: BoardError, numbers_follow: bool) -> String {
    let (chinese, english): (String, String) = describe(&error);
    let write_zero: [&str; 2] = ["；空的格子要写 0", "; an empty cell is written 0"];
    let advice: [&str; 2] = match error {
        BoardError::Resized => ["", ""],
        _ if numbers_follow => [
            "；请给整个棋盘加上英文双引号",
            "; put double quotes around the whole board",
        ],
        BoardError::BesideTheGrid(_) => ["；请只给出棋盘里的数", "; give only the grid's numbers"],
        // A word without a digit, such as `.` or `_`, may stand for an empty cell.
        BoardError::NotATile(word) if !word.contains(|c: char| c.is_ascii_digit()) => write_zero,
        BoardError::WrongCount(count) if count < 16 => write_zero,
        BoardError::WrongRow { total, .. } if total < 16 => write_zero,
        BoardError::WrongRow { count, total, .. } if count < 4 && total == 16 => write_zero,
        _ => ["", ""],
    };
    message(&(chinese + advice[0]), &(english + advice[1]))
}

/// What is wrong with a board, in Chinese and in English.
fn describe(error: &BoardError) -> (String, String) {
    match error {
        BoardError::NotATile(word) | BoardError::BesideTheGrid(word) => {
            let word: String = quote(word);
            (
                format!("--board 只接受 0 到 {MAX_TILE} 的整数，不接受 {word}"),
                format!("--board takes whole numbers from 0 to {MAX_TILE}, not {word}"),
            )
        }
        BoardError::WrongRow { row, count, total } => (
            format!("--board 每行需要 4 个数，但第 {row} 行有 {count} 个（共 {total} 个）"),
            format!(
                "--board needs 4 numbers in each row, but row {row} has {} ({} in all)",
                numbers(*count),
                numbers(*total)
            ),
        ),
        BoardError::GroupedTile(word) => {
            let tile: String = word.replace(',', "");
            (
                format!("--board 用逗号分隔各个数，请把 {word} 写成 {tile}"),
                format!("--board reads a comma as a separator; write {word} as {tile}"),
            )
        }
        BoardError::CommentedOut => (
            "--board 的数都在注释里，请去掉注释符号 // 或 /* */".to_string(),
            "--board has all its numbers inside comments; remove the comment marks, // or /* */"
                .to_string(),
        ),
        BoardError::MoreNumbers => (
            "--board 的值后面还有别的数".to_string(),
            "--board has more numbers after its value".to_string(),
        ),
        BoardError::Resized => (
            "--board 只支持 4x4，但 Board 已改成别的大小，请改写 START".to_string(),
            "--board reads only 4x4, but Board has another size; edit START instead".to_string(),
        ),
        BoardError::WrongCount(0) => (
            "--board 需要 16 个数，但没有给出任何格子的数".to_string(),
            "--board needs 16 numbers, found no tiles".to_string(),
        ),
        BoardError::WrongCount(count) => (
            format!("--board 需要 16 个数，实际有 {count} 个"),
            format!("--board needs 16 numbers, found {}", numbers(*count)),
        ),
    }
}

fn numbers(count: usize) -> String {
    match count {
        1 => "1 number".to_string(),
        _ => format!("{count} numbers"),
    }
}

/// The user's text in quotes, cut short if it is long.
fn quote(text: impl Debug) -> String {
    // `:?` adds the two quotes, and spells out any control character.
    let quoted = format!("{text:?}");
    if quoted.chars().count() <= QUOTED_CHARS + 2 {
        return quoted;
    }
    let start: String = quoted.chars().take(QUOTED_CHARS + 1).collect();
    start + "...\""
}

fn message(chinese: &str, english: &str) -> String {
    format!("lesson2048: {chinese}\nlesson2048: {english}")
}
