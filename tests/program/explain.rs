//! `--explain` on the real binary, against the model.

use crate::common::compare::assert_same;
use crate::common::model::{cell, moved, stages};
use crate::common::transcript::{grid, parse_grid, parse_lines, MENU};
use crate::first_turn::opening;
use crate::port::{play, run};
use crate::steps::modelled_steps;
use lesson2048::{add_neighbours, merge, remove_zero, Board, Line};

/// All 81 lines over three tiles.
fn every_line(tiles: [u32; 3]) -> Vec<Line> {
    let line = |n: usize| [1, 3, 9, 27].map(|power| tiles[n / power % 3]);
    (0..81).map(line).collect()
}

/// Boards that hold these lines, as `key` reads them.
fn boards_of(key: char, lines: &[Line]) -> Vec<Board> {
    let count = lines.len().div_ceil(4);
    let mut boards = vec![[[0; 4]; 4]; count];
    for (n, line) in lines.iter().enumerate() {
        for (place, &tile) in line.iter().enumerate() {
            let (r, c) = cell(key, n / count, place);
            boards[n % count][r][c] = tile;
        }
    }
    boards
}

/// Plays `keys` from `board`, and checks each explanation and the board after it.
fn check_turns(mut board: Board, keys: &str) {
    let input = keys.replace("", "\n");
    let output = play(&["--explain", "--board", &grid(board)], input.trim());

    // A turn is 16 lines: grid (4), menu (5), echo (1) and explanation (6).
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(lines.len(), 16 * keys.len() + 4 + MENU.lines().count());
    for (turn, key) in keys.chars().enumerate() {
        let lines = &lines[16 * turn..];
        let expected = modelled_steps(key, board).join("\n");
        assert_same(&lines[10..16].join("\n"), &expected, (key, board));
        board = moved(board, key);
        assert_eq!(parse_grid(&lines[16..20].concat()), board, "{key}");
    }
}

#[test]
fn down_on_the_start_board() {
    let explanation = "\
// 从下到上获取列数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原列
// 第1列：2 2 2 2 ==> 2 2 2 2 ==> 4 0 4 0 ==> 4 4 0 0 ==> 0 0 4 4
// 第2列：4 8 4 2 ==> 4 8 4 2 ==> 4 8 4 2 ==> 4 8 4 2 ==> 2 4 8 4
// 第3列：0 4 4 4 ==> 4 4 4 0 ==> 8 0 4 0 ==> 8 4 0 0 ==> 0 0 4 8
// 第4列：4 0 4 8 ==> 4 4 8 0 ==> 8 0 8 0 ==> 8 8 0 0 ==> 0 0 8 8
// 合并位置：map[2,0] map[3,0] map[3,2] map[3,3]
";
    let (before, after) =
        include_str!("../cases/down.out").split_at(opening().len() + "下移\n".len());
    let expected = [before, explanation, after].concat();
    assert_same(&play(&["--explain"], "s\n"), &expected, "s");
}

#[test]
fn the_explanation_agrees_with_the_board_in_every_direction() {
    for (keys, tiles) in [
        ("wasdds", [0, 2, 4]),
        ("sdwaaw", [0, 4, 2]),
        ("awdssd", [0, 3, 6]),
        ("dsawwa", [0, 65536, 131072]),
    ] {
        for board in boards_of(keys.chars().next().unwrap(), &every_line(tiles)) {
            check_turns(board, keys);
        }
    }
}

/// The explanation works the steps out by itself, so it could drift from the library.
#[test]
fn the_explanation_and_the_library_agree_on_every_recorded_line_in_every_direction() {
    let mut lines = Vec::new();
    for row in include_str!("../cases/lines.csv").lines().skip(1) {
        let [line, no_gaps, merged] = parse_lines(&row.replace(',', " "));
        let ([first, added, last], _) = stages(line);
        assert_eq!([first, last], [no_gaps, merged], "the model: {row}");
        let library = [remove_zero(line), add_neighbours(no_gaps), merge(line)];
        assert_eq!(library, [no_gaps, added, merged], "the library: {row}");
        lines.push(line);
    }
    assert_eq!(lines.len(), 625);
    for key in "wsad".chars() {
        for board in boards_of(key, &lines) {
            check_turns(board, &key.to_string());
        }
    }
}

#[test]
fn dropping_the_explanation_gives_the_plain_transcript_back() {
    let (code, output, _) = run(&["--explain"], include_str!("../cases/mixed.in"));
    let (explanation, plain): (Vec<&str>, Vec<&str>) = output
        .split_inclusive('\n')
        .partition(|line| line.starts_with("//"));
    assert_eq!(code, 0);
    assert_same(
        &plain.concat(),
        include_str!("../cases/mixed.out"),
        "mixed.in",
    );
    let moves = plain.iter().filter(|line| line.ends_with("移\n")).count();
    assert_eq!(explanation.len(), 6 * moves);
}

#[test]
fn the_english_explanation_says_the_same() {
    let explain = |lang| -> Vec<String> {
        let input = "w\ns\na\nd\nd\nd\nd\n";
        play(&["--explain", "--lang", lang], input)
            .lines()
            .filter(|line| line.starts_with("//"))
            .map(String::from)
            .collect()
    };
    let mut translated = explain("zh").join("\n");
    for (chinese, english) in [
        ("从上到下获取列数据", "top to bottom"),
        ("从下到上获取列数据", "bottom to top"),
        ("从左到右获取行数据", "left to right"),
        ("从右到左获取行数据", "right to left"),
        ("去零", "remove zeros"),
        ("相邻相同则合并", "add pairs"),
        ("还原至原列", "write back"),
        ("还原至原行", "write back"),
        ("合并位置：", "merged at: "),
        ("无", "none"),
    ] {
        assert!(translated.contains(chinese), "{chinese}");
        translated = translated.replace(chinese, english);
    }
    for n in 1..=4 {
        translated = translated.replace(&format!("第{n}列："), &format!("column {n}: "));
        translated = translated.replace(&format!("第{n}行："), &format!("row {n}: "));
    }
    assert_same(&explain("en").join("\n"), &translated, "--lang en");
}
