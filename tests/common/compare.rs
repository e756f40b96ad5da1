//! Compares two texts, and reports only the first line in which they differ.

use std::fmt::Debug;

const SHOWN_CHARS: usize = 150;

/// `case` says which of a test's inputs this is.
#[track_caller]
pub fn assert_same(got: &str, expected: &str, case: impl Debug) {
    if let Some(difference) = first_difference(got, expected) {
        panic!("{}: {difference}", clip(case));
    }
}

/// Where and how the two texts first differ, if they do.
pub fn first_difference(got: &str, expected: &str) -> Option<String> {
    let [mut got, mut expected] = [got, expected].map(|text| text.split_inclusive('\n'));
    let show = |line: Option<&str>| line.map_or("nothing more".to_string(), clip);
    let (number, (got, expected)) = (1..)
        .map(|number| (number, (got.next(), expected.next())))
        .take_while(|(_, lines)| *lines != (None, None))
        .find(|(_, (got, expected))| got != expected)?;
    let (got, expected) = (show(got), show(expected));
    Some(format!(
        "line {number} differs\n应为 expected: {expected}\n实得 got:      {got}"
    ))
}

/// A value as Rust prints it, cut to fit a line.
pub fn clip(value: impl Debug) -> String {
    format!("{value:?}").chars().take(SHOWN_CHARS).collect()
}
