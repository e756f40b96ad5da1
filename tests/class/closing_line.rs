//! The report's last line, which says that the program did not play the game asked of it.

use crate::common::compare::assert_same;
use crate::common::model::{moved, wrong_pair};
use crate::common::runs::Run;
use crate::common::transcript::{grid, START};
use crate::expected::*;
use crate::student::{closing_lines, differing, like_the_lesson, silent, Student};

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
        let expected = stuck(&quotes) + NO_GRID;
        assert_same(&report, &expected, output);
    }
}

#[test]
fn standard_error_does_not_change_the_advice() {
    let start_board: fn(Run) -> String = |run| grid(run.boards[0]);
    let welcome = |_| "欢迎来到 2048\n".to_string();
    for (answer, closing_line) in [(start_board, KEYS_NOT_FOLLOWED), (welcome, NO_GRID)] {
        for ending in ["", "echo >&2", "echo debug mode >&2"] {
            let report = Student::new("harmless", answer, ending).report();
            assert!(report.ends_with(closing_line), "{ending}\n{report}");
        }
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
    let errors = quoted(FIRST_ERRORS, &["ReadKey"]);
    let after_the_table = format!("[2, 4, 0, 4]\n{MAY_BE_LATER}{errors}");
    assert_eq!(report.matches(&after_the_table).count(), 4, "{report}");
    assert!(report.ends_with(OTHER_GRIDS), "{report}");
}

#[test]
fn only_wrong_or_unreadable_grids_end_with_none_of_the_keys_grids() {
    // Each move clears the board: a `Merge` that returns a new, empty array.
    let wrong_merge = |_| grid([[0; 4]; 4]).repeat(3);
    let dashes = |run| like_the_lesson(run).replace("0\t", "-\t");
    let three_rows = |run: Run| {
        let top_of = |board| grid(board).split_inclusive('\n').take(3).collect();
        let tops: [String; 4] = run.boards.map(top_of);
        tops.concat()
    };
    for answer in [wrong_merge, dashes, three_rows] {
        let report = Student::new("other grids", answer, "").report();
        assert!(report.ends_with(OTHER_GRIDS), "{report}");
    }
}

#[test]
fn one_right_grid_is_enough_for_the_keys_grids_but_not_for_following_the_keys() {
    for turn in [0, 1] {
        let answer = |run: Run| grid(run.boards[turn]);
        let report = Student::scripted("one", answer, "[ $run != sdw ] || cat $run").report();
        assert_eq!(differing(&report).len(), 4, "{report}");
        let ending = no_new_grid() + KEYS_NOT_FOLLOWED;
        assert!(report.ends_with(&ending), "{report}");
    }
}

/// A script in which one of the two plays of the first run prints its answer through `filter`.
fn one_play_through(filter: &str) -> String {
    format!("if [ $run = was ] && mkdir once 2>&-; then {filter} <$run; else cat $run; fi")
}

#[test]
fn a_tile_that_only_one_play_adds_ends_with_different_grids() {
    // These lines are the last rows of the grids after each move.
    for line in [8, 12, 16] {
        let script = one_play_through(&format!("sed {line}s/0/2/"));
        let student = Student::scripted("tile", |run| run.boards.map(grid).concat(), &script);
        let (code, report, _) = student.shell(r#"sh "$CHECK" sh student.exe"#);
        assert!(report.ends_with(DIFFERENT_GRIDS), "{report}");
        // The exit code follows the verdicts, whichever play had the tile.
        assert_eq!(code, i32::from(!report.starts_with(ALL_SAME)), "{report}");
    }
}

#[test]
fn a_random_start_board_ends_with_different_grids_and_not_with_none_of_the_keys() {
    let script = r#"yes "$$ 0 0 0" | head -n 4"#;
    let report = Student::scripted("random", silent, script).report();
    assert!(report.ends_with(DIFFERENT_GRIDS), "{report}");
    assert!(!report.contains(OTHER_GRIDS), "{report}");
}

#[test]
fn a_play_that_is_cut_short_or_redraws_its_grid_is_not_taken_for_chance() {
    for filter in [
        "true",
        "head -n 4",
        "head -n 10",
        "head -n 12",
        "sed -e 5h -e 6,8H -e 8G",
    ] {
        let script = one_play_through(filter);
        let report =
            Student::scripted("slow", |run| run.boards.map(grid).concat(), &script).report();
        assert!(report.contains("dsa: same\n"), "{report}");
        assert!(closing_lines(&report).is_empty(), "{filter}\n{report}");
    }
}

/// What a right program prints if it makes the moves `keys`.
fn after(keys: &str, run: Run) -> String {
    let mut board = run.boards[0];
    let mut printed = grid(board);
    for key in keys.chars() {
        board = moved(board, key);
        printed += &grid(board);
    }
    printed
}

#[test]
fn the_same_grids_in_every_run_end_with_do_not_follow_the_keys() {
    // The second script is stopped at different moves, as one that sleeps between them is.
    for script in [
        "cat $run",
        "case $run in [wd]*) head -n 12 $run ;; *) cat $run ;; esac",
    ] {
        for keys in ["swad", "was"] {
            let report = Student::scripted("fixed", |run| after(keys, run), script).report();
            assert!(report.ends_with(KEYS_NOT_FOLLOWED), "{report}");
        }
    }
}

#[test]
fn no_run_with_three_new_grids_ends_with_do_not_follow_the_keys() {
    let press_enter = |run: Run| after(&String::from_iter(&run.keys[1..]), run);
    let d_is_down = |run: Run| {
        let downs = run.keys.iter().filter(|&&key| key == 'd').count();
        after(&"s".repeat(downs), run)
    };
    let stops_after_one_key = |run: Run| run.boards.map(grid)[..2].concat();
    for answer in [press_enter, d_is_down, stops_after_one_key] {
        let report = Student::new("keys", answer, "").report();
        assert_eq!(differing(&report).len(), 4, "{report}");
        assert!(report.ends_with(KEYS_NOT_FOLLOWED), "{report}");
    }
}

#[test]
fn three_new_grids_in_any_run_even_an_unreported_one_leave_no_closing_line() {
    for script in [
        "if [ $run = ddw ]; then cat $run; else head -n 18 $run; fi",
        "[ $run != was ] || cat $run",
    ] {
        let report = Student::scripted("one whole", like_the_lesson, script).report();
        assert!(!differing(&report).is_empty(), "{report}");
        assert!(closing_lines(&report).is_empty(), "{report}");
    }
}

#[test]
fn a_wrong_move_gets_no_closing_line() {
    for direction in "wsad".chars() {
        let answer = |run: Run| like_the_lesson(run.with_fault(wrong_pair, direction));
        let report = Student::new("wrong move", answer, "").report();
        assert!(report.contains("实得 got"), "{report}");
        assert!(closing_lines(&report).is_empty(), "{report}");
    }
}
