//! `--explain`: sets the lesson's steps beside what a move really did.
//!
//! A learner may have edited any function of the library, so each stage here
//! is computed from the one before, and nothing is assumed about the result.

use super::language::Language;
use lesson2048::{add_neighbours, remove_zero, Board, Line};

/// A row and a column, counted from zero.
type Cell = (usize, usize);

/// The six lines that show how `key` turned the board `before` into `after`.
pub fn steps(language: Language, key: &str, before: &Board, after: &Board) -> Vec<String> {
    let [column, row] = [language.pick("列", "column"), language.pick("行", "row")];
    let (order, unit): (&str, &str) = match key {
        "w" => (language.pick("从上到下", "top to bottom"), column),
        "s" => (language.pick("从下到上", "bottom to top"), column),
        "a" => (language.pick("从左到右", "left to right"), row),
        "d" => (language.pick("从右到左", "right to left"), row),
        _ => return Vec::new(), // a key that a learner added: its direction is unknown
    };
    let chinese = format!("获取{unit}数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原{unit}");
    let english = " ==> remove zeros ==> add pairs ==> remove zeros ==> write back";
    let mut lines: Vec<String> = vec![order.to_string() + language.pick(&chinese, english)];

    let mut merged_cells: Vec<Cell> = Vec::new();
    let mut departs = false;
    for i in 0..4 {
        let cells: [Cell; 4] = match key {
            "w" | "s" => [(0, i), (1, i), (2, i), (3, i)],
            _ => [(i, 0), (i, 1), (i, 2), (i, 3)],
        };
        let label: String = match language {
            Language::Chinese => format!("第{}{unit}：", i + 1),
            Language::English => format!("{unit} {}: ", i + 1),
        };
        let mut from_wall: [Cell; 4] = cells;
        if key == "s" || key == "d" {
            from_wall.reverse();
        }

        let read: Line = tiles_at(before, from_wall);
        let no_gaps: Line = remove_zero(read);
        let added: Line = add_neighbours(no_gaps);
        let merged: Line = remove_zero(added);
        let stages: String = [read, no_gaps, added, merged].map(show_line).join(" ==> ");

        let mut arrow = "==>";
        if tiles_at(after, from_wall) != merged {
            arrow = "!=";
            departs = true;
        }
        let result: String = show_line(tiles_at(after, cells));
        lines.push(format!("{label}{stages} {arrow} {result}"));

        for place in merged_places(no_gaps, added) {
            merged_cells.push(from_wall[place]);
        }
    }

    if departs {
        let chinese = "这次移动与上述步骤不符：!= 左边的数还原后，与棋盘上的不同";
        let english = "the move departs from these steps: at !=, writing back gives another line";
        lines.push(language.pick(chinese, english).to_string());
    } else {
        merged_cells.sort(); // row by row
        lines.push(show_merged(language, &merged_cells));
    }
    lines
}

fn tiles_at(map: &Board, cells: [Cell; 4]) -> Line {
    cells.map(|(r, c)| map[r][c])
}

/// Where the tiles that grew end up (统计合并位置), counted from the wall. A mark
/// takes the place of each, and `remove_zero` moves it as it moved the tile.
fn merged_places(no_gaps: Line, added: Line) -> Vec<usize> {
    const MARK: u32 = u32::MAX;
    let mut marked: Line = added;
    for i in 0..4 {
        if added[i] > no_gaps[i] {
            marked[i] = MARK;
        }
    }
    marked = remove_zero(marked);
    (0..4).filter(|&place| marked[place] == MARK).collect()
}

fn show_line([a, b, c, d]: Line) -> String {
    format!("{a} {b} {c} {d}")
}

fn show_merged(language: Language, cells: &[Cell]) -> String {
    let mut names: Vec<String> = cells.iter().map(|(r, c)| format!("map[{r},{c}]")).collect();
    if names.is_empty() {
        names.push(language.pick("无", "none").to_string());
    }
    language.pick("合并位置：", "merged at: ").to_string() + &names.join(" ")
}
