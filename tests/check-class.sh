#!/bin/sh
# Finds and builds each student's C# program in a folder, for check-student.sh to judge.
# Exits with 0 if all are the same, with 1 if not, and with 2 if it cannot start.
export LC_ALL=C # Names and source are bytes in here, whatever their encoding.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true # no network
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false # no build servers

give_up() { printf 'check-class.sh: %s\n' "$1" >&2; exit 2; }
clean_up() { trap '' INT; cd / && rm -rf "$dir"; }
sdk() { timeout --foreground -s INT -k 5 120 dotnet "$@" </dev/null >log 2>&1; }
mark() { printf '%s: %s\n' "$name" "$1" >>marks; }
not_checked() { echo "无法检查 / cannot check: $1"; mark 'not checked'; }
sources() { find -H "$1" \( -name '.*' -o -iname obj -o -iname AssemblyInfo.cs \) -prune \
  -o -type f -iname '*.cs' -print | sort; }
has_csproj() { find -H "$1" -maxdepth 1 -type f -iname '[!.]*.csproj' | grep -q .; }
holds_board() { sed 's|//.*||; s/int *\[4]//g' "$1" | tr -cs 0-9 ' ' | grep -qw "$board"; }

# A file's project is the nearest folder with a .csproj, or else its own, or the lone file.
find_projects() {
  while IFS= read -r file && path=$file; do
    holds_board "$file" || continue
    until [ "$path" = "$hand_in" ] || has_csproj "$path"; do path=${path%/*}; done
    [ -f "$hand_in" ] || has_csproj "$path" || path=${file%/*}
    printf '%s\n' "$path"
  done | sort -u
}

# The copies are 1.cs, 2.cs, ..., so the SDK meets no student's names. Errors get them back.
build() {
  sources "$1" >files; n=0
  rm -rf work && mkdir work && cp student/student.csproj work || return
  while IFS= read -r file; do n=$((n + 1)); cp "$file" "work/$n.cs" || return; done <files
  sdk build work -p:OutDir=bin/Debug/net/ -p:GenerateFullPaths=false && return
  awk 'NR == FNR { sub(/.*\//, ""); file[NR] = $0; next }
    /: error / && !seen[$0]++ { n = $0 + 0; gsub(/^[0-9]+\.cs| \[[^[]*$/, "")
      if (++shown <= 5) print "  " file[n] $0 } END { exit 1 }' files log
}

# Only a wrong grid counts against a student: ReadKey or a slow machine can hide right ones.
judge() {
  report=$(cd work/bin/Debug/net && sh "$tests/check-student.sh" dotnet student.dll)
  status=$?; printf '%s\n' "$report"
  case $status,$report in
    0,*) mark same ;;
    1,*"none of the key's grids"*) not_checked '原因见上一行 / see the line above' ;;
    1,*'实得 got'*) mark differs ;;
    *) not_checked '缺少棋盘，但没有读到错的 / grids are missing, but no wrong one was read' ;;
  esac
}

[ $# = 1 ] || give_up '用法 / usage: sh check-class.sh FOLDER'
[ -d "$1" ] || give_up "找不到文件夹 / no such folder: $1"
class=$(realpath -- "$1") tests=$(dirname "$(realpath -- "$0")") dir=
[ -n "$(ls "$class")" ] || give_up "文件夹里没有学生 / nobody in the folder: $1"
board=$(grep -Eom 1 '^[0-9 ]+' "$tests/cases/check.csv") || give_up '读不出答案 / no answer key'
trap clean_up EXIT; trap 'exit 2' HUP PIPE QUIT TERM
trap 'clean_up; trap - INT; kill -s INT $$' INT
dir=$(mktemp -d) || give_up '无法创建临时目录 / cannot make a temporary folder'
cd "$dir" || exit 2
export dir="$PWD" TMPDIR="$PWD" # The SDK's temporary files go with ours.
sdk new console -o student --no-restore ||
  { cat log >&2; give_up '请确认已安装 / check that you have: .NET SDK 6+'; }

for hand_in in "$class"/*; do
  name=${hand_in##*/}
  printf '== %s\n' "$name"
  count=$(sources "$hand_in" | tee files | find_projects | tee projects | wc -l)
  if [ ! -s files ]; then
    not_checked '没有 .cs 文件：如果是压缩包，请先解压 / no .cs file: if it is a zip, unpack it'
  elif [ "$count" -eq 0 ]; then
    not_checked "源码里没有找到答案的初始棋盘 / the key's board was not found in the source"
  fi
  while IFS= read -r project && below=${project#"$hand_in"}; do
    [ "$count" -eq 1 ] || name=${hand_in##*/}${below:-/.}
    printf '项目 / project: %s\n' "${project#"$class"/}"
    if build "$project"; then judge; else not_checked '编译没有通过 / it did not compile'; fi
  done <projects
done
echo; cat marks
! grep -qv ': same$' marks
