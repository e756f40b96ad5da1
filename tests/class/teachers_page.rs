//! Holds the sample and the .NET commands of the teacher's page to what the scripts print.

use crate::common::dotnet::OFFLINE_BUILD;
use crate::common::manual::teachers_block_with;
use crate::csharp::{self, RIGHT};
use crate::desk::{manuals_command, Desk};
use crate::expected::ALL_SAME;
use crate::sdk::{check_class, class_desk, take_turn};

#[test]
#[ignore = "needs the .NET SDK"]
fn the_sample_is_what_the_class_check_prints() {
    let desk = class_desk("sample");
    desk.write("class/01.cs", RIGHT);
    desk.write("class/02/Day05/Program.cs", csharp::wrong_pair());
    desk.write("class/03/Program.cs", csharp::random_tile());
    desk.write("class/04/Program.cs", csharp::read_key());
    desk.write("class/05/Program.cs", csharp::debug_print());
    desk.write("class/06/Program.cs", csharp::edited("[0];", "[0]"));
    desk.write("class/07/Program.cs", csharp::dropped_result());
    let (_, printed, _) = check_class(&desk);
    for heading in ["== 02", "== 07"] {
        assert!(printed.contains(teachers_block_with(heading)), "{printed}");
    }
    let (_, summary) = printed.split_once("\n\n").unwrap();
    assert_eq!(summary, teachers_block_with("01.cs: same"));
}

#[test]
#[ignore = "needs the .NET SDK"]
fn ones_own_dotnet_program_is_built_and_checked_as_shown() {
    let _turn = take_turn();
    let desk = Desk::new("one program");
    desk.write("Game.cs", RIGHT);
    // A solution of another name lies beside the project, as Visual Studio may leave it.
    // With this TMPDIR, the build leaves no temporary file for the desk to find.
    let setup = r#"export TMPDIR="$PWD"
        dotnet new console -o mine && mv Game.cs mine/Program.cs && cd mine
        dotnet new sln -n Homework"#;
    let commands = manuals_command("dotnet build");
    let (code, printed, stderr) = desk.shell(&format!("{OFFLINE_BUILD}\n{setup}\n{commands}"));
    assert_eq!(code, 0, "{printed}{stderr}");
    assert!(printed.ends_with(ALL_SAME), "{printed}");
}
