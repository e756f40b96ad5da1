//! The program after the edits that the README suggests, and others that learners make.

use crate::child::{finish, piped, shell_words, RUN_LIMIT};
use crate::compare::assert_same;
use crate::copy::build;
use crate::readme::{block_with, blocks};
use crate::transcript::{opening, REJECTION};
use std::path::{Path, PathBuf};

const DEPARTS: &str = "// 这次移动与上述步骤不符：!= 左边的数还原后，与棋盘上的不同";

/// The explanation of one move, without its heading.
fn explain(program: &Path, args: &[&str], key: &str) -> Vec<String> {
    let (_, output, _) = finish(piped(program).args(args), RUN_LIMIT, key.as_ref());
    let lines = output.lines().filter(|line| line.starts_with("//"));
    lines.skip(1).map(String::from).collect()
}

/// The README's blocks that each give an edit, a key and a line to look at.
fn experiments() -> Vec<&'static str> {
    blocks()
        .filter(|block| block.contains("看到 see"))
        .collect()
}

/// Does what the README's experiment `number` says, and returns the edited program.
fn assert_experiment(number: usize, expected: [&str; 5]) -> PathBuf {
    let block = experiments()[number - 1];
    let field = |label| Some(block.lines().find_map(|l| l.strip_prefix(label))?.trim());
    let edit = match field("删去 delete") {
        Some(line) => (line, ""),
        None => (field("找到 find").unwrap(), field("改成 write").unwrap()),
    };
    let program = build(&format!("experiment-{number}"), "dev", &[edit]);

    let command = block_with("--test lesson").lines().next().unwrap();
    let args = shell_words(command.strip_prefix("cargo run -- ").unwrap());
    let lines = explain(&program, &args, field("输入 type").unwrap());
    assert_same(&lines.join("\n"), &expected.join("\n"), edit);
    assert!(expected.contains(&field("看到 see").unwrap()), "{block}");
    program
}

#[test]
fn each_experiment_has_a_test_and_no_equal_sides_around_an_unequal_sign() {
    assert_eq!(experiments().len(), 4);
    for block in experiments() {
        if let Some((left, right)) = block.split_once(" != ") {
            assert!(!left.ends_with(right.trim()), "{block}");
        }
    }
}

#[test]
#[ignore = "builds a copy"]
fn without_the_first_remove_zero() {
    let expected = [
        "// 第1行：2 0 0 2 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 != 2 2 0 0",
        "// 第2行：2 2 0 2 ==> 2 2 2 0 ==> 4 0 2 0 ==> 4 2 0 0 ==> 4 2 0 0",
        "// 第3行：8 2 0 2 ==> 8 2 2 0 ==> 8 4 0 0 ==> 8 4 0 0 != 8 2 2 0",
        "// 第4行：2 0 2 8 ==> 2 2 8 0 ==> 4 0 8 0 ==> 4 8 0 0 != 2 2 8 0",
        DEPARTS,
    ];
    let program = assert_experiment(1, expected);
    assert_eq!(
        explain(&program, &["--explain", "--lang=en"], "s")[4],
        "// the move departs from these steps: at !=, writing back gives another line"
    );
}

#[test]
#[ignore = "builds a copy"]
fn without_the_second_remove_zero() {
    let expected = [
        "// 第1行：2 0 0 2 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0",
        "// 第2行：2 2 0 2 ==> 2 2 2 0 ==> 4 0 2 0 ==> 4 2 0 0 != 4 0 2 0",
        "// 第3行：8 2 0 2 ==> 8 2 2 0 ==> 8 4 0 0 ==> 8 4 0 0 ==> 8 4 0 0",
        "// 第4行：2 0 2 8 ==> 2 2 8 0 ==> 4 0 8 0 ==> 4 8 0 0 != 4 0 8 0",
        DEPARTS,
    ];
    assert_experiment(2, expected);
}

#[test]
#[ignore = "builds a copy"]
fn without_the_clearing() {
    let expected = [
        "// 第1行：2 0 0 2 ==> 2 2 0 0 ==> 4 2 0 0 ==> 4 2 0 0 ==> 4 2 0 0",
        "// 第2行：2 2 0 2 ==> 2 2 2 0 ==> 4 4 2 0 ==> 4 4 2 0 ==> 4 4 2 0",
        "// 第3行：8 2 0 2 ==> 8 2 2 0 ==> 8 4 2 0 ==> 8 4 2 0 ==> 8 4 2 0",
        "// 第4行：2 0 2 8 ==> 2 2 8 0 ==> 4 2 8 0 ==> 4 2 8 0 ==> 4 2 8 0",
        "// 合并位置：map[0,0] map[1,0] map[1,1] map[2,1] map[3,0]",
    ];
    assert_experiment(3, expected);
}

#[test]
#[ignore = "builds a copy"]
fn without_the_reversal() {
    let expected = [
        "// 第1列：2 8 2 2 ==> 2 8 2 2 ==> 2 8 4 0 ==> 2 8 4 0 != 4 8 2 0",
        "// 第2列：0 2 2 0 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 != 4 0 0 0",
        "// 第3列：2 0 0 0 ==> 2 0 0 0 ==> 2 0 0 0 ==> 2 0 0 0 != 2 0 0 0",
        "// 第4列：8 2 2 2 ==> 8 2 2 2 ==> 8 4 0 2 ==> 8 4 2 0 != 4 2 8 0",
        DEPARTS,
    ];
    assert_experiment(4, expected);
}

#[test]
#[ignore = "builds a copy"]
fn with_a_remove_zero_that_leaves_the_gaps() {
    let program = build("gaps-stay", "dev", &[("if tile != 0", "if true")]);
    let args = ["--explain", "--board=0 2 2 0/2 2 4 4/0 0 0 0/0 0 0 0"];
    let lines = explain(&program, &args, "a");
    assert_eq!(lines[4], "// 合并位置：map[0,1] map[1,0] map[1,2]");
}

#[test]
#[ignore = "builds a copy"]
fn a_key_that_was_rebound_is_rejected_and_not_explained() {
    let program = build("rebound", "dev", &[("\"w\" =>", "\"i\" =>")]);
    let (code, stdout, stderr) = finish(piped(program).arg("--explain"), RUN_LIMIT, b"w\n");
    assert_eq!((code, stderr.as_str()), (0, ""));
    assert_same(&stdout, &(opening() + REJECTION + &opening()), "w");
}

#[test]
#[ignore = "builds a copy"]
fn a_changed_or_added_string_is_printed_as_written_in_both_languages() {
    let added = r#""4.右移：输入d")?; console.write_line("加油！""#;
    let edits = [
        ("1.上移：输入w", "1.上移：按w"),
        ("\"4.右移：输入d\"", added),
    ];
    let program = build("strings", "dev", &edits);
    for (flag, second) in [
        ("--lang=zh", "2.下移：输入s"),
        ("--lang=en", "2. Down: type s"),
    ] {
        let (_, stdout, _) = finish(piped(&program).arg(flag), RUN_LIMIT, b"");
        let lines: Vec<&str> = stdout.lines().collect();
        assert_eq!(lines[5..7], ["1.上移：按w", second]);
        assert_eq!(lines[9..], ["加油！"]);
    }
}
