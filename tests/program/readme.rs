//! Runs the README's code blocks, so that the manual cannot drift from the program.
//! Its prose is not read, and may be reworded freely.

use crate::child::{play, shell_words};
use crate::compare::assert_same;
use crate::transcript::{grid, parse_grid, MENU};
use lesson2048::Board;

/// Each code block, without the line that names its language.
pub fn blocks() -> impl Iterator<Item = &'static str> {
    let fenced = include_str!("../../README.md").split("```");
    let blocks = fenced.skip(1).step_by(2);
    blocks.map(|block| block.split_once('\n').unwrap().1)
}

/// The one code block that holds `text`.
pub fn block_with(text: &str) -> &'static str {
    let found: Vec<&str> = blocks().filter(|block| block.contains(text)).collect();
    assert_eq!(found.len(), 1, "{text}");
    found[0]
}

/// The check board, a key, and the C# program's result, for each of the four keys.
pub fn check_cases() -> [(Board, &'static str, Board); 4] {
    let mut rows = include_str!("../cases/check.csv").lines().skip(1);
    [(); 4].map(|()| {
        let fields: Vec<&str> = rows.next().unwrap().split(',').collect();
        (parse_grid(fields[0]), fields[1], parse_grid(fields[2]))
    })
}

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
    assert_eq!(keys, "aas");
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
fn all_eight_worked_examples_are_shown() {
    for line in "2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4/2 0 0 2/2 2 0 2/8 2 0 2/2 0 2 8".split('/') {
        let row = format!("行：{line} ==>");
        assert!(
            blocks().any(|block| block.starts_with("//") && block.contains(&row)),
            "{line}"
        );
    }
}

#[test]
fn the_answer_key_agrees_with_the_csharp_and_with_the_program() {
    let declaration = block_with("int[,] map");
    let table: Vec<Vec<&str>> = block_with("w 上 up")
        .lines()
        .map(|line| {
            line.split("  ")
                .map(str::trim)
                .filter(|cell| !cell.is_empty())
                .collect()
        })
        .collect();
    for (i, (board, key, result)) in check_cases().into_iter().enumerate() {
        let column: Vec<&str> = table.iter().map(|row| row[i]).collect();
        assert!(column[0].starts_with(key), "{column:?}");
        assert_eq!(parse_grid(&column[1..].join(" ")), result, "{key}");

        let output = play(&["--board", declaration], key);
        assert!(output.starts_with(&grid(board)), "{output}");
        assert!(output.ends_with(&(grid(result) + MENU)), "{output}");
    }
}
