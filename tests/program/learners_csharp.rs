//! Builds edited copies of `Learner.cs` with the real .NET SDK, and plays them on a terminal.

use crate::common::child::{finish, sh, LONG_LIMIT};
use crate::common::dotnet::OFFLINE_BUILD;
use crate::folder::empty_folder;
use std::fs;
use std::path::PathBuf;

/// A build takes seconds, so all copies share one. This starts the class that its argument names.
const STARTER: &str = r#"Type.GetType(args[0])!.GetMethod("Main")!.Invoke(null, null);"#;

const BUILD: &str = r#"dotnet new console --name copies --output . --no-restore &&
    printf '%s\n' "$STARTER" >Program.cs &&
    dotnet build --output built"#;

/// `script` gives the program a terminal to print on, since on a pipe `Console.Clear()` does
/// nothing. The letters come through a pipe, so that no echo of them falls among the prints.
const ON_A_TERMINAL: &str = r#"ulimit -c 0
    export SHELL=/bin/sh TERM=xterm LC_ALL=C.UTF-8
    script -qec 'printf %s "$INPUT" | dotnet "$DLL" "$CLASS"' /dev/null"#;

const CLEAR_SCREEN: &str = "\x1B[2J";
/// The keypad's set-up, the clearing of the scrollback, and the return before a new line.
const INVISIBLE: [&str; 3] = ["\x1B[?1h\x1B=", "\x1B[3J", "\r"];

/// The exit codes of a program that reads its input to the end, and of one that throws.
pub const ENDS: i32 = 0;
pub const THROWS: i32 = 134;

pub struct Program {
    dll: PathBuf,
    class: String,
    exit_code: i32,
}

/// One program for each of the `sources`, in the folder of this `name`. Every play of it must
/// end with `exit_code`.
pub fn build(name: &str, sources: &[String], exit_code: i32) -> Vec<Program> {
    let folder = empty_folder(name);
    let mut programs = Vec::new();
    for (i, source) in sources.iter().enumerate() {
        let class = format!("Learner{i}");
        let renamed = source.replace("class Learner", &format!("class {class}"));
        fs::write(folder.join(format!("{class}.cs")), renamed).unwrap();
        let dll = folder.join("built/copies.dll");
        programs.push(Program {
            dll,
            class,
            exit_code,
        });
    }
    let mut dotnet = sh(&format!("{OFFLINE_BUILD}\n{BUILD}"));
    dotnet.current_dir(&folder).env("STARTER", STARTER);
    let (code, log, errors) = finish(&mut dotnet, LONG_LIMIT, b"");
    assert_eq!(code, 0, "{log}{errors}");
    programs
}

impl Program {
    /// What a learner sees for `input`, cut at the prompts: the start, then the answer to each
    /// line. A crash's message is the last answer.
    pub fn turns(&self, input: &str) -> Vec<String> {
        let mut terminal = sh(ON_A_TERMINAL);
        terminal.env("DLL", &self.dll).env("CLASS", &self.class);
        let (code, sent, errors) = finish(terminal.env("INPUT", input), LONG_LIMIT, b"");
        assert_eq!(code, self.exit_code, "{sent}{errors}");
        let shown = INVISIBLE
            .iter()
            .fold(sent, |text, sign| text.replace(sign, ""));
        let left_on_the_screen = |turn: &str| turn.rsplit(CLEAR_SCREEN).next().unwrap().into();
        let turns = shown.split_terminator("w/s/a/d?\n");
        turns.map(left_on_the_screen).collect()
    }
}
