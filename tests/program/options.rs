//! The command line of the real binary: `--board`, `--lang`, help, version and mistakes.

use crate::child::{finish, piped, play, run, shell_words, PATH, RUN_LIMIT};
use crate::compare::{assert_same, clip};
use crate::transcript::{grid, opening, parse_grid, MENU, START, UP};
use std::ffi::OsString;

const TILES: &str = "2 2 4 8/0 8 4 0/2 4 4 4/2 4 0 4";

/// Checks that `args` get exit 2, no output, and a line in each language that holds `named`.
/// Returns standard error.
fn assert_refused(args: &[impl Into<OsString> + Clone], named: &[&str]) -> String {
    let args: Vec<OsString> = args.iter().cloned().map(Into::into).collect();
    let (code, stdout, stderr) = finish(piped(PATH).args(&args), RUN_LIMIT, b"");
    assert_eq!((code, stdout.as_str()), (2, ""), "{args:?}");
    let [chinese, english] = stderr.lines().collect::<Vec<_>>()[..] else {
        panic!("not two lines: {stderr}");
    };
    assert!(!chinese.is_ascii() && english.is_ascii(), "{stderr}");
    for name in named {
        assert!(chinese.contains(name) && english.contains(name), "{stderr}");
    }
    stderr
}

#[test]
fn play_starts_from_the_given_board() {
    let before = [[2, 2, 4, 8], [0, 8, 4, 0], [2, 4, 4, 4], [2, 4, 0, 4]];
    let after = [[4, 4, 8, 0], [8, 4, 0, 0], [2, 8, 4, 0], [2, 8, 0, 0]];
    let expected = grid(before) + MENU + "左移\n" + &grid(after) + MENU;
    assert_same(&play(&["--board", TILES], "a\n"), &expected, "--board");
    assert_same(
        &play(&[&format!("--board={TILES}")], "a\n"),
        &expected,
        "--board=",
    );
}

#[test]
fn a_value_that_starts_with_hyphens_is_not_taken_for_a_flag() {
    for rule in ["-----------------", "--+--+--+--", "-- -- -- --", "--"] {
        let framed = format!("{rule}\n{}{rule}", grid(START));
        assert_same(&play(&["--board", &framed], "w\n"), UP, rule);
    }
    assert_refused(&["--board", "--- 2 4 8"], &["\"---\"", " 0"]);
}

#[test]
fn a_board_full_of_the_largest_tile_merges_into_one() {
    let output = play(&["--board", &"131072 ".repeat(16)], "a\na\nw\nw\n");
    let last = [[2097152, 0, 0, 0], [0; 4], [0; 4], [0; 4]];
    let (_, end) = output.rsplit_once("上移\n").expect("no 上移");
    assert_same(end, &(grid(last) + MENU), "the last turn");
}

#[test]
fn a_bad_board_is_refused_with_what_is_wrong_and_what_is_allowed() {
    assert_refused(&["--board="], &["16", " 0"]);
    assert_refused(&["--board", &format!("/* {TILES} */")], &["//", "/* */"]);
    assert_refused(&["--board", &"2 ".repeat(15)], &["16", "15"]);
    assert_refused(&["--board", &"2 ".repeat(17)], &["16", "17"]);
    for word in ["two", "-2", "2.5", "131073", "a=b"] {
        let tiles = word.to_string() + &" 2".repeat(15);
        let named = [&format!("\"{word}\""), " 0 ", "131072"];
        assert_refused(&["--board", &tiles], &named);
        assert_refused(&[format!("--board={tiles}")], &named);
    }
}

#[test]
fn a_board_without_quotes_gets_a_tip() {
    let args = ["--board", "2", "2", "4", "8"];
    assert!(assert_refused(&args, &["16", " 1"]).contains("double quotes"));
}

#[test]
fn a_refusal_gives_only_the_advice_that_fits() {
    let count = "needs 16 numbers, found";
    let row = "needs 4 numbers in each row, but row";
    let tile = "takes whole numbers from 0 to 131072, not";
    let zero = "; an empty cell is written 0";
    for (board, english) in [
        (
            "int[,] map = new int[4,4];",
            format!("{count} no tiles{zero}"),
        ),
        (
            "'2",
            format!("{count} 1 number; put double quotes around the whole board{zero}"),
        ),
        ("2 2 0 0", format!("{count} 4 numbers{zero}")),
        (&"2 ".repeat(17), format!("{count} 17 numbers")),
        (
            "2 2 4/8 0 8 4 0/2 4 4 4/2 4 0 4",
            format!("{row} 1 has 3 numbers (16 numbers in all){zero}"),
        ),
        (
            "2 2 4 8/0 8 4 0 2/4 4 4/2 4 0 4",
            format!("{row} 2 has 5 numbers (16 numbers in all)"),
        ),
        (
            "2 2 4 8/0 8 4 0 2/4 4/2 4 0 4",
            format!("{row} 2 has 5 numbers (15 numbers in all){zero}"),
        ),
        (
            "// int[,] map = {{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
            "has all its numbers inside comments; remove the comment marks, // or /* */".into(),
        ),
        ("2 . 4", format!("{tile} \".\"{zero}")),
        ("2 2.5", format!("{tile} \"2.5\"")),
        (
            "2,048 2",
            "reads a comma as a separator; write 2,048 as 2048".into(),
        ),
    ] {
        let stderr = assert_refused(&["--board", board], &[]);
        let (chinese, rest) = stderr.split_once('\n').unwrap();
        assert_eq!(rest, format!("lesson2048: --board {english}\n"));
        assert_eq!(
            chinese.contains("写 0"),
            english.contains(zero),
            "{chinese}"
        );
        assert_eq!(
            chinese.contains("双引号"),
            english.contains("quotes"),
            "{chinese}"
        );
    }
    assert_refused(&["--board", "2 2/2 2/2 2 2/2 2"], &[" 1 ", " 2 ", "9 "]);
}

