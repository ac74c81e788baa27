#!/usr/bin/env bats
# Filters on real programs, live and on replay.

load common
load lines

@test "-z, -Z, -e status= and --errno choose by outcome" {
	scene outcomes -e trace=fsync,getsid,exit_group -z
	equal "$(calls)" getsid
	scene outcomes -e trace=fsync,getsid -Z
	equal "$(calls)" 'fsync fsync'
	scene outcomes -e trace=fsync,getsid -e signal=none --errno EBADF,ENOENT
	equal "$(steady)" 'fsync(999) = -1 EBADF (Bad file descriptor)'
	scene abandon -e status=unfinished --trace-fds=50
	equal "$(calls)" readv
}

@test "--duration keeps a slow call, whole" {
	scene outcomes --duration 200
	matches log 'clock_nanosleep\(.*\) += 0$'
	scene outcomes --duration 1h
	equal "$(calls)" ''
}

@test "-e signal= chooses signals, and the deaths that they cause" {
	scene outcomes -e trace=none -e signal=winch
	equal "$(steady | cut -d ' ' -f 2)" SIGWINCH
	scene outcomes -e trace=none -e 'signal=!SIGWINCH'
	equal "$(steady | grep -o '^... [A-Za-z]*')" $'--- SIGTERM\n+++ killed'
}

@test "--trace-fds chooses by number" {
	scene data --trace-fds=51 -e 'trace=!dup2,dup3'
	equal "$(calls)" writev
}

@test "-P follows a file through its path and its fd, and nothing else" {
	echo a >wanted
	echo b >other
	"$FTRACE_LIVE" -o log -P wanted -- cat other wanted >/dev/null
	has log "openat(AT_FDCWD<$HERE>, \"wanted\""
	matches log 'close\([0-9]+<.*/wanted>\)'
	equal "$(grep -v wanted log | cut -d ' ' -f 2- | xargs)" '+++ exited with 0 +++'
}

@test "-P takes a directory, without what merely starts from it" {
	mkdir -p dir/sub
	"$FTRACE_LIVE" -o log -P "$HERE/dir/" -- sh -c 'cd dir; cat sub/absent ../outside /etc/passwd; true' &>/dev/null
	has log '"sub/absent"'
	lacks log '"../outside"'
	lacks log passwd
}

@test "-P takes a glob, whether or not a file exists" {
	touch a.conf a.txt
	exits 1 "$FTRACE_LIVE" -o log -P '*.conf' -e trace=openat -- cat a.conf a.txt none/b.conf
	equal "$(cut -s -d '"' -f 2 log)" $'a.conf\nnone/b.conf'
}

@test "-P sees through symlinks in either direction" {
	mkdir 'real[1]'
	touch 'real[1]/file'
	ln -s 'real[1]' link
	"$FTRACE_LIVE" -o log -P 'link/f*' -e trace=openat,close -- cat 'real[1]/file'
	equal "$(calls)" 'openat close'
	"$FTRACE_LIVE" -o log -P 'real[1]/file' -e trace=openat,close -- cat link/file
	equal "$(calls)" 'openat close'
}

@test "a replay filters as the live run does" {
	echo a >wanted
	"$FTRACE_LIVE" --record run.ftl -P wanted -o live -- cat wanted
	rm wanted
	cd /
	"$FTRACE_LIVE" --replay "$HERE/run.ftl" -P wanted -o "$HERE/log"
	has "$HERE/log" '"wanted"'
	cmp "$HERE/live" "$HERE/log"
}

@test "--pid, --tid, --comm and --uid choose threads" {
	"$FTRACE_LIVE" --record run.ftl -o all -- sh -c "'$PROGRAMS/lines' overlap; true"
	local process reader
	process=$(awk '/ getsid\(/ { print $1 }' all)
	reader=$(awk '/ readv\(/ { print $1 }' all)
	replay() {
		"$FTRACE_LIVE" --replay run.ftl -o log -e trace=readv,getsid,wait4 "$@"
		calls | tr ' ' '\n' | uniq | xargs
	}
	equal "$(replay --pid "$process")" 'readv getsid'
	equal "$(replay --pid "!$process")" wait4
	equal "$(replay --tid "$reader")" readv
	equal "$(replay --comm lines --tid "!$reader")" getsid
	equal "$(replay --comm '!lines' --uid "$EUID")" wait4
	equal "$(replay --uid "!$EUID")" ''
}

@test "--since and --until take a line's own time, in either form" {
	scene outcomes --record run.ftl
	local form time
	for form in -tt -ttt; do
		time=$("$FTRACE_LIVE" --replay run.ftl -o - "$form" | awk '/clock_nanosleep/ { print $2 }')
		"$FTRACE_LIVE" --replay run.ftl -o log -e trace=execve,clock_nanosleep,tgkill --since "$time"
		equal "$(calls)" 'clock_nanosleep tgkill tgkill'
		"$FTRACE_LIVE" --replay run.ftl -o log -e trace=execve,clock_nanosleep,tgkill --until "$time"
		equal "$(calls)" 'execve clock_nanosleep'
		lacks log SIGTERM
	done
}

@test "a bad filter is refused before the command starts" {
	echo precious >log
	run "$FTRACE_LIVE" -o log --errno ENOENTT -- touch ran
	equal "$status" 2
	equal "$output" "ftrace-live: --errno: there is no error 'ENOENTT'; did you mean 'ENOENT'?"
	equal "$(cat log)" precious
	[ ! -e ran ]
}
