#!/usr/bin/env bats
# --blocked reads all of /proc, so each scene runs in a pid namespace of its own.
# shellcheck disable=SC2016

load common
load reports

# Runs the script on stdin, in which `look PID` leaves the answer in the files "text" and "json".
scene() {
	local unshare=(unshare --pid --fork --kill-child --mount-proc)
	need_command jq unshare
	[ "$EUID" = 0 ] || unshare+=(--map-root-user)
	"${unshare[@]}" true 2>/dev/null || skip "cannot make a pid namespace"
	{
		declare -f eventually is_blocked
		echo 'set -e
		look() {
			"$FTRACE_LIVE" --blocked -p "$1" >text
			"$FTRACE_LIVE" --blocked -p "$1" --format=json -o json
		}'
		cat
	} >scene.sh
	FTRACE_LIVE=$FTRACE_LIVE PROGRAMS=$PROGRAMS "${unshare[@]}" bash scene.sh 3>&-
}

@test "a lock's holder, its child and the child's pipe are followed down the chain" {
	scene <<-'EOF'
		sleep 99 | flock --close lock sh -c 'echo $$ >reader; exec cat' &
		eventually test -s reader
		eventually is_blocked "$(cat reader)" pipe
		flock lock true &
		eventually is_blocked $! lock
		look $!
	EOF
	has text "is blocked in flock(3<$HERE/lock>, LOCK_EX"
	matches text 'the lock is held by flock\[[0-9]+\]: flock --close lock'
	matches text '^ {8}it waits for its child cat\['
	matches text "^ {12}the pipe's writer is sleep\[[0-9]+\]: sleep 99$"
	is '[.processes[].comm]' '["flock","flock","cat","sleep"]'
}

@test "of two fcntl locks, only the one in the way is named" {
	need_command python3
	scene <<-'EOF'
		lock='import fcntl, sys, time
		file = open("db", "a"); fcntl.lockf(file, fcntl.LOCK_EX, 1, int(sys.argv[1])); time.sleep(99)'
		python3 -c "$lock" 0 &
		eventually grep -q "WRITE $! " /proc/locks
		python3 -c "$lock" 5 &
		echo $! >holder
		eventually grep -q "WRITE $! " /proc/locks
		python3 -c "$lock" 5 &
		eventually grep -q -- "->.* $! " /proc/locks
		look $!
	EOF
	is '.processes[0].threads[0].waits_for' "[{\"relation\":\"lock_holder\",\"pid\":$(cat holder)}]"
}

@test "a process that sleeps between tries is shown the likely holder" {
	need_command sqlite3
	scene <<-'EOF'
		sqlite3 db 'create table t(x)'
		{ echo 'begin immediate; insert into t values(1);'; sleep 99; } | sqlite3 db &
		eventually test -e db-journal
		sqlite3 -cmd '.timeout 99000' db 'insert into t values(2)' &
		seen() { look "$1" && grep -q retrying text; }
		eventually seen $!
	EOF
	matches text "$HERE/db: it may be retrying a lock that is held by sqlite3\[[0-9]+\]: sqlite3 db$"
}

@test "a full pipe names its reader" {
	scene <<-'EOF'
		mkfifo pipe
		sleep 99 <pipe &
		eventually is_blocked $! 'partner|fifo'
		yes >pipe &
		eventually is_blocked $! pipe_write
		look $!
	EOF
	matches text "the pipe's reader is (sleep|bash)\["
}

@test "the peers of a Unix socket and of a TCP connection" {
	need_command python3
	for address in 'AF_UNIX, "door"' 'AF_INET, ("127.0.0.1", 0)'; do
		rm -f peer
		scene <<-EOF
			python3 -c '
			import os, time
			from socket import *
			family, address = $address
			server = socket(family); server.bind(address); server.listen()
			if not os.fork():
			    connection = server.accept()
			    print(os.getpid(), file=open("peer", "w"), flush=True); time.sleep(99)
			client = socket(family); client.connect(server.getsockname()); client.recv(1)' &
			eventually test -s peer
			eventually is_blocked \$! 'unix_stream|wait_woken|sk_wait'
			look \$!
		EOF
		is '.processes[0].threads[0].waits_for' "[{\"relation\":\"peer\",\"pid\":$(cat peer)}]"
	done
}

