//! `--lang`. All English is plain ASCII, which every console can show.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Language {
    #[default]
    Chinese,
    English,
}

impl Language {
    pub fn pick<'a>(self, chinese: &'a str, english: &'a str) -> &'a str {
        match self {
            Language::Chinese => chinese,
            Language::English => english,
        }
    }

    /// One of the lesson's ten lines in this language. Any other stays as written.
    pub fn translate(self, line: &str) -> &str {
        match line {
            _ if self == Language::Chinese => line,
            "输入您要进行的操作" => "Enter your move",
            "1.上移：输入w" => "1. Up: type w",
            "2.下移：输入s" => "2. Down: type s",
            "3.左移：输入a" => "3. Left: type a",
            "4.右移：输入d" => "4. Right: type d",
            "上移" => "Move up",
            "下移" => "Move down",
            "左移" => "Move left",
            "右移" => "Move right",
            "输入有误，请输入'w'、's'、'a'、'd'中的任意字符" => {
                "Invalid input, please type one of 'w', 's', 'a', 'd'"
            }
            _ => line,
        }
    }
}
