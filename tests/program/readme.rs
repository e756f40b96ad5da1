//! Runs the README's examples, so that the manual cannot drift from the program.

use crate::child::{play, shell_words};
use crate::transcript::{grid, parse_grid, MENU};
use lesson2048::Board;

pub const README: &str = include_str!("../../README.md");

/// The one code block that holds `text`, without the line that names its language.
pub fn block_with(text: &str) -> &'static str {
    let blocks = README.split("```").skip(1).step_by(2);
    let found: Vec<&str> = blocks.filter(|block| block.contains(text)).collect();
    assert_eq!(found.len(), 1, "{text}");
    found[0].split_once('\n').unwrap().1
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
    assert_eq!(shown + MENU, play(&[], "w\n"));
}

/// An example is a "type `a`", then a command, then the `//` lines that it prints.
#[test]
fn every_example_prints_what_is_shown() {
    let parts: Vec<&str> = README.split("```").collect();
    let mut checked = 0;
    for example in parts.windows(4) {
        let Some(args) = example[1].strip_prefix("sh\ncargo run -- ") else {
            continue;
        };
        // Nothing that cmd, PowerShell or sh would read in a way of its own.
        let plain = |c: char| c.is_ascii_alphanumeric() || " -/\"".contains(c);
        assert!(args.trim_end().chars().all(plain), "{args}");

        let key = &example[0].rsplit_once("type `").unwrap().1[..1];
        let output = play(&shell_words(args), key);
        let printed: Vec<&str> = output.lines().filter(|l| l.starts_with("//")).collect();
        let shown: Vec<&str> = example[3].lines().skip(1).collect();
        assert_eq!(shown, printed, "{args}");
        checked += 1;
    }
    assert!(checked > 0);
    assert_eq!(checked, README.matches("\ncargo run -- ").count());
}

#[test]
fn all_eight_worked_examples_are_shown() {
    for line in "2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4/2 0 0 2/2 2 0 2/8 2 0 2/2 0 2 8".split('/') {
        assert!(README.contains(&format!("行：{line} ==>")), "{line}");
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
