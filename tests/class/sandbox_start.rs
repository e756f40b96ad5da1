//! The trial of the sandbox: if that fails, the class check says so and runs nobody's code.

use crate::csharp::{starting_with, RIGHT};
use crate::desk::{manuals_command, Desk};
use crate::sdk::{check_class_with, class_desk, take_turn};
use std::fs;

const INSTALL: &str = "在 Debian 和 Ubuntu 上（WSL 2 里也一样）这样安装 \
    / on Debian and Ubuntu, in WSL 2 too, install it with: sudo apt install bubblewrap";
const READ_THE_ERROR: &str =
    "如果上面有报错，请先看它 / if there is an error above, start with that";

/// All that follows the error: the safe `remedy`, the page, and last the unsafe way.
fn refusal(remedy: &str) -> String {
    let page = fs::canonicalize(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/README.md")).unwrap();
    let lines = [
        "沙箱无法启动，所以没有运行学生的代码 / the sandbox did not start, so no student's code was run",
        remedy,
        &format!(
            "详见“沙箱无法启动时”一节 / see \"If the sandbox does not start\": {}",
            page.display()
        ),
        "如果无法使用沙箱（Git Bash、macOS），可以在 FOLDER 前面加上 --no-sandbox，\
        但学生的代码会以你的权限运行 / if you cannot have a sandbox (Git Bash, macOS), \
        put --no-sandbox before FOLDER, but students' code then runs with your rights",
    ];
    lines
        .map(|line| format!("check-class.sh: {line}\n"))
        .concat()
}

/// A class whose one program leaves the folder `ran` on the desk, if it can.
fn desk_with_a_student(name: &str) -> Desk {
    let desk = class_desk(name);
    let ran = desk.folder.join("ran");
    let trace = format!(r#"Directory.CreateDirectory(@"{}");"#, ran.display());
    desk.write("class/Li.cs", starting_with(&trace, RIGHT));
    desk
}

/// The sh `command` must show an error with `words`, then `remedy`, and nothing of the class.
fn assert_refused(desk: &Desk, command: &str, words: &str, remedy: &str) {
    let (code, stdout, stderr) = desk.shell(command);
    assert_eq!((code, stdout.as_str()), (2, ""), "{stderr}");
    let error = stderr.strip_suffix(&refusal(remedy)).expect(&stderr);
    assert!(error.contains(words), "{stderr}");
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
    assert_refused(&desk, command, "command not found: bwrap", INSTALL);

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
    assert_refused(&desk, command, "bwrap: ", READ_THE_ERROR);
}

/// The runtime is told to load a version of ICU that is not there.
#[test]
#[ignore = "needs the .NET SDK"]
fn a_runtime_that_cannot_start_in_the_sandbox_is_quoted() {
    let _turn = take_turn();
    let desk = desk_with_a_student("no ICU");
    let command = with_bwrap_behind("env DOTNET_SYSTEM_GLOBALIZATION_APPLOCALICU=1", &desk);
    assert_refused(&desk, command, "ICU", READ_THE_ERROR);
}

/// The check runs in a view of the machine in which `setsid` is no program.
#[test]
#[ignore = "needs the .NET SDK"]
fn a_missing_setsid_is_named() {
    let _turn = take_turn();
    let desk = desk_with_a_student("no setsid");
    let command = r#"bwrap --dev-bind / / --ro-bind /dev/null "$(command -pv setsid)" \
        sh "$TESTS/check-class.sh" class"#;
    let words = "command not found in the system's folders: setsid";
    assert_refused(&desk, command, words, READ_THE_ERROR);
}

/// As with Homebrew's, what would load this `setsid` is not in the sandbox.
#[test]
#[ignore = "needs the .NET SDK"]
fn another_setsid_first_on_the_path_does_no_harm() {
    let desk = class_desk("another setsid");
    desk.write("class/Li.cs", RIGHT);
    desk.write("bin/setsid", "#!/bin/sh\nexec \"$@\"");
    assert_eq!(desk.shell("chmod +x bin/setsid").0, 0);
    let (code, printed, stderr) = check_class_with(r#"PATH="$PWD/bin:$PATH""#, &desk);
    assert_eq!((code, stderr.as_str()), (0, ""), "{printed}");
    assert!(printed.ends_with("\nLi.cs: same\n"), "{printed}");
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
