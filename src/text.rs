//! Every message that a user sees.

use std::io;

/// What the program says while it plays.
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
};

pub fn io_failure(error: &io::Error) -> String {
    format!("lesson2048: 读写失败 / cannot read or write: {error}")
}
