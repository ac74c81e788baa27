#!/usr/bin/env bats
# Operations of io_uring and Linux AIO. Each test traces once, and then looks at its recording.

load common
load engine

# Leaves the lines of a scene's operations in "log", with "." for the working directory.
perform() {
	local status=0
	trace --record recording -- "$PROGRAMS/operations" "$@" >said 2>errors || status=$?
	((status != 77)) || skip "$(head -n 1 errors)"
	equal "$status" 0
	diff <(replay) log
	lacks log '+++ lost'
	replay -e trace=%async -qq -a 1 | sed -E "s,^[0-9]+ +,,; s,$HERE,.,g; s/:\[[0-9]+\]//g" >log
}

replay() {
	"$FTRACE_LIVE" --replay recording -o replayed "$@" && cat replayed
}

# figure REPORT FILTER
figure() {
	replay --report "$1" --format=json | jq -c "$2"
}

needs_rings() {
	[ "$ENGINE" = bpf ] || skip "only the bpf engine sees io_uring"
}

has_file_lines() {
	diff - log <<-'EOF'
		io_uring: openat(AT_FDCWD<.>, "data", O_RDWR|O_CREAT, 0600) = 4<./data>
		io_uring: write(4<./data>, "hello\n", 6, 0) = 6
		io_uring: read(4<./data>, "hello\n", 4096, 0) = 6
		io_uring: readv(4<./data>, [{iov_base="el", iov_len=2}, {iov_base="lo\n", iov_len=100}], 2, 1) = 5
		io_uring: fsync(4<./data>, IORING_FSYNC_DATASYNC) = 0
		io_uring: close(4<./data>) = 0
		io_uring: renameat(AT_FDCWD<.>, "data", AT_FDCWD<.>, "moved", 0) = 0
		io_uring: unlinkat(AT_FDCWD<.>, "absent", 0) = -1 ENOENT (No such file or directory)
	EOF
}

@test "operations on files have paths and data, and count in filters and reports" {
	needs_rings
	perform files
	has_file_lines
	equal "$(figure files '[.complete, (.files[] | select(.path | endswith("/moved")) | .read_bytes, .written_bytes)]')" \
		'[true,11,6]'
	equal "$(figure leaks '[.leaks[].syscall]')" '["io_uring_setup"]'
	equal "$(replay -c --format=json | jq -c '[(.operations | length), any(.syscalls[]; .via)]')" '[8,false]'
	equal "$(replay -e trace=read -P "$HERE/data" --format=json -qq | jq -c '[.type, .via, .name]')" \
		'["operation","io_uring","read"]'
	equal "$(replay -e 'trace=!%async' | grep -c 'io_uring: ')" 0
	equal "$(replay --format=perfetto | jq -c '[.traceEvents[] | select(.cat == "io_uring")] | length')" 16
}

@test "so do those of a kernel worker and of an SQPOLL thread" {
	needs_rings
	perform worker
	has_file_lines
	perform polled
	has_file_lines
}

@test "a linked operation has the file and the data that the one before it gave it" {
	needs_rings
	perform linked
	diff - log <<-'EOF'
		io_uring: openat(AT_FDCWD<.>, "original", O_RDONLY) = fixed:0<./original>
		io_uring: read_fixed(fixed:0<./original>, "right", 5, 0) = 5
		io_uring: write(fixed:1<./copy>, "right", 5, 0) = 5
		io_uring: close(fixed:1<./copy>) = 0
	EOF
	equal "$(<copy)" right
}

@test "an fd and an iovec that the program uses again do not change an operation in flight" {
	needs_rings
	perform reused
	matches log '^io_uring: readv\(4<pipe>, \[\{iov_base=[^,]*, iov_len=10\}\], 1, 0\) = 5$'
	lacks log other
}

@test "timeouts, polls, cancels and an unknown opcode" {
	needs_rings
	perform waiting
	diff - <(sort log) <<-'EOF'
		io_uring: async_cancel(0x77, 0) = 0
		io_uring: opcode_200(0x9, 0, 0, 0, 0, 0) = -1 EINVAL (Invalid argument)
		io_uring: poll_add(4<pipe>, POLLIN) = -1 ECANCELED (Operation canceled)
		io_uring: poll_add(5<pipe>, POLLOUT) = 0x4 (POLLOUT)
		io_uring: timeout({tv_sec=0, tv_nsec=1000}, 0, 0) = -1 ETIME (Timer expired)
	EOF
}

@test "a success without a CQE has no result, and a report says so" {
	needs_rings
	perform unseen
	has log 'write(4<./data>, "quiet", 5, 0) = ? <unavailable>'
	has log 'write(99, "fails", 5, 0) = -1 EBADF'
	equal "$(figure files .complete)" false
}

@test "results that overflow the program's queue go with their own requests" {
	needs_rings
	perform overflow
	equal "$(grep -cE ', ([0-9]+), \1\) = \1$' log)" 64
}

@test "a server with multishot accepts and receives into provided buffers" {
	needs_rings
	perform server
	equal "$(grep -c 'accept(4<socket>, NULL, NULL, 0) = [68]<socket>$' log)" 2
	equal "$(grep -c 'recv([68]<socket>, "second", 0, 0) = 6$' log)" 2
	has log 'recv(7<socket>, "first", 5, 0) = 5'
	equal "$(figure net '.endpoints[] | select(.direction == "in") | [.address, .accepts, .received_bytes, .sent_bytes]')" \
		"[\"127.0.0.1:$(<said)\",2,22,22]"
}

@test "operations shown and lost add up, and none gets another's result" {
	needs_rings
	trace -e trace=%async --buffer-size=4K -- "$PROGRAMS/operations" flood 20000 2>errors
	has log '+++ lost'
	equal "$(awk '/io_uring: read/ { n++ } /\+\+\+ lost [0-9]+ call/ { sub(/.*lost /, ""); n += $1 }
		END { print n }' log)" 20000
	equal "$(awk '/io_uring: read.* = [0-9]+$/ && $NF != $(NF - 2) % 1000' log)" ''
}

@test "each request of AIO is joined to its result, however many a call has" {
	[ "$ENGINE" != perf ] || skip "the perf engine copies no iocbs"
	perform aio 100
	equal "$(grep -cE '^aio: pwrite\(4<./data>, "00[0-9]{2}", 4, [0-9]+\) = 4$' log)" 100
	diff - <(tail -n 2 log) <<-'EOF'
		aio: pwrite(99, "0100", 4, 400) = -1 EBADF (Bad file descriptor)
		aio: pread(4<./data>, "00000001", 8, 0) = 8
	EOF
	equal "$(figure files '.files[] | select(.path | endswith("/data")) | .written_bytes')" "$(stat -c %s data)"
}

@test "an engine that cannot see operations says so once, and a report has a note" {
	[ "$ENGINE" != bpf ] || skip "the bpf engine sees them all"
	perform files
	equal "$(grep -c 'uses io_uring' errors)" 1
	equal "$(figure files '[.complete, any(.notes[]; test("io_uring"))]')" '[false,true]'
}
