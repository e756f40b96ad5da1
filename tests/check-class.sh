#!/bin/sh
# Finds and builds each student's C# program in a folder, for check-student.sh to judge.
# Each run of a program is confined by confine.sh, unless --no-sandbox comes before the folder.
# After the reports it prints the cause of each "not checked", and last the marks.
# Exits with 0 if all are the same, with 1 if not, and with 2 if it cannot check.

# Names and source are bytes in here, whatever their encoding.
export LC_ALL=C
# The SDK stays off the network, and leaves no build server running.
export DOTNET_CLI_TELEMETRY_OPTOUT=1
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
export DOTNET_SDK_VULNERABILITY_CHECK_DISABLE=true # For SDK 11 and later, which do not take 1.
export MSBUILDDISABLENODEREUSE=1
export UseSharedCompilation=false
# Its log keeps the plain form that is read below, whatever the teacher's own settings.
export MSBUILDTERMINALLOGGER=off
export DOTNET_SYSTEM_CONSOLE_ALLOW_ANSI_COLOR_REDIRECTION=0
unset FORCE_COLOR

usage='用法 / usage: sh check-class.sh [--no-sandbox] FOLDER'

sdk_limit=120  # Seconds for one command of the SDK.
trial_limit=30 # Seconds for trying the sandbox.
shown_errors=5 # The most compiler errors that are shown for a project.

# Where a program is built to. The SDK's own choice changes with its version. This one is as deep
# as that, so even without a sandbox, a program that saves to ../../../ writes inside work/.
out_dir=bin/Debug/net

# The script works in a scratch folder, $dir, which holds:
#   student/  the project file and its settings, with which every program is built
#   log       what the SDK's last command printed
#   files     the .cs files of one hand-in
#   projects  the projects of that hand-in that hold the key's board
#   sources   the .cs files of one such project
#   work/     the build of that project, made afresh each time
#   names     line N names the student's file that was copied to work/copy/N.cs
#   causes    a line for each "not checked" so far, and under it the first error, if any
#   marks     a line for each mark so far
dir=

warn() {
  printf 'check-class.sh: %s\n' "$*" >&2
}

give_up() {
  warn "$1"
  exit 2
}

cannot_write() {
  give_up "无法写入，请确认磁盘没有满 / cannot write; check that the disk is not full: $1"
}

# Prints each argument on a line of its own.
say() {
  printf '%s\n' "$@" || cannot_write '标准输出 / standard output'
}

show_help() {
  say "$usage" "老师的手册 / the teacher's page: $tests/README.md"
  exit 0
}

need() {
  command -v "$1" >/dev/null || give_up "找不到命令 / command not found: $1"
}

# Adds the line $2 to the scratch file $1.
add_line() {
  printf '%s\n' "$2" >>"$1" || cannot_write "$dir/$1"
}

# Signals are ignored from here on, by rm too, so that none stops the clean-up.
clean_up() {
  trap '' HUP INT PIPE QUIT TERM
  cd / && rm -rf "$dir"
}

enter_scratch_folder() {
  trap clean_up EXIT
  # Each handler cleans up itself: if the EXIT trap has just begun, exit would cut that short.
  trap 'clean_up; exit 2' HUP PIPE QUIT TERM
  # Only a script that dies of Ctrl-C also stops a for loop around it.
  trap 'clean_up; trap - INT; kill -s INT $$' INT
  dir=$(mktemp -d) || give_up '无法创建临时目录 / cannot make a temporary folder'
  cd "$dir" || exit 2
  dir=$PWD
  export TMPDIR="$dir" # The SDK's temporary files go with ours.
}

# ---- Finding students and their projects
#
# A name that starts with a dot is hidden, unless it starts with .NET, as homework often does.

# Is the path $1, an entry of the class's folder, a hand-in?
is_student() {
  [ -e "$1" ] || [ -L "$1" ] || return 1
  case ${1##*/} in
    .[Nn][Ee][Tt]*) return 0 ;;
    .* | __MACOSX | [Tt]humbs.db | [Dd]esktop.ini) return 1 ;;
    *) return 0 ;;
  esac
}

