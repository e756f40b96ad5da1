//! How the punctuation in a board's text cuts it into words and rows.

use super::blank::is_blank;

// The marks of C# and Rust arrays and of tables, and what a Chinese input method makes of them.
const OPENING: [char; 4] = ['{', '[', '(', '【'];
const CLOSING: [char; 4] = ['}', ']', ')', '】'];
const BRACKETS: &str = "{}[]()【】";
const QUOTES: &str = "\"'“”‘’「」『』";
pub const LINE_ENDS: &str = "\r\n";

/// The kinds of mark that make groups of numbers, the plainest first.
const GROUP_MARKS: [&str; 4] = [BRACKETS, "/", ";", LINE_ENDS];
/// Those that usually just stand between two numbers.
const CELL_MARKS: [&str; 4] = ["|", QUOTES, ",、", " \t"];

/// How many numbers stand in each of the groups that one kind of mark makes.
type Cut = Vec<usize>;

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The number, from 1, and the size of the first group that is no whole row.
/// There is none if one kind of mark cuts `text` into whole rows or single cells.
pub fn first_wrong_row(text: &str) -> Option<(usize, usize)> {
    let mut cuts: Vec<Cut> = cuts_in(text);
    // Four uneven groups are refused even where each line happens to hold eight numbers.
    if cuts.iter().any(|cut| cut.len() == 4) {
        cuts.retain(|cut| cut.len() == 4);
    }
    if cuts.iter().any(|cut| cut.iter().all(|&size| size == 1)) {
        return None;
    }
    let is_wrong = |size: usize| size == 0 || size % 4 != 0;
    let faults = |cut: &Cut| cut.iter().filter(|&&size| is_wrong(size)).count();
    // The cut that comes nearest to whole rows is the one that was meant.
    let best: Cut = cuts.into_iter().min_by_key(faults)?;
    (1..).zip(best).find(|&(_, size)| is_wrong(size))
}

/// Each way in which `text` may mark its rows.
fn cuts_in(text: &str) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = GROUP_MARKS.map(|marks| cut_at(marks, text)).into();
    cuts.retain(|cut| cut.len() > 1);
    if cuts.is_empty() {
        // As in `2,2,4,8 0,8,4,0 …`, but not the commas of `2,2,4,8 0 8 4 0 …`.
        cuts = CELL_MARKS.map(|marks| cut_at(marks, text)).into();
        cuts.retain(|cut| cut.len() == 4 && cut.iter().filter(|&&size| size == 1).count() < 2);
    } else if cuts.len() == 1 && is_wrapped_array(text) {
        cuts.clear(); // a flat array may wrap anywhere
    }
    cuts
}

fn cut_at(marks: &str, text: &str) -> Cut {
    let mut cut = Cut::new();
    let mut just_opened = false;
    for part in text.split_inclusive(|c| marks.contains(c)) {
        let size: usize = words(part).count();
        // The `{}` of an empty row is a group, but an empty line is not.
        if size > 0 || (just_opened && part.ends_with(CLOSING)) {
            cut.push(size);
        }
        just_opened = part.ends_with(OPENING);
    }
    cut
}

/// Whether brackets enclose `text`, and line ends cut its numbers.
fn is_wrapped_array(text: &str) -> bool {
    let text: &str = text.trim_matches(|c| is_separator(c) && !BRACKETS.contains(c));
    text.starts_with(OPENING) && text.ends_with(CLOSING) && cut_at(LINE_ENDS, text).len() > 1
}

fn is_separator(c: char) -> bool {
    let mut kinds = GROUP_MARKS.iter().chain(&CELL_MARKS);
    is_blank(c) || kinds.any(|marks| marks.contains(c))
}
