//! How a failed comparison of two texts is reported.

use crate::common::compare::first_difference;

#[test]
fn only_the_first_differing_line_is_reported() {
    assert_eq!(first_difference("a\nb\n", "a\nb\n"), None);
    let long = "棋".repeat(5000);
    let cut = format!("\"{}", "棋".repeat(149));
    for (text, number, expected, got) in [
        ("a\nx\ny\n", 2, r#""b\n""#, r#""x\n""#),
        ("a\r\nb\n", 1, r#""a\n""#, r#""a\r\n""#),
        ("a\nb", 2, r#""b\n""#, r#""b""#),
        ("a\n", 2, r#""b\n""#, "nothing more"),
        ("a\nb\n\n", 3, "nothing more", r#""\n""#),
        (&long, 1, r#""a\n""#, &cut),
    ] {
        let report =
            format!("line {number} differs\n应为 expected: {expected}\n实得 got:      {got}");
        assert_eq!(first_difference(text, "a\nb\n"), Some(report));
    }
}
