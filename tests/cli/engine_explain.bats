#!/usr/bin/env bats
# --explain: each failure is staged, so its reason is known. Each signal has a sender that we chose.
# shellcheck disable=SC2016

load common
load engine

NOBODY=(setpriv --reuid 65534 --regid 65534 --clear-groups)

setup() {
	cd "$(mktemp -d /tmp/explain.XXXXXX)" || return
	chmod 755 .
	HERE=$(pwd -P)
}

teardown() {
	rm -rf "$HERE"
}

need_paths() {
	need_root
	[ "$ENGINE" != perf ] || skip "the perf engine copies paths only on the newest kernels"
}

# explain COMMAND...: the reasons are in the file "log", and a replay gives the same.
explain() {
	trace --explain -qq -Z --record run.ftl -- "$@" >/dev/null 2>&1 || true
	"$FTRACE_LIVE" --replay run.ftl --explain -qq | grep '^ because' >replayed || true
	equal "$(cat replayed)" "$(grep '^ because' log)"
}

because() {
	has log " because $1"
}

@test "a service that is denied deep in a path learns which directory refused" {
	need_paths
	mkdir -p a/b open/shut && touch a/b/page open/secret && chmod 750 a && chmod 600 open/secret
	mkdir -m 1777 shared && touch shared/theirs
	explain "${NOBODY[@]}" sh -c 'cat a/b/page open/secret; mkdir open/shut/new; rm -f shared/theirs
		cat open/secret/below; ./open/secret'
	because "uid 65534 may not search $HERE/a (drwxr-x--- root:root)"
	because "uid 65534 may not read $HERE/open/secret (-rw------- root:root)"
	because "uid 65534 may not write to $HERE/open/shut (drwxr-xr-x root:root)"
	because "$HERE/shared is sticky, and uid 65534 does not own $HERE/shared/theirs"
	because "$HERE/open/secret is not a directory"
	because "uid 65534 may not run $HERE/open/secret"
}

@test "an ACL's entry or its mask is named, and a group that allows is not blamed" {
	need_paths
	need_command setfacl
	mkdir -m 750 passable && chgrp 4242 passable && touch passable/named masked
	setfacl -m u:65534:- passable/named || skip "this filesystem has no ACLs"
	setfacl -m u:65534:rw,m::r masked
	explain setpriv --reuid 65534 --regid 65534 --groups 4242 sh -c 'cat passable/named; echo >>masked'
	because "uid 65534 may not read $HERE/passable/named (-rw-r--r--+ root:root, whose ACL has user:65534:---)"
	because "uid 65534 may not write to $HERE/masked (-rw-r--r--+ root:root, whose ACL has user:65534:rw-,mask::r--)"
}

@test "the first missing component, a dangling link, and who removed the file" {
	need_paths
	mkdir tree other && ln -s gone/far tree/link && touch other/file
	explain sh -c 'cat tree/a/b/c tree/link; rm other/file; cat other/file'
	because "$HERE/tree/a does not exist"
	because "$HERE/tree/link is a dangling symlink: $HERE/tree/gone does not exist"
	matches log "^ because $HERE/other/file does not exist: rm\[[0-9]+\] removed it"
}

@test "a missing directory is named although the one above it changes, and so is a socket's" {
	need_paths
	need_command /usr/bin/python3
	[ "$(stat -fc %T .)" != tmpfs ] || skip "tmpfs does not remember the names that it lacks"
	mkdir -m 777 busy && mkdir -m 700 shut
	explain "${NOBODY[@]}" /usr/bin/python3 -c 'import os, socket
for attempt in (lambda: open("busy/no/such/file"), lambda: socket.socket(socket.AF_UNIX).connect("busy/socket"),
                lambda: socket.socket(socket.AF_UNIX).connect("shut/socket")):
    try: attempt()
    except OSError: os.mkdir("busy/new"), os.rmdir("busy/new")'
	because "$HERE/busy/no does not exist"
	because "$HERE/busy/socket does not exist"
	because "uid 65534 may not search $HERE/shut (drwx------ root:root)"
}

