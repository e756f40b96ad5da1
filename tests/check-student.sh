#!/bin/sh
# Plays the eight runs of cases/check.csv on a student's program, and shows each run's first
# wrong move. The arguments are the student's command, such as: mono student.exe
# Exits with 0 if all are the same, with 1 if any differs, and with 2 if it cannot judge.
export LC_ALL=C # Text is bytes in here, so that every awk reads any output alike.
limit=4         # Seconds for a run. Every other deadline follows from this one.

give_up() { printf 'check-student.sh: %s\n' "$1" >&2; exit 2; }

# A process notes itself, then looks for the stop file. clean_up makes that file, then kills the
# noted. So each is ended or never starts. TERM could miss a program that timeout is just starting.
noted() { exec sh -c 'echo $$ >>"$0/pids" && [ ! -e "$0/stop" ] && exec env "$@"' "$dir" "$@"; }
end_noted() { while read -r pid; do kill -s KILL -- "$pid" "-$pid"; done <"$dir/pids"; }
clean_up() { [ -d "$dir" ] || return; touch "$dir/stop"; end_noted; wait; rm -rf "$dir"; }

# Starts the given command, and types $keys, one to a line. The sleep holds the input open
# well past the limit: at its end, a program would crash or repeat its last move. The variables
# give it UTF-8, and keep .NET and Mono from leaving files behind when they are stopped.
play() {
  noted sh -c "echo $keys | fold -w 1; exec sleep $((limit + 5)) 2>/dev/null" |
    noted LC_ALL=C.UTF-8 TMPDIR="$dir" MONO_DISABLE_SHARED_AREA=1 timeout -k 0.5 "$limit" "$@" &
}

# Saves the start of a stream, and reads on so that no write of the student's fails.
# The timeout is for a child process that outlives the program and keeps the stream open.
save() { timeout $((limit + 1)) cat | { head -c 50000 >"$1"; cat >/dev/null; }; }

# Prints each grid on one line, as [4, 2, 2, 2];[2, 2, 0, 2];... A row is a line that ends
# in four numbers or more. Other lines go to standard error, once; with no grid, all lines do.
read_grids() {
  tr '\r' '\n' | awk -v OFS=', ' '
    { line = $0
      gsub(/[][\t,|]|\342[\224\225]./, " ")          # separators, and all box drawing
      gsub(/\343\200\200|\342\200[\200-\212]/, " ")  # wide and narrow spaces
      sub(/^.*[^0-9 ]/, "") }                        # a label before the numbers
    line ~ /[^ \t]/ && !seen[line]++ { text[++lines] = line; is_row[lines] = NF >= 4 }
    NF >= 4 && rows++ < 100 {                        # a flood may end mid-number
      for (i = 1; i <= NF && i <= 20; i++) $i += 0   # 0004 is 4; all of a long row stalls mawk
      grid = grid "[" $0 "];"; if (rows % 4 == 0) { print grid; grid = "" } }
    END { for (i = 1; i <= lines; i++) if (rows < 4 || !is_row[i]) print text[i] >"/dev/stderr" }'
}

# Prints the verdict on $run. Returns 0 for the same, 1 for a wrong grid, 3 for no new grid.
judge() {
  awk -v keys="$keys" -v number="$number" -v limit="$limit" -v count=0 '
    NR == FNR { want[NR - 1] = $0; got[0] = want[0]; next } # number 0 is the start board
    $0 == previous { repeated[count] = 1 }
    { previous = $0; if ($0 != got[count]) got[++count] = $0 } # some programs print twice
    END {
      if (count > 3 && got[3] == want[3]) got[3] = got[4] # a fourth grid undoes move 3
      for (move = 1; move <= count && got[move] == want[move]; move++)
        if (move == 3) { if (number <= 4) print keys ": same"; exit 0 }
      print keys ": differs\n  第 " move " 步 / move " move ": " substr(keys, move, 1)
      # Where a grid is missing, a repeat means that this key moved nothing.
      if (move > count || (count < 3 && repeated[move - 1])) {
        print "  " limit " 秒内没有新棋盘 / no new grid in " limit " s"; exit 3 }
      split(want[move - 1], input, ";"); split(want[move], right, ";"); split(got[move], wrong, ";")
      print "  输入 input       应为 expected    实得 got"
      for (r = 1; r <= 4; r++) printf "  %-17s%-17s%.40s\n", input[r], right[r], wrong[r]
      exit 1
    }' "$run.want" "$run.got"
}

