//! All that serves input and flags. None of it is part of the lesson.

pub mod console;
pub mod explain;
pub mod hint;
pub mod options;
pub mod text;

mod board_parser;
mod declaration;
mod line_reader;
mod usage;

#[cfg(test)]
mod tests;

/// What counts as a blank, both around a key and between a board's numbers:
/// white space, or one of the two zero-width spaces that come with pasted text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200B}' || c == '\u{FEFF}'
}
