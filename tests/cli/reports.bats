#!/usr/bin/env bats
# Each report, on real programs whose answer is known.
# shellcheck disable=SC2016

load common
load reports

file() {
	printf '.files[] | select(.path == $here + "/%s")' "$1"
}

serve_curl() {
	need_command curl
	cat >web.sh <<-EOF
		"$PROGRAMS/leaky_server" port 4 &
		until [ -s port ]; do sleep 0.01; done
		for i in 1 2 3 4; do curl -qs --noproxy '*' -o page "http://127.0.0.1:\$(cat port)/"; done
		wait
		curl -qs --noproxy '*' "http://127.0.0.1:\$(cat port)/"
	EOF
}

@test "-c counts the calls and errors that strace counts" {
	[ -x /usr/bin/strace ] || skip "strace is not installed"
	choose_engine
	seq 20000 >numbers
	/usr/bin/strace -f -c -U name,calls,errors -S name -o theirs gzip -c numbers >/dev/null
	"$FTRACE_LIVE" --engine="$ENGINE" -c -U name,calls,errors -S name -o ours gzip -c numbers >/dev/null
	has ours 'Wall-clock'
	has ours 'read  '
	diff -b theirs <(tail -n +2 ours)
}

@test "-c sorts, has percentiles in order, and takes -w" {
	need_command jq
	"$FTRACE_LIVE" -c -w -S calls --format=json -o json dd if=/dev/zero of=/dev/null count=500 status=none
	is '[.syscalls[].calls] | . == (sort | reverse)' true
	is '.syscalls[] | select(.syscall == "write") | .calls' 500
	is 'all(.syscalls[]; .min_ns <= .p50_ns and .p50_ns <= .p99_ns and .p99_ns <= .max_ns)' true
}

@test "-C prints the lines and then the summary" {
	"$FTRACE_LIVE" -C -e trace=write -o out /bin/echo hello >/dev/null
	matches <(head -n 1 out) 'write\(1</dev/null>, '
	matches <(tail -n 1 out) '^100\.00 .* 1 .* total$'
}

@test "--summary-by-process has a table for each process" {
	"$FTRACE_LIVE" -c --summary-by-process -e trace=write -o out sh -c '/bin/echo; /bin/echo; echo' >/dev/null
	equal "$(grep -c ' of echo\[[0-9]*\]:$' out) $(grep -c ' of sh\[[0-9]*\]:$' out)" '2 1'
}

@test "a bad -S or -U is refused before the command runs" {
	run "$FTRACE_LIVE" -c -S cals touch ran
	equal "$status" 2
	[[ $output == *"did you mean 'calls'"* ]]
	run "$FTRACE_LIVE" -c -U calls,count touch ran
	equal "$status" 2
	[[ $output == *"given twice"* ]]
	[ ! -e ran ]
}

@test "files: sed -i under make is credited with the file, and byte counts are the sizes" {
	need_command make
	seq 30000 >list
	before=$(stat -c %s list)
	printf 'all:\n\tsed -i s/1/one/ list\n' >Makefile
	report files -- env -u MAKEFLAGS make -s
	is "$(file list) | [.read_bytes, .written_bytes]" "[$before,$(stat -c %s list)]"
	is "$(file list) | [.changed_by[].comm]" '["sed"]'
	is '[.files[].path | select(startswith($here + "/sed"))]' '[]'
	is '[.files[] | select(.did | index("run")).path | sub(".*/"; "") | sub("^ld-.*"; "ld")] | sort' '["env","ld","make","sed"]'
	matches text "sed\[[0-9]+\] .* $HERE/list$"
}

@test "files: copy_file_range, sendfile and splice count" {
	need_command python3
	head -c 5000 /dev/urandom >source
	report files -- python3 -c '
import os
def pair(name): return os.open("source", os.O_RDONLY), os.open(name, os.O_WRONLY | os.O_CREAT)
source, copy = pair("copied"); os.copy_file_range(source, copy, 5000)
source, copy = pair("sent"); os.sendfile(copy, source, 0, 4000)
source, copy = pair("spliced"); out, into = os.pipe(); os.splice(source, into, 3000); os.splice(out, copy, 3000)'
	is "$(file source).read_bytes" 12000
	is "[($(file copied)), ($(file sent)), ($(file spliced)) | .written_bytes]" '[5000,4000,3000]'
}

