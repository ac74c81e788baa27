#!/usr/bin/env bats
# The engines that copy memory show odd arguments as they are, and as much as can be read.

load common
load engine

need_memory() {
	[ "$ENGINE" != perf ] || skip "the perf engine copies no memory"
}

@test "no value is cut to 32 bits, and a struct is shown as far as its size goes" {
	need_memory
	play odd_scenes values
}

@test "memory is shown up to an unmapped page, and from a page that only the kernel touched" {
	need_memory
	play odd_scenes edges
}

@test "an ignored signal does not seem to interrupt a call" {
	trace -e trace=clock_nanosleep,/^nanosleep -- sh -c 'sleep 0.1 & exec sleep 1'
	matches log '^[0-9]+ +--- SIGCHLD'
	[ "$ENGINE" = ptrace ] || lacks log ERESTART
	[ "$ENGINE" = ptrace ] || matches <(grep -B1 -e '--- SIGCHLD' log | head -n 1) '= 0$'
}
