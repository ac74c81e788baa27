#!/usr/bin/env bats
# --format=json, as jq reads it.

load common
load lines

# query FILTER: runs jq on the log. Within FILTER, call("NAME") selects calls.
query() {
	need_command jq
	jq -rc "def call(\$name): select(.name == \$name); $1" log
}

@test "there is one valid object for each line of text" {
	need_command jq
	"$FTRACE_LIVE" --record run.ftl -v -s 4096 -- sh -c 'ls -l /dev | cat; id' >/dev/null
	"$FTRACE_LIVE" --replay run.ftl -v --format=json -o log
	"$FTRACE_LIVE" --replay run.ftl -v --whole-lines -o text
	iconv -f utf-8 -t utf-8 log >/dev/null
	equal "$(query .schema | uniq -c | xargs)" "$(wc -l <text) 1"
	equal "$(wc -l <log)" "$(wc -l <text)"
	equal "$(query 'select(.type == "call").name' | xargs)" "$(cp text log && calls)"
}

@test "arguments are named and typed" {
	echo text >file
	"$FTRACE_LIVE" --format=json -o log -- cat file >/dev/null
	equal "$(query 'call("openat") | select(.args.pathname == "file") | .comm, .status, .args.dirfd.path, .args.flags, .result.path, .result.kind')" "cat
successful
$HERE
{\"value\":0,\"names\":[\"O_RDONLY\"]}
$HERE/file
file"
}

@test "bytes that are not text, and 64-bit numbers, come through jq unharmed" {
	scene odd --format=json
	equal "$(query 'call("write").args.buf.hex')" 00807a
	equal "$(query 'call("write").args.fd.path_hex[-16:]')" 2f61ff1b3c22c3a9
	equal "$(query 'call("fadvise64").args | .offset, .fd.deleted')" $'9223372036854775793\ntrue'
	iconv -f utf-8 -t utf-8 log >/dev/null
	lacks log $'\e'
}

@test "failures, durations, signals and deaths" {
	scene outcomes --format=json
	equal "$(query 'call("fsync") | [.status, .result, .errno, .errno_number]')" '["failed",-1,"EINVAL",22]
["failed",-1,"EBADF",9]'
	equal "$(query 'call("clock_nanosleep").duration_ns >= 200000000')" true
	equal "$(query 'select(.type != "call") | [.type, .signal, .info.si_code.names[0]]')" '["signal","SIGWINCH","SI_TKILL"]
["signal","SIGTERM","SI_TKILL"]
["exit","SIGTERM",null]'
}

@test "a call that never returned has a status and no result" {
	scene abandon --format=json
	equal "$(query 'call("readv") | [.status, has("result"), .args.fd.kind]')" '["unfinished",false,"pipe"]'
	equal "$(query 'select(.type == "exit").code')" $'3\n3'
}

@test "a cut string says so, and -e write= adds the data" {
	scene data --format=json -s 5 -e write=51
	equal "$(query 'call("writev") | .args.iov[0].iov_base, .data[1]')" '{"text":"hello","truncated":true}
{"length":2,"hex":"00ff"}'
}

@test "-k adds the stack" {
	scene outcomes --format=json -k -e trace=getsid
	equal "$(query 'call("getsid") | any(.stack[]; .function == "main")')" true
}
