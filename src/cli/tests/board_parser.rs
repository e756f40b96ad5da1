//! The parser behind `--board`.

use super::{random::Random, ROUNDS};
use crate::cli::board_parser::{parse, BoardError::*};

const BOARD: [[u32; 4]; 4] = [[2, 2, 4, 8], [0, 8, 4, 0], [2, 4, 4, 4], [2, 4, 0, 4]];

#[test]
fn boards_as_people_type_and_paste_them() {
    for text in [
        "2 2 4 8 0 8 4 0 2 4 4 4 2 4 0 4",
        "2 2 4 8/0 8 4 0/2 4 4 4/2 4 0 4",
        "{{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
        "{\r\n{2,2,4,8 },\r\n{0,8,4,0 },\r\n{2,4,4,4 },\r\n{2,4,0,4 }\r\n};\r\n",
        "[[2, 2, 4, 8], [0, 8, 4, 0], [2, 4, 4, 4], [2, 4, 0, 4],]",
        "(2 2 4 8) (0 8 4 0) (2 4 4 4) (2 4 0 4)",
        "|2|2|4|8|\n|0|8|4|0|\n|2|4|4|4|\n|2|4|0|4|",
        "2，2，4，8；0、8、4、0／2\u{3000}4\u{A0}4\u{202F}4｜2 4 0 4",
        "｛【2，2，4，8】［0，8，4，0］（2，4，4，4）（2，4，0，4）｝",
        "\u{FEFF}2 2 4 8 \u{200B}00 08 04 00 2 4 4 4 2 4 0 4",
        "２ ２ ４ ８／０ ８ ４ ０／２ ４ ４ ４／２ ４ ０ ４",
        "“2,2,4,8/0,8,4,0/2,4,4,4/2,4,0,4”",
        "'2,2,4,8/0,8,4,0/2,4,4,4/2,4,0,4'",
        "‘2 2 4 8’「0 8 4 0」『2 4 4 4』＂2 4 0 4＂",
        "\"2\",\"2\",\"4\",\"8\"\n\"0\",\"8\",\"4\",\"0\"\n\"2\",\"4\",\"4\",\"4\"\n\"2\",\"4\",\"0\",\"4\"\n",
        // Not in rows, or in rows that something else happens to cut in four.
        "2 2 4 8 0 8 4 0\n2 4 4 4 2 4 0 4",
        "2/2/4/8/0/8/4/0/2/4/\n4/4/2/4/0/4",
        "[2][2][4][8]\n[0][8][4][0]\n[2][4][4][4]\n[2][4][0][4]",
        "2;2;4;8\r\n0;8;4;0\r\n2;4;4;4\r\n2;4;0;4\r\n",
        "[2 2 4 8; 0 8 4 0; 2 4 4 4; 2 4 0 4]",
        "2\n2\n4\n8\n0\n8\n4\n0\n2\n4\n4\n4\n2\n4\n0\n4\n",
        "2 2 4 8//0 8 4 0//2 4 4 4//2 4 0 4",
        "2,2,4,8 0 8 4 0 2 4 4 4 2 4 0 4",
        "2,2,4 8 0 8 4 0,2 4 4 4 2 4 0 4",
        "2,2 4,8 0,8,4,0\n2,4,4,4 2,4,0,4",
        "2,2,4,8\n0;8;4;0\n2|4|4|4\n2/4/0/4",
        "{{2,2,4,8},{0,\n8,4,0},{2,4,\n4,4},{2,4,0,\n4}}",
        "2 2 4 8/0 8\n4 0/2 4\n4 4/2 4\n0 4",
        "2 2 4 8, 0 8 4 0, 2 4\n4 4, 2 4 0 4",
        "2 2 4 8, 0 8\n4 0, 2 4\n4 4, 2 4\n0 4",
        "2/2/4/8/0/8/4/0 2/4/4/4/2/4/0/4",
        "2,\n2,4,8,0,8,4,0 2,4,4,4,2,4,0,4",
        "2 2,4 8,0 8,4 0,2 4,4 4,2 4,0 4",
        "2,2,\u{A0}4,8,0,8,4,\u{A0}0,2,4,4,\u{A0}4,2,4,0,4",
    ] {
        assert_eq!(parse(text), Ok(BOARD), "{text:?}");
    }
}

