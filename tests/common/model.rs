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

/// The board after `key`.
pub fn moved(board: Board, key: char) -> Board {
    moved_by(slide, board, key)
}

/// The board after `key`, in a program that does `slide` to each line.
pub fn moved_by(slide: Slide, board: Board, key: char) -> Board {
    let mut after = board;
    for i in 0..4 {
        for (place, tile) in slide(line_of(board, key, i)).into_iter().enumerate() {
            let (r, c) = cell(key, i, place);
            after[r][c] = tile;
        }
    }
    after
}

/// What a move makes of a line that starts at the wall.
pub type Slide = fn(Line) -> Line;

pub fn slide(line: Line) -> Line {
    let ([_, _, merged], _) = stages(line);
    merged
}

/// Pairs equal tiles from the far end, which is the commonest fault of 2048 programs.
pub fn wrong_pair(line: Line) -> Line {
    let reversed = |[a, b, c, d]: Line| [d, c, b, a];
    slide(reversed(slide(reversed(line))))
}

/// Is right, except that no tile slides into an empty cell at the wall.
pub fn stops_short(line: Line) -> Line {
    let mut after = slide(line);
    if line[0] == 0 {
        after.rotate_right(1);
    }
    after
}
