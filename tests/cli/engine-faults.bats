# Whatever befalls the tracer, the program runs on unharmed, and the user is told.
load common
load faults

ENGINE=${ENGINE:-bpf}
TRACER=("$FTRACE_LIVE" "--engine=$ENGINE")

# Lets a background "faults beat stop >said" end, and checks that it did so in good health.
finishes_unharmed() {
	touch stop
	eventually holds said "done"
}

programs_of() {
	awk '$1 == "prog_id:" { print $2 }' /proc/"$1"/fdinfo/* | sort -u
}

program_is_gone() {
	! PATH=$PATH:/usr/sbin bpftool prog show id "$1" >/dev/null 2>&1
}

@test "a command outlives a tracer that is killed" {
	need_engine "$ENGINE"
	start "${TRACER[@]}" -o trace -- "$FAULTS" beat stop >said
	eventually holds trace "$MARK"
	kill -KILL $!
	finishes_unharmed
}

@test "a killed tracer leaves nothing in the kernel" {
	need_engine "$ENGINE"
	start "$FAULTS" beat stop >said
	target=$!
	start "${TRACER[@]}" -o trace -p "$target"
	tracer=$!
	eventually holds trace "$MARK"
	programs=$(programs_of "$tracer")
	[ "$ENGINE" != bpf ] || [ -n "$programs" ]

	kill -KILL "$tracer"
	exits 137 wait "$tracer"
	matches "/proc/$target/status" '^TracerPid:\s0$'
	for id in $programs; do
		eventually program_is_gone "$id"
	done
	finishes_unharmed
}

@test "a target that dies during the attach is traced or refused" {
	need_engine "$ENGINE"
	for threads in 1 30 100 200 400 800; do
		start "$FAULTS" threads "$threads" >said
		target=$!
		status=0
		timeout 60 "${TRACER[@]}" -o trace -p "$target" 2>error || status=$?
		if ((status)); then
			equal "$status" 1
			has error "$target"
		fi
		wait "$target"
		has said "done"
	done
}

@test "a full disk ends the trace with an error" {
	need_engine "$ENGINE"
	[ "$ENGINE" = ptrace ] || need_root
	status=0
	on_small_disk 8k "${TRACER[@]}" -o disk/trace -- "$FAULTS" threads 200 >said 2>error ||
		status=$?
	has error "No space left on device"
	equal "$status" 1
	eventually holds said "done"
}

@test "a closed output pipe ends the trace" {
	need_engine "$ENGINE"
	start "$FAULTS" beat stop >said
	timeout 60 "${TRACER[@]}" -o - -p $! 2>error | head -n 3 >trace
	equal "${PIPESTATUS[0]}" 0
	equal "$(wc -l <trace)" 3
	finishes_unharmed
}

@test "a command outlives a closed output pipe" {
	need_engine "$ENGINE"
	mkfifo pipe
	start "${TRACER[@]}" -o pipe -- "$FAULTS" beat stop >said
	head -n 3 pipe >trace
	equal "$(wc -l <trace)" 3
	finishes_unharmed
}

# Under a limit, either all is traced, or a line says what ran out and the status is 1.
works_or_explains() {
	local status=0
	rm -f trace
	timeout 60 prlimit "$1" "${TRACER[@]}" -o trace -- "$FAULTS" threads 3 >said 2>error || status=$?
	echo "$1: status $status: $(cat error)"
	# 127 is the dynamic loader's, of the tracer or of the command.
	case $status in
	0) equal "$(marks <trace | sort | xargs) $(cat said)" "0 1 2 done" ;;
	127) has error "error while loading shared libraries" ;;
	*) equal "$status" 1 && matches error "$2" ;;
	esac
}

@test "a low limit on fds is met or named" {
	need_engine "$ENGINE"
	for limit in 5 7 9 12 16 24 40; do
		works_or_explains --nofile="$limit" 'Too many open files|ulimit -n'
	done
}

@test "a low limit on memory is met or named" {
	need_engine "$ENGINE"
	! grep -q __asan_init "$FTRACE_LIVE" || skip "a sanitizer needs terabytes of address space"
	for megabytes in 16 24 40 64 128 256; do
		works_or_explains --as=$((megabytes << 20)) 'memory|ulimit -v|cannot start thread'
	done
}

@test "2,000 threads are all seen" {
	need_engine "$ENGINE"
	"${TRACER[@]}" -o trace -e trace=lseek -- "$FAULTS" threads 2000 >said
	has said "done"
	marks <trace | sort -n | cmp - <(seq 0 1999)
	equal "$(grep -c '+++ exited with 0 +++' trace)" 2001
}

@test "short threads that preempt each other are all seen, from birth to death" {
	need_engine "$ENGINE"
	"${TRACER[@]}" -o trace -e trace=lseek -- "$FAULTS" churn 1500 >said
	marks <trace | sort -n | cmp - <(seq 0 1499)
	equal "$(grep -c '+++ exited with 0 +++' trace)" 1509
	lacks trace '+++ lost'
}

@test "a fork storm is followed to its last process" {
	need_engine "$ENGINE"
	"${TRACER[@]}" -o trace -e trace=lseek -- "$FAULTS" forks 9 >said
	has said "done"
	marks <trace | sort -n | cmp - <(seq 511)
	equal "$(grep -c '+++ exited with 0 +++' trace)" 511
}

@test "two tracers share a process, or the second says why not" {
	need_engine "$ENGINE"
	start "$FAULTS" beat stop >said
	target=$!
	start "${TRACER[@]}" -o first -p "$target"
	first=$!
	eventually holds first "$MARK"
	if [ "$ENGINE" = ptrace ]; then
		fails_with "$first" "${TRACER[@]}" -o second -p "$target"
		finishes_unharmed
	else
		start "${TRACER[@]}" -o second -p "$target"
		eventually holds second "$MARK"
		finishes_unharmed
		wait $!
		marks <second >shared
		seq "$(head -n 1 shared)" "$(tail -n 1 shared)" | cmp - shared
	fi
	wait "$first"
	marks <first >numbers
	[ "$ENGINE" = ptrace ] || tail -n "$(wc -l <shared)" numbers | cmp - shared
	# A preemptible kernel may skip our programs while the second tracer is writing to its maps.
	if [ "$ENGINE" != bpf ] || (($(uname -r | cut -d . -f 1) < 7)) || ! grep -q '+++ lost' first; then
		seq "$(head -n 1 numbers)" "$(tail -n 1 numbers)" | cmp - numbers
	fi
}

@test "wild pointers and lengths are shown as numbers" {
	need_engine "$ENGINE"
	"${TRACER[@]}" -o trace -v -s 65536 -e write=all -- "$FAULTS" wild >said
	has said "done"
	matches trace 'chdir\(0x1\) += -1 EFAULT'
	matches trace 'write\(-1, 0xffffffffffffffff, 18446744073709551615\) += -1 EBADF'
	equal "$(grep -c 'sendmmsg(-1, .* = -1 EBADF' trace)" 20
}

@test "a set-uid exec keeps its privilege, and is traced or said not to be" {
	need_root
	cp "$FAULTS" set-uid
	chown 65534 set-uid
	chmod u+s set-uid
	[ "$(./set-uid euid)" = 65534 ] || skip "the file system ignores set-uid"
	"${TRACER[@]}" -o trace -- sh -c './set-uid euid; exit 7' >said 2>error || status=$?
	equal "$status $(cat said)" "7 65534"
	has trace "+++ exited with 7 +++"
	if ! grep -qE 'geteuid\(\) += 65534' trace; then
		equal "$ENGINE" perf
		matches trace 'lost|detached|no longer'
	fi
}
