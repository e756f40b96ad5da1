//! The README's way to find a slip, by a print on each side of `Merge`, followed on real C#.

use crate::common::runs::recorded_runs;
use crate::common::transcript::{grid, MENU};
use crate::learners_csharp::{build, Program, RIGHT};
use crate::learners_page::block_with;
use crate::port::{play, shell_words, typed};
use Lead::{After, AllAgree, Before};

/// The first print that is wrong or missing, with its row or column, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Lead {
    Before(usize),
    After(usize),
    AllAgree,
}

const MOVES: [(char, &str); 4] = [('w', "Up"), ('s', "Down"), ('a', "Left"), ('d', "Right")];

/// A method, some code in it, what a learner wrote instead, and where the prints must lead.
#[rustfmt::skip]
const SLIPS: [(&str, &str, &str, Lead); 12] = [
    // The reading is not reversed, or stops a column early.
    ("Down", "map[3, c], map[2, c], map[1, c], map[0, c]", "map[0, c], map[1, c], map[2, c], map[3, c]", Before(1)),
    ("Up", "c < 4", "c < 3", Before(4)),
    // A case calls no method.
    ("Main", "Up(map); ", "", Before(1)),
    // A write-back spoils the next column.
    ("Up", "map[i, c] =", "map[c, i] =", Before(2)),
    // The earlier tile is added onto the later, so 2 2 4 in the third column joins twice.
    ("Merge", "array[i] *= 2; array[i + 1] = 0;", "array[i + 1] += array[i]; array[i] = 0;", After(3)),
    // A result is dropped.
    ("Up", "mergeArray = Merge", "Merge", After(1)),
    ("Merge", "return RemoveZero(array);", "RemoveZero(array); return array;", After(1)),
    ("RemoveZero", "tile != 0", "tile == 0", After(1)),
    // The write-back is not reversed.
    ("Down", "map[3 - i, c]", "map[i, c]", AllAgree),
    ("Right", "map[r, 3 - i]", "map[r, i]", AllAgree),
    // The printing swaps rows and columns, or the board is changed before it.
    ("Main", "map[r, c]", "map[c, r]", AllAgree),
    ("Main", "Left(map);", "Left(map); map[3, 3] = 2;", AllAgree),
];

/// `source`, with `new` for the first `old` in `method`.
fn edited(source: &str, method: &str, old: &str, new: &str) -> String {
    let headers = [format!("void {method}("), format!("int[] {method}(")];
    let start = headers.iter().find_map(|header| source.find(header));
    let (above, rest) = source.split_at(start.expect(method));
    assert!(rest.contains(old), "{method} has no {old}");
    above.to_string() + &rest.replacen(old, new, 1)
}

/// Each slip's name, its program, and where the prints must lead.
fn slips() -> Vec<(String, String, Lead)> {
    let mut slips = Vec::new();
    for (method, old, new, lead) in SLIPS {
        let source = edited(RIGHT, method, old, new);
        slips.push((format!("{method}: {old} as {new}"), source, lead));
    }
    // The key's rows equal its columns. So with w and a swapped, prints in the method that does
    // run would all agree, which is why the README names the one that should run.
    let case = |key, method| format!("\"{key}\": {method}");
    for (i, (one, first)) in MOVES.into_iter().enumerate() {
        for (other, second) in MOVES.into_iter().skip(i + 1) {
            let half = edited(RIGHT, "Main", &case(one, first), &case(one, second));
            let source = edited(&half, "Main", &case(other, second), &case(other, first));
            slips.push((format!("{one} and {other} swapped"), source, Before(1)));
        }
    }
    slips
}

/// The letters that lead to the first wrong grid of the key's first table.
fn keys_to_the_first_wrong_grid(program: &Program) -> Option<Vec<char>> {
    recorded_runs()[..4].iter().find_map(|run| {
        let turns = program.turns(&typed(&run.keys));
        let wrong = (1..4).find(|&i| turns[i] != grid(run.boards[i]))?;
        Some(run.keys[..wrong].to_vec())
    })
}

/// `source`, with the README's prints around the call in the method that `key` should reach.
fn with_prints(source: &str, key: char) -> String {
    let shown: Vec<&str> = block_with("string.Join").lines().collect();
    let [before, _, after] = shown.try_into().unwrap();
    let (_, method) = MOVES.into_iter().find(|&(own, _)| own == key).unwrap();
    let source = edited(source, method, "};", &format!("}}; {before}"));
    let call = "Merge(mergeArray);";
    edited(&source, method, call, &format!("{call} {after}"))
}

/// The eight prints as they should be, from what the README's command says of the last key.
fn first_and_fourth_groups(keys: &[char]) -> Vec<(String, Lead)> {
    let command = shell_words(block_with("--explain --board \"4"));
    let output = play(&command[3..], typed(keys));
    let last_turn = output.split(MENU).nth(keys.len()).unwrap();
    let steps = last_turn.lines().filter(|line| line.starts_with("// 第"));
    let mut prints = Vec::new();
    for (number, line) in (1..).zip(steps) {
        let groups: Vec<&str> = line.split_once('：').unwrap().1.split(" ==> ").collect();
        prints.push((format!("前 before: {}", groups[0]), Before(number)));
        prints.push((format!("后 after:  {}", groups[3]), After(number)));
    }
    assert_eq!(prints.len(), 8, "{last_turn}");
    prints
}

fn lead_of(printing: &Program, keys: &[char]) -> Lead {
    let turns = printing.turns(&typed(keys));
    let mut printed = turns[keys.len()].lines();
    for (right, lead) in first_and_fourth_groups(keys) {
        if printed.next() != Some(&right) {
            return lead;
        }
    }
    AllAgree
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_first_print_that_is_wrong_or_missing_leads_to_the_slip() {
    let slips = slips();
    let sources: Vec<String> = slips.iter().map(|(_, source, _)| source.clone()).collect();
    let as_written = build("slips", &sources);

    let (mut runs, mut sources_with_prints) = (Vec::new(), Vec::new());
    for ((name, source, _), program) in slips.iter().zip(&as_written) {
        let keys = keys_to_the_first_wrong_grid(program).expect(name);
        sources_with_prints.push(with_prints(source, *keys.last().unwrap()));
        runs.push(keys);
    }
    let printing = build("slips-with-prints", &sources_with_prints);

    for (i, (name, _, lead)) in slips.iter().enumerate() {
        assert_eq!(lead_of(&printing[i], &runs[i]), *lead, "{name}");
    }
}
