#!/usr/bin/env bats
# Under the name strace we take its defaults, its tables, its messages and its exit statuses.

load common

link_as_strace() {
	mkdir bin
	ln -s "$FTRACE_LIVE" bin/strace
}

as_strace() {
	"$FTRACE_LIVE" --like-strace "$@"
}

@test "under the name strace there is no -f, no -y and no pid" {
	link_as_strace
	bin/strace -o trace sh -c 'cat /etc/passwd; true' >/dev/null
	matches trace '^execve\("[^"]*/sh", '
	lacks trace /etc/passwd\"
	matches trace '^close\([0-9]+\) '
	lacks trace 'AT_FDCWD<'
	equal "$(tail -n 1 trace)" '+++ exited with 0 +++'
}

@test "-f and -y bring children and paths back" {
	as_strace -f -y -o trace sh -c 'cat /etc/passwd; true' >/dev/null
	matches trace '^[0-9]+ +close\([0-9]+</etc/passwd>\) '
}

@test "stderr holds only what strace would say" {
	link_as_strace
	bin/strace -f -e trace=mkdir -e signal=none sh -c '/bin/true; true' 2>said
	equal "$(sed -E 's/ +[0-9]{2,}/ N/' said)" "bin/strace: Process N attached
[pid N] +++ exited with 0 +++
+++ exited with 0 +++"
}

@test "-V starts with the line that scripts parse, and says who we are" {
	as_strace -V >version
	matches version '^strace -- version [0-9]+\.[0-9]+$'
	has version 'This is ftrace-live'
}

@test "failures have strace's words and its status" {
	local words
	need_command strace
	link_as_strace
	while read -ra words; do
		exits 1 strace "${words[@]}" 2>theirs
		PATH=$HERE/bin:$PATH exits 1 strace "${words[@]}" 2>ours
		equal "$(cat ours)" "$(cat theirs)"
	done <<-END
		-f
		-p 4194303
		-p x
		-e trace=nothing true
		-e signal=nothing true
		-e inject=read:error=nothing true
		-o absent/trace true
	END
}

@test "-c has strace's columns, and its counts" {
	need_command strace
	strace -c -S name -o theirs ls -l /usr >/dev/null
	as_strace -c -S name -o ours ls -l /usr >/dev/null
	equal "$(head -n 2 ours)" "$(head -n 2 theirs)"
	equal "$(cut -c 31- ours)" "$(cut -c 31- theirs)"
}

@test "-c counts CPU time, and with -w wall time" {
	unset FTRACE_LIVE_ENGINE
	as_strace -c -U total-time,name -o cpu sleep 1
	as_strace -c -w -U total-time,name -o wall sleep 1
	matches cpu '^ *0\.[0-9]+ clock_nanosleep'
	matches wall '^ *[1-9][0-9]*\.[0-9]+ clock_nanosleep'
}

@test "-P names one file as it is spelled, and nothing below it" {
	mkdir folder && touch folder/file
	as_strace -qqq -P "$HERE/folder" -e trace=openat -o trace cat "$HERE/folder/file"
	equal "$(cat trace)" ""
	as_strace -qqq -P "$HERE/folder/file" -e trace=openat,close -o trace cat "$HERE/folder/file"
	equal "$(cut -d '(' -f 1 trace | xargs)" "openat close"
}

@test "-p without -f traces that one thread, and says so as strace does" {
	local pid tracer
	start sleep 600
	pid=$!
	start "$FTRACE_LIVE" --like-strace -p "$pid" -o trace 2>said
	tracer=$!
	eventually grep -q attached said
	kill "$tracer"
	exits 143 wait "$tracer"
	equal "$(cat said)" "strace: Process $pid attached
strace: Process $pid detached"
}

@test "ptrace: a line reaches a shared stream before the program goes on" {
	"$FTRACE_LIVE" --engine=ptrace -qq -e trace=mkdir -- /usr/bin/python3 -c '
import os
for n in range(200):
    os.mkdir(f"d{n}")
    os.write(1, f"made d{n}\n".encode())' 2>&1 | cat >both
	equal "$(sed -E 's/^mkdir\("(d[0-9]+)".*= 0$/\1/' both)" \
		"$(for n in {0..199}; do printf 'd%d\nmade d%d\n' "$n" "$n"; done)"
}

