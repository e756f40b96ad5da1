//! What the class check prints.

/// Seconds for a run, as the manual promises.
const LIMIT: u32 = 4;

pub const ALL_SAME: &str = "was: same\nsdw: same\nawd: same\ndsa: same\n";
pub const LAST_LINES: &str = "最后的输出 / last lines:";
pub const FIRST_ERRORS: &str = "最先的报错 / first errors:";
pub const NO_GRID: &str = "\
    没有读到棋盘：请看上面引用的内容。棋盘是四行，每行四个数，空位写 0 / no grid was read: \
    see the lines quoted above. A grid is four lines of four numbers, with 0 for an empty cell\n";
pub const OTHER_GRIDS: &str = "\
    答案里的棋盘一个也没有出现：请确认程序从答案的初始棋盘开始，不生成新数字，空位写 0 / \
    none of the key's grids appeared: check that the program starts from the key's board, \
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
