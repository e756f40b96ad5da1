//! The teacher's scripts. Plain `cargo test` leaves this crate out; run it with
//! `cargo test --test class -- --include-ignored`.

#![cfg(target_os = "linux")]

// Helpers. No test module imports from another.
mod attempts;
#[path = "../common/mod.rs"]
mod common;
mod csharp;
mod desk;
mod expected;
mod hand_ins;
mod runs;
mod sdk;
mod student;

// Tests of `check-student.sh`.
mod awks;
mod closing_line;
mod deadline;
mod frames_and_headers;
mod further_runs;
mod mixed_output;
mod process;
mod reports;
mod screen;
mod verdicts;

// Tests of `check-class.sh`.
mod class_folder;
mod class_process;
mod sandbox;
mod sandbox_start;
mod slips;
mod whole_class;

// Tests of both scripts.
mod clean_up;
mod failed_writes;
mod help;
mod idle_keys;
mod one_student;
mod refused_moves;

// Tests of `tests/README.md`.
mod teachers_page;