@test "-D leaves the command with our pid and our parent" {
	# shellcheck disable=SC2016
	sh -c 'echo $$ $PPID; exec "$0" -D -o trace -e trace=exit_group sh -c "echo \$\$ \$PPID"' \
		"$FTRACE_LIVE" >ids
	equal "$(uniq ids | wc -l) of $(wc -l <ids)" "1 of 2"
	eventually grep -q 'exited with 0' trace
}

@test "-b execve lets a child go when it runs a program" {
	"$FTRACE_LIVE" -b execve -o trace sh -c 'grep TracerPid /proc/self/status; mkdir a; echo >b' >out
	matches out 'TracerPid:\s+0$'
	lacks trace 'mkdir("a"'
	has trace '"b", O_WRONLY'
}

@test "--kill-on-exit ends the command with the tracer" {
	local tracer
	# shellcheck disable=SC2016
	start "$FTRACE_LIVE" --kill-on-exit -o trace sh -c 'echo $$ >pid; exec sleep 600'
	tracer=$!
	eventually test -s pid
	STARTED+=("$(cat pid)")
	kill -KILL "$tracer"
	eventually sh -c "! grep -qs '^State:.[RSt]' /proc/$(cat pid)/status"
}

@test "-I never keeps the trace going through a SIGTERM, and -I anywhere ends it" {
	local tracer pid
	mkfifo gate
	start "$FTRACE_LIVE" -I never -o trace sh -c 'touch ready; read -r _ <gate; mkdir after'
	tracer=$!
	eventually test -e ready
	kill "$tracer"
	echo >gate
	wait "$tracer"
	has trace 'mkdir("after"'

	start sleep 600
	pid=$!
	start "$FTRACE_LIVE" -I anywhere -p "$pid" -o trace 2>said
	tracer=$!
	eventually grep -q attached said
	kill "$tracer"
	exits 143 wait "$tracer"
	kill -0 "$pid"
}

@test "-O takes its overhead off each call, and stops at zero" {
	"$FTRACE_LIVE" -c -O 100s -U total-time,name -o summary true
	matches summary '^ *0\.000000 total'
}

@test "-F is -f" {
	as_strace -F -o trace sh -c 'mkdir a; true'
	has trace 'mkdir("a"'
}

@test "-e namespace=new names the namespace that /proc names" {
	unshare -Uu true 2>/dev/null || skip "this user may not make namespaces"
	"$FTRACE_LIVE" -e namespace=new -e trace=unshare -o trace unshare -Uu readlink /proc/self/ns/uts >name
	has trace "$(cat name))"
	"$FTRACE_LIVE" -e namespace=new -e trace=unshare --format=json -o trace \
		unshare -Uu readlink /proc/self/ns/uts >name
	equal "$(jq -r '.namespaces // empty | last' trace)" "$(cat name)"
}

@test "--decode-pids=pidns gives our number for a pid of an inner namespace" {
	local outer
	unshare -Upf true 2>/dev/null || skip "this user may not make namespaces"
	for outer in env 'unshare -Urpf'; do
		$outer "$FTRACE_LIVE" --engine=ptrace --decode-pids=pidns -e trace=getpid -o trace \
			unshare -Upf sh -c true
		matches trace "^([0-9]+) +getpid\(\) += 1 /\* \1 in ftrace-live's PID NS \*/"
	done
}

@test "a second --absolute-timestamps keeps what the first one said" {
	"$FTRACE_LIVE" --absolute-timestamps=format:unix --absolute-timestamps=precision:ms -o trace true
	matches trace '^[0-9]+ +[0-9]{10}\.[0-9]{3} exit_group'
}

@test "old habits get a hint" {
	"$FTRACE_LIVE" -e open -o trace cat /etc/passwd >/dev/null 2>said
	has said openat
	exits 2 "$FTRACE_LIVE" --json true 2>said
	has said 'did you mean --format=json?'
}