# Shows any lines under the heading $1, without control codes, and cut between two characters.
quote() {
  tr -d '\0-\10\13-\37' | cut -b -120 | iconv -c -f UTF-8 -t UTF-8 |
    awk -v heading="$1" 'NR == 1 { print "  " heading } { print "    " $0 }'
}

[ $# -gt 0 ] || give_up '用法 / usage: sh check-student.sh mono student.exe'
for program in timeout "$1"; do
  command -v -- "$program" >/dev/null || give_up "找不到命令 / command not found: $program"
done
dir=
trap 'clean_up 2>/dev/null' EXIT
trap 'exit 2' HUP PIPE QUIT TERM
# Only a script that dies of Ctrl-C also stops a for loop around it.
trap 'clean_up 2>/dev/null; trap - INT; kill -s INT $$' INT
dir=$(mktemp -d) || give_up '无法创建临时目录 / cannot make a temporary folder'
csv=$(dirname -- "$0")/cases/check.csv
grep -oE '^[0-9 ]+,[wsad]{3}(,[0-9 ]+){3}' -- "$csv" >"$dir/runs"
[ "$(grep -c . "$dir/runs")" = 8 ] || give_up "读不出答案 / cannot read the answer key: $csv"

# All runs start before any other work, so that they play at once. Each gets five files:
#   .out, .err   the start of the program's standard output and standard error
#   .want        the key's grids, one to a line: the start board, then the three answers
#   .got, .text  the grids in .out, and its other lines
while IFS=, read -r _ keys _; do
  { play "$@" | save "$dir/$keys.out"; } 2>&1 | save "$dir/$keys.err" &
done <"$dir/runs"
wait

# The first four runs are the manual's. The further ones are judged only if those are the same.
all_same=yes number=0
while IFS=, read -r board keys answers; do
  run=$dir/$keys number=$((number + 1))
  [ "$number" = 5 ] && [ "$all_same" = no ] && break
  cat "$run.out" "$run.err" >>"$dir/printed"
  # Four numbers to a line, as a program prints them, so that read_grids reads the key too.
  echo "$board,$answers" | tr , ' ' | xargs -n 4 | read_grids >"$run.want"
  read_grids <"$run.out" >"$run.got" 2>"$run.text"
  judge && continue
  [ $? = 3 ] && tail -n 5 "$run.text" | quote '最后的输出 / last lines:'
  head -n 5 "$run.err" | quote '最先的报错 / first errors:'
  all_same=no
done <"$dir/runs"

# The closing line says how far the program got, over all the runs that were judged.
if [ ! -s "$dir/printed" ]; then
  echo "程序在 $limit 秒内没有任何输出：如果给的命令是 dotnet run，请先编译 /" \
    "the program printed nothing in $limit s: if you gave dotnet run, build first"
elif ! grep -q '' "$dir"/*.got; then
  echo "没有读到棋盘：请看上面引用的内容。棋盘是四行，每行四个数，空位写 0 / no grid was read:" \
    "see the lines quoted above. A grid is four lines of four numbers, with 0 for an empty cell"
elif ! grep -qxF "$(cat "$dir"/*.want)" "$dir"/*.got; then
  echo "答案里的棋盘一个也没有读到：请确认程序从答案的初始棋盘开始，不生成新数字，空位写 0 /" \
    "none of the key's grids was read: check that the program starts from the key's board," \
    "adds no tiles, and prints 0 for an empty cell"
fi
[ "$all_same" = yes ]
