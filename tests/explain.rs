//! `--explain` on the real binary, against a model of the game that shares no code with it.

mod common;

use common::program::{grid, opening, play, run, MENU};
use common::{cell, line_of, parse_line, random::Random};
use lesson2048::{Board, Line};

/// One line's tiles without gaps, with pairs added, and without gaps again.
/// Last come the places that hold a new tile.
fn model(line: Line) -> ([Line; 3], Vec<usize>) {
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

fn parse_grid(lines: &[&str]) -> Board {
    [0, 1, 2, 3].map(|r| parse_line(lines[r]))
}

/// Checks the six lines that explain how `key` turned `before` into `after`.
fn check_turn(key: char, before: Board, explanation: &[&str], after: Board) {
    let (order, unit, standing) = match key {
        'w' => ("从上到下", '列', 'w'),
        's' => ("从下到上", '列', 'w'),
        'a' => ("从左到右", '行', 'a'),
        _ => ("从右到左", '行', 'a'),
    };
    let steps = "去零 ==> 相邻相同则合并 ==> 去零";
    let mut expected = vec![format!(
        "// {order}获取{unit}数据 ==> {steps} ==> 还原至原{unit}"
    )];

    let mut cells = Vec::new();
    for i in 0..4 {
        let read = line_of(before, key, i);
        let ([no_gaps, added, merged], new) = model(read);
        assert_eq!(line_of(after, key, i), merged, "{key} {before:?}");
        let stages = [read, no_gaps, added, merged, line_of(after, standing, i)]
            .map(|line| line.map(|tile| tile.to_string()).join(" "));
        expected.push(format!("// 第{}{unit}：{}", i + 1, stages.join(" ==> ")));
        for place in new {
            let (r, c) = cell(key, i, place);
            cells.push(format!("map[{r},{c}]"));
        }
    }
    cells.sort();
    if cells.is_empty() {
        cells.push("无".to_string());
    }
    expected.push(format!("// 合并位置：{}", cells.join(" ")));
    assert_eq!(explanation, expected, "{key} {before:?}");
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
    let (before, after) = include_str!("cases/down.out").split_at(opening().len() + "下移\n".len());
    assert_eq!(
        play(&["--explain"], "s\n"),
        [before, explanation, after].concat()
    );
}

#[test]
fn the_explanation_agrees_with_the_board_in_every_direction() {
    let mut random = Random(6);
    let boards: Vec<Board> = (0..200).map(|_| random.board()).collect();
    for board in [[[0; 4]; 4], [[2; 4]; 4]].into_iter().chain(boards) {
        let keys = [0; 6].map(|_| random.pick(&['w', 's', 'a', 'd']));
        let input = keys.map(|key| format!("{key}\n")).concat();
        let output = play(&["--explain", "--board", &grid(board)], input);

        // A turn is 16 lines: grid (4), menu (5), echo (1) and explanation (6).
        let lines: Vec<&str> = output.lines().collect();
        assert_eq!(lines.len(), 16 * keys.len() + 4 + MENU.lines().count());
        for (turn, key) in keys.into_iter().enumerate() {
            let lines = &lines[16 * turn..];
            let (before, after) = (parse_grid(lines), parse_grid(&lines[16..]));
            check_turn(key, before, &lines[10..16], after);
        }
    }
}

#[test]
fn dropping_the_explanation_gives_the_plain_transcript_back() {
    let (code, output, _) = run(&["--explain"], include_str!("cases/mixed.in"));
    let (explanation, plain): (Vec<&str>, Vec<&str>) = output
        .split_inclusive('\n')
        .partition(|line| line.starts_with("//"));
    assert_eq!(code, 0);
    assert_eq!(plain.concat(), include_str!("cases/mixed.out"));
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
    assert_eq!(explain("en").join("\n"), translated);
}