/// A printed grid with `rule` above and below each row, and `bar` beside each cell.
fn framed(rows: [&str; 4], rule: &str, bar: &str) -> String {
    let rows = rows.map(|row| format!("{bar}{}{bar}\n{rule}", row.replace(' ', bar)));
    format!("{rule}\n{}", rows.join("\n"))
}

#[test]
fn a_frame_changes_neither_a_board_nor_a_refusal() {
    let row = |row, count, total| Err(WrongRow { row, count, total });
    for (rule, bar) in [
        ("-----------------", " | "),
        ("+---+---+---+---+", " | "),
        ("|---|---|---|---|", "|"),
        ("=================", "\t"),
        (" - - - -\t\u{200B}", " "),
        ("＋－－＋＝＝＋", "｜"),
        ("┌─┬─┬─┬─┐\n├─┼─┼─┼─┤\n└─┴─┴─┴─┘", "│"),
        ("╠═══╬═══╣", " ║ "),
        ("╭--+━━╮", "╿"),
    ] {
        for (second, result) in [
            ("0 8 4 0", Ok(BOARD)),
            (" 8 4 ", row(2, 2, 14)),
            ("0 8 4 0 0", row(2, 5, 17)),
            ("0 8 -4 0", Err(NotATile("-4".into()))),
            ("--- 8 4 ---", Err(NotATile("---".into()))),
            ("--- --- --- ---", Err(WrongCount(12))),
        ] {
            for end in ["\n", "\r\n", "\r"] {
                let rows = ["2 2 4 8", second, "2 4 4 4", "2 4 0 4"];
                let text = framed(rows, rule, bar).replace('\n', end);
                assert_eq!(parse(&text), result, "{text}");
            }
        }
    }
}

#[test]
fn whole_declarations() {
    for text in [
        "int[,] map = new int[4,4]{{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
        "int[,] map = new int[4, 4]\r\n  {\r\n  {2,2,4,8 },\r\n  {0,8,4,0 },\r\n  {2,4,4,4 },\r\n  {2,4,0,4 }\r\n  };\r\n",
        "new int[4,4]{{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}}",
        "int[,] map = new int[,] {{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
        "static Int32[,] newMap2048 = {{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
        "[SerializeField] int[] 棋盘2=new int[4*N]{2,2,4,8,0,8,4,0,2,4,4,4,2,4,0,4};",
        "var m = new int[4][] { new int[4] {2,2,4,8}, new[] {0,8,4,0}, new int[] {2,4,4,4}, new() {2,4,0,4} };",
        "// 4x4, n = 2\nint[,] m = { // 16\n{2,2,4,8}, // 第1行\r{0,8,4,0}, /* 2\n*/ {2,4,4/**/4},\n//{0,0,0,0},\n{2,4,0,4} }; // 1",
        "“ｉｎｔ［，］ ｍ ＝ ｎｅｗ ｉｎｔ［４，４］｛｛2，2，4，8｝，｛0，8，4，0｝，｛2，4，4，4｝，｛2，4，0，4｝｝；”",
        "let map: [[u32; 4]; 4] = [[2, 2, 4, 8], [0, 8, 4, 0], [2, 4, 4, 4], [2, 4, 0, 4]];",
        "#[rustfmt::skip] // why\nconst START: Board = [\n[2, 2, 4, 8],\n[0, 8, 4, 0],\n[2, 4, 4, 4],\n[2, 4, 0, 4],\n];",
        "map = [[2, 2, 4, 8], [0, 8, 4, 0], [2, 4, 4, 4], [2, 4, 0, 4]]",
        "2 2 4 8/0 8 4 0/2 4 4 4/2 4 0 4 // my board",
        "int[,] map\n=\n{{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}};",
        "{{2,2,4,8}, /* 1 */ {0,8,4,0},{2,4,4,4},{2,4,0,4}}",
        "{{2,2,4,8}, /**/ {0,8,4,0}, // 2\n{2,4,4,4},{2,4,0,4}}",
        "{2,2,4,8},//0\n{0,8,4,0},//1\n{2,4,4,4},//2\n{2,4,0,4}//3",
        "[[2,2,4,8],\n//[0,0,0,0],\n[0,8,4,0],[2,4,4,4],[2,4,0,4]]",
        "【2，2，4，8】／／0\n【0，8，4，0】【2，4，4，4】【2，4，0，4】",
        "{{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}} // 2,048",
        "m = { /*/ 2 */ {2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4} /*/*/ }",
    ] {
        assert_eq!(parse(text), Ok(BOARD), "{text:?}");
    }
}

