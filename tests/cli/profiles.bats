#!/usr/bin/env bats
# --sample, --sched, --report cpu and --gmon.
# shellcheck disable=SC2030,SC2031 # Each test has a STARTED of its own.

load common

# Two processes spend three times as long in one library as in the other.
burn() {
	"$FTRACE_LIVE" "$@" -- "$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 225 "$PROGRAMS/liblight.so" 75
}

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	burn -k --sample --record recording
}

replay() {
	"$FTRACE_LIVE" --replay "$BATS_FILE_TMPDIR/recording" "$@"
}

# near VALUE WANTED: within 5 points.
near() {
	awk -v got="$1" -v want="$2" 'BEGIN { exit !(got != "" && (got - want) ^ 2 <= 25) }' ||
		equal "$1" "$2, within 5"
}

# The share of the first line with "heavy$1" among that and the first with "light$1". The rest, which
# is the kernel's, grows on a busy machine.
heavy_share() {
	awk -v what="$1" '!heavy && index($0, "heavy" what) { heavy = $1 }
		!light && index($0, "light" what) { light = $1 }
		END { print 100 * heavy / (heavy + light) }' report
}

@test "--report cpu finds a share of 3:1, summed over two processes" {
	replay --report cpu -o report
	near "$(heavy_share .so)" 75
	near "$(heavy_share _spins)" 75
	equal "$(grep -c /libheavy.so report)" 1
	matches report '^(6[0-9]|7[0-9])\.[0-9]{2} .* burn x2 .*/libheavy\.so$'
}

@test "--report cpu works live, without stacks" {
	burn --sample --report cpu -o report
	near "$(heavy_share _spins)" 75
	lacks report TOTAL
}

@test "one build under two paths is one library" {
	cp "$PROGRAMS/libheavy.so" copy.so
	"$FTRACE_LIVE" --sample --report cpu -o report -- \
		"$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 50 ./copy.so 50
	equal "$(grep -c heavy_spins report)" 1
	lacks report copy.so
}

@test "a function in a stripped library is named for its address" {
	need_command objcopy nm
	objcopy --strip-all "$PROGRAMS/libheavy.so" stripped.so
	start=$(nm "$PROGRAMS/libheavy.so" | sed -n 's/^0*\(.*\) t heavy_spins$/\1/p')
	"$FTRACE_LIVE" --sample --report cpu -o report -- "$PROGRAMS/burn" ./stripped.so 50
	matches report "^[5-9][0-9]\.[0-9]{2} .* stripped\.so +\[0x$start\]$"
}

@test "with -k, a caller's total holds what it called" {
	need_command jq
	replay --report cpu --format=json -o report
	near "$(jq '.functions[] | select(.function == "main") | .total_percent' report)" 100
	jq -e '.libraries[0] | (.build_id | test("^[0-9a-f]{40}$")) and (.by | length == 2)' report
}

@test "--library narrows the report, and says so if nothing has that name" {
	for name in liblight liblight.so "$PROGRAMS/liblight.so"; do
		replay --report cpu --library "$name" -o report
		has report light_spins
		lacks report heavy
	done
	replay --report cpu --library libl -o report
	has report "No sample is in a library of that name"
}

@test "--tid leaves the other process's samples out" {
	need_command jq
	replay --report cpu --format=json -o report
	tid=$(jq '.libraries[0].by[0].pid' report)
	replay --tid "$tid" --report cpu --format=json -o report
	equal "$(jq '[.libraries[].by[]?.pid] | unique[]' report)" "$tid"
}

@test "a paused trace takes no samples" {
	mkfifo prompts
	exec 4<>prompts
	"$FTRACE_LIVE" --paused --control socket --sample --report cpu -o report -- \
		sh -c "'$PROGRAMS/burn' '$PROGRAMS/liblight.so' 30; touch idle; read -r _
		       '$PROGRAMS/burn' '$PROGRAMS/libheavy.so' 30" <prompts 3>&- 4>&- &
	STARTED+=("$!")
	eventually test -e idle
	"$FTRACE_LIVE" --control socket --send resume
	echo >&4
	wait "$!"
	has report heavy_spins
	lacks report light_spins
}

@test "gprof reads the same share from --gmon" {
	need_command gprof
	replay --gmon profiles -o commands
	has commands "-S profiles/libheavy.so/symbols $PROGRAMS/libheavy.so profiles/libheavy.so/gmon.out"
	for name in heavy light; do
		gprof -b -S "profiles/lib$name.so/symbols" "$PROGRAMS/lib$name.so" \
			"profiles/lib$name.so/gmon.out" >"$name"
	done
	near "$(awk '/_spins$/ && !seen[FILENAME]++ { seconds[FILENAME] = $3; sum += $3 }
		END { print 100 * seconds["heavy"] / sum }' heavy light)" 75
}

@test "--gmon fails before the command starts if it cannot write" {
	touch file
	run "$FTRACE_LIVE" --sample --gmon file -- touch ran
	[ "$status" != 0 ]
	[[ $output == *"cannot write to file: Not a directory"* ]]
	[ ! -e ran ]
}

@test "the ptrace engine samples where perf events are forbidden" {
	"$PROGRAMS/without_perf" "$FTRACE_LIVE" --engine=auto --sample --report cpu -o report -- \
		"$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 750 "$PROGRAMS/liblight.so" 250
	near "$(heavy_share _spins)" 75
}

@test "-k works with bpf where perf events are forbidden" {
	need_engine bpf
	mkfifo prompts
	exec 4<>prompts
	"$PROGRAMS/without_perf" "$FTRACE_LIVE" --engine=bpf -k -e trace=getppid -o trace -- \
		"$PROGRAMS/call_chain" prompt <prompts >/dev/null 3>&- 4>&- &
	STARTED+=("$!")
	prompt() { echo >&4 && grep -qs "(by_prompt+" trace; }
	eventually prompt
	exec 4>&-
	wait "$!"
}

@test "--sched gives a sleep its kernel stack, within its call" {
	need_root
	need_command jq
	"$FTRACE_LIVE" --sched -k --format=perfetto -o timeline -- sleep 0.1
	jq -e '.traceEvents | (map(select(.name == "clock_nanosleep"))[0]) as $call |
		any(.name == "sleeping" and .ts >= $call.ts and .ts + .dur <= $call.ts + $call.dur and
		    any(.args.kernel_stack[]; test("nanosleep")) and
		    any(.args.stack[]; test("libc.*nanosleep")))' timeline
}

@test "--sched sees two processes take turns on one CPU" {
	need_root
	need_command jq taskset
	"$FTRACE_LIVE" --sched -e trace=none --format=perfetto -o timeline -- \
		taskset -c 0 "$PROGRAMS/burn" "$PROGRAMS/libheavy.so" 100
	jq -e '[.traceEvents[] | select(.name == "waiting for a CPU").dur] | add > 90000' timeline
}

@test "the time that tracing takes is not given as the kernel's" {
	need_bpf
	need_root
	"$FTRACE_LIVE" --sample --record recording dd if=/dev/zero of=/dev/null bs=1 count=100000 status=none
	"$FTRACE_LIVE" --replay recording --report cpu -o report
	has report '[tracing]'
	"$FTRACE_LIVE" --report cpu -o report dd if=/dev/zero of=/dev/null bs=1 count=100000 status=none
	lacks report 'bpf_prog'
}
