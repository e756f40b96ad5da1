//! `check-class.sh` as a process: where it can work, and how it gives up and is interrupted.

use crate::common::child::{finish, sh, LONG_LIMIT};
use crate::csharp::RIGHT;
use crate::desk::Desk;
use crate::sdk::take_turn;
use std::thread;
use std::time::{Duration, Instant};

#[test]
#[ignore = "needs the .NET SDK"]
fn ctrl_c_at_any_step_stops_the_class_and_leaves_no_file_or_process() {
    let _turn = take_turn();
    // Ctrl-C goes to a whole process group, so the script gets one of its own.
    let script = r#"setsid sh -c 'echo $$ >group; exec sh "$TESTS/check-class.sh" class'
        echo "exit $?""#;
    for step in [
        "dotnet new",
        "dotnet build",
        "bincore/csc",
        "dotnet student.dll",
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
    desk.write("nobody/__MACOSX/._Li.cs", "");
    desk.write("nobody/Thumbs.db", "");
    let setup = r#"cp "$TESTS/check-class.sh" copy; mkdir bin timer
        for tool in cat dirname grep mktemp realpath rm sh; do
            ln -s "$(command -v $tool)" bin
        done
        ln -s "$(command -v timeout)" timer"#;
    assert_eq!(desk.shell(setup).0, 0);
    let run = |settings, folder| format!(r#"{settings} sh "$TESTS/check-class.sh" {folder}"#);
    let usage = "usage: sh check-class.sh [--no-sandbox] FOLDER";
    for (command, message) in [
        (run("", ""), usage),
        (run("", "class class"), usage),
        (run("", "--no-sandbox"), usage),
        (run("", "class --no-sandbox"), usage),
        (run("", r"'-a\c'"), r"no such folder: -a\c"),
        (run("", "class/Li.cs"), "no such folder: class/Li.cs"),
        (run("", "nobody"), "nobody in the folder: nobody"),
        (
            run("TMPDIR=none", "class"),
            "cannot make a temporary folder",
        ),
        (run("PATH=$PWD/bin", "class"), "command not found: timeout"),
        (
            run("PATH=$PWD/bin:$PWD/timer", "class"),
            "check that you have: .NET SDK 6+",
        ),
        ("sh copy class".to_string(), "no answer key"),
    ] {
        let (code, stdout, stderr) = desk.shell(&command);
        assert_eq!((code, stdout.as_str()), (2, ""), "{command}");
        assert!(stderr.ends_with(&format!(" / {message}\n")), "{stderr}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_student_check_that_cannot_judge_stops_the_class_and_blames_nobody() {
    let _turn = take_turn();
    let desk = Desk::new("short key");
    desk.write("class/01.cs", RIGHT);
    desk.write("class/02.cs", RIGHT);
    let command = r#"cp "$TESTS"/*.sh . && mkdir cases
        head -n 5 "$TESTS/cases/check.csv" >cases/check.csv
        sh check-class.sh class"#;
    let (code, stdout, stderr) = desk.shell(command);
    assert_eq!(
        (code, &stdout[..]),
        (2, "== 01.cs\n项目 / project: 01.cs\n")
    );
    assert!(stderr.contains("cannot read the answer key"), "{stderr}");
    assert!(stderr.ends_with("could not check: 01.cs\n"), "{stderr}");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn it_builds_offline_without_the_apphost_pack_and_in_an_oddly_named_folder() {
    let _turn = take_turn();
    let desk = Desk::new("no apphost, a=b");
    desk.write("class/01.cs", RIGHT);
    // The build lies below the desk, so this leaves it nowhere to download from.
    let offline = "<configuration><packageSources><clear/></packageSources></configuration>";
    desk.write("NuGet.Config", offline);
    let command = r#"sdks=$(dotnet --list-sdks | sed -n '$s/.*\[\(.*\)]/\1/p')
        mkdir packs && ln -s "$sdks"/../packs/*.Ref packs
        export NetCoreTargetingPackRoot="$PWD/packs" NUGET_PACKAGES="$PWD/nuget"
        sh "$TESTS/check-class.sh" class"#;
    let (code, stdout, _) = desk.shell(command);
    assert_eq!(
        (code, stdout.lines().last()),
        (0, Some("01.cs: same")),
        "{stdout}"
    );
}
