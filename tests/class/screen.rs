//! Output is read as it looks on a screen.

use crate::common::compare::assert_same;
use crate::common::model::wrong_pair;
use crate::common::runs::Run;
use crate::expected::{ALL_SAME, WRONG_PAIR};
use crate::student::{closing_lines, like_the_lesson, padded, with_tiles, Student};

/// A program that prints `answer(run)` through the command `filter` is the same if its moves
/// are right, and differs, with a clean table, if one is wrong.
fn assert_is_read(name: &str, answer: impl Fn(Run) -> String, filter: &str) {
    let script = format!("{filter} <$run");
    let report = Student::scripted(name, &answer, &script).report();
    assert_same(&report, ALL_SAME, name);

    let wrong = |run: Run| answer(run.with_fault(wrong_pair, 'd'));
    let report = Student::scripted(name, wrong, &script).report();
    assert!(report.contains(WRONG_PAIR), "{report}");
    assert!(closing_lines(&report).is_empty(), "{report}");
}

fn coloured(on: &str, off: &str, run: Run) -> String {
    with_tiles(|tile| format!("\x1B[{on}m{tile}\x1B[{off}m"), run)
}

#[test]
fn colour_codes_are_dropped() {
    for (on, off) in [("33", "0"), ("1;38;2;2;0;4", ""), ("38:5:208", "39")] {
        assert_is_read("colour", |run| coloured(on, off, run), "cat");
    }
}

#[test]
fn the_nuls_of_utf16_are_dropped_even_inside_a_colour_code() {
    let on_windows = |run| like_the_lesson(run).replace('\n', "\r\n");
    let to_utf16 = "iconv -f UTF-8 -t UTF-16LE";
    assert_is_read("UTF-16", on_windows, to_utf16);
    assert_is_read("UTF-16", |run| coloured("33", "0", run), to_utf16);
}

#[test]
fn zeros_that_pad_a_tile_are_dropped() {
    assert_is_read("padded", padded, "cat");
}
