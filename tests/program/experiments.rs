//! The program after each of the README's four experiments.

use crate::common::compare::assert_same;
use crate::common::transcript::parse_grid;
use crate::copy::build;
use crate::learners_page::{block_with, blocks};
use crate::port::shell_words;
use crate::steps::{modelled_steps, printed_steps, DEPARTS};
use std::path::PathBuf;

/// The README's blocks that each give an edit, a key and a line to look at.
fn experiments() -> Vec<&'static str> {
    blocks()
        .filter(|block| block.contains("看到 see"))
        .collect()
}

fn field(block: &'static str, label: &str) -> Option<&'static str> {
    Some(block.lines().find_map(|l| l.strip_prefix(label))?.trim())
}

/// The text to find, and what takes its place.
fn edit_in(block: &'static str) -> (&'static str, &'static str) {
    let found = field(block, "找到 find").zip(field(block, "改成 write"));
    found.unwrap_or_else(|| (field(block, "删去 delete").unwrap(), ""))
}

/// Does what the README's experiment `number` says, and returns the edited program.
/// Each line must be the unedited program's, and then `!=` and the line in
/// `on_board` where that is not empty.
fn assert_experiment(number: usize, on_board: [&str; 4]) -> PathBuf {
    let block = experiments()[number - 1];
    let program = build(&format!("experiment-{number}"), "dev", &[edit_in(block)]);

    let command = block_with("--test lesson").lines().next().unwrap();
    let args = shell_words(command.strip_prefix("cargo run -- ").unwrap());
    let key = field(block, "输入 type").unwrap();
    let before = parse_grid(&args.last().unwrap().replace('/', " "));
    let mut expected = modelled_steps(key.parse().unwrap(), before).split_off(1);
    for (line, on_board) in expected.iter_mut().zip(on_board) {
        if !on_board.is_empty() {
            *line += &format!(" != {on_board}");
        }
    }
    expected[4] = DEPARTS.to_string();

    let lines = printed_steps(&program, &args, key);
    assert_same(&lines.join("\n"), &expected.join("\n"), number);
    let shown = field(block, "看到 see").unwrap().to_string();
    assert!(expected.contains(&shown), "{block}");
    program
}

#[test]
fn each_experiment_finds_only_its_own_places_and_shows_two_unequal_sides() {
    let source = include_str!("../../src/lib.rs");
    let places = |block| source.matches(edit_in(block).0).count();
    let found: Vec<usize> = experiments().into_iter().map(places).collect();
    assert_eq!(found, [1, 1, 1, 2]);
    for block in experiments() {
        let (left, right) = block.split_once(" != ").expect(block);
        assert!(!left.ends_with(right.trim()), "{block}");
    }
}

#[test]
#[ignore = "builds a copy"]
fn without_the_first_remove_zero() {
    let program = assert_experiment(1, ["2 2 0 0", "", "8 2 2 0", "2 2 8 0"]);
    assert_eq!(
        printed_steps(&program, &["--explain", "--lang=en"], "s")[4],
        "// the move differs: left of != is the lesson's result, right is the board's"
    );
}

#[test]
#[ignore = "builds a copy"]
fn without_the_second_remove_zero() {
    assert_experiment(2, ["", "4 0 2 0", "", "4 0 8 0"]);
}

#[test]
#[ignore = "builds a copy"]
fn without_the_clearing() {
    assert_experiment(3, ["4 2 0 0", "4 4 2 0", "8 4 2 0", "4 2 8 0"]);
}

#[test]
#[ignore = "builds a copy"]
fn without_the_reversal() {
    assert_experiment(4, ["4 8 2 0", "4 0 0 0", "2 0 0 0", "4 2 8 0"]);
}
