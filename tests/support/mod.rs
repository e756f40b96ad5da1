//! How `tests/lesson.rs` runs a table of cases and reports a wrong result.

use std::fmt::Debug;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

/// Far longer than any call takes. It only turns an endless loop into a failure.
const PATIENCE: Duration = Duration::from_secs(5);

/// Calls `function` on each input. The test fails at the first result that is
/// not the expected one, and also if the function panics or never returns.
#[track_caller]
pub fn check<Input, Output>(name: &str, function: fn(Input) -> Output, cases: &[(Input, Output)])
where
    Input: Copy + Debug + Send + 'static,
    Output: PartialEq + Debug + Send + 'static,
{
    // A backtrace would bury the report, so none is printed whatever RUST_BACKTRACE says.
    panic::set_hook(Box::new(|message| {
        eprintln!("{}", message.to_string().replacen('\n', " ", 1));
    }));

    let inputs: Vec<Input> = cases.iter().map(|case| case.0).collect();
    let (sender, results) = mpsc::channel();
    thread::spawn(move || {
        for input in inputs {
            if sender.send(function(input)).is_err() {
                break; // the test has failed already
            }
        }
    });

    for (input, expected) in cases {
        let got = match results.recv_timeout(PATIENCE) {
            Ok(result) if result == *expected => continue,
            Ok(result) => show(&result),
            Err(RecvTimeoutError::Disconnected) => "崩溃 panic".to_string(),
            Err(RecvTimeoutError::Timeout) => "死循环 endless loop".to_string(),
        };
        panic!("{name}:{}", table(&show(input), &show(expected), &got));
    }
}

/// A value as Rust prints it, but a board with one row to a line.
fn show(value: &impl Debug) -> String {
    let text = format!("{value:?}").replace("], [", "]\n[");
    text.replace("[[", "[").replace("]]", "]")
}

/// Three texts side by side, under their headings.
fn table(input: &str, expected: &str, got: &str) -> String {
    let width = |text: &str| text.lines().map(str::len).fold(13, usize::max) + 4;
    let (first, second) = (width(input), width(expected));
    // Each Chinese word takes four columns of the screen, and its space a fifth.
    let mut table = format!(
        "\n输入 {:a$}应为 {:b$}实得 got",
        "input",
        "expected",
        a = first - 5,
        b = second - 5
    );
    for r in 0..input.lines().count() {
        let [a, b, c] = [input, expected, got].map(|text| text.lines().nth(r).unwrap_or(""));
        table += format!("\n{a:first$}{b:second$}{c}").trim_end();
    }
    table
}
