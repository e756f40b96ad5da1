//! A stand-in for `mono student.exe`: an sh script that prints the C# program's
//! recorded results, in the ways that students do.

use super::expected::ALL_SAME;
use crate::child::{finish, sh, Outcome, LONG_LIMIT};
use crate::compare::assert_same;
use crate::runs::{recorded_runs, Run};
use crate::transcript::{grid, MENU};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Student {
    folder: PathBuf,
}

impl Student {
    /// Answers a run's three keys with `answer(run)`, then runs the sh command `ending`.
    pub fn new(name: &str, answer: impl Fn(Run) -> String, ending: &str) -> Student {
        Student::scripted(name, answer, &format!("cat $run; {ending}"))
    }

    /// The same, but the sh command `script` must itself print the answer, from the file `$run`.
    pub fn scripted(name: &str, answer: impl Fn(Run) -> String, script: &str) -> Student {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("学生 {name}"));
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(folder.join("tmp")).unwrap();
        for run in recorded_runs() {
            fs::write(folder.join(String::from_iter(run.keys)), answer(run)).unwrap();
        }
        let script = format!("read -r a; read -r b; read -r c; run=$a$b$c; {script}");
        fs::write(folder.join("student.exe"), script).unwrap();
        Student { folder }
    }

    /// Runs an sh command in the student's folder, with the class check's path in
    /// `$CHECK`. Whatever it does, it must leave no temporary file.
    pub fn shell(&self, command: &str) -> Outcome {
        let check = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/check-student.sh");
        let tmp = self.folder.join("tmp");
        let mut shell = sh(command);
        shell.env("CHECK", check).env("TMPDIR", &tmp);
        let outcome = finish(shell.current_dir(&self.folder), LONG_LIMIT, b"");
        assert_eq!(fs::read_dir(tmp).unwrap().count(), 0, "{command}");
        outcome
    }

    /// What the class check prints. Its exit code must agree.
    pub fn report(&self) -> String {
        let (code, report, stderr) = self.shell(r#"sh "$CHECK" sh student.exe"#);
        assert_same(&stderr, "", &self.folder);
        assert_eq!(code, i32::from(report != ALL_SAME), "{report}");
        report
    }
}

pub fn like_the_lesson(run: Run) -> String {
    run.boards.map(|board| grid(board) + MENU).join("移\n")
}

pub fn silent(_: Run) -> String {
    String::new()
}

/// The runs that `report` says differ.
pub fn differing(report: &str) -> Vec<&str> {
    let lines = report.lines();
    lines.filter_map(|l| l.strip_suffix(": differs")).collect()
}
