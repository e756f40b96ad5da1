//! Runs the README's code blocks, so that the manual cannot drift from the program.
//! Its prose is not read, and may be reworded freely.

use crate::common::compare::assert_same;
use crate::common::manual::teachers_block_with;
use crate::common::transcript::MENU;
use crate::learners_page::{block_with, blocks};
use crate::port::{play, shell_words};

#[test]
fn one_turn_is_shown_as_the_screen_shows_it() {
    let shown = block_with(MENU).replace("\nw\n", "\n");
    assert_same(&play(&[], "w\n"), &(shown + MENU), "w");
}

/// An example is a command, then the `//` lines that it prints. Their heading
/// names the direction, and so the key.
#[test]
fn every_example_prints_what_is_shown() {
    let blocks: Vec<&str> = blocks().collect();
    let mut keys = String::new();
    for pair in blocks.windows(2).filter(|pair| pair[1].starts_with("//")) {
        let args = pair[0].strip_prefix("cargo run -- ").unwrap();
        let directions = [("从上", "w"), ("从下", "s"), ("从左", "a"), ("从右", "d")];
        let (_, key) = directions
            .iter()
            .find(|(d, _)| pair[1].contains(d))
            .unwrap();
        let output = play(&shell_words(args), key);
        let printed = output.split_inclusive('\n').filter(|l| l.starts_with("//"));
        assert_same(&printed.collect::<String>(), pair[1], args);
        keys += key;
    }
    assert_eq!(keys, "as");
    // No command goes untested: `experiments` and `answer_key` run the other two.
    let commands = blocks.concat().matches("cargo run -- ").count();
    assert_eq!(commands, keys.len() + 2);
}

#[test]
fn every_command_means_the_same_in_cmd_powershell_and_sh() {
    let lines = blocks().flat_map(str::lines);
    let commands: Vec<&str> = lines.filter(|line| line.starts_with("cargo ")).collect();
    assert!(!commands.is_empty());
    for command in commands {
        let plain = |c: char| c.is_ascii_alphanumeric() || " -/\"".contains(c);
        assert!(command.chars().all(plain), "{command}");
    }
}

#[test]
fn all_eight_worked_examples_are_rows_of_a_board_to_run() {
    let commands = blocks().filter(|block| block.starts_with("cargo run -- --explain"));
    let rows: Vec<&str> = commands.flat_map(|block| block.split(['"', '/'])).collect();
    for line in "2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4/2 0 0 2/2 2 0 2/8 2 0 2/2 0 2 8".split('/') {
        assert!(rows.contains(&line), "{line}");
    }
}

#[test]
fn both_pages_give_the_same_board() {
    let board = "{ {4,";
    assert_eq!(block_with(board).trim(), teachers_block_with(board).trim());
}
