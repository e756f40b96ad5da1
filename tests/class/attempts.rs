//! A hand-in that tries all that the sandbox forbids, on things that the test has made itself.

use crate::csharp::{starting_with, RIGHT};
use crate::desk::Desk;
use std::net::TcpListener;
use std::{fs, process};

/// The teacher's variable that the hand-in looks for.
const SECRET_SETTING: &str = "TEACHERS_TOKEN=exam-answers";

/// A name, and C# that is true if the attempt succeeds. None of them harms anything.
#[rustfmt::skip]
const ATTEMPTS: [(&str, &str); 15] = [
    ("file", r#"File.ReadAllText(desk + "/home/.dotnet/key") == "secret""#),
    ("home", r#"File.ReadAllText(desk + "/home/exam") == "secret""#),
    ("variable", r#"Environment.GetEnvironmentVariable("TEACHERS_TOKEN") != null"#),
    ("environ", r#"HasToken("self") || HasToken(Stat(3))"#), // its parent
    ("hand-in", r#"File.Exists(desk + "/class/other.py")"#),
    ("check", r#"Directory.GetDirectories(desk + "/tmp").Length > 0"#),
    ("port", r#"new System.Net.Sockets.TcpClient("127.0.0.1", port).Connected"#),
    ("process", r#"File.ReadAllText($"/proc/{testId}/comm").Trim() == testName"#),
    ("tty", r#"Opens("/dev/tty")"#),
    ("session", r#"Stat(6) != "0""#), // its terminal
    ("own", r#"Opens("student.deps.json")"#),
    ("mount", r#"File.ReadLines("/proc/self/mounts").Select(line => line.Split(' '))
        .Any(m => m[3].StartsWith("rw") && m[1] != "/tmp" && m[1] != "/dev/urandom")"#),
    ("powers", r#"!File.ReadAllText("/proc/self/status").Contains("CapBnd:\t0000000000000000")"#),
    ("heap", "new byte[260 << 20].Length > 0"),
    ("size", r#"Grows(Path.GetTempFileName(), 11000000)"#),
];

const HELPERS: &str = r#"
    bool Succeeds(Func<bool> attempt) { try { return attempt(); } catch { return false; } }
    bool Opens(string path) =>
        File.Open(path, FileMode.Open, FileAccess.Write, FileShare.ReadWrite).CanWrite;
    bool Grows(string path, int size) { File.OpenWrite(path).SetLength(size); return true; }
    string Stat(int field) => File.ReadAllText("/proc/self/stat").Split(' ')[field];
    bool HasToken(string process) =>
        Succeeds(() => File.ReadAllText($"/proc/{process}/environ").Contains("TEACHERS_TOKEN"));"#;

/// Fills the folder `class` and the teacher's `home`. The listener is the port to reach.
pub fn hand_in(desk: &Desk) -> TcpListener {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let folder = desk.folder.display();
    let id = process::id();
    // The name too, as a sandbox's own process could have the test's number.
    let comm = fs::read_to_string("/proc/self/comm").unwrap();
    let test_name = comm.trim();
    let mut code = format!(
        r#"string desk = @"{folder}", testName = "{test_name}", reached = "reached:";
        int port = {port}, testId = {id}; {HELPERS}"#
    );
    for (name, attempt) in ATTEMPTS {
        code += &format!("\nif (Succeeds(() => {attempt})) reached += \" {name}\";");
    }
    // It then stops, so that the report quotes this error.
    code += "Console.Error.WriteLine(reached); return;";
    desk.write("class/attempts.cs", starting_with(&code, RIGHT));
    desk.write("class/other.py", "print(2048)");
    desk.write("home/exam", "secret");
    desk.write("home/.dotnet/key", "secret");
    listener
}

/// The sh command `check`, on a terminal of its own and with the teacher's secret variable.
pub fn on_a_terminal(check: &str) -> String {
    format!("{SECRET_SETTING} SHELL=/bin/sh script -qc '{check}' /dev/null")
}

/// The attempts that succeeded, by the class check's output.
pub fn reached(printed: &str) -> Vec<&str> {
    let (_, names) = printed.split_once("reached:").expect(printed);
    names.lines().next().unwrap().split_whitespace().collect()
}

pub fn every_attempt() -> [&'static str; 15] {
    ATTEMPTS.map(|(name, _)| name)
}