# Sets $students to their number, and $last_hand_in to the last one's path.
count_students() {
  students=0
  for entry in "$class"/.* "$class"/*; do
    if is_student "$entry"; then
      students=$((students + 1))
      last_hand_in=$entry
    fi
  done
}

# Does the folder $1 itself hold a project file?
has_csproj() {
  find -H "$1" -maxdepth 1 -type f \( -iname '[!.]*.csproj' -o -iname '.net*.csproj' \) |
    grep -q .
}

# Unzipping adds a level, and it is as easy to go one level too deep.
warn_of_a_wrong_level() {
  if has_csproj "$class"; then
    warn 'FOLDER 里有 .csproj：如果它是一份作业，请改用上一层文件夹' \
      '/ FOLDER holds a .csproj: if it is one hand-in, give the folder above it'
  elif [ "$students" = 1 ] && [ -d "$last_hand_in" ]; then
    warn 'FOLDER 里只有一个文件夹：如果全班都在它里面，请改用它' \
      '/ FOLDER holds one folder: if the whole class is in there, give that one'
  else
    return
  fi
  warn 'FOLDER 里的每一项算一名学生 / each entry of FOLDER counts as one student'
}

# Prints the .cs files at or below the path $1. It leaves out what Visual Studio generates,
# which would clash with what the SDK generates.
list_sources() {
  find -H "$1" \
    -name '.*' ! -iname '.net*' -prune -o \
    -iname obj -prune -o \
    -iname AssemblyInfo.cs -prune -o \
    -iname '*.AssemblyAttributes.cs' -prune -o \
    -type f -iname '*.cs' -print |
    sort
}

# Does the file $1 hold the numbers of the key's board, with no other number between them?
# Comments go first, since "// row 1" would put one there. So would the 4 of each
# "new int[4] {...}" in a jagged array.
holds_board() {
  sed -e 's|//.*||' -e 's/int *\[4]//g' "$1" | tr -cs 0-9 ' ' | grep -qw "$board"
}

# Prints the project of the file $1: the nearest folder of $hand_in that has a .csproj, or
# else the file's own folder. A file that was handed in alone is its own project.
project_of() {
  if [ -f "$hand_in" ]; then
    printf '%s\n' "$hand_in"
    return
  fi
  folder=$1
  while [ "${#folder}" -gt "${#hand_in}" ]; do
    folder=${folder%/*}
    if has_csproj "$folder"; then
      printf '%s\n' "$folder"
      return
    fi
  done
  printf '%s\n' "${1%/*}"
}

# Reads a list of files, and prints the projects of those that hold the key's board.
list_projects() {
  while IFS= read -r file; do
    if holds_board "$file"; then
      project_of "$file"
    fi
  done | sort -u
}

# ---- Building

# Did the SDK, which ended with the status $1, fail on a write? It frees some space as it ends,
# so this script's next write may succeed. Only the log tells: it holds the system's words for a
# full disk, or is empty although nothing stopped the SDK. Lines that start with copy/ do not
# count, since they can quote a student's source.
sdk_could_not_write() {
  if [ ! -s log ]; then
    case $1 in
      124 | 129 | 130 | 137 | 143) return 1 ;; # The time limit, HUP, INT, KILL and TERM.
      *) return 0 ;;
    esac
  fi
  grep -v '^copy' log |
    grep -qiE 'No space left on device|quota exceeded|not enough space on the disk|磁盘空间不足'
}

# Runs dotnet with the given arguments, and saves what it prints in log. Without the subshell,
# dash would add its own "Aborted" to an empty log.
sdk() {
  (exec timeout --foreground -s INT -k 5 "$sdk_limit" dotnet "$@" </dev/null >log 2>&1) && return
  if sdk_could_not_write $?; then
    grep . log >&2 # Unlike cat, this ends a line that was cut short.
    cannot_write "$dir"
  fi
  return 1
}

# A student's .csproj only shows where a project begins. It is not trusted with the build: it
# may ask for a .NET that is not installed, download packages, or run commands of its own.
make_project_file() {
  if ! sdk new console -o student --no-restore; then
    cat log >&2
    give_up '请确认已安装 / check that you have: .NET SDK 6+'
  fi
  cat >student/Directory.Build.props <<END || cannot_write "$dir/student"
<Project>
  <PropertyGroup>
    <OutDir>$out_dir/</OutDir>
    <!-- No launcher is needed, and an SDK that lacks one would try to download it. -->
    <UseAppHost>false</UseAppHost>
    <!-- Some students' moves use pointers. -->
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <!-- Below a git repository, the compiler would embed any file that a #line names. -->
    <EnableSourceControlManagerQueries>false</EnableSourceControlManagerQueries>
    <!-- Errors and stack traces say copy/N.cs. A report would cut a full path short.
         PathMap compares character by character, so it needs the platform's separator.
         It takes a path's own commas and equals signs doubled. -->
    <GenerateFullPaths>false</GenerateFullPaths>
    <CopyFolder>\$([System.IO.Path]::Combine(\$(MSBuildProjectDirectory), 'copy'))</CopyFolder>
    <PathMap>\$(CopyFolder.Replace(',', ',,').Replace('=', '=='))=copy</PathMap>
  </PropertyGroup>
</Project>
END
}

# Prints the path of the file $1 within $hand_in.
path_in_hand_in() {
  if [ -f "$hand_in" ]; then
    printf '%s\n' "${1##*/}"
  else
    printf '%s\n' "${1#"$hand_in"/}"
  fi
}

