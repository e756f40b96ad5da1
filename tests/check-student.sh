#!/bin/sh
# Plays the runs of cases/check.csv on a student's program, and shows each run's first wrong
# move. The arguments are the student's command, such as: mono student.exe
# Exits with 0 if all are the same, with 1 if any differs, and with 2 if it cannot judge.
#
# The report has a verdict line for each run, with indented details, and at most one closing
# line. check-class.sh relies on that shape, and on the two headings that are marked below.

export LC_ALL=C # Text is bytes in here, so that every awk reads any output alike.

usage='用法 / usage: sh check-student.sh mono student.exe'

limit=4        # Seconds for a run. Every other deadline follows from this one.
moves=3        # The keys in a run.
quoted_lines=5 # The most lines that a verdict quotes from one of the program's streams.
grid_missing=3 # The status of a verdict that says a grid is or may be missing.

# The runs in cases/check.csv. The first four always get a verdict. The rest are the further
# runs, for wrong programs that pass those:
#   wsd wdw swa ddw  meet more kinds of line, such as 2 4 0 2, where a chain of ifs can go wrong.
#   wws ssw aad dda  give each direction a move that only joins (their second) and one that only
#                    slides (their third). A faulty "can I move?" refuses one of the two.
# The learner's page, ../README.md, shows the first four runs and the last four.
all_runs=12
first_runs=4

# The scratch folder, $dir, holds:
#   runs         the runs of cases/check.csv, one to a line
#   pids         the processes that clean_up must end
#   temp/        the program's temporary folder, which it may empty
#   stop         made by clean_up, so that no further process starts
#   printed      all that the program printed in the runs that got a verdict
#   wanted, got  the key's grids and the program's, in those runs
# Each run has files named after its keys, and the first run's replay has again.out and so on:
#   .out, .err   the start of the program's standard output and standard error
#   .got, .text  the grids in .out, one to a line, and its other lines
#   .want        the key's grids: the start board, then the answer to each move
#   .new         the grids in .got that differ from the one before, or from the start board
dir=

give_up() {
  printf 'check-student.sh: %s\n' "$1" >&2
  exit 2
}

cannot_write() {
  give_up "无法写入，请确认磁盘没有满 / cannot write; check that the disk is not full: $1"
}

show_help() {
  printf '%s\n' "$usage" "老师的手册 / the teacher's page: $(dirname -- "$0")/README.md" ||
    cannot_write '标准输出 / standard output'
  exit 0
}

# ---- Starting and ending the program

# Replaces this shell with the given command, which may start with NAME=VALUE settings.
# The process notes itself, then looks for the stop file. clean_up makes that file, then
# kills the noted. So each process is either ended or never starts its command.
noted() {
  exec sh -c '
    dir=$1
    shift
    echo $$ >>"$dir/pids" || exit
    [ ! -e "$dir/stop" ] || exit
    exec env "$@"' sh "$dir" "$@"
}

# Kills each noted process and its group. TERM could miss a program that is just starting.
end_noted() {
  while read -r pid; do
    kill -s KILL -- "$pid" "-$pid"
  done <"$dir/pids"
}

# Signals are ignored from here on, by the commands below too, so that none stops the clean-up.
clean_up() {
  trap '' HUP INT PIPE QUIT TERM
  exec 2>/dev/null # Any earlier, and a stream of signals can leave the folder behind.
  [ -d "$dir" ] || return
  touch "$dir/stop"
  end_noted
  wait
  rm -rf "$dir"
}

make_scratch_folder() {
  trap clean_up EXIT
  # Each handler cleans up itself: if the EXIT trap has just begun, exit would cut that short.
  trap 'clean_up; exit 2' HUP PIPE QUIT TERM
  # Only a script that dies of Ctrl-C also stops a for loop around it.
  trap 'clean_up; trap - INT; kill -s INT $$' INT
  dir=$(mktemp -d) || give_up '无法创建临时目录 / cannot make a temporary folder'
  mkdir "$dir/temp" || cannot_write "$dir/temp"
}

