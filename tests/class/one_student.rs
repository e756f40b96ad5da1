//! What goes wrong with one student does not stop the class.

use crate::common::compare::assert_same;
use crate::csharp::{starting_with, RIGHT};
use crate::expected::{cause, cause_lines, ALL_SAME};
use crate::sdk::{check_class, class_desk, take_turn, WITH_OUR_DOTNET};
use crate::student::{like_the_lesson, Student};

/// Goes on the PATH as `dotnet`. It is the real one, but stops a build as the source's last
/// line says. `timeout` takes ALRM for the end of its time, once it has begun to wait.
const STOPPING_DOTNET: &str = r#"#!/bin/sh
[ "$1" != build ] || case $(tail -n 1 work/copy/1.cs) in
  *killed) kill -s KILL $$ ;;
  *slow)
    until grep -q 'State:.S' /proc/$PPID/status; do sleep 0.01; done
    kill -s ALRM $PPID
    exec sleep 600 ;;
  *interrupted) { until [ -s log ]; do sleep 0.01; done; kill -s INT $$; } & ;;
  *terminated) { until [ -s log ]; do sleep 0.01; done; kill -s TERM $$; } & ;;
esac
exec "$real_dotnet" "$@""#;

#[test]
#[ignore = "needs the .NET SDK"]
fn a_build_that_is_stopped_did_not_finish_and_the_class_goes_on() {
    let _turn = take_turn();
    let desk = class_desk("stopped builds");
    desk.write("bin/dotnet", STOPPING_DOTNET);
    let mut causes = String::new();
    let mut marks = String::new();
    for fate in ["interrupted", "killed", "slow", "terminated"] {
        let name = format!("{fate}.cs");
        desk.write(format!("class/{name}"), format!("{RIGHT}// {fate}"));
        causes += &cause_lines(&name, cause::UNFINISHED_BUILD, None);
        marks += &format!("{name}: not checked\n");
    }
    desk.write("class/张三.cs", RIGHT);
    let expected = format!("{causes}\n{marks}张三.cs: same\n");

    // Bash is the sh of Git Bash and macOS.
    for shell in ["sh", "bash"] {
        let command = format!(r#"{WITH_OUR_DOTNET}; {shell} "$TESTS/check-class.sh" class"#);
        let (code, printed, stderr) = desk.shell(&command);
        assert_eq!(code, 1, "{shell}\n{printed}{stderr}");
        let (reports, last_screen) = printed.split_once("\n\n").unwrap();
        assert_same(last_screen, &expected, reports);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_compiler_that_dies_without_a_word_does_not_blame_the_source() {
    let _turn = take_turn();
    let desk = class_desk("dead compiler");
    desk.write("class/Li.cs", RIGHT);
    // The SDK takes these variables as the compiler to run.
    let command = r#"CscToolPath=/bin CscToolExe=false sh "$TESTS/check-class.sh" class"#;
    let (code, printed, _) = desk.shell(command);
    assert_eq!(code, 1, "{printed}");
    let cause = cause_lines("Li.cs", cause::UNFINISHED_BUILD, None);
    let (_, under_the_cause) = printed.split_once(&cause).expect(&printed);
    assert!(under_the_cause.contains(": error MSB6006"), "{printed}");
}

#[test]
fn emptying_the_temporary_folder_by_any_of_its_names_does_not_reach_the_checks_files() {
    let ending = r#"rm -rf "${TMPDIR:?}"/* "${TMP:?}"/* "${TEMP:?}"/*"#;
    let student = Student::new("tidy", like_the_lesson, ending);
    let command = r#"TMP=$TMPDIR TEMP=$TMPDIR sh "$CHECK" sh student.exe"#;
    let (code, report, stderr) = student.shell(command);
    assert_eq!((code, &report[..], &stderr[..]), (0, ALL_SAME, ""));
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_program_that_deletes_its_temporary_files_is_marked_and_the_class_goes_on() {
    let desk = class_desk("tidy class");
    for (name, deletion) in [
        (
            "files",
            "foreach (var file in Directory.GetFiles(Path.GetTempPath())) File.Delete(file);",
        ),
        ("folder", "Directory.Delete(Path.GetTempPath(), true);"),
    ] {
        // Another run may have been there first.
        let tidy = format!("try {{ {deletion} }} catch (IOException) {{ }}");
        desk.write(format!("class/{name}.cs"), starting_with(&tidy, RIGHT));
    }
    desk.write("class/next.cs", RIGHT);
    let (code, printed, stderr) = check_class(&desk);
    assert_eq!((code, stderr.as_str()), (0, ""), "{printed}");
    let marks = "\n\nfiles.cs: same\nfolder.cs: same\nnext.cs: same\n";
    assert!(printed.ends_with(marks), "{printed}");
}