#[test]
fn refusals_name_the_cause() {
    let row = |row, count, total| WrongRow { row, count, total };
    let word = |word: &str| NotATile(word.to_string());
    for (text, error) in [
        ("{{2,2,4},{8,0,8,4,0},{2,4,4,4},{2,4,0,4}}", row(1, 3, 16)),
        ("{{2},{2},{4,8,0,8,4,0,2},{4,4,4,2,4,0,4}}", row(1, 1, 16)),
        ("2\n2\n4\n8 0 8 4 0 2 4 4 4 2 4 0 4", row(1, 1, 16)),
        ("2 2 4 8/0 8 4 0 2/4 4 4/2 4 0 4", row(2, 5, 16)),
        ("2/2/4 8 0 8/4 0 2 4 4 4", row(1, 1, 12)),
        ("2/2/0/0", WrongCount(4)),
        ("2; 2;4;8 / 0;8;4;0 / 2;4;4;4", WrongCount(12)),
        ("2 2 4 8 2 4 4 4/2 8 4/2 4 0 4 2", row(2, 3, 16)),
        ("2 2 4 8 0 8 4 0 2 4\n4 4 2 4 0 4", row(1, 10, 16)),
        ("2 2 4 8 0 8 4 0 2 4\n4 4 2 4 0 4}", row(1, 10, 16)),
        ("{2 2 4 8 0 8 4 0 2 4\n4 4 2 4 0 4", row(1, 10, 16)),
        ("2 2 4 8, 0 8 4 0, 2 4\n4, 2 4 0 4", row(3, 3, 15)),
        ("2,2,4/8,0,8,4,0/ 2,4,4,4/2,4,0,4", row(1, 3, 16)),
        ("2048 {2,2,4} {8,0,8,4} {0,2,4,4} {4,2,4,0}", row(1, 1, 16)),
        ("[2 2 4 8 0;8 4 0 2 4\n4 4 2 4 0 4]", row(1, 5, 16)),
        ("[2,2,4 8,0,8,4,0 2,4,4,4 2,4,0,4]", row(1, 3, 16)),
        ("{{2,2,4},{8,0,8,4,0},\n{2,4,4,4},{2,4,0,4}}", row(1, 3, 16)),
        (
            "[2][2][4][8]\n[0][8][4]\n[0][2][4][4][4]\n[2][4][0][4]",
            row(2, 3, 16),
        ),
        ("2;2;4;8;0;8;4;0\n2;4;4;4;2;4;0", row(2, 7, 15)),
        (
            "{\n//{0,0,0,0},\n{2,2,4,8},\n{2,4,4,4},\n{2,8,4,0}\n}",
            WrongCount(12),
        ),
        (
            "int[,] m = new int[4,4]{{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4}};",
            row(4, 2, 14),
        ),
        ("int[,] map = new int[4,4];", WrongCount(0)),
        ("{ new int[4] }; new int[4]; 2", WrongCount(1)),
        ("{new int[4]},{0,8,4,0},{2,4,4,4},{2,4,0,4}", row(1, 0, 12)),
        ("{{2,2,4,8},{},{0,8,4,0,2,4,4,4},{2,4,0,4}}", row(2, 0, 16)),
        ("2 2 0 0", WrongCount(4)),
        ("2 2 4 8/. 8 4 ./2 4 4 4/2 4 . 4", word(".")),
        ("2 2 4 8/0 8 x 0/2 4 4 4/2 4 0 4", word("x")),
        ("{2,2,4,8} m = {0,8,4,0}", word("m")),
        ("m = {2} /* n", word("*")),
        ("m = {2} /*/ 2", word("*")),
        ("2 2 4 8/--- 8 4 ---/2 4 4 4/2 4 --- 4", word("---")),
    ] {
        assert_eq!(parse(text), Err(error), "{text:?}");
    }
}

