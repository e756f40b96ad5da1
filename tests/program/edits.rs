//! `--explain` on copies of the source that are broken as a learner would break them.
//! The copies need `cp` and Cargo, so these tests run on Unix only.

use crate::child::{finish, piped, LONG_LIMIT, RUN_LIMIT};
use crate::readme::README;
use crate::transcript::{opening, REJECTION};
use std::fs;
use std::path::{Path, PathBuf};

/// The article's four worked examples.
const EXAMPLES: &str = "--board=2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4";
const DEPARTS: &str = "// 这次移动与上述步骤不符：!= 左边的数还原后，与棋盘上的不同";

/// Builds a copy of the project with one file edited, and returns its program.
fn build(name: &str, file: &str, edit: impl Fn(String) -> String) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let mut copy = piped("cp");
    copy.current_dir(env!("CARGO_MANIFEST_DIR"));
    copy.args(["-R", "Cargo.toml", "src"]).arg(&folder);
    assert_eq!(finish(&mut copy, RUN_LIMIT, b"").0, 0);

    let file = folder.join(file);
    fs::write(&file, edit(fs::read_to_string(&file).unwrap())).unwrap();

    let mut cargo = piped(env!("CARGO"));
    cargo.current_dir(&folder);
    cargo.args(["build", "--quiet", "--target-dir", "target"]);
    let (code, _, errors) = finish(&mut cargo, LONG_LIMIT, b"");
    assert_eq!(code, 0, "{errors}");
    folder.join("target/debug/lesson2048")
}

/// Builds the program with another body for one function of the library. Only
/// the name is looked for, so a learner's correct rewrite keeps these tests working.
fn build_with(name: &str, function: &str, definition: &str) -> PathBuf {
    build(name, "src/lib.rs", |source| {
        let head = format!("pub fn {function}(");
        source.replace(&head, "pub fn replaced(") + &format!("pub fn {function}{definition}")
    })
}

/// The explanation of one move, without its heading.
fn explain(program: &Path, args: &[&str], key: &str) -> Vec<String> {
    let mut command = piped(program);
    let (_, output, _) = finish(command.arg("--explain").args(args), RUN_LIMIT, key.as_ref());
    let lines = output.lines().filter(|line| line.starts_with("//"));
    lines.skip(1).map(String::from).collect()
}

/// Checks the explanation of `key` on the examples, and that the README quotes its line `quoted`.
fn assert_explains(program: &Path, key: &str, expected: [&str; 5], quoted: usize) {
    assert_eq!(explain(program, &[EXAMPLES], key), expected);
    let (_, stages) = expected[quoted - 1].split_once('：').unwrap();
    assert!(
        README.contains(&format!("| `{key}` | `{stages}` |")),
        "{stages}"
    );
}

#[test]
fn without_the_first_remove_zero() {
    let body = "(line: Line) -> Line { remove_zero(add_neighbours(line)) }";
    let program = build_with("no-first", "merge", body);
    let expected = [
        "// 第1行：2 2 0 0 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0",
        "// 第2行：2 2 2 0 ==> 2 2 2 0 ==> 4 0 2 0 ==> 4 2 0 0 ==> 4 2 0 0",
        "// 第3行：2 0 2 0 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 != 2 2 0 0",
        "// 第4行：2 0 2 4 ==> 2 2 4 0 ==> 4 0 4 0 ==> 4 4 0 0 != 2 2 4 0",
        DEPARTS,
    ];
    assert_explains(&program, "a", expected, 3);
    assert_eq!(
        explain(&program, &[EXAMPLES, "--lang=en"], "a")[4],
        "// the move departs from these steps: at !=, writing back gives another line"
    );
}

#[test]
fn without_the_second_remove_zero() {
    let body = "(line: Line) -> Line { add_neighbours(remove_zero(line)) }";
    let program = build_with("no-second", "merge", body);
    let expected = [
        "// 第1行：2 2 0 0 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0",
        "// 第2行：2 2 2 0 ==> 2 2 2 0 ==> 4 0 2 0 ==> 4 2 0 0 != 4 0 2 0",
        "// 第3行：2 0 2 0 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0",
        "// 第4行：2 0 2 4 ==> 2 2 4 0 ==> 4 0 4 0 ==> 4 4 0 0 != 4 0 4 0",
        DEPARTS,
    ];
    assert_explains(&program, "a", expected, 2);
}

#[test]
fn without_the_clearing() {
    let body = "(mut line: Line) -> Line {
        for i in 0..3 { if line[i] == line[i + 1] { line[i] *= 2; } }
        line
    }";
    let program = build_with("no-clearing", "add_neighbours", body);
    let expected = [
        "// 第1行：2 2 0 0 ==> 2 2 0 0 ==> 4 2 0 0 ==> 4 2 0 0 ==> 4 2 0 0",
        "// 第2行：2 2 2 0 ==> 2 2 2 0 ==> 4 4 2 0 ==> 4 4 2 0 ==> 4 4 2 0",
        "// 第3行：2 0 2 0 ==> 2 2 0 0 ==> 4 2 0 0 ==> 4 2 0 0 ==> 4 2 0 0",
        "// 第4行：2 0 2 4 ==> 2 2 4 0 ==> 4 2 4 0 ==> 4 2 4 0 ==> 4 2 4 0",
        "// 合并位置：map[0,0] map[1,0] map[1,1] map[2,0] map[3,0]",
    ];
    assert_explains(&program, "a", expected, 1);
}

#[test]
fn without_the_reversal() {
    let body = "(map: Board) -> Board { move_up(map) }";
    let program = build_with("no-reversal", "move_down", body);
    let expected = [
        "// 第1列：2 2 2 2 ==> 2 2 2 2 ==> 4 0 4 0 ==> 4 4 0 0 != 4 4 0 0",
        "// 第2列：0 0 2 2 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 != 4 0 0 0",
        "// 第3列：2 2 2 0 ==> 2 2 2 0 ==> 4 0 2 0 ==> 4 2 0 0 != 4 2 0 0",
        "// 第4列：4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0 != 4 0 0 0",
        DEPARTS,
    ];
    assert_explains(&program, "s", expected, 2);
}

#[test]
fn with_a_remove_zero_that_leaves_the_gaps() {
    let program = build_with("gaps-stay", "remove_zero", "(line: Line) -> Line { line }");
    let lines = explain(&program, &["--board=0 2 2 0/2 2 4 4/0 0 0 0/0 0 0 0"], "a");
    assert_eq!(lines[4], "// 合并位置：map[0,1] map[1,0] map[1,2]");
}

#[test]
fn a_key_that_was_rebound_is_rejected_and_not_explained() {
    let rebind = |source: String| source.replace("\"w\" =>", "\"i\" =>");
    let program = build("rebound", "src/main.rs", rebind);
    assert_eq!(
        finish(piped(program).arg("--explain"), RUN_LIMIT, b"w\n"),
        (0, opening() + REJECTION + &opening(), String::new())
    );
}
