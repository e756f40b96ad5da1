//! Names the cause when a rejected line was almost a key.

use super::is_blank;
use super::text::Text;

const KEYS: &str = "wsad";
const CAPITAL_KEYS: &str = "WSAD";
const FULL_WIDTH_KEYS: &str = "ｗｓａｄＷＳＡＤ";

/// The hint for a rejected line, if there is one.
pub fn choose(text: &Text, line: &str) -> Option<&'static str> {
    // Read as UTF-8, a UTF-16 file has a NUL beside each letter, and its byte
    // order mark is invalid.
    if line.contains('\0') {
        let letters: String = line.replace(['\0', char::REPLACEMENT_CHARACTER], "");
        if keys_in(&letters).is_empty() {
            return None;
        }
        return Some(text.hint_utf16);
    }
    match keys_in(line)[..] {
        [key] if FULL_WIDTH_KEYS.contains(key) => Some(text.hint_full_width),
        [key] if CAPITAL_KEYS.contains(key) => Some(text.hint_capital),
        [_] if line.contains(is_blank) => Some(text.hint_blanks),
        [] | [_] => None,
        _ => Some(text.hint_several),
    }
}

/// The keys on a line, or none if it holds more than keys, blanks and commas.
fn keys_in(line: &str) -> Vec<char> {
    let mut keys: Vec<char> = Vec::new();
    for c in line.chars() {
        if KEYS.contains(c) || CAPITAL_KEYS.contains(c) || FULL_WIDTH_KEYS.contains(c) {
            keys.push(c);
        } else if !is_blank(c) && !",，、".contains(c) {
            return Vec::new();
        }
    }
    keys
}
