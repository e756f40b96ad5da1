//! The README's way to find a slip, by two prints in a move method, followed on real C#.

use crate::common::runs::recorded_runs;
use crate::common::transcript::{grid, MENU};
use crate::learners_csharp::{build, Program, ENDS, THROWS};
use crate::learners_page::block_with;
use crate::learners_shapes::{body_of, clearing, edited, MOVES, PLAIN};
use crate::learners_slips::Lead::{self, After, AllAgree, Before};
use crate::learners_slips::{shapes, slip, slips, Slip, CRASHES};
use crate::port::{play, shell_words, typed};

/// The letters that lead to the first wrong grid of the key's first table.
fn keys_to_the_first_wrong_grid(program: &Program) -> Option<Vec<char>> {
    recorded_runs()[..4].iter().find_map(|run| {
        let turns = program.turns(&typed(&run.keys));
        let wrong = (1..4).find(|&i| turns[i] != grid(run.boards[i]))?;
        Some(run.keys[..wrong].to_vec())
    })
}

fn without_clear(source: &str) -> String {
    source.replace("Console.Clear()", "// Console.Clear()")
}

/// `source`, with the README's prints between the two loops of the method that `key` should reach.
fn with_prints(source: &str, key: char) -> String {
    let shown: Vec<&str> = block_with("string.Join").lines().collect();
    let [before, _, after] = shown.try_into().unwrap();
    let (_, name) = MOVES.into_iter().find(|&(own, _)| own == key).unwrap();
    let method = if source.contains("Move(") {
        "Move"
    } else {
        name
    };
    let line_with = |code| {
        let mut lines = body_of(source, method).lines();
        lines.find(|line| line.contains(code)).expect(code)
    };
    let (reading, write_back) = (line_with("mergeArray[i] ="), line_with("= mergeArray[i]"));
    let read_then_print = format!("{reading} {before}");
    let print_then_write = format!("{after} {write_back}");
    let source = edited(source, method, reading, &read_then_print);
    edited(&source, method, write_back, &print_then_write)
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

/// Follows the README on each of the `slips`. Returns their programs, without the prints.
fn assert_leads(folder: &str, slips: &[Slip], exit_code: i32) -> Vec<Program> {
    let sources: Vec<String> = slips.iter().map(|slip| slip.source.clone()).collect();
    let as_written = build(folder, &sources, exit_code);

    let (mut runs, mut sources_with_prints) = (Vec::new(), Vec::new());
    for (slip, program) in slips.iter().zip(&as_written) {
        let keys = keys_to_the_first_wrong_grid(program).expect(&slip.name);
        let source = without_clear(&slip.source);
        sources_with_prints.push(with_prints(&source, *keys.last().unwrap()));
        runs.push(keys);
    }
    let second_folder = format!("{folder}-with-prints");
    let printing = build(&second_folder, &sources_with_prints, exit_code);

    for (i, slip) in slips.iter().enumerate() {
        assert_eq!(lead_of(&printing[i], &runs[i]), slip.lead, "{}", slip.name);
    }
    as_written
}

#[test]
#[ignore = "needs the .NET SDK"]
fn without_a_slip_no_program_has_a_wrong_grid() {
    let shapes = shapes();
    let sources = shapes.clone().map(|(_, source, _)| source);
    for ((name, _, _), program) in shapes.iter().zip(build("no-slip", &sources, ENDS)) {
        assert_eq!(keys_to_the_first_wrong_grid(&program), None, "{name}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_prints_stay_on_the_screen_only_once_clear_is_commented_out() {
    let sources = [clearing(), without_clear(&clearing())].map(|source| with_prints(&source, 'w'));
    let programs = build("cleared-prints", &sources, ENDS);
    assert_eq!(lead_of(&programs[0], &['w']), Before(1));
    assert_eq!(lead_of(&programs[1], &['w']), AllAgree);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_prints_lead_to_a_crash_too_and_its_message_names_the_method_first() {
    let crashes = CRASHES.map(|edit| slip("plain", PLAIN, edit));
    let programs = assert_leads("crashes", &crashes, THROWS);
    for ((method, ..), program) in CRASHES.into_iter().zip(programs) {
        let message = program.turns("w\ns\n").pop().unwrap();
        let (_, calls) = message.split_once("   at ").expect(&message);
        let (first_call, _) = calls.split_once('(').unwrap();
        assert!(first_call.ends_with(method), "{message}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_first_print_that_is_wrong_or_missing_leads_to_the_slip() {
    assert_leads("slips", &slips(), ENDS);
}
