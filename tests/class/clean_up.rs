//! No signal stops either script's clean-up. The signals come from commands that the script
//! is waiting for, so they arrive during the clean-up every time.

use crate::desk::Desk;

/// Goes on the PATH as `touch` and `rm`, the clean-up's commands. It sends each trapped signal
/// to the script and to itself, as a terminal would, and then does the real command's work.
const SIGNALLING_COMMAND: &str = r#"#!/bin/sh
echo signalled
for signal in HUP INT PIPE QUIT TERM; do kill -s $signal $script $$; done
command -p "${0##*/}" "$@""#;

/// Goes on the PATH as `dotnet`. It sends the signals that begin the clean-up, if any.
const INTERRUPTING_PROGRAM: &str = r#"#!/bin/sh
for signal in $first; do kill -s $signal $script; done
[ -n "$first" ] && exec sleep 1"#;

/// `own_code` is the script's exit code when it ends by itself.
fn assert_cleans_up(name: &str, argument: &str, own_code: i32) {
    // 130 is how a shell reports death by Ctrl-C.
    for (first, code) in [("", own_code), ("INT", 130), ("TERM", 2), ("HUP TERM", 2)] {
        let desk = Desk::new(name);
        desk.write("class/Li.cs", "");
        desk.write("bin/touch", SIGNALLING_COMMAND);
        desk.write("bin/rm", SIGNALLING_COMMAND);
        desk.write("bin/dotnet", INTERRUPTING_PROGRAM);
        let command = format!(
            r#"chmod +x bin/*
            export PATH="$PWD/bin:$PATH" first='{first}'
            sh -c 'export script=$$; exec sh "$TESTS/{name}" {argument}'
            echo "exit $?""#
        );
        // The desk fails the test if a file or a process is left.
        let (_, stdout, _) = desk.shell(&command);
        let ending = format!("signalled\nexit {code}\n");
        assert!(stdout.ends_with(&ending), "{first}\n{stdout}");
    }
}

#[test]
fn no_signal_stops_the_clean_up_after_one_program() {
    assert_cleans_up("check-student.sh", "dotnet", 1);
}

#[test]
fn no_signal_stops_the_clean_up_after_a_class() {
    assert_cleans_up("check-class.sh", "class", 2);
}