#[test]
fn a_long_word_is_cut_at_40_characters() {
    for flag in ["--explain", "--lang", "--board"] {
        for letter in ["x", "棋"] {
            let whole = letter.repeat(40);
            let cut = whole.clone() + "...";
            for (length, shown) in [(40, &whole), (41, &cut), (5000, &cut)] {
                let (_, _, stderr) = run(&[flag, &letter.repeat(length)], "");
                let quoted = format!("\"{shown}\"");
                assert_eq!(stderr.matches(&quoted).count(), 2, "{stderr}");
            }
        }
    }
}

#[test]
fn the_start_board_pastes_from_our_own_source() {
    let source = include_str!("../../src/main.rs");
    let from = &source[source.find("\nconst START").unwrap()..];
    let declaration = &from[..from.find("];").unwrap() + 2];
    assert_same(&play(&["--board", declaration], "w\n"), UP, "START");
}

#[test]
fn chinese_is_the_default_and_the_last_flag_counts() {
    for args in [["--lang", "zh"], ["--lang=en", "--lang=zh"]] {
        assert_same(&play(&args, "w\n"), UP, args);
    }
    let start = grid(START);
    let output = play(&["--board", TILES, "--board", &start], "");
    assert_same(&output, &opening(), "two boards");
}

#[test]
fn english_is_ascii_and_leaves_the_grids_alone() {
    let input = include_str!("../cases/mixed.in");
    let chinese = include_str!("../cases/mixed.out");
    let (code, english, _) = run(&["--lang", "en"], input);
    assert_eq!(code, 0);

    for (chinese, english) in chinese.lines().zip(english.lines()) {
        assert!(english.is_ascii(), "not translated: {}", clip(english));
        if chinese.contains('\t') {
            assert_eq!(english, chinese);
        }
        for (term, word) in [
            ("上移", "up"),
            ("下移", "down"),
            ("左移", "left"),
            ("右移", "right"),
            ("输入w", "type w"),
            ("输入s", "type s"),
            ("输入a", "type a"),
            ("输入d", "type d"),
            ("输入有误", "invalid"),
        ] {
            let translated = english.to_lowercase().contains(word);
            assert_eq!(chinese.contains(term), translated, "{chinese} {english}");
        }
    }
    assert_eq!(english.lines().count(), chinese.lines().count());
}

#[test]
fn hints_come_in_english_too() {
    for (line, cause) in [
        ("W", "Caps Lock"),
        ("ｗ", "input method"),
        (" w", "spaces"),
        ("ww", "several"),
        ("w\0", "UTF-16"),
    ] {
        let (_, _, hint) = run(&["--lang=en"], line);
        assert!(hint.is_ascii() && hint.contains(cause), "{line:?}: {hint}");
    }
}

#[test]
fn help_fits_one_screen_and_plays_nothing() {
    let help = play(&["--help"], "w\n");
    assert_eq!(play(&["--explain", "-h"], ""), help);
    assert!(help.lines().count() < 24 && !help.contains(MENU));
    for line in help.lines() {
        let wide = line.chars().filter(|c| !c.is_ascii()).count();
        assert!(line.chars().count() + wide < 80, "{line}");
    }
    for topic in ["--board", "--explain", "--lang", "--version", "Ctrl-D"] {
        assert!(help.matches(topic).count() >= 2, "{topic}");
    }
    assert!(help.contains("w 上") && help.contains("w up"));
}

#[test]
fn the_example_in_the_help_runs() {
    let help = play(&["--help"], "");
    let words = shell_words(help.lines().last().unwrap());
    assert_eq!(words[0], "lesson2048");
    let board = parse_grid(&words.last().unwrap().replace('/', " "));
    assert_same(&play(&words[1..], ""), &(grid(board) + MENU), words);
}

#[test]
fn version_prints_name_and_version() {
    let expected = format!("lesson2048 {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(play(&["-V"], "w\n"), expected);
    assert_eq!(play(&["--version"], ""), expected);
}

#[test]
fn an_unknown_or_incomplete_argument_is_named() {
    for arg in ["--colour", "-x", "w", "", "--", "--explain=no", "--help=1"] {
        assert_refused(&[arg], &[&format!("\"{arg}\""), "--help"]);
        assert_refused(&["--help", arg], &[&format!("\"{arg}\"")]);
    }
    for flag in ["--board", "--lang"] {
        assert_refused(&[flag], &[flag, "--help"]);
        assert_refused(&[flag, "--explain"], &[flag, "--help"]);
    }
    assert_refused(&["--lang", "fr"], &["\"fr\"", "zh", "en"]);
    assert_refused(&["--lang="], &["\"\"", "zh", "en"]);
    assert_refused(&["\x1B[2J\n"], &[r"\u{1b}[2J\n"]);
}

#[test]
#[cfg(any(unix, windows))]
fn an_argument_that_is_not_unicode_is_named() {
    #[cfg(unix)]
    let arg: OsString = std::os::unix::ffi::OsStringExt::from_vec(b"xyz\xFF".to_vec());
    #[cfg(windows)]
    let arg: OsString = std::os::windows::ffi::OsStringExt::from_wide(&[120, 121, 122, 0xD800]);

    assert_refused(&[&arg], &["xyz", "UTF-8"]);
    for flag in ["--board", "--lang"] {
        assert_refused(&[&OsString::from(flag), &arg], &["xyz", "UTF-8"]);
    }
}
