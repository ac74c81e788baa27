#!/usr/bin/env bats
# One execution is traced twice: strace stops it, and the bpf engine watches both. Addresses, times
# and pids are then the same on both sides, so the lines can be compared without any mask.

load common

# Debian's strace is older than the one that we follow, and prints these calls in another form.
CHANGED_SINCE='rseq|sendfile|membarrier|epoll_ctl|epoll_pwait|io_uring_setup|futex_waitv|reboot'
CHANGED_SINCE+='|sched_[gs]etscheduler|sched_[gs]etparam|mount_setattr'

# docs/decoding.md gives the reason for each of these differences.
DIFFERENT='pidfd_getfd|kcmp'

# Prints the pairs of lines that differ. A line that strace left undecoded is no measure.
differences() {
	paste -d '\n' "$1" <(tail -n "$(wc -l <"$1")" "$2") |
		awk -v skipped="^(syscall_0x[0-9a-f]+|$CHANGED_SINCE|$DIFFERENT)\\\\(|NLMSG_\\\\?" '
			NR % 2 { theirs = $0; next }
			theirs !~ skipped && theirs != $0 { print "strace: " theirs "\nours:   " $0 }'
}

# agrees MINIMUM OPTIONS COMMAND...: every thread has the same lines, and there are that many.
agrees() {
	local least=$1 options file status=0
	read -ra options <<<"-ff -a0 -qq -e signal=none $2"
	shift 2
	need_command strace "$1"
	need_bpf
	need_engine bpf
	"$FTRACE_LIVE" --engine=bpf --like-strace "${options[@]}" -o ours \
		strace "${options[@]}" -o theirs "$@" >/dev/null || status=$?
	[ "$status" != 77 ] || skip "the kernel does not allow what $1 needs"
	equal "$status" 0
	(($(cat theirs.* | wc -l) >= least))
	for file in theirs.*; do
		equal "$(differences "$file" "ours.${file#*.}")" ""
	done
}

@test "ls has strace's lines, also in full" {
	agrees 100 '-y -v' ls -l /usr
}

@test "tar and gzip have strace's lines, with long strings" {
	agrees 300 '-y -s 200' tar czf archive.tgz -C "$ROOT" docs
}

@test "git has strace's lines" {
	agrees 300 -y git init -q repository
}

@test "a Python client and server have strace's lines" {
	agrees 300 -y /usr/bin/python3 -c '
import select, socket
server = socket.create_server(("127.0.0.1", 0))
client = socket.create_connection(server.getsockname())
client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
peer, _ = server.accept()
client.sendmsg([b"GET / ", b"HTTP/1.0\r\n"])
select.select([peer], [], [], 5)
peer.recvfrom(100)'
}

@test "hundreds of different syscalls have strace's lines" {
	agrees 400 -y "$PROGRAMS/many_syscalls"
}
