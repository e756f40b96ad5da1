//! The README's `main.rs` for a learner's own project, which has no `src/cli`.

use crate::common::child::{finish, piped, LONG_LIMIT, RUN_LIMIT};
use crate::common::compare::assert_same;
use crate::common::transcript::{MENU, REJECTION};
use crate::copy::install;
use crate::folder::empty_folder;
use crate::learners_page::block_with;
use std::fs;

#[test]
#[ignore = "builds a copy"]
fn with_lib_rs_alone_it_prints_the_grids_of_the_csharp() {
    let parent = empty_folder("own-project");
    let mut cargo = piped(env!("CARGO"));
    cargo.current_dir(&parent).args(["new", "lesson2048"]);
    let (code, _, errors) = finish(&mut cargo, LONG_LIMIT, b"");
    assert_eq!(code, 0, "{errors}");

    let folder = parent.join("lesson2048");
    fs::write(folder.join("src/lib.rs"), include_str!("../../src/lib.rs")).unwrap();
    fs::write(folder.join("src/main.rs"), block_with("fn main()")).unwrap();
    let (program, warnings) = install(&folder, "dev");
    assert!(!warnings.contains("-->"), "{warnings}");

    let recorded = include_str!("../cases/mixed.out").replace(MENU, "");
    let lines = recorded.split_inclusive('\n');
    let grids: String = lines.filter(|line| !line.ends_with("移\n")).collect();
    let expected = grids.replace(REJECTION, "输入有误\n");
    for end in ["\n", "\r\n"] {
        let input = include_str!("../cases/mixed.in").replace('\n', end);
        let (code, stdout, _) = finish(&mut piped(&program), RUN_LIMIT, input.as_bytes());
        assert_same(&stdout, &expected, end);
        assert_eq!(code, 0);
    }
}
