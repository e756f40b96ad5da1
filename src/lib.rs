//! The 2048 move algorithm, as 祁天暄's C# course teaches it.
//!
//! A **tile** is a number, and 0 stands for an empty cell. A **line** is four
//! tiles taken from one row or one column. The **board** is four rows.
//!
//! The lesson solves the problem only once, for a line that slides toward its
//! front: that is [`merge`], built on [`remove_zero`]. Each move then reads a
//! line, merges it and writes it back. [`move_up`], [`move_down`],
//! [`move_left`] and [`move_right`] differ only in the order of reading, which
//! always starts at the wall that the tiles slide toward.

use std::io::{self, Write};

/// One row or one column: the C# `int[]` (一维数组).
pub type Line = [u32; 4];

/// Four rows, top row first: the C# `int[,]` (二维数组).
/// The C# `map[r, c]` is `map[r][c]` here.
pub type Board = [[u32; 4]; 4];

/// Closes the gaps (去零): tiles keep their order, and zeros go to the end.
///
/// ```
/// # use lesson2048::remove_zero;
/// assert_eq!(remove_zero([2, 0, 0, 2]), [2, 2, 0, 0]);
/// assert_eq!(remove_zero([8, 2, 0, 2]), [8, 2, 2, 0]);
/// ```
#[must_use]
pub fn remove_zero(array: Line) -> Line {
    let mut new_array: Line = [0; 4]; // four zeros
    let mut new_index: usize = 0;
    for tile in array {
        if tile != 0 {
            new_array[new_index] = tile;
            new_index += 1;
        }
    }
    new_array
}

/// Slides a line toward its front and joins equal tiles (合并).
///
/// ```
/// # use lesson2048::merge;
/// assert_eq!(merge([2, 2, 0, 0]), [4, 0, 0, 0]);
/// assert_eq!(merge([2, 2, 2, 0]), [4, 2, 0, 0]);
/// assert_eq!(merge([2, 0, 2, 0]), [4, 0, 0, 0]);
/// assert_eq!(merge([2, 0, 2, 4]), [4, 4, 0, 0]);
/// ```
///
/// # Panics
///
/// Joining two tiles of 2³¹ or more overflows a `u32`. That panics wherever
/// overflow is checked, as it is in this project's debug and release builds.
#[must_use]
pub fn merge(mut array: Line) -> Line {
    array = remove_zero(array); // so that no gap keeps equal tiles apart
    array = add_neighbours(array);
    remove_zero(array) // because every join leaves a new gap
}

/// The loop in the middle of the C# `Merge` (相邻相同则合并): joins equal
/// neighbours and leaves the gaps open. It overflows where [`merge`] does.
///
/// ```
/// # use lesson2048::add_neighbours;
/// assert_eq!(add_neighbours([2, 2, 2, 0]), [4, 0, 2, 0]);
/// ```
#[must_use]
pub fn add_neighbours(mut array: Line) -> Line {
    // Four tiles make three pairs: `0..3` counts 0, 1, 2.
    for i in 0..3 {
        // Removing `array[i] != 0` changes no board, as 0 + 0 is 0. The lesson
        // keeps it for a game that goes on to count or animate its merges
        // (统计合并位置): two empty cells are equal, but are no merge.
        if array[i] != 0 && array[i] == array[i + 1] {
            array[i] += array[i + 1];
            array[i + 1] = 0;
        }
    }
    array
}

// The `#[allow]` lines below quiet Clippy, Rust's style checker. It would hide
// the indices `r` and `c`, and following those is the point of the lesson.

/// Moves up (上移): reads each column from top to bottom.
#[must_use]
#[allow(clippy::needless_range_loop)]
pub fn move_up(mut map: Board) -> Board {
    let mut merge_array: Line = [0; 4];
    for c in 0..4 {
        for r in 0..4 {
            merge_array[r] = map[r][c];
        }
        merge_array = merge(merge_array);
        for r in 0..4 {
            map[r][c] = merge_array[r];
        }
    }
    map
}

/// Moves down (下移): reads each column from bottom to top.
///
/// Down is up read backwards. Row `r` goes to place `3 - r`, so the bottom tile
/// is at the front of the line, and the same [`merge`] does the work.
#[must_use]
#[allow(clippy::needless_range_loop)]
pub fn move_down(mut map: Board) -> Board {
    let mut merge_array: Line = [0; 4];
    for c in 0..4 {
        // `(0..4).rev()` counts 3, 2, 1, 0.
        for r in (0..4).rev() {
            merge_array[3 - r] = map[r][c];
        }
        merge_array = merge(merge_array);
        for r in 0..4 {
            map[r][c] = merge_array[3 - r];
        }
    }
    map
}

/// Moves left (左移): reads each row from left to right.
#[must_use]
#[allow(clippy::needless_range_loop, clippy::manual_memcpy)]
pub fn move_left(mut map: Board) -> Board {
    let mut merge_array: Line = [0; 4];
    for r in 0..4 {
        for c in 0..4 {
            merge_array[c] = map[r][c];
        }
        merge_array = merge(merge_array);
        for c in 0..4 {
            map[r][c] = merge_array[c];
        }
    }
    map
}

/// Moves right (右移): reads each row from right to left.
#[must_use]
#[allow(clippy::needless_range_loop)]
pub fn move_right(mut map: Board) -> Board {
    let mut merge_array: Line = [0; 4];
    for r in 0..4 {
        for c in (0..4).rev() {
            merge_array[3 - c] = map[r][c];
        }
        merge_array = merge(merge_array);
        for c in 0..4 {
            map[r][c] = merge_array[3 - c];
        }
    }
    map
}

/// Prints the board (the C# `PrintDoubleArray`), with a tab after every tile.
/// `out` is anything that can be written to, such as the console or a file.
///
/// # Errors
///
/// If a write fails, `?` stops there and hands the error to the caller.
pub fn print_grid(out: &mut impl Write, map: &Board) -> io::Result<()> {
    for row in map {
        for tile in row {
            write!(out, "{tile}")?;
            write!(out, "\t")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
