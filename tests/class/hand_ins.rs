//! A class's hand-ins, shaped as students save them.

use crate::csharp::{self, edited, starting_with, BOARD, RIGHT};
use crate::desk::Desk;
use crate::expected::{cause, cause_lines, error, NO_GRID, OTHER_GRIDS};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

const LESSONS_BOARD: &str = "{ {2,2,4,8}, {2,4,4,4}, {2,8,4,0}, {2,4,0,4} }";
const HELLO: &str = "class Day01 { static void Main() { System.Console.WriteLine(1); } }";
const ASSEMBLY_INFO: &str = r#"[assembly: System.Reflection.AssemblyTitle("Day05")]"#;
const APPLE_DOUBLE: &[u8] = b"\0\x05\x16\x07\0\x02\0\0Mac OS X";
const FRAMEWORK_PROJECT: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<Project ToolsVersion="15.0" xmlns="http://schemas.microsoft.com/developer/msbuild/2003">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion>
  </PropertyGroup>
  <ItemGroup><Compile Include="Program.cs" /></ItemGroup>
  <Import Project="$(MSBuildToolsPath)\Microsoft.CSharp.targets" />
</Project>"#;
const OLD_PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>netcoreapp3.1</TargetFramework>
  </PropertyGroup>
</Project>"#;

/// The last lines for the folder that `hand_in` fills.
pub const MARKS: &str = r#"-n Li, Wei 100%20 "it's" $(touch x)\c: same
Old .NET: same
a wrong one: differs
another board: not checked
any key: not checked
broken: not checked
empty: not checked
formatter: not checked
no board: not checked
no main.cs: not checked
no project: same
pointers.cs: same
spread: not checked
stray copy: not checked
two days/.: not checked
two days/Day05: differs
two days/Day06: same
unfinished.cs: not checked
warning.cs: not checked
zipped.zip: not checked
张三.CS: same
"#;

/// The cause of each `not checked` among them, with the first error of a crash or the compiler.
pub fn causes() -> String {
    let semicolon = "游戏.cs(14,78): error CS1002: ; expected";
    let no_rules = "Game/Game.cs(5,14): error CS0246: The type or namespace name 'Rules' \
        could not be found (are you missing a using directive or an assembly reference?)";
    let obsolete = "PROGRAM.CS(11,13): error SYSLIB0011: 'BinaryFormatter' is obsolete: \
        'BinaryFormatter serialization is obsolete and should not be used. \
        See https://aka.ms/binaryformatter for more information.' \
        (https://aka.ms/dotnet-warnings/SYSLIB0011)";
    let no_main = "CSC : error CS5001: \
        Program does not contain a static 'Main' method suitable for an entry point";
    let second_game = |file| {
        format!(
            "{file}(5,7): error CS0101: \
            The namespace '<global namespace>' already contains a definition for 'Game'"
        )
    };
    let stray_copy = second_game("Day05/备份/Program.cs");
    let two_days = second_game("Day06/Game.cs");
    let unfinished = "unfinished.cs(1,8): error CS1029: #error: 'later: warning messages'";
    let after_a_warning = "warning.cs(17,45): error CS1002: ; expected";
    let causes = [
        ("another board", OTHER_GRIDS, None),
        ("any key", NO_GRID, Some(error::READ_KEY)),
        ("broken", cause::NO_BUILD, Some(semicolon)),
        ("empty", cause::NO_CSHARP, None),
        ("formatter", cause::NO_BUILD, Some(obsolete)),
        ("no board", cause::NO_BOARD, None),
        ("no main.cs", cause::NO_BUILD, Some(no_main)),
        ("spread", cause::NO_BUILD, Some(no_rules)),
        ("stray copy", cause::NO_BUILD, Some(&stray_copy)),
        ("two days/.", cause::NO_BUILD, Some(&two_days)),
        ("unfinished.cs", cause::NO_BUILD, Some(unfinished)),
        ("warning.cs", cause::NO_BUILD, Some(after_a_warning)),
        ("zipped.zip", cause::NO_CSHARP, None),
    ];
    let lines = causes.map(|(name, cause, error)| cause_lines(name, cause, error));
    lines.concat()
}

/// Fills the folder `class`.
pub fn hand_in(desk: &Desk) {
    desk.write("class/.DS_Store", APPLE_DOUBLE);
    desk.write("class/._张三.CS", APPLE_DOUBLE);
    visual_studio_solution(desk);
    right_programs(desk);
    wrong_programs(desk);
    doubtful_programs(desk);
    crash_in_one_of_many_files(desk);
}

fn visual_studio_solution(desk: &Desk) {
    let student = r#"class/-n Li, Wei 100%20 "it's" $(touch x)\c"#;
    let write = |path, content: &[u8]| desk.write(format!("{student}/作业/{path}"), content);
    let crlf = RIGHT.replace('\n', "\r\n");
    let pieces: Vec<&[u8]> = crlf.split("上移").map(str::as_bytes).collect();
    let gbk = pieces.join(&b"\xC9\xCF\xD2\xC6"[..]);
    write("Days.sln", b"Microsoft Visual Studio Solution File");
    write(".vs/Days/Program.cs", &gbk);
    write("Day01/Day01.csproj", FRAMEWORK_PROJECT.as_bytes());
    write("Day01/Program.cs", HELLO.as_bytes());
    write("Day05/Day05.csproj", FRAMEWORK_PROJECT.as_bytes());
    write("Day05/Program.cs", &gbk);
    write("Day05/._Program.cs", APPLE_DOUBLE);
    write("Day05/Properties/AssemblyInfo.cs", ASSEMBLY_INFO.as_bytes());
    write("Day05/obj/Debug/Attributes.cs", ASSEMBLY_INFO.as_bytes());
}

