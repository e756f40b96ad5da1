//! The command line of the real binary: `--board`, `--lang`, help, version and mistakes.

use crate::common::compare::assert_same;
use crate::common::transcript::{grid, parse_grid, MENU, START};
use crate::first_turn::{opening, UP};
use crate::port::{play, run, shell_words};

const TILES: &str = "2 2 4 8/0 8 4 0/2 4 4 4/2 4 0 4";

/// Checks that `args` get exit 2, no output, and a line in each language that holds `named`.
fn assert_refused(args: &[&str], named: &[&str]) {
    let (code, stdout, stderr) = run(args, "");
    assert_eq!((code, stdout.as_str()), (2, ""), "{args:?}");
    let [chinese, english] = stderr.lines().collect::<Vec<_>>()[..] else {
        panic!("not two lines: {stderr}");
    };
    assert!(!chinese.is_ascii() && english.is_ascii(), "{stderr}");
    for name in named {
        assert!(chinese.contains(name) && english.contains(name), "{stderr}");
    }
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
        assert_refused(&[&format!("--board={tiles}")], &named);
    }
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
    assert!(help.contains("Rust 数组") && help.contains("Rust array"));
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
    assert_refused(&["--board", TILES, "explain"], &["\"explain\"", "--help"]);
    for flag in ["--board", "--lang"] {
        assert_refused(&[flag], &[flag, "--help"]);
        assert_refused(&[flag, "--explain"], &[flag, "--help"]);
    }
    assert_refused(&["--lang", "fr"], &["\"fr\"", "zh", "en"]);
    assert_refused(&["--lang="], &["\"\"", "zh", "en"]);
    assert_refused(&["\x1B[2J\n"], &[r"\u{1b}[2J\n"]);
}