# Starts the given command, and types $keys, one to a line. The sleep holds the input open
# well past the limit: at its end, a program would crash or repeat its last move. The variables
# give it UTF-8, and keep .NET and Mono from leaving files behind when they are stopped.
# TMP and TEMP are Windows's names for TMPDIR.
play() {
  noted sh -c "echo $keys | fold -w 1; exec sleep $((limit + 5)) 2>/dev/null" |
    noted LC_ALL=C.UTF-8 MONO_DISABLE_SHARED_AREA=1 \
      TMPDIR="$dir/temp" TMP="$dir/temp" TEMP="$dir/temp" \
      timeout -k 0.5 "$limit" "$@" &
}

# Saves the start of a stream as $1, and reads on so that no write of the student's fails.
# The timeout is for a child process that outlives the program and keeps the stream open.
# This runs in the background, so it tells of its own failed write by leaving no file.
save() {
  timeout $((limit + 1)) cat | {
    head -c 50000 >"$1" || rm -f "$1"
    cat >/dev/null
  }
}

# Plays $keys on the given command in the background, into $run.out and $run.err.
start_run() {
  { play "$@" | save "$run.out"; } 2>&1 | save "$run.err" &
}

# Plays every run on the given command at once, and the first run twice.
play_all_runs() {
  keys=$first_keys
  run=$dir/again
  start_run "$@"
  while IFS=, read -r _ keys _; do
    run=$dir/$keys
    start_run "$@"
  done <"$dir/runs"
  wait
}

# ---- Reading grids

# Prints its input without what a screen does not show: the NULs of UTF-16, and colour codes.
drop_invisible() {
  tr -d '\0' | awk '{ gsub(/\033\[[0-9;:]*m/, ""); print }'
}

read_answer_key() {
  csv=$(dirname -- "$0")/cases/check.csv
  runs=$(grep -oE "^[0-9 ]+,[wsad]{$moves}(,[0-9 ]+){$moves}" -- "$csv")
  echo "$runs" >"$dir/runs" || cannot_write "$dir/runs"
  if [ "$(grep -c . "$dir/runs")" != "$all_runs" ]; then
    give_up "读不出答案 / cannot read the answer key: $csv"
  fi
  IFS=, read -r _ first_keys _ <"$dir/runs"
}

# Prints each grid on one line, as [4, 2, 2, 2];[2, 2, 0, 2];... A row is a line with four
# numbers or more that only separators part or follow. Other lines go to standard error; with no
# grid, all lines do. Each goes once, so that a menu does not fill a quote. A repeated one has
# its count in front, where cutting the line cannot take it.
read_grids() {
  tr '\r' '\n' | awk -v OFS=', ' '
    {
      line = $0
      # Add no more frame characters. With * as a separator, the title *** 2 0 4 8 *** would
      # become a row, and a right program that prints it would no longer be the same.
      # One pattern to a gsub: with alternatives, a long line would slow mawk down.
      gsub(/[][\t,|]/, " ")            # separators
      gsub(/\342[\224\225]./, " ")     # all box drawing
      gsub(/\343\200\200/, " ")        # the wide space
      gsub(/\342\200[\200-\212]/, " ") # spaces of other widths
      sub(/^.*[^0-9 ]/, "")            # a label before the numbers
    }
    line ~ /[^ \t]/ && !seen[line]++ {
      text[++lines] = line
      is_row[lines] = NF >= 4
    }
    # A flood may end in the middle of a number, so only its first rows count.
    NF >= 4 && rows++ < 100 {
      # This makes 0016 into 16, as text: to BusyBox the number is octal.
      # Doing so for all of a long row would stall mawk.
      for (i = 1; i <= NF && i <= 20; i++) $i = match($i, /[1-9]/) ? substr($i, RSTART) : 0
      grid = grid "[" $0 "];"
      if (rows % 4 == 0) {
        print grid
        grid = ""
      }
    }
    END {
      for (i = 1; i <= lines; i++) {
        count = seen[text[i]] > 1 ? "(" seen[text[i]] "×) " : ""
        if (rows < 4 || !is_row[i]) print count text[i] >"/dev/stderr"
      }
    }'
}

