//! What the C# program prints in its first turn.

use crate::common::transcript::{grid, MENU, START};

/// The whole output for one `w`.
pub const UP: &str = include_str!("../cases/up.out");

/// The output before the first wait for input.
pub fn opening() -> String {
    grid(START) + MENU
}
