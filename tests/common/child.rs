//! Runs child processes. One that runs or prints far too long fails its test and is ended.

use std::io::{Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Once;
use std::thread;
use std::time::{Duration, Instant};

pub const PATH: &str = env!("CARGO_BIN_EXE_lesson2048");

// The limits are far above what any test needs. They measure nothing.
pub const RUN_LIMIT: Duration = Duration::from_secs(10);
/// For scripts and builds.
#[cfg(unix)]
pub const LONG_LIMIT: Duration = Duration::from_secs(60);
const OUTPUT_LIMIT: usize = 256 * 1024;

/// Exit code, standard output and standard error.
pub type Outcome = (i32, String, String);

/// Our ends of a child's three streams, where they are pipes.
pub struct Pipes {
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
}

/// A command with a pipe on each of its three streams.
pub fn piped(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Starts the child, lets `talk` use its pipes, and returns the exit code with
/// what `talk` returned. Ending the child at `limit` also frees a blocked `talk`.
pub fn supervise<T: Send>(
    command: &mut Command,
    limit: Duration,
    talk: impl FnOnce(Pipes) -> T + Send,
) -> (i32, T) {
    // A backtrace would bury the report, so none is printed whatever RUST_BACKTRACE says.
    static HOOK: Once = Once::new();
    HOOK.call_once(|| std::panic::set_hook(Box::new(|message| eprintln!("{message}"))));

    let mut child = command.spawn().unwrap();
    let deadline = Instant::now() + limit;
    let pipes = Pipes {
        stdin: child.stdin.take(),
        stdout: child.stdout.take(),
        stderr: child.stderr.take(),
    };
    thread::scope(|scope| {
        let talking = scope.spawn(|| talk(pipes));
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                child.kill().unwrap();
                child.wait().unwrap();
                panic!("the child was still running after {limit:?}");
            }
            thread::sleep(Duration::from_millis(1));
        }
        let said = talking.join().unwrap();
        let code = child.wait().unwrap().code();
        (code.expect("the child was ended by a signal"), said)
    })
}

/// All that comes through a pipe, if there is one.
pub fn read_all(pipe: Option<impl Read>) -> String {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        let mut limited = pipe.take(OUTPUT_LIMIT as u64);
        limited.read_to_end(&mut bytes).unwrap();
    }
    assert!(bytes.len() < OUTPUT_LIMIT, "the child printed without end");
    String::from_utf8(bytes).unwrap()
}

/// Sends `input`, ends the input, and returns standard output and standard error.
pub fn exchange(pipes: Pipes, input: &[u8]) -> (String, String) {
    thread::scope(|scope| {
        // This write fails if the program exits early, as some tests expect it to.
        scope.spawn(|| pipes.stdin.unwrap().write_all(input));
        let stderr = scope.spawn(|| read_all(pipes.stderr));
        (read_all(pipes.stdout), stderr.join().unwrap())
    })
}

pub fn finish(command: &mut Command, limit: Duration, input: &[u8]) -> Outcome {
    let (code, (stdout, stderr)) = supervise(command, limit, |pipes| exchange(pipes, input));
    (code, stdout, stderr)
}

/// An sh script in which `$0` is the program. `timeout` comes first,
/// because it also ends all that the script has started.
#[cfg(target_os = "linux")]
pub fn sh(script: &str) -> Command {
    sh_within(script, LONG_LIMIT)
}

/// The same, for a script that is supervised with another `limit`.
#[cfg(target_os = "linux")]
pub fn sh_within(script: &str, limit: Duration) -> Command {
    let seconds = (limit - RUN_LIMIT).as_secs().to_string();
    let mut command = piped("timeout");
    command.args(["-s", "KILL", &seconds, "sh", "-c", script, PATH]);
    command
}