# Makes the .got, .text and .new files of the run $1. The file $2 begins with its start board.
read_output() {
  [ -e "$1.out" ] || cannot_write "$1.out"
  [ -e "$1.err" ] || cannot_write "$1.err"
  drop_invisible <"$1.out" | read_grids >"$1.got" 2>"$1.text" || cannot_write "$1.got"
  head -n 1 "$2" | cat - "$1.got" | uniq | tail -n +2 >"$1.new" || cannot_write "$1.new"
}

read_all_runs() {
  while IFS=, read -r board keys answers; do
    run=$dir/$keys
    # Four numbers to a line, as a program prints them, so that read_grids reads the key too.
    echo "$board,$answers" | tr , ' ' | xargs -n 4 | read_grids >"$run.want" ||
      cannot_write "$run.want"
    read_output "$run" "$run.want"
  done <"$dir/runs"
  read_output "$dir/again" "$dir/$first_keys.want"
}

# ---- The verdicts

# Prints where each run has its right answers. The line "1 2" says that the answer to move 1
# first appears as grid 2, and the line "all 4" that the run has four grids.
list_places() {
  while IFS=, read -r _ keys _; do
    awk '
      NR == FNR {
        move[$0] = NR - 1
        next
      }
      { grids++ }
      move[$0] && !seen[$0]++ { print move[$0], grids }
      END { print "all", grids + 0 }' "$dir/$keys.want" "$dir/$keys.got"
  done <"$dir/runs"
}

# Prints which grid answers each move, such as 2 3 4 after a start board, if all runs agree on
# that and on the number of grids. Only then is a repeated grid known to be an answer: a right
# program may print a grid twice, even on one key only, and then be cut off. A move that no run
# got right is left out.
find_places() {
  list_places | awk -v moves="$moves" '
    ($1 in place) && place[$1] != $2 { runs_disagree = 1 }
    { place[$1] = $2 }
    END {
      if (runs_disagree) exit
      for (move = 1; move <= moves; move++) printf "%s ", place[move]
    }'
}

# Prints nothing if $run is the same. Otherwise it prints the verdict and the first wrong move,
# and returns $grid_missing if it says that a grid is or may be missing, or else 1.
show_difference() {
  awk -v keys="$keys" -v moves="$moves" -v places="$places" \
    -v limit="$limit" -v grid_missing="$grid_missing" '
    # Was got[n] printed again in place of an answer? A program may also print each answer twice
    # and then hang, so twice counts only if it went on, or printed its previous answer once.
    function printed_again(n) {
      if (n < count || (n > 1 && times[n - 1] == 1)) return times[n] > 1
      return times[n] > 2
    }
    BEGIN { count = 0 }
    # Grid number 0 is the start board.
    NR == FNR {
      want[NR - 1] = $0
      move_of[$0] = NR - 1
      got[0] = want[0]
      next
    }
    # Some programs print each grid twice, so only new grids count. times[n] is how often
    # new grid n was printed in a row, and times[0] how often the start board was, before those.
    {
      printed[FNR] = $0
      if ($0 != got[count]) got[++count] = $0
      times[count]++
    }
    END {
      # Too few grids are new, yet each key has its answer: so a key left the board as it was.
      if (count < moves && split(places, place, " ") == moves) {
        for (move = 1; move <= moves; move++) got[move] = printed[place[move]]
        count = moves
      }
      # One grid too many undoes the last move.
      if (count > moves && got[moves] == want[moves]) got[moves] = got[moves + 1]
      for (move = 1; move <= count && got[move] == want[move]; move++)
        if (move == moves) exit 0

      print keys ": differs"
      print "  第 " move " 步 / move " move ": " substr(keys, move, 1)
      # With too few new grids, this one gets no table if it seems to answer a later key: if it
      # follows a repeat, or if it is the right answer to that key.
      withhold_table = count < moves && (times[move - 1] > 1 || move_of[got[move]] > move)
      if (move > count || withhold_table) {
        if (printed_again(move - 1)) {
          print "  没有新棋盘：原来的棋盘又打印了一遍 / no new grid: the same board was printed again"
        } else {
          print "  " limit " 秒内没有新棋盘 / no new grid in " limit " s"
        }
        exit grid_missing
      }
      split(want[move - 1], input, ";")
      split(want[move], right, ";")
      split(got[move], wrong, ";")
      # check-class.sh matches "实得 got".
      print "  输入 input       应为 expected    实得 got"
      for (r = 1; r <= 4; r++) printf "  %-17s%-17s%.40s\n", input[r], right[r], wrong[r]
      # None is missing if each key has its answer, or if one grid per key follows the start board.
      if (count >= moves || FNR - times[0] == moves) exit 1
      print "  可能缺了棋盘：这里显示的也许是后面某个字母的结果 /",
        "a grid may be missing: the one shown may answer a later letter"
      exit grid_missing
    }' "$run.want" "$run.got"
}

