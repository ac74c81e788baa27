# Recordings as files: who may read them, where they travel, and what a cut or damage costs.
load common
load faults

need_paths() {
	"$FTRACE_LIVE" -o probe -- cat /dev/null 2>/dev/null
	holds probe '"/dev/null"' || skip "the engine that works here copies no strings"
}

# The text may change with the decoders. The recording never does.
@test "a recording in format 1 still replays" {
	"$FTRACE_LIVE" --replay "$ROOT/tests/data/format-1.ftl" -tt -T -Y -o - |
		diff "$ROOT/tests/data/format-1.txt" -
}

@test "a recording in format 2 still replays, and its hidden calls stay hidden" {
	local recording=$ROOT/tests/data/format-2.ftl
	for view in -tt --report={files,leaks}; do
		"$FTRACE_LIVE" --replay "$recording" "$view"
	done | diff "$ROOT/tests/data/format-2.txt" -
}

@test "--record alone prints no lines, and its file is private even if it existed" {
	install -m 666 /dev/null run.ftl
	"$FTRACE_LIVE" --record run.ftl -- true 2>error
	lacks error execve
	equal "$(stat -c %a run.ftl)" 600
	replays run.ftl "+++ exited with 0 +++"
}

@test "a replay takes filters and display options" {
	need_paths
	"$FTRACE_LIVE" --record run.ftl -s 100 -- cat /etc/passwd >/dev/null
	"$FTRACE_LIVE" --replay run.ftl -e trace=openat -P /etc/passwd -o trace
	equal "$(grep -c '(' trace)" 1
	matches trace '"/etc/passwd", .* = [0-9]+</etc/passwd>'
}

@test "a replay reads nothing of this machine" {
	need_paths
	"$FTRACE_LIVE" --record run.ftl -- cat /etc/passwd >/dev/null
	ASAN_OPTIONS=detect_leaks=0 "$FTRACE_LIVE" -o trace -e trace=%file -- \
		"$FTRACE_LIVE" --replay run.ftl -yy -Y -o /dev/null
	# Libraries look at /proc as they are loaded.
	sed -n '/open.*run.ftl/,$p' trace >others
	has others run.ftl
	lacks others /proc/
	lacks others /etc/passwd
}

@test "a recording goes down a pipe, and the command's output does not" {
	"$FTRACE_LIVE" --record - -- echo hello 2>said | "$FTRACE_LIVE" --replay - -o trace 2>error
	equal "${PIPESTATUS[*]}" '0 0'
	has said hello
	has trace "+++ exited with 0 +++"
	equal "$(cat error)" ""
}

@test "the far end of a pipe shows calls while the trace goes on" {
	mkfifo pipe
	start "$FTRACE_LIVE" --replay pipe -o trace -e trace=lseek
	start "$FTRACE_LIVE" --record pipe -- "$FAULTS" beat stop >said
	eventually holds trace "$MARK"
	touch stop
	wait
}

@test "a filtered copy is smaller, and holds what the filter kept" {
	"$FTRACE_LIVE" --record all.ftl -- "$FAULTS" forks 6 >said
	"$FTRACE_LIVE" --replay all.ftl --record some.ftl -e trace=lseek
	(($(stat -c %s some.ftl) < $(stat -c %s all.ftl)))
	"$FTRACE_LIVE" --replay all.ftl -e trace=lseek -ttt -o want
	"$FTRACE_LIVE" --replay some.ftl -ttt -o replayed
	diff want replayed
	equal "$(marks <want | wc -l)" 63
}

@test "--since and --until cut a recording by time" {
	"$FTRACE_LIVE" --record all.ftl -- sh -c '(exit 11); (exit 12); (exit 13); true'
	"$FTRACE_LIVE" --replay all.ftl -e trace=exit_group --timestamps=unix,ns -o times
	mapfile -t at < <(grep -oE '[0-9]+\.[0-9]{9} exit_group' times | cut -d' ' -f1)
	"$FTRACE_LIVE" --replay all.ftl --record cut.ftl --since "@${at[1]}" --until "@$(
		grep -F 'exited with 12' times | grep -oE '[0-9]+\.[0-9]{9}')"
	"$FTRACE_LIVE" --replay cut.ftl -o trace
	equal "$(grep -o 'exit_group([0-9]*' trace)" "exit_group(12"
}

