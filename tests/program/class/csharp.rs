//! Students' programs, each made from `Game.cs` by one slip or one forgotten condition.

pub const RIGHT: &str = include_str!("Game.cs");
pub const BOARD: &str = "{ {4,2,2,2}, {2,2,0,2}, {2,0,2,4}, {2,2,4,2} }";
const READ: &str = "char key = Console.ReadLine()[0];";

pub fn edited(old: &str, new: &str) -> String {
    assert!(RIGHT.contains(old), "{old}");
    RIGHT.replace(old, new)
}

/// Going right, it pairs tiles from the left, and then pushes them right.
pub fn wrong_pair() -> String {
    let slip = "if (key == 'd') line = Slide(Enumerable.Reverse(cells)
        .Select(cell => map[cell / 4, cell % 4]).ToArray())
        .AsEnumerable().Reverse().OrderBy(tile => tile == 0).ToArray(); for (int i = 0; i < 4; i++)";
    edited("for (int i = 0; i < 4; i++)", slip)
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

/// Adds its tiles only in the replay of the first run, so every verdict is `same`.
/// The variable `run` tells it which play it is in: see `check_class`.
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
    let start = r#"Console.WriteLine("按回车开始"); Console.ReadLine(); while (true)"#;
    edited("while (true)", start)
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

/// Its loop looks one tile past the end, so the first move throws.
pub fn overrun() -> String {
    edited("i + 1 < tiles.Count", "i < tiles.Count")
}

/// Exits before its first grid: `Read` takes the letter, which leaves an empty line to quit on.
pub fn eaten_letter() -> String {
    let start = r#"Console.Read(); if (Console.ReadLine() == "") return; while (true)"#;
    edited("while (true)", start)
}

/// Crashes in line 16, after its first grid, which holds a random opening tile.
pub fn read_key() -> String {
    let start = "map[1, 2] = new Random().Next(); while (true)";
    edited("ReadLine()[0]", "ReadKey().KeyChar").replace("while (true)", start)
}

/// Crashes in line 11, before any grid.
pub fn press_any_key() -> String {
    edited("while (true)", "Console.ReadKey(); while (true)")
}
