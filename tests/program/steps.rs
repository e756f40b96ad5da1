//! The lines of `--explain`: as the model has them, and as a program prints them.

use crate::common::model::{cell, line_of, moved, stages};
use lesson2048::Board;
#[cfg(unix)]
use {
    crate::common::child::{finish, piped, RUN_LIMIT},
    std::path::Path,
};

/// The six lines that explain `key` on the board `before`, by the model.
pub fn modelled_steps(key: char, before: Board) -> Vec<String> {
    let after = moved(before, key);
    let (order, unit, standing) = match key {
        'w' => ("从上到下", '列', 'w'),
        's' => ("从下到上", '列', 'w'),
        'a' => ("从左到右", '行', 'a'),
        _ => ("从右到左", '行', 'a'),
    };
    let steps = "去零 ==> 相邻相同则合并 ==> 去零";
    let mut expected = vec![format!(
        "// {order}获取{unit}数据 ==> {steps} ==> 还原至原{unit}"
    )];

    let mut cells = Vec::new();
    for i in 0..4 {
        let read = line_of(before, key, i);
        let ([no_gaps, added, merged], new) = stages(read);
        let stages = [read, no_gaps, added, merged, line_of(after, standing, i)]
            .map(|line| line.map(|tile| tile.to_string()).join(" "));
        expected.push(format!("// 第{}{unit}：{}", i + 1, stages.join(" ==> ")));
        for place in new {
            let (r, c) = cell(key, i, place);
            cells.push(format!("map[{r},{c}]"));
        }
    }
    cells.sort();
    if cells.is_empty() {
        cells.push("无".to_string());
    }
    expected.push(format!("// 合并位置：{}", cells.join(" ")));
    expected
}

/// The last line where an edited move differs from the lesson's.
#[cfg(unix)]
pub const DEPARTS: &str = "// 这次移动与课程不符：!= 左边是课程的结果，右边是棋盘上实际的数";

/// The lines with which `program` explains `key`, without their heading.
#[cfg(unix)]
pub fn printed_steps(program: &Path, args: &[&str], key: &str) -> Vec<String> {
    let (_, output, _) = finish(piped(program).args(args), RUN_LIMIT, key.as_ref());
    let lines = output.lines().filter(|line| line.starts_with("//"));
    lines.skip(1).map(String::from).collect()
}
