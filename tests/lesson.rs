//! 课程的规则，写成了表格和棋盘。把 `src/lib.rs` 里的算法改坏，再用
//! `cargo test --test lesson` 运行这些测试。值得一读的是前三个。
//! `check(名称, 函数, 用例)` 的每个用例是一对值：输入和应有的结果。
//!
//! The lesson's rules, as tables and grids. Break the algorithm in `src/lib.rs`,
//! and run them with `cargo test --test lesson`. The first three are for reading.
//! `check(name, function, cases)` takes pairs of an input and its expected result.

mod support;

use lesson2048::*;
use support::check;

#[test]
fn the_worked_examples() {
    // The line, without gaps (去零), with pairs added (相邻相同则合并), without gaps again.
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
        check("remove_zero", remove_zero, &[(line, no_gaps)]);
        check("add_neighbours", add_neighbours, &[(no_gaps, added)]);
        check("merge", merge, &[(line, merged)]);
    }
}

/// The results are the C# program's.
#[test]
#[rustfmt::skip]
fn the_four_moves() {
    let before = [
        [4, 2, 2, 2],
        [2, 2, 0, 2],
        [2, 0, 2, 4],
        [2, 2, 4, 2],
    ];
    check("move_up", move_up, &[(before, [
        [4, 4, 4, 4],
        [4, 2, 4, 4],
        [2, 0, 0, 2],
        [0, 0, 0, 0],
    ])]);
    check("move_down", move_down, &[(before, [
        [0, 0, 0, 0],
        [4, 0, 0, 4],
        [2, 2, 4, 4],
        [4, 4, 4, 2],
    ])]);
    check("move_left", move_left, &[(before, [
        [4, 4, 2, 0],
        [4, 2, 0, 0],
        [4, 4, 0, 0],
        [4, 4, 2, 0],
    ])]);
    check("move_right", move_right, &[(before, [
        [0, 4, 2, 4],
        [0, 0, 2, 4],
        [0, 0, 4, 4],
        [0, 4, 4, 2],
    ])]);
}

#[test]
fn mistakes_that_other_programs_have_shipped() {
    let row = |line: Line| [line, [0; 4], [0; 4], [0; 4]];
    let left = |before, after| check("move_left", move_left, &[(row(before), row(after))]);
    let right = |before, after| check("move_right", move_right, &[(row(before), row(after))]);
    // A column is written from top to bottom.
    let column = |line: Line| transposed(row(line));
    let up = |before, after| check("move_up", move_up, &[(column(before), column(after))]);
    let down = |before, after| check("move_down", move_down, &[(column(before), column(after))]);

    left([8, 8, 16, 0], [16, 16, 0, 0]); // a new tile does not merge again
    left([8, 8, 8, 8], [16, 16, 0, 0]);
    up([8, 8, 16, 16], [16, 32, 0, 0]);
    right([0, 16, 16, 32], [0, 0, 32, 32]);
    down([8, 4, 4, 32], [0, 8, 8, 32]);
    down([4, 8, 4, 4], [0, 4, 8, 8]);
    right([0, 4, 4, 4], [0, 0, 4, 8]); // the pair at the wall merges
    right([2, 4, 4, 4], [0, 2, 4, 8]);
    left([8, 0, 8, 8], [16, 8, 0, 0]);
    down([0, 8, 8, 8], [0, 0, 8, 16]);
    down([2, 4, 0, 0], [0, 0, 2, 4]); // tiles keep their order
    down([8, 0, 0, 0], [0, 0, 0, 8]); // a tile slides all the way to the wall
}

// 初学者读到这里就够了。后面是用同样的规则，检验 C# 程序算过的每一组数、很大的数，
// 以及写入失败的情况。
// A learner can stop reading here. The rest tries the same rules on every line
// that the C# program was given, on large tiles, and on output that fails.

#[test]
fn every_recorded_line() {
    check("remove_zero", remove_zero, &recorded("remove_zero"));
    check("merge", merge, &recorded("merge"));
}

