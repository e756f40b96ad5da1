//! The README's loop for a class. A script stands in for `mono student.exe`, and
//! prints the C# program's recorded results in the ways that students do.

use crate::child::{finish, sh, LONG_LIMIT};
use crate::readme::{block_with, check_cases};
use crate::transcript::{grid, MENU};
use lesson2048::Board;
use std::fs;

const PORT: &str = r#"lesson2048() { "$0" "$@"; }"#;
const ALL_SAME: &str = "w: same\ns: same\na: same\nd: same\n";

/// What the loop prints for a student whose program answers a key with
/// `answer(key, before, after)`, and then runs the sh command `ending`.
fn verdicts(
    name: &str,
    port: &str,
    answer: impl Fn(&str, Board, Board) -> String,
    ending: &str,
) -> String {
    let folder = format!("{}/student-{name}", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    for (before, key, after) in check_cases() {
        fs::write(format!("{folder}/{key}"), answer(key, before, after)).unwrap();
    }
    let student = format!("read -r key; cat $key; {ending}");
    fs::write(format!("{folder}/student.exe"), student).unwrap();

    let class_loop = block_with("student.exe").replace("mono student.exe", "sh student.exe");
    let (_, stdout, stderr) = finish(
        sh(&format!("{port}\n{class_loop}")).current_dir(folder),
        LONG_LIMIT,
        b"",
    );
    assert_eq!(stderr, "", "{name}");
    stdout
}

fn like_the_lesson(_: &str, before: Board, after: Board) -> String {
    grid(before) + MENU + "移\n" + &grid(after) + MENU
}

fn count_differs(output: &str) -> usize {
    output.matches(": differs\n").count()
}

#[test]
fn a_right_program_is_the_same_in_any_style() {
    let styles = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\n\n    "),
        ("\t", "   "),
        ("\t", " | "),
        ("\t", ", "),
        ("\t", " │ "),
        ("\t", "]["),
        (MENU, "2048\n1.上 2.下 3.左 4.右 (1,2,3,4)\n请输入："),
    ];
    for (old, new) in styles {
        let answer =
            |_: &str, before, after| (grid(before) + MENU + &grid(after)).replace(old, new);
        let crash = "echo Unhandled exception >&2; exit 1";
        assert_eq!(verdicts("style", PORT, answer, crash), ALL_SAME, "{new:?}");
    }
    let result_only = |_: &str, _, after| grid(after);
    assert_eq!(verdicts("style", PORT, result_only, ""), ALL_SAME);
}

#[test]
fn a_wrong_move_is_shown_with_both_grids() {
    let answer = |key: &str, before, mut after: Board| {
        if key == "d" {
            after[3][3] = 64;
        }
        like_the_lesson(key, before, after)
    };
    let expected = "w: same\ns: same\na: same\nd: differs\n\
        expected:\n0 0 4 8\n0 0 0 8\n0 0 4 4\n0 2 8 2\n\
        student:\n0 0 4 8\n0 0 0 8\n0 0 4 4\n0 2 8 64\n";
    assert_eq!(verdicts("wrong", PORT, answer, ""), expected);
}

#[test]
fn nothing_is_the_same_without_two_whole_grids() {
    let silent = |_: &str, _, _| String::new();
    let unmoved = |key: &str, before, _| like_the_lesson(key, before, before);
    let cut_short = |_: &str, before, after| grid(before) + &grid(after)[..27];
    let too_wide = |_: &str, _, after| grid(after).replace('\n', "0\n");
    let no_port = "lesson2048() { return 127; }";
    for output in [
        verdicts("partial", PORT, silent, "exit 1"),
        verdicts("partial", PORT, unmoved, ""),
        verdicts("partial", PORT, cut_short, ""),
        verdicts("partial", PORT, too_wide, ""),
        verdicts("partial", no_port, like_the_lesson, ""),
        verdicts("partial", no_port, silent, "exit 1"),
    ] {
        assert_eq!(count_differs(&output), 4, "{output}");
    }
}

#[test]
fn a_program_that_never_ends_is_stopped_and_judged() {
    let ending = "case $key in w) sleep 600 ;; s) yes ;; a) yes | tr -d '\\n' ;; esac";
    assert_eq!(verdicts("endless", PORT, like_the_lesson, ending), ALL_SAME);
}
