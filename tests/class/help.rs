//! `--help` and `-h`, which both scripts answer even on a machine that is not set up.

use crate::desk::Desk;
use std::fs;

#[test]
fn help_gives_the_usage_and_a_path_that_leads_to_the_teachers_page() {
    let desk = Desk::new("help");
    let setup = r#"mkdir bin; for tool in dirname realpath sh; do
        ln -s "$(command -v $tool)" bin; done"#;
    assert_eq!(desk.shell(setup).0, 0);
    let class = "check-class.sh [--no-sandbox] FOLDER";
    for (command, usage) in [
        ("check-class.sh", class),
        ("check-class.sh --no-sandbox", class),
        ("check-student.sh", "check-student.sh mono student.exe"),
    ] {
        for flag in ["--help", "-h"] {
            let command = format!(r#"PATH=$PWD/bin sh "$TESTS"/{command} {flag}"#);
            let (code, stdout, stderr) = desk.shell(&command);
            assert_eq!((code, stderr.as_str()), (0, ""), "{command}");
            let start = format!("用法 / usage: sh {usage}\n老师的手册 / the teacher's page: ");
            let path = stdout.strip_prefix(&start).expect(&stdout).trim_end();
            let page = fs::read_to_string(path).expect(path);
            assert!(page == include_str!("../README.md"), "{path}");
        }
    }
}
