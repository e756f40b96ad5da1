//! `check-class.sh`. The tests that need the .NET SDK are `#[ignore]`d, and `.ci/run` asks for them.

use super::desk::{manuals_command, Desk};
use super::expected::{ALL_SAME, OTHER_GRIDS, WRONG_PAIR};
use super::hand_ins::{hand_in, MARKS, RIGHT};
use crate::child::{finish, sh, LONG_LIMIT};
use crate::compare::assert_same;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// The tests take turns: two first uses of SDK 6 at once collide on its template cache.
static SDK: Mutex<()> = Mutex::new(());

/// The manual's command, for the folder `class`.
fn command() -> String {
    manuals_command("check-class.sh").replace("FOLDER", "class")
}

#[test]
#[ignore = "needs the .NET SDK"]
fn every_hand_in_gets_a_true_line_and_its_cause_and_stays_as_it_was() {
    let _turn = SDK.lock();
    let mut desk = Desk::new("whole class");
    desk.limit = 15 * LONG_LIMIT;
    hand_in(&desk);
    let listing = || desk.shell("find . ! -name tmp -printf '%i %s %T@\\n'").1;
    let before = listing();
    let (code, report, stderr) = desk.shell(&command());
    assert_eq!((code, stderr.as_str()), (1, ""), "{report}");
    assert_same(&listing(), &before, "the folder");

    let (students, marks) = report.rsplit_once("\n\n").unwrap();
    assert_eq!(marks, MARKS, "{students}");
    for (name, shown) in [
        ("-n Li", &format!("\\c/作业/Day05\n{ALL_SAME}")[..]),
        ("Old .NET", "project: Old .NET\n"),
        ("a wrong one", WRONG_PAIR),
        ("another board", OTHER_GRIDS),
        (
            "broken",
            "\n  游戏.cs(16,45): error CS1002: ; expected\n无法",
        ),
        ("empty", "no .cs file"),
        ("no board", "the key's board was not found"),
        ("no project", "project: no project/src\n"),
        ("read key.cs", "InvalidOperationException"),
        ("spread", "error CS0246"),
        ("stray copy", "error CS0101"),
        ("two days", &format!("Day05\n{ALL_SAME}swa: differs\n")),
        ("zipped.zip", "if it is a zip, unpack it"),
    ] {
        let part = students.split("== ").find(|part| part.starts_with(name));
        assert!(part.unwrap().contains(shown), "{name}\n{students}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_class_that_is_all_the_same_exits_with_0() {
    let _turn = SDK.lock();
    let desk = Desk::new("right class");
    desk.write("class/Li.cs", RIGHT);
    let (code, report, stderr) = desk.shell(&command());
    assert_eq!((code, stderr.as_str()), (0, ""), "{report}");
    let expected = format!("== Li.cs\n项目 / project: Li.cs\n{ALL_SAME}\nLi.cs: same\n");
    assert_same(&report, &expected, "one student");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn ctrl_c_at_any_step_stops_the_class_and_leaves_no_file_or_process() {
    let _turn = SDK.lock();
    // Ctrl-C goes to a whole process group, so the script gets one of its own.
    let script = r#"setsid sh -c 'echo $$ >group; exec sh "$TESTS/check-class.sh" class'
        echo "exit $?""#;
    for step in [
        "dotnet new",
        "dotnet build",
        "bincore/csc",
        "-k 0.5 4 dotnet",
    ] {
        let desk = Desk::new("Ctrl-C");
        desk.write("class/first.cs", RIGHT);
        desk.write("class/second.cs", RIGHT);
        let (_, stdout, _) = thread::scope(|scope| {
            scope.spawn(|| press_ctrl_c_during(step, &desk));
            desk.shell(script)
        });
        assert!(stdout.ends_with("exit 130\n"), "{step}\n{stdout}");
        let went_on = stdout.contains("second") || stdout.contains("first.cs: ");
        assert!(!went_on, "{step}\n{stdout}");
    }
}

fn press_ctrl_c_during(step: &str, desk: &Desk) {
    let deadline = Instant::now() + desk.limit;
    while !desk.processes().concat().contains(step) {
        assert!(Instant::now() < deadline, "no process ran {step}");
        thread::sleep(Duration::from_millis(10));
    }
    let mut kill = sh("kill -s INT -- -$(cat group)");
    assert_eq!(finish(kill.current_dir(&desk.folder), LONG_LIMIT, b"").0, 0);
}

#[test]
fn a_check_that_cannot_start_gets_a_message_and_exit_2() {
    let desk = Desk::new("no start");
    desk.write("class/Li.cs", RIGHT);
    desk.write("nobody/.DS_Store", "");
    let setup = r#"cp "$TESTS/check-class.sh" copy; mkdir bin
        for tool in cat dirname grep ls mktemp realpath rm sh timeout; do
            ln -s "$(command -v $tool)" bin
        done"#;
    assert_eq!(desk.shell(setup).0, 0);
    let run = |settings, folder| format!(r#"{settings} sh "$TESTS/check-class.sh" {folder}"#);
    for (command, message) in [
        (run("", ""), "usage: sh check-class.sh FOLDER"),
        (run("", "class class"), "usage: sh check-class.sh FOLDER"),
        (run("", r"'-a\c'"), r"no such folder: -a\c"),
        (run("", "class/Li.cs"), "no such folder: class/Li.cs"),
        (run("", "nobody"), "nobody in the folder: nobody"),
        (
            run("TMPDIR=none", "class"),
            "cannot make a temporary folder",
        ),
        (
            run("PATH=$PWD/bin", "class"),
            "check that you have: .NET SDK 6+",
        ),
        ("sh copy class".to_string(), "no answer key"),
    ] {
        let (code, stdout, stderr) = desk.shell(&command);
        assert_eq!((code, stdout.as_str()), (2, ""), "{command}");
        assert!(stderr.ends_with(&format!(" / {message}\n")), "{stderr}");
    }
}