# Copies the source of $project to work/. The copies are numbered, because the SDK skips or
# misreads some names that students use.
copy_project() {
  rm -rf work names
  mkdir -p work/copy || cannot_write "$dir/work"
  cp student/student.csproj student/Directory.Build.props work || cannot_write "$dir/work"
  list_sources "$project" >sources || cannot_write "$dir/sources"
  number=0
  while IFS= read -r file; do
    number=$((number + 1))
    # A file that cannot be read fails this one build, and not the whole check.
    cat "$file" >/dev/null || return
    cp "$file" "work/copy/$number.cs" || cannot_write "$dir/work"
    add_line names "$(path_in_hand_in "$file")"
  done <sources
}

# Prints its input, with the student's name for a file in place of copy/N.cs.
restore_names() {
  awk '
    NR == FNR {
      name[NR] = $0
      next
    }
    match($0, /copy[\/\\][0-9]+\.cs/) {
      number = substr($0, RSTART + length("copy/")) + 0
      $0 = substr($0, 1, RSTART - 1) name[number] substr($0, RSTART + RLENGTH)
    }
    { print }' names -
}

# Prints the log's lines that are errors. The first "error" or "warning" in a line decides, since
# the text after it can quote a student's source.
errors_in_log() {
  awk 'match($0, /: (error|warning) /) && substr($0, RSTART) ~ /^: error /' log
}

# The log holds each error twice, and ends it with [the path of our project file].
list_compiler_errors() {
  errors_in_log |
    awk '!seen[$0]++ { print "  " $0 }' |
    head -n "$shown_errors" |
    sed 's/ \[[^[]*$//' |
    restore_names
}

# Does the log hold an error about the source? One in a copied file can have any code, such as
# SYSLIB0011. One about the whole program, such as a missing Main, names no file but has a CS code.
log_blames_the_source() {
  errors_in_log | grep -qE '^copy[^:]*: error |: error CS'
}

# Builds $project, or fails and sets $errors to the first few, indented.
build() {
  errors=
  copy_project || return
  if ! sdk build work; then
    errors=$(list_compiler_errors)
    return 1
  fi
  [ -f "work/$out_dir/student.dll" ] # The SDK can also exit with 0 when TERM stops it.
}

# ---- The sandbox

