//! Slips in a learner's C#, and where the README's two prints must lead for each.

use crate::learners_shapes::*;
use Lead::{After, AllAgree, Before};

/// The first print that is wrong or missing, with its row or column, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Before(usize),
    After(usize),
    AllAgree,
}

pub struct Slip {
    pub name: String,
    pub source: String,
    pub lead: Lead,
}

/// A method, some code in it, what a learner wrote instead, and where the prints must lead.
type Edit = (&'static str, &'static str, &'static str, Lead);

const NOT_REVERSED: Edit = ("Down", "map[3 - i, c] =", "map[i, c] =", AllAgree);

#[rustfmt::skip]
const IN_THE_PLAIN_PROGRAM: [Edit; 12] = [
    // The reading is not reversed, or stops a column early.
    ("Down", "= map[3 - i, c]", "= map[i, c]", Before(1)),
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
    NOT_REVERSED,
    ("Right", "map[r, 3 - i] =", "map[r, i] =", AllAgree),
    // The printing swaps rows and columns, or the board is changed before it.
    ("Main", "map[r, c]", "map[c, r]", AllAgree),
    ("Main", "Left(map);", "Left(map); map[3, 3] = 2;", AllAgree),
];

/// An index goes too far: in the reading, in `Merge`, in the write-back, and after the last column.
pub const CRASHES: [Edit; 4] = [
    ("Down", "= map[3 - i, c]", "= map[4 - i, c]", Before(1)),
    ("Merge", "i < 3", "i < 4", After(1)),
    ("Down", "map[3 - i, c] =", "map[4 - i, c] =", Before(2)),
    ("Up", "c < 4", "c <= 4", AllAgree),
];

/// Each right program, with its name and the slips that are made in it.
#[rustfmt::skip]
pub fn shapes() -> [(&'static str, String, &'static [Edit]); 6] {
    [
        ("plain", PLAIN.to_string(), &IN_THE_PLAIN_PROGRAM),
        ("clearing", clearing(), &[NOT_REVERSED]),
        ("zeros removed in the moves", zeros_removed_in_the_moves(), &[NOT_REVERSED]),
        // The key's rows equal its columns, so going left prints what going up would.
        ("one shared Move", one_shared_move(), &[
            ("Main", r#""Up""#, r#""Left""#, AllAgree),
            ("Main", r#""Up""#, r#""Down""#, Before(1)),
        ]),
        ("array in a field", array_in_a_field(), &[
            ("Up", "mergeArray = new", "int[] mergeArray = new", After(1)),
        ]),
        ("new board returned", new_board_returned(), &[
            ("Main", "map = Up(map)", "Up(map)", AllAgree),
            ("Up", "return moved", "return map", AllAgree),
        ]),
    ]
}

/// The key's rows equal its columns. So with w and a swapped, prints in the method that does
/// run would all agree, which is why the README names the one that should run.
fn swapped_cases() -> Vec<Slip> {
    let case = |key, method| format!("\"{key}\": {method}");
    let mut slips = Vec::new();
    for (i, (one, first)) in MOVES.into_iter().enumerate() {
        for (other, second) in MOVES.into_iter().skip(i + 1) {
            let half = edited(PLAIN, "Main", &case(one, first), &case(one, second));
            slips.push(Slip {
                name: format!("{one} and {other} swapped"),
                source: edited(&half, "Main", &case(other, second), &case(other, first)),
                lead: Before(1),
            });
        }
    }
    slips
}

/// The slip that an edit makes in `right`, a program of this `shape`.
pub fn slip(shape: &str, right: &str, (method, old, new, lead): Edit) -> Slip {
    Slip {
        name: format!("{shape}, {method}: {old} as {new}"),
        source: edited(right, method, old, new),
        lead,
    }
}

/// Every slip that does not crash.
pub fn slips() -> Vec<Slip> {
    let mut slips = swapped_cases();
    for (shape, right, edits) in shapes() {
        slips.extend(edits.iter().map(|&edit| slip(shape, &right, edit)));
    }
    slips
}
