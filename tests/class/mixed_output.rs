//! When a report ends with "the right rows are mixed with other output": a reported run differs,
//! yet its twelve right rows stand whole and in order. Right moves are still `differs` if a
//! row is missing, out of order or split, or has another number inside it.

use crate::common::compare::assert_same;
use crate::common::model::{slide, stops_short, wrong_pair};
use crate::common::runs::Run;
use crate::expected::*;
use crate::student::{
    closing_lines, differing, like_the_lesson, padded, padded_with_prompts, with_a_header, Student,
};
use lesson2048::Line;

/// Extra lines: those before a grid, and those after each of its rows.
const EXTRA_LINES: [(&str, &str); 4] = [
    ("", ""),
    ("1 2 3 4\n", ""),
    ("4 0 4 0\n2 2 0 0\n0 0 0 0\n8 0 2 0 2 4\n2\n", ""),
    ("", "合并后: 4,4,0,0\n"),
];

/// How a grid's first row is printed. The letters A to D stand for its tiles.
const FIRST_ROWS: [&str; 5] = [
    "A\tB\tC\tD\n",
    "A\tB\tC\tD\t得分：0\n",
    "Move [1] A\tB\tC\tD\n",
    "Move 1A B C D20\n",
    "A -> B -> C -> D; ",
];

fn row_like(form: &str, tiles: Line) -> String {
    let mut row = form.to_string();
    for (letter, tile) in "ABCD".chars().zip(tiles) {
        row = row.replace(letter, &tile.to_string());
    }
    row
}

/// The class check gives `differs` only to a report without a closing line.
fn assert_is_mixed(report: &str) {
    assert!(!differing(report).is_empty(), "{report}");
    assert_eq!(closing_lines(report), [MIXED.trim_end()], "{report}");
}

/// Crosses each kind of extra line with each first row, in the grids from `first_grid` on.
fn assert_never_differs(name: &str, first_grid: usize) {
    for (before_grid, after_row) in EXTRA_LINES {
        for first_row in FIRST_ROWS {
            let answer = |run: Run| {
                let mut printed = String::new();
                for board in &run.boards[first_grid..] {
                    printed += before_grid;
                    for (r, &tiles) in board.iter().enumerate() {
                        printed += &row_like(if r == 0 { first_row } else { FIRST_ROWS[0] }, tiles);
                        printed += after_row;
                    }
                }
                printed
            };
            let report = Student::new(name, answer, "").report();
            let case = (before_grid, first_row, after_row);
            let is_true = report == ALL_SAME || report.ends_with(MIXED);
            assert!(is_true, "{case:?}\n{report}");
        }
    }
}

#[test]
fn right_moves_never_differ_with_a_start_board() {
    assert_never_differs("mixed, with start", 0);
}

#[test]
fn right_moves_never_differ_without_a_start_board() {
    assert_never_differs("mixed, no start", 1);
}

#[test]
fn the_rows_are_found_through_colour_nuls_padding_and_any_line_end() {
    for (old, new) in [
        ("\t", "\x1B[0m\t\x1B[33m"),
        ("0", "0\0"),
        ("\n", "\r"),
        ("\n", "20\r\n"),
    ] {
        let answer = |run| padded_with_prompts(run).replace(old, new);
        assert_is_mixed(&Student::new("mixed styles", answer, "").report());
    }
}

#[test]
fn the_rows_are_found_after_hundreds_of_others() {
    let answer = |run| "2 0 4 8\n".repeat(500) + &like_the_lesson(run);
    assert_is_mixed(&Student::new("mixed late", answer, "").report());
}

#[test]
fn one_misread_run_is_enough_if_it_is_reported() {
    let in_a_further_run = |run: Run| match run.keys {
        ['d', 'd', 'w'] => with_a_header(run),
        _ => like_the_lesson(run),
    };
    assert_is_mixed(&Student::new("mixed once", in_a_further_run, "").report());

    // The wrong pair shows in the first four runs, so the further ones are not judged.
    let wrong = |run: Run| in_a_further_run(run.with_fault(wrong_pair, 's'));
    let report = Student::new("mixed once", wrong, "").report();
    assert!(report.contains("实得 got"), "{report}");
    assert!(closing_lines(&report).is_empty(), "{report}");
}

#[test]
fn it_comes_before_no_grid_and_different_grids_and_an_error() {
    for script in [
        "sed 's/$/ points/' $run",
        r#"yes "$$ 0 0 0" | head -n 4; cat $run"#,
        "cat $run; echo Unhandled exception. >&2",
    ] {
        assert_is_mixed(&Student::scripted("mixed first", with_a_header, script).report());
    }
}

#[test]
fn other_output_is_no_matter_if_every_run_is_the_same() {
    let report = Student::new("farewell", like_the_lesson, "echo 1 2 3 4 5").report();
    assert_same(&report, ALL_SAME, "farewell");
}

#[test]
fn eleven_rows_or_another_order_or_a_number_inside_a_row_are_not_enough() {
    // These act on the header and the four rows of the last grid, which are lines 16 to 20.
    for filter in [
        "sed 20d",
        "sed -e '17{h;d;}' -e 20G",
        "sed '18s/\t/ 1 /'",
        "sed '18s/\t/\\\n/'",
    ] {
        let script = format!("case $run in sdw) {filter} $run ;; *) sed '/^1 2/d' $run ;; esac");
        let report = Student::scripted("not mixed", with_a_header, &script).report();
        assert_eq!(differing(&report), ["sdw"], "{filter}\n{report}");
        assert!(closing_lines(&report).is_empty(), "{filter}\n{report}");
    }
}

#[test]
fn a_wrong_move_in_clean_output_is_not_taken_for_a_misreading() {
    // Its loop ends one cell early, so a padded 0004 can stand where 0 is right.
    let keeps_the_last_cell = |line: Line| {
        let [a, b, c, _] = slide(line);
        [a, b, c, line[3]]
    };
    for fault in [wrong_pair, stops_short, keeps_the_last_cell] {
        for style in [like_the_lesson, padded] {
            let answer = |run: Run| style(run.with_fault(fault, 'a'));
            let report = Student::new("clean and wrong", answer, "").report();
            assert!(report.contains("实得 got"), "{report}");
            assert!(closing_lines(&report).is_empty(), "{report}");
        }
    }
}