fn right_programs(desk: &Desk) {
    // The board lies below its project, and the file names would trouble the SDK.
    let start = "\u{FEFF}class Start { public static int[,] Map = new int[4, 4] {
        { 4, 2, 2, 2 }, // row 1
        { 2, 2, 0, 2 }, // row 2
        { 2, 0, 2, 4 },
        { 2, 2, 4, 2 } }; }";
    let program = edited(BOARD, "Start.Map");
    desk.write("class/Old .NET/GAME.CSPROJ", OLD_PROJECT);
    desk.write(
        "class/Old .NET/global.json",
        r#"{"sdk":{"version":"3.1.100"}}"#,
    );
    desk.write("class/Old .NET/a, \"b\"; 100%41.CS", program);
    desk.write("class/Old .NET/Data/._Data.csproj", APPLE_DOUBLE);
    // A zip from Chinese Windows can leave names in GBK.
    desk.write(OsStr::from_bytes(b"class/Old .NET/Data/\xC9\xCF.cs"), start);

    // This one fails if it finds what an earlier student saved.
    let picky = r#"if (File.Exists("save") || File.Exists("../../save")) return;"#;
    desk.write("class/no project/src/Game.cs", starting_with(picky, RIGHT));
    desk.write("class/no project/notes/Hello.cs", HELLO);

    desk.write("class/pointers.cs", csharp::pointers());

    let jagged = "new int[4] {4,2,2,2}, new int[4] {2,2,0,2},
        new int[4] {2,0,2,4}, new int[4] {2,2,4,2}";
    let lone = edited(BOARD, &format!("{{ {jagged} }}")).replace("int[,]", "int[][]");
    desk.write("class/张三.CS", lone.replace(" / 4, ", " / 4]["));
}

fn wrong_programs(desk: &Desk) {
    let saves = r#"try { File.Create("save"); File.Create("../../save"); } catch { }"#;
    let wrong_pair = starting_with(saves, &csharp::wrong_pair());
    desk.write("class/a wrong one/Game.cs", wrong_pair);

    let jump = "if (line[0] == line[3] && line[0] * line[1] > 0 && line[0] != line[1]
        && line[2] == 0) return new[] { 2 * line[0], line[1], 0, 0 }; var tiles";
    desk.write("class/two days/Day05/Game.cs", edited("var tiles", jump));
    desk.write("class/two days/Day06/Game.cs", RIGHT);
    // A project at the top takes in the files below it, and so holds the class three times.
    desk.write("class/two days/Game.cs", RIGHT);
}

fn doubtful_programs(desk: &Desk) {
    let unused = format!("{LESSONS_BOARD}, unused = {BOARD}");
    desk.write("class/another board/Game.cs", edited(BOARD, &unused));
    desk.write("class/broken/Another.cs", "class Another { }");
    let six_slips = edited(");\n", ")\n").replace("[0];", "[0]");
    desk.write("class/broken/游戏.cs", six_slips);
    desk.write("class/empty/.keep", "");
    desk.write("class/formatter/PROGRAM.CS", csharp::binary_formatter());
    desk.write("class/no board/Game.cs", edited("{4,2,2,2}", "{64,2,2,2}"));
    desk.write("class/no main.cs", edited("Main", "main"));
    desk.write("class/spread/Core/Core.csproj", OLD_PROJECT);
    desk.write("class/spread/Core/Rules.cs", "public class Rules { }");
    desk.write("class/spread/Game/Game.csproj", OLD_PROJECT);
    desk.write(
        "class/spread/Game/Game.cs",
        edited("class Game", "class Game : Rules"),
    );
    desk.write("class/stray copy/Day05/Day05.csproj", OLD_PROJECT);
    desk.write("class/stray copy/Day05/Program.cs", RIGHT);
    desk.write("class/stray copy/Day05/备份/Program.cs", RIGHT);
    // The compiler repeats these notes, so each kind of message holds the other's name.
    let unfinished = format!("#error later: warning messages\n{RIGHT}");
    desk.write("class/unfinished.cs", unfinished);
    let warning = format!("#warning later: error messages\n{}", edited("[0];", "[0]"));
    desk.write("class/warning.cs", warning);
    // A zip that stores its file unpacked holds the board's numbers as they are.
    desk.write("class/zipped.zip", format!("PK\x03\x04Game.cs{RIGHT}"));
}

/// The file that crashes is the project's eleventh.
fn crash_in_one_of_many_files(desk: &Desk) {
    desk.write("class/any key/Day05/Day05.csproj", OLD_PROJECT);
    for n in 0..10 {
        desk.write(
            format!("class/any key/Day05/C{n}.cs"),
            format!("class C{n} {{ }}"),
        );
    }
    desk.write(
        r"class/any key/Day05/R&D \1/游戏.cs",
        csharp::press_any_key(),
    );
}
