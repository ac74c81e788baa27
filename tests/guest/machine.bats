#!/usr/bin/env bats
# Kernels and CPUs that differ from the machine that the tests usually run on.

load ../cli/common
load ../cli/targets

CPU=/sys/devices/system/cpu/cpu1/online

setup_file() {
	[ -n "${FTRACE_LIVE_GUEST-}" ] || skip "changes the machine: run it with make test-vm"
}

# The kernel rewrites much of its own code for this, and waits for every other CPU at each step. An
# emulated guest on a busy host can panic in the middle of that.
set_preemption() {
	[ ! -e $CPU ] || echo 0 >$CPU
	echo "$1" >"$PREEMPT"
	[ ! -e $CPU ] || echo 1 >$CPU
}

need_full_preemption() {
	mountpoint -q /sys/kernel/debug || mount -t debugfs debugfs /sys/kernel/debug
	PREEMPT=/sys/kernel/debug/sched/preempt
	[ -w $PREEMPT ] || skip "this kernel's preemption cannot be changed"
	MODE=$(sed -E 's/.*\((\w+)\).*/\1/' $PREEMPT)
	set_preemption full
}

teardown() {
	[ -z "${MODE-}" ] || set_preemption "$MODE"
	[ ! -e $CPU ] || echo 1 >$CPU
	kill -KILL "${STARTED[@]}" 2>/dev/null || true
}

@test "git status is traced whole" {
	git init -q repository
	touch repository/new
	for engine in $ENGINES; do
		"$FTRACE_LIVE" --engine="$engine" -o trace -- git -C repository status --short >said 2>notes
		equal "$(<said)$(<notes)" '?? new'
		has trace '+++ exited with 0 +++'
		lacks trace '+++ lost'
		[ "$engine" = perf ] || matches trace "^[0-9]+ +write\(1<$HERE/said>, \"\?\? new\\\\n\", 7\) += 7"
	done
}

@test "--check says that bpf works, or which feature the kernel lacks" {
	"$FTRACE_LIVE" --check >outcome
	matches outcome '^perf +works'
	matches outcome '^ptrace +works'
	if [[ $ENGINES == *bpf* ]]; then
		matches outcome '^bpf +works'
	else
		matches outcome '^bpf +(works|fails: the bpf engine needs .*, which came with Linux)'
	fi
}

@test "under full preemption, bpf shows every call of every thread" {
	need_bpf
	need_full_preemption
	"$FTRACE_LIVE" -o trace -e trace=lseek -- "$PROGRAMS/faults" churn 2000
	equal "$(grep -c 'lseek(-1, ' trace) $(grep -c 'exited with 0' trace)" "2000 2009"
	lacks trace '+++ lost'
}

@test "without perf events, it still follows every thread to its end, and admits to what it misses" {
	need_bpf
	need_full_preemption
	enter_public_directory
	cp "$PROGRAMS/faults" .
	start "$PROGRAMS/faults" busy stop
	timeout 300 "${NOBODY[@]}" --inh-caps=+bpf,+perfmon --ambient-caps=+bpf,+perfmon \
		./ftrace-live --engine=bpf -o trace -e trace=lseek -- ./faults churn 2000 2>notes
	equal "$(grep -cE '\+\+\+ (exited with 0|ended with an unknown status)' trace)" 2009
	equal "$(grep -c "^$! " trace)" 0
	local shown lost
	shown=$(grep -c 'lseek(-1, ' trace)
	lost=$(sed -nE 's/.*lost ([0-9]+) calls?.*/\1/p' notes)
	((shown + lost <= 2000))
	((shown + lost == 2000)) || has notes 'of unknown size'
	((shown == 2000)) || has notes 'running as root'
}

@test "only CPUs that are online get a ring, and one that comes later is traced too" {
	need_bpf
	[ -e $CPU ] || skip "this machine cannot take a CPU offline"
	mkfifo go
	echo 0 >$CPU
	start sh -c "read -r _ <go; exec taskset -c 1 $PROGRAMS/faults execs 20"
	start_tracer -e trace=lseek -p $!
	equal "$(bpftool -j map show name rings | jq '[.] | flatten | last.max_entries')" 2
	echo 1 >$CPU
	echo >go
	tracer_ends
	equal "$(grep -c 'lseek(-1, ' trace)" 20
	lacks trace '+++ lost'
}
