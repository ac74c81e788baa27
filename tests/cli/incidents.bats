#!/usr/bin/env bats
# Incidents that are staged with real programs, so that the answer is known.
# shellcheck disable=SC2016

load common
load reports

PATH=$PATH:/usr/sbin

# Runs a command where the only network is its own loopback.
offline() {
	unshare --net /usr/bin/python3 -c '
import fcntl, os, socket, struct, sys
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sh22x", b"lo", 1))
os.execvp(sys.argv[1], sys.argv[1:])' "$@" 3>&-
}

need_network() {
	need_root
	need_command "$@"
	unshare --net true || skip "cannot make a network namespace"
}

replay() {
	"$FTRACE_LIVE" --replay run.ftl "$@"
}

@test "one slow request in a thousand is found behind nginx, with the Redis call that held it up" {
	need_network nginx redis-server curl jq
	offline "$FTRACE_LIVE" --report requests,waits --record run.ftl -o text "$ROOT/tests/cli/shop/run"
	equal "$(grep -c ok answers)" 1000
	matches text '^ *1000 .* in +tcp 127.0.0.1:8001$'
	grep -A1 -E '^[0-9.]+m?s .* python3\[[0-9]+\] +in .*"GET /order/500 HTTP/1.0"' text >slowest
	matches slowest '^  [0-9.]+m?s .* out +tcp 127.0.0.1:6390 +"\*3\\r\\n\$5\\r\\nBLPOP'

	replay --report requests --format=json -o json
	is '[.endpoints[] | select(.address | test(":800")) | .count] | unique' '[1000]'
	is '[.endpoints[] | select(.address | test(":800")) | .max_ns >= 4e8] | unique' '[true]'
	replay --report requests --endpoint localhost:8000 --comm curl --format=json -o json
	is '[.endpoints[].address]' '["127.0.0.1:8000"]'
	is '.slowest[] | select(.first_bytes == "GET /order/500 HTTP/1.1") | .duration_ns >= 4e8' true

	# The servers' event loops are idle time, and nginx's workers share a row.
	replay --report waits --format=json -o json
	is '[.idle[] | select(.cause == "events") | .comm] | unique' '["nginx","python3","redis-server"]'
	is '[.waits[] | select(.comm == "nginx" and .cause == "events")]' '[]'
	matches text 'nginx x2 .* events'
	matches text '% +TOTAL +SPENT'
	replay --no-idle --comm nginx --format=folded -o stacks
	lacks stacks epoll_wait
	has stacks writev
}

@test "a resolver that does not answer shows as a request without an answer" {
	need_network getent jq tshark
	printf 'nameserver 127.0.0.1\noptions timeout:1 attempts:1\n' >resolv.conf
	echo 'hosts: dns' >nsswitch.conf
	exits 2 offline unshare --mount "$FTRACE_LIVE" --record run.ftl -s 512 /usr/bin/python3 -c '
import socket, subprocess, sys
deaf = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
deaf.bind(("127.0.0.1", 53))
for name in "resolv.conf", "nsswitch.conf":
    subprocess.check_call(["mount", "--bind", name, "/etc/" + name])
sys.exit(subprocess.call(["getent", "hosts", "db.example."]))'
	replay --report requests --format=json -o json
	is '.slowest[0] | [.comm, .address, .unanswered, .duration_ns > 9e8]' '["getent","127.0.0.1:53",true,true]'
	replay --format=pcap -o packets
	equal "$(tshark -n -r packets -Y dns -T fields -e dns.qry.name -e udp.dstport | uniq | xargs)" "db.example 53"
}

@test "pipelined requests are said to be beyond pairing" {
	need_network redis-server redis-benchmark
	offline "$FTRACE_LIVE" --report requests -o text bash -c '
		redis-server --port 6390 --save "" >/dev/null &
		until redis-cli -p 6390 ping >/dev/null 2>&1; do sleep 0.05; done
		redis-benchmark -p 6390 -q -c 1 -n 160 -P 16 -t set >/dev/null; kill $!; wait'
	has text 'seem pipelined or repeated cannot be paired'
}

# Serves the file "body" once, in pieces of the size $1, over TCP or a Unix socket.
SERVE='
import socket, subprocess, sys
size, family = int(sys.argv[1]), getattr(socket, sys.argv[2])
server = socket.create_server("web.sock" if family == socket.AF_UNIX else ("127.0.0.1", 80), family=family)
client = subprocess.Popen(["curl", "-qs", "--noproxy", "*", "-o", "got", "http://127.0.0.1/body"] + sys.argv[3:])
peer, _ = server.accept()
peer.recv(4096)
body = open("body", "rb").read()
answer = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % len(body) + body
for at in range(0, len(answer), size):
    peer.sendall(answer[at:at + size])
peer.close()
sys.exit(client.wait())'

