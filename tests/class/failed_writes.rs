//! A script that cannot write names the place, blames no student, and exits with 2.

use crate::common::child::Outcome;
use crate::csharp::RIGHT;
use crate::desk::Desk;
use crate::expected::{cause, cause_lines};
use crate::sdk::{check_class, class_desk, take_turn, WITH_OUR_DOTNET};
use crate::student::{like_the_lesson, Student};

const CANNOT_WRITE: &str =
    "无法写入，请确认磁盘没有满 / cannot write; check that the disk is not full: ";
const STANDARD_OUTPUT: &str = "标准输出 / standard output";
const SCRATCH_FOLDER: &str = "/tmp/tmp.";

/// Goes on the PATH as `mktemp`. In the new folder, the file `$full` acts as on a full disk.
/// To a reader it is endless, so the script must have something to write there first.
const FOLDER_WITH_A_FULL_FILE: &str = r#"#!/bin/sh
folder=$(command -p mktemp "$@")
ln -s /dev/full "$folder/$full"
echo "$folder""#;

/// Goes on the PATH as `dotnet`. A build can write nothing to its log.
const DOTNET_WITH_A_FULL_LOG: &str = r#"#!/bin/sh
[ "$1" != build ] || exec >/dev/full 2>&1
ulimit -c 0
exec "$real_dotnet" "$@""#;

#[track_caller]
fn assert_cannot_write((code, stdout, stderr): Outcome, place: &str) {
    assert_eq!(code, 2, "{stdout}{stderr}");
    let (_, named) = stderr.split_once(CANNOT_WRITE).expect(&stderr);
    assert!(named.contains(place), "{place}\n{stderr}");
    // A blank line would begin the marks.
    for blame in [
        "\n\n",
        ": differs",
        cause::NO_BUILD,
        cause::UNFINISHED_BUILD,
    ] {
        assert!(!stdout.contains(blame), "{stdout}");
    }
}

#[test]
fn one_programs_report_is_lost() {
    let student = Student::new("lost report", like_the_lesson, "");
    let outcome = student.shell(r#"sh "$CHECK" sh student.exe >/dev/full"#);
    assert_cannot_write(outcome, STANDARD_OUTPUT);
}

#[test]
fn one_programs_scratch_files_are_cut_short() {
    // A block is 512 bytes. Four hold the answer key and one run's grids, but not all runs'.
    for (blocks, script) in [
        (0, "cat $run"),
        (4, "cat $run"),
        (4, "[ $run != ddw ] || seq 1000; cat $run"),
    ] {
        let student = Student::scripted("cut short", like_the_lesson, script);
        let command = format!(r#"trap '' XFSZ; ulimit -f {blocks}; sh "$CHECK" sh student.exe"#);
        assert_cannot_write(student.shell(&command), SCRATCH_FOLDER);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_output_of_a_class_is_lost() {
    let _turn = take_turn();
    let desk = Desk::new("lost output");
    desk.write("class/Li.cs", RIGHT);
    let outcome = desk.shell(r#"sh "$TESTS/check-class.sh" class >/dev/full"#);
    assert_cannot_write(outcome, STANDARD_OUTPUT);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_marks_or_another_scratch_file_of_a_class_are_lost() {
    let _turn = take_turn();
    let desk = Desk::new("lost marks");
    desk.write("class/01.cs", RIGHT);
    desk.write("class/02.py", "print(2048)");
    desk.write("bin/mktemp", FOLDER_WITH_A_FULL_FILE);
    for file in ["marks", "causes", "files", "projects", "sources"] {
        let command = format!(
            r#"chmod +x bin/mktemp
            PATH="$PWD/bin:$PATH" full={file} sh "$TESTS/check-class.sh" class"#
        );
        assert_cannot_write(desk.shell(&command), &format!("/{file}\n"));
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_compiler_cannot_write_although_the_script_can() {
    let _turn = take_turn();
    let desk = Desk::new("lost build");
    desk.write("class/Li.cs", RIGHT);
    // The SDK takes this variable as the name of one more file for the compiler to write.
    let command = r#"ln -s /dev/full full
        ErrorLog=../../../full sh "$TESTS/check-class.sh" class"#;
    assert_cannot_write(desk.shell(command), SCRATCH_FOLDER);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_log_of_a_build_stays_empty_although_the_script_can_write() {
    let _turn = take_turn();
    let desk = Desk::new("lost log");
    desk.write("class/Li.cs", RIGHT);
    desk.write("bin/dotnet", DOTNET_WITH_A_FULL_LOG);
    let command = format!(r#"{WITH_OUR_DOTNET}; sh "$TESTS/check-class.sh" class"#);
    assert_cannot_write(desk.shell(&command), SCRATCH_FOLDER);
}

#[test]
fn a_quota_is_recognised_in_the_words_of_glibc_macos_and_musl_even_if_the_sdk_is_then_killed() {
    let desk = Desk::new("quota");
    desk.write("class/Li.cs", RIGHT);
    for words in [
        "Disk quota exceeded",
        "Disc quota exceeded",
        "Quota exceeded",
    ] {
        desk.write(
            "bin/dotnet",
            format!("#!/bin/sh\necho {words}; kill -s KILL $$"),
        );
        let command = format!(r#"{WITH_OUR_DOTNET}; sh "$TESTS/check-class.sh" class"#);
        assert_cannot_write(desk.shell(&command), SCRATCH_FOLDER);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_hand_in_that_fails_in_its_own_way_is_not_taken_for_a_full_disk() {
    let desk = class_desk("not the disk");
    let error = format!("#error No space left on device\n{RIGHT}");
    desk.write("class/01.cs", error);
    desk.write("class/02/Game.cs", RIGHT);
    desk.write("class/02/cannot be\ncopied.cs", "");
    let (code, printed, _) = check_class(&desk);
    assert_eq!(code, 1, "{printed}");
    // The second never reaches the compiler, so the first one's errors must not count for it.
    let cause = cause_lines("02", cause::UNFINISHED_BUILD, None);
    let ending = format!("{cause}\n01.cs: not checked\n02: not checked\n");
    assert!(printed.ends_with(&ending), "{printed}");
}
