//! What `check-class.sh` takes for a student.

use crate::csharp::{edited, BOARD};
use crate::desk::Desk;
use crate::sdk::check_class;

/// The marks and the standard error for a class that has these empty files.
fn marks_and_warning(name: &str, files: &[&str]) -> (String, String) {
    let desk = Desk::new(name);
    for file in files {
        desk.write(format!("class/{file}"), "");
    }
    let (code, printed, stderr) = check_class(&desk);
    assert_eq!(code, 1, "{stderr}");
    let (_, marks) = printed.rsplit_once("\n\n").unwrap();
    (marks.to_string(), stderr)
}

#[test]
#[ignore = "needs the .NET SDK"]
fn what_a_system_leaves_in_a_folder_is_no_student() {
    let files = [
        ".git/HEAD",
        "01/a.cs",
        "02/a.cs",
        "Thumbs.db",
        "__MACOSX/01/._a.cs",
        "desktop.ini",
    ];
    let marks = "01: not checked\n02: not checked\n".to_string();
    assert_eq!(marks_and_warning("litter", &files), (marks, String::new()));
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_folder_at_the_wrong_level_is_pointed_out_and_still_checked() {
    let unzipped = ["作业/01/a.cs", "作业/02/a.cs", "__MACOSX/作业/._01"];
    let project = ["Day05.csproj", "Program.cs"];
    for (files, seen, last_mark) in [
        (
            &unzipped[..],
            "FOLDER holds one folder",
            "作业: not checked\n",
        ),
        (
            &project,
            "FOLDER holds a .csproj",
            "Program.cs: not checked\n",
        ),
    ] {
        let (marks, warning) = marks_and_warning("level", files);
        assert!(marks.ends_with(last_mark), "{marks}");
        assert!(warning.contains(seen), "{warning}");
        assert!(warning.ends_with("each entry of FOLDER counts as one student\n"));
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_name_that_starts_with_dot_net_is_not_hidden_at_any_depth() {
    let desk = Desk::new("dot net");
    let write = |path, content: &str| desk.write(format!("class/.NET作业-01/.net/{path}"), content);
    write(".Net作业.csproj", "<Project />");
    write(".net游戏.cs", &edited(BOARD, "Start.Map"));
    write(
        "Data/Start.cs",
        &format!("class Start {{ public static int[,] Map = {BOARD}; }}"),
    );
    // Visual Studio's own file of such a name is still left out, wherever it lies.
    let generated = r#"[assembly: System.Runtime.Versioning.TargetFramework(".NETFramework")]"#;
    write(
        "temp/.NETFramework,Version=v4.7.2.AssemblyAttributes.cs",
        generated,
    );
    desk.write("class/.net-02.zip", "PK");

    let (_, printed, stderr) = check_class(&desk);
    assert_eq!(stderr, "");
    let marks = "\n\n.NET作业-01: same\n.net-02.zip: not checked\n";
    assert!(printed.ends_with(marks), "{printed}");
}
