//! Finds the code blocks of a page of the manual.

const TEACHERS_PAGE: &str = include_str!("../README.md");

/// The one code block of the teacher's page that holds `text`.
pub fn teachers_block_with(text: &str) -> &'static str {
    only_block_with(text, TEACHERS_PAGE)
}

/// Each code block, without the line that names its language.
pub fn blocks_of(page: &str) -> impl Iterator<Item = &str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.map(|block| block.split_once('\n').unwrap().1)
}

/// The one code block of `page` that holds `text`.
pub fn only_block_with(text: &str, page: &'static str) -> &'static str {
    let found: Vec<&str> = blocks_of(page)
        .filter(|block| block.contains(text))
        .collect();
    assert_eq!(found.len(), 1, "{text}");
    found[0]
}
