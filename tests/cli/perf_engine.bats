#!/usr/bin/env bats
# What is the perf engine's alone: its privileges, its kernel filter, and what it has to infer.

load common

export ENGINE=perf
load engine

bats_require_minimum_version 1.5.0

names() {
	sed -nE 's/^[0-9]+ +(\w+)\(.*/\1/p' "$@"
}

@test "without privilege, the error names a capability" {
	need_root
	run ! setpriv --bounding-set=-all "$FTRACE_LIVE" --engine=perf -o log -- touch started
	[[ $output == *CAP_* ]]
	equal "${#lines[@]}" 1
	[ ! -e started ]
}

@test "rings shrink to the limit on locked memory, but not from a size that was asked for" {
	need_root
	local limited=(prlimit --memlock=1048576 setpriv --bounding-set=-ipc_lock "$FTRACE_LIVE")
	[ "$(</proc/sys/kernel/perf_event_paranoid)" != -1 ] || skip "rings have no limit here"
	"${limited[@]}" --engine=perf -o log -- true
	has log '+++ exited with 0 +++'
	run ! "${limited[@]}" --engine=perf --buffer-size=64M -o log -- true
	[[ $output == *'ulimit -l'* ]]
}

@test "the kernel's filter passes exactly the calls that are asked for" {
	trace -- ls / >/dev/null
	names log >all
	sort -u all >distinct
	for every in 2 3 5; do
		awk -v every="$every" 'NR % every == 1' distinct >chosen
		trace -e trace="$(paste -sd , chosen)" -- ls / >/dev/null
		equal "$(names log)" "$(grep -xFf chosen all)"
		trace -e trace="!$(paste -sd , chosen)" -- ls / >/dev/null
		equal "$(names log)" "$(grep -vxFf chosen all)"
	done
}

@test "a core dump is told as the parent sees it" {
	ulimit -S -c 0
	LC_ALL=C trace -e trace=none -- bash -c 'bash -c "kill -ABRT \$\$"; exit 0' 2>said
	matches log '\+\+\+ killed by SIGABRT'
	equal "$(grep -c 'core dumped' log)" "$(grep -c 'core dumped' said)"
}

@test "after a set-uid exec, the gap is shown and calls are seen again" {
	need_root
	[[ $(findmnt -no OPTIONS -T .) != *nosuid* ]] || skip "this filesystem ignores set-uid"
	cp "$(command -v cat)" set-uid
	chown 65534 set-uid
	chmod 4755 set-uid
	mkfifo -m 666 input
	exec 5<>input
	start_trace -- bash -c 'exec ./set-uid <input 5>&-' >/dev/null
	eventually logged '\+\+\+ lost 1 stretch'
	echo text >&5
	eventually logged 'write\(1</dev/null>.* = 5'
	kill -TERM "$(sed -n '1s/ .*//p' log)"
	exits 143 wait "$TRACER"
	has log '+++ killed by SIGTERM'
}

@test "when births and deaths are lost, the trace still ends with the last process" {
	mkfifo gate
	# shellcheck disable=SC2016
	start_trace -e trace=write -- bash -c 'kill -STOP $PPID
		trap "" USR1
		for ((i = 0; i < 40000; i++)); do kill -USR1 $$; done
		(read -r _ <gate; echo last) & echo $$ >pid' >said
	eventually test -s pid
	eventually in_state "$(<pid)" Z
	kill -CONT "$TRACER"
	eventually logged "^$(<pid) +\+\+\+ "
	matches log '\+\+\+ lost [0-9]+ other events'
	echo >gate
	wait "$TRACER"
	matches log 'write\(1.*, 5\) += 5'
}

@test "a table that an untraced thread shares gets no names, rather than wrong ones" {
	trace --no-follow -- "$PROGRAMS/untraced_thread"
	has log "lseek(3<$HERE/first>, 1, "
	has log 'lseek(3, 2, '
}

@test "the ABI of a call is told apart where syscall leaves rcx alone, as with FRED" {
	[ "$(uname -m)" = x86_64 ] || skip "only x86-64 has two ABIs"
	trace -e trace=getpid,writev,getppid,semget -- "$PROGRAMS/without_rcx"
	equal "$(names log | xargs)" "getpid getpid getppid getppid getpid getppid"
	lacks log '+++ lost'
}

@test "thousands of threads that came and went during a loss are all accounted for" {
	mkfifo gate
	# shellcheck disable=SC2016
	start_trace -e trace=lseek -- sh -c 'touch ready; read -r _ <gate; exec "$0" churn 30000 >said' \
		"$PROGRAMS/faults"
	eventually test -e ready
	kill -STOP "$TRACER"
	echo >gate
	eventually test -s said
	kill -CONT "$TRACER"
	wait "$TRACER"
	has log '+++ lost'
	equal "$(awk '/ lseek\(/ { n++ } /\+\+\+ lost [0-9]+ call/ { sub(/.*lost /, ""); n += $1 }
		END { print n }' log)" 30000
}

@test "fds that the command inherits have their names from the first call" {
	trace -e trace=write -- /bin/echo hello >said
	has log "write(1<$HERE/said>, "
}

@test "where the kernel's events have strings, an open shows its path and names a short-lived fd" {
	need_root
	unshare -m sh -c 'mount -t tracefs none /sys/kernel/tracing 2>/dev/null
		grep -q __data_loc /sys/kernel/tracing/events/syscalls/sys_enter_openat/format' ||
		skip "this kernel puts no strings into its syscall events"
	echo text >real
	ln -s real link
	exits 1 trace -- cat real link absent >/dev/null
	matches log '"absent", O_RDONLY\) += -1 ENOENT'
	matches log "\"real\", O_RDONLY\) += [0-9]+<$HERE/real>"
	lacks log "<$HERE/link>"
}

@test "a filter on network calls keeps an i386 socketcall" {
	"$PROGRAMS/i386_calls" || skip "this machine runs no i386 calls"
	trace -e trace=%net -- "$PROGRAMS/i386_calls"
	equal "$(grep -c '(' log)" 4
}
