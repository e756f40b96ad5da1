//! The README's loop for a class. A script stands in for `mono student.exe`, and
//! prints the C# program's recorded results in the ways that students do.

use crate::answer_key::{recorded_runs, Run};
use crate::child::{finish, sh, LONG_LIMIT};
use crate::compare::assert_same;
use crate::readme::block_with;
use crate::transcript::{grid, MENU};
use std::{fs, path::Path};

const PORT: &str = r#"lesson2048() { "$0" "$@"; }"#;
const ALL_SAME: &str = "wa: same\nsd: same\nas: same\ndw: same\n";

/// What the loop prints after the sh command `setup`, for a student whose program
/// answers a run's keys with `answer(run)`, and then runs the sh command `ending`.
fn verdicts(name: &str, setup: &str, answer: impl Fn(Run) -> String, ending: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student-{name}"));
    fs::create_dir_all(&folder).unwrap();
    for run in recorded_runs() {
        fs::write(folder.join(String::from_iter(run.keys)), answer(run)).unwrap();
    }
    let student = format!("read -r one; read -r two; run=$one$two; cat $run; {ending}");
    fs::write(folder.join("student.exe"), student).unwrap();

    let class_loop = block_with("student.exe").replace("mono student.exe", "$MONO student.exe");
    let mut script = sh(&format!("MONO=sh\n{setup}\n{class_loop}"));
    let (_, stdout, stderr) = finish(script.current_dir(folder), LONG_LIMIT, b"");
    assert_same(&stderr, "", name);
    stdout
}

/// For students who ignore the end of input, so that holding it open changes nothing.
fn without_waiting(setup: &str) -> String {
    format!("{setup}\nsleep() {{ :; }}")
}

fn like_the_lesson(run: Run) -> String {
    run.boards.map(|board| grid(board) + MENU).join("移\n")
}

fn differing(output: &str) -> Vec<&str> {
    let lines = output.lines();
    lines.filter_map(|l| l.strip_suffix(": differs")).collect()
}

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
        ("\t", "]["),
        (MENU, "2048\n1.上 2.下 3.左 4.右 (1,2,3,4)\n请输入："),
    ];
    for (old, new) in styles {
        let answer = |run: Run| run.boards.map(grid).join(MENU).replace(old, new);
        let crash = "echo Unhandled exception >&2; exit 1";
        assert_same(&verdicts("style", PORT, answer, crash), ALL_SAME, new);
    }
    for order in [&[1, 2][..], &[0, 0, 1, 1, 2, 2]] {
        let answer = |run: Run| order.iter().map(|&i| grid(run.boards[i])).collect();
        assert_same(&verdicts("style", PORT, answer, ""), ALL_SAME, order);
    }
}

#[test]
fn a_wrong_move_is_shown_with_the_grids() {
    let answer = |mut run: Run| {
        if run.keys == ['d', 'w'] {
            run.boards[1][3][3] = 64;
        }
        like_the_lesson(run)
    };
    let second = "\n0 8 8 4\n0 0 4 2\n0 0 0 8\n0 0 0 0\n";
    let expected = format!(
        "wa: same\nsd: same\nas: same\ndw: differs\n\
        expected:\n0 4 4 4\n0 0 4 2\n0 0 2 4\n0 4 2 4\n{second}\
        student:\n0 4 4 4\n0 0 4 2\n0 0 2 4\n0 4 2 64\n{second}"
    );
    let output = verdicts("wrong", PORT, answer, "echo no grid is missing >&2");
    assert_same(&output, &expected, "a wrong tile");
}

#[test]
fn the_wrong_pair_differs_in_every_direction() {
    // The start board has three equal tiles in a row and in a column.
    for (direction, run) in [('w', "wa"), ('s', "sd"), ('a', "as"), ('d', "dw")] {
        let answer = |run: Run| like_the_lesson(run.with_wrong_pair(Some(direction)));
        let output = verdicts("pair", PORT, answer, "");
        assert!(differing(&output).contains(&run), "{direction}\n{output}");
    }
}

#[test]
fn stray_lines_win_nothing() {
    // One move prints its right result while it works, and never writes it back.
    for (label, between) in [("合并后: ", ","), ("", "\t")] {
        for turn in [1, 2] {
            let answer = |run: Run| {
                let rows = run.boards[turn].map(|row| row.map(|n| n.to_string()).join(between));
                let stray = rows.map(|row| format!("{label}{row}\n")).concat();
                let mut turns = run.boards.map(grid);
                turns[turn] = stray + &turns[turn - 1];
                turns.join(MENU)
            };
            let output = verdicts("stray", &without_waiting(PORT), answer, "");
            assert_eq!(differing(&output).len(), 4, "{output}");
        }
    }
}

#[test]
fn nothing_is_the_same_without_two_whole_grids_on_both_sides() {
    let silent = |_| String::new();
    let unmoved = |run: Run| grid(run.boards[0]).repeat(3);
    let one_move = |run: Run| grid(run.boards[0]) + &grid(run.boards[1]);
    let cut_short = |run: Run| one_move(run) + &grid(run.boards[2])[..27];
    let too_wide = |run| like_the_lesson(run).replace("\t\n", "\t0\n");
    let no_port = without_waiting("lesson2048() { return 127; }");
    for output in [
        verdicts("partial", PORT, silent, "exit 1"),
        verdicts("partial", PORT, unmoved, ""),
        verdicts("partial", PORT, one_move, ""),
        verdicts("partial", PORT, cut_short, ""),
        verdicts("partial", PORT, too_wide, ""),
        verdicts("partial", &no_port, like_the_lesson, ""),
        verdicts("partial", &no_port, silent, "exit 1"),
    ] {
        assert_eq!(differing(&output).len(), 4, "{output}");
    }
}

#[test]
fn missing_grids_come_with_the_first_errors() {
    let no_mono = format!("{PORT}\nMONO=no-such-mono");
    let output = verdicts("errors", &no_mono, like_the_lesson, "");
    assert_eq!(output.matches("no-such-mono").count(), 4, "{output}");

    let output = verdicts("errors", PORT, |_| String::new(), "seq -f error%g 9 >&2");
    let errors = "no new grid\nerror1\nerror2\nerror3\nerror4\nerror5\n";
    assert_eq!(output.matches(errors).count(), 4, "{output}");
    assert!(!output.contains("error6"), "{output}");
}

#[test]
fn a_program_that_never_ends_is_stopped_and_judged() {
    let ending = r#"case $run in
        wa) sleep 600 ;;
        sd) yes ;;
        as) yes | tr -d '\n' ;;
        dw) yes "$(tail -n 9 $run)" ;;
    esac"#;
    let output = verdicts("endless", PORT, like_the_lesson, ending);
    assert_same(&output, ALL_SAME, "endless");
}

#[test]
fn a_program_that_moves_again_at_the_end_of_input_is_the_same() {
    let ending = "[ $run != sd ] || read -r key || head -n 4 $run";
    let output = verdicts("again", PORT, like_the_lesson, ending);
    assert_same(&output, ALL_SAME, "a move at the end");
}

#[test]
fn the_loop_has_no_comment_for_zsh_to_run_when_it_is_pasted() {
    assert!(!block_with("student.exe").contains('#'));
}