#[test]
fn a_spreadsheet_with_blank_cells_gets_its_real_row_or_only_the_count() {
    let row_with = [",,,", ",2,,", ",2,,8", "4,,2,8", "2,2,4,8"];
    // The four digits of `n` in base 5 count the rows' tiles. Only the full board is left out.
    for n in 0..5 * 5 * 5 * 5 - 1 {
        let counts: [usize; 4] = [125, 25, 5, 1].map(|place| n / place % 5);
        let text = counts.map(|count| row_with[count]).join("\n");
        let short = counts.iter().position(|&count| count < 4).unwrap();
        let (row, count, total) = (short + 1, counts[short], counts.iter().sum());
        let refusal = if total < 12 || counts.contains(&0) {
            WrongCount(total)
        } else {
            WrongRow { row, count, total }
        };
        assert_eq!(parse(&text), Err(refusal), "{text}");
    }
}

#[test]
fn what_comes_with_a_whole_grid_is_told_from_what_stands_for_a_tile() {
    let menu = "输入您要进行的操作\n1.上移：输入w\n2.下移：输入s\n3.左移：输入a\n4.右移：输入d";
    let english = "1. Up: type w\n2. Down: type s\n3. Left: type a\n4. Right: type d";
    let rows = |second| ["2 2 4 8", second, "2 4 4 4", "2 4 0 4"];
    let grid = |second| rows(second).join("\n");
    for (text, word) in [
        (format!("上移\n{}", grid("0 8 4 0")), "上移"),
        (format!("{}\n{menu}", grid("0 8 4 0")), "输入您要进行的操作"),
        (format!("{}\n{english}", grid("0 8 4 0")), "1."),
        (format!("{}\n得分： 12", grid("0 8 4 0")), "得分:"),
        (grid("第2行：0 8 4 0"), "第2行:0"),
        (grid("*0 8 4 0*"), "*0"),
        (framed(rows("0 8 4 0"), "*****", "*"), "*****"),
        (framed(rows("0 8 4 0"), "#####", " # "), "#####"),
        (framed(rows("0 8 4 0"), "■■■", "■"), "■■■"),
    ] {
        assert_eq!(parse(&text), Err(BesideTheGrid(word.into())), "{text}");
    }
    for word in [".", "null", "空", "*", "_", "-4", "2.5", "131073"] {
        let short = format!("2 2 4 8\n{word} 8 4 0\n2 4 4 4\n2 4 0 4\n");
        for after in ["", menu, english] {
            let text = short.clone() + after;
            assert_eq!(parse(&text), Err(NotATile(word.into())), "{text}");
        }
    }
}

#[test]
fn a_board_that_is_commented_out_is_named() {
    let rows = "{2,2,4,8},{0,8,4,0},{2,4,4,4},{2,4,0,4}";
    for text in [
        format!("// int[,] map = {{{rows}}};"),
        format!("/* int[,] map = new int[4,4] {{{rows}}}; */"),
        format!(
            "//int[,] map = {{\r\n//{}\r\n//}};",
            rows.replace("},", "},\r\n//")
        ),
        format!("int[,] map = new int[4,4] {{ /* {rows} */ }};"),
        format!("int[,] map = new int[4,4]; // {rows}"),
        format!("int[,] map = // {{{rows}}};"),
        format!("／／ 旧棋盘 {rows}"),
        format!("// {rows}"),
        format!("/* {rows} */"),
        format!("/*/ {rows} */"),
        "/* 2 2 4 8 0 8 4 0 */ // 2 4 4 4 2 4 0 4".to_string(),
    ] {
        assert_eq!(parse(&text), Err(CommentedOut), "{text:?}");
    }
    // Here the comment marks are not the cause.
    for (text, result) in [
        ("// my board", Err(WrongCount(0))),
        ("int[,] map = new int[4,4]; // 4x4", Err(WrongCount(0))),
        (
            "int[,] map = new int[4,4]; // 4x4 board 1",
            Err(WrongCount(0)),
        ),
        ("// level 1", Err(WrongCount(0))),
        (
            &format!("new int[4,4]; //{}", " 2".repeat(15)),
            Err(WrongCount(0)),
        ),
        (&format!("m = {{2,2}} // {rows}"), Err(WrongCount(2))),
        ("m = {2,2} // 4,8,0,8,4,0", Err(WrongCount(2))),
        ("// 2 2 4", Err(WrongCount(3))),
    ] {
        assert_eq!(parse(text), result, "{text:?}");
    }
}

