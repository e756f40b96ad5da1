//! Programs that first ask "can I move?", and leave the board as it is if the answer is no.

use crate::common::compare::assert_same;
use crate::common::model::{line_of, moved, stages};
use crate::common::runs::Run;
use crate::common::transcript::grid;
use crate::csharp::{moves_only_if, words_for_d, GAP, OPPOSITE_CAN_MOVE, PAIR};
use crate::expected::*;
use crate::runs::recorded_run;
use crate::sdk::{check_class, class_desk};
use crate::student::{like_the_lesson, Student};
use lesson2048::Board;

/// The runs and moves that only slide, toward s, w, d and a.
const PLAIN_SLIDES: [(&str, usize); 4] = [("wws", 3), ("ssw", 3), ("aad", 3), ("dda", 3)];
/// Those that join with no gap to close, toward d, w, s, a and d again.
const PLAIN_JOINS: [(&str, usize); 5] =
    [("ddw", 2), ("wws", 2), ("ssw", 2), ("aad", 2), ("dda", 2)];

fn joins_a_pair(board: Board, key: char) -> bool {
    (0..4).any(|i| {
        let (_, new_tiles) = stages(line_of(board, key, i));
        !new_tiles.is_empty()
    })
}

fn closes_a_gap(board: Board, key: char) -> bool {
    (0..4).any(|i| {
        let line = line_of(board, key, i);
        let ([without_gaps, _, _], _) = stages(line);
        without_gaps != line
    })
}

/// The report on a program that answers just these `moves` with the unchanged board.
fn report_on_refused(moves: &[(&str, usize)]) -> String {
    let mut report = ALL_SAME.to_string();
    for &(keys, turn) in moves {
        report += &unchanged_at(keys, turn);
    }
    report
}

/// The verdict on the run `keys` if its second key got no grid, and its third moved rightly.
fn second_key_skipped(keys: &str, last_lines: &[&str]) -> String {
    let run = recorded_run(keys);
    let later_grid = moved(run.boards[1], run.keys[2]);
    table(keys, 2, later_grid) + MAY_BE_LATER + &quoted(LAST_LINES, last_lines)
}

#[test]
fn a_refused_slide_differs_at_its_key_in_each_direction() {
    let answer = |run: Run| like_the_lesson(run.moving_only_if(joins_a_pair));
    let report = Student::new("no slide", answer, "").report();
    assert_same(&report, &report_on_refused(&PLAIN_SLIDES), "slides");
}

#[test]
fn a_refused_join_differs_at_its_key_in_each_direction() {
    let answer = |run: Run| like_the_lesson(run.moving_only_if(closes_a_gap));
    let report = Student::new("no join", answer, "").report();
    assert_same(&report, &report_on_refused(&PLAIN_JOINS), "joins");
}

#[test]
fn a_refusal_with_no_grid_is_quoted_and_the_next_keys_grid_is_not_passed_off_as_its_answer() {
    // Each direction refuses one kind of move.
    let can_move = |board, key| match key {
        'a' | 'd' => closes_a_gap(board, key),
        _ => joins_a_pair(board, key),
    };
    let answer = |run: Run| {
        let boards = run.moving_only_if(can_move).boards;
        let mut printed = grid(boards[0]);
        for pair in boards.windows(2) {
            if pair[0] == pair[1] {
                printed += "不能移动\n";
            } else {
                printed += &grid(pair[1]);
            }
        }
        printed
    };
    let report = Student::new("refusal", answer, "").report();
    let details = no_new_grid() + &quoted(LAST_LINES, &["不能移动"]);
    // In `aad` and `dda` the next key's grid is the run's right last one, and gets no table.
    let refused = [("wws", 3), ("ssw", 3), ("aad", 2), ("dda", 2)];
    let verdicts = refused.map(|(keys, turn)| blame(keys, turn) + &details);
    let expected =
        ALL_SAME.to_string() + &second_key_skipped("ddw", &["不能移动"]) + &verdicts.concat();
    assert_same(&report, &expected, "refusal");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_faulty_can_i_move_is_marked_differs_and_a_right_one_same() {
    let desk = class_desk("can I move");
    let right = format!("{GAP} || {PAIR}");
    let mut reports = String::new();
    for (name, condition, refused) in [
        ("gap.cs", GAP, &PLAIN_JOINS[..]),
        ("opposite.cs", OPPOSITE_CAN_MOVE, &PLAIN_SLIDES),
        ("pair.cs", PAIR, &PLAIN_SLIDES),
        ("right.cs", &right, &[]),
    ] {
        desk.write(format!("class/{name}"), moves_only_if(condition));
        reports += &format!("== {name}\n项目 / project: {name}\n");
        reports += &report_on_refused(refused);
    }

    desk.write("class/words.cs", words_for_d());
    // The prompt follows the start board and the two letters that the program knows.
    let last_lines = ["(3×) 上移", "输入有误"];
    let quotes = quoted(LAST_LINES, &last_lines);
    let after_s = moved(recorded_run("dsa").boards[0], 's');
    reports += "== words.cs\n项目 / project: words.cs\nwas: same\n";
    reports += &second_key_skipped("sdw", &last_lines);
    reports += &(blame("awd", 3) + &no_new_grid() + &quotes);
    reports += &(table("dsa", 1, after_s) + MAY_BE_LATER + &quotes);

    let (code, printed, stderr) = check_class(&desk);
    assert_eq!((code, stderr.as_str()), (1, ""), "{printed}");
    let marks = "gap.cs: differs\nopposite.cs: differs\npair.cs: differs\nright.cs: same\n\
        words.cs: differs\n";
    assert_same(&printed, &format!("{reports}\n{marks}"), "can I move");
}
