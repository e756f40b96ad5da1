//! The library against the lesson's examples, the C# results and the rules of the game.

mod common;

use common::{cell, line_of, parse_line, random::Random};
use lesson2048::*;

fn apply(key: char, board: Board) -> Board {
    match key {
        'w' => move_up(board),
        's' => move_down(board),
        'a' => move_left(board),
        'd' => move_right(board),
        _ => panic!("{key} is no key"),
    }
}

fn with_line(mut board: Board, key: char, line: usize, tiles: Line) -> Board {
    for (place, tile) in tiles.into_iter().enumerate() {
        let (r, c) = cell(key, line, place);
        board[r][c] = tile;
    }
    board
}

/// Each line with its result from the C# `RemoveZero` and from the C# `Merge`.
fn recorded_lines() -> Vec<[Line; 3]> {
    let lines: Vec<[Line; 3]> = include_str!("cases/lines.csv")
        .lines()
        .skip(1)
        .map(|row| {
            row.split(',')
                .map(parse_line)
                .collect::<Vec<_>>()
                .try_into()
                .unwrap()
        })
        .collect();
    assert_eq!(lines.len(), 625);
    lines
}

fn random_boards() -> impl Iterator<Item = Board> {
    let mut random = Random(2048);
    (0..2000).map(move |_| random.board())
}

#[test]
fn the_lessons_worked_examples() {
    for [line, no_gaps, added, merged] in [
        [[2, 2, 0, 0], [2, 2, 0, 0], [4, 0, 0, 0], [4, 0, 0, 0]],
        [[2, 2, 2, 0], [2, 2, 2, 0], [4, 0, 2, 0], [4, 2, 0, 0]],
        [[2, 0, 2, 0], [2, 2, 0, 0], [4, 0, 0, 0], [4, 0, 0, 0]],
        [[2, 0, 2, 4], [2, 2, 4, 0], [4, 0, 4, 0], [4, 4, 0, 0]],
        [[2, 0, 0, 2], [2, 2, 0, 0], [4, 0, 0, 0], [4, 0, 0, 0]],
        [[2, 2, 0, 2], [2, 2, 2, 0], [4, 0, 2, 0], [4, 2, 0, 0]],
        [[8, 2, 0, 2], [8, 2, 2, 0], [8, 4, 0, 0], [8, 4, 0, 0]],
        [[2, 0, 2, 8], [2, 2, 8, 0], [4, 0, 8, 0], [4, 8, 0, 0]],
    ] {
        assert_eq!(remove_zero(line), no_gaps);
        assert_eq!(add_neighbours(no_gaps), added);
        assert_eq!(merge(line), merged);
    }
}

#[test]
fn every_recorded_line() {
    for [line, no_gaps, merged] in recorded_lines() {
        assert_eq!(remove_zero(line), no_gaps, "{line:?}");
        assert_eq!(merge(line), merged, "{line:?}");
    }
}

#[test]
fn every_recorded_line_in_every_row_column_and_direction() {
    for [line, _, merged] in recorded_lines() {
        for key in "wsad".chars() {
            for index in 0..4 {
                let alone = |tiles| with_line([[0; 4]; 4], key, index, tiles);
                assert_eq!(
                    apply(key, alone(line)),
                    alone(merged),
                    "{key} {index} {line:?}"
                );
            }
        }
    }
}

#[test]
fn mistakes_that_other_programs_have_shipped() {
    // Lines are written as they stand on the board: left to right, or top to bottom.
    for (key, before, after) in [
        ('a', [8, 8, 16, 0], [16, 16, 0, 0]), // a new tile does not merge again
        ('d', [0, 4, 4, 4], [0, 0, 4, 8]),    // the pair at the wall merges
        ('s', [0, 8, 8, 8], [0, 0, 8, 16]),
        ('s', [2, 4, 0, 0], [0, 0, 2, 4]), // tiles keep their order
    ] {
        let board = |tiles: Line| {
            if key == 's' {
                tiles.map(|tile| [tile; 4])
            } else {
                [tiles; 4]
            }
        };
        assert_eq!(apply(key, board(before)), board(after));
    }
}

#[test]
fn a_move_keeps_the_sum_and_leaves_no_gap() {
    let sum = |board: Board| board.iter().flatten().sum::<u32>();
    for board in random_boards() {
        for key in "wsad".chars() {
            let moved = apply(key, board);
            assert_eq!(sum(moved), sum(board), "{key} {board:?}");
            for index in 0..4 {
                let line = line_of(moved, key, index);
                let gap = line.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0);
                assert!(!gap, "{key} {board:?}");
            }
        }
    }
}

#[test]
fn opposite_moves_mirror_each_other() {
    let upside_down = |[a, b, c, d]: Board| [d, c, b, a];
    let mirrored = |board: Board| board.map(|[a, b, c, d]| [d, c, b, a]);
    for board in random_boards() {
        assert_eq!(move_down(board), upside_down(move_up(upside_down(board))));
        assert_eq!(move_right(board), mirrored(move_left(mirrored(board))));
    }
}

#[test]
fn lines_are_independent() {
    let mut random = Random(1);
    for board in random_boards() {
        for key in "wsad".chars() {
            let index = random.below(4);
            let other = with_line(random.board(), key, index, line_of(board, key, index));
            let result = |board| line_of(apply(key, board), key, index);
            assert_eq!(result(other), result(board), "{key} {board:?} {other:?}");
        }
    }
}

#[test]
fn the_largest_pair_that_fits_merges() {
    let tile = (1 << 31) - 1;
    assert_eq!(
        merge([tile, tile, u32::MAX, 0]),
        [u32::MAX - 1, u32::MAX, 0, 0]
    );
}

#[test]
#[should_panic(expected = "overflow")]
fn a_larger_pair_panics() {
    let _ = merge([1 << 31, 1 << 31, 0, 0]);
}

#[test]
fn print_grid_writes_the_grid_or_returns_the_error() {
    let expected = "2\t2\t4\t8\t\n2\t4\t4\t4\t\n2\t8\t4\t0\t\n2\t4\t0\t4\t\n";
    for room in 0..=expected.len() {
        let mut out = vec![0; room];
        let result = print_grid(&mut out.as_mut_slice(), &common::START);
        assert_eq!(result.is_ok(), room == expected.len());
        assert_eq!(out, expected.as_bytes()[..room]);
    }
}
