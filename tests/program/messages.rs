//! The exact words of the menu, the hints and the refusals, in both languages.

use crate::common::child::{finish, piped, PATH, RUN_LIMIT};
use crate::common::compare::assert_same;
use crate::common::transcript::{grid, REJECTION, START};
use crate::first_turn::opening;
use crate::port::{run, shell_words};
use std::ffi::OsStr;

#[track_caller]
fn assert_refusal(args: &[impl AsRef<OsStr>], chinese: &str, english: &str) {
    let (code, stdout, stderr) = finish(piped(PATH).args(args), RUN_LIMIT, b"");
    let expected = format!("lesson2048: {chinese}\nlesson2048: {english}\n");
    assert_same(&stderr, &expected, english);
    assert_eq!((code, stdout.as_str()), (2, ""), "{english}");
}

#[track_caller]
fn assert_bad_board(board: &str, chinese: &str, english: &str) {
    let [chinese, english] = [chinese, english].map(|text| format!("--board {text}"));
    assert_refusal(&["--board", board], &chinese, &english);
}

#[test]
fn english_replaces_the_lessons_ten_lines_and_leaves_the_grids_alone() {
    let mut expected = include_str!("../cases/mixed.out").to_string();
    for (chinese, english) in [
        ("输入您要进行的操作", "Enter your move"),
        ("1.上移：输入w", "1. Up: type w"),
        ("2.下移：输入s", "2. Down: type s"),
        ("3.左移：输入a", "3. Left: type a"),
        ("4.右移：输入d", "4. Right: type d"),
        ("上移", "Move up"),
        ("下移", "Move down"),
        ("左移", "Move left"),
        ("右移", "Move right"),
        (
            REJECTION.trim_end(),
            "Invalid input, please type one of 'w', 's', 'a', 'd'",
        ),
    ] {
        assert!(expected.contains(chinese), "{chinese}");
        expected = expected.replace(chinese, english);
    }
    assert!(expected.is_ascii());
    let (code, english, _) = run(&["--lang", "en"], include_str!("../cases/mixed.in"));
    assert_same(&english, &expected, "mixed.in");
    assert_eq!(code, 0);
}

#[test]
fn each_hint() {
    for (line, chinese, english) in [
        (
            "W",
            "这是大写字母，请关闭大写锁定（Caps Lock）",
            "that is a capital letter; turn Caps Lock off",
        ),
        (
            "ｗ",
            "这是全角字母，请把输入法切换到英文半角",
            "that is a full-width letter; switch the input method to English",
        ),
        (
            " w",
            "字母前后有空格或其他空白，请只输入字母",
            "there are spaces or other blanks around the key; type the key alone",
        ),
        (
            "ww",
            "一行里有多个字母，请每输入一个就按回车",
            "there are several keys on the line; press Enter after each one",
        ),
        (
            "w\0",
            "输入像是 UTF-16 编码，请把文件另存为 UTF-8",
            "the input looks like UTF-16; save the file as UTF-8",
        ),
    ] {
        assert_eq!(run(&[], line).2, format!("提示：{chinese}。\n"));
        assert_eq!(run(&["--lang=en"], line).2, format!("Hint: {english}.\n"));
    }
}

#[test]
fn each_bad_argument() {
    assert_refusal(
        &["--colour"],
        r#"无法识别参数 "--colour"，用法见 --help"#,
        r#"unknown argument "--colour"; see --help"#,
    );
    assert_refusal(
        &["--board"],
        "--board 后面缺少值，用法见 --help",
        "--board needs a value; see --help",
    );
    assert_refusal(
        &["--lang", "fr"],
        r#"--lang 只能是 zh 或 en，不能是 "fr""#,
        r#"--lang takes zh or en, not "fr""#,
    );
}

#[test]
#[cfg(any(unix, windows))]
fn an_argument_that_is_not_unicode() {
    use std::ffi::OsString;
    #[cfg(unix)]
    let (arg, shown): (OsString, _) = (
        std::os::unix::ffi::OsStringExt::from_vec(b"x\xFF".to_vec()),
        r#""x\xFF""#,
    );
    #[cfg(windows)]
    let (arg, shown): (OsString, _) = (
        std::os::windows::ffi::OsStringExt::from_wide(&[120, 0xD800]),
        r#""x\u{d800}""#,
    );
    for flag in ["--explain", "--board", "--lang"] {
        assert_refusal(
            &[OsStr::new(flag), &arg],
            &format!("参数 {shown} 不是有效的 UTF-8"),
            &format!("argument {shown} is not valid UTF-8"),
        );
    }
}