@test "a busy recording is an eighth of its text at most" {
	"$FTRACE_LIVE" --record run.ftl -o trace -- dd if=/dev/zero of=/dev/null bs=1 count=20000 2>said
	((8 * $(stat -c %s run.ftl) <= $(stat -c %s trace)))
}

@test "a long replay gives a file what it gives a pipe, and says if the file could not take it" {
	"$FTRACE_LIVE" --record run.ftl -s 999 -- dd if=/dev/zero of=/dev/null bs=999 count=2000 2>/dev/null
	"$FTRACE_LIVE" --replay run.ftl -o trace
	"$FTRACE_LIVE" --replay run.ftl -o - >replayed
	cmp replayed trace
	# In the first write, and in the last.
	for blocks in 1 $((($(stat -c %s trace) - 1) / 1024)); do
		# shellcheck disable=SC2016
		fails_with 'cannot write to cut: File too large' \
			bash -c 'ulimit -f "$0"; exec "$@"' "$blocks" "$FTRACE_LIVE" --replay run.ftl -o cut
		cmp -n $((blocks * 1024)) cut trace
	done
}

@test "a recording whose tracer was killed replays up to the cut" {
	start "$FTRACE_LIVE" --record run.ftl -- "$FAULTS" beat stop >said
	eventually replays run.ftl "$MARK"
	kill -KILL $!
	touch stop
	"$FTRACE_LIVE" --replay run.ftl -o trace 2>error
	has error "run.ftl was cut short"
	marks <trace >numbers
	seq "$(tail -n 1 numbers)" | cmp - numbers
}

@test "a recording that filled the disk replays up to the cut" {
	status=0
	on_small_disk 12k "$FTRACE_LIVE" --record disk/run.ftl -- "$FAULTS" beat stop >said 2>error &
	eventually holds error "cannot write the recording to disk/run.ftl: No space left on device"
	touch stop
	wait $! || status=$?
	equal "$status" 1
	"$FTRACE_LIVE" --replay kept/run.ftl -o trace 2>error
	has error "was cut short"
	has trace "${MARK}1,"
}

@test "a damaged block is reported and skipped" {
	"$FTRACE_LIVE" --record whole.ftl -- "$FAULTS" forks 9 >said
	# A limit on size makes the blocks small.
	"$FTRACE_LIVE" --replay whole.ftl --record run.ftl --max-size 200K
	printf damage | dd of=run.ftl bs=1 seek=$(($(stat -c %s run.ftl) / 2)) conv=notrunc 2>said
	"$FTRACE_LIVE" --replay run.ftl -o trace 2>error
	has error "run.ftl is damaged: skipped 1 stretch"
	has trace execve
	has trace '"done\n"'
}

@test "what is no recording is refused, and no output is touched" {
	echo precious >trace
	echo "some text, and no recording" >text
	: >empty
	printf '\211FTL\r\n\032\n\143\0\0\0' >newer
	fails_with "text is neither a recording nor a perf.data" "$FTRACE_LIVE" --replay text -o trace
	fails_with "empty is empty" "$FTRACE_LIVE" --replay empty -o trace
	fails_with "newer ftrace-live" "$FTRACE_LIVE" --replay newer --record trace
	fails_with "No such file" "$FTRACE_LIVE" --replay missing -o trace
	fails_with "Is a directory" "$FTRACE_LIVE" --replay . -o trace
	equal "$(cat trace)" precious
}

@test "a run that cannot start leaves an old recording alone, and makes no new one" {
	echo precious >old.ftl
	for file in old.ftl new.ftl; do
		exits 127 "$FTRACE_LIVE" --record "$file" -- ./no-such-command 2>error
		has error no-such-command
	done
	equal "$(cat old.ftl)" precious
	[ ! -e new.ftl ]
	fails_with "cannot record to missing/run.ftl" "$FTRACE_LIVE" --record missing/run.ftl -- touch ran
	[ ! -e ran ]
}

@test "the file being replayed is not recorded over" {
	"$FTRACE_LIVE" --record run.ftl -- true
	cp run.ftl copy
	# shellcheck disable=SC2094
	fails_with "which is being replayed" "$FTRACE_LIVE" --replay - --record run.ftl <run.ftl
	cmp run.ftl copy
}

@test "a terminal gets no recording" {
	need_command script
	run script -qec "$FTRACE_LIVE --record - -- true" /dev/null </dev/null
	((status))
	[[ $output == *"is a terminal"* ]]
}