@test "files: follows a renamed directory, a symbolic link, and link with unlink" {
	mkdir real
	ln -s real link
	report files -- sh -c 'mkdir new; echo a >new/file; mv new final
		echo bb >link/tmp; mv link/tmp link/kept
		echo ccc >tmp; ln tmp object; rm tmp
		echo >gone; rm gone'
	is "[($(file final/file)), ($(file real/kept)), ($(file object)) | .written_bytes]" '[2,3,4]'
	is "$(file gone).did" '["written","created","deleted"]'
	is '[.files[].path | select(test("/(tmp|new/file)$") and startswith($here))]' '[]'
}

@test "files: warns when the engine cannot see io_uring, whatever the filter" {
	"$PROGRAMS/operations" files || skip "io_uring is not available"
	FTRACE_LIVE_ENGINE=ptrace report files -P "$HERE/other" -- "$PROGRAMS/operations" files
	has text 'uses io_uring'
	lacks text 'No files were used'
	is '[.complete, any(.notes[]; test("io_uring"))]' '[false,true]'
}

@test "files: the operations and bytes of io_uring and libaio are those that fio counts" {
	need_bpf
	need_root
	need_command fio
	head -c 1M /dev/zero >data
	for way in io_uring 'io_uring --fixedbufs --registerfiles --sqthread_poll' libaio; do
		# shellcheck disable=SC2086
		report files -e trace=%async -- fio --name=job --filename=data --size=1M --rw=randrw --bs=4k \
			--iodepth=16 --invalidate=0 --output-format=json --output=theirs --ioengine=$way
		is "$(file data) | [.calls, .read_bytes, .written_bytes]" \
			"$(jq -c '.jobs[0] | [.read.total_ios + .write.total_ios, .read.io_bytes, .write.io_bytes]' theirs)"
	done
}

@test "misses: git's missing configuration is shown, and the loader's and locale's noise is not" {
	need_command git
	git init -q .
	report misses -- env -u XDG_CONFIG_HOME -u GIT_CONFIG_GLOBAL HOME="$HERE/home" LANG=xx_YY LD_LIBRARY_PATH="$HERE" git status -s
	is '.misses[] | select(.tried == [$here + "/home/.gitconfig"]) | [.outcome, .errno, .by[0].comm]' \
		'["missing","ENOENT","git"]'
	matches text "^missing .* $HERE/home/.gitconfig$"
	lacks text ld.so.preload
	lacks text libc.so
	lacks text xx_YY
}

@test "misses: a search is one entry, which says where it ended" {
	mkdir a b c listed
	cp /bin/true c/tool
	report misses -- /bin/sh -c "PATH=$HERE/a:$HERE/b:$HERE/c; tool; absent 2>/dev/null; echo listed/*"
	is '[.misses[] | select(.name == "tool") | .outcome, (.found, .tried[] | ltrimstr($here))]' \
		'["found","/c/tool","/a/tool","/b/tool"]'
	is '[.misses[] | select(.name == "absent") | .outcome, (.tried | length)]' '["missing",3]'
	is '[.listed[].path | ltrimstr($here)]' '["/listed"]'
}

@test "misses: what is not allowed comes first" {
	touch plain
	STATUS=126 report misses -- sh -c 'cat absent; ./plain' 2>/dev/null
	is '.misses[0] | [.outcome, .errno, .name]' '["denied","EACCES","plain"]'
}

@test "net: both sides of a conversation, and curl's refusal from SO_ERROR" {
	serve_curl
	STATUS=7 report net -- sh web.sh
	endpoint=".endpoints[] | select(.address == \"127.0.0.1:$(cat port)\")"
	is "$endpoint | select(.direction == \"in\") | [.protocol, .accepts, .sent_bytes]" '["tcp",4,4000]'
	is "$endpoint | select(.direction == \"out\") | [.connects, .failures, .undecided, .received_bytes, .errors]" \
		'[5,1,0,4000,["ECONNREFUSED"]]'
	is "[$endpoint | .sent_bytes + .received_bytes] | unique | length" 1
	has text 'failed with ECONNREFUSED'
}

