//! Reads the value of `--board`: 16 numbers, as people type or paste them.

use super::rows::{self, words, LINE_ENDS};
use super::{blank::is_blank, declaration};
use lesson2048::Board;

/// The largest tile of the real game. Even 16 of them add up to only 2097152,
/// which fits both a `u32` and the seven columns before a tab stop.
pub const MAX_TILE: u32 = 131072;

/// The game's large tiles as a spreadsheet may show them. Each would pass for two.
const GROUPED_TILES: [&str; 8] = [
    "1,024", "2,048", "4,096", "8,192", "16,384", "32,768", "65,536", "131,072",
];

/// Why a text is no board.
#[derive(Debug, PartialEq)]
pub enum BoardError {
    /// The first word that is not a whole number from 0 to [`MAX_TILE`].
    NotATile(String),
    /// The same, but no tile is missing: a title, menu or frame came along.
    BesideTheGrid(String),
    /// The first group, counted from 1, whose `count` numbers are no whole row.
    /// The whole text has `total`.
    WrongRow {
        row: usize,
        count: usize,
        total: usize,
    },
    /// One of the [`GROUPED_TILES`].
    GroupedTile(&'static str),
    /// How many numbers there were instead of 16.
    WrongCount(usize),
    /// A whole board's numbers are inside comments, and no tile is outside.
    CommentedOut,
    /// The board is whole, but further arguments hold more numbers.
    MoreNumbers,
    /// A learner has made `Board` another size than 4×4.
    Resized,
}

/// The board whose tiles stand in `text`, row by row.
pub fn parse(text: &str) -> Result<Board, BoardError> {
    let mut map = Board::default();
    if (map.len(), map[0].len()) != (4, 4) {
        return Err(BoardError::Resized);
    }

    let text: String = text.chars().map(to_plain_form).collect();
    if declaration::is_commented_out(&text) {
        return Err(BoardError::CommentedOut);
    }
    let text: String = declaration::strip(&text);
    // Not before, as a declaration's `=` may have a line to itself.
    let text: String = without_rules(&text);
    if let Some(tile) = find_grouped_tile(&text) {
        return Err(BoardError::GroupedTile(tile));
    }

    let mut tiles: Vec<u32> = Vec::new();
    for word in words(&text) {
        match parse_tile(word) {
            Some(tile) => tiles.push(tile),
            None if has_16_tiles(&text) => return Err(BoardError::BesideTheGrid(word.into())),
            None => return Err(BoardError::NotATile(word.into())),
        }
    }
    let total: usize = tiles.len();
    // 12 is three full rows. With fewer numbers, a short row may lie below a blank one, which
    // is not counted, and so be misnumbered. With 12, a blank row leaves the other three full.
    if total < 12 {
        return Err(BoardError::WrongCount(total));
    }
    if let Some((row, count)) = rows::first_wrong_row(&text) {
        return Err(BoardError::WrongRow { row, count, total });
    }
    if total != 16 {
        return Err(BoardError::WrongCount(total));
    }

    for (i, tile) in tiles.into_iter().enumerate() {
        map[i / 4][i % 4] = tile;
    }
    Ok(map)
}

fn to_plain_form(c: char) -> char {
    match c {
        // Unicode has the full-width (全角) forms in the order of ASCII, 0xFEE0 further on.
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{3000}' => ' ',
        '─'..='╿' => '|', // all the box-drawing characters
        _ => c,
    }
}

/// Drops the lines that only draw a frame, such as `+---+---+`.
/// Beside a number, `-` is left to be refused.
fn without_rules(text: &str) -> String {
    let is_rule = |line: &str| line.chars().all(|c| "-+=|".contains(c) || is_blank(c));
    let lines = text.split_inclusive(|c| LINE_ENDS.contains(c));
    lines.filter(|line| !is_rule(line)).collect()
}

fn find_grouped_tile(text: &str) -> Option<&'static str> {
    // Two commas for all else, so that `2 048` does not become `2,048`.
    let numbers: String = text.replace(|c: char| !c.is_ascii_digit() && c != ',', ",,");
    let numbers = format!(",{numbers},");
    GROUPED_TILES
        .into_iter()
        .find(|tile| numbers.contains(&format!(",{tile},")))
}

fn parse_tile(word: &str) -> Option<u32> {
    let tile: u32 = word.parse().ok()?;
    // `parse` takes a plus sign, but `2 +2` may well mean a sum.
    (tile <= MAX_TILE && !word.starts_with('+')).then_some(tile)
}

/// Counts a tile that touches a frame, as in `*2`, but not `-2`, `2.5` or a menu's `1.`.
fn has_16_tiles(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-+=._".contains(c));
    words.filter_map(parse_tile).count() >= 16
}
