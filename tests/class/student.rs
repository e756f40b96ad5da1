//! A stand-in for `mono student.exe`: an sh script that prints the C# program's
//! recorded results, in the ways that students do.

use crate::common::child::Outcome;
use crate::common::compare::assert_same;
use crate::common::runs::{recorded_runs, Run};
use crate::common::transcript::{grid, MENU};
use crate::desk::Desk;
use crate::expected::ALL_SAME;
use lesson2048::{Board, Line};

pub struct Student {
    desk: Desk,
}

impl Student {
    /// Answers a run's three keys with `answer(run)`, then runs the sh command `ending`.
    pub fn new(name: &str, answer: impl Fn(Run) -> String, ending: &str) -> Student {
        Student::scripted(name, answer, &format!("cat $run; {ending}"))
    }

    /// The same, but the sh command `script` must itself print the answer, from the file `$run`.
    pub fn scripted(name: &str, answer: impl Fn(Run) -> String, script: &str) -> Student {
        let desk = Desk::new(name);
        for run in recorded_runs() {
            desk.write(String::from_iter(run.keys), answer(run));
        }
        let script = format!("read -r a; read -r b; read -r c; run=$a$b$c; {script}");
        desk.write("student.exe", script);
        Student { desk }
    }

    pub fn shell(&self, command: &str) -> Outcome {
        self.desk.shell(command)
    }

    /// What `check-student.sh` prints. Its exit code must agree.
    pub fn report(&self) -> String {
        self.report_after("")
    }

    /// The same, with the program `awk` as the script's awk.
    pub fn report_with(&self, awk: &str) -> String {
        self.report_after(&format!(
            r#"awk=$(command -v {awk}) || echo "{awk} is not installed" >&2
            mkdir -p bin && ln -sf "$awk" bin/awk
            PATH=$PWD/bin:$PATH"#
        ))
    }

    fn report_after(&self, setup: &str) -> String {
        let command = format!("{setup}\nsh \"$CHECK\" sh student.exe");
        let (code, report, stderr) = self.shell(&command);
        assert_same(&stderr, "", &self.desk.folder);
        assert_eq!(code, i32::from(report != ALL_SAME), "{report}");
        report
    }
}

pub fn like_the_lesson(run: Run) -> String {
    run.boards.map(|board| grid(board) + MENU).join("移\n")
}

/// The same, with each tile in the `style` given.
pub fn with_tiles(style: impl Fn(u32) -> String, run: Run) -> String {
    let row = |tiles: Line| tiles.map(&style).join("\t") + "\n";
    let turn = |board: Board| board.map(row).concat() + MENU;
    run.boards.map(turn).join("移\n")
}

/// With tiles such as 0016.
pub fn padded(run: Run) -> String {
    with_tiles(|tile| format!("{tile:04}"), run)
}

/// The same, but each move's grid follows a prompt that ends in a digit and not in a newline.
pub fn padded_with_prompts(run: Run) -> String {
    padded(run).replace("移\n", "Move 1")
}

/// The grids alone, each under `line`.
pub fn grids_under(line: &str, run: Run) -> String {
    run.boards.map(|b| format!("{line}\n{}", grid(b))).concat()
}

/// The same, under their column numbers.
pub fn with_a_header(run: Run) -> String {
    grids_under("1 2 3 4", run)
}

/// The grids alone, by their numbers in `order`. Number 0 is the start board.
pub fn grids_in(order: &[usize], run: Run) -> String {
    order.iter().map(|&i| grid(run.boards[i])).collect()
}

pub fn each_grid_twice(run: Run) -> String {
    grids_in(&[0, 0, 1, 1, 2, 2, 3, 3], run)
}

pub fn silent(_: Run) -> String {
    String::new()
}

/// The lines of `report` that are neither a verdict nor one of its indented details.
pub fn closing_lines(report: &str) -> Vec<&str> {
    let is_verdict = |line: &str| line.ends_with(": same") || line.ends_with(": differs");
    let is_closing = |line: &&str| !is_verdict(line) && !line.starts_with("  ");
    report.lines().filter(is_closing).collect()
}

/// The runs that `report` says differ.
pub fn differing(report: &str) -> Vec<&str> {
    let lines = report.lines();
    lines.filter_map(|l| l.strip_suffix(": differs")).collect()
}
