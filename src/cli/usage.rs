//! What the program says about its command line. It is all in both languages,
//! because a mistake may come before `--lang`, or in it.

use super::board_parser::{BoardError, MAX_TILE};
use std::ffi::OsString;

pub const VERSION: &str = concat!("lesson2048 ", env!("CARGO_PKG_VERSION"));

/// Fits a screen of 80 columns and 24 lines, with the prompt.
pub const HELP: &str = r#"lesson2048 [--board TILES] [--explain] [--lang zh|en]

祁天暄 C# 课程中的 2048 移动算法。每行输入一个字母：w 上、s 下、a 左、d 右。
退出：Ctrl-C 或 Ctrl-D（Windows：Ctrl-Z 再回车）。
  --board TILES   从这 16 个数开始，逐行给出，每个是 0 到 131072 的整数
  --explain       显示每次移动的每一步
  --lang zh|en    中文（默认）或英文
  -h, --help      显示本帮助
  -V, --version   显示版本

The 2048 move lesson. Type one key per line: w up, s down, a left, d right.
Quit with Ctrl-C or Ctrl-D (Windows: Ctrl-Z, then Enter).
  --board TILES   start from 16 whole numbers from 0 to 131072, row by row
  --explain       show every step of each move
  --lang zh|en    Chinese (the default) or English
  -h, --help      show this help
  -V, --version   show the version

示例 / Example:
  lesson2048 --explain --board "2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4""#;

// `:?` puts a value in quotes and spells out any control character in it.

pub fn unknown_argument(arg: &str) -> String {
    message(
        &format!("无法识别参数 {arg:?}，用法见 --help"),
        &format!("unknown argument {arg:?}; see --help"),
    )
}

pub fn not_utf8(arg: OsString) -> String {
    message(
        &format!("参数 {arg:?} 不是有效的 UTF-8"),
        &format!("argument {arg:?} is not valid UTF-8"),
    )
}

pub fn missing_value(flag: &str) -> String {
    message(
        &format!("{flag} 后面缺少值，用法见 --help"),
        &format!("{flag} needs a value; see --help"),
    )
}

pub fn unknown_language(value: &str) -> String {
    message(
        &format!("--lang 只能是 zh 或 en，不能是 {value:?}"),
        &format!("--lang takes zh or en, not {value:?}"),
    )
}

pub fn bad_board(error: BoardError) -> String {
    match error {
        BoardError::NotATile(word) => message(
            &format!("--board 只接受 0 到 {MAX_TILE} 的整数（半角数字），不接受 {word:?}"),
            &format!("--board takes whole numbers from 0 to {MAX_TILE}, not {word:?}"),
        ),
        // Without quotes, the shell hands over the first number alone.
        BoardError::WrongCount(1) => message(
            "--board 需要 16 个数，实际有 1 个；请给整个棋盘加上引号",
            "--board needs 16 numbers, found 1; put quotes around the whole board",
        ),
        BoardError::WrongCount(count) => message(
            &format!("--board 需要 16 个数，实际有 {count} 个"),
            &format!("--board needs 16 numbers, found {count}"),
        ),
    }
}

fn message(chinese: &str, english: &str) -> String {
    format!("lesson2048: {chinese}\nlesson2048: {english}")
}
