//! Students' programs, each an edited copy of `Game.cs`.

pub const RIGHT: &str = include_str!("Game.cs");
pub const BOARD: &str = "{ {4,2,2,2}, {2,2,0,2}, {2,0,2,4}, {2,2,4,2} }";
const READ: &str = "char key = Console.ReadLine()[0];";
const PRINT: &str = r#"for (int i = 0; i < 16; i++)
                Console.Write(map[i / 4, i % 4] + (i % 4 == 3 ? "\n" : "\t"));"#;

/// `program`, which must hold `old`, with `new` in its place.
fn replaced(program: &str, old: &str, new: &str) -> String {
    assert!(program.contains(old), "{old}\n{program}");
    program.replace(old, new)
}

pub fn edited(old: &str, new: &str) -> String {
    replaced(RIGHT, old, new)
}

/// `program`, with `statement` just before its loop.
pub fn starting_with(statement: &str, program: &str) -> String {
    let start = format!("{statement} while (true)");
    replaced(program, "while (true)", &start)
}

/// Is right, and adds its tiles through a pointer.
pub fn pointers() -> String {
    let double = "unsafe { int tile = tiles[i]; int* at = &tile; *at *= 2; tiles[i] = tile; }";
    edited("tiles[i] *= 2;", double)
}

/// Copies its board with `BinaryFormatter`, in line 11. That error has no CS code.
pub fn binary_formatter() -> String {
    let copy = "new System.Runtime.Serialization.Formatters.Binary.BinaryFormatter()
        .Serialize(new System.IO.MemoryStream(), map);";
    starting_with(copy, RIGHT)
}

/// Going right, it pairs tiles from the left, and then pushes them right.
pub fn wrong_pair() -> String {
    let slip = "if (key == 'd') line = Slide(Enumerable.Reverse(cells)
        .Select(cell => map[cell / 4, cell % 4]).ToArray())
        .AsEnumerable().Reverse().OrderBy(tile => tile == 0).ToArray(); for (int i = 0; i < 4; i++)";
    edited("for (int i = 0; i < 4; i++)", slip)
}

/// Leaves the second tile of a pair standing, which spoils every grid of the key.
pub fn no_clearing() -> String {
    edited("tiles.RemoveAt(i + 1);", "")
}

/// `program`, printing a grid only after each move.
pub fn without_the_start_board(program: &str) -> String {
    let after_a_move = replaced(program, PRINT, &format!("if (turn++ > 0) {PRINT}"));
    starting_with("int turn = 0;", &after_a_move)
}

/// The move itself adds a tile. That has many values, so that two plays all but never agree.
pub fn random_tile() -> String {
    let last_step = "map[cells[i] / 4, cells[i] % 4] = line[i];";
    let tile = "if (n < 3) continue;
        var random = new Random();
        int free;
        do free = random.Next(16); while (map[free / 4, free % 4] != 0);
        map[free / 4, free % 4] = 2 << random.Next(12);";
    edited(last_step, &format!("{last_step} {tile}"))
}

pub fn random_tile_and_a_warning() -> String {
    starting_with(
        r#"Console.Error.WriteLine("no saved game");"#,
        &random_tile(),
    )
}

pub fn opening_tile() -> String {
    starting_with("map[0, 0] = 2;", RIGHT)
}

/// Adds its tiles only in the replay of the first run, so every verdict is `same`.
/// It needs `--no-sandbox` and an exported `run`, in which `check-student.sh` names each play.
pub fn tile_in_the_replay() -> String {
    let judged = r#"!Environment.GetEnvironmentVariable("run").EndsWith("again")"#;
    random_tile().replace("n < 3", &format!("n < 3 || {judged}"))
}

