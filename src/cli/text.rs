//! What the program says while it plays, in each language.

use std::io;

/// The messages of one language.
pub struct Text {
    pub menu: &'static str,
    pub up: &'static str,
    pub down: &'static str,
    pub left: &'static str,
    pub right: &'static str,
    pub rejection: &'static str,

    pub hint_capital: &'static str,
    pub hint_full_width: &'static str,
    pub hint_blanks: &'static str,
    pub hint_several: &'static str,
    pub hint_utf16: &'static str,

    pub steps_up: &'static str,
    pub steps_down: &'static str,
    pub steps_left: &'static str,
    pub steps_right: &'static str,
    pub columns: [&'static str; 4],
    pub rows: [&'static str; 4],
    pub merged: &'static str,
    pub none: &'static str,
    pub departs: &'static str,
}

/// The menu, the four echoes and the rejection are the C# program's own strings.
pub const CHINESE: Text = Text {
    menu: "输入您要进行的操作\n\
           1.上移：输入w\n\
           2.下移：输入s\n\
           3.左移：输入a\n\
           4.右移：输入d",
    up: "上移",
    down: "下移",
    left: "左移",
    right: "右移",
    rejection: "输入有误，请输入'w'、's'、'a'、'd'中的任意字符",

    hint_capital: "提示：这是大写字母，请关闭大写锁定（Caps Lock）。",
    hint_full_width: "提示：这是全角字母，请把输入法切换到英文半角。",
    hint_blanks: "提示：字母前后有空格或其他空白，请只输入字母。",
    hint_several: "提示：一行里有多个字母，请每输入一个就按回车。",
    hint_utf16: "提示：输入像是 UTF-16 编码，请把文件另存为 UTF-8。",

    steps_up: "从上到下获取列数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原列",
    steps_down: "从下到上获取列数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原列",
    steps_left: "从左到右获取行数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原行",
    steps_right: "从右到左获取行数据 ==> 去零 ==> 相邻相同则合并 ==> 去零 ==> 还原至原行",
    columns: ["第1列：", "第2列：", "第3列：", "第4列："],
    rows: ["第1行：", "第2行：", "第3行：", "第4行："],
    merged: "合并位置：",
    none: "无",
    departs: "这次移动与上述步骤不符：!= 左边的数还原后，与棋盘上的不同",
};

/// Plain ASCII, which every console can show.
pub const ENGLISH: Text = Text {
    menu: "Enter your move\n\
           1. Up: type w\n\
           2. Down: type s\n\
           3. Left: type a\n\
           4. Right: type d",
    up: "Move up",
    down: "Move down",
    left: "Move left",
    right: "Move right",
    rejection: "Invalid input, please type one of 'w', 's', 'a', 'd'",

    hint_capital: "Hint: that is a capital letter; turn Caps Lock off.",
    hint_full_width: "Hint: that is a full-width letter; switch the input method to English.",
    hint_blanks: "Hint: there are spaces or other blanks around the key; type the key alone.",
    hint_several: "Hint: there are several keys on the line; press Enter after each one.",
    hint_utf16: "Hint: the input looks like UTF-16; save the file as UTF-8.",

    steps_up: "top to bottom ==> remove zeros ==> add pairs ==> remove zeros ==> write back",
    steps_down: "bottom to top ==> remove zeros ==> add pairs ==> remove zeros ==> write back",
    steps_left: "left to right ==> remove zeros ==> add pairs ==> remove zeros ==> write back",
    steps_right: "right to left ==> remove zeros ==> add pairs ==> remove zeros ==> write back",
    columns: ["column 1: ", "column 2: ", "column 3: ", "column 4: "],
    rows: ["row 1: ", "row 2: ", "row 3: ", "row 4: "],
    merged: "merged at: ",
    none: "none",
    departs: "the move departs from these steps: at !=, writing back gives another line",
};

/// In both languages, as printing the help can fail too.
pub fn io_failure(error: &io::Error) -> String {
    format!("lesson2048: 读写失败 / cannot read or write: {error}")
}
