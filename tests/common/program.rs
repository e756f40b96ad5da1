//! Runs the real binary, and knows what the C# program prints.

use lesson2048::Board;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::thread;

pub const PATH: &str = env!("CARGO_BIN_EXE_lesson2048");
pub const MENU: &str =
    "输入您要进行的操作\n1.上移：输入w\n2.下移：输入s\n3.左移：输入a\n4.右移：输入d\n";
pub const REJECTION: &str = "输入有误，请输入'w'、's'、'a'、'd'中的任意字符\n";

/// The C# program's output for one `w`.
pub const UP: &str = include_str!("../cases/up.out");

pub fn grid(board: Board) -> String {
    board
        .map(|[a, b, c, d]| format!("{a}\t{b}\t{c}\t{d}\t\n"))
        .concat()
}

/// What the C# program prints before it first waits for input.
pub fn opening() -> String {
    grid(super::START) + MENU
}

/// A command with a pipe on each of its three streams.
pub fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Sends `input`, ends the input, and waits for the exit.
pub fn finish(mut child: Child, input: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // This write fails if the program exits early, as some tests expect it to.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// Exit code, standard output and standard error.
pub fn outcome(output: Output) -> (i32, String, String) {
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    outcome(finish(
        piped(PATH).args(args).spawn().unwrap(),
        input.as_ref(),
    ))
}

/// The standard output of a run that must exit with 0 and leave standard error empty.
pub fn play(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (code, stdout, stderr) = run(args, input);
    assert_eq!((code, stderr.as_str()), (0, ""), "{args:?}");
    stdout
}
