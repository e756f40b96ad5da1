//! A frame of stars or a header keeps a grid from being read, and the advice names it.

use crate::common::compare::assert_same;
use crate::common::model::wrong_pair;
use crate::common::runs::Run;
use crate::expected::{ALL_SAME, MIXED, NO_GRID, OTHER_GRIDS};
use crate::student::{grids_under, like_the_lesson, with_a_header, Student};

fn with_stars(run: Run) -> String {
    like_the_lesson(run).replace('\t', " * ")
}

/// Pairs wrongly in every direction. One right run would make the closing line `MIXED`.
fn wrong(run: Run) -> Run {
    run.replayed(|_, _| wrong_pair)
}

#[test]
fn a_right_program_with_stars_is_told_of_a_frame() {
    let report = Student::new("stars, right", with_stars, "").report();
    assert!(report.ends_with(MIXED), "{report}");
}

#[test]
fn a_wrong_program_with_stars_is_told_of_a_frame() {
    let report = Student::new("stars, wrong", |run| with_stars(wrong(run)), "").report();
    assert!(report.ends_with(NO_GRID), "{report}");
}

#[test]
fn a_wrong_program_with_a_header_is_told_of_a_header() {
    let report = Student::new("header, wrong", |run| with_a_header(wrong(run)), "").report();
    assert!(report.ends_with(OTHER_GRIDS), "{report}");
}

#[test]
fn a_title_between_stars_is_no_row() {
    let titled = |run| grids_under("*** 2 0 4 8 ***", run);
    let report = Student::new("starred title", titled, "").report();
    assert_same(&report, ALL_SAME, "starred title");
}
