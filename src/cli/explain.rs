//! `--explain`: sets the lesson's steps beside what a move really did.
//!
//! A learner may have edited any function of the library, so each stage here
//! is computed from the one before, and nothing is assumed about the result.

use super::text::Text;
use lesson2048::{add_neighbours, remove_zero, Board, Line};

/// A row and a column, counted from zero.
type Cell = (usize, usize);

/// The six lines that show how `key` turned the board `before` into `after`.
pub fn steps(text: &Text, key: &str, before: &Board, after: &Board) -> Vec<String> {
    let heading: &str = match key {
        "w" => text.steps_up,
        "s" => text.steps_down,
        "a" => text.steps_left,
        "d" => text.steps_right,
        _ => return Vec::new(), // a key that a learner added: its direction is unknown
    };
    let mut lines: Vec<String> = vec![format!("// {heading}")];

    let mut merged_cells: Vec<Cell> = Vec::new();
    let mut departs = false;
    for i in 0..4 {
        let (label, cells): (&str, [Cell; 4]) = match key {
            "w" | "s" => (text.columns[i], [(0, i), (1, i), (2, i), (3, i)]),
            _ => (text.rows[i], [(i, 0), (i, 1), (i, 2), (i, 3)]),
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
        lines.push(format!("// {label}{stages} {arrow} {result}"));

        for place in merged_places(no_gaps, added) {
            merged_cells.push(from_wall[place]);
        }
    }

    if departs {
        lines.push(format!("// {}", text.departs));
    } else {
        merged_cells.sort(); // row by row
        lines.push(format!(
            "// {}{}",
            text.merged,
            show_cells(text, &merged_cells)
        ));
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

fn show_cells(text: &Text, cells: &[Cell]) -> String {
    if cells.is_empty() {
        return text.none.to_string();
    }
    let mut names: Vec<String> = Vec::new();
    for (r, c) in cells {
        names.push(format!("map[{r},{c}]"));
    }
    names.join(" ")
}
