#!/usr/bin/env bats
# Calls are decoded as strace decodes them. The expected lines are in tests/data.

load common

export TZ=UTC

# Traces a test program into "trace". The program says with status 77 that it cannot run here.
trace_program() {
	local engine=$1 program=$2 status=0
	shift 2
	need_engine "$engine"
	"$FTRACE_LIVE" --engine="$engine" -o trace --whole-lines -a0 "$@" -- "$PROGRAMS/$program" ||
		status=$?
	[ "$status" != 77 ] || skip "the kernel does not allow what $program needs"
	equal "$status" 0
}

# Every line of a file is in the trace, once addresses, inodes and pids are masked. A line without
# a result is for a call that not every kernel has.
has_every_line_of() {
	local pid
	[ "$(uname -m)" = x86_64 ] || skip "the expected lines are those of x86-64"
	read -r pid _ <trace
	sed -E "s/^[0-9]+ +//; s/\b0x([0-9a-f]{11,12}|4[01][0-9a-f]{6}|f7[0-9a-f]{6})\b/ADDRESS/g
		s/(socket|pipe):\[[0-9]+\]/\1/g; s/\b$pid\b/PID/g; s|$HERE/||g
		p; s/\) = [^=]*$/)/" trace >masked
	equal "$(grep -vxFf masked "$ROOT/tests/data/$1")" ""
}

names_in_trace() {
	sed -nE 's/^[0-9]+ +([a-z_0-9]+)\(.*/\1/p' trace | sort -u
}

@test "bpf: hundreds of syscalls are decoded" {
	trace_program bpf many_syscalls
	has_every_line_of many-syscalls.txt
}

@test "ptrace: hundreds of syscalls are decoded" {
	trace_program ptrace many_syscalls
	has_every_line_of many-syscalls.txt
}

@test "perf: without memory, every syscall has its name, flags and addresses" {
	trace_program perf many_syscalls
	(($(names_in_trace | wc -l) >= 300))
	lacks trace syscall_0x
	matches trace 'renameat2\(4[^,]*, [^,]+, 4[^,]*, [^,]+, RENAME_NOREPLACE\)'
}

@test "bpf: i386 calls are read with i386's numbers and layouts" {
	trace_program bpf i386_calls
	has_every_line_of i386-calls.txt
}

@test "ptrace: i386 calls are read with i386's numbers and layouts" {
	trace_program ptrace i386_calls
	has_every_line_of i386-calls.txt
}

@test "a call through socketcall is filtered as what it stands for" {
	trace_program ptrace i386_calls -e trace=recv,%ipc
	equal "$(names_in_trace | xargs)" "recv semop"
}

@test "-v shows whole structs, the environment and filter programs" {
	trace_program ptrace many_syscalls -v
	matches trace 'fstat\(3</tmp/file>, \{st_dev=makedev\(0, 0x[0-9a-f]+\), st_ino=[0-9]+, st_mode=S_IFREG\|S_ISUID\|0644, st_nlink=1, st_uid=0, '
	has trace 'execve("absent", ["hello"], [", world\n"])'
	has trace 'd_type=DT_FIFO, d_name="fifo"}'
	has trace '{len=1, filter=[BPF_STMT(BPF_RET|BPF_K, SECCOMP_RET_ALLOW)]}'
}

@test "-X verbose shows numbers beside their meanings" {
	trace_program ptrace many_syscalls -X verbose
	has trace 'sin_port="\x10\x92" /* htons(4242) */, sin_addr="\x7f\x00\x00\x01" /* inet_addr("127.0.0.1") */'
	has trace '"null", 020600 /* S_IFCHR|0600 */, 0x103 /* makedev(0x1, 0x3) */)'
}

@test "-e raw and -e verbose leave registers and structs undecoded" {
	trace_program ptrace many_syscalls -e raw=ftruncate -e 'verbose=!fstat'
	has trace 'ftruncate(0x5, 0x2) = 0'
	matches trace 'fstat\(3</tmp/file>, 0x[0-9a-f]+\) = 0'
}

@test "the generated constants have the values that this machine's headers give them" {
	local header
	{
		for header in fcntl fs mman sched prctl futex eventpoll inotify fanotify mount netlink \
			fiemap serial termios seccomp keyctl loop rtc kvm videodev2 perf_event userfaultfd; do
			echo "#include <linux/$header.h>"
		done
		grep -ohE '\{ 0x[0-9a-f]+, "\w+" \}' "$ROOT"/syscalltbl/constants/generated/*.c | tr -d '{},"' |
			awk '{ printf "#ifdef %s\nKNOWN(%s, %s)\n#endif\n", $2, $2, $1 }'
	} >constants.c
	(($(cc -E constants.c | grep -c KNOWN) > 500))
	cc -fsyntax-only -include stddef.h -include sys/socket.h \
		'-DKNOWN(name, value)=_Static_assert((unsigned)(long)(name) == (unsigned)(value), #name);' constants.c
}
