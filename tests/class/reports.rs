//! What the check shows of a run that differs.

use crate::common::compare::assert_same;
use crate::common::model::wrong_pair;
use crate::common::runs::{recorded_runs, Run};
use crate::common::transcript::{grid, MENU, REJECTION};
use crate::desk::manuals_command;
use crate::expected::*;
use crate::student::{each_grid_twice, grids_in, like_the_lesson, silent, Student};

/// Which of four cases `run` plays. The first four runs get one each, and further runs repeat them.
fn case_number(run: Run) -> usize {
    recorded_runs().iter().position(|&r| r == run).unwrap() % 4
}

#[test]
fn only_the_first_wrong_move_is_shown_and_only_its_run_shows_errors() {
    let answer = |mut run: Run| {
        if run.keys == ['d', 's', 'a'] {
            run.boards[2][3][3] = 64;
            run.boards[3][3][1] = 64;
        }
        like_the_lesson(run)
    };
    let expected = "\
was: same
sdw: same
awd: same
dsa: differs
  第 2 步 / move 2: s
  输入 input       应为 expected    实得 got
  [0, 4, 2, 4]     [0, 0, 0, 0]     [0, 0, 0, 0]
  [0, 0, 2, 4]     [0, 0, 0, 4]     [0, 0, 0, 4]
  [0, 0, 4, 4]     [0, 0, 4, 8]     [0, 0, 4, 8]
  [0, 4, 4, 2]     [0, 8, 8, 2]     [0, 8, 8, 64]
  最先的报错 / first errors:
    Unhandled exception
";
    let report = Student::new("wrong", answer, "echo Unhandled exception >&2").report();
    assert_same(&report, expected, "a wrong tile");
}

#[test]
fn the_manuals_command_shows_a_wrong_pair() {
    let typed = manuals_command("check-student.sh mono").replace("mono mine", "sh student");
    let answer = |run: Run| like_the_lesson(run.with_fault(wrong_pair, 'd'));
    let (_, report, _) = Student::new("manual", answer, "").shell(&typed);
    assert!(report.contains(WRONG_PAIR), "{report}");
}

#[test]
fn a_wrong_grid_is_shown_even_if_every_grid_is_printed_twice() {
    let twice = |run: Run| each_grid_twice(run.with_fault(wrong_pair, 'd'));
    let report = Student::new("twice", twice, "").report();
    assert!(report.contains(WRONG_PAIR), "{report}");
    assert!(!report.contains(&no_new_grid()), "{report}");
}

#[test]
fn a_table_says_that_a_grid_may_be_missing_unless_each_key_got_one() {
    // Grid 1 is wrong. Each of the four runs prints other grids, and gets these words.
    let wrong = [[64; 4]; 4];
    let missing = MAY_BE_LATER.to_string() + &quoted(LAST_LINES, &["再见"]);
    let cases: [(&[usize], &str); 4] = [
        (&[0, 1, 2, 2], ""),
        (&[1, 1, 1], ""),
        (&[0, 1, 2], &missing),
        (&[1, 1, 2, 2], &missing),
    ];
    let answer = |mut run: Run| {
        let (order, _) = cases[case_number(run)];
        run.boards[1] = wrong;
        grids_in(order, run) + "再见\n"
    };
    let report = Student::new("missing or not", answer, "").report();
    let mut expected = String::new();
    for (keys, (_, words)) in FIRST_RUNS.into_iter().zip(cases) {
        expected += &(table(keys, 1, wrong) + words);
    }
    assert_same(&report, &(expected + KEYS_NOT_FOLLOWED), cases);
}

#[test]
fn a_row_with_too_many_numbers_is_shown_up_to_40_characters() {
    let rows = format!("4 4 4 4 0 2048\n{}\n", "2 ".repeat(99)).repeat(2);
    let report = Student::new("wide", |run| grid(run.boards[0]) + &rows, "").report();
    for shown in [
        "[4, 4, 4, 4, 0, 2048]",
        "[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, ",
    ] {
        assert!(report.contains(&format!(" {shown}\n")), "{report}");
    }
}

#[test]
fn a_short_row_is_quoted_with_its_tabs_and_blank_lines_are_not() {
    let answer = |run: Run| grid(run.boards[0]) + "\r\n \t\r\n4\t4\t2\t\r\n";
    let report = Student::new("short", answer, "").report();
    let quotes = quoted(LAST_LINES, &["4\t4\t2\t"]);
    let expected = stuck(&quotes) + KEYS_NOT_FOLLOWED;
    assert_same(&report, &expected, "three numbers");
}

