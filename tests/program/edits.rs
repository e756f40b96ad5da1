//! The program after edits that learners make of their own accord.

use crate::common::child::{finish, piped, RUN_LIMIT};
use crate::common::compare::assert_same;
use crate::common::transcript::{REJECTION, START};
use crate::copy::{build, build_with_warnings};
use crate::first_turn::{opening, UP};
use crate::learners_page::block_with;
use crate::steps::{modelled_steps, printed_steps, DEPARTS};

#[test]
#[ignore = "builds a copy"]
fn with_a_remove_zero_that_leaves_the_gaps() {
    // The last row's sum fits no `u32`, but the edited move never adds it.
    let edits = [
        ("if tile != 0", "if true"),
        ("[2, 8, 4, 0]", "[0, 2, 2, 0]"),
        ("[2, 4, 0, 4]", "[1 << 31, 0, 1 << 31, 0]"),
    ];
    let lines = printed_steps(&build("gaps-stay", "dev", &edits), &["--explain"], "a");
    assert_eq!(
        lines[2],
        "// 第3行：0 2 2 0 ==> 2 2 0 0 ==> 4 0 0 0 ==> 4 0 0 0 ==> 4 0 0 0 != 0 4 0 0"
    );
    let end = " ==> 4294967296 0 0 0 != 2147483648 0 2147483648 0";
    assert!(lines[3].ends_with(end), "{}", lines[3]);
    assert_eq!(lines[4], DEPARTS);
}

#[test]
#[ignore = "builds a copy"]
fn added_prints_and_a_new_parameter_are_left_alone_by_the_explanation() {
    #[rustfmt::skip]
    let edits = [
        ("let mut new_index", r#"println!("去零 {array:?}"); let mut new_index"#),
        ("array[i + 1] = 0;", r#"array[i + 1] = 0; *score += array[i]; println!("合并 {i}");"#),
        ("fn add_neighbours(", "fn add_neighbours(score: &mut u32, "),
        ("= add_neighbours(", "= add_neighbours(&mut 0, "),
    ];
    let program = build("score", "dev", &edits);
    for args in [&[][..], &["--explain"]] {
        let (_, stdout, _) = finish(piped(&program).args(args), RUN_LIMIT, b"a\n");
        let count = |start| stdout.lines().filter(|l| l.starts_with(start)).count();
        // Two calls for each of four rows, and one pair in three of the rows.
        assert_eq!([count("去零 "), count("合并 ")], [8, 3], "{args:?}");
    }
    assert_eq!(
        printed_steps(&program, &["--explain"], "a"),
        modelled_steps('a', START)[1..]
    );
}

#[test]
#[ignore = "builds a copy"]
fn a_new_function_is_called_as_the_manual_says_and_needs_no_docs() {
    #[rustfmt::skip]
    let edits = [
        ("pub fn print_grid", "pub fn corner(map: Board) -> u32 { map[0][0] } pub fn print_grid"),
        ("use lesson2048::{", "use lesson2048::{corner, "),
        ("let op", r#"eprintln!("{}", corner(map)); let op"#),
    ];
    let (program, warnings) = build_with_warnings("function", "dev", &edits);
    assert!(!warnings.contains("missing documentation"), "{warnings}");
    assert_eq!(finish(&mut piped(program), RUN_LIMIT, b"a\n").2, "2\n4\n");
}

#[test]
#[ignore = "builds a copy"]
fn a_list_is_kept_and_the_loop_is_left_as_the_manual_says() {
    #[rustfmt::skip]
    let edits = [
        ("loop {", "let mut list: Vec<usize> = Vec::new(); loop {"),
        ("let before", r#"list.push(op.len()); println!("{} {list:?}", list.len()); let before"#),
        ("\"w\" =>", "\"q\" => break Ok(()), \"w\" =>"),
    ];
    let program = build("list", "dev", &edits);
    let (code, stdout, _) = finish(&mut piped(program), RUN_LIMIT, b"xyz\nq\nw\n");
    assert_eq!((code, stdout.lines().last()), (0, Some("2 [3, 1]")));
}

#[test]
#[ignore = "builds a copy"]
fn the_manuals_score_is_passed_down_and_printed() {
    let mut edits = Vec::new();
    for row in block_with("&mut score").lines().skip(1) {
        // Two spaces or more end a column.
        let (_file, edit) = row.split_once("  ").unwrap();
        let (find, write) = edit.trim().split_once("  ").unwrap();
        edits.push((find, write.trim()));
    }
    let program = build("manual-score", "dev", &edits);
    let (_, stdout, _) = finish(&mut piped(program), RUN_LIMIT, b"a\n");
    let scores: Vec<&str> = stdout.lines().filter(|l| l.starts_with("得分")).collect();
    // Left joins 2 + 2 in the first row, and 4 + 4 in the second and the last.
    assert_eq!(scores, ["得分：0", "得分：20"]);
}

#[test]
#[ignore = "builds a copy"]
fn a_lent_list_is_pushed_to_without_a_star() {
    #[rustfmt::skip]
    let edits = [
        ("fn add_neighbours(", "fn add_neighbours(list: &mut Vec<usize>, "),
        ("array[i + 1] = 0;", "array[i + 1] = 0; list.push(i);"),
        ("array = add_neighbours(array);", r#"let mut list: Vec<usize> = Vec::new();
            array = add_neighbours(&mut list, array); eprint!("{list:?}");"#),
    ];
    let program = build("lent-list", "dev", &edits);
    // Without their zeros, the rows are 2 2 4 8, 2 4 4 4, 2 8 4 and 2 4 4.
    let (_, _, stderr) = finish(&mut piped(program), RUN_LIMIT, b"a\n");
    assert_eq!(stderr, "[0][1][][1]");
}

#[test]
#[ignore = "builds a copy"]
fn a_rebound_key_moves_and_the_old_one_is_rejected_and_neither_is_explained() {
    let program = build("rebound", "dev", &[("\"w\" =>", "\"i\" =>")]);
    let (code, stdout, stderr) = finish(piped(program).arg("--explain"), RUN_LIMIT, b"w\ni\n");
    assert_eq!((code, stderr.as_str()), (0, ""));
    assert_same(&stdout, &(opening() + REJECTION + UP), "w, i");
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
