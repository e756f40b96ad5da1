//! Programs that never end by themselves.

use crate::common::compare::assert_same;
use crate::expected::{no_output, stuck, ALL_SAME, FIRST_ERRORS};
use crate::student::{differing, like_the_lesson, silent, Student};

/// Each of these students takes the check's whole time, so they share one wait.
#[test]
fn a_program_is_stopped_and_judged_without_seeing_its_input_or_output_end() {
    let endless = || {
        let ending = r#"case $run in
            was) trap '' TERM; sleep 600 ;;
            sdw) nice -n 19 yes ;;
            awd) yes | nice -n 19 tr -d '\n' ;;
            dsa) nice -n 19 yes "$(tail -n 9 $run)" ;;
        esac"#;
        let report = Student::new("endless", like_the_lesson, ending).report();
        assert_same(&report, ALL_SAME, "endless");
    };
    let moves_again_at_the_end = || {
        let ending = "read -r key || head -n 4 $run";
        let report = Student::new("again", like_the_lesson, ending).report();
        assert_same(&report, ALL_SAME, "again");
    };
    let one_move_behind = || {
        let script = "head -n -9 $run; read -r key; tail -n 9 $run";
        let report = Student::scripted("behind", like_the_lesson, script).report();
        assert_eq!(differing(&report).len(), 4, "{report}");
    };
    let talkative = || {
        let ending = "seq 200000 || echo Write fault >&2; read -r key; echo null >&2";
        let report = Student::new("talkative", silent, ending).report();
        assert_eq!(differing(&report).len(), 4, "{report}");
        assert!(!report.contains(FIRST_ERRORS), "{report}");
    };
    let outlived_by_a_child = || {
        // The child keeps both streams open for as long as the check's folder is there.
        let ending = r#"(while [ -d "$TMPDIR" ]; do sleep 0.2; done) &"#;
        let report = Student::new("outlived", like_the_lesson, ending).report();
        assert_same(&report, ALL_SAME, "outlived");
    };
    let still_building = || {
        let student = Student::scripted("building", like_the_lesson, "sleep 600; cat $run");
        assert_same(&student.report(), &(stuck("") + &no_output()), "building");
    };
    std::thread::scope(|scope| {
        for student in [
            endless,
            moves_again_at_the_end,
            one_move_behind,
            talkative,
            outlived_by_a_child,
            still_building,
        ] {
            scope.spawn(student);
        }
    });
}
