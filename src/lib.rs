//! 祁天暄 C# 课程里的 2048 移动算法。棋盘是 4×4 的二维数组，每格一个数，0 表示空位。
//! 合并只写一遍，只处理一维数组；四个方向都是“取出、合并、还原”，区别只在从哪头取：
//! 往哪边移，就从哪边取起。
//!
//! The 2048 move algorithm from 祁天暄's C# course. A tile is a number, and 0 is
//! an empty cell. Merging is written once, for a line. Each move reads a line,
//! starting at the wall that the tiles slide toward, merges it and writes it back.

use std::io::{self, Write};

/// 一维数组（C# 的 `int[]`）：棋盘的一行或一列。\
/// A line: one row or one column.
pub type Line = [u32; 4];

/// 二维数组（C# 的 `int[,]`）：整个棋盘，最上面一行排在最前。\
/// The board: four rows, top row first.
pub type Board = [[u32; 4]; 4];

/// 去零：不是 0 的数按原来的顺序靠前排，0 都留在末尾。\
/// Closes the gaps: tiles keep their order, and zeros go to the end.
///
/// ```
/// # use lesson2048::remove_zero;
/// assert_eq!(remove_zero([2, 0, 0, 2]), [2, 2, 0, 0]);
/// assert_eq!(remove_zero([8, 2, 0, 2]), [8, 2, 2, 0]);
/// ```
#[must_use]
pub fn remove_zero(array: Line) -> Line {
    let mut new_array: Line = [0; 4];
    let mut new_index: usize = 0;
    for tile in array {
        if tile != 0 {
            new_array[new_index] = tile;
            new_index += 1;
        }
    }
    new_array
}

/// 合并：所有的数向开头靠拢，相同的两个合成一个。\
/// Slides a line toward its front and joins equal tiles.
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
/// 两数之和超出 `u32` 的范围时，程序会报错停止，不会给出错误的数。\
/// A sum too large for a `u32` stops the program, and never becomes a wrong tile.
#[must_use]
pub fn merge(mut array: Line) -> Line {
    // 先去零，隔着空位的两个数才能相邻。
    // First, so that no gap keeps equal tiles apart.
    array = remove_zero(array);
    array = add_neighbours(array);
    // 每合并一对就多出一个空位，所以要再去零。
    // Again, because every join leaves a new gap.
    remove_zero(array)
}

/// 相邻相同则合并：C# `Merge` 中间的那个循环，留下的空位先不管。\
/// The loop in the C# `Merge`: joins equal neighbours and leaves the gaps open.
///
/// ```
/// # use lesson2048::add_neighbours;
/// assert_eq!(add_neighbours([2, 2, 2, 0]), [4, 0, 2, 0]);
/// ```
#[must_use]
pub fn add_neighbours(mut array: Line) -> Line {
    // 四个数只有三对相邻。/ Four tiles make three pairs.
    for i in 0..3 {
        // 去掉 `!= 0` 棋盘也不会变，但以后统计合并位置时，两个空位会被误算成一次合并。
        // `!= 0` changes no board, but once merges are counted, two gaps must not count.
        if array[i] != 0 && array[i] == array[i + 1] {
            assert!(array[i] <= u32::MAX / 2, "和太大 / sum too large");
            array[i] += array[i + 1];
            array[i + 1] = 0;
        }
    }
    array
}

// Clippy（代码风格检查工具）建议省掉下标，可这一课要看的正是下标，所以用 `#[allow]` 保留。
// `#[allow]` stops Clippy, the style checker, from hiding the indices: they are the lesson.

/// 上移：每一列从上往下取。\
/// Moves up: reads each column from top to bottom.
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

/// 下移：每一列从下往上取。第 `r` 行的数放到 `3 - r`，最下面的数就排在了开头，
/// 于是上移用的 [`merge`] 在这里照样能用。\
/// Moves down: reads each column from bottom to top. Row `r` goes to place
/// `3 - r`, so the bottom tile is in front, and the same [`merge`] does the work.
#[must_use]
#[allow(clippy::needless_range_loop)]
pub fn move_down(mut map: Board) -> Board {
    let mut merge_array: Line = [0; 4];
    for c in 0..4 {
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

/// 左移：每一行从左往右取。\
/// Moves left: reads each row from left to right.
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

/// 右移：每一行从右往左取，道理和下移一样。\
/// Moves right: reads each row from right to left, as down reverses up.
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

/// 把棋盘打印到 `out`，每个数后面跟一个制表符；写入失败就返回错误。\
/// Prints the board to `out`, with a tab after every tile. A failed write is returned.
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
