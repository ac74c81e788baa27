#!/usr/bin/env bats
# Every fd has its true name. With perf it may have none, unless the program holds it open.

load common
load engine

bats_require_minimum_version 1.5.0

@test "fds that are copied, closed, shared, split off, inherited and received" {
	play fd_scenes changes
}

@test "fds of every kind, in every place" {
	play fd_scenes places
}

@test "fds that io_uring opens and closes" {
	play fd_scenes io_uring
	lacks log iou-
	equal "$(grep -c '+++ exited' log)" 2
}

@test "15,000 open fds" {
	play fd_scenes many
}

@test "names that change, or are odd, long or deep" {
	play name_scenes names
	run ! env LC_ALL=C grep -m 3 '[^ -~]' log
}

@test "names below other mounts and roots" {
	need_root
	play name_scenes mounts
}

@test "-yy shows addresses, devices and pids" {
	play -yy name_scenes details
}

@test "-yy shows addresses in another network namespace" {
	need_root
	play -yy name_scenes other_network
}

@test "random operations across threads and forks never get a wrong name" {
	for seed in ${SEEDS:-1 2}; do
		play fd_random "$seed" 120
	done
}

@test "names stay right when a filter hides the calls that change them" {
	play --trace=lseek,faccessat,writev name_scenes names
	play --trace=lseek,writev fd_scenes threads
	play --trace=lseek,writev fd_scenes close_ranges
}

@test "32-bit calls, whose read has the number of the 64-bit close" {
	[ -x "$PROGRAMS/fd_random32" ] || skip "the compiler makes no 32-bit x86 programs"
	ENGINE=none "$PROGRAMS/fd_random32" 0 0 >/dev/null || skip "32-bit programs do not run here"
	play fd_random32 3 120
	play fd_scenes int80
}

@test "each request of sendmmsg, recvmmsg and io_submit has its own fds and data" {
	play request_scenes lines
}
