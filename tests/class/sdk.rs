//! Runs the real .NET SDK. The tests that do so are `#[ignore]`d, and `.ci/run` asks for them.

use crate::common::child::{Outcome, LONG_LIMIT};
use crate::desk::{manuals_command, Desk};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Puts the desk's `bin/dotnet` on the PATH, and gives it the SDK's own as `$real_dotnet`.
pub const WITH_OUR_DOTNET: &str = r#"chmod +x bin/dotnet
    export real_dotnet="$(command -v dotnet)" PATH="$PWD/bin:$PATH""#;

/// The tests take turns: two first uses of SDK 6 at once collide on its template cache.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static SDK: Mutex<()> = Mutex::new(());
    SDK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A desk with time for many builds.
pub fn class_desk(name: &str) -> Desk {
    let mut desk = Desk::new(name);
    desk.limit = 15 * LONG_LIMIT;
    desk
}

/// Runs the manual's class command on the desk's folder `class`.
pub fn check_class(desk: &Desk) -> Outcome {
    check_class_with("", desk)
}

/// The same, with these NAME=VALUE `settings` in the teacher's environment.
pub fn check_class_with(settings: &str, desk: &Desk) -> Outcome {
    run_manuals_command("check-class.sh FOLDER", settings, desk)
}

/// The same, with `--no-sandbox`.
pub fn check_class_unconfined(settings: &str, desk: &Desk) -> Outcome {
    run_manuals_command("--no-sandbox", settings, desk)
}

fn run_manuals_command(text: &str, settings: &str, desk: &Desk) -> Outcome {
    let _turn = take_turn();
    let command = manuals_command(text).replace("FOLDER", "class");
    desk.shell(&format!("{settings} {command}"))
}