# Ends the check. The arguments are the safe remedy. The unsafe one comes last, and only in words.
give_up_on_the_sandbox() {
  warn "沙箱无法启动，所以没有运行学生的代码 / the sandbox did not start, so no student's code was run"
  warn "$@"
  warn '详见“沙箱无法启动时”一节 / see "If the sandbox does not start":' "$tests/README.md"
  warn '如果无法使用沙箱（Git Bash、macOS），可以在 FOLDER 前面加上 --no-sandbox，但学生的代码会以你的权限运行' \
    '/ if you cannot have a sandbox (Git Bash, macOS), put --no-sandbox before FOLDER,' \
    "but students' code then runs with your rights"
  exit 2
}

# Sets $dotnet_folder to where .NET is installed. The dotnet on the PATH may be only a wrapper.
find_dotnet_folder() {
  sdk --list-runtimes
  dotnet_folder=$(sed -n 's|^[^[]*\[\(.*\)/shared/Microsoft.NETCore.App]$|\1|p' log | tail -n 1)
}

# Runs a .NET program of the SDK's in a sandbox. Later, a sandbox that fails would pass for a
# student's program that does. Ctrl-C waits for this: it does not reach a plain timeout's
# command, and a bwrap that it stopped halfway could leave a process behind.
try_sandbox() {
  if ! command -v bwrap >/dev/null; then
    warn '找不到命令 / command not found: bwrap'
    give_up_on_the_sandbox '在 Debian 和 Ubuntu 上（WSL 2 里也一样）这样安装' \
      '/ on Debian and Ubuntu, in WSL 2 too, install it with: sudo apt install bubblewrap'
  fi
  find_dotnet_folder
  if ! (cd student && timeout -s KILL "$trial_limit" \
    sh "$tests/confine.sh" "$dotnet_folder" --version </dev/null >/dev/null); then
    give_up_on_the_sandbox '如果上面有报错，请先看它 / if there is an error above, start with that'
  fi
}

# Prints check-student.sh's report on the program that was just built.
play_built_program() (
  cd "work/$out_dir" || exit 2
  if [ "$sandbox" = yes ]; then
    sh "$tests/check-student.sh" sh "$tests/confine.sh" "$dotnet_folder" student.dll
  else
    sh "$tests/check-student.sh" dotnet student.dll
  fi
)

# ---- Marking

# Gives $name the mark $1.
mark() {
  add_line marks "$name: $1"
}

# Gives $name no mark for or against, with the cause $1.
not_checked() {
  add_line causes "  $name: $1"
  mark 'not checked'
}

# The same, for a cause that the report on $name does not state yet.
cannot_check() {
  say "无法检查 / cannot check: $1 / $2"
  not_checked "$1 / $2"
}

# Puts the indented error $1, if any, under the last cause.
note_error() {
  [ -z "$1" ] || add_line causes "$1"
}

# The next functions read check-student.sh's $report. They rely on its shape and on two of its
# headings, which are marked there. What it quotes of a student's output cannot pass for either,
# since that is indented by four spaces.

# Prints the closing line, if any: the only one that is neither a verdict nor indented.
find_closing_line() {
  printf '%s\n' "$report" | grep -v -e ': same$' -e ': differs$' -e '^ '
}

shows_a_wrong_grid() {
  printf '%s\n' "$report" | grep -q '^  [^ ].*实得 got$'
}

# Prints the first line of a quoted error that is not blank, if any, still indented.
find_first_error() {
  printf '%s\n' "$report" | awk '
    !/^    / { heading = $0 }
    /^    / && heading ~ /first errors:$/ && NF > 0 { print }' |
    head -n 1
}

# Gives the cause for a $report that has neither a closing line nor a wrong grid.
report_missing_grid() {
  chinese='如果程序崩溃了，请先看引用的报错；否则请确认每次移动都能结束，'
  chinese=$chinese'每个字母之后都打印棋盘，没有暂停，数字没有连在一起，“能不能移动”也没有判断错'
  english='if it crashed, start with the quoted error; otherwise check that each move ends,'
  english=$english' that a grid follows every letter, with no pause and no numbers run together,'
  english=$english' and that any "can I move?" test is right'
  cannot_check "缺了棋盘：$chinese" "a grid is missing: $english"
  note_error "$(find_first_error)"
}

