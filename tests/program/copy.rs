//! Builds a copy of the project with a learner's edits. That takes seconds, so
//! the tests that do it are `#[ignore]`d, and `.ci/run` asks for them.

use crate::common::child::{finish, piped, LONG_LIMIT, RUN_LIMIT};
use crate::folder::empty_folder;
use std::fs;
use std::path::{Path, PathBuf};

/// Each edit is some code in `lib.rs` or `main.rs`, and what replaces it everywhere.
/// `profile` is `dev`, which `cargo run` uses, or `release`. Returns the program.
pub fn build(name: &str, profile: &str, edits: &[(&str, &str)]) -> PathBuf {
    build_with_warnings(name, profile, edits).0
}

/// The same, with what the compiler printed.
pub fn build_with_warnings(name: &str, profile: &str, edits: &[(&str, &str)]) -> (PathBuf, String) {
    let folder = empty_folder(name);
    let mut copy = piped("cp");
    copy.current_dir(env!("CARGO_MANIFEST_DIR"));
    copy.args(["-R", "Cargo.toml", "src"]).arg(&folder);
    assert_eq!(finish(&mut copy, RUN_LIMIT, b"").0, 0);

    let files = ["src/lib.rs", "src/main.rs"].map(|file| folder.join(file));
    let mut sources = files.clone().map(|file| code_in(&file));
    for (old, new) in edits {
        let found = sources.iter().any(|source| source.contains(old));
        assert!(found, "the source has no {old}");
        sources = sources.map(|source| source.replace(old, new));
    }
    for (file, source) in files.iter().zip(sources) {
        fs::write(file, source).unwrap();
    }
    install(&folder, profile)
}

/// Builds the project in `folder`. Returns the program, and what the compiler printed.
pub fn install(folder: &Path, profile: &str) -> (PathBuf, String) {
    // Unlike `build`, `install` puts the program in one place whatever the target.
    let mut cargo = piped(env!("CARGO"));
    cargo.current_dir(folder);
    cargo.args(["install", "--quiet", "--path=.", "--root=."]);
    cargo.args(["--target-dir=target", "--profile", profile]);
    let (code, _, errors) = finish(&mut cargo, LONG_LIMIT, b"");
    assert_eq!(code, 0, "{errors}");
    (folder.join("bin/lesson2048"), errors)
}

/// A file without its comments and indentation, so that no edit depends on them.
fn code_in(file: &Path) -> String {
    let mut code = "#![allow(unused)]\n".to_string();
    for line in fs::read_to_string(file).unwrap().lines() {
        code += line.split("//").next().unwrap().trim();
        code += "\n";
    }
    code
}
