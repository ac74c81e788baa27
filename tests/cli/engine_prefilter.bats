#!/usr/bin/env bats
# One execution under several tracers. A recording gets every call, so its replay is the judge of
# those that filter and count in the kernel.

load common

OPTIONS=(-c -Z '--errno EINVAL' '-P watched' '--comm second' '--comm !first' '--uid !0' '--duration 200')

attach() {
	start "$FTRACE_LIVE" --engine=bpf -p "$TRACED" "${@:2}" 2>"said$1"
	TRACERS+=("$!")
	# Under emulation, the verifier can take longer than "eventually" waits.
	until grep -qs attached "said$1"; do
		kill -0 "$!"
		sleep 0.05
	done
}

# Threads run side by side, so only the order within each is certain.
settled() {
	sort -s -n -k1,1 | tr -s ' '
}

totals() {
	jq -c '[.syscalls[] | [.syscall, .calls, .errors]] | sort' "$1"
	jq -c '[.unfinished[] | [.syscall, .calls]] | sort' "$1"
}

@test "the kernel's filters and counts give the calls and totals of the full trace" {
	[ "$ENGINE" = bpf ] || skip "only the bpf engine filters in the kernel"
	need_root
	mkfifo gate
	start "$PROGRAMS/assorted" gate >progress
	TRACED=$! TRACERS=()
	eventually grep -q 'wait_for_partner\|fifo_open' "/proc/$TRACED/wchan"
	attach '' --record all.ftl
	attach 0 -c --format=json -o live0
	attach 8 -c --interval 0.1 --format=json -o periods
	for i in "${!OPTIONS[@]}"; do
		# shellcheck disable=SC2086
		((!i)) || attach "$i" ${OPTIONS[i]} --whole-lines -o "live$i"
	done
	: >gate
	eventually grep -q blocked progress
	sleep 0.5
	kill -INT "${TRACERS[@]}"
	wait "${TRACERS[@]}"

	"$FTRACE_LIVE" --replay all.ftl -c --format=json >judge0
	diff <(totals judge0) <(totals live0)
	has <(totals live0) '[["poll",1],["read",1]]'
	jq -e '.syscalls | all(.min_ns <= .p50_ns and .p50_ns <= .p99_ns and .p99_ns <= .max_ns)' live0
	diff <(totals judge0 | head -1) <(jq -cs '[.[].syscalls[]] | group_by(.syscall) |
		map([.[0].syscall, (map(.calls) | add), (map(.errors) | add)])' periods)
	jq -se 'all(.[].syscalls[]; .min_ns <= .p50_ns and .p99_ns <= .max_ns)' periods
	for i in 1 2 3 4 5 6; do
		# shellcheck disable=SC2086
		"$FTRACE_LIVE" --replay all.ftl ${OPTIONS[i]} --whole-lines -o judge
		diff <(settled <judge) <(settled <"live$i")
	done
	equal "$(grep -c EINVAL live2)" 87
	has live3 "fsync("
	equal "$(grep -cE '"(other/in|watched/out|out)", O_RDONLY' live3)" 6

	# A blocked call shows. One whose file has changed meanwhile has no name, and never the new one.
	matches live7 "read\([0-9]+<$HERE/watched/silent> <detached"
	equal "$(grep -cE 'read\([0-9]+, "x", 1\)' live7)" 2
	equal "$(grep -c 'poll(NULL, 0, 400)' live7)" 2

	# These entries were made at once, and waited in the kernel.
	has live7 '"other/fifo", O_RDONLY'
	matches live7 "poll\(\[\{fd=[0-9]+<$HERE/watched/silent>, events=POLLIN\}\], 1, -1 <detached"
}

@test "a call that a fatal signal ends shows as it does without the kernel's filter" {
	[ "$ENGINE" = bpf ] || skip "only the bpf engine filters in the kernel"
	need_root
	start "$FTRACE_LIVE" -Z -e trace=clock_nanosleep -o log sh -c 'echo $$ >pid; exec sleep 60'
	eventually test -s pid
	eventually grep -q nanosleep "/proc/$(cat pid)/wchan"
	kill "$(cat pid)"
	exits 143 wait $!
	matches <(tr '\n' ' ' <log) 'clock_nanosleep.*ERESTART_RESTARTBLOCK.*--- SIGTERM.*killed by SIGTERM'
}

@test "a call that the kernel counts is in the period in which it ended" {
	[ "$ENGINE" = bpf ] || skip "only the bpf engine counts in the kernel"
	need_root
	# The tracer stands still for several periods, in the last of which the program calls umask.
	# shellcheck disable=SC2016
	"$FTRACE_LIVE" -c --interval 0.5 --format=json -o periods \
		sh -c 'cd /; cd /; kill -STOP $PPID; sleep 2; umask 0; umask 0; umask 0; kill -CONT $PPID'
	equal "$(jq -s '[.[].syscalls[] | select(.syscall == "chdir").calls] | add' periods)" 2
	jq -se 'map({end_ns, syscall: .syscalls[].syscall}) |
		(map(select(.syscall == "umask").end_ns) | min) -
		(map(select(.syscall == "chdir").end_ns) | max) > 1e9' periods
}
