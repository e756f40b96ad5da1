//! A folder in which a test runs the two scripts, as a teacher would.

use crate::common::child::{finish, sh_within, Outcome, LONG_LIMIT};
use crate::common::manual::teachers_block_with;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Desk {
    pub folder: PathBuf,
    pub limit: Duration,
}

impl Desk {
    /// Empties the folder of this `name`, so no other test, ignored or not, may use the name.
    pub fn new(name: &str) -> Desk {
        Desk::at(Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("学生 {name}")))
    }

    /// The same, in any `folder`.
    pub fn at(folder: PathBuf) -> Desk {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(folder.join("tmp")).unwrap();
        let limit = LONG_LIMIT;
        Desk { folder, limit }
    }

    pub fn write(&self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Runs an sh command here, with the scripts' folder in `$TESTS` and `check-student.sh`
    /// in `$CHECK`. Whatever it does, it must leave no temporary file and no process.
    pub fn shell(&self, command: &str) -> Outcome {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
        let tmp = self.folder.join("tmp");
        let mut shell = sh_within(command, self.limit);
        shell.env("CHECK", tests.join("check-student.sh"));
        shell.env("TESTS", tests).env("TMPDIR", &tmp);
        let outcome = finish(shell.current_dir(&self.folder), self.limit, b"");
        assert_eq!(self.processes(), [""; 0], "{command}");
        assert_eq!(fs::read_dir(tmp).unwrap().count(), 0, "{command}");
        outcome
    }

    /// The commands of the processes that `shell` has led to, known by their `TMPDIR`.
    /// A sandbox has none, but its command names files in there, and nothing in it outlives it.
    /// Only sleeping ones count: one that was just killed is awake until it is gone.
    pub fn processes(&self) -> Vec<String> {
        let tmp = self.folder.join("tmp").display().to_string();
        let (variable, option) = (format!("TMPDIR={tmp}"), format!("--ro-bind {tmp}"));
        let command_of = |process: PathBuf| {
            let read = |file| {
                let bytes = fs::read(process.join(file)).unwrap_or_default();
                String::from_utf8_lossy(&bytes).replace('\0', " ")
            };
            let asleep = read("status").contains("State:\tS");
            let command = read("cmdline");
            let ours = read("environ").contains(&variable) || command.contains(&option);
            (asleep && ours).then_some(command)
        };
        let all = fs::read_dir("/proc").unwrap().flatten();
        all.filter_map(|entry| command_of(entry.path())).collect()
    }
}

/// The commands on the teacher's page that hold `text`, with the path that `Desk::shell` provides.
pub fn manuals_command(text: &str) -> String {
    let shown = teachers_block_with(text).trim_end();
    shown.replace("path/to/tests", r#""$TESTS""#)
}
