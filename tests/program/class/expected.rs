//! What `check-student.sh` prints.

/// Seconds for a run, as the manual promises.
const LIMIT: u32 = 4;

pub const ALL_SAME: &str = "was: same\nsdw: same\nawd: same\ndsa: same\n";
/// From a program that pairs tiles from the wrong end when it moves right.
pub const WRONG_PAIR: &str = "\
sdw: differs
  第 2 步 / move 2: d
  输入 input       应为 expected    实得 got
  [0, 0, 0, 0]     [0, 0, 0, 0]     [0, 0, 0, 0]
  [4, 0, 0, 4]     [0, 0, 0, 8]     [0, 0, 0, 8]
  [2, 2, 4, 4]     [0, 0, 4, 8]     [0, 0, 4, 8]
  [4, 4, 4, 2]     [0, 4, 8, 2]     [0, 8, 4, 2]
";
pub const LAST_LINES: &str = "最后的输出 / last lines:";
pub const FIRST_ERRORS: &str = "最先的报错 / first errors:";
pub const NO_GRID: &str = "\
    没有读到棋盘：请看上面引用的内容。棋盘是四行，每行四个数，空位写 0 / no grid was read: \
    see the lines quoted above. A grid is four lines of four numbers, with 0 for an empty cell\n";
pub const OTHER_GRIDS: &str = "\
    答案里的棋盘一个也没有读到：请确认程序从答案的初始棋盘开始，不生成新数字，空位写 0 / \
    none of the key's grids was read: check that the program starts from the key's board, \
    adds no tiles, and prints 0 for an empty cell\n";

pub fn no_output() -> String {
    format!(
        "程序在 {LIMIT} 秒内没有任何输出：如果给的命令是 dotnet run，请先编译 / \
        the program printed nothing in {LIMIT} s: if you gave dotnet run, build first\n"
    )
}

pub fn no_new_grid() -> String {
    format!("  {LIMIT} 秒内没有新棋盘 / no new grid in {LIMIT} s\n")
}

pub fn quoted(heading: &str, lines: &[&str]) -> String {
    format!("  {heading}\n    {}\n", lines.join("\n    "))
}

/// The four verdicts on a program whose first key brings no grid, each followed by `quotes`.
pub fn stuck(quotes: &str) -> String {
    let verdict = |keys: &str| format!("{keys}: differs\n  第 1 步 / move 1: {}\n", &keys[..1]);
    let runs = ["was", "sdw", "awd", "dsa"].map(|keys| verdict(keys) + &no_new_grid() + quotes);
    runs.concat()
}
