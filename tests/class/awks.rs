//! The awks that a teacher's machine may have give the same report.

use crate::common::compare::assert_same;
use crate::common::model::wrong_pair;
use crate::common::runs::Run;
use crate::common::transcript::grid;
use crate::expected::*;
use crate::student::{
    differing, each_grid_twice, padded, padded_with_prompts, with_tiles, Student,
};

const AWKS: [&str; 3] = ["mawk", "gawk", "busybox"];

#[test]
#[ignore = "needs mawk, gawk and BusyBox"]
fn every_awk_reads_padded_coloured_and_framed_tiles() {
    let framed = |run| with_tiles(|tile| format!("│\u{3000}\x1B[33m{tile}\x1B[0m"), run);
    for awk in AWKS {
        for answer in [padded, framed] {
            let report = Student::new("awks", answer, "").report_with(awk);
            assert_same(&report, ALL_SAME, awk);

            let wrong = |run: Run| answer(run.with_fault(wrong_pair, 'd'));
            let report = Student::new("awks", wrong, "").report_with(awk);
            assert!(report.contains(WRONG_PAIR), "{awk}\n{report}");
        }
    }
}

#[test]
#[ignore = "needs mawk, gawk and BusyBox"]
fn every_awk_finds_the_right_rows_among_other_output() {
    for awk in AWKS {
        let report = Student::new("awks, mixed", padded_with_prompts, "").report_with(awk);
        assert!(report.ends_with(MIXED), "{awk}\n{report}");
    }
}

#[test]
#[ignore = "needs mawk, gawk and BusyBox"]
fn every_awk_shows_a_key_that_leaves_the_board_as_it_was() {
    for awk in AWKS {
        let idle = |run: Run| each_grid_twice(run.with_fault(|line| line, 'a'));
        let report = Student::new("awks, idle", idle, "").report_with(awk);
        assert_same(&report, &report_on_idle('a'), awk);
    }
}

#[test]
#[ignore = "needs mawk, gawk and BusyBox"]
fn every_awk_says_that_the_board_was_printed_again_and_counts_a_repeated_line() {
    for awk in AWKS {
        let unmoved = |run: Run| [run.boards[0]; 4].map(grid).join("不能移动\n") + "再见\n";
        let report = Student::new("awks, again", unmoved, "").report_with(awk);
        let quotes = quoted(LAST_LINES, &["(3×) 不能移动", "再见"]);
        let expected = at_the_first_key(&(PRINTED_AGAIN.to_string() + &quotes)) + KEYS_NOT_FOLLOWED;
        assert_same(&report, &expected, awk);
    }
}

#[test]
#[ignore = "needs mawk, gawk and BusyBox"]
fn every_awk_gets_through_an_endless_line() {
    for awk in AWKS {
        for piece in ["0", "0004 ", "4 4 4 5 ", "│", "\x1B[33m4", "\x1B[1;"] {
            let report =
                Student::new("endless line", |_| piece.repeat(50_000), "").report_with(awk);
            assert_eq!(differing(&report).len(), 4, "{awk}\n{report}");
            assert!(report.ends_with(NO_GRID), "{awk}\n{report}");
        }
    }
}
