//! The README's answer key, and the C# program's results that it shows.

use crate::common::compare::assert_same;
use crate::common::model::{moved_by, slide, stops_short, wrong_pair, Slide};
use crate::common::runs::{recorded_runs, Run};
use crate::common::transcript::{grid, parse_grid, MENU};
use crate::learners_page::{block_with, blocks};
use crate::port::{play, shell_words, typed};

/// The runs of both blocks of the answer key.
fn shown_runs() -> Vec<Run> {
    let key_blocks = blocks().filter(|block| block.starts_with("(1) "));
    key_blocks.flat_map(runs_in).collect()
}

/// The board to paste, with each column of `block`. A column is cut out
/// by position, so one that is not aligned fails.
fn runs_in(block: &str) -> [Run; 4] {
    let (width, gap) = (11, 5);
    let start = parse_grid(&block_with("{ {4,").replace(['{', '}', ','], " "));
    let rows: Vec<&str> = block.lines().filter(|row| !row.is_empty()).collect();
    assert_eq!(rows.len(), 15);
    [0, 1, 2, 3].map(|i| {
        let cut = |row: &&str| row.chars().skip((width + gap) * i).take(width).collect();
        let column: Vec<String> = rows.iter().map(cut).collect();
        let [first, second, third] = [1, 6, 11].map(|at| parse_grid(&column[at..at + 4].join(" ")));
        Run {
            keys: [0, 5, 10].map(|at| column[at].trim().chars().last().unwrap()),
            boards: [start, first, second, third],
        }
    })
}

#[test]
fn the_key_shows_the_first_four_and_the_last_four_runs_of_the_csharp() {
    let all = recorded_runs();
    let (on_the_page, wanted) = (shown_runs(), [&all[..4], &all[8..]].concat());
    assert_eq!(on_the_page.len(), wanted.len());
    for (shown, recorded) in on_the_page.into_iter().zip(wanted) {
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
            let output = play(args, typed(&keys));
            let turns = output.split_inclusive('\n');
            let plain = turns.filter(|line| !line.starts_with("//") && !line.ends_with("移\n"));
            let expected = boards.map(|board| grid(board) + MENU).concat();
            assert_same(&plain.collect::<String>(), &expected, keys);
        }
    }
}

#[test]
fn the_first_four_runs_fail_the_wrong_pair_and_a_tile_that_stops_short_in_every_direction() {
    let row = |line| [line, [0; 4], [0; 4], [0; 4]];
    let moved_right = moved_by(wrong_pair, row([2, 4, 4, 4]), 'd');
    assert_eq!(moved_right, row([0, 2, 8, 4]));
    assert_eq!(stops_short([0, 2, 0, 2]), [0, 4, 0, 0]);
    assert_eq!(stops_short([2, 0, 2, 4]), [4, 4, 0, 0]);

    let key: [Run; 4] = shown_runs()[..4].try_into().unwrap();
    for direction in "wsad".chars() {
        let played = |fault: Slide| key.map(|run| run.with_fault(fault, direction));
        assert_eq!(played(slide), key);
        assert!(played(wrong_pair) != key, "{direction}");
        assert!(played(stops_short) != key, "{direction}");
    }
}