#[test]
fn a_board_with_the_wrong_count() {
    assert_bad_board(
        "int[,] map = new int[4,4];",
        "需要 16 个数，但没有给出任何格子的数；空的格子要写 0",
        "needs 16 numbers, found no tiles; an empty cell is written 0",
    );
    assert_bad_board(
        "2 2 0 0",
        "需要 16 个数，实际有 4 个；空的格子要写 0",
        "needs 16 numbers, found 4 numbers; an empty cell is written 0",
    );
    assert_bad_board(
        ",,,\n,2,,8\n4,,,\n,,,",
        "需要 16 个数，实际有 3 个；空的格子要写 0",
        "needs 16 numbers, found 3 numbers; an empty cell is written 0",
    );
    assert_bad_board(
        &"2 ".repeat(17),
        "需要 16 个数，实际有 17 个",
        "needs 16 numbers, found 17 numbers",
    );
}

#[test]
fn a_board_that_more_numbers_follow_lacks_quotes_and_no_cell() {
    let one = (
        "需要 16 个数，实际有 1 个",
        "needs 16 numbers, found 1 number",
    );
    let four = (
        "需要 16 个数，实际有 4 个",
        "needs 16 numbers, found 4 numbers",
    );
    for (args, (chinese, english)) in [
        ("--board 2 2 4 8", one),
        ("--board '2 2 4 8'", one),
        ("--board ２ ２ ４ ８", one),
        ("--board 2,2,4,8 2,4,4,4 2,8,4,0 2,4,0,4", four),
        ("--board=2,2,4,8 / 2,4,4,4 --explain", four),
        (
            "--board 2,2,4,8/2,4,4,4/2,8,4,0/2,4,0,4 2",
            ("的值后面还有别的数", "has more numbers after its value"),
        ),
    ] {
        assert_refusal(
            &shell_words(args),
            &format!("--board {chinese}；请给整个棋盘加上英文双引号"),
            &format!("--board {english}; put double quotes around the whole board"),
        );
    }
    // These numbers belong to another flag.
    assert_refusal(
        &["--board", "2,2,4,8", "--board", "2"],
        &format!("--board {}；空的格子要写 0", four.0),
        &format!("--board {}; an empty cell is written 0", four.1),
    );
}

#[test]
fn a_board_with_a_wrong_row() {
    let write_zero = ("；空的格子要写 0", "; an empty cell is written 0");
    for (board, row, count, total, (chinese, english)) in [
        ("2 2 4/8 0 8 4 0/2 4 4 4/2 4 0 4", 1, 3, 16, write_zero),
        ("2 2 4 8/0 8 4 0 2/4 4 4/2 4 0 4", 2, 5, 16, ("", "")),
        ("2 2 4 8/0 8 4 0 2/4 4/2 4 0 4", 2, 5, 15, write_zero),
        ("2 2 4 8/8 4/2 4 4/2 4 4", 2, 2, 12, write_zero),
        ("2;2;4 0;8;4;0 2;4;4;4 2;4;0;4", 1, 3, 15, write_zero),
        ("2 2 4/0 8 4 0 2 2/2 4 4 4/2 4 0 4", 1, 3, 17, ("", "")),
    ] {
        assert_bad_board(
            board,
            &format!("每行需要 4 个数，但第 {row} 行有 {count} 个（共 {total} 个）{chinese}"),
            &format!(
                "needs 4 numbers in each row, \
                but row {row} has {count} numbers ({total} numbers in all){english}"
            ),
        );
    }
}

#[test]
fn a_board_with_a_word_that_is_no_tile() {
    let write_zero = ("；空的格子要写 0", "; an empty cell is written 0");
    let only_the_grid = ("；请只给出棋盘里的数", "; give only the grid's numbers");
    let start = grid(START);
    let stars = format!("*****\n{start}*****");
    for (board, word, (chinese, english)) in [
        (start.replace('0', "."), ".", write_zero),
        (start.replace('0', "null"), "null", write_zero),
        (start.replace('0', "空"), "空", write_zero),
        (format!("上移\n{start}"), "上移", only_the_grid),
        (opening(), "输入您要进行的操作", only_the_grid),
        (stars, "*****", only_the_grid),
        ("2 2.5".to_string(), "2.5", ("", "")),
    ] {
        assert_bad_board(
            &board,
            &format!("只接受 0 到 131072 的整数，不接受 \"{word}\"{chinese}"),
            &format!("takes whole numbers from 0 to 131072, not \"{word}\"{english}"),
        );
    }
}

#[test]
fn a_board_with_a_thousands_comma_or_inside_a_comment() {
    assert_bad_board(
        "2,048 2",
        "用逗号分隔各个数，请把 2,048 写成 2048",
        "reads a comma as a separator; write 2,048 as 2048",
    );
    assert_bad_board(
        "// int[,] map = {{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
        "的数都在注释里，请去掉注释符号 // 或 /* */",
        "has all its numbers inside comments; remove the comment marks, // or /* */",
    );
}
