//! A key that leaves the board as it was. That is a wrong grid where the program is known to
//! have answered the key. A report with a closing line or without a table is `not checked`.

use crate::common::compare::assert_same;
use crate::common::model::moved;
use crate::common::runs::Run;
use crate::common::transcript::grid;
use crate::csharp::{dropped_result, idle_key};
use crate::expected::*;
use crate::sdk::{check_class, class_desk};
use crate::student::{
    closing_lines, differing, each_grid_twice, grids_in, like_the_lesson, Student,
};

/// `run` in a program that does nothing on the keys `directions`.
fn idle(run: Run, directions: &[char]) -> Run {
    run.moving_only_if(|_, key| !directions.contains(&key))
}

fn assert_shows_no_wrong_grid(report: &str) {
    assert!(report.contains(&no_new_grid()), "{report}");
    assert!(!report.contains("实得 got"), "{report}");
}

#[test]
fn it_is_shown_as_a_wrong_grid_in_each_direction() {
    for direction in "wsad".chars() {
        let answer = |run| like_the_lesson(idle(run, &[direction]));
        let report = Student::new("idle", answer, "").report();
        assert_same(&report, &report_on_idle(direction), direction);
    }
}

#[test]
fn it_is_shown_at_its_key_without_a_start_board_and_with_each_grid_twice() {
    for order in [
        &[1, 2, 3][..],
        &[0, 0, 1, 1, 2, 2, 3, 3],
        &[1, 1, 2, 2, 3, 3],
    ] {
        let answer = |run| grids_in(order, idle(run, &['s']));
        let report = Student::new("idle styles", answer, "").report();
        assert_same(&report, &report_on_idle('s'), order);
    }
}

#[test]
fn it_is_shown_if_it_is_idle_only_in_a_further_run() {
    let ignores_a_second_d = |mut run: Run| {
        if run.keys == ['d', 'd', 'w'] {
            run.boards[2] = run.boards[1];
            run.boards[3] = moved(run.boards[2], 'w');
        }
        like_the_lesson(run)
    };
    let report = Student::new("idle once", ignores_a_second_d, "").report();
    assert_eq!(differing(&report), ["ddw"], "{report}");
    assert!(report.contains("move 2: d\n  输入 input"), "{report}");
}

#[test]
fn it_is_shown_if_only_further_runs_are_the_same() {
    let answer = |run| like_the_lesson(idle(run, &['w', 's']));
    let report = Student::new("idle pair", answer, "").report();
    assert_eq!(report.matches("实得 got").count(), 4, "{report}");
    assert!(closing_lines(&report).is_empty(), "{report}");
}

#[test]
fn a_program_that_stops_on_one_key_has_no_wrong_grid_even_if_it_repeats_grids() {
    let before_s = |run: Run| {
        let answered = run.keys.iter().take_while(|&&key| key != 's').count();
        run.boards.map(grid)[..=answered].to_vec()
    };
    let twice = |run| before_s(run).iter().map(|g| g.repeat(2)).collect();
    let report = Student::new("stops", twice, "").report();
    assert_shows_no_wrong_grid(&report);

    // It shows the board once more as it ends, so `was` has as many grids as a whole run.
    let ends_with_the_board = |run: Run| {
        let mut grids = before_s(run);
        if run.keys.contains(&'s') {
            grids.push(grids[grids.len() - 1].clone());
        }
        grids.concat()
    };
    let report = Student::new("stops", ends_with_the_board, "").report();
    assert_shows_no_wrong_grid(&report);
}

#[test]
fn a_right_program_that_is_too_slow_has_no_wrong_grid_even_if_it_repeats_grids() {
    let one_run_in_time = "if [ $run = awd ]; then cat $run; else head -n 24 $run; fi";
    let report = Student::scripted("too slow", each_grid_twice, one_run_in_time).report();
    assert_shows_no_wrong_grid(&report);

    // With a pause after each grid, every run has time for just as many.
    let twice_on_d = |run: Run| {
        let mut grids = run.boards.map(grid);
        for (i, key) in run.keys.into_iter().enumerate() {
            if key == 'd' {
                grids[i + 1] = grids[i + 1].repeat(2);
            }
        }
        grids.concat()
    };
    let report = Student::scripted("too slow", twice_on_d, "head -n 16 $run").report();
    assert_shows_no_wrong_grid(&report);
}

#[test]
fn with_no_run_that_is_the_same_it_is_not_shown_with_the_next_keys_grid() {
    let three_idle = |run| like_the_lesson(idle(run, &['w', 's', 'a']));
    let report = Student::new("three idle", three_idle, "").report();
    for (keys, turn) in [("was", 1), ("sdw", 1), ("awd", 1), ("dsa", 2)] {
        let verdict = blame(keys, turn) + PRINTED_AGAIN;
        assert!(report.contains(&verdict), "{report}");
    }
    assert!(report.ends_with(KEYS_NOT_FOLLOWED), "{report}");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_dropped_result_and_a_skipped_move_are_marked_differs() {
    let desk = class_desk("idle class");
    desk.write("class/dropped.cs", dropped_result());
    desk.write("class/skipped.cs", idle_key());
    let (code, printed, stderr) = check_class(&desk);
    assert_eq!((code, stderr.as_str()), (1, ""), "{printed}");
    let (up, down) = (report_on_idle('w'), report_on_idle('s'));
    let expected = format!(
        "== dropped.cs\n项目 / project: dropped.cs\n{up}\
        == skipped.cs\n项目 / project: skipped.cs\n{down}\n\
        dropped.cs: differs\nskipped.cs: differs\n"
    );
    assert_same(&printed, &expected, "idle keys");
}
