#!/usr/bin/env bats
# Finding processes by pid and by name. Containers and --all are tested in the guest.
# shellcheck disable=SC2016

load common
load targets

# Runs a function of this file as pid 1 of a namespace, so that it finds only what it starts.
isolated() {
	unshare -pf --mount-proc true || skip "needs a pid namespace"
	unshare -pf --mount-proc --kill-child \
		bash -ec "$(declare -p FTRACE_LIVE; declare -f); $1" 3>&-
}

# start_as FILE: a copy of sh that looks for FILE.mark again and again.
start_as() {
	cp /bin/sh "$1"
	start "./$1" -c 'while :; do test -e "$0.mark"; sleep 0.02; done' "$1"
	eventually is_called $! "${1:0:15}"
}

@test "-p says what is wrong with a list" {
	fails_with 1 "not 'nginx'; for a name, use --pgrep" "$FTRACE_LIVE" -p nginx
	fails_with 1 "not '0'" "$FTRACE_LIVE" -p 0
	fails_with 1 "not ','" "$FTRACE_LIVE" -p ,
	fails_with 1 "99999999: No such process" "$FTRACE_LIVE" -p 99999999
	fails_with 1 "ftrace-live itself" sh -c 'exec "$0" -p $$' "$FTRACE_LIVE"
}

whole_names() {
	start_as app
	start_as app-sidecar
	start_as a-name-too-long-for-the-kernel
	start_tracer --pgrep app
	traced '"app.mark"'
	stop_tracer
	lacks trace sidecar

	start_tracer --pgrep 'app*'
	traced '"app.mark"'
	traced '"app-sidecar.mark"'
	stop_tracer

	rm a-name-too-long-for-the-kernel
	for name in a-name-too-long-for-the-kernel "$(pwd -P)/a-name-*-kernel"; do
		start_tracer --pgrep "$name"
		traced 'kernel.mark"'
		stop_tracer
	done
	fails_with 1 "(similar: app-sidecar)" "$FTRACE_LIVE" --pgrep sidecar
	fails_with 1 "no process matches" "$FTRACE_LIVE" --pgrep ftrace-live
}

@test "--pgrep takes whole names, patterns and executables, and suggests what is near" {
	isolated whole_names
}

late_script() {
	printf '#!/bin/sh\nuntil test -e done; do sleep 0.02; done\n' >a-script-with-a-long-name
	chmod +x a-script-with-a-long-name
	start_tracer --wait --pgrep a-script-with-a-long-name
	start ./a-script-with-a-long-name
	traced '"done"'
	touch "done"
	tracer_ends
}

@test "--wait takes a process that starts later, and ends with it" {
	isolated late_script
}

own_reader() {
	"$FTRACE_LIVE" --pgrep cat 2>&1 | cat >error
	matches error "handles our output|no process matches"
}

@test "--pgrep does not take what reads the trace" {
	isolated own_reader
}

@test "in a pid namespace, ids are that namespace's and paths are right, whatever /proc is" {
	unshare -pf true || skip "needs a pid namespace"
	for engine in bpf ptrace; do
		need_engine "$engine"
		for proc in --mount-proc --fork; do
			unshare -pf "$proc" "$FTRACE_LIVE" --engine="$engine" -o trace \
				sh -c 'echo $$; exec cat /etc/passwd' >output
			matches trace "^$(head -n 1 output) +close\([0-9]+</etc/passwd>"
		done
	done
}

@test "with the /proc of another namespace and no privilege, there is no path and no search" {
	need_root
	enter_public_directory
	unshare -pf "${NOBODY[@]}" ./ftrace-live -o trace cat /etc/passwd >/dev/null
	matches trace 'read\([0-9]+, "root:'
	fails_with 1 "pid namespace" unshare -pf "${NOBODY[@]}" ./ftrace-live -p 2
}

@test "children that are there at an attach are counted, and --children takes them" {
	start sh -c 'sh -c "echo \$\$ >child; while :; do test -e missed; sleep 0.02; done"; :'
	parent=$!
	eventually test -s child
	STARTED+=("$(<child)")
	start_tracer -p $parent --report misses
	stop_tracer
	matches trace 'are not traced: [12]. Add --children'
	lacks trace 'Nothing was missed'
	start_tracer -p $parent --children
	traced '"missed"'
	stop_tracer
}
