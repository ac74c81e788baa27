#!/usr/bin/env bats
# Attaching to a process that runs already, and letting go of it.

load common
load engine

# Starts a cat that waits to read the fifo "input", which fd 5 writes to. Its pid is in READER.
start_reader() {
	need_attaching
	mkfifo input
	start cat input >copied
	READER=$!
	exec 5>input
	echo first >&5
	eventually test -s copied
	eventually in_state "$READER" S
}

@test "a blocked call shows with its path and then its result, and Ctrl-C lets go" {
	start_reader
	start_trace -p "$READER"
	eventually logged "read\([0-9]+<$HERE/input>"
	echo second >&5
	eventually logged "write\(1<$HERE/copied>.* = 7"
	eventually in_state "$READER" S
	kill -INT "$TRACER"
	exits 0 wait "$TRACER"
	equal "$(grep -cE 'read.* = 7$' log)" 1
	lacks log "<unavailable>"

	echo third >&5
	exec 5>&-
	wait "$READER"
	equal "$(<copied)" $'first\nsecond\nthird'
}

@test "the trace ends when a signal kills the process" {
	start_reader
	start_trace -p "$READER"
	eventually logged 'read\('
	kill -TERM "$READER"
	wait "$TRACER"
	has log '--- SIGTERM {'
	has log '+++ killed by SIGTERM +++'
}

@test "threads that start during the attach are traced, once each" {
	need_attaching
	start "$PROGRAMS/relay"
	local relay=$!
	eventually test -e running
	start_trace -p "$relay"
	eventually logged 'clone'
	touch go
	wait "$relay"
	wait "$TRACER"
	equal "$(sed -nE 's/.*lseek\(-1, ([0-9]),.*/\1/p' log | sort | tr -d '\n')" 12345678
	matches log "^$relay +\+\+\+ exited with 0"
}
