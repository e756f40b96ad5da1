//! Reads the value of `--board`: 16 numbers, as people type or paste them.

use super::is_blank;
use lesson2048::Board;

/// The largest tile of the real game. Even 16 of them add up to only 2097152,
/// which fits both a `u32` and the seven columns before a tab stop.
pub const MAX_TILE: u32 = 131072;

/// What may stand between numbers besides blanks: the punctuation of C# and Rust
/// arrays and of tables, and the forms that a Chinese input method gives it.
const SEPARATORS: &str = ",;/|{}[]()，；、／｜｛｝［］【】（）";

/// Why a text is no board.
#[derive(Debug, PartialEq)]
pub enum BoardError {
    /// The first word that is not a whole number from 0 to [`MAX_TILE`].
    NotATile(String),
    /// How many numbers there were instead of 16.
    WrongCount(usize),
}

/// The board whose tiles stand in `text`, row by row.
pub fn parse(text: &str) -> Result<Board, BoardError> {
    let mut tiles: Vec<u32> = Vec::new();
    for word in text.split(is_separator) {
        if !word.is_empty() {
            tiles.push(parse_tile(word)?);
        }
    }
    if tiles.len() != 16 {
        return Err(BoardError::WrongCount(tiles.len()));
    }

    let mut map: Board = [[0; 4]; 4];
    for (i, tile) in tiles.into_iter().enumerate() {
        map[i / 4][i % 4] = tile;
    }
    Ok(map)
}

fn is_separator(c: char) -> bool {
    is_blank(c) || SEPARATORS.contains(c)
}

fn parse_tile(word: &str) -> Result<u32, BoardError> {
    match word.parse::<u32>() {
        // `parse` takes a plus sign, but `2 +2` may well mean a sum.
        Ok(tile) if tile <= MAX_TILE && !word.starts_with('+') => Ok(tile),
        _ => Err(BoardError::NotATile(word.to_string())),
    }
}