#[test]
fn a_quote_lists_each_line_once_with_its_count_so_a_menu_buries_no_complaint() {
    // No move is made. Each of the four runs prints the start board like this, and is quoted so.
    let board = grid(recorded_runs()[0].boards[0]);
    let turn = format!("{board}{MENU}");
    let cases: [(String, &[&str]); 4] = [
        (
            format!("{turn}上移\n不能移动\n{turn}左移\n不能移动\n{turn}下移\n不能移动\n{turn}"),
            &[
                "(4×) 4.右移：输入d",
                "上移",
                "(3×) 不能移动",
                "左移",
                "下移",
            ],
        ),
        (
            [turn.as_str(); 4].join(REJECTION),
            &[
                "(4×) 1.上移：输入w",
                "(4×) 2.下移：输入s",
                "(4×) 3.左移：输入a",
                "(4×) 4.右移：输入d",
                &format!("(3×) {}", REJECTION.trim_end()),
            ],
        ),
        (
            format!("┌──┐\n{board}└──┘\n").repeat(4),
            &["(4×) ┌──┐", "(4×) └──┘"],
        ),
        (
            format!("+--+\r\n{board}+--+\r\n").repeat(6),
            &["(12×) +--+"],
        ),
    ];
    let answer = |run| cases[case_number(run)].0.clone();
    let report = Student::new("complaint", answer, "").report();
    let mut expected = String::new();
    for (keys, (_, lines)) in FIRST_RUNS.into_iter().zip(&cases) {
        expected += &(blame(keys, 1) + PRINTED_AGAIN + &quoted(LAST_LINES, lines));
    }
    assert_same(&report, &(expected + KEYS_NOT_FOLLOWED), "complaint");
}

#[test]
fn a_board_that_is_printed_again_is_told_from_a_hang_after_doubled_grids() {
    let hang = no_new_grid();
    // The grids that each of the four runs prints, the move that is blamed, and the words.
    let programs: [[(&[usize], usize, &str); 4]; 2] = [
        [
            (&[0, 0], 1, &hang),
            (&[0, 0, 1, 1], 2, &hang),
            (&[0, 1, 1], 2, &hang),
            (&[1, 1, 2, 2], 3, &hang),
        ],
        [
            (&[0, 0, 0], 1, PRINTED_AGAIN),
            (&[0, 1, 1, 1], 2, PRINTED_AGAIN),
            (&[1, 2, 2], 3, PRINTED_AGAIN),
            (&[0, 0, 1, 1, 2, 2, 2, 2], 3, PRINTED_AGAIN),
        ],
    ];
    for cases in programs {
        let answer = |run| grids_in(cases[case_number(run)].0, run);
        let report = Student::new("again or hang", answer, "").report();
        let mut expected = String::new();
        for (keys, (_, turn, words)) in FIRST_RUNS.into_iter().zip(cases) {
            expected += &(blame(keys, turn) + words);
        }
        assert_same(&report, &(expected + KEYS_NOT_FOLLOWED), cases);
    }
}

#[test]
fn a_crash_before_any_output_shows_its_first_five_errors() {
    let report = Student::new("errors", silent, "seq -f error%g 9 >&2").report();
    let errors = ["error1", "error2", "error3", "error4", "error5"];
    let expected = stuck(&quoted(FIRST_ERRORS, &errors)) + NO_GRID;
    assert_same(&report, &expected, "errors");
}

#[test]
fn quoted_lines_are_cut_between_characters_and_lose_their_control_codes_but_not_their_count() {
    let line = format!("\x1B\x07\x1B[31m\0x{}", "错".repeat(5000));
    // The second copy has no line end, and still counts.
    let answer = |_| format!("{line}\n{line}");
    let report = Student::scripted("long", answer, "cat $run; cat $run >&2").report();
    let cut = format!("x{}", "错".repeat(39));
    let counted = format!("(2×) x{}", "错".repeat(37));
    // Errors are quoted as they came, repeats too.
    let quotes = quoted(LAST_LINES, &[&counted]) + &quoted(FIRST_ERRORS, &[&cut, &cut]);
    let expected = stuck(&quotes) + NO_GRID;
    assert_same(&report, &expected, "long");
}
