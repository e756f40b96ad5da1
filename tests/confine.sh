#!/bin/sh
# Runs a .NET program, which was built to the current folder, in a sandbox of its own.
# It takes the folder in which .NET is installed, and one argument for dotnet:
#   sh confine.sh /usr/share/dotnet student.dll
#
# The program sees only what is listed here. Every option is one that bubblewrap 0.4 has.
# If the sandbox cannot be made, the status is 1, as a program's may be: so try it first.

dotnet_folder=$1
program=$2

# The one place that takes writes is /tmp, a memory disk that vanishes with the run.
home=/tmp/home
temp=/tmp/temp
run_folder=/tmp/project/bin/Debug/net # As deep as a real one, for programs that use ../../..

file_blocks=20000     # Of 512 bytes: about 10 MB for a file.
heap_bytes=0x10000000 # 256 MiB.

# From here on, "$@" collects the options for bwrap, which acts on them in order.
# No network, no other process, none of root's powers, and nothing left running.
set -- --unshare-all --hostname sandbox --cap-drop ALL --die-with-parent

# Not --dev, which would bring in the teacher's terminal as /dev/tty.
set -- "$@" --proc /proc --dev-bind /dev/urandom /dev/urandom

# .NET gives an empty path for Documents or AppData unless the folder exists.
set -- "$@" --tmpfs /tmp --dir "$temp"
for folder in Desktop Documents .config .local/share; do
  set -- "$@" --dir "$home/$folder"
done

# File by file, so that the program can write beside them.
for file in *; do
  set -- "$@" --ro-bind "$PWD/$file" "$run_folder/$file"
done

# Not the whole folder: if it is ~/.dotnet, it also holds its owner's keys and tools.
# The SDK is there for "dotnet --version", the program with which a sandbox is tried.
for part in dotnet host shared sdk; do
  set -- "$@" --ro-bind "$dotnet_folder/$part" "$dotnet_folder/$part"
done

# The libraries of the package manager that .NET came from, and those of the system.
if [ -d "$dotnet_folder/../../conda-meta" ]; then
  set -- "$@" --ro-bind "${dotnet_folder%/*}" "${dotnet_folder%/*}"
fi
case $dotnet_folder in
  /nix/store/*) set -- "$@" --ro-bind /nix/store /nix/store ;;
  /snap/* | /var/snap/*) set -- "$@" --ro-bind /snap /snap ;;
esac
for folder in /lib /lib64 /usr/lib /usr/lib64 /usr/share/icu /usr/share/zoneinfo; do
  set -- "$@" --ro-bind-try "$folder" "$folder"
done

# Environment.UserName throws unless the user is listed. The list comes on descriptor 3, below.
set -- "$@" --file 3 /etc/passwd

# setsid gives the program a session of its own. --new-session would also take the sandbox out
# of the process group that check-student.sh kills, a moment before --die-with-parent takes
# hold, and a Ctrl-C in that moment would leave it running.
# It is the system's own (-p): one from the PATH, such as Homebrew's, may need a loader from outside.
if ! setsid=$(command -pv setsid); then
  echo "confine.sh: 系统目录里找不到命令 / command not found in the system's folders: setsid (util-linux)" >&2
  exit 1
fi
set -- "$@" --ro-bind "$setsid" /bin/setsid

# Otherwise / is a memory disk too, and root can change the kernel's settings in /proc.
set -- "$@" --remount-ro / --remount-ro /proc

ulimit -f "$file_blocks"
trap '' XFSZ # A write past the cap then throws an exception, which the report can quote.

# The variables are cleared for bwrap itself, as the program can read bwrap's in /proc/1/environ.
# With WriteXorExecute on, .NET makes a huge file in memory, which the cap on files would stop.
exec env -i HOME="$home" TMPDIR="$temp" LC_ALL=C.UTF-8 \
  DOTNET_GCHeapHardLimit="$heap_bytes" DOTNET_EnableWriteXorExecute=0 \
  "$(command -v bwrap)" "$@" --chdir "$run_folder" \
  /bin/setsid "$dotnet_folder/dotnet" "$program" 3<<END
student:x:$(id -u):$(id -g)::$home:
END