@test "net: datagrams and Unix sockets" {
	need_command python3
	report net -- python3 -c '
from socket import *
server, client = socket(AF_INET, SOCK_DGRAM), socket(AF_INET, SOCK_DGRAM)
server.bind(("127.0.0.1", 0))
client.sendto(b"ping", server.getsockname())
server.recvfrom(9, MSG_PEEK)
server.sendmsg([b"pong!"], [], 0, server.recvfrom(9)[1])
client.recvmsg(9)
server, client = socket(AF_UNIX), socket(AF_UNIX)
server.bind("door"); server.listen(); client.connect("door"); client.send(b"abc"); server.accept()[0].recv(9)'
	is '[.endpoints[] | select(.protocol == "udp") | [.direction, .sent_bytes, .received_bytes]] | sort' \
		'[["in",5,4],["out",4,5]]'
	is '[.endpoints[] | select(.address == "door") | [.direction, .sent_bytes, .received_bytes]] | sort' \
		'[["in",0,3],["out",3,0]]'
}

@test "procs: the tree, with command lines and statuses" {
	report procs -- sh -c 'sh -c "/bin/echo \"a b\"; exit 3"; sh -c "kill -TERM \$\$"; exec /bin/true' 2>/dev/null
	is '[.processes[] | [.depth, .argv[0], .status]]' \
		'[[0,"/bin/true","exit 0"],[1,"sh","exit 3"],[2,"/bin/echo","exit 0"],[1,"sh","SIGTERM"]]'
	is '.processes[2].parent == .processes[1].pid' true
	has text "    /bin/echo 'a b'"
	has text "exec'd by sh -c"
}

@test "leaks: a server's sockets and logs, in groups" {
	serve_curl
	STATUS=7 report leaks -- sh web.sh
	is '[.leaks[] | select(.by[0].comm == "leaky_server") | [.count, .open_at, .what]] | sort' \
		"[[2,\"exit\",\"$HERE/client-*.log\"],[2,\"exit\",\"accepted on tcp 127.0.0.1:$(cat port)\"]]"
}

@test "leaks -k: where each fd was opened" {
	serve_curl
	STATUS=7 report leaks -k -- sh web.sh
	is '[.leaks[] | select(.what | endswith(".log")) | .count, any(.stack[]; .function == "open_log")]' '[2,true]'
	has text 'leaky_server(open_log+'
}

@test "leaks: a filter hides neither a copy nor a close, live or in a recording" {
	report leaks -e trace=openat -- sh -c 'exec 7>kept; exec 8>closed; exec 8>&-'
	is '[.leaks[] | .syscall, .oldest[]]' "[\"openat\",\"7<$HERE/kept>\"]"
	"$FTRACE_LIVE" --replay recording --report leaks | cmp - text
	"$FTRACE_LIVE" --replay recording -o lines
	lacks lines 'close('
	lacks lines 'dup2('
}

@test "leaks: an fd that only a child or an unshared thread still has" {
	need_command python3
	report leaks -- python3 -c '
import ctypes, os, threading
fd, (ready, go) = os.open("daemon", os.O_CREAT), os.pipe()
if not os.fork():
    os.close(go); os.read(ready, 1); os.close(ready); os._exit(0)
os.close(fd); os.close(ready); os.close(go); os.wait()
fd, turn = os.open("thread", os.O_CREAT), threading.Barrier(2)
def apart(): ctypes.CDLL(None).unshare(0x400); turn.wait(); turn.wait()
thread = threading.Thread(target=apart); thread.start()
turn.wait(); os.close(fd); turn.wait(); thread.join()'
	is '[.leaks[] | select(.in_child) | .what | ltrimstr($here)] | sort' '["/daemon","/thread"]'
}

@test "leaks: exec and close_range close fds, and a child does not answer for its parent's" {
	need_command python3
	report leaks -- python3 -c '
import os
def new(name): return os.open(name, os.O_CREAT)
new("on-exec"); os.set_inheritable(new("survivor"), True)
ranged = new("ranged"); os.set_inheritable(ranged, True); os.closerange(ranged, 99)
os.waitpid(os.fork() or os._exit(0), 0)
os.execv("/bin/true", ["true"])'
	is '[.leaks[] | select(.what | startswith($here)) | [.count, (.what | ltrimstr($here))]]' '[[1,"/survivor"]]'
}

