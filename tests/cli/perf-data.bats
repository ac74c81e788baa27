# --replay on what perf itself writes.
load common
load faults

# Runs perf where tracefs is mounted, without changing the machine's mounts.
run_perf() {
	need_root
	need_command perf
	# shellcheck disable=SC2016
	HOME=$HERE unshare -m sh -c 'mount -t tracefs none /sys/kernel/tracing; exec perf "$@"' sh "$@" 2>perf-said
}

RECORD=(record --no-buildid --no-bpf-event -e 'raw_syscalls:*')
# shellcheck disable=SC2016
LOAD=(sh -c '"$0" forks 4 >said; exit 0' "$FAULTS")

shows_the_load() {
	marks <trace | sort -n | cmp - <(seq 15)
	equal "$(grep -c 'EBADF (Bad file descriptor)' trace)" 15
	equal "$(grep -c '+++ exited with 0 +++' trace)" 16
	matches trace 'write\(1, 0x[0-9a-f]+, 5\) += 5'
}

@test "perf trace record" {
	run_perf trace record --no-bpf-event -o perf.data -- "${LOAD[@]}"
	"$FTRACE_LIVE" --replay perf.data -o trace
	shows_the_load
}

@test "perf record, with every call that perf script counts" {
	run_perf "${RECORD[@]}" -o perf.data -- "${LOAD[@]}"
	"$FTRACE_LIVE" --replay perf.data --whole-lines -Y -o trace
	shows_the_load
	matches trace '<faults> +lseek'
	equal "$(grep -vc '+++' trace)" "$(perf script -i perf.data | grep -c sys_enter)"
}

@test "compressed, with call chains and another event" {
	run_perf "${RECORD[@]}" -z -g -e cpu-clock -o perf.data -- "${LOAD[@]}"
	"$FTRACE_LIVE" --replay perf.data -o trace
	shows_the_load
}

@test "through a pipe, and on into a recording" {
	run_perf "${RECORD[@]}" -o - -- "${LOAD[@]}" >piped
	"$FTRACE_LIVE" --replay - --record run.ftl -o trace < <(cat piped)
	shows_the_load
	"$FTRACE_LIVE" --replay run.ftl -o replayed
	diff trace replayed
}

@test "a file that cannot be replayed says why" {
	run_perf record --no-bpf-event -e cpu-clock -o samples.data -- true
	fails_with "without readable raw_syscalls events" "$FTRACE_LIVE" --replay samples.data
	run_perf "${RECORD[@]}" -o perf.data -- true
	fails_with "name the file instead" "$FTRACE_LIVE" --replay - < <(cat perf.data)
	head -c 2000 perf.data >cut.data
	fails_with "cut short" "$FTRACE_LIVE" --replay cut.data
}

@test "a part of a directory from perf record --threads is refused, not shown as empty" {
	run_perf "${RECORD[@]}" --threads -o run -- true
	fails_with "--threads" "$FTRACE_LIVE" --replay run/data
}

@test "a field is read by its offset and size, however an old kernel declared it" {
	run_perf "${RECORD[@]}" -o new.data -- true
	# Blanks in the print format keep the file's length.
	LC_ALL=C sed -z 's/unsigned long args\[6\];\([^"]*\)"/char args[32];\1"        /' new.data >old.data
	exits 1 cmp -s new.data old.data
	diff <("$FTRACE_LIVE" --replay new.data 2>&1) <("$FTRACE_LIVE" --replay old.data 2>&1)
}
