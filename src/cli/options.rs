//! The command line.

use super::board_parser::{self, BoardError};
use super::language::Language;
use super::usage;
use lesson2048::Board;
use std::ffi::OsString;

/// What the command line asks for. By default, the output is the C# program's.
#[derive(Default)]
pub struct Options {
    /// `--board`, or `None` for the lesson's own.
    pub board: Option<Board>,
    pub explain: bool,
    pub language: Language,
    /// The help or the version, to print instead of playing.
    pub page: Option<&'static str>,
}

/// Reads the arguments after the program's name. If a flag is repeated, the
/// last one counts. An error is the message for the user.
pub fn parse(args: impl Iterator<Item = OsString>) -> Result<Options, String> {
    let args: Result<Vec<String>, OsString> = args.map(OsString::into_string).collect();
    let args: Vec<String> = args.map_err(usage::not_utf8)?;
    let mut args = args.iter().map(String::as_str);

    let mut options = Options::default();
    while let Some(arg) = args.next() {
        let (flag, attached): (&str, Option<&str>) = match arg.split_once('=') {
            Some((flag, value)) => (flag, Some(value)),
            None => (arg, None),
        };
        // What was attached by `=`, or else the next argument, unless that is a flag itself.
        let mut value = || -> Result<&str, String> {
            attached
                .or_else(|| args.next().filter(|next| !is_flag(next)))
                .ok_or_else(|| usage::missing_value(flag))
        };
        match (flag, attached) {
            ("--board", _) => options.board = Some(read_board(value()?, args.clone())?),
            ("--lang", _) => match value()? {
                "zh" => options.language = Language::Chinese,
                "en" => options.language = Language::English,
                other => return Err(usage::unknown_language(other)),
            },
            ("--explain", None) => options.explain = true,
            ("-h" | "--help", None) => options.page = Some(usage::HELP),
            ("-V" | "--version", None) => options.page = Some(usage::VERSION),
            _ => return Err(usage::unknown_argument(arg)),
        }
    }
    Ok(options)
}

/// Without quotes, the shell cuts a board up, and its other numbers are in `rest`.
fn read_board<'a>(value: &str, rest: impl Iterator<Item = &'a str>) -> Result<Board, String> {
    let mut rest = rest.take_while(|arg| !is_flag(arg));
    let numbers_follow: bool = rest.any(|arg| arg.contains(char::is_numeric));
    match board_parser::parse(value) {
        Ok(board) if !numbers_follow => Ok(board),
        Ok(_) => Err(usage::bad_board(BoardError::MoreNumbers, numbers_follow)),
        Err(error) => Err(usage::bad_board(error, numbers_follow)),
    }
}

/// Two hyphens and a letter. The `-----` that opens a framed grid is no flag.
fn is_flag(arg: &str) -> bool {
    let name: &str = arg.strip_prefix("--").unwrap_or_default();
    name.starts_with(char::is_alphabetic)
}
