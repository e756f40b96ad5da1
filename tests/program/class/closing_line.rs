//! The report's last line, which says how far the program got.

use super::expected::*;
use super::student::{differing, like_the_lesson, silent, Student};
use crate::compare::assert_same;
use crate::runs::Run;
use crate::transcript::{grid, START};

#[test]
fn no_output_ends_with_printed_nothing() {
    let report = Student::new("mute", silent, "").report();
    assert_same(&report, &(stuck("") + &no_output()), "mute");
}

#[test]
fn a_mistyped_dll_or_an_early_crash_ends_with_no_grid_was_read() {
    for (output, error) in [
        ("Possible reasons for this include:", "Could not execute"),
        ("欢迎来到 2048", "Unhandled exception."),
    ] {
        let ending = format!("echo {error} >&2; exit 1");
        let report = Student::new("no grid", |_| format!("{output}\n"), &ending).report();
        let quotes = quoted(LAST_LINES, &[output]) + &quoted(FIRST_ERRORS, &[error]);
        assert_same(&report, &(stuck(&quotes) + NO_GRID), output);
    }
}

#[test]
fn an_endless_row_ends_with_no_grid_was_read() {
    // Of the common awks, mawk is the one that a long row can stall.
    let command = r#"ln -s "$(command -v mawk || command -v awk)" awk
        PATH=.:$PATH sh "$CHECK" sh student.exe"#;
    let (_, report, _) = Student::new("row", |_| "4\t".repeat(30_000), "").shell(command);
    let quotes = quoted(LAST_LINES, &[&"4\t".repeat(60)]);
    assert_same(&report, &(stuck(&quotes) + NO_GRID), "row");
}

#[test]
fn another_start_board_ends_with_none_of_the_keys_grids() {
    let report = Student::new("board", |_| grid(START), "echo ReadKey >&2").report();
    let after_the_table = format!("[2, 4, 0, 4]\n{}", quoted(FIRST_ERRORS, &["ReadKey"]));
    assert_eq!(report.matches(&after_the_table).count(), 4, "{report}");
    assert!(report.ends_with(OTHER_GRIDS), "{report}");
}

#[test]
fn only_wrong_or_unreadable_grids_end_with_none_of_the_keys_grids() {
    // Each move clears the board: a `Merge` that returns a new, empty array.
    let wrong_merge = |_| grid([[0; 4]; 4]).repeat(3);
    let dashes = |run| like_the_lesson(run).replace("0\t", "-\t");
    for answer in [wrong_merge, dashes] {
        let report = Student::new("other grids", answer, "").report();
        assert!(report.ends_with(OTHER_GRIDS), "{report}");
    }
}

#[test]
fn one_right_grid_ends_with_no_closing_line() {
    for turn in [0, 1] {
        let answer = |run: Run| grid(run.boards[turn]);
        let report = Student::scripted("one", answer, "[ $run != sdw ] || cat $run").report();
        assert_eq!(differing(&report).len(), 4, "{report}");
        assert!(report.ends_with(&no_new_grid()), "{report}");
    }
}
