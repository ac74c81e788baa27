#!/usr/bin/env bats
# Stacks and samples of targets that need a machine of their own.

load ../cli/common
load ../cli/targets

setup_file() {
	[ -n "${FTRACE_LIVE_GUEST-}" ] || skip "changes the machine: run it with make test-vm"
}

@test "--all has the stack of a process that starts later and ends at once" {
	for engine in $KERNEL_ENGINES; do
		start_tracer --engine="$engine" --all -k -e trace=getppid
		"$PROGRAMS/call_chain" fork
		traced "(by_fork+"
		stop_tracer
	done
}

@test "--all samples every process but the tracer" {
	start_tracer --all --sample=200 --report cpu
	"$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 300
	stop_tracer
	has trace heavy_spins
	lacks trace "$FTRACE_LIVE"
}

@test "a process that joins a cgroup has stacks, and is sampled once" {
	need_bpf
	group=/sys/fs/cgroup/stacks
	mkdir "$group"
	join() { sh -c 'echo $$ >"$0/cgroup.procs" && exec "$@"' "$group" "$@"; }
	start sleep 600
	echo "$!" >"$group/cgroup.procs"

	start_tracer --cgroup "$group" -k -e trace=getppid
	join "$PROGRAMS/call_chain" signal
	traced "(by_signal+"
	stop_tracer

	start_tracer --cgroup "$group" --sample=100 --report cpu --format=json
	join "$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 2000
	stop_tracer
	jq -e '.functions[] | select(.function == "heavy_spins") |
		.time_ns > 1e9 and .time_ns < 4.4e9' trace || show_end_of trace
}

@test "where perf events are for root alone, others still get stacks and samples" {
	echo 3 >/proc/sys/kernel/perf_event_paranoid
	enter_public_directory
	cp "$PROGRAMS"/{burn,libheavy.so} .
	as_nobody ./ftrace-live -k --sample --format=folded -o trace -- ./burn ./libheavy.so 500
	has trace ";main;plugin_burn;heavy_spins "
}
