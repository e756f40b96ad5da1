//! The check as a process: how it starts a program, gives up and is interrupted.

use crate::common::compare::assert_same;
use crate::expected::ALL_SAME;
use crate::student::{like_the_lesson, Student};

#[test]
fn the_command_is_passed_on_untouched_in_a_utf8_locale() {
    let ending = r#"printf '<%s>' "$@" "$(locale charmap)" >$run.seen"#;
    let student = Student::new("arguments", like_the_lesson, ending);
    let command =
        r#"LC_ALL=C sh "$CHECK" sh student.exe 'a  b' '' '*' '$(x);' -k -h; cat sdw.seen"#;
    let expected = format!("{ALL_SAME}<a  b><><*><$(x);><-k><-h><UTF-8>");
    assert_same(&student.shell(command).1, &expected, command);
}

#[test]
fn the_runs_go_side_by_side() {
    // Each run shows its grids only once all twelve have started, and the first one's replay.
    let script = "touch $$.on; until [ $(ls *.on | wc -l) = 13 ]; do sleep 0.01; done; cat $run";
    let report = Student::scripted("together", like_the_lesson, script).report();
    assert_same(&report, ALL_SAME, "together");
}

#[test]
fn both_streams_are_capped_on_disk() {
    // The size is written only if no write has failed.
    let script = r#"head -c 1000000 /dev/zero >&2 && head -c 1000000 /dev/zero &&
        cat "$TMPDIR"/../$run.* | wc -c >$run.size"#;
    let student = Student::new("flood", like_the_lesson, script);
    assert_same(&student.report(), ALL_SAME, "flood");
    let size: usize = student.shell("cat sdw.size").1.trim().parse().unwrap();
    assert!((100_000..101_000).contains(&size), "{size}");
}

#[test]
fn what_cannot_be_judged_gets_a_message_and_exit_2() {
    let student = Student::new("unjudged", like_the_lesson, "");
    let no_key = "读不出答案 / cannot read the answer key: ./cases/check.csv";
    for (command, message) in [
        (
            r#"sh "$CHECK""#,
            "用法 / usage: sh check-student.sh mono student.exe",
        ),
        (
            r#"sh "$CHECK" no-such-mono student.exe"#,
            "找不到命令 / command not found: no-such-mono",
        ),
        (
            r#"PATH=. /bin/sh "$CHECK" /bin/sh student.exe"#,
            "找不到命令 / command not found: timeout",
        ),
        (
            r#"TMPDIR=no-such-folder sh "$CHECK" sh student.exe"#,
            "无法创建临时目录 / cannot make a temporary folder",
        ),
        (r#"cp "$CHECK" copy; sh copy sh student.exe"#, no_key),
        ("mkdir cases; : >cases/check.csv; sh copy true", no_key),
    ] {
        let (code, stdout, stderr) = student.shell(command);
        assert_eq!((code, stdout.as_str()), (2, ""), "{command}");
        let expected = format!("check-student.sh: {message}\n");
        assert!(stderr.ends_with(&expected), "{stderr}");
    }
}

#[test]
fn an_interrupt_gives_no_verdict_and_leaves_no_file_or_program() {
    // 130 is how a shell reports death by Ctrl-C.
    for (signal, code) in [("INT", 130), ("TERM", 2), ("HUP", 2)] {
        // The first run interrupts while the others start, the last when they have started.
        for run in ["was", "dda"] {
            let ending =
                format!("mktemp; [ $run != {run} ] || kill -s {signal} $(cat check); sleep 600");
            let command =
                r#"sh -c 'echo $$ >check; exec sh "$CHECK" sh student.exe'; echo "exit $?""#;
            let student = Student::new("signal", like_the_lesson, &ending);
            let (_, stdout, stderr) = student.shell(command);
            assert_same(&(stdout + &stderr), &format!("exit {code}\n"), signal);
        }
    }
}
