//! What only the scripts' tests do with the check's runs.

use crate::common::model::{slide, Slide};
use crate::common::runs::{recorded_runs, Run};
use lesson2048::Board;

impl Run {
    /// This run in a program that leaves the board as it is unless `can_move(board, key)`.
    pub fn moving_only_if(self, can_move: impl Fn(Board, char) -> bool) -> Run {
        let stay: Slide = |line| line;
        self.replayed(|board, key| if can_move(board, key) { slide } else { stay })
    }
}

/// The recorded run that has these `keys`.
pub fn recorded_run(keys: &str) -> Run {
    let has_the_keys = |run: &Run| String::from_iter(run.keys) == keys;
    recorded_runs().into_iter().find(has_the_keys).unwrap()
}
