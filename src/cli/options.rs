//! The command line.

use super::board_parser;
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
pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Options, String> {
    let mut options = Options::default();
    while let Some(arg) = args.next() {
        let arg: String = to_utf8(arg)?;
        let (flag, attached): (&str, Option<&str>) = match arg.split_once('=') {
            Some((flag, value)) => (flag, Some(value)),
            None => (&arg, None),
        };
        match (flag, attached) {
            ("--board", _) => {
                let tiles: String = value_of(flag, attached, &mut args)?;
                match board_parser::parse(&tiles) {
                    Ok(board) => options.board = Some(board),
                    Err(error) => return Err(usage::bad_board(error)),
                }
            }
            ("--lang", _) => match value_of(flag, attached, &mut args)?.as_str() {
                "zh" => options.language = Language::Chinese,
                "en" => options.language = Language::English,
                other => return Err(usage::unknown_language(other)),
            },
            ("--explain", None) => options.explain = true,
            ("-h" | "--help", None) => options.page = Some(usage::HELP),
            ("-V" | "--version", None) => options.page = Some(usage::VERSION),
            _ => return Err(usage::unknown_argument(&arg)),
        }
    }
    Ok(options)
}

/// What was attached to `flag` by `=`, or else the next argument, unless that
/// is a flag itself.
fn value_of(
    flag: &str,
    attached: Option<&str>,
    args: &mut impl Iterator<Item = OsString>,
) -> Result<String, String> {
    if let Some(value) = attached {
        return Ok(value.to_string());
    }
    if let Some(arg) = args.next() {
        let value: String = to_utf8(arg)?;
        if !value.starts_with("--") {
            return Ok(value);
        }
    }
    Err(usage::missing_value(flag))
}

fn to_utf8(arg: OsString) -> Result<String, String> {
    arg.into_string().map_err(usage::not_utf8)
}
