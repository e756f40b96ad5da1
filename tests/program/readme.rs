//! Runs the README's examples, so that the manual cannot drift from the program.

use crate::child::{play, shell_words};

const README: &str = include_str!("../../README.md");

/// The code blocks marked as `language`.
fn blocks(language: &str) -> impl Iterator<Item = &str> {
    README
        .split("```")
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Runs `[echo KEY |] lesson2048 ARGS [| grep "^//"]` without a shell, so that it
/// works on Windows too. A line of one letter in `shown` was typed, not printed.
fn check_example(command: &str, shown: &str) {
    let (typed, printed): (Vec<&str>, Vec<&str>) = shown.lines().partition(|line| line.len() == 1);
    let words = shell_words(command);
    let (keys, words) = match &words[..] {
        ["echo", key, "|", rest @ ..] => (vec![*key], rest),
        all => (typed, all),
    };
    let (args, prefix) = match words {
        ["lesson2048", args @ .., "|", "grep", "^//"] => (args, "//"),
        ["lesson2048", args @ ..] => (args, ""),
        _ => panic!("cannot run {command}"),
    };
    let output = play(args, keys.join("\n"));
    let output: Vec<&str> = output.lines().filter(|l| l.starts_with(prefix)).collect();
    assert_eq!(output, printed, "{command}");
}

#[test]
fn every_example_prints_what_is_shown() {
    let mut checked = 0;
    for example in blocks("console").flat_map(|block| block.split("$ ").skip(1)) {
        let (command, shown) = example.split_once('\n').unwrap();
        check_example(command, shown);
        checked += 1;
    }
    assert!(checked > 0);
    assert_eq!(checked, README.matches("\n$ ").count());
}

#[test]
fn all_eight_worked_examples_are_shown() {
    for line in "2 2 0 0/2 2 2 0/2 0 2 0/2 0 2 4/2 0 0 2/2 2 0 2/8 2 0 2/2 0 2 8".split('/') {
        assert!(README.contains(&format!("行：{line} ==>")), "{line}");
    }
}

/// Needs `sh` and GNU `diff`. In the student's place stands the C# program's
/// recorded output, with CRLF, a crash, and a mistake planted in its move right.
#[test]
#[cfg(target_os = "linux")]
fn the_teachers_loop_finds_a_planted_mistake() {
    let stand_ins = r#"
        lesson2048() { "$0" "$@"; }
        mono() {
            read -r typed
            case $typed in
                w) cat "$CASES/up.out" ;;
                s) cat "$CASES/down.out" ;;
                a) cat "$CASES/left.out" ;;
                d) sed '11s/^0/64/' "$CASES/right.out" ;;
            esac | sed 's/$/\r/'
            echo Unhandled exception
            echo Unhandled exception >&2
        }
    "#;
    let teachers_loop = blocks("sh").find(|block| block.contains("diff")).unwrap();
    let (root, scratch) = (env!("CARGO_MANIFEST_DIR"), env!("CARGO_TARGET_TMPDIR"));
    let script = format!("CASES='{root}/tests/cases'; cd '{scratch}'{stand_ins}{teachers_loop}");
    let (_, stdout, stderr) = crate::child::shell(&script);
    let expected = "w: same\ns: same\na: same\n11c11\n< 0\t4\t4\t8\t\n---\n> 64\t4\t4\t8\t\n";
    assert_eq!((stdout.as_str(), stderr.as_str()), (expected, ""));
}