# Did $run print the twelve rows of $answers, in order? Any non-digits may part a row's numbers,
# and anything may stand before and after it, even the digit at the end of a prompt.
printed_every_right_row() {
  drop_invisible <"$run.out" | tr '\r' '\n' | tr -cs '0-9\n' ' ' | awk -v answers="$answers" '
    function next_row() {
      return tile[found + 1] " 0*" tile[found + 2] " 0*" tile[found + 3] " 0*" tile[found + 4]
    }
    BEGIN { tiles = split(answers, tile, /[ ,]/) }
    # A line that ends in 0002 0004 has padded tiles. Its last is a 4, not a 0 and more digits.
    NF >= 4 && length($NF) == length($(NF - 1)) && $NF ~ /[1-9]/ { sub(/^0+/, "", $NF) }
    {
      while (found < tiles && match($0, next_row())) {
        $0 = substr($0, RSTART + RLENGTH)
        found += 4
      }
    }
    END { exit (found < tiles) }'
}

# Shows any lines under the heading $1, without control codes, and cut between two characters.
quote() {
  drop_invisible | tr -d '\1-\10\13-\37' | cut -b -120 | iconv -c -f UTF-8 -t UTF-8 |
    awk -v heading="$1" 'NR == 1 { print "  " heading } { print "    " $0 }'
}

# Prints the verdict on $run, which is run $number. A further run that is the same gets no line.
judge_run() {
  show_difference
  status=$?
  if [ "$status" = 0 ]; then
    [ "$number" -gt "$first_runs" ] || echo "$keys: same"
    return
  fi
  all_same=no
  if printed_every_right_row; then
    misread=yes
  fi
  if [ "$status" = "$grid_missing" ]; then
    chinese="最后的输出（不含棋盘，每行只列一次，只保留最后 $quoted_lines 个不同的行）"
    kept="only the last $quoted_lines different lines kept"
    tail -n "$quoted_lines" "$run.text" |
      quote "$chinese / last lines (grids left out, each line listed once, $kept):"
  fi
  # check-class.sh matches "first errors:".
  head -n "$quoted_lines" "$run.err" | quote '最先的报错 / first errors:'
}

# Sets $all_same, and $misread for a run that differs although its right rows were printed.
# The further runs are judged only if the first four are all the same.
judge_runs() {
  all_same=yes
  misread=no
  number=0
  places=$(find_places)
  while IFS=, read -r _ keys answers; do
    run=$dir/$keys
    number=$((number + 1))
    cat "$run.out" "$run.err" >>"$dir/printed" || cannot_write "$dir/printed"
    cat "$run.want" >>"$dir/wanted" || cannot_write "$dir/wanted"
    cat "$run.got" >>"$dir/got" || cannot_write "$dir/got"
    judge_run
    if [ "$number" = "$first_runs" ] && [ "$all_same" = no ]; then
      break
    fi
  done <"$dir/runs"
}

# ---- The closing line

# Did the run $1 print the first run's new grids? They are compared only as far as both got,
# since a slow machine can stop either early.
agrees_with_first_run() {
  paste "$dir/$first_keys.new" "$1.new" | awk -F '\t' '$1 != "" && $2 != "" && $1 != $2 { exit 1 }'
}

every_run_printed_the_same_grids() {
  while IFS=, read -r _ keys _; do
    [ -s "$dir/$keys.new" ] || return 1
    agrees_with_first_run "$dir/$keys" || return 1
  done <"$dir/runs"
}

