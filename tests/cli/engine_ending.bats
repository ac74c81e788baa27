#!/usr/bin/env bats
# SIGTERM and --timeout end a trace, whatever the program and the output do.
# shellcheck disable=SC2030,SC2031 # Each test has variables of its own.

load common
load engine

FAULTS=$PROGRAMS/faults

# Makes "log" a pipe that takes nothing more: fd 5 holds it open, and nobody reads.
stall_log() {
	mkfifo log
	exec 5<>log
	dd if=/dev/zero of=log oflag=nonblock bs=4096 2>/dev/null || true
}

start_target() {
	need_attaching
	start "$FAULTS" beat stop >said
	TARGET=$!
}

tracer_has_ended() {
	[ ! -e "/proc/$TRACER" ] || in_state "$TRACER" Z
}

tracer_ends_with() {
	local status=0
	eventually tracer_has_ended
	wait "$TRACER" || status=$?
	equal "$status" "$1"
}

target_is_unharmed() {
	touch stop
	eventually grep -q "done" said
}

@test "SIGTERM ends a trace whose output has stalled, and says that it is incomplete" {
	start_target
	stall_log
	start_trace -p "$TARGET"
	eventually grep -q attached errors
	kill -TERM "$TRACER"
	tracer_ends_with 1
	has errors 'the trace is incomplete'
	target_is_unharmed
}

@test "--timeout does so too, and counts the backlog that it gives up" {
	start_target
	stall_log
	start_trace --timeout 2 --record kept -p "$TARGET"
	tracer_ends_with 1
	has errors 'the trace is incomplete'
	matches errors 'lost [0-9]+ calls.*had to end'
	"$FTRACE_LIVE" --replay kept -o replayed 2>/dev/null
	matches replayed '\+\+\+ lost [0-9]+ calls'
	target_is_unharmed
}

@test "--timeout does so when the stalled output is stderr" {
	start_target
	stall_log
	need_engine "$ENGINE"
	start "$FTRACE_LIVE" --engine="$ENGINE" --timeout 1 -p "$TARGET" 2>log
	TRACER=$!
	tracer_ends_with 1
	target_is_unharmed
}

@test "a stalled stderr holds up neither the program nor a trace that goes elsewhere" {
	need_engine "$ENGINE"
	start_target
	stall_log
	start "$FTRACE_LIVE" --engine="$ENGINE" --control socket -o trace -p "$TARGET" 2>log
	eventually test -S socket
	timeout 30 "$FTRACE_LIVE" --control socket --send status >answer
	has answer 'state: tracing'
	eventually grep -q 'lseek(-1, ' trace
	target_is_unharmed
}

@test "--timeout does not wait for a command of -o that never ends" {
	start_target
	mkfifo never
	need_engine "$ENGINE"
	start "$FTRACE_LIVE" --engine="$ENGINE" --timeout 1 -e trace=none -o '|read -r _ <never' \
		-p "$TARGET" 2>errors
	TRACER=$!
	tracer_ends_with 1
	echo >never
	has errors 'still at work'
}

@test "SIGTERM ends the trace of a command that ignores it, and the status is still the command's" {
	mkfifo gate
	start_trace -- bash -c 'trap "" TERM; touch ready; read -r _ <gate; exit 5'
	eventually test -e ready
	kill -TERM "$TRACER"
	eventually grep -q 'the trace has ended' errors
	echo >gate
	tracer_ends_with 5
	lacks log 'exited with 5'
}
