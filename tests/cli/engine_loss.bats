#!/usr/bin/env bats
# When a ring overflows, every call is shown or counted, and nothing that is shown is wrong.
# shellcheck disable=SC2030,SC2031 # Each test has variables of its own.

load common
load engine

bats_require_minimum_version 1.5.0

ROUNDS=3000

# Starts tests/programs/flood.c under a tiny ring, and stops the tracer. Fd 5 lets the program go on.
start_flood() {
	[ "$ENGINE" != ptrace ] || skip "ptrace has no ring: the program waits for the tracer"
	rm -f gate log pid
	mkfifo gate
	exec 5<>gate
	start_trace --buffer-size=64K "$@"
	eventually logged 'lseek\(.*, 1, '
	FLOOD=$(<pid)
	eventually in_state "$FLOOD" S
	kill -STOP "$TRACER"
	eventually in_state "$TRACER" T
	echo -n x >&5
}

finish_flood() {
	eventually in_state "$FLOOD" Z
	kill -CONT "$TRACER"
	wait "$TRACER"
}

shown() {
	grep -cE '^[0-9]+(<\w*>)? +\w+\(' log
}

lost() {
	sed -nE 's/.*\+\+\+ lost ([0-9]+) call.*/\1/p' log | awk '{ sum += $1 } END { print sum + 0 }'
}

nothing_is_wrong() {
	run ! grep -m 3 -E 'O_WRONLY\) += [0-9]|O_RDONLY\) += -1' log
	run ! grep -m 3 -E '/one>, [23], |/two>, [13], |/last>, [12], |lseek.*/present' log
}

@test "calls shown and calls lost add up, also when the loss comes last" {
	start_flood -- "$PROGRAMS/flood" 0
	finish_flood
	equal "$(lost)" 0
	local made=$(($(shown) + 5 * ROUNDS))

	start_flood -- "$PROGRAMS/flood" $ROUNDS
	finish_flood
	(($(lost) > 0))
	equal $(($(shown) + $(lost))) $made
	has errors "lost $(lost) calls"
	nothing_is_wrong
}

@test "they add up under a filter, and while the tracer races the program" {
	start_flood -e trace=lseek -- "$PROGRAMS/flood" $((5 * ROUNDS))
	kill -CONT "$TRACER"
	wait "$TRACER"
	equal $(($(shown) + $(lost))) $((5 * ROUNDS + 1))
	nothing_is_wrong
}

@test "calls that the filter hides are not counted, although the tracer needs them" {
	[ "$ENGINE" != ptrace ] || skip "ptrace has no ring: the program waits for the tracer"
	mkfifo gate
	# shellcheck disable=SC2016
	start_trace --buffer-size=4K -e trace=lseek -- \
		sh -c 'echo $$ >pid; read -r _ <gate; exec "$0" execs 150' "$PROGRAMS/faults"
	eventually test -s pid
	FLOOD=$(<pid)
	kill -STOP "$TRACER"
	eventually in_state "$TRACER" T
	echo >gate
	finish_flood
	(($(lost) > 0))
	equal $(($(shown) + $(lost))) 150
}

@test "after a loss, paths come back and the process has its new name" {
	start_flood -Y -- "$PROGRAMS/flood" $ROUNDS again
	eventually test -e flooded
	kill -CONT "$TRACER"
	eventually logged '\+\+\+ lost [0-9]+ calls'
	echo -n x >&5
	eventually logged 'lseek\(.*, 3, '
	echo -n x >&5
	wait "$TRACER"
	matches log "^$FLOOD<renamed> +lseek\([0-9]+<$HERE/last>, 3, "
	nothing_is_wrong
}
