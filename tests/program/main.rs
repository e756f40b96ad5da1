//! The real binary, run as a child process. All its tests form one crate, so
//! that an edit of the library has few test programs to rebuild.

// Helpers. No test module imports from another.
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod copy;
mod first_turn;
#[cfg(unix)]
mod folder;
#[cfg(target_os = "linux")]
mod learners_csharp;
mod learners_page;
#[cfg(target_os = "linux")]
mod learners_shapes;
#[cfg(target_os = "linux")]
mod learners_slips;
mod port;
mod steps;

// Tests.
mod answer_key;
mod comparison;
#[cfg(unix)]
mod edits;
#[cfg(unix)]
mod experiments;
mod explain;
mod messages;
mod options;
#[cfg(unix)]
mod own_project;
mod play;
#[cfg(target_os = "linux")]
mod prints;
mod readme;
#[cfg(unix)]
mod resized;
mod streams;
#[cfg(target_os = "linux")]
mod two_prints;
