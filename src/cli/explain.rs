//! `--explain`: shows each line of a move on its way through the library.

use super::text::Text;
use lesson2048::{add_neighbours, merge, remove_zero, Board, Line};
use std::io::{self, Write};

/// A row and a column, counted from zero.
type Cell = (usize, usize);

/// Prints how `key` turned the board `before` into `after`, or nothing if `key`
/// is no move.
pub fn print_steps(
    out: &mut impl Write,
    text: &Text,
    key: &str,
    before: &Board,
    after: &Board,
) -> io::Result<()> {
    let heading: &str = match key {
        "w" => text.steps_up,
        "s" => text.steps_down,
        "a" => text.steps_left,
        "d" => text.steps_right,
        _ => return Ok(()),
    };
    writeln!(out, "// {heading}")?;

    let mut merged_cells: Vec<Cell> = Vec::new();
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
        let stages: [Line; 5] = [read, no_gaps, added, merge(read), tiles_at(after, cells)];
        writeln!(out, "// {label}{}", stages.map(show_line).join(" ==> "))?;

        for place in merged_places(no_gaps, added) {
            merged_cells.push(from_wall[place]);
        }
    }
    merged_cells.sort(); // row by row
    writeln!(out, "// {}{}", text.merged, show_cells(text, &merged_cells))
}

fn tiles_at(map: &Board, cells: [Cell; 4]) -> Line {
    cells.map(|(r, c): Cell| map[r][c])
}

/// Where the new tiles end up (统计合并位置), counted from the wall. A tile is
/// new if it grew, and it moves forward by one place for each join before it.
fn merged_places(no_gaps: Line, added: Line) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::new();
    for i in 0..4 {
        if added[i] > no_gaps[i] {
            places.push(i - places.len());
        }
    }
    places
}

fn show_line([a, b, c, d]: Line) -> String {
    format!("{a} {b} {c} {d}")
}

fn show_cells(text: &Text, cells: &[Cell]) -> String {
    if cells.is_empty() {
        return text.none.to_string();
    }
    let names: Vec<String> = cells
        .iter()
        .map(|(r, c): &Cell| format!("map[{r},{c}]"))
        .collect();
    names.join(" ")
}
