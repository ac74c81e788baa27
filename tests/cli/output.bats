#!/usr/bin/env bats
# The layout of lines, the options that change it, and where they go.

load common
load lines

@test "a call that another line interrupts is resumed" {
	scene overlap -qq -e trace=readv,getsid
	equal "$(steady)" 'readv(50<pipe> <unfinished ...>
getsid(0) = N
<... readv resumed>, [{iov_base="x", iov_len=1}], 1) = 1'
}

@test "--whole-lines prints each call once" {
	scene overlap -qq -e trace=readv,getsid --whole-lines
	equal "$(steady)" 'getsid(0) = N
readv(50<pipe>, [{iov_base="x", iov_len=1}], 1) = 1'
}

@test "a call that its thread does not survive has no result" {
	scene abandon -e trace=readv
	equal "$(steady)" 'readv(50<pipe> <unfinished ...>) = ?
+++ exited with 3 +++
+++ exited with 3 +++'
}

@test "an exec from a thread supersedes the leader" {
	scene supersede -e trace=readv,execve
	steady >lines
	has lines '<... readv resumed> <unfinished ...>) = ?'
	equal "$(tail -n 3 lines)" '+++ superseded by execve in pid N +++
<... execve resumed>) = 0
+++ exited with 0 +++'
}

@test "a blocked call shows while it blocks, and is marked if the trace ends first" {
	start "$PROGRAMS/lines" block
	local target=$!
	eventually grep -q pipe "/proc/$target/wchan"
	start "$FTRACE_LIVE" -o log -p "$target"
	eventually grep -qs 'readv(50<pipe:' log
	kill -TERM $!
	wait $!
	equal "$(steady)" 'readv(50<pipe> <detached ...>'
}

@test "on stderr, a pid shows only while there are several" {
	"$FTRACE_LIVE" -e trace=getsid,dup2,dup3 -- "$PROGRAMS/lines" overlap 2>log
	matches log '^\[pid [ 0-9]{5,}\] getsid\(0\) += [0-9]+$'
	matches log '^dup[23]\('
	matches log '^\+\+\+ exited with 0'
}

@test "--no-follow drops the pid, and --always-show-pid keeps it" {
	scene data --no-follow -e trace=none
	equal "$(cat log)" '+++ exited with 0 +++'
	scene data --no-follow --always-show-pid -Y -e trace=none
	matches log '^[0-9]+<lines> \+\+\+ exited'
}

@test "-a counts the prefix and not the colours" {
	scene data -a 60 -tt -e trace=exit_group -qq
	equal "$(cut -c 60- log)" ' = ?'
	scene data -a 60 -tt -e trace=exit_group -qq --color=always
	has log $'\e[33mexit_group\e[0m('
	equal "$(sed 's/\x1b\[[0-9;]*m//g' log | cut -c 60-)" ' = ?'
}

@test "the time of day is that of the recording's zone" {
	TZ=XYZ-5:30 "$FTRACE_LIVE" --record run.ftl -tt -o live -- true
	TZ=UTC "$FTRACE_LIVE" --replay run.ftl -tt -o log
	cmp live log
	"$FTRACE_LIVE" --replay run.ftl -ttt -o unix
	local want got
	read -r _ want _ <unix
	read -r _ got _ <log
	equal "$got" "$(TZ=XYZ-5:30 date -d "@$want" +%T.%6N)"
}

@test "-r, -n, -i, -N and -T each have their place" {
	scene outcomes -r -n -i -N -T -e trace=fsync
	matches log '^[0-9]+ +0\.[0-9]{6} \[ +[0-9]+\] \[[0-9a-f]{16}\] fsync\(fd=999\) = -1 EBADF \(Bad file descriptor\) <[0-9]+\.[0-9]{6}>$'
	matches log '\[\?{16}\] \+\+\+ killed by SIGTERM \+\+\+$'
}

@test "-qq hides an exit, but not a death by signal" {
	scene data -qq -e trace=none
	equal "$(steady)" ''
	scene outcomes -qq -e trace=none
	has log '+++ killed by SIGTERM +++'
}

@test "odd bytes in names and data are escaped" {
	scene odd
	has log "write(52<$HERE/"'a\377\33\74\"\303\251>, "\0\200z", 3) = 3'
	has log '\303\251>(deleted), 9223372036854775793, 1, POSIX_FADV_RANDOM)'
	lacks log $'\e'
	scene odd -x -X verbose
	has log '>, "\x00\x80\x7a", 3) = 3'
	has log ', 0x1 /* POSIX_FADV_RANDOM */)'
}

@test "-yy adds a device's numbers" {
	"$FTRACE_LIVE" -o log -yy -- cat </dev/null
	has log 'read(0</dev/null<char 1:3>>, "", '
}

@test "-e read= and -e write= dump data beyond -s" {
	scene data -qq -s 1 -e trace=read,writev --trace-fds=50,51 -e read=50 -e write=51
	equal "$(grep '^ ' log)" ' * 27 bytes in buffer 0
 | 00000  68 65 6c 6c 6f 2c 20 74  68 69 73 20 69 73 20 61  hello, this is a |
 | 00010  20 6c 6f 6e 67 20 6c 69  6e 65 0a                  long line.      |
 * 2 bytes in buffer 1
 | 00000  00 ff                                             ..               |
 | 00000  68 65 6c 6c 6f 2c 20 74  68 69 73 20 69 73 20 61  hello, this is a |
 | 00010  20 6c 6f 6e 67 20 6c 69  6e 65 0a 00 ff            long line...    |'
}

@test "-k prints a stack under a call and under a signal" {
	scene outcomes -k -e trace=getsid -e signal=WINCH
	equal "$(steady | sed -nE 's/^(getsid|--- SIGWINCH).*/\1/p; s/^ > .*\((main)\+0x.*/\1/p' | xargs)" 'getsid main --- SIGWINCH main'
}

@test "-ff gives each thread a file of whole lines without pids" {
	scene overlap -ff -e trace=readv,getsid
	local files=(log*)
	equal "${#files[@]}" 2
	equal "$(cat "${files[@]}" | sed 's/(.*) *= [0-9]*$//' | LC_ALL=C sort)" '+++ exited with 0 +++
+++ exited with 0 +++
getsid
readv'
}

@test "-A appends, and -o pipes into a command" {
	echo earlier >log
	scene data -A -e trace=none
	"$FTRACE_LIVE" -o '|tr a-z A-Z >>log' -e trace=none -- true
	equal "$(steady)" 'earlier
+++ exited with 0 +++
+++ EXITED WITH 0 +++'
}

@test "an output that fails is reported" {
	run "$FTRACE_LIVE" -o /dev/full -- true
	equal "$status" 1
	[[ $output = *'cannot write to /dev/full: No space left on device'* ]]
	run "$FTRACE_LIVE" -o none/log -- touch ran
	equal "$status" 1
	[[ $output = *'cannot write to none/log'* ]]
	[ ! -e ran ]
}

@test "--format=perf has times, the thread, named arguments and paths" {
	echo text >file
	"$FTRACE_LIVE" --format=perf -o log -- cat file >/dev/null
	matches log '^ +[0-9]+\.[0-9]{3} \( *[0-9]+\.[0-9]{3} ms\): cat/[0-9]+ openat\('
	has log "openat(dirfd: CWD<$HERE>, pathname: \"file\", flags: RDONLY)"
	has log "<$HERE/file>, buf: \"text\\n\", count: "
	matches log ' \(         \): cat/[0-9]+ \+\+\+ exited with 0 \+\+\+$'
}
