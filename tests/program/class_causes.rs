//! `check-student.sh`: which programs get a closing line that names a cause.

use crate::model::{moved, slide};
use crate::runs::Run;
use crate::student::{assert_cause, like_the_lesson, silent, Student, NO_OUTPUT, NO_START_BOARD};
use crate::transcript::{grid, MENU, START};
use lesson2048::Board;

/// Right moves from `board`.
fn played_from(board: Board, mut run: Run) -> String {
    run.boards[0] = board;
    like_the_lesson(run.with_fault(slide, 'w')) // `slide` is right, so every move is
}

#[test]
fn a_program_that_prints_nothing_is_to_be_built_first() {
    assert_cause(Student::new("mute", silent, ""), NO_OUTPUT);
}

#[test]
fn one_byte_in_one_run_is_output() {
    for (keys, byte) in [("was", "x"), ("sdw", r"\n"), ("dsa", r"\0")] {
        let print = format!("[ $run != {keys} ] || printf '{byte}'");
        assert_cause(Student::new("byte", silent, &print), NO_START_BOARD);
        assert_cause(Student::new("byte", silent, &(print + " >&2")), "");
    }
}

#[test]
fn another_start_board_is_named_whether_fixed_or_random() {
    let fixed = |run| played_from(START, run);
    assert_cause(Student::new("board", fixed, ""), NO_START_BOARD);

    let new_in_every_run = |run: Run| {
        let mut board = [[0; 4]; 4];
        board[1]["wsad".find(run.keys[0]).unwrap()] = 2;
        played_from(board, run)
    };
    let random = Student::new("board", new_in_every_run, "echo Unhandled exception >&2");
    assert_cause(random, NO_START_BOARD);
}

#[test]
fn an_empty_cell_that_is_not_0_is_named() {
    for empty in ["-\t", ".\t", "\t"] {
        let answer = |run| like_the_lesson(run).replace("0\t", empty);
        assert_cause(Student::new("empty", answer, ""), NO_START_BOARD);
    }
}

#[test]
fn wrong_moves_from_the_right_board_get_no_cause() {
    let wipes_the_board = |run: Run| grid(run.boards[0]) + &grid([[0; 4]; 4]);
    let never_shows_the_start = |run: Run| grid(moved(run.boards[0], 'w'));
    for report in [
        assert_cause(Student::new("moves", wipes_the_board, ""), ""),
        assert_cause(Student::new("moves", never_shows_the_start, ""), ""),
    ] {
        assert!(report.contains("实得 got"), "{report}");
    }
}

#[test]
fn any_of_the_keys_grids_in_any_run_rules_the_start_board_out() {
    for turn in 0..4 {
        // Only one run shows a grid of the key, and not as its first.
        let answer = |run: Run| match run.keys {
            ['a', 'w', 'd'] => grid(START) + &grid(run.boards[turn]),
            _ => MENU.to_string(),
        };
        assert_cause(Student::new("any", answer, ""), "");
    }
    let answers_another_run = Student::scripted(
        "any",
        |run| grid(run.boards[1]),
        "[ $run != was ] || cat dsa",
    );
    assert_cause(answers_another_run, "");
}

#[test]
fn a_crash_before_any_output_gets_no_cause() {
    let crash = "echo Unhandled exception >&2; exit 1";
    assert_cause(Student::new("crash", silent, crash), "");
}