@test "a missing interpreter or loader is blamed, and not the program" {
	need_paths
	printf '#!/bin/sh\r\n' >crlf && printf '#! /no/such/python -u\n' >script
	sed -E 's|/ld-linux|/no-linux|' /bin/true >binary && chmod +x crlf script binary
	explain sh -c './crlf; ./script; ./binary'
	because "$HERE/crlf needs the interpreter /bin/sh\r, which does not exist: its first line ends in CRLF"
	because "$HERE/script needs the interpreter /no/such/python, which does not exist"
	matches log "^ because $HERE/binary needs the loader /[a-z0-9]+/no-linux"
	"$FTRACE_LIVE" --replay run.ftl --report misses -o report
	matches report '^missing .* /no/such/python$'
	matches report 'because .*/script needs the interpreter'
}

@test "a read-only, noexec or full filesystem is named by its mount point" {
	need_paths
	mkdir ro noexec blocks inodes
	ENGINE=$ENGINE unshare --mount bash -ec 'mount -t tmpfs -o ro none ro
		mount -t tmpfs -o noexec none noexec; cp /bin/true noexec
		mount -t tmpfs -o size=64k none blocks; mount -t tmpfs -o nr_inodes=1 none inodes
		"$0" --engine="$ENGINE" --explain -Z -o log sh -c "touch ro/a inodes/a; noexec/true
			head -c 99999 /dev/zero >blocks/a; echo >/dev/full; true" 2>/dev/null' "$FTRACE_LIVE"
	because "the filesystem at $HERE/ro is mounted read-only"
	because "the filesystem at $HERE/noexec is mounted noexec"
	because "the filesystem at $HERE/blocks is out of blocks: 0 KiB of 64 KiB are free"
	because "the filesystem at $HERE/inodes is out of inodes"
	lacks <(grep -A1 /dev/full log) because
}

@test "the fd limit, seccomp, and a capability" {
	need_paths
	explain prlimit --nofile=9 paste log log log log log log log
	because 'it has reached its limit of 9 open files'
	[ "$ENGINE" = bpf ] || return 0
	explain "$PROGRAMS/rivals" seccomp
	has <(grep -A1 getsid log) ' because its seccomp filter turned the call away'
	grep -q __tracepoint_cap_capable /proc/kallsyms || return 0
	explain "${NOBODY[@]}" chroot /
	because 'it lacks CAP_SYS_CHROOT, which the kernel asked for'
}

@test "the holder of a port or a lock is named, though it is not traced" {
	need_paths
	want() {
		unshare --pid --fork --mount-proc "$PROGRAMS/rivals" hold "$FTRACE_LIVE" \
			--engine="$ENGINE" --explain -Z -e "$1" -o log "$PROGRAMS/rivals" want >port
	}
	# A run for each, since under emulation one look through /proc makes the next too late.
	want bind
	because "tcp 0.0.0.0:$(cat port) is held by rivals[1]"
	want flock
	because "rivals[1] holds a write lock on $HERE/flocked"
	want fcntl
	because "rivals[1] holds a read lock on $HERE/ranged"
}

@test "no reason is given for a failure that the machine does not account for" {
	need_paths
	[ "$ENGINE" = ptrace ] || skip "only the ptrace engine injects faults"
	mkdir -m 700 shut
	trace --explain -P shut/a -e inject=openat:error=EACCES -- "${NOBODY[@]}" cat shut/a 2>/dev/null || true
	has log INJECTED
	lacks <(grep -A1 INJECTED log) because
}

@test "a signal's sender is named though it is not traced, and so is a killer" {
	local me=$BASHPID
	start_trace --explain -e trace=none --record run.ftl -- sh -c 'trap "touch hup" HUP; echo $$ >pid
		until [ -e hup ]; do sleep 0.05; done; sleep 99 & echo $! >victim; kill -KILL $!; wait; exec sleep 99'
	eventually test -s pid
	kill -HUP "$(cat pid)"
	eventually grep -qsx sleep "/proc/$(cat pid)/comm"
	kill "-$([ "$ENGINE" = ptrace ] && echo TERM || echo KILL)" "$(cat pid)"
	wait "$TRACER" || true
	matches <(grep -A1 SIGHUP log) "^ sent by [a-z-]+\[$me\] \(uid $EUID, child of [a-z-]+\["
	matches <(grep -A1 "^$(cat victim) .*killed by SIGKILL" log) "^ sent by (sh|sleep)\[$(cat pid)\]"
	has <(tail -n 1 log) "[$me]"
	"$FTRACE_LIVE" --replay run.ftl --format=json -o json
	has json "\"sender\":{\"kind\":\"process\",\"pid\":$me,"
	"$FTRACE_LIVE" --replay run.ftl --report procs -o report
	matches report "killed by [a-z-]+\[$me\]"
}
