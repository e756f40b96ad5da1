//! What the real binary prints for each kind of input, without flags.

use crate::common::compare::{assert_same, clip};
use crate::common::transcript::REJECTION;
use crate::first_turn::{opening, UP};
use crate::port::{play, run};

/// Checks that `line` is rejected once and that a `w` after it moves the
/// unchanged board. Returns standard error.
#[track_caller]
fn rejected(line: &[u8]) -> String {
    let (code, stdout, stderr) = run(&[], [line, b"\nw\n"].concat());
    let line = String::from_utf8_lossy(line);
    assert_same(&stdout, &(opening() + REJECTION + UP), &line);
    assert_eq!(code, 0, "{}", clip(line));
    stderr
}

#[test]
fn the_recorded_transcripts_with_every_line_end() {
    for name in ["up", "down", "left", "right", "mixed"] {
        let read = |kind| {
            let path = format!("{}/tests/cases/{name}.{kind}", env!("CARGO_MANIFEST_DIR"));
            std::fs::read_to_string(path).unwrap()
        };
        for end in ["\n", "\r\n", "\r"] {
            let input = read("in").replace('\n', end);
            for input in [
                input.as_str(),
                input.trim_end(),
                &format!("\u{FEFF}{input}"),
            ] {
                let (code, stdout, _) = run(&[], input);
                assert_same(&stdout, &read("out"), input);
                assert_eq!(code, 0, "{input:?}");
            }
        }
    }
}

#[test]
fn a_valid_run_writes_nothing_to_standard_error() {
    let input = "\u{FEFF}w\ns\r\na\rd";
    let (code, _, stderr) = run(&[], input);
    assert_same(&stderr, "", input);
    assert_eq!(code, 0);
}

#[test]
fn nothing_is_printed_at_the_end_of_input() {
    for input in ["", "\u{FEFF}"] {
        assert_same(&play(&[], input), &opening(), input);
    }
}

#[test]
fn a_byte_order_mark_is_skipped_only_at_the_very_start() {
    rejected("\u{FEFF}\u{FEFF}w".as_bytes());
    let (_, stdout, _) = run(&[], "\n\u{FEFF}w\n");
    let expected = [opening(), opening(), opening()].join(REJECTION);
    assert_same(&stdout, &expected, "a mark on line 2");
}

#[test]
fn a_line_far_from_any_key_is_rejected_without_a_hint() {
    let lines = [
        "", " ", "x", "X", "ｘ", "1", "w,", "wx", "hello", "上移", "\x1B[A", "\0", "\x1A",
    ];
    for line in lines {
        assert_same(&rejected(line.as_bytes()), "", line);
    }
    for line in [&b"\xFF"[..], b"w\xFF", b"\xE4\xB8", b"\xEF\xBBw", b"\0x\0w"] {
        assert_same(&rejected(line), "", line);
    }
}

#[test]
fn a_near_miss_is_rejected_with_one_hint_that_names_the_cause() {
    let many_keys = "wsad".repeat(250_000);
    for (cause, lines) in [
        ("Caps Lock", &["W", "S", "A", "D", " W"][..]),
        (
            "输入法",
            &["ｗ", "ｓ", "ａ", "ｄ", "Ｗ", "Ｓ", "Ａ", "Ｄ", "ｗ "],
        ),
        (
            "空格",
            &[
                " w",
                "s ",
                "\ta\t",
                "\u{3000}d",
                "w\u{A0}",
                "\u{200B}w",
                "w\u{FEFF}",
            ],
        ),
        (
            "多个",
            &[
                "ww",
                "wasd",
                "w s",
                "w,s",
                "w，s、a",
                "WW",
                "ｗｓ",
                &many_keys,
            ],
        ),
        ("UTF-16", &["w\0", "\0s", "\0A\0", "w\0 \0s\0"]),
    ] {
        for line in lines {
            let hint = rejected(line.as_bytes());
            assert!(hint.contains(cause), "{}: {hint}", clip(line));
            assert_eq!(hint.matches('\n').count(), 1, "{}: {hint}", clip(line));
        }
    }
}

#[test]
fn a_utf16_file_moves_nothing_and_is_named() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for file in ["\u{FEFF}w", "\u{FEFF}w\r\ns\r\n", "w\ns\n"] {
            let bytes: Vec<u8> = file.encode_utf16().flat_map(to_bytes).collect();
            let (code, stdout, stderr) = run(&[], bytes);
            assert_eq!(code, 0);
            for turn in stdout.split(REJECTION) {
                assert_same(turn, &opening(), file);
            }
            assert_eq!(
                stderr.matches("UTF-16").count(),
                file.lines().count(),
                "{file:?}"
            );
        }
    }
}
