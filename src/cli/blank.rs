//! What counts as a blank, both around a key and between a board's numbers.

/// White space, or one of the two zero-width spaces that come with pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200B}' || c == '\u{FEFF}'
}