@test "two threads that hold each other's mutex are a deadlock" {
	scene <<-'EOF'
		"$PROGRAMS/stuck_threads" deadlock >out &
		seen() { look "$1" && grep -q DEADLOCK text; }
		eventually seen $!
	EOF
	matches text 'it waits for the end of thread left\['
	matches text 'the mutex is held by thread right\['
	matches text 'the mutex is held by thread left\[[0-9]+\]: DEADLOCK$'
}

@test "idle workers share a line, and nothing attaches" {
	scene <<-'EOF'
		sleep 99 | "$PROGRAMS/stuck_threads" pool >out &
		eventually grep -q ready out
		for task in "/proc/$!/task/"*; do eventually is_blocked "${task##*/}" 'futex|pipe'; done
		grep -h voluntary "/proc/$!/task/"*/status >before
		look $!
		grep -h voluntary "/proc/$!/task/"*/status >after
	EOF
	equal "$(grep -c 'thread worker' text)" 1
	is '.processes[0].threads | length' 4
	is ".processes[0].threads[0].waits_for[0].relation" pipe_writer
	cmp before after
}

@test "futex_wait and futex_waitv lead to the mutex's owner" {
	scene <<-'EOF'
		"$PROGRAMS/stuck_threads" futex2 >out &
		echo $! >pid
		both_wait() { [ "$(grep -l futex /proc/"$1"/task/*/wchan | wc -l)" = 2 ]; }
		eventually both_wait $!
		look $!
	EOF
	is '[.processes[0].threads[] | select(.syscall | startswith("futex_wait")).waits_for[].tid]' \
		"[$(<pid),$(<pid)]"
}

@test "of several fds in an epoll set, none is given as the cause" {
	need_command python3
	scene <<-'EOF'
		python3 -c 'import select
		ready = select.epoll(); ready.register(0, select.EPOLLIN); ready.register(5, select.EPOLLIN)
		ready.poll()' < <(sleep 98) 5< <(sleep 99) &
		eventually is_blocked $! "ep_poll|epoll"
		look $!
	EOF
	has text 'any one of 2 fds, and we cannot tell'
	lacks text "   the pipe's writer is"
}

# Looks with -k at waiting_frames, running and then stopped. $1 goes before the tracer's name.
look_at_waiting_frames() {
	PREFIX=$1 scene <<-'EOF'
		"$PROGRAMS/waiting_frames" spin >output 2>&1 &
		count() { [ "$(cat /proc/$!/task/*/$1 | grep -oE "$2" | wc -l)" = "$3" ]; }
		settle() {
			eventually count status 'State:.S' 6
			eventually count comm spinner 1
		}
		eventually test -s output
		settle
		$PREFIX "$FTRACE_LIVE" --blocked -k -p $! >text
		settle
		$PREFIX "$FTRACE_LIVE" --blocked -k -p $! --format=json -o json
		settle
		cp output output_before_stop
		kill -STOP $!
		eventually count status 'State:.T' 7
		$PREFIX "$FTRACE_LIVE" --blocked -k -p $! >stopped
		eventually count status 'State:.T' 7
	EOF
	equal "$(cat output_before_stop)" ready
	equal "$(grep -c '(recurse+' text) $(grep -c '(recurse+' stopped)" "601 601"
	equal "$(grep -c '(in_pool+' text)" 1
	matches text 'is blocked in futex\(\.\.\.\); so is [0-9]+, [0-9]+;'
	has text "(in_loop+"
	is '[.processes[0].threads[] | select(any(.stack[]; .function == "in_pool"))] |
		[length, (map(.group) | unique | length), (map(.call) | unique | length)]' '[3,1,3]'
}

@test "-k gives whole stacks, and threads that are alike share one" {
	need_root
	need_bpf
	look_at_waiting_frames ""
	lacks text "cut short"
}

@test "-k without BPF stops only the threads whose calls go on as before" {
	need_command setpriv
	look_at_waiting_frames "setpriv --bounding-set=-all,+sys_ptrace"
	is '[.processes[0].threads[] | select(.stack_truncated) | .syscall | test("^epoll")] |
		length > 0 and all' true
}
