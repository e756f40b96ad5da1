//! Names the cause when a rejected line was almost a key.

use super::blank::is_blank;

const KEYS: &str = "wsad";
const CAPITAL_KEYS: &str = "WSAD";
const FULL_WIDTH_KEYS: &str = "ｗｓａｄＷＳＡＤ";

/// The hint for a rejected line, if there is one, in Chinese and in English.
pub fn choose(line: &str) -> Option<[&'static str; 2]> {
    // Read as UTF-8, a UTF-16 file has a NUL beside each letter, and its byte
    // order mark is invalid.
    if line.contains('\0') {
        let letters: String = line.replace(['\0', char::REPLACEMENT_CHARACTER], "");
        if keys_in(&letters).is_empty() {
            return None;
        }
        return Some([
            "提示：输入像是 UTF-16 编码，请把文件另存为 UTF-8。",
            "Hint: the input looks like UTF-16; save the file as UTF-8.",
        ]);
    }
    match keys_in(line)[..] {
        [key] if FULL_WIDTH_KEYS.contains(key) => Some([
            "提示：这是全角字母，请把输入法切换到英文半角。",
            "Hint: that is a full-width letter; switch the input method to English.",
        ]),
        [key] if CAPITAL_KEYS.contains(key) => Some([
            "提示：这是大写字母，请关闭大写锁定（Caps Lock）。",
            "Hint: that is a capital letter; turn Caps Lock off.",
        ]),
        [_] if line.contains(is_blank) => Some([
            "提示：字母前后有空格或其他空白，请只输入字母。",
            "Hint: there are spaces or other blanks around the key; type the key alone.",
        ]),
        [] | [_] => None,
        _ => Some([
            "提示：一行里有多个字母，请每输入一个就按回车。",
            "Hint: there are several keys on the line; press Enter after each one.",
        ]),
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
