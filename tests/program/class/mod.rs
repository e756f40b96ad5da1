//! The teacher's scripts. `whole_class` tests `check-class.sh`, the others `check-student.sh`.

// Helpers.
mod desk;
mod expected;
mod hand_ins;
mod student;

// Tests.
mod closing_line;
mod deadline;
mod further_runs;
mod process;
mod reports;
mod verdicts;
mod whole_class;
