//! What the two scripts print.

use crate::runs::recorded_run;
use lesson2048::Board;

/// Seconds for a run, as the manual promises.
const LIMIT: u32 = 4;
pub const FIRST_RUNS: [&str; 4] = ["was", "sdw", "awd", "dsa"];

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
pub const PRINTED_AGAIN: &str =
    "  没有新棋盘：原来的棋盘又打印了一遍 / no new grid: the same board was printed again\n";
pub const MAY_BE_LATER: &str = "  可能缺了棋盘：这里显示的也许是后面某个字母的结果 / \
    a grid may be missing: the one shown may answer a later letter\n";
pub const LAST_LINES: &str = "\
    最后的输出（不含棋盘，每行只列一次，只保留最后 5 个不同的行） / \
    last lines (grids left out, each line listed once, only the last 5 different lines kept):";
pub const FIRST_ERRORS: &str = "最先的报错 / first errors:";
pub const NO_GRID: &str = "\
    没有读到棋盘：如果程序崩溃了，请先看引用的报错；否则请看报告里引用的输出。\
    棋盘是四行，每行四个数，空位写 0，不带 * 这样的边框 / \
    no grid was read: if it crashed, start with the quoted error; \
    otherwise see the output that the report quotes. \
    A grid is four lines of four numbers, with 0 for an empty cell and no frame such as *\n";
pub const OTHER_GRIDS: &str = "\
    答案里的棋盘一个也没有读到：请确认程序从答案的初始棋盘开始，并在读第一个字母之前把它打印出来，\
    不生成新数字，棋盘打印成四行，每行四个数，空位写 0，不带表头 / \
    none of the key's grids was read: check that the program starts from the key's board, \
    prints it before reading a letter, adds no tiles, \
    and prints four rows of four numbers, with 0 for an empty cell and no header\n";
pub const DIFFERENT_GRIDS: &str = "\
    同样的按键得到了不同的棋盘：请确认已关掉随机生成新数字，并且从答案的初始棋盘开始 / \
    the same keys gave different grids: check that random tiles are off, \
    and that the program starts from the key's board\n";
pub const MIXED: &str = "\
    正确的行和别的输出混在一起：请确认没有调试输出或表头，\
    棋盘的每一行里也没有别的内容，比如提示、分数或 * 这样的边框 / \
    the right rows are mixed with other output: check that there is no debug print or header, \
    and nothing else on a row's line, such as a prompt, a score or a frame of *\n";
pub const KEYS_NOT_FOLLOWED: &str = "\
    棋盘没有跟着按键变化：如果程序崩溃了，请先看引用的报错；\
    否则请确认程序一直读下去，只读 w/s/a/d，没有暂停，每次移动都能结束且结果正确，\
    然后打印移动后的棋盘 / \
    the grids do not follow the keys: if it crashed, start with the quoted error; \
    otherwise check that the program keeps reading and reads only w/s/a/d, \
    that it does not pause, that each move ends and is right, \
    and that the moved board is then printed\n";

/// Why `check-class.sh` marks a student `not checked`, where there is no closing line.
pub mod cause {
    pub const NO_CSHARP: &str = "\
        没有 .cs 文件：压缩包请先解压，其他语言请用 check-student.sh / \
        no .cs file: if it is a zip, unpack it; for another language, use check-student.sh";
    pub const NO_BOARD: &str =
        "源码里没有找到答案的初始棋盘 / the key's board was not found in the source";
    pub const NO_BUILD: &str = "编译没有通过 / it did not compile";
    pub const UNFINISHED_BUILD: &str = "\
        编译没有完成：如果它被终止了，或者超过了 120 秒，请再检查一次 / \
        the build did not finish: if it was stopped or took over 120 s, check again";
    pub const MISSING_GRID: &str = "\
        缺了棋盘：如果程序崩溃了，请先看引用的报错；否则请确认每次移动都能结束，\
        每个字母之后都打印棋盘，没有暂停，数字没有连在一起，“能不能移动”也没有判断错 / \
        a grid is missing: if it crashed, start with the quoted error; \
        otherwise check that each move ends, that a grid follows every letter, \
        with no pause and no numbers run together, and that any \"can I move?\" test is right";
}

/// The first lines of .NET's errors, as far as a report quotes them.
pub mod error {
    pub const OVERRUN: &str = "\
        Unhandled exception. System.ArgumentOutOfRangeException: Index was out of range. \
        Must be non-negative and less than the ";
    pub const OFF_THE_BOARD: &str = "\
        Unhandled exception. System.IndexOutOfRangeException: \
        Index was outside the bounds of the array.";
    pub const READ_KEY: &str = "\
        Unhandled exception. System.InvalidOperationException: Cannot read keys \
        when either application does not have a console ";
    pub const WINDOW_SIZE: &str = "\
        Unhandled exception. System.PlatformNotSupportedException: \
        Operation is not supported on this platform.";
}

/// The lines about a `not checked` on the class's last screen.
pub fn cause_lines(name: &str, cause: &str, error: Option<&str>) -> String {
    let error_line = error.map_or(String::new(), |error| format!("    {error}\n"));
    format!("  {name}: {}\n{error_line}", cause.trim_end())
}

pub fn no_output() -> String {
    format!(
        "程序在 {LIMIT} 秒内没有任何输出：请确认它只用 ReadLine 读输入，每走一步都打印棋盘；\
        如果给的命令是 dotnet run，请先编译 / \
        the program printed nothing in {LIMIT} s: check that it reads only with ReadLine \
        and prints after each move; if you gave dotnet run, build first\n"
    )
}

pub fn no_new_grid() -> String {
    format!("  {LIMIT} 秒内没有新棋盘 / no new grid in {LIMIT} s\n")
}

pub fn quoted(heading: &str, lines: &[&str]) -> String {
    format!("  {heading}\n    {}\n", lines.join("\n    "))
}

/// The start of a verdict on the run `keys` that blames move number `turn`.
pub fn blame(keys: &str, turn: usize) -> String {
    let key = &keys[turn - 1..turn];
    format!("{keys}: differs\n  第 {turn} 步 / move {turn}: {key}\n")
}

/// The four verdicts on a program whose first key brings no grid, each followed by `quotes`.
pub fn stuck(quotes: &str) -> String {
    at_the_first_key(&(no_new_grid() + quotes))
}

/// Four verdicts that blame the first key, each with these `details`.
pub fn at_the_first_key(details: &str) -> String {
    FIRST_RUNS.map(|keys| blame(keys, 1) + details).concat()
}

/// The verdict on the run `keys`, as far as a table that shows `got` for move number `turn`.
pub fn table(keys: &str, turn: usize, got: Board) -> String {
    let run = recorded_run(keys);
    let mut verdict = blame(keys, turn);
    verdict += "  输入 input       应为 expected    实得 got\n";
    for (r, got_row) in got.iter().enumerate() {
        let input = format!("{:?}", run.boards[turn - 1][r]);
        let expected = format!("{:?}", run.boards[turn][r]);
        verdict += &format!("  {input:17}{expected:17}{got_row:?}\n");
    }
    verdict
}

/// The verdict on the run `keys` if move number `turn` got nothing but its own input.
pub fn unchanged_at(keys: &str, turn: usize) -> String {
    table(keys, turn, recorded_run(keys).boards[turn - 1])
}

/// The report on a program that does nothing on `direction`.
pub fn report_on_idle(direction: char) -> String {
    let verdict = |keys: &str| match keys.find(direction) {
        Some(i) => unchanged_at(keys, i + 1),
        None => format!("{keys}: same\n"),
    };
    FIRST_RUNS.map(verdict).concat()
}
