//! The parser behind `--board`.

use super::{random::Random, ROUNDS};
use crate::cli::board_parser::{parse, BoardError::*};

#[test]
fn boards_as_people_type_and_paste_them() {
    let expected = [[2, 2, 4, 8], [0, 8, 4, 0], [2, 4, 4, 4], [2, 4, 0, 4]];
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
    ] {
        assert_eq!(parse(text), Ok(expected), "{text:?}");
    }
}

#[test]
fn the_first_word_that_is_no_tile_is_reported() {
    let words = "two -2 -0 +2 2.5 2.0 2. 1e3 0x2 1_024 2u32 ２ 二 - ... 131073 4294967298";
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
        let mut board = random.board();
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
        for _ in 0..14 + random.below(5) {
            text += random.pick(&["0", "2", "16", "007", "131072"]);
            if random.below(30) == 0 {
                let limit = random.pick(&[0x80, 0x3100, 0x11_0000]);
                text.extend(char::from_u32(random.below(limit) as u32));
            }
            text += random.pick(&[" ", ",", "},\n{", "，", "\t"]);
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
            Err(NotATile(word)) => {
                assert!(text.contains(&word), "{text:?}");
                assert!(!matches!(word.parse(), Ok(0..=131072)), "{text:?}");
                words += 1;
            }
            Err(WrongCount(count)) => {
                assert!(count == numbers.len() && count != 16, "{text:?}");
                counts += 1;
            }
        }
    }
    assert!(boards.min(words).min(counts) > ROUNDS / 20);
}