no_run_printed_a_new_grid_for_each_key() {
  while IFS=, read -r _ keys _; do
    [ "$(grep -c . "$dir/$keys.new")" -lt "$moves" ] || return 1
  done <"$dir/runs"
}

# Prints the closing line: what was seen, and the advice, in Chinese and in English.
# check-class.sh repeats it far from the report, so it cannot say "above".
close_with() {
  chinese="${1}：$2"
  seen=$3
  shift 3
  echo "$chinese / $seen: $*"
}

# Prints a line if the program did not play the game that was asked of it. Its verdicts may
# then say nothing about its moves.
print_closing_line() {
  if [ ! -s "$dir/printed" ]; then
    close_with "程序在 $limit 秒内没有任何输出" \
      "请确认它只用 ReadLine 读输入，每走一步都打印棋盘；如果给的命令是 dotnet run，请先编译" \
      "the program printed nothing in $limit s" \
      "check that it reads only with ReadLine and prints after each move;" \
      "if you gave dotnet run, build first"
  elif [ "$misread" = yes ]; then
    close_with "正确的行和别的输出混在一起" \
      "请确认没有调试输出或表头，棋盘的每一行里也没有别的内容，比如提示、分数或 * 这样的边框" \
      "the right rows are mixed with other output" \
      "check that there is no debug print or header," \
      "and nothing else on a row's line, such as a prompt, a score or a frame of *"
  elif [ ! -s "$dir/got" ]; then
    close_with "没有读到棋盘" \
      "如果程序崩溃了，请先看引用的报错；否则请看报告里引用的输出。棋盘是四行，每行四个数，空位写 0，不带 * 这样的边框" \
      "no grid was read" \
      "if it crashed, start with the quoted error; otherwise see the output that the report quotes." \
      "A grid is four lines of four numbers, with 0 for an empty cell and no frame such as *"
  elif ! agrees_with_first_run "$dir/again"; then
    close_with "同样的按键得到了不同的棋盘" \
      "请确认已关掉随机生成新数字，并且从答案的初始棋盘开始" \
      "the same keys gave different grids" \
      "check that random tiles are off, and that the program starts from the key's board"
  elif ! grep -qxF -f "$dir/wanted" "$dir/got"; then
    close_with "答案里的棋盘一个也没有读到" \
      "请确认程序从答案的初始棋盘开始，并在读第一个字母之前把它打印出来，不生成新数字，棋盘打印成四行，每行四个数，空位写 0，不带表头" \
      "none of the key's grids was read" \
      "check that the program starts from the key's board, prints it before reading a letter," \
      "adds no tiles, and prints four rows of four numbers, with 0 for an empty cell and no header"
  elif every_run_printed_the_same_grids || no_run_printed_a_new_grid_for_each_key; then
    close_with "棋盘没有跟着按键变化" \
      "如果程序崩溃了，请先看引用的报错；否则请确认程序一直读下去，只读 w/s/a/d，没有暂停，每次移动都能结束且结果正确，然后打印移动后的棋盘" \
      "the grids do not follow the keys" \
      "if it crashed, start with the quoted error;" \
      "otherwise check that the program keeps reading and reads only w/s/a/d," \
      "that it does not pause, that each move ends and is right," \
      "and that the moved board is then printed"
  fi
}

# ---- The plan

# Prints the report, and fails unless every run is the same.
make_report() {
  judge_runs
  print_closing_line
  [ "$all_same" = yes ]
}

case $1 in
  -h | --help) show_help ;;
esac
[ $# -gt 0 ] || give_up "$usage"
for program in timeout "$1"; do
  command -v -- "$program" >/dev/null || give_up "找不到命令 / command not found: $program"
done

make_scratch_folder
read_answer_key
play_all_runs "$@"
read_all_runs
# The report is collected first, so that one status tells whether all of it was written.
report=$(make_report)
status=$?
[ "$status" -le 1 ] || exit 2
printf '%s\n' "$report" || cannot_write '标准输出 / standard output'
[ "$status" = 0 ]
