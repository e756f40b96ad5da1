//! The trial of the sandbox: if that fails, the class check says so and runs nobody's code.

use crate::csharp::{starting_with, RIGHT};
use crate::desk::{manuals_command, Desk};
use crate::sdk::{class_desk, take_turn};

const ADVICE: [&str; 4] = [
    "the sandbox did not start, so no student's code was run",
    "check that this is Linux or WSL 2, with bubblewrap installed",
    "tests/README.md",
    "sh check-class.sh --no-sandbox FOLDER\n",
];

/// A class whose one program leaves the folder `ran` on the desk, if it can.
fn desk_with_a_student(name: &str) -> Desk {
    let desk = class_desk(name);
    let ran = desk.folder.join("ran");
    let trace = format!(r#"Directory.CreateDirectory(@"{}");"#, ran.display());
    desk.write("class/Li.cs", starting_with(&trace, RIGHT));
    desk
}

/// The sh `command` must show `words`, then the advice in its order, and nothing of the class.
fn assert_refused(desk: &Desk, command: &str, words: &str) {
    let (code, stdout, stderr) = desk.shell(command);
    assert_eq!((code, stdout.as_str()), (2, ""), "{stderr}");
    let mut rest = stderr.as_str();
    for part in [words].iter().chain(&ADVICE) {
        (_, rest) = rest.split_once(part).expect(&stderr);
    }
    assert_eq!(rest, "");
    assert!(!desk.folder.join("ran").exists());
}

#[test]
#[ignore = "needs the .NET SDK"]
fn without_bwrap_only_the_manuals_other_command_checks_the_class() {
    let _turn = take_turn();
    let desk = desk_with_a_student("no bwrap");
    let setup = r#"mkdir bin; ln -s /usr/bin/* bin; ln -s /bin/* bin
        ln -sf "$(command -v dotnet)" bin; rm -f bin/bwrap"#;
    assert_eq!(desk.shell(setup).0, 0);
    let command = r#"PATH=$PWD/bin sh "$TESTS/check-class.sh" class"#;
    assert_refused(&desk, command, "command not found: bwrap");

    let command = manuals_command("--no-sandbox").replace("FOLDER", "class");
    let (code, printed, stderr) = desk.shell(&format!("PATH=$PWD/bin {command}"));
    assert_eq!((code, stderr.as_str()), (0, ""), "{printed}");
    assert!(desk.folder.join("ran").exists());
}

/// The class command, with the real `bwrap` started behind the sh words `prefix`.
fn with_bwrap_behind(prefix: &str, desk: &Desk) -> &'static str {
    let (_, bwrap, _) = desk.shell("command -v bwrap");
    let wrapper = format!("#!/bin/sh\nexec {prefix} '{}' \"$@\"", bwrap.trim());
    desk.write("bin/bwrap", wrapper);
    r#"chmod +x bin/bwrap; PATH=$PWD/bin:$PATH exec sh "$TESTS/check-class.sh" class"#
}

/// Linux refuses new namespaces to a process whose user has no number in its own.
#[test]
#[ignore = "needs the .NET SDK"]
fn a_bwrap_that_the_system_refuses_is_quoted() {
    let _turn = take_turn();
    let desk = desk_with_a_student("refused bwrap");
    let command = with_bwrap_behind("unshare --user", &desk);
    assert_refused(&desk, command, "bwrap: ");
}

/// The runtime is told to load a version of ICU that is not there.
#[test]
#[ignore = "needs the .NET SDK"]
fn a_runtime_that_cannot_start_in_the_sandbox_is_quoted() {
    let _turn = take_turn();
    let desk = desk_with_a_student("no ICU");
    let command = with_bwrap_behind("env DOTNET_SYSTEM_GLOBALIZATION_APPLOCALICU=1", &desk);
    assert_refused(&desk, command, "ICU");
}

/// The trial is too short to wait for, so `bwrap` presses Ctrl-C itself as it starts.
#[test]
#[ignore = "needs the .NET SDK"]
fn ctrl_c_during_the_trial_blames_no_sandbox_and_leaves_no_file_or_process() {
    let _turn = take_turn();
    let desk = desk_with_a_student("Ctrl-C in the trial");
    let press = r#"sh -c 'kill -s INT -- -$(cat ../../../group); exec "$@"' sh"#;
    let check = with_bwrap_behind(press, &desk);
    let command = format!(r#"setsid sh -c 'echo $$ >group; {check}'; echo "exit $?""#);
    let (_, stdout, stderr) = desk.shell(&command);
    assert_eq!((stdout.as_str(), stderr.as_str()), ("exit 130\n", ""));
}