@test "waits: sqlite3's commits are disk syncs of its files" {
	need_command sqlite3
	sqlite3 db 'create table t(x)'
	report waits -- sqlite3 db 'insert into t values(1); insert into t values(2)'
	is '[.waits[] | select(.cause == "disk sync" and .object == $here + "/db") | .count]' '[2]'
	is '[.causes[].total_ns] | add' "$(jq '[.waits[].total_ns] | add' json)"
	matches text "disk sync +$HERE/db-journal$"
}

@test "waits: sqlite3's sleeps between tries are charged to the lock" {
	need_command sqlite3
	sqlite3 db 'create table t(x)'
	mkfifo orders
	start sqlite3 db '.read orders'
	exec 7>orders
	echo 'begin immediate; insert into t values(1);' >&7
	eventually test -e db-journal
	STATUS=5 report waits -- sqlite3 -cmd '.timeout 1000' db 'insert into t values(2)' 2>/dev/null
	is '[.waits[] | select(.detail == "sleeping between tries") | .cause, .object == $here + "/db", .total_ns >= 1e9]' \
		'["lock",true,true]'
	is '[.causes[] | select(.cause == "sleep")]' '[]'
	matches text "lock +$HERE/db \(sleeping"
}

@test "waits: a call that is still blocked counts, and idle workers are set apart" {
	mkfifo input
	exec 7<>input
	start sh -c 'exec "$0" pool <input >out' "$PROGRAMS/stuck_threads"
	pid=$!
	eventually grep -q ready out
	for task in "/proc/$pid/task/"*; do
		eventually is_blocked "${task##*/}" 'futex|pipe'
	done
	report waits -p "$pid" --timeout 1
	is '[.waits[] | select(.blocked) | .cause, .object == $here + "/input", .total_ns > 5e8]' '["pipe",true,true]'
	is '[.idle[].thread]' '["worker","worker","worker"]'
	is '[.causes[].cause] | index("lock")' null
}

@test "waits --sched: the kernel's stack, and the wait for a CPU" {
	choose_engine
	[ "$ENGINE" = bpf ] || skip "needs the bpf engine"
	report waits --sched -k -- sleep 0.2
	is '.waits[] | select(.cause == "sleep") | [.asleep_ns > 1e8, any(.kernel_stack[]; .function | test("nanosleep")), any(.stack[]; .function // "" | test("nanosleep"))]' \
		'[true,true,true]'
	is 'any(.notes[]; test("Wake-ups that were not seen"))' true
	report waits --sched -- sh -c '{ sleep 0.2; echo; } | cat >/dev/null'
	is 'any(.causes[]; .cause == "CPU queue")' true
}

@test "--interval: periods add up, and a replay prints the same bytes" {
	need_command jq
	choose_engine
	for view in -c --report={files,misses,net,procs,leaks,waits}; do
		"$FTRACE_LIVE" --engine="$ENGINE" "$view" --interval 0.1 --record recording -o live \
			sh -c 'echo a >out; sleep 0.25; echo b >>out; cat absent 2>&- || true'
		"$FTRACE_LIVE" "$view" --interval 0.1 --replay recording -o replayed
		has live '--- 0.100 to 0.200 s ---'
		cmp live replayed
	done
	"$FTRACE_LIVE" --report files --interval 0.1 --replay recording --format=json -o periods
	jq -s . periods >json
	is "[.[] | $(file out).written_bytes]" '[2,2]'
	"$FTRACE_LIVE" --report waits --interval 0.1 --replay recording --format=json -o periods
	jq -s . periods >json
	is '[.[].waits[] | select(.cause == "sleep").total_ns] | [add >= 25e7, length >= 3]' '[true,true]'
}

@test "a report obeys the filters, and says that one was in force" {
	report files -P "$HERE/kept" -- sh -c 'echo a >kept; echo b >dropped'
	is '[.files[].path | ltrimstr($here)]' '["/kept"]'
	has text 'a filter left out'
}

@test "every report shows its losses, and no call is neither counted nor lost" {
	need_command jq
	choose_engine
	[ "$ENGINE" = bpf ] || skip "needs the bpf engine"
	# The tracer is stopped while the calls are made, so its ring overflows.
	start "$FTRACE_LIVE" --engine=bpf --buffer-size 64K -e trace=write --record recording sh -c \
		'kill -STOP $PPID; dd if=/dev/zero of=/dev/null bs=1 count=20000 status=none; kill -CONT $PPID' 2>/dev/null
	wait $!
	"$FTRACE_LIVE" --replay recording -c --format=json -o json 2>/dev/null
	is '.lost.calls > 0' true
	is '([.syscalls[].calls] | add) + .lost.calls + .lost.results' 20000
	for view in -c --report={files,misses,net,procs,leaks,waits}; do
		"$FTRACE_LIVE" --replay recording "$view" -o text 2>/dev/null
		has text "Warning: lost $(jq .lost.calls json) calls"
	done
}