# Plays the program that was just built, shows the report, and marks it. Only a wrong grid in
# the game that was asked for counts against a student: a slow machine can hide right ones.
judge() {
  report=$(play_built_program)
  status=$?
  if [ "$status" -gt 1 ]; then
    give_up "check-student.sh 无法检查 / check-student.sh could not check: $name"
  fi
  report=$(printf '%s\n' "$report" | restore_names)
  say "$report"

  closing_line=$(find_closing_line)
  if [ -n "$closing_line" ]; then
    not_checked "$closing_line"
    note_error "$(find_first_error)"
  elif [ "$status" = 0 ]; then
    mark same
  elif shows_a_wrong_grid; then
    mark differs
  else
    report_missing_grid
  fi
}

# Shows the $errors of a build that failed, and gives the cause. Where there are none, the log
# may still be an earlier student's.
report_failed_build() {
  [ -z "$errors" ] || say "$errors"
  if [ -n "$errors" ] && log_blames_the_source; then
    cannot_check '编译没有通过' 'it did not compile'
  else
    cannot_check "编译没有完成：如果它被终止了，或者超过了 $sdk_limit 秒，请再检查一次" \
      "the build did not finish: if it was stopped or took over $sdk_limit s, check again"
  fi
  note_error "$(printf '%s' "$errors" | sed -n '1s/^/  /p')"
}

# Where $hand_in has several projects, each gets a mark under its own path.
check_project() {
  if [ "$(grep -c '' projects)" -gt 1 ]; then
    below=${project#"$hand_in"}
    name=${hand_in##*/}${below:-/.}
  fi
  say "项目 / project: ${project#"$class"/}"
  if build; then
    judge
  else
    report_failed_build
  fi
}

check_hand_in() {
  name=${hand_in##*/}
  say "== $name"
  list_sources "$hand_in" >files || cannot_write "$dir/files"
  list_projects <files >projects || cannot_write "$dir/projects"
  if [ ! -s files ]; then
    cannot_check '没有 .cs 文件：压缩包请先解压，其他语言请用 check-student.sh' \
      'no .cs file: if it is a zip, unpack it; for another language, use check-student.sh'
  elif [ ! -s projects ]; then
    cannot_check '源码里没有找到答案的初始棋盘' "the key's board was not found in the source"
  else
    while IFS= read -r project; do
      check_project
    done <projects
  fi
}

# The marks stand alone after the last blank line, where other programs look for them.
print_causes_and_marks() {
  if [ -s causes ]; then
    say '' "$(cat causes)"
  fi
  say '' "$(cat marks)"
}

every_mark_is_same() {
  ! grep -qv ': same$' marks
}

# ---- The plan

sandbox=yes
if [ "$1" = --no-sandbox ]; then
  sandbox=no
  shift
fi
need realpath
tests=$(dirname "$(realpath -- "$0")")
case $1 in
  -h | --help) show_help ;;
esac
[ $# = 1 ] || give_up "$usage"
[ -d "$1" ] || give_up "找不到文件夹 / no such folder: $1"
need timeout

class=$(realpath -- "$1")
count_students
[ "$students" -gt 0 ] || give_up "文件夹里没有学生 / nobody in the folder: $1"
board=$(grep -Eom 1 '^[0-9 ]+' "$tests/cases/check.csv") || give_up '读不出答案 / no answer key'

enter_scratch_folder
make_project_file
if [ "$sandbox" = yes ]; then
  try_sandbox
fi
warn_of_a_wrong_level
for hand_in in "$class"/.* "$class"/*; do
  if is_student "$hand_in"; then
    check_hand_in
  fi
done
print_causes_and_marks
every_mark_is_same
