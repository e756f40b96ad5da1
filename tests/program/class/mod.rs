//! The class check, `tests/check-student.sh`.

// Helpers.
mod expected;
mod student;

// Tests.
mod closing_line;
mod deadline;
mod process;
mod reports;
mod verdicts;
