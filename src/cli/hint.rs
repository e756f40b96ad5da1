//! Names the cause when a rejected line was almost a key.

use super::console::{self, Console};
use super::is_blank;
use super::text::Text;
use std::io::{self, Write};

const KEYS: &str = "wsad";
const CAPITAL_KEYS: &str = "WSAD";
const FULL_WIDTH_KEYS: &str = "ｗｓａｄＷＳＡＤ";

/// Prints the hint for a rejected line, if there is one. It goes to standard
/// error, so that standard output stays the C# program's.
pub fn print_hint(console: &mut Console, text: &Text, line: &str) -> io::Result<()> {
    if let Some(hint) = choose_hint(text, line) {
        console.out.flush()?; // so that the rejection line shows first
        console::write_error_line(hint);
    }
    Ok(())
}

fn choose_hint(text: &Text, line: &str) -> Option<&'static str> {
    // Read as UTF-8, a UTF-16 file has a NUL beside each letter, and its byte
    // order mark is invalid.
    if line.contains('\0') {
        let letters: String = line.replace(['\0', char::REPLACEMENT_CHARACTER], "");
        return keys_in(&letters).map(|_: Vec<char>| text.hint_utf16);
    }
    match keys_in(line)?[..] {
        [key] if FULL_WIDTH_KEYS.contains(key) => Some(text.hint_full_width),
        [key] if CAPITAL_KEYS.contains(key) => Some(text.hint_capital),
        [_] if line.contains(is_blank) => Some(text.hint_blanks),
        [_] => None,
        _ => Some(text.hint_several),
    }
}

/// The keys on a line, if it has some, and besides them only blanks and commas.
fn keys_in(line: &str) -> Option<Vec<char>> {
    let mut keys: Vec<char> = Vec::new();
    for c in line.chars() {
        if KEYS.contains(c) || CAPITAL_KEYS.contains(c) || FULL_WIDTH_KEYS.contains(c) {
            keys.push(c);
        } else if !is_blank(c) && !",，、".contains(c) {
            return None;
        }
    }
    (!keys.is_empty()).then_some(keys)
}
