//! The reports, causes and marks that `check-class.sh` gives.

use crate::common::compare::assert_same;
use crate::csharp::RIGHT;
use crate::desk::Desk;
use crate::expected::*;
use crate::hand_ins::{causes, hand_in, MARKS};
use crate::sdk::{check_class, check_class_with, class_desk};

/// A teacher's settings that give the SDK's log another form. No report may show them.
const FANCY_LOG: &str = "MSBUILDTERMINALLOGGER=on MSBUILDLIVELOGGER=on \
    DOTNET_CLI_CONFIGURE_MSBUILD_TERMINAL_LOGGER=true \
    DOTNET_SYSTEM_CONSOLE_ALLOW_ANSI_COLOR_REDIRECTION=1 FORCE_COLOR=1 TERM=xterm-256color";

#[test]
#[ignore = "needs the .NET SDK"]
fn every_hand_in_gets_a_true_line_and_its_cause_and_stays_as_it_was() {
    let desk = class_desk("whole class");
    hand_in(&desk);
    let listing = || desk.shell("find . ! -name tmp -printf '%i %s %T@\\n'").1;
    let before = listing();
    let (code, printed, stderr) = check_class_with(FANCY_LOG, &desk);
    assert_eq!((code, stderr.as_str()), (1, ""), "{printed}");
    assert_same(&listing(), &before, "the folder");
    assert!(!printed.contains('\x1B'), "{printed:?}");

    let (reports, summary) = printed.split_once("\n\n").unwrap();
    assert_eq!(summary, causes() + "\n" + MARKS, "{reports}");

    let report_on = |name| {
        reports
            .split("== ")
            .find(|part| part.starts_with(name))
            .expect(name)
    };
    for (name, shown) in [
        ("-n Li", &format!("\\c/作业/Day05\n{ALL_SAME}")[..]),
        ("Old .NET", "project: Old .NET\n"),
        ("a wrong one", WRONG_PAIR),
        ("another board", OTHER_GRIDS),
        ("any key", "Main() in Day05/R&D \\1/游戏.cs:line 11\n"),
        ("any key", NO_GRID),
        ("empty", cause::NO_CSHARP),
        ("no board", cause::NO_BOARD),
        ("no project", "project: no project/src\n"),
        ("spread", "\n  Game/Game.cs(5,14): error CS0246"),
        ("stray copy", "\n  Day05/备份/Program.cs(5,7): error CS0101"),
        ("two days", &format!("Day05\n{ALL_SAME}swa: differs\n")),
        ("zipped.zip", cause::NO_CSHARP),
    ] {
        let report = report_on(name);
        assert!(report.contains(shown), "{shown}\n{report}");
    }

    // Six lines lack their semicolon, and the first five are shown.
    let errors = ["14,78", "16,45", "19,92", "20,92", "35,59"]
        .map(|place| format!("  游戏.cs({place}): error CS1002: ; expected\n"))
        .concat();
    let cause = cause::NO_BUILD;
    let expected =
        format!("broken\n项目 / project: broken\n{errors}无法检查 / cannot check: {cause}\n");
    assert_same(report_on("broken"), &expected, "compiler errors");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_class_that_is_all_the_same_exits_with_0() {
    let desk = Desk::new("right class");
    desk.write("class/Li.cs", RIGHT);
    let (code, printed, stderr) = check_class(&desk);
    assert_eq!((code, stderr.as_str()), (0, ""), "{printed}");
    let expected = format!("== Li.cs\n项目 / project: Li.cs\n{ALL_SAME}\nLi.cs: same\n");
    assert_same(&printed, &expected, "one student");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_class_with_nobody_checked_exits_with_1() {
    let desk = Desk::new("unchecked class");
    desk.write("class/01.py", "print(2048)");
    let (code, printed, stderr) = check_class(&desk);
    assert_eq!((code, stderr.as_str()), (1, ""), "{printed}");
    let cause = cause::NO_CSHARP;
    let summary = format!("\n\n  01.py: {cause}\n\n01.py: not checked\n");
    assert!(printed.ends_with(&summary), "{printed}");
}