/// Each pair of what may stand between two cells and what then ends a row.
fn layouts() -> Vec<(&'static str, &'static str)> {
    let mut pairs = vec![(" ", ","), (" ", "、"), (",", " "), ("，", "\u{3000}")];
    for end in [
        "},{", "] [", ")(", "】【", "/", "／", ";", "|", "\n", "\r", "”“",
    ] {
        pairs.extend([(" ", end), (", ", end)]);
    }
    for end in [" ", "\t", "\u{3000}", ",", ", ", "、", "|", "”“"] {
        pairs.extend([(";", end), ("/", end), ("\n", end)]);
    }
    pairs
}

#[test]
fn four_whole_rows_are_read_whatever_ends_them() {
    let pasted_blanks = [(";", "\u{A0}"), ("/", "\u{2003}")];
    for (between, end) in layouts().into_iter().chain(pasted_blanks) {
        let rows = BOARD.map(|row| row.map(|tile| tile.to_string()).join(between));
        let text = rows.join(end);
        assert_eq!(parse(&text), Ok(BOARD), "{text:?}");
    }
}

#[test]
fn four_uneven_rows_are_refused_whatever_ends_them() {
    for (between, end) in layouts() {
        for (lengths, row, count) in [([4, 4, 3, 5], 3, 3), ([4, 7, 1, 4], 2, 7)] {
            let text = lengths.map(|n| vec!["2"; n].join(between)).join(end);
            let total = 16;
            assert_eq!(parse(&text), Err(WrongRow { row, count, total }), "{text}");
        }
    }
}

#[test]
fn any_number_of_groups_must_be_whole_rows() {
    for end in ["},{", "] [", "/", ";", "\n", "\r\n", "\r"] {
        for (lengths, wrong) in [
            (&[1, 4, 4, 3, 4][..], Some((1, 1))),
            (&[4, 4, 4, 3, 1], Some((4, 3))),
            (&[8, 3, 5], Some((2, 3))),
            (&[7, 9], Some((1, 7))),
            (&[2; 8], Some((1, 2))),
            (&[8, 8], None),
            (&[4, 8, 4], None),
            (&[1; 16], None),
        ] {
            let groups: Vec<String> = lengths.iter().map(|&n| vec!["2"; n].join(" ")).collect();
            let (text, total) = (groups.join(end), 16);
            let refusal = wrong.map(|(row, count)| WrongRow { row, count, total });
            assert_eq!(parse(&text), refusal.map_or(Ok([[2; 4]; 4]), Err), "{text}");
        }
    }
}

#[test]
fn a_flat_array_may_wrap_anywhere() {
    let mut random = Random(18);
    for _ in 0..ROUNDS / 10 {
        let tiles = BOARD.concat().into_iter();
        let line = |tile| format!("{tile},{}", random.pick(&["", "", "", "\r\n  "]));
        let text = format!("int[] map = {{{}}};", tiles.map(line).collect::<String>());
        assert_eq!(parse(&text), Ok(BOARD), "{text}");
    }
}

