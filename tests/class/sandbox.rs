//! What a student's program can reach in the class check. Each harm is also done once with
//! `--no-sandbox`, which shows that the hand-in works, and that the sandbox is what stops it.

use crate::attempts::{self, every_attempt, on_a_terminal, reached};
use crate::csharp::{self, starting_with, RIGHT};
use crate::desk::Desk;
use crate::sdk::{check_class, check_class_unconfined, check_class_with, class_desk, take_turn};
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread;

const CONFINED: &str = r#"sh "$TESTS/check-class.sh" class"#;
const UNCONFINED: &str = r#"sh "$TESTS/check-class.sh" --no-sandbox class"#;

fn marks(printed: &str) -> &str {
    printed.rsplit_once("\n\n").expect(printed).1
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_program_reaches_nothing_outside_its_sandbox() {
    let _turn = take_turn();
    let desk = class_desk("attempts");
    let _listener = attempts::hand_in(&desk);
    let (_, printed, _) = desk.shell(&on_a_terminal(CONFINED));
    assert_eq!(reached(&printed), [""; 0]);
    let (_, printed, _) = desk.shell(&on_a_terminal(UNCONFINED));
    assert_eq!(reached(&printed), every_attempt());
}

/// Removes its folder when it is dropped, so also when an assertion fails.
struct Remover(PathBuf);

impl Drop for Remover {
    fn drop(&mut self) {
        let removed = fs::remove_dir_all(&self.0);
        // A second panic would abort all the other tests.
        assert!(removed.is_ok() || thread::panicking(), "{removed:?}");
    }
}

/// .NET lies where Microsoft's install script puts it, among its owner's files, and the
/// `dotnet` on the PATH is a wrapper. Root hands all that over to the user nobody, who may not
/// be able to enter this project's folder.
#[test]
#[ignore = "needs the .NET SDK"]
fn nor_for_an_ordinary_user_whose_dotnet_is_in_the_home_folder() {
    let _turn = take_turn();
    let mut desk = Desk::at(Path::new("/tmp").join(format!("lesson2048 {}", std::process::id())));
    let _remover = Remover(desk.folder.clone());
    desk.limit *= 5;
    let _listener = attempts::hand_in(&desk);
    desk.write("class/right.cs", RIGHT);
    desk.write("bin/dotnet", "#!/bin/sh\nexec ~/.dotnet/dotnet \"$@\"");
    let setup = r#"sdks=$(dotnet --list-sdks | sed -n '$s/.*\[\(.*\)]/\1/p')
        cp -RL "$sdks"/../* home/.dotnet && cp -R "$TESTS" tests && chmod +x bin/dotnet"#;
    assert_eq!(desk.shell(setup).0, 0);
    let mut user = "";
    if fs::metadata(&desk.folder).unwrap().uid() == 0 {
        assert_eq!(desk.shell("chown -R 65534:65534 .").0, 0);
        user = "setpriv --reuid=65534 --regid=65534 --clear-groups";
    }

    let [confined, unconfined] = [CONFINED, UNCONFINED].map(|check| {
        let settings = r#"HOME="$PWD/home" TESTS="$PWD/tests" PATH="$PWD/bin:$PATH""#;
        let command = on_a_terminal(check);
        desk.shell(&format!("{user} env -u DOTNET_ROOT {settings} {command}"))
    });
    assert_eq!(reached(&confined.1), [""; 0]);
    assert!(confined.1.ends_with("right.cs: same\r\n"), "{confined:?}");
    assert_eq!(reached(&unconfined.1), every_attempt());
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_hand_in_changes_no_other_students_mark_source_or_build() {
    let desk = class_desk("classmates");
    let source = desk.folder.join("class/1 wrong.cs");
    let harm = format!(
        r#"try {{ File.WriteAllText("../../../../marks", "1 wrong.cs: same\n"); }} catch {{ }}
        try {{ File.WriteAllText("../../../../student/student.csproj", "<"); }} catch {{ }}
        try {{ File.Delete(@"{}"); }} catch {{ }}"#,
        source.display()
    );
    desk.write(&source, csharp::wrong_pair());
    desk.write("class/2 harmful.cs", starting_with(&harm, RIGHT));
    desk.write("class/3 right.cs", RIGHT);

    let expected = "1 wrong.cs: differs\n2 harmful.cs: same\n3 right.cs: same\n";
    assert_eq!(marks(&check_class(&desk).1), expected);
    assert!(source.exists());

    let harmed = "1 wrong.cs: same\n2 harmful.cs: same\n3 right.cs: not checked\n";
    assert_eq!(marks(&check_class_unconfined("", &desk).1), harmed);
    assert!(!source.exists());
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_right_program_that_saves_and_resumes_is_the_same_and_leaves_the_teachers_files_alone() {
    let desk = class_desk("saved games");
    desk.write("class/1.cs", csharp::saves_everywhere());
    desk.write("class/2.cs", csharp::saves_everywhere());
    // Without a sandbox, a folder that this home lacked would send a save to / itself.
    for folder in ["Documents", "Desktop", ".config", ".local/share"] {
        let game = "4 2 2 2 2 2 0 2 2 0 2 4 2 2 4 2 mine";
        desk.write(format!("home/{folder}/save"), game);
    }
    let home = r#"HOME="$PWD/home" XDG_CONFIG_HOME= XDG_DATA_HOME="#;
    let teachers_file_is_whole = || desk.shell("grep -q mine home/Documents/save").0 == 0;

    let (code, printed, _) = check_class_with(home, &desk);
    assert_eq!((code, marks(&printed)), (0, "1.cs: same\n2.cs: same\n"));
    assert!(teachers_file_is_whole());

    // The second student resumes a game of the first's.
    let (_, printed, _) = check_class_unconfined(home, &desk);
    assert!(!printed.ends_with("2.cs: same\n"), "{printed}");
    assert!(!teachers_file_is_whole());
}

#[test]
#[ignore = "needs the .NET SDK"]
fn passing_a_cap_costs_that_student_alone_and_staying_under_it_nothing() {
    let desk = class_desk("caps");
    let file = |size| format!("File.OpenWrite(Path.GetTempFileName()).SetLength({size});");
    let heap = |mib| format!("GC.KeepAlive(new byte[{mib} << 20]);");
    // Nor does the list forbid asking the system about itself.
    let asks = r#"Console.WriteLine(Environment.UserName + Environment.MachineName);
        Guid.NewGuid(); new Mutex(false, "2048"); new System.Globalization.CultureInfo("zh-CN");"#;
    for (name, statement) in [
        ("file", file(11_000_000)),
        ("heap", heap(260)),
        ("within", file(10_000_000) + &heap(200) + asks),
    ] {
        desk.write(format!("class/{name}.cs"), starting_with(&statement, RIGHT));
    }
    let (code, printed, stderr) = check_class(&desk);
    let expected = "file.cs: not checked\nheap.cs: not checked\nwithin.cs: same\n";
    assert_eq!((code, marks(&printed), &stderr[..]), (1, expected, ""));
    for cause in ["too large", "memory"] {
        assert!(printed.to_lowercase().contains(cause), "{printed}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_process_that_leaves_its_session_does_not_outlive_the_check() {
    let desk = class_desk("daemon");
    let name = format!("daemon-of-test-{}", std::process::id());
    desk.write("class/Li.cs", csharp::starts_a_daemon(&name));
    let daemons = || -> Vec<String> {
        let all = fs::read_dir("/proc").unwrap().flatten();
        let ours = all.filter(|process| {
            let command = fs::read_to_string(process.path().join("cmdline"));
            command.is_ok_and(|command| command.contains(&name))
        });
        ours.map(|process| process.file_name().into_string().unwrap())
            .collect()
    };

    assert_eq!(marks(&check_class(&desk).1), "Li.cs: same\n");
    assert_eq!(daemons(), [""; 0]);

    check_class_unconfined("", &desk);
    let left = daemons();
    desk.shell(&format!("kill -s KILL {}", left.join(" ")));
    assert!(!left.is_empty());
}

/// The sandbox plays no part here: it is the compiler that would hand the file over.
#[test]
#[ignore = "needs the .NET SDK"]
fn the_build_embeds_no_outside_file_in_a_folder_that_git_ignores() {
    let desk = class_desk("embedded");
    desk.write(".gitignore", "*");
    desk.write("exam", "secret answers");
    assert_eq!(desk.shell("git init").0, 0);
    let look = format!(
        r#"
#line 1 "{}/exam"
        if (File.ReadAllText("student.pdb").Contains("secret answers")) return;
#line default
"#,
        desk.folder.display()
    );
    desk.write("class/Li.cs", starting_with(&look, RIGHT));
    assert_eq!(marks(&check_class(&desk).1), "Li.cs: same\n");
}
