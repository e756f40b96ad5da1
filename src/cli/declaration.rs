//! Finds the tiles in a pasted C# or Rust declaration. It knows no grammar: it
//! only drops the three parts that may hold numbers which are not tiles.

/// `text` without its comments, its `TYPE NAME =` and each `new TYPE[SIZE]`.
pub fn strip(text: &str) -> String {
    if !is_code(text) {
        return text.to_string();
    }
    without_new(without_name(&without_comments(text)))
}

/// Whether the comments in `text` hold a whole board's numbers, and the rest no tile.
pub fn is_commented_out(text: &str) -> bool {
    let numbers = |text: &str| {
        let words = text.split(|c: char| !c.is_ascii_digit());
        words.filter(|word| !word.is_empty()).count()
    };
    let code: String = without_comments(text);
    is_code(text)
        && numbers(&without_new(without_name(&code))) == 0
        && numbers(text) >= numbers(&code) + 16
}

/// Code has a letter, an array's bracket or a `/*`.
/// Among bare numbers, `//` is just two separators.
fn is_code(text: &str) -> bool {
    text.contains(char::is_alphabetic) || text.contains(['{', '[', '【']) || text.contains("/*")
}

fn without_comments(text: &str) -> String {
    let mut code = String::new();
    let mut rest: &str = text;
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        if after.starts_with('/') {
            rest = after.trim_start_matches(|c| c != '\n' && c != '\r');
        } else if let Some(inside) = after.strip_prefix('*') {
            let Some((_comment, next)) = inside.split_once("*/") else {
                return code + "/" + after; // never closed, so the `*` is refused
            };
            code.push(' ');
            rest = next;
        } else {
            code.push('/');
            rest = after;
        }
    }
    code + rest
}

/// `int[,] map2 = {…}` becomes ` {…}`. What starts with a number is no name.
fn without_name(code: &str) -> &str {
    let Some((name, value)) = code.split_once('=') else {
        return code;
    };
    match name.chars().find(|c| c.is_alphanumeric()) {
        Some(first) if first.is_alphabetic() && value.contains(['{', '[']) => value,
        _ => code,
    }
}

/// `new int[4,4]{…}` becomes `{…}`. In an array of arrays, each row has a `new`.
fn without_new(code: &str) -> String {
    let mut kept = String::new();
    let mut rest: &str = code;
    while let Some((before, after)) = rest.split_once("new") {
        kept += before;
        rest = after.trim_start_matches(|c| c != '{' && c != '}' && c != ';');
    }
    kept + rest
}
