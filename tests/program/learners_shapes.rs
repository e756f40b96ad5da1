//! Right programs in the shapes that learners give them, each an edited copy of `Learner.cs`.

pub const PLAIN: &str = include_str!("Learner.cs");

pub const MOVES: [(char, &str); 4] = [('w', "Up"), ('s', "Down"), ('a', "Left"), ('d', "Right")];

const CALL_OF_MERGE: &str = "mergeArray = Merge(mergeArray);";

const SHARED_MOVE: &str = r#"static void Move(int[,] map, string direction)
    {
        bool column = direction == "Up" || direction == "Down";
        int[] at = direction == "Up" || direction == "Left" ? new[] {0,1,2,3} : new[] {3,2,1,0};
        for (int n = 0; n < 4; n++)
        {
            int[] mergeArray = new int[4];
            for (int i = 0; i < 4; i++) mergeArray[i] = column ? map[at[i], n] : map[n, at[i]];
            mergeArray = Merge(mergeArray);
            for (int i = 0; i < 4; i++) map[column ? at[i] : n, column ? n : at[i]] = mergeArray[i];
        }
    }
"#;

/// The `method` of `source`, from its result's type to its last statement.
pub fn body_of<'a>(source: &'a str, method: &str) -> &'a str {
    let headers = ["void", "int[]", "int[,]"].map(|result| format!("{result} {method}("));
    let start = headers.iter().find_map(|header| source.find(header));
    let (body, _) = source[start.expect(method)..]
        .split_once("\n    }")
        .unwrap();
    body
}

/// `source`, with `new` for the first `old` in `method`.
pub fn edited(source: &str, method: &str, old: &str, new: &str) -> String {
    let body = body_of(source, method);
    assert!(body.contains(old), "{method} has no {old}");
    source.replace(body, &body.replacen(old, new, 1))
}

/// The same, in each of the four move methods.
fn every_move_edited(source: &str, old: &str, new: &str) -> String {
    let edit = |source: String, (_, method)| edited(&source, method, old, new);
    MOVES.into_iter().fold(source.to_string(), edit)
}

/// Moves, clears the screen, and then draws.
pub fn clearing() -> String {
    let clear = "Console.Clear();\n for (int r";
    edited(PLAIN, "Main", "for (int r", clear)
}

/// Its `Merge` only adds, and the move methods call `RemoveZero`.
pub fn zeros_removed_in_the_moves() -> String {
    let source = edited(PLAIN, "Merge", "array = RemoveZero(array);", "");
    let source = edited(&source, "Merge", "RemoveZero(array)", "array");
    let remove = "mergeArray = RemoveZero(mergeArray);";
    let steps = format!("{remove} {CALL_OF_MERGE} {remove}");
    every_move_edited(&source, CALL_OF_MERGE, &steps)
}

/// Each `case` passes its direction to one `Move`.
pub fn one_shared_move() -> String {
    let (other_methods, _) = PLAIN.split_once("static void Up").unwrap();
    let mut source = format!("{other_methods}{SHARED_MOVE}}}");
    for (_, method) in MOVES {
        let call = format!("Move(map, {method:?})");
        source = edited(&source, "Main", &format!("{method}(map)"), &call);
    }
    source
}

/// `mergeArray` is a field, on which `void Merge()` works.
pub fn array_in_a_field() -> String {
    let field = "static int[] mergeArray = new int[4];";
    let source = PLAIN.replace("public static", &format!("{field} public static"));
    let source = every_move_edited(&source, "int[] mergeArray =", "mergeArray =");
    let source = every_move_edited(&source, CALL_OF_MERGE, "Merge();");
    let source = edited(&source, "Merge", "array =", "int[] array =");
    let source = edited(&source, "Merge", "(array)", "(mergeArray)");
    let source = edited(&source, "Merge", "return", "mergeArray =");
    edited(&source, "Merge", "int[] Merge(int[] array)", "void Merge()")
}

/// `Up` writes into a new board, and returns it.
pub fn new_board_returned() -> String {
    let new_board = "int[,] moved = new int[4, 4]; for (int c";
    let source = edited(PLAIN, "Up", "for (int c", new_board);
    let source = edited(&source, "Up", "map[i, c] =", "moved[i, c] =");
    let source = edited(&source, "Up", "}", "} return moved;");
    let source = edited(&source, "Up", "void", "int[,]");
    edited(&source, "Main", "Up(map)", "map = Up(map)")
}
