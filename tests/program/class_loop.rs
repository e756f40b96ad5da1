//! The README's loop for a class. A script stands in for `mono student.exe`, and
//! prints the C# program's recorded results in the ways that students do.

use crate::child::{finish, sh, LONG_LIMIT};
use crate::compare::assert_same;
use crate::manual::block_with;
use crate::model::{stops_short, wrong_pair};
use crate::runs::{recorded_runs, Run};
use crate::transcript::{grid, MENU};
use std::{fs, path::Path};

const PORT: &str = r#"lesson2048() { "$0" "$@"; }"#;
/// For students who end by themselves, so that holding the input open changes nothing.
const QUICK: &str = "sleep() { :; }";
const ALL_SAME: &str = "was: same\nsdw: same\nawd: same\ndsa: same\n";

/// What the loop prints after the sh command `setup`, for a student whose program
/// answers a run's keys with `answer(run)`, and then runs the sh command `ending`.
fn verdicts(name: &str, setup: &str, answer: impl Fn(Run) -> String, ending: &str) -> String {
    verdicts_on(name, setup, answer, &format!("cat $run; {ending}"))
}

/// The same, but the sh command `student` must itself print the answer, from the file `$run`.
fn verdicts_on(name: &str, setup: &str, answer: impl Fn(Run) -> String, student: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student-{name}"));
    fs::create_dir_all(&folder).unwrap();
    for run in recorded_runs() {
        fs::write(folder.join(String::from_iter(run.keys)), answer(run)).unwrap();
    }
    let student = format!("read -r a; read -r b; read -r c; run=$a$b$c; {student}");
    fs::write(folder.join("student.exe"), student).unwrap();

    let class_loop = block_with("student.exe").replace("mono student.exe", "$MONO student.exe");
    let mut script = sh(&format!("MONO=sh\n{PORT}\n{setup}\n{class_loop}"));
    let (_, stdout, stderr) = finish(script.current_dir(folder), LONG_LIMIT, b"");
    assert_same(&stderr, "", name);
    stdout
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
        assert_same(&verdicts("style", QUICK, answer, crash), ALL_SAME, new);
    }
    for order in [&[1, 2, 3][..], &[0, 0, 1, 1, 2, 2, 3, 3]] {
        let answer = |run: Run| order.iter().map(|&i| grid(run.boards[i])).collect();
        assert_same(&verdicts("style", QUICK, answer, ""), ALL_SAME, order);
    }
}

#[test]
fn a_wrong_move_is_shown_with_the_grids() {
    let answer = |mut run: Run| {
        if run.keys == ['d', 's', 'a'] {
            run.boards[1][3][3] = 64;
        }
        like_the_lesson(run)
    };
    let rest = "\n0 0 0 0\n0 0 0 4\n0 0 4 8\n0 8 8 2\n\n0 0 0 0\n4 0 0 0\n4 8 0 0\n16 2 0 0\n";
    let expected = format!(
        "was: same\nsdw: same\nawd: same\ndsa: differs\n\
        expected:\n0 4 2 4\n0 0 2 4\n0 0 4 4\n0 4 4 2\n{rest}\
        student:\n0 4 2 4\n0 0 2 4\n0 0 4 4\n0 4 4 64\n{rest}"
    );
    let output = verdicts("wrong", QUICK, answer, "echo no grid is missing >&2");
    assert_same(&output, &expected, "a wrong tile");
}

#[test]
fn the_wrong_pair_and_a_tile_that_stops_short_differ_in_every_direction() {
    for fault in [wrong_pair, stops_short] {
        for direction in "wsad".chars() {
            let faulty = |run: Run| run.with_fault(fault, direction);
            let wrong = recorded_runs()
                .into_iter()
                .filter(|&run| faulty(run) != run);
            let expected: Vec<String> = wrong.map(|run| String::from_iter(run.keys)).collect();
            assert!(!expected.is_empty(), "{direction}");

            let output = verdicts("fault", QUICK, |run| like_the_lesson(faulty(run)), "");
            assert_eq!(differing(&output), expected, "{direction}\n{output}");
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
            let output = verdicts("stray", QUICK, answer, "");
            assert_eq!(differing(&output).len(), 4, "{output}");
        }
    }
}

