//! The real binary on pipes that are slow, closed or broken. A debug build writes
//! at once and a release build collects its output, so `.ci/run` tests both.

use crate::common::child::{exchange, piped, read_all, supervise, PATH, RUN_LIMIT};
use crate::common::compare::assert_same;
use crate::common::transcript::REJECTION;
use crate::first_turn::{opening, UP};
use std::io::{BufRead, BufReader, Write};

#[test]
fn everything_is_visible_before_the_program_waits() {
    let first = opening();
    let rejection = REJECTION.to_string() + &first;
    let (code, rest) = supervise(&mut piped(PATH), RUN_LIMIT, |pipes| {
        let (mut stdin, mut stdout) = (pipes.stdin.unwrap(), BufReader::new(pipes.stdout.unwrap()));
        let (mut came, mut expected) = (String::new(), String::new());
        for (piece, answer) in [
            (&b""[..], first.as_str()),
            (b"\xEF", ""),
            (b"\xBB\xBFx\r", &rejection),
            (b"\nx\r\n", &rejection),
            (b"x\nw", &rejection),
            (b"\r", &UP[first.len()..]),
            (b"\n", ""),
        ] {
            stdin.write_all(piece).unwrap();
            for line in answer.split_inclusive('\n') {
                expected += line;
                stdout.read_line(&mut came).unwrap();
                assert_same(&came, &expected, String::from_utf8_lossy(piece));
            }
        }
        drop(stdin);
        read_all(Some(stdout))
    });
    assert_same(&rest, "", "after the end of input");
    assert_eq!(code, 0);
}

#[test]
fn the_program_ends_silently_when_its_reader_goes_away() {
    let (code, stderr) = supervise(&mut piped(PATH), RUN_LIMIT, |pipes| {
        drop(pipes.stdout);
        let sent = pipes.stdin.unwrap().write_all(&b"w\n".repeat(1_000_000));
        assert!(sent.is_err(), "the program went on reading");
        read_all(pipes.stderr)
    });
    assert_same(&stderr, "", "standard error");
    assert_eq!(code, 0);
}

#[test]
fn a_failing_standard_error_stops_nothing() {
    let (code, (stdout, _)) = supervise(&mut piped(PATH), RUN_LIMIT, |mut pipes| {
        pipes.stderr = None;
        exchange(pipes, b"W\nw\n")
    });
    assert_same(&stdout, &(opening() + REJECTION + UP), "W, w");
    assert_eq!(code, 0);
}

/// These need `sh`, `/dev/full`, `ulimit -v` or large datagrams.
#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::common::child::{finish, sh, Outcome, LONG_LIMIT};

    fn shell(script: &str) -> Outcome {
        let folder = env!("CARGO_TARGET_TMPDIR");
        finish(sh(script).current_dir(folder), LONG_LIMIT, b"")
    }

    #[test]
    fn the_hint_follows_the_rejection_line() {
        let (_, both, _) = shell(r#"printf 'W\nw\n' | "$0" 2>&1"#);
        let hint = both.lines().find(|line| line.contains("Caps Lock"));
        let expected = opening() + REJECTION + hint.unwrap() + "\n" + UP;
        assert_same(&both, &expected, "W, w");
    }

    #[test]
    fn a_read_or_write_error_is_one_line_and_exit_1() {
        // The input never ends, so the program must stop at the write that fails.
        const FILLS_UP: &str = r#"trap '' XFSZ; ulimit -f 8; yes w 2>&- | "$0" > fills-up"#;
        for (script, printed, cause) in [
            (r#""$0" < /"#, opening(), "Is a directory"),
            (r#""$0" > /dev/full"#, String::new(), "No space left"),
            (r#""$0" --help > /dev/full"#, String::new(), "No space left"),
            (FILLS_UP, String::new(), "File too large"),
        ] {
            let (code, stdout, stderr) = shell(script);
            assert_same(&stdout, &printed, script);
            assert_eq!((code, stderr.lines().count()), (1, 1), "{script}");
            let message = format!("lesson2048: 读写失败 / cannot read or write: {cause}");
            assert!(stderr.starts_with(&message), "{stderr}");
        }
        assert_eq!(shell(r#""$0" > /dev/full 2> /dev/full"#).0, 1);
    }

    #[test]
    fn a_line_too_long_for_memory_is_rejected_once() {
        let script =
            r#"{ head -c 100000000 /dev/zero; printf '\nw\n'; } | (ulimit -v 50000; "$0")"#;
        let (code, stdout, stderr) = shell(script);
        assert_same(&stdout, &(opening() + REJECTION + UP), "a long line");
        assert_same(&stderr, "", "standard error");
        assert_eq!(code, 0);
    }

    #[test]
    #[cfg(not(debug_assertions))]
    fn a_release_build_replays_in_few_writes() {
        use std::os::{fd::OwnedFd, unix::net::UnixDatagram};

        // On a datagram socket, each write arrives as one message.
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        ours.set_read_timeout(Some(RUN_LIMIT)).unwrap();
        let counter = std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 20];
            let (mut writes, mut lines) = (0, 0);
            while let length @ 1.. = ours.recv(&mut buffer).unwrap() {
                lines += buffer[..length].iter().filter(|&&b| b == b'\n').count();
                writes += 1;
                assert!(writes < 1000, "too many writes for 10,000 moves");
            }
            lines
        });

        let stdout = OwnedFd::from(theirs.try_clone().unwrap());
        let moves = b"w\ns\na\nd\n".repeat(2500);
        finish(piped(PATH).stdout(stdout), RUN_LIMIT, &moves);
        theirs.send(b"").unwrap(); // the counter's signal to stop
        assert_eq!(counter.join().unwrap(), 9 + 10 * 10_000);
    }
}