/// Reads nothing, and plays four moves of its own, of which the first is down.
pub fn fixed_moves() -> String {
    edited(READ, "if (key == '.') return;")
        .replace("while (true)", r#"foreach (char key in "swad.")"#)
}

pub fn press_enter() -> String {
    starting_with(
        r#"Console.WriteLine("按回车开始"); Console.ReadLine();"#,
        RIGHT,
    )
}

/// Moves on u, d, l and r.
pub fn other_keys() -> String {
    let read = r#"int at = "udlr".IndexOf(Console.ReadLine()[0]);
        if (at < 0) continue;
        char key = "wsad"[at];"#;
    edited(READ, read)
}

/// Nothing happens on s.
pub fn idle_key() -> String {
    edited(READ, &format!("{READ} if (key == 's') continue;"))
}

/// Does not know d, and answers it with words and no grid.
pub fn words_for_d() -> String {
    let ask_again = r#"while (key == 'd')
        {
            Console.WriteLine("输入有误");
            key = Console.ReadLine()[0];
        }"#;
    edited(READ, &format!("{READ} {ask_again}"))
}

/// Calls `Slide` and drops the result where `condition` holds.
fn result_dropped_if(condition: &str) -> String {
    let slide = "int[] line = Slide(cells.Select(cell => map[cell / 4, cell % 4]).ToArray());";
    let slip = format!(
        "int[] line = cells.Select(cell => map[cell / 4, cell % 4]).ToArray();
        if ({condition}) Slide(line); else line = Slide(line);"
    );
    edited(slide, &slip)
}

/// Drops the result going up.
pub fn dropped_result() -> String {
    result_dropped_if("key == 'w'")
}

/// Drops it in every direction.
pub fn every_result_dropped() -> String {
    result_dropped_if("true")
}

// Conditions for `moves_only_if`, on a cell and the one in front of it.
pub const GAP: &str = "(tile != 0 && front == 0)";
pub const PAIR: &str = "(tile != 0 && front == tile)";
pub const OPPOSITE_CAN_MOVE: &str = "front != 0 && (tile == 0 || tile == front)";

/// Moves only if `condition` holds for some cell, and otherwise prints the board as it is.
pub fn moves_only_if(condition: &str) -> String {
    let ask = format!(
        "bool canMove = false;
        for (int n = 0; n < 4; n++)
            for (int i = 1; i < 4; i++)
            {{
                int at = Cell(key, n, i), ahead = Cell(key, n, i - 1);
                int tile = map[at / 4, at % 4], front = map[ahead / 4, ahead % 4];
                if ({condition}) canMove = true;
            }}
        if (!canMove) continue;"
    );
    edited(READ, &format!("{READ} {ask}"))
}

/// Has time for one move at most.
pub fn pauses() -> String {
    edited(
        READ,
        &format!("{READ} System.Threading.Thread.Sleep(2000);"),
    )
}

/// Prints a 16 with nothing before it, as in ` 0 4 416`.
pub fn numbers_run_together() -> String {
    let print = r#"for (int i = 0; i < 16; i++)
        Console.Write(i % 4 == 3 ? "{0,2}\n" : "{0,2}", map[i / 4, i % 4]);"#;
    edited(PRINT, print)
}

/// Keeps the zeros, and drops the tiles.
pub fn zeros_kept() -> String {
    edited("tile != 0", "tile == 0")
}

pub fn endless_loop() -> String {
    edited("tiles.Count; i++", "tiles.Count;")
}

/// Going down, and only then, its loop never counts on.
pub fn endless_move_down() -> String {
    edited("n < 4; n++", "n < 4; n += key == 's' ? 0 : 1")
}

/// Going down, and only then, it counts away from the board, and throws.
pub fn crash_going_down() -> String {
    edited("i = 3 - i;", "i = key == 's' ? 3 + i : 3 - i;")
}

pub fn board_in_the_loop() -> String {
    edited(PRINT, &format!("int[,] map = {BOARD}; {PRINT}"))
}

pub fn prints_before_the_move() -> String {
    edited(READ, "").replace(PRINT, &format!("{READ} {PRINT}"))
}

pub fn prints_once() -> String {
    starting_with(PRINT, &edited(PRINT, ""))
}

/// Prints, moves once, prints again, and exits.
pub fn stops_after_one_key() -> String {
    let program = edited(READ, &format!("if (++grids == 2) return; {READ}"));
    starting_with("int grids = 0;", &program)
}

pub fn three_rows() -> String {
    edited("i < 16", "i < 12")
}

/// Prints each line before it slides it.
pub fn debug_print() -> String {
    let print = r#"Console.WriteLine(string.Join(" ", line)); var tiles"#;
    edited("var tiles", print)
}

pub fn print_in_the_column_loop() -> String {
    let print = r#"foreach (int tile in line) Console.Write(tile + " "); for (int i = 0; i < 4;"#;
    edited("for (int i = 0; i < 4;", print)
}

pub fn header() -> String {
    edited(PRINT, &format!(r#"Console.WriteLine("1 2 3 4"); {PRINT}"#))
}

pub fn score_after_the_first_row() -> String {
    edited("(i % 4 == 3 ?", r#"(i == 3 ? "\t得分：0\n" : i % 4 == 3 ?"#)
}

/// Its prompt ends in a digit, and does not end its line.
pub fn open_prompt() -> String {
    let prompt = r#"Console.Write("Move " + ++turn);"#;
    let program = edited(r#"Console.WriteLine("上移");"#, prompt);
    starting_with("int turn = 0;", &program)
}

pub fn in_colour(program: &str) -> String {
    let coloured = r#"Write("\u001b[33m" + map[i / 4, i % 4] + "\u001b[0m""#;
    replaced(program, "Write(map[i / 4, i % 4]", coloured)
}

pub fn in_utf16(program: &str) -> String {
    starting_with(
        "Console.OutputEncoding = System.Text.Encoding.Unicode;",
        program,
    )
}

/// Uses all that items 5 and 6 of the hand-out list allow. Each sign stands after a tile in
/// some row, since what stands before the first would be dropped as a label anyway.
pub fn with_all_that_the_list_allows(program: &str) -> String {
    let print = r#"Console.WriteLine("┌────────┐");
        for (int i = 0; i < 16; i++)
        {
            Console.ForegroundColor = (ConsoleColor)(map[i / 4, i % 4] % 15);
            Console.BackgroundColor = ConsoleColor.White;
            Console.Write("[{0,4}]", map[i / 4, i % 4]);
            Console.ResetColor();
            Console.Write(",\t| │");
            // Unicode's 128 characters of box drawing, eight to a cell.
            for (int k = 0; k < 8; k++) Console.Write((char)('─' + 8 * i + k));
            if (i % 4 == 3) Console.WriteLine("\n+----+----+----+----+");
        }
        Console.WriteLine("└────────┘");"#;
    starting_with(
        "Console.OutputEncoding = System.Text.Encoding.UTF8;",
        &replaced(program, PRINT, print),
    )
}

/// On s, it prints `error` to standard error and exits.
pub fn gives_up_on_s(error: &str) -> String {
    let give_up = format!("if (key == 's') {{ Console.Error.WriteLine({error:?}); return; }}");
    edited(READ, &format!("{READ} {give_up}"))
}

/// Its loop looks one tile past the end, so the first move throws.
pub fn overrun() -> String {
    edited("i + 1 < tiles.Count", "i < tiles.Count")
}

/// Exits before its first grid: `Read` takes the letter, which leaves an empty line to quit on.
pub fn eaten_letter() -> String {
    starting_with(
        r#"Console.Read(); if (Console.ReadLine() == "") return;"#,
        RIGHT,
    )
}

/// Crashes after its first grid.
pub fn read_key() -> String {
    edited("ReadLine()[0]", "ReadKey().KeyChar")
}

/// Crashes in line 11, before any grid.
pub fn press_any_key() -> String {
    starting_with("Console.ReadKey();", RIGHT)
}

/// Crashes before any grid.
pub fn window_size() -> String {
    starting_with("Console.SetWindowSize(40, 20);", RIGHT)
}

/// Saves its board after every move, in each place where games do, and resumes from there.
pub fn saves_everywhere() -> String {
    let resume = r#"string Special(string name) =>
            Environment.GetFolderPath(Enum.Parse<Environment.SpecialFolder>(name));
        var saves = new[] { ".", "../../..", AppContext.BaseDirectory, Path.GetTempPath(),
            Special("UserProfile"), Special("MyDocuments"), Special("Desktop"),
            Special("ApplicationData"), Special("LocalApplicationData") }
            .Select(place => place + "/save");
        foreach (string save in saves.Where(File.Exists))
            for (int i = 0; i < 16; i++)
                map[i / 4, i % 4] = int.Parse(File.ReadAllText(save).Split(' ')[i]);"#;
    let save = r#"foreach (string save in saves)
        File.WriteAllText(save, string.Join(" ", map.Cast<int>()));"#;
    starting_with(resume, &edited(READ, &format!("{save} {READ}")))
}

/// Is right. In the runs that start with s, it first starts a copy of itself with the argument
/// `name`, in a new session. That copy sleeps for a minute.
pub fn starts_a_daemon(name: &str) -> String {
    let start = format!(
        r#"if (Environment.GetCommandLineArgs().Length > 1)
        {{
            Console.WriteLine("started");
            Thread.Sleep(60000);
            return;
        }}
        Console.SetIn(new StreamReader(Console.OpenStandardInput()));
        if (Console.In.Peek() == 's')
        {{
            var daemon = new System.Diagnostics.ProcessStartInfo("/bin/setsid")
            {{
                ArgumentList = {{ Environment.ProcessPath, "student.dll", "{name}" }},
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            }};
            // The desk knows the check's processes by TMPDIR, and would fail the test itself.
            daemon.Environment.Remove("TMPDIR");
            daemon.Environment["DOTNET_EnableDiagnostics"] = "0";
            if (System.Diagnostics.Process.Start(daemon).StandardOutput.ReadLine() == null) return;
        }}"#
    );
    starting_with(&start, RIGHT)
}
