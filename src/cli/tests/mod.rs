//! The two parsers and the output, called directly.
//!
//! Cargo runs these tests before `tests/lesson.rs`, which must be the first to
//! fail when a learner breaks the algorithm. So they call nothing in `lib.rs`,
//! and they stay quick.

mod board_parser;
mod line_reader;
mod output;
mod random;

/// How many random cases a test tries. `.ci/run` tests the release build too.
const ROUNDS: u64 = if cfg!(debug_assertions) { 2000 } else { 20_000 };
