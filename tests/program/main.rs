//! The real binary, run as a child process. All its tests form one crate, so
//! that an edit of the library has few test programs to rebuild.

// Helpers. No test module imports from another.
mod child;
mod compare;
#[cfg(unix)]
mod copy;
mod manual;
mod model;
mod runs;
mod steps;
mod transcript;

// Tests.
mod answer_key;
#[cfg(target_os = "linux")]
mod class;
#[cfg(unix)]
mod edits;
#[cfg(unix)]
mod experiments;
mod explain;
mod messages;
mod options;
mod play;
#[cfg(target_os = "linux")]
mod prints;
mod readme;
mod streams;
