//! The README's answer key, and the C# program's results that it shows.

use crate::child::{play, shell_words};
use crate::compare::assert_same;
use crate::model::moved;
use crate::readme::block_with;
use crate::transcript::{grid, parse_grid, MENU};
use lesson2048::Board;

/// Two keys, and the board before them and after each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub keys: [char; 2],
    pub boards: [Board; 3],
}

impl Run {
    /// This run in a program that joins the wrong pair of three equal tiles,
    /// but only when it moves toward `faulty`.
    pub fn with_wrong_pair(mut self, faulty: Option<char>) -> Run {
        for (i, key) in self.keys.into_iter().enumerate() {
            self.boards[i + 1] = moved(self.boards[i], key, Some(key) == faulty);
        }
        self
    }
}

/// The four runs, as the C# program played them.
pub fn recorded_runs() -> [Run; 4] {
    let mut rows = include_str!("../cases/check.csv").lines().skip(1);
    [(); 4].map(|()| {
        let fields: Vec<&str> = rows.next().unwrap().split(',').collect();
        Run {
            keys: [0, 1].map(|i| fields[1].chars().nth(i).unwrap()),
            boards: [0, 2, 3].map(|i| parse_grid(fields[i])),
        }
    })
}

/// The board to paste, with each column of the answer key.
fn shown_runs() -> [Run; 4] {
    let start = parse_grid(&block_with("{ {4,").replace(['{', '}', ','], " "));
    let rows = block_with("(1) w").lines().filter(|row| !row.is_empty());
    let table: Vec<Vec<&str>> = rows
        .map(|row| row.split("  ").filter(|cell| !cell.is_empty()).collect())
        .collect();
    [0, 1, 2, 3].map(|i| {
        let column: Vec<&str> = table.iter().map(|row| row[i]).collect();
        let [first, second] = [1, 6].map(|at| parse_grid(&column[at..at + 4].join(" ")));
        Run {
            keys: [0, 5].map(|at| column[at].chars().last().unwrap()),
            boards: [start, first, second],
        }
    })
}

#[test]
fn the_key_shows_the_results_of_the_csharp() {
    for (shown, recorded) in shown_runs().into_iter().zip(recorded_runs()) {
        assert_eq!(shown.keys, recorded.keys);
        let [got, expected] = [shown, recorded].map(|run| run.boards.map(grid).concat());
        assert_same(&got, &expected, shown.keys);
    }
}

#[test]
fn the_port_agrees_from_the_pasted_board_and_from_the_command() {
    let command = shell_words(block_with("--explain --board \"4"));
    for args in [&["--board", block_with("{ {4,")], &command[3..]] {
        for Run { keys, boards } in recorded_runs() {
            let output = play(args, format!("{}\n{}\n", keys[0], keys[1]));
            let turns = output.split_inclusive('\n');
            let plain = turns.filter(|line| !line.starts_with("//") && !line.ends_with("移\n"));
            let expected = boards.map(|board| grid(board) + MENU).concat();
            assert_same(&plain.collect::<String>(), &expected, keys);
        }
    }
}

#[test]
fn the_key_fails_the_wrong_pair_in_every_direction() {
    let row = |line| [line, [0; 4], [0; 4], [0; 4]];
    assert_eq!(moved(row([2, 4, 4, 4]), 'd', true), row([0, 2, 8, 4]));

    let key = shown_runs();
    assert_eq!(key.map(|run| run.with_wrong_pair(None)), key);
    for direction in "wsad".chars() {
        let wrong = key.map(|run| run.with_wrong_pair(Some(direction)));
        assert!(wrong != key, "{direction}");
    }
}
