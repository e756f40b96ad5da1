//! `--explain`: sets the lesson's steps beside what a move really did.
//!
//! The steps are worked out here, and no function of the library is called. A
//! learner edits those: a second call would repeat their prints, break on a new
//! parameter, and pass their mistake off as the lesson.

use super::language::Language;
use lesson2048::Board;
use Axis::{Column, Row};

/// A row and a column, counted from zero.
type Cell = (usize, usize);

/// A line with room for the sum of any two tiles that an edited move may leave.
type Tiles = Vec<u64>;

/// The kind of line that a move works on.
enum Axis {
    Column,
    Row,
}

/// The lines that show how `key` turned the board `before` into `after`.
pub fn steps(language: Language, key: &str, before: &Board, after: &Board) -> Vec<String> {
    // Down and right read a line backwards, and write it back the same way.
    let (order, axis, backwards): (&str, Axis, bool) = match key {
        "w" => (language.pick("从上到下", "top to bottom"), Column, false),
        "s" => (language.pick("从下到上", "bottom to top"), Column, true),
        "a" => (language.pick("从左到右", "left to right"), Row, false),
        "d" => (language.pick("从右到左", "right to left"), Row, true),
        _ => return Vec::new(), // a key that a learner added: its direction is unknown
    };
    let unit: &str = match axis {
        Column => language.pick("列", "column"),
        Row => language.pick("行", "row"),
    };
    let chinese = format!("获取{unit}数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原{unit}");
    let english = " ==> remove zeros ==> add pairs ==> remove zeros ==> write back";
    let mut lines: Vec<String> = vec![order.to_string() + language.pick(&chinese, english)];

    let mut merged_cells: Vec<Cell> = Vec::new();
    let mut departs = false;
    for (i, cells) in lines_of(before, axis).iter().enumerate() {
        let label: String = match language {
            Language::Chinese => format!("第{}{unit}：", i + 1),
            Language::English => format!("{unit} {}: ", i + 1),
        };
        let from_wall: Vec<Cell> = reversed_if(backwards, cells.clone());

        let read: Tiles = tiles_at(before, &from_wall);
        let no_gaps: Tiles = zeros_last(read.clone());
        let (added, places): (Tiles, Vec<usize>) = add_pairs(no_gaps.clone());
        let merged: Tiles = zeros_last(added.clone());
        let written: Tiles = reversed_if(backwards, merged.clone());
        merged_cells.extend(places.into_iter().map(|place| from_wall[place]));

        let stages: [&[u64]; 5] = [&read, &no_gaps, &added, &merged, &written];
        let mut line: String = label + &stages.map(show_line).join(" ==> ");
        let on_board: Tiles = tiles_at(after, cells);
        if on_board != written {
            line += &format!(" != {}", show_line(&on_board));
            departs = true;
        }
        lines.push(line);
    }

    if departs {
        let chinese = "这次移动与课程不符：!= 左边是课程的结果，右边是棋盘上实际的数";
        let english = "the move differs: left of != is the lesson's result, right is the board's";
        lines.push(language.pick(chinese, english).to_string());
    } else {
        merged_cells.sort(); // row by row
        lines.push(show_merged(language, &merged_cells));
    }
    lines
}

/// The cells of each column or row. A learner may have changed the board's size.
fn lines_of(map: &Board, axis: Axis) -> Vec<Vec<Cell>> {
    let (rows, columns): (usize, usize) = (map.len(), map[0].len());
    let column = |c: usize| (0..rows).map(|r| (r, c)).collect();
    let row = |r: usize| (0..columns).map(|c| (r, c)).collect();
    match axis {
        Column => (0..columns).map(column).collect(),
        Row => (0..rows).map(row).collect(),
    }
}

fn reversed_if<T>(backwards: bool, mut line: Vec<T>) -> Vec<T> {
    if backwards {
        line.reverse();
    }
    line
}

fn tiles_at(map: &Board, cells: &[Cell]) -> Tiles {
    cells.iter().map(|&(r, c)| u64::from(map[r][c])).collect()
}

fn zeros_last(mut tiles: Tiles) -> Tiles {
    tiles.sort_by_key(|&tile| tile == 0); // a stable sort: the others keep their order
    tiles
}

/// Also returns where the sums stand once the gaps are closed (统计合并位置).
fn add_pairs(mut tiles: Tiles) -> (Tiles, Vec<usize>) {
    let mut places: Vec<usize> = Vec::new();
    for i in 0..tiles.len() - 1 {
        if tiles[i] != 0 && tiles[i] == tiles[i + 1] {
            (tiles[i], tiles[i + 1]) = (2 * tiles[i], 0);
            places.push(i - places.len()); // each earlier pair has left one gap
        }
    }
    (tiles, places)
}

fn show_line(tiles: &[u64]) -> String {
    let numbers: Vec<String> = tiles.iter().map(u64::to_string).collect();
    numbers.join(" ")
}

fn show_merged(language: Language, cells: &[Cell]) -> String {
    let mut names: Vec<String> = cells.iter().map(|(r, c)| format!("map[{r},{c}]")).collect();
    if names.is_empty() {
        names.push(language.pick("无", "none").to_string());
    }
    language.pick("合并位置：", "merged at: ").to_string() + &names.join(" ")
}