#[test]
fn nothing_is_the_same_without_three_whole_grids_on_both_sides() {
    let silent = |_| String::new();
    let unmoved = |run: Run| grid(run.boards[0]).repeat(4);
    let two_moves = |run: Run| run.boards.map(grid)[..3].concat();
    let cut_short =
        |run: Run| two_moves(run) + grid(run.boards[3]).trim_end().rsplit_once('\t').unwrap().0;
    let too_wide = |run| like_the_lesson(run).replace("\t\n", "\t0\n");
    let no_port = format!("{QUICK}\nlesson2048() {{ return 127; }}");
    for output in [
        verdicts("partial", QUICK, silent, "exit 1"),
        verdicts("partial", QUICK, unmoved, ""),
        verdicts("partial", QUICK, two_moves, ""),
        verdicts("partial", QUICK, cut_short, ""),
        verdicts("partial", QUICK, too_wide, ""),
        verdicts("partial", &no_port, like_the_lesson, ""),
        verdicts("partial", &no_port, silent, "exit 1"),
    ] {
        assert_eq!(differing(&output).len(), 4, "{output}");
    }
}

#[test]
fn missing_grids_come_with_the_first_errors() {
    let no_mono = format!("{QUICK}\nMONO=no-such-mono");
    let output = verdicts("errors", &no_mono, like_the_lesson, "");
    assert_eq!(output.matches("no-such-mono").count(), 4, "{output}");

    let output = verdicts("errors", QUICK, |_| String::new(), "seq -f error%g 9 >&2");
    let errors = "no new grid\nerror1\nerror2\nerror3\nerror4\nerror5\n";
    assert_eq!(output.matches(errors).count(), 4, "{output}");
    assert!(!output.contains("error6"), "{output}");
}

#[test]
fn the_runs_go_side_by_side_and_leave_no_files() {
    // Each run shows its grids only once all four have started.
    let setup =
        format!("{QUICK}\nrm -rf on tmp; mkdir on tmp; export TMPDIR=$PWD/tmp; trap 'ls tmp' EXIT");
    let student = "touch on/$run; until [ $(ls on | wc -l) = 4 ]; do sleep 0.01; done; cat $run";
    assert_same(
        &verdicts_on("together", &setup, like_the_lesson, student),
        ALL_SAME,
        "together",
    );
}

/// Each of these students takes the loop's whole time, so they share one wait.
#[test]
fn a_program_is_stopped_and_judged_without_seeing_its_input_or_output_end() {
    let endless = || {
        let ending = r#"case $run in
            was) trap '' TERM; sleep 600 ;;
            sdw) yes ;;
            awd) yes | tr -d '\n' ;;
            dsa) yes "$(tail -n 9 $run)" ;;
        esac"#;
        assert_same(
            &verdicts("endless", "", like_the_lesson, ending),
            ALL_SAME,
            "endless",
        );
    };
    let moves_again_at_the_end = || {
        let ending = "read -r key || head -n 4 $run";
        assert_same(
            &verdicts("again", "", like_the_lesson, ending),
            ALL_SAME,
            "again",
        );
    };
    let one_move_behind = || {
        let student = "head -n -9 $run; read -r key; tail -n 9 $run";
        let output = verdicts_on("behind", "", like_the_lesson, student);
        assert_eq!(differing(&output).len(), 4, "{output}");
    };
    let talkative = || {
        let ending = "seq 200000 || echo Write fault >&2; read -r key; echo null >&2";
        let output = verdicts("talkative", "", |_| String::new(), ending);
        assert_eq!(differing(&output).len(), 4, "{output}");
        assert!(
            !output.contains("fault") && !output.contains("null"),
            "{output}"
        );
    };
    std::thread::scope(|scope| {
        for student in [endless, moves_again_at_the_end, one_move_behind, talkative] {
            scope.spawn(student);
        }
    });
}

#[test]
fn the_loop_has_no_comment_for_zsh_to_run_when_it_is_pasted() {
    assert!(!block_with("student.exe").contains('#'));
}
