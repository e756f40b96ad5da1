//! What a learner adds to print shows in program order, on either stream.

use crate::common::child::{finish, sh, LONG_LIMIT};
use crate::common::compare::assert_same;
use crate::common::transcript::{grid, MENU, REJECTION, START};
use crate::copy::build;
use std::path::Path;

#[rustfmt::skip]
const EDITS: [(&str, &str); 5] = [
    ("let op:", r#"println!("--"); print!("> "); let op:"#),
    ("let before:", r#"println!("read"); let before:"#),
    ("array = add_neighbours(array);", r#"println!("out"); eprintln!("err"); array = add_neighbours(array);"#),
    ("writeln!(out)?;", r#"eprint!("|"); writeln!(out)?;"#),
    ("map = move_right(map);", r#"print!("last words"); assert!(map[0][0] == 0);"#),
];

const PLAY: &str = r#"printf 'W\na\nd\n' | "$PROGRAM" 2>&1"#;

/// `script` runs the command on a terminal of its own.
const ON_A_TERMINAL: &str = r#"SHELL=/bin/sh script -qc "$PLAY" /dev/null | tr -d '\r'"#;

fn assert_in_order(program: &Path, script: &str) {
    let mut command = sh(script);
    command.env("PROGRAM", program).env("PLAY", PLAY);
    let (_, output, _) = finish(&mut command, LONG_LIMIT, b"");

    let turn = |board| grid(board).replace('\n', "|\n") + MENU + "--\n> read\n";
    let left = [[4, 4, 8, 0], [2, 8, 4, 0], [2, 8, 4, 0], [2, 8, 0, 0]];
    let expected = [
        &turn(START),
        REJECTION,
        "提示：这是大写字母，请关闭大写锁定（Caps Lock）。\n",
        &turn(START),
        "左移\n",
        &"out\nerr\n".repeat(4),
        &turn(left),
        "右移\nlast words",
    ];
    let (before_the_panic, _) = output.split_once("thread 'main'").expect("no panic");
    assert_same(before_the_panic.trim_end(), &expected.concat(), script);
}

#[test]
#[ignore = "builds a copy"]
fn under_cargo_run_on_a_pipe_and_on_a_terminal() {
    let program = build("prints-dev", "dev", &EDITS);
    assert_in_order(&program, PLAY);
    assert_in_order(&program, ON_A_TERMINAL);
}

#[test]
#[ignore = "builds a copy"]
fn in_a_release_build_on_a_terminal() {
    let program = build("prints-release", "release", &EDITS);
    assert_in_order(&program, ON_A_TERMINAL);
}