@test "tshark puts an HTTP response together from our packets, byte for byte" {
	local how
	need_network curl tshark
	head -c 300000 /dev/urandom >body
	for how in AF_INET 'AF_UNIX --unix-socket web.sock'; do
		rm -rf objects
		# shellcheck disable=SC2086
		offline "$FTRACE_LIVE" --format=pcap -o packets /usr/bin/python3 -c "$SERVE" 30000 $how
		tshark -n -r packets --export-objects http,objects -o tcp.check_checksum:TRUE -T fields \
			-Y 'http.request or tcp.checksum.status == 0 or tcp.analysis.flags' -e frame.comment >comments
		cmp body objects/body
		equal "$(wc -l <comments)" 1
		matches comments '^(curl\[[0-9]+\] sendto|python3\[[0-9]+\] recvfrom)\([0-9]+\)( unix web.sock)?$'
	done
}

@test "a packet that was cut says so, and the stream keeps its length" {
	need_network curl tshark
	head -c 300000 /dev/urandom >body
	offline "$FTRACE_LIVE" --format=pcap --comm python3 -o packets /usr/bin/python3 -c "$SERVE" 100000 AF_INET
	tshark -n -r packets -Y 'tcp.srcport == 80' -T fields -e tcp.len -e frame.comment >sent
	has sent 'bytes were not copied'
	equal "$(awk '{ sum += $1 } END { print sum }' sent)" 300043
}

@test "pcap is refused where it would be garbled" {
	exits 2 "$FTRACE_LIVE" --format=pcap true 2>said
	has said 'add -o FILE'
}

@test "--dump-on writes a numbered dump for each failure, up to its limit" {
	echo precious >run.1.ftl
	"$FTRACE_LIVE" --record run.ftl --dump-on "--errno ENOTEMPTY -P 'a b'" --max-dumps 2 sh -c '
		mkdir -p "a b/c" d/e; rmdir d; for n in 1 2 3; do mkdir $n; rmdir "a b"; done; true' 2>said
	equal "$(echo run.*)" "run.1.ftl run.2.ftl run.3.ftl run.ftl"
	equal "$(cat run.1.ftl)" precious
	has said 'wrote run.2.ftl, for '
	has said '--max-dumps allows no more'
	"$FTRACE_LIVE" --replay run.2.ftl -o trace
	has trace '"1", 0777'
	lacks trace '"2", 0777'
	has trace ENOTEMPTY
}

@test "--after lets a dump go on, and a signal can be its trigger" {
	exits 138 "$FTRACE_LIVE" --record run.ftl --dump-on '--duration 200 -e /nanosleep' --after 1h \
		--dump-on '--signal USR1' sh -c 'sleep 0.3; mkdir later; kill -USR1 $$' 2>said
	equal "$(echo run.*)" "run.1.ftl run.ftl"
	"$FTRACE_LIVE" --replay run.1.ftl -o trace
	has trace '"later", 0777'
	mv run.ftl all.ftl
	"$FTRACE_LIVE" --replay all.ftl --record again --dump-on '--signal USR1' 2>said
	has said 'wrote again.1, for SIGUSR1 in sh['
}

@test "a trigger that could not work is refused" {
	local options want
	while IFS='|' read -r options want; do
		exits 2 "$FTRACE_LIVE" --record run.ftl -e trace=read --dump-on "$options" touch ran 2>said
		has said "$want"
	done <<-END
		EIO|takes filters, not 'EIO'
		-T|-T is none
		--errno EOI|did you mean
		-e trace=all|every call passes
		-e fsync|leaves out every call
	END
	exits 2 "$FTRACE_LIVE" --dump-on -Z touch ran 2>said
	has said 'add --record FILE'
	[ ! -e ran ]
}

@test "--grep finds text deep in a buffer, and --exclude-path is the opposite of -P" {
	{ head -c 20000 /dev/zero; echo needle; } >hay
	echo other >straw
	"$FTRACE_LIVE" --grep needle -qq -e trace=read -o trace cat straw hay >/dev/null
	equal "$(grep -o '/[a-z]*>' trace)" '/hay>'
	"$FTRACE_LIVE" --record run.ftl cat straw hay >/dev/null
	equal "$({ replay -qq -P "$HERE/hay" && replay -qq --exclude-path "$HERE/hay"; } | sort)" \
		"$(replay -qq | sort)"
}

@test "--tree keeps a process and its descendants, also once their parent has ended" {
	"$FTRACE_LIVE" --record run.ftl sh -c 'mkdir outer
		sh -c "echo \$\$ >pid; mkdir inner; (sleep 0.2; mkdir orphan) &"; mkdir last'
	equal "$(replay --tree "$(cat pid)" -e /^mkdir | grep -o '"[a-z]*"' | xargs)" "inner orphan"
	equal "$(replay --tree "!$(cat pid)" -e /^mkdir | grep -o '"[a-z]*"' | xargs)" "outer last"
}

@test "a bad --endpoint says what a good one is" {
	local bad
	for bad in db.example:80 :0 :65536 '[::1' ''; do
		exits 2 "$FTRACE_LIVE" --endpoint "$bad" true 2>said
		has said '--endpoint'
	done
}

@test "several reports come in one run, and --rows cuts their tables" {
	"$FTRACE_LIVE" -c --report files --report procs,files --rows 2 -o text ls / >/dev/null
	equal "$(grep '^===' text | xargs)" "=== summary === === files === === procs ==="
	equal "$(grep -c '^\.\.\. and [0-9]* more' text)" 2
	matches text '^100.00 .* total$'
}
