//! A model of the game that shares no code with the port.

use lesson2048::{Board, Line};

/// One line's tiles without gaps, with pairs added, and without gaps again.
/// Last come the places that hold a new tile.
pub fn stages(line: Line) -> ([Line; 3], Vec<usize>) {
    let tiles: Vec<u32> = line.into_iter().filter(|&tile| tile != 0).collect();
    let (mut added, mut merged, mut new) = (vec![], vec![], vec![]);
    let mut rest = &tiles[..];
    while let [first, others @ ..] = rest {
        if others.first() == Some(first) {
            new.push(merged.len());
            added.extend([2 * first, 0]);
            merged.push(2 * first);
            rest = &others[1..];
        } else {
            added.push(*first);
            merged.push(*first);
            rest = others;
        }
    }
    let pad = |tiles: Vec<u32>| [0, 1, 2, 3].map(|i| tiles.get(i).copied().unwrap_or(0));
    ([tiles, added, merged].map(pad), new)
}

/// The row and column of a place in a line, counted from the wall that `key` moves toward.
pub fn cell(key: char, line: usize, place: usize) -> (usize, usize) {
    match key {
        'w' => (place, line),
        's' => (3 - place, line),
        'a' => (line, place),
        'd' => (line, 3 - place),
        _ => panic!("{key} is no key"),
    }
}

/// A row or column, starting at the wall that `key` moves toward.
pub fn line_of(board: Board, key: char, line: usize) -> Line {
    [0, 1, 2, 3].map(|place| {
        let (r, c) = cell(key, line, place);
        board[r][c]
    })
}

/// The board after `key`. With `wrong_pair`, equal tiles are paired from the far
/// end, which is the commonest fault of 2048 programs.
pub fn moved(board: Board, key: char, wrong_pair: bool) -> Board {
    let reversed = |[a, b, c, d]: Line| [d, c, b, a];
    let mut after = board;
    for i in 0..4 {
        let line = line_of(board, key, i);
        let ([_, _, mut merged], _) = stages(line);
        if wrong_pair {
            let ([_, _, backwards], _) = stages(reversed(line));
            ([merged, _, _], _) = stages(reversed(backwards));
        }
        for (place, tile) in merged.into_iter().enumerate() {
            let (r, c) = cell(key, i, place);
            after[r][c] = tile;
        }
    }
    after
}
