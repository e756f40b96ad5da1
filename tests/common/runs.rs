//! The check's runs, from the C# program's recording.

use super::model::{moved_by, slide, Slide};
use super::transcript::parse_grid;
use lesson2048::Board;

/// Three keys, and the board before them and after each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub keys: [char; 3],
    pub boards: [Board; 4],
}

impl Run {
    /// This run in a program that has `fault`, but only when it moves toward `direction`.
    pub fn with_fault(self, fault: Slide, direction: char) -> Run {
        self.replayed(|_, key| if key == direction { fault } else { slide })
    }

    /// This run in a program that slides its lines with `slide_for(board, key)`.
    pub fn replayed(mut self, slide_for: impl Fn(Board, char) -> Slide) -> Run {
        for (i, key) in self.keys.into_iter().enumerate() {
            let board = self.boards[i];
            self.boards[i + 1] = moved_by(slide_for(board, key), board, key);
        }
        self
    }
}

/// The runs as the C# program played them: the first four, then the further ones.
pub fn recorded_runs() -> [Run; 12] {
    let mut rows = include_str!("../cases/check.csv").lines().skip(1);
    [(); 12].map(|()| {
        let fields: Vec<&str> = rows.next().unwrap().split(',').collect();
        Run {
            keys: [0, 1, 2].map(|i| fields[1].chars().nth(i).unwrap()),
            boards: [0, 2, 3, 4].map(|i| parse_grid(fields[i])),
        }
    })
}
