//! What the teacher sees of programs that build, but hold a slip or forget a condition.

use crate::common::compare::assert_same;
use crate::csharp::*;
use crate::desk::Desk;
use crate::expected::*;
use crate::sdk::{check_class, check_class_unconfined, class_desk};

/// A hand-in's name and source, the cause of its `not checked`, and the error under that cause.
type Slip<'a> = (&'a str, String, &'a str, Option<&'a str>);

/// Checks a class that is not all `same`, and what follows its reports. Returns the reports.
fn assert_last_screen(desk: &Desk, expected: &str) -> String {
    let (code, printed, stderr) = check_class(desk);
    assert_eq!((code, stderr.as_str()), (1, ""), "{printed}");
    let (reports, last_screen) = printed.split_once("\n\n").unwrap();
    assert_same(last_screen, expected, reports);
    reports.to_string()
}

/// Checks a class of `slips`, which stand in the order of their names. Returns the reports.
fn assert_causes(class: &str, slips: &[Slip]) -> String {
    let desk = class_desk(class);
    let mut causes = String::new();
    let mut marks = String::new();
    for (name, source, cause, error) in slips {
        let name = format!("{name}.cs");
        desk.write(format!("class/{name}"), source);
        causes += &cause_lines(&name, cause, *error);
        marks += &format!("{name}: not checked\n");
    }
    let reports = assert_last_screen(&desk, &format!("{causes}\n{marks}"));

    // Each report ends with its cause, and states it once.
    for (report, (_, _, cause, _)) in reports.split("\n== ").zip(slips) {
        assert!(report.ends_with(cause.trim_end()), "{report}");
        assert_eq!(report.matches(cause.trim_end()).count(), 1, "{report}");
    }
    reports
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_slip_anywhere_on_the_way_of_a_key_gets_the_one_piece_of_advice() {
    let slips = [
        ("board in the loop", board_in_the_loop()),
        ("endless loop", endless_loop()),
        ("every result dropped", every_result_dropped()),
        ("fixed moves", fixed_moves()),
        ("other keys", other_keys()),
        ("pauses", pauses()),
        ("press enter", press_enter()),
        ("prints before the move", prints_before_the_move()),
        ("prints once", prints_once()),
        ("stops after one key", stops_after_one_key()),
        ("zeros kept", zeros_kept()),
    ];
    let slips = slips.map(|(name, source)| (name, source, KEYS_NOT_FOLLOWED, None));
    let reports = assert_causes("way of a key", &slips);
    for (name, words, last_line) in [
        ("endless loop", &no_new_grid()[..], "上移"),
        ("every result dropped", PRINTED_AGAIN, "(4×) 上移"),
    ] {
        let details = words.to_string() + &quoted(LAST_LINES, &[last_line]);
        let report = format!("project: {name}.cs\n{}", at_the_first_key(&details));
        assert!(reports.contains(&report), "{reports}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_cause_is_the_closing_line_or_else_a_missing_grid() {
    let slips = [
        ("eaten letter", eaten_letter(), &no_output()[..], None),
        ("narrow", numbers_run_together(), cause::MISSING_GRID, None),
        ("opening tile", opening_tile(), OTHER_GRIDS, None),
        ("three rows", three_rows(), OTHER_GRIDS, None),
    ];
    assert_causes("causes", &slips);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn one_move_that_crashes_or_never_ends_is_named_as_a_cause_of_a_missing_grid() {
    let (missing, thrown) = (cause::MISSING_GRID, Some(error::OFF_THE_BOARD));
    let slips = [
        ("crash", crash_going_down(), missing, thrown),
        ("endless", endless_move_down(), missing, None),
    ];
    assert_causes("one move", &slips);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_tile_that_only_the_replay_shows_is_the_cause_although_every_verdict_is_same() {
    let desk = class_desk("rare tile");
    desk.write("class/Li.cs", tile_in_the_replay());
    let (code, printed, stderr) = check_class_unconfined("run=", &desk);
    assert_eq!((code, stderr.as_str()), (1, ""), "{printed}");
    let report = format!("== Li.cs\n项目 / project: Li.cs\n{ALL_SAME}{DIFFERENT_GRIDS}");
    let cause = cause_lines("Li.cs", DIFFERENT_GRIDS, None);
    let expected = format!("{report}\n{cause}\nLi.cs: not checked\n");
    assert_same(&printed, &expected, "rare tile");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_first_line_of_an_error_follows_the_cause_and_stays_text() {
    let keys = KEYS_NOT_FOLLOWED;
    let odd = r"-n %s \c $(touch x) `id` * first errors: same";
    let gives_up = gives_up_on_s(&format!("\n \t\r\n{odd}\nanother line"));
    let warns = random_tile_and_a_warning();
    let slips = [
        ("gives up", gives_up, cause::MISSING_GRID, Some(odd)),
        ("only blanks", gives_up_on_s(" "), cause::MISSING_GRID, None),
        ("overrun", overrun(), keys, Some(error::OVERRUN)),
        ("read key", read_key(), keys, Some(error::READ_KEY)),
        ("warns", warns, DIFFERENT_GRIDS, Some("no saved game")),
        ("window", window_size(), NO_GRID, Some(error::WINDOW_SIZE)),
    ];
    let reports = assert_causes("quoted errors", &slips);
    assert!(
        reports.contains("Main() in read key.cs:line 16\n"),
        "{reports}"
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn right_moves_among_other_output_are_not_checked() {
    let slips = [
        ("column print", print_in_the_column_loop()),
        ("debug print", debug_print()),
        ("header", header()),
        ("prompt", open_prompt()),
        ("score", score_after_the_first_row()),
    ];
    let slips = slips.map(|(name, source)| (name, source, MIXED, None));
    assert_causes("other output", &slips);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn colour_utf16_and_all_that_the_list_allows_hide_neither_right_moves_nor_a_wrong_one() {
    let desk = class_desk("screen");
    for (moves, program) in [("right", RIGHT), ("wrong", &wrong_pair())] {
        let allowed = with_all_that_the_list_allows(program);
        desk.write(format!("class/{moves} allowed.cs"), allowed);
        desk.write(format!("class/{moves} colour.cs"), in_colour(program));
        desk.write(format!("class/{moves} utf16.cs"), in_utf16(program));
    }
    let marks = "\
right allowed.cs: same
right colour.cs: same
right utf16.cs: same
wrong allowed.cs: differs
wrong colour.cs: differs
wrong utf16.cs: differs
";
    assert_last_screen(&desk, marks);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_slip_that_spoils_every_grid_differs_only_if_the_start_board_is_printed() {
    let desk = class_desk("start board");
    desk.write("class/right, without.cs", without_the_start_board(RIGHT));
    desk.write("class/wrong, with.cs", no_clearing());
    let wrong = without_the_start_board(&no_clearing());
    desk.write("class/wrong, without.cs", wrong);
    let cause = cause_lines("wrong, without.cs", OTHER_GRIDS, None);
    let marks = "\
right, without.cs: same
wrong, with.cs: differs
wrong, without.cs: not checked
";
    assert_last_screen(&desk, &format!("{cause}\n{marks}"));
}