/// Each line stands once in every row, beside three others that must not disturb it.
#[test]
fn every_recorded_line_in_every_direction() {
    let lines = recorded("merge");
    let mut boards = Vec::new();
    for i in 0..625 {
        let rows = [1, 7, 43, 211].map(|step| lines[i * step % 625]);
        boards.push((rows.map(|row| row.0), rows.map(|row| row.1)));
    }
    check_every_direction(&boards);
}

#[test]
fn tiles_of_any_size() {
    let mut boards = Vec::new();
    for n in (1..31).map(|power| 1 << power).chain([1, 3, (1 << 31) - 1]) {
        let before = [[n, n, 2 * n, 0], [0, n, 0, n], [n, n + 1, 0, 0], [n; 4]];
        let after = [
            [2 * n, 2 * n, 0, 0],
            [2 * n, 0, 0, 0],
            [n, n + 1, 0, 0],
            [2 * n, 2 * n, 0, 0],
        ];
        boards.push((before, after));
    }
    check_every_direction(&boards);

    // Any `u32` may be a tile, but a sum that does not fit one stops the program.
    check(
        "merge",
        merge,
        &[([0, 2, 2, u32::MAX], [4, u32::MAX, 0, 0])],
    );
    let try_merge = |line| std::panic::catch_unwind(|| merge(line)).map_err(|_| "panic");
    for too_large in [[1 << 31, 1 << 31, 2, 0], [2, 4, u32::MAX, u32::MAX]] {
        check("merge", try_merge, &[(too_large, Err("panic"))]);
    }
}

#[test]
fn print_grid_writes_the_grid_or_says_that_it_could_not() {
    const MAP: Board = [[2, 2, 4, 8], [2, 4, 4, 4], [2, 8, 4, 0], [2, 4, 0, 4]];
    let grid = "2\t2\t4\t8\t\n2\t4\t4\t4\t\n2\t8\t4\t0\t\n2\t4\t0\t4\t\n";

    /// What fits into `room` bytes, as `Ok` if that was all.
    fn print(map: Board, room: usize) -> Result<String, String> {
        let mut out = std::io::Cursor::new(vec![0; room].into_boxed_slice());
        let result = print_grid(&mut out, &map);
        let text = String::from_utf8_lossy(&out.get_ref()[..out.position() as usize]);
        match result {
            Ok(()) => Ok(text.into()),
            Err(_) => Err(text.into()),
        }
    }
    let whole = [(MAP, Ok(grid.to_string()))];
    check("print_grid", |map| print(map, 48), &whole);
    for room in 0..grid.len() {
        let part = [(room, Err(grid[..room].to_string()))];
        check("print_grid, by bytes of room", |n| print(MAP, n), &part);
    }
}

/// All 625 lines over 0, 2, 4, 8 and 16, each with the result that the C# gave for it.
fn recorded(function: &str) -> Vec<(Line, Line)> {
    let parse = |text: &str| -> Line {
        let tiles: Vec<u32> = text.split(' ').map(|tile| tile.parse().unwrap()).collect();
        tiles.try_into().unwrap()
    };
    let csv = include_str!("cases/lines.csv").lines();
    let rows: Vec<Vec<&str>> = csv.map(|row| row.split(',').collect()).collect();
    let column = rows[0].iter().position(|&name| name == function).unwrap();
    let cases = rows[1..]
        .iter()
        .map(|row| (parse(row[0]), parse(row[column])));
    assert_eq!(cases.len(), 625);
    cases.collect()
}

/// Takes boards before and after a move left, and turns them for the other moves.
#[track_caller]
fn check_every_direction(left: &[(Board, Board)]) {
    let turned = |cases: &[(Board, Board)], turn: fn(Board) -> Board| -> Vec<_> {
        cases.iter().map(|&(a, b)| (turn(a), turn(b))).collect()
    };
    let right = turned(left, |map| map.map(|[a, b, c, d]| [d, c, b, a]));
    check("move_up", move_up, &turned(left, transposed));
    check("move_down", move_down, &turned(&right, transposed));
    check("move_left", move_left, left);
    check("move_right", move_right, &right);
}

/// Rows become columns.
fn transposed(map: Board) -> Board {
    [0, 1, 2, 3].map(|c| map.map(|row| row[c]))
}
