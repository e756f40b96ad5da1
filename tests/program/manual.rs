//! Finds the README's code blocks.

/// Each code block, without the line that names its language.
pub fn blocks() -> impl Iterator<Item = &'static str> {
    let fenced = include_str!("../../README.md").split("```");
    let blocks = fenced.skip(1).step_by(2);
    blocks.map(|block| block.split_once('\n').unwrap().1)
}

/// The one code block that holds `text`.
pub fn block_with(text: &str) -> &'static str {
    let found: Vec<&str> = blocks().filter(|block| block.contains(text)).collect();
    assert_eq!(found.len(), 1, "{text}");
    found[0]
}
