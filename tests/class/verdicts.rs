//! Which programs are the same, and which differ.

use crate::common::compare::assert_same;
use crate::common::model::{stops_short, wrong_pair};
use crate::common::runs::{recorded_runs, Run};
use crate::common::transcript::{grid, MENU};
use crate::expected::ALL_SAME;
use crate::student::{differing, grids_in, like_the_lesson, Student};

#[test]
fn a_right_program_is_the_same_in_any_style() {
    let styles = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\n\n    "),
        ("\n", "\n一行: "),
        ("\t", "   "),
        ("\t", " | "),
        ("\t", ", "),
        ("\t", " │ "),
        ("\t", "║─╿"),
        ("\t", "\u{3000}\u{2003}"),
        ("\t", "]["),
        ("4\t", "0004\t"),
        (MENU, "2048\n1.上 2.下 3.左 4.右 (1,2,3,4)\n请输入："),
    ];
    for (old, new) in styles {
        let answer = |run: Run| run.boards.map(grid).join(MENU).replace(old, new);
        let crash = "echo Unhandled exception >&2; exit 1";
        let report = Student::new("style", answer, crash).report();
        assert_same(&report, ALL_SAME, new);
    }
    for order in [&[1, 2, 3][..], &[0, 0, 1, 1, 2, 2, 3, 3]] {
        let answer = |run| grids_in(order, run);
        assert_same(&Student::new("style", answer, "").report(), ALL_SAME, order);
    }
}

#[test]
fn the_wrong_pair_and_a_tile_that_stops_short_differ_in_every_direction() {
    for fault in [wrong_pair, stops_short] {
        for direction in "wsad".chars() {
            let faulty = |run: Run| run.with_fault(fault, direction);
            let wrong = recorded_runs()
                .into_iter()
                .take(4)
                .filter(|&run| faulty(run) != run);
            let expected: Vec<String> = wrong.map(|run| String::from_iter(run.keys)).collect();
            assert!(!expected.is_empty(), "{direction}");

            let report = Student::new("fault", |run| like_the_lesson(faulty(run)), "").report();
            assert_eq!(differing(&report), expected, "{direction}\n{report}");
            let blamed = report.matches(&format!(": {direction}\n")).count();
            assert_eq!(blamed, expected.len(), "{direction}\n{report}");
        }
    }
}

#[test]
fn stray_lines_win_nothing() {
    // One move prints its right result while it works, and never writes it back.
    for (label, between) in [("合并后: ", ","), ("", "\t")] {
        for turn in [1, 2, 3] {
            let answer = |run: Run| {
                let rows = run.boards[turn].map(|row| row.map(|n| n.to_string()).join(between));
                let stray = rows.map(|row| format!("{label}{row}\n")).concat();
                let mut turns = run.boards.map(grid);
                turns[turn] = stray + &turns[turn - 1];
                turns.join(MENU)
            };
            let report = Student::new("stray", answer, "").report();
            assert_eq!(differing(&report).len(), 4, "{report}");
        }
    }
}

#[test]
fn nothing_is_the_same_without_three_whole_grids() {
    let unmoved = |run: Run| grid(run.boards[0]).repeat(4);
    let two_moves = |run: Run| run.boards.map(grid)[..3].concat();
    let cut_short = |run: Run| {
        let all = run.boards.map(grid).concat();
        all.trim_end().rsplit_once('\t').unwrap().0.to_string()
    };
    let too_wide = |run| like_the_lesson(run).replace("\t\n", "\t0\n");
    for answer in [unmoved, two_moves, cut_short, too_wide] {
        let report = Student::new("partial", answer, "").report();
        assert_eq!(differing(&report).len(), 4, "{report}");
    }
}

#[test]
fn a_flood_that_is_cut_in_the_middle_of_a_number_is_no_wrong_grid() {
    // The check keeps 50,000 bytes. Blank lines put that cut just before a grid's last digit.
    let flood = |run: Run| {
        let grids = run.boards.map(|board| grid(board).replace("2\t", "02\t"));
        let text = grids.concat() + &grids[3].repeat(1000);
        "\n".repeat(50_000 + "2\t\n".len() - text.len()) + &text
    };
    assert_same(&Student::new("cut", flood, "").report(), ALL_SAME, "cut");
}