#[test]
fn a_tile_with_a_thousands_comma_is_not_read_as_two() {
    for tile in (10..=17).map(|power| 1 << power) {
        let word = format!("{},{:03}", tile / 1000, tile % 1000);
        let zeros = " 0".repeat(14);
        for text in [
            format!("{word}{zeros}"),
            format!("[{word},{zeros}]"),
            format!("\"{word}\",,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,0"),
            format!("{word} 2 4 8/2 4 4 4/2 8 4 0/2 4 0 4"),
            format!("{word},2,2/0,0,0,0/0,0,0,0/0,0,0,0"),
            format!("0,{word}{}", ",0".repeat(13)),
            format!("2 x 2/2 2/{}", word.replace(',', "，")),
        ] {
            let refusal = parse(&text);
            assert!(
                matches!(refusal, Err(GroupedTile(named)) if named == word),
                "{text:?}"
            );
        }
    }
    for (start, tiles) in [
        ("16, 384", [16, 384]),
        ("16,3840", [16, 3840]),
        ("116,384", [116, 384]),
        ("2,128", [2, 128]),
    ] {
        let text = start.to_string() + &",0".repeat(14);
        assert_eq!(parse(&text).unwrap()[0][..2], tiles, "{text}");
    }
}

#[test]
fn the_first_word_that_is_no_tile_is_reported() {
    let words = "two -2 -0 +2 2.5 2.0 2. 1e3 0x2 1_024 2u32 2=2 二 - ... 131073 4294967298";
    for word in words.split(' ') {
        for rest in ["", " 2".repeat(14).as_str(), " x"] {
            let text = format!("2,{word}{rest}");
            assert_eq!(parse(&text), Err(NotATile(word.to_string())));
        }
    }
}

#[test]
fn any_count_but_16_is_reported() {
    for count in (0..40).filter(|&count| count != 16) {
        assert_eq!(parse(&"0, ".repeat(count)), Err(WrongCount(count)));
    }
}

#[test]
fn every_printed_grid_reads_back_as_itself() {
    let mut random = Random(16);
    for _ in 0..ROUNDS / 10 {
        let tiles = [0, 0, 0, 2, 2, 2, 4, 4, 8, 3, 131072];
        let mut board = [[0; 4]; 4].map(|row| row.map(|_| random.pick(&tiles)));
        for _ in 0..8 {
            board[random.below(4)][random.below(4)] = random.below(131073) as u32;
        }
        let grid = board.map(|[a, b, c, d]| format!("{a}\t{b}\t{c}\t{d}\t\n"));
        assert_eq!(parse(&grid.concat()), Ok(board));
    }
}

#[test]
fn random_text_gives_its_own_numbers_or_an_error_that_is_true() {
    let mut random = Random(17);
    let (mut boards, mut words, mut counts) = (0, 0, 0);
    for _ in 0..ROUNDS {
        let mut text = String::new();
        let ends_rows = random.below(2) == 0;
        for n in 1..15 + random.below(5) {
            text += random.pick(&["0", "2", "16", "007", "131072"]);
            if random.below(30) == 0 {
                let limit = random.pick(&[0x80, 0x3100, 0x11_0000]);
                text.extend(char::from_u32(random.below(limit) as u32));
            }
            let ends_a_group = (ends_rows && n % 4 == 0) || random.below(40) == 0;
            let between = random.pick(&[" ", ",", "，", "\t"]);
            text += if ends_a_group { "},\n{" } else { between };
        }

        let numbers: Vec<u32> = text
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect();
        match parse(&text) {
            Ok(board) => {
                assert_eq!(board.concat(), numbers, "{text:?}");
                assert!(numbers.iter().all(|&tile| tile <= 131072), "{text:?}");
                boards += 1;
            }
            Err(NotATile(word) | BesideTheGrid(word)) => {
                assert!(text.contains(&word), "{text:?}");
                assert!(!matches!(word.parse(), Ok(0..=131072)), "{text:?}");
                words += 1;
            }
            Err(WrongCount(count)) => {
                assert!(count == numbers.len() && count != 16, "{text:?}");
                counts += 1;
            }
            Err(WrongRow { row, count, total }) => {
                assert!((1..=total).contains(&row) && count != 4, "{text:?}");
                assert_eq!(total, numbers.len(), "{text:?}");
                counts += 1;
            }
            Err(error) => panic!("{error:?} for {text:?}"),
        }
    }
    assert!(boards.min(words).min(counts) > ROUNDS / 20);
}