@test "a report says what the perf engine cannot know" {
	need_engine perf
	exits 1 "$FTRACE_LIVE" --engine=perf --report misses -o text cat absent 2>/dev/null
	has text 'copied no memory'
	lacks text 'Nothing was missed'
}

@test "no name reaches a terminal as a control sequence" {
	name=$'e\e[31m\n\xff'
	cp /bin/sh "$name"
	for view in files misses procs leaks waits; do
		STATUS=2 report "$view" -- "./$name" -c 'exec 7>"$0.out"; : <"$0.absent"; true' "$name" 2>/dev/null
		has text 'e\33[31m\n\377'
		equal "$(LC_ALL=C tr -d ' -~\n' <text)" ''
		is .report "$view"
	done
}

@test "net: each message of a sendmmsg counts towards its own address" {
	report net -- "$PROGRAMS/request_scenes" two_addresses >truth
	is '[.endpoints[] | select(.sent_bytes > 0) | "\(.address) \(.sent_bytes)"] | sort[]' "$(LC_ALL=C sort truth)"
}

@test "leaks: the fds that outlive an exec are those that the kernel leaves open" {
	report leaks -- "$PROGRAMS/across_exec" >truth
	is '[.leaks[].oldest[] | split("<")[0] | tonumber] | sort[]' "$(<truth)"
}

@test "waits: futex_wait and futex_waitv name the futex, and a mutex is no wait for work" {
	start "$PROGRAMS/stuck_threads" futex2 >out
	local pid=$! address
	both_wait() { [ "$(grep -l futex /proc/"$pid"/task/*/wchan | wc -l)" = 2 ]; }
	eventually both_wait
	eventually grep -q ready out
	read -r _ address <out
	report waits -p "$pid" --timeout 0.3
	is '[.waits[] | select(.cause == "lock").object] | unique[]' "futex $address"
	is .idle '[]'
}

@test "-c shows a call that never returned" {
	"$FTRACE_LIVE" -c -o out bash -c "$(declare -f eventually is_blocked)"'
		sleep 99 & eventually is_blocked $! nanosleep; kill -KILL $!'
	matches <(sed -n '/have not returned/,$p' out) ' 1  clock_nanosleep$'
}

@test "procs: a long command line is shown as far as it can be, in whole words, and marked" {
	for count in 4000 50000; do
		# shellcheck disable=SC2046
		report procs -- true $(seq -f 'object/%g.o' $count)
		is '.processes[0].argv | .[1:] == [range(1; length) | "object/\(.).o"]' true
		is ".processes[0] | (.argv | length > 1000) and (.argv | length > $count) != (.argv_cut == true)" true
		matches text '\.\.\.$'
	done
}

@test "net: Fast Open connects, and a datagram server counts what it receives" {
	need_command python3
	report net -- python3 -c 'import socket
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], file=open("port", "w"))
socket.socket().sendto(b"12345", socket.MSG_FASTOPEN, server.getsockname())
inbox = socket.socket(type=socket.SOCK_DGRAM); inbox.bind(("127.0.0.1", 0))
socket.socket(type=socket.SOCK_DGRAM).sendmsg([b"123"], [], 0, inbox.getsockname()); inbox.recv(9)'
	is "[.endpoints[] | select(.direction == \"out\" and .address == \"127.0.0.1:$(<port)\") | [.connects, .sent_bytes]]" '[[1,5]]'
	is '[.endpoints[] | select(.protocol == "udp") | [.direction, .sent_bytes, .received_bytes]] | sort' \
		'[["in",0,3],["out",3,0]]'
}

@test "waits: a thread that may be stuck on a lock is not called idle" {
	need_command python3
	report waits -- python3 -c 'import threading, time
lock = threading.Lock(); lock.acquire()
threading.Thread(target=lock.acquire, daemon=True).start(); time.sleep(0.3)'
	has text 'We cannot tell which'
	is '[.undecided[].cause]' '["lock"]'
}
