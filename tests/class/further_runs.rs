//! The eight runs that are judged only if the first four are the same.

use crate::common::compare::assert_same;
use crate::common::model::slide;
use crate::common::runs::Run;
use crate::expected::{no_output, stuck, ALL_SAME};
use crate::student::{differing, like_the_lesson, Student};
use lesson2048::Line;

/// A chain of `if`s, in which the test for joining the two ends forgets the second cell.
fn jumps_a_tile(line: Line) -> Line {
    match line {
        [a, b, 0, d] if a != 0 && a == d && a != b => [a + d, b, 0, 0],
        _ => slide(line),
    }
}

#[test]
fn a_tile_that_jumps_over_another_passes_the_first_runs_and_differs_in_a_further_one() {
    assert_eq!(jumps_a_tile([2, 4, 0, 2]), [4, 4, 0, 0]);
    let further = "\
swa: differs
  第 3 步 / move 3: a
  输入 input       应为 expected    实得 got
  [4, 2, 8, 8]     [4, 2, 16, 0]    [4, 2, 16, 0]
  [2, 4, 0, 2]     [2, 4, 2, 0]     [4, 4, 0, 0]
  [4, 0, 0, 0]     [4, 0, 0, 0]     [4, 0, 0, 0]
  [0, 0, 0, 0]     [0, 0, 0, 0]     [0, 0, 0, 0]
";
    let answer = |run: Run| like_the_lesson(run.with_fault(jumps_a_tile, 'a'));
    let report = Student::new("jump", answer, "").report();
    assert_same(&report, &format!("{ALL_SAME}{further}"), "jump");
}

#[test]
fn each_that_differs_is_reported_unless_one_of_the_first_four_does() {
    let further = ["wsd", "wdw", "swa", "ddw", "wws", "ssw", "aad", "dda"];
    for (silent, reported) in [
        (further.join("|"), &further[..]),
        ("dsa|wsd|dda".to_string(), &["dsa"]),
    ] {
        let script = format!("case $run in {silent}) ;; *) cat $run ;; esac");
        let report = Student::scripted("further", like_the_lesson, &script).report();
        assert_eq!(differing(&report), reported, "{report}");
    }
}

#[test]
fn those_that_are_not_reported_do_not_change_the_closing_line() {
    let script = "[ $run != ddw ] || cat $run";
    let report = Student::scripted("unreported", like_the_lesson, script).report();
    assert_same(&report, &(stuck("") + &no_output()), "unreported");
}
