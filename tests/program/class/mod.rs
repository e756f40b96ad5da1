//! The class check, `tests/check-student.sh`.

// Helpers.
mod desk;
mod expected;
mod student;

// Tests.
mod closing_line;
mod deadline;
mod further_runs;
mod process;
mod reports;
mod verdicts;
