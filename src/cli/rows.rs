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

/// The number, from 1, and the size of the first wrong row in the cut that was most likely
/// meant. A cut into exactly four groups is preferred, and then the cut with fewest wrong rows.
pub fn first_wrong_row(text: &str) -> Option<(usize, usize)> {
    let rank = |cut: &Cut| (cut.len() != 4, wrong_rows(cut).len());
    let meant: Cut = cuts_in(text).into_iter().min_by_key(rank)?;
    wrong_rows(&meant).first().copied()
}

/// The number and size of each group that is not whole rows. A cut into single cells has none.
fn wrong_rows(cut: &Cut) -> Vec<(usize, usize)> {
    if cut.iter().all(|&size| size == 1) {
        return Vec::new();
    }
    let groups = (1..).zip(cut.iter().copied());
    groups.filter(|&(_, size)| !is_whole_rows(size)).collect()
}

fn is_whole_rows(size: usize) -> bool {
    size > 0 && size % 4 == 0
}

/// Each way in which `text` may mark its rows.
fn cuts_in(text: &str) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = cuts_at(GROUP_MARKS, text).collect();
    if cuts.len() == 1 && is_wrapped_array(text) {
        return Vec::new(); // a flat array may wrap anywhere
    }
    // Where no group mark fits, a cell mark may show the wrong row, as in `2;2;4 0;8;4;0 …`.
    if !cuts.iter().any(|cut| wrong_rows(cut).is_empty()) {
        cuts.extend(cuts_at(CELL_MARKS, text).filter(looks_like_four_rows));
    }
    // A cell mark that gives whole rows is a candidate too. Only here are pasted blanks, such as
    // the no-break space, taken for spaces, so that stray ones make no wrong rows of their own.
    // One inside a row still spoils the cut at spaces, and so can get a board refused.
    let spaced: String = text.replace(|c| is_blank(c) && !LINE_ENDS.contains(c), " ");
    let is_whole = |cut: &Cut| cut.iter().all(|&size| is_whole_rows(size));
    cuts.extend(cuts_at(CELL_MARKS, &spaced).filter(is_whole));
    cuts
}

/// The commas of `2,2,4,8 0 8 4 0 …` make four groups too, but they part single cells.
fn looks_like_four_rows(cut: &Cut) -> bool {
    cut.len() == 4 && cut.iter().filter(|&&size| size == 1).count() < 2
}

/// The cut of each of these `kinds` of mark that stands between two numbers.
fn cuts_at(kinds: [&str; 4], text: &str) -> impl Iterator<Item = Cut> {
    let cuts: [Cut; 4] = kinds.map(|marks| cut_at(marks, text));
    cuts.into_iter().filter(|cut| cut.len() > 1)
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
