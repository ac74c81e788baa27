#!/usr/bin/env bats
# Lines are in the order of cause and effect across CPUs, and a time that is used is the clock's.

load common
load engine

take_turns() {
	[ "$(nproc)" -ge 2 ] || skip "needs two CPUs"
	trace -e trace=lseek,nanosleep "$@" -- "$PROGRAMS/turns" >count
}

@test "calls and signals that take turns on two CPUs keep their order" {
	take_turns
	awk -F ', ' '
		/--- SIGUSR1/ { signals++ }
		/lseek\(/ && ($2 != count++ || signals != int($2 / 1000) + 1 || /unfinished/) { print; exit }
		END { print count }' log >seen
	equal "$(<seen)" "$(<count)"
}

@test "a short sleep after a burst of calls has its length wherever that is used" {
	[ "$ENGINE" = bpf ] || skip "only the bpf engine ever leaves the clock unread"
	local a_millisecond='[0-9]*[1-9][0-9]*\.[0-9]{3}|0\.[0-9]*[1-9][0-9]*[0-9]{3}'
	take_turns -T
	matches log "nanosleep.* <($a_millisecond)"
	take_turns --duration=1ms
	has log 'nanosleep('
	take_turns --record=run.ftl
	"$FTRACE_LIVE" --replay run.ftl --duration=1ms >replayed
	has replayed 'nanosleep('
	take_turns -C -U name,total-time
	matches log "^nanosleep +($a_millisecond)"
}
