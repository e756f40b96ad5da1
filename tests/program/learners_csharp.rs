//! Builds edited copies of `Learner.cs` with the real .NET SDK, and plays them.

use crate::common::child::{finish, piped, sh, LONG_LIMIT, RUN_LIMIT};
use crate::common::dotnet::OFFLINE_BUILD;
use crate::folder::empty_folder;
use std::fs;
use std::path::PathBuf;

pub const RIGHT: &str = include_str!("Learner.cs");

/// A build takes seconds, so all copies share one. This starts the class that its argument names.
const STARTER: &str = r#"Type.GetType(args[0])!.GetMethod("Main")!.Invoke(null, null);"#;

const BUILD: &str = r#"dotnet new console --name copies --output . --no-restore &&
    printf '%s\n' "$STARTER" >Program.cs &&
    dotnet build --output built"#;

pub struct Program {
    dll: PathBuf,
    class: String,
}

/// One program for each of the `sources`, in the folder of this `name`.
pub fn build(name: &str, sources: &[String]) -> Vec<Program> {
    let folder = empty_folder(name);
    let mut programs = Vec::new();
    for (i, source) in sources.iter().enumerate() {
        let class = format!("Learner{i}");
        let renamed = source.replace("class Learner", &format!("class {class}"));
        fs::write(folder.join(format!("{class}.cs")), renamed).unwrap();
        let dll = folder.join("built/copies.dll");
        programs.push(Program { dll, class });
    }
    let mut dotnet = sh(&format!("{OFFLINE_BUILD}\n{BUILD}"));
    dotnet.current_dir(&folder).env("STARTER", STARTER);
    let (code, log, errors) = finish(&mut dotnet, LONG_LIMIT, b"");
    assert_eq!(code, 0, "{log}{errors}");
    programs
}

impl Program {
    /// What it prints for `input`, cut at its prompts: the start, then the answer to each line.
    pub fn turns(&self, input: &str) -> Vec<String> {
        let mut dotnet = piped("dotnet");
        dotnet.arg(&self.dll).arg(&self.class);
        dotnet.env("LC_ALL", "C.UTF-8");
        let (code, output, errors) = finish(&mut dotnet, RUN_LIMIT, input.as_bytes());
        assert_eq!(code, 0, "{errors}");
        let turns = output.split_terminator("w/s/a/d?\n");
        turns.map(String::from).collect()
    }
}
