//! The program after a learner changes the board's size in `lib.rs` and `main.rs` alone.

use crate::common::child::{finish, piped, RUN_LIMIT};
use crate::copy::build;
use crate::steps::printed_steps;
use std::path::{Path, PathBuf};

/// The program with a board of `size` by `size`, whose start is `rows`.
fn resized(size: usize, rows: &str) -> PathBuf {
    let start = "[2, 2, 4, 8],\n[2, 4, 4, 4],\n[2, 8, 4, 0],\n[2, 4, 0, 4],";
    let last = size - 1;
    let edits = [
        (start, rows.to_string()),
        ("; 4]", format!("; {size}]")),
        ("0..4", format!("0..{size}")),
        ("i in 0..3", format!("i in 0..{last}")),
        ("[3 - ", format!("[{last} - ")),
    ];
    let edits: Vec<(&str, &str)> = edits.iter().map(|(old, new)| (*old, &new[..])).collect();
    build(&format!("size-{size}"), "dev", &edits)
}

/// Neither 16 numbers nor a whole board of the new size may start a game.
fn assert_board_is_refused(program: &Path, size: usize) {
    for count in [16, size * size] {
        let board = "2 ".repeat(count);
        let outcome = finish(piped(program).args(["--board", &board]), RUN_LIMIT, b"");
        let message = "lesson2048: --board 只支持 4x4，但 Board 已改成别的大小，请改写 START\n\
            lesson2048: --board reads only 4x4, but Board has another size; edit START instead\n";
        assert_eq!(outcome, (2, String::new(), message.to_string()));
    }
}

#[test]
#[ignore = "builds a copy"]
fn five_by_five_is_played_and_explained_whole() {
    let rows = "[2,2,4,8,8], [2,4,4,4,0], [2,8,4,0,8], [2,4,0,4,2], [2,0,0,2,2]";
    let program = resized(5, rows);
    let (_, output, _) = finish(&mut piped(&program), RUN_LIMIT, b"d\n");
    let right = "右移\n0 0 4 4 16 \n0 0 2 4 8 \n0 2 8 4 8 \n0 0 2 8 2 \n0 0 0 2 4 \n";
    assert!(output.replace('\t', " ").contains(right), "{output}");

    let steps = |key| printed_steps(&program, &["--explain"], key).split_off(4);
    assert_eq!(
        steps("s"),
        [
            "// 第5列：2 2 8 0 8 ==> 2 2 8 8 0 ==> 4 0 16 0 0 ==> 4 16 0 0 0 ==> 0 0 0 16 4",
            "// 合并位置：map[3,0] map[3,3] map[3,4] map[4,0] map[4,2] map[4,4]",
        ]
    );
    assert_eq!(
        steps("a"),
        [
            "// 第5行：2 0 0 2 2 ==> 2 2 2 0 0 ==> 4 0 2 0 0 ==> 4 2 0 0 0 ==> 4 2 0 0 0",
            "// 合并位置：map[0,0] map[0,2] map[1,1] map[3,1] map[4,0]",
        ]
    );
    assert_board_is_refused(&program, 5);
}

#[test]
#[ignore = "builds a copy"]
fn three_by_three_is_too() {
    let program = resized(3, "[2,2,2], [0,4,4], [2,0,4]");
    assert_eq!(
        printed_steps(&program, &["--explain"], "d"),
        [
            "// 第1行：2 2 2 ==> 2 2 2 ==> 4 0 2 ==> 4 2 0 ==> 0 2 4",
            "// 第2行：4 4 0 ==> 4 4 0 ==> 8 0 0 ==> 8 0 0 ==> 0 0 8",
            "// 第3行：4 0 2 ==> 4 2 0 ==> 4 2 0 ==> 4 2 0 ==> 0 2 4",
            "// 合并位置：map[0,2] map[1,2]",
        ]
    );
    assert_board_is_refused(&program, 3);
}
