//! The real binary on pipes that are slow, closed or broken.

mod common;

use common::program::{finish, opening, outcome, piped, PATH, REJECTION, UP};
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[test]
fn everything_is_visible_before_the_program_waits() {
    let mut child = piped(PATH).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        stdout
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });

    let first = opening();
    let rejection = REJECTION.to_string() + &first;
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
        for expected in answer.lines() {
            // The limit only turns a hang into a failure.
            assert_eq!(
                lines.recv_timeout(Duration::from_secs(60)).unwrap(),
                expected
            );
        }
    }
    drop(stdin);
    assert_eq!(lines.iter().next(), None);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_program_ends_silently_when_its_reader_goes_away() {
    let mut child = piped(PATH).spawn().unwrap();
    drop(child.stdout.take());
    let sent = child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(&b"w\n".repeat(1_000_000));
    assert!(sent.is_err(), "the program went on reading");
    assert_eq!(
        outcome(child.wait_with_output().unwrap()),
        (0, String::new(), String::new())
    );
}

#[test]
fn a_failing_standard_error_stops_nothing() {
    let mut child = piped(PATH).spawn().unwrap();
    drop(child.stderr.take());
    let (code, stdout, _) = outcome(finish(child, b"W\nw\n"));
    assert_eq!((code, stdout), (0, opening() + REJECTION + UP));
}

/// These need `sh`, `/dev/full`, `ulimit -v` or large datagrams.
#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};

    /// Runs a script in which `$0` is the program.
    fn shell(script: &str) -> (i32, String, String) {
        outcome(piped("sh").args(["-c", script, PATH]).output().unwrap())
    }

    #[test]
    fn the_hint_follows_the_rejection_line() {
        let (_, both, _) = shell(r#"printf 'W\nw\n' | "$0" 2>&1"#);
        let rest = both.strip_prefix(&(opening() + REJECTION)).unwrap();
        let (hint, rest) = rest.split_once('\n').unwrap();
        assert!(hint.contains("Caps Lock"));
        assert_eq!(rest, UP);
    }

    #[test]
    fn a_read_or_write_error_is_one_line_and_exit_1() {
        for (script, printed, cause) in [
            (r#""$0" < /"#, opening(), "Is a directory"),
            (r#""$0" > /dev/full"#, String::new(), "No space left"),
        ] {
            let (code, stdout, stderr) = shell(script);
            assert_eq!(
                (code, stdout, stderr.lines().count()),
                (1, printed, 1),
                "{script}"
            );
            assert!(stderr.contains(cause), "{stderr}");
        }
        assert_eq!(shell(r#""$0" > /dev/full 2> /dev/full"#).0, 1);
    }

    #[test]
    fn a_line_too_long_for_memory_is_rejected_once() {
        let script =
            r#"{ head -c 100000000 /dev/zero; printf '\nw\n'; } | (ulimit -v 50000; "$0")"#;
        assert_eq!(
            shell(script),
            (0, opening() + REJECTION + UP, String::new())
        );
    }

    #[test]
    fn a_replay_makes_few_writes_and_splits_no_character() {
        // On a datagram socket, each write arrives as one message.
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let stdout = OwnedFd::from(theirs.try_clone().unwrap());
        let child = piped(PATH).stdout(stdout).spawn().unwrap();
        thread::spawn(move || {
            finish(child, &b"w\ns\na\nd\n".repeat(2500));
            theirs.send(b"").unwrap();
        });

        let mut buffer = vec![0; 1 << 20];
        let (mut writes, mut lines) = (0, 0);
        while let length @ 1.. = ours.recv(&mut buffer).unwrap() {
            lines += std::str::from_utf8(&buffer[..length])
                .unwrap()
                .matches('\n')
                .count();
            writes += 1;
        }
        assert_eq!(lines, 9 + 10 * 10_000);
        assert!(writes < 1000, "{writes} writes for 10,000 moves");
    }
}
