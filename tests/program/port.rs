//! Runs the port with some arguments and some input.

use crate::common::child::{finish, piped, Outcome, PATH, RUN_LIMIT};
use crate::common::compare::{assert_same, clip};

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(piped(PATH).args(args), RUN_LIMIT, input.as_ref())
}

/// The standard output of a run that must exit with 0 and leave standard error empty.
#[track_caller]
pub fn play(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let (code, stdout, stderr) = run(args, input);
    assert_same(&stderr, "", ("standard error", args));
    assert_eq!(code, 0, "{}", clip(args));
    stdout
}

/// The input with each of `keys` on a line of its own.
pub fn typed(keys: &[char]) -> String {
    keys.iter().map(|key| format!("{key}\n")).collect()
}

/// Cuts a command into words at spaces, except between double quotes.
pub fn shell_words(command: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (i, part) in command.split('"').enumerate() {
        if i % 2 == 0 {
            words.extend(part.split_whitespace());
        } else {
            words.push(part);
        }
    }
    words
}
