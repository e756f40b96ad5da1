//! Finds the code blocks of the learner's page.

use crate::common::manual::{blocks_of, only_block_with};

const LEARNERS_PAGE: &str = include_str!("../../README.md");

/// Each code block of the learner's page.
pub fn blocks() -> impl Iterator<Item = &'static str> {
    blocks_of(LEARNERS_PAGE)
}

/// The one code block of the learner's page that holds `text`.
pub fn block_with(text: &str) -> &'static str {
    only_block_with(text, LEARNERS_PAGE)
}
