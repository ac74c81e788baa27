#!/usr/bin/env bats
# What a recording gives away: --redact, copies with a lower -s, and --info.

load common

WHOLE=(-v -s 4096 -e read=all -e write=all)

trace() {
	need_engine "$ENGINE"
	"$FTRACE_LIVE" --engine="$ENGINE" "$@"
}

need_memory() {
	[ "$ENGINE" != perf ] || skip "the perf engine copies no memory"
}

need_unpacker() {
	python3 -c 'import ctypes' 2>/dev/null || skip "this python3 has no ctypes, to decompress with"
}

# Everything that can be got out of a recording: its bytes, and its lines and reports.
spill() {
	python3 "$BATS_TEST_DIRNAME/unpack_blocks.py" "$1"
	"$FTRACE_LIVE" --replay "$1" "${WHOLE[@]}" -qqq
	"$FTRACE_LIVE" --replay "$1" --report procs --format=json
}

@test "no secret that was planted is in a redacted recording, or in its output" {
	need_unpacker
	for SEED in 1 2; do
		export SEED SECRET=Zq${SEED}xWv
		trace "${WHOLE[@]}" -k --record plain.ftl "$PROGRAMS/secrets" >places
		trace "${WHOLE[@]}" -k --redact --record live.ftl -o live "$PROGRAMS/secrets" >places 2>said
		trace -k -Z --redact --record filtered.ftl "$PROGRAMS/secrets" >places
		"$FTRACE_LIVE" --replay plain.ftl "${WHOLE[@]}" --redact --record copy.ftl -o copy
		for name in live filtered copy; do
			spill $name.ftl >spilled
			lacks spilled "$SECRET"
		done
		lacks live "$SECRET"
		lacks copy "$SECRET"
		has said 'Paths, addresses, sizes, times'
		# On most kernels, the perf engine cannot name an fd that is closed so soon.
		[ "$ENGINE" = perf ] || has copy "<$HERE/data>"
	done
	# The test proves something only if the secrets were there to be found.
	need_memory
	(($(spill plain.ftl | grep -aoE "${SECRET}[0-9]{2}" | sort -u | wc -l) >= $(wc -l <places) - 4))
}

@test "a redacted recording gives the same reports of files and sockets" {
	trace --record plain.ftl "$PROGRAMS/secrets" >places
	"$FTRACE_LIVE" --replay plain.ftl --redact --record copy.ftl
	for name in plain copy; do
		"$FTRACE_LIVE" --replay $name.ftl --report files,net,misses,leaks,needs >$name
	done
	diff plain copy
}

@test "a copy with a lower -s is what a recording with it would have been" {
	need_unpacker
	need_memory
	printf 'abcdefghijklmnop\n' >file
	trace -s 100 -v --record long.ftl cat file >/dev/null
	"$FTRACE_LIVE" --replay long.ftl -s 4 --record short.ftl 2>said
	has said "keeps whole command lines; add --redact"
	spill short.ftl >spilled
	has spilled '"abcd"...'
	lacks spilled abcde
	lacks spilled "PATH=$PATH"
	equal "$("$FTRACE_LIVE" --replay short.ftl)" "$("$FTRACE_LIVE" --replay long.ftl -s 4)"
}

@test "a recording has the names of variables, and their values only with -v" {
	need_unpacker
	need_memory
	TOKEN=hunter2hunter2 trace --record names.ftl sh -c 'exec true'
	spill names.ftl >spilled
	has spilled '"TOKEN"'
	has spilled "$(printf hunter2hunter2 | sha1sum | cut -c-16)"
	lacks spilled hunter2
	TOKEN=hunter2hunter2 trace -v --record values.ftl true
	has <(spill values.ftl) '"TOKEN=hunter2hunter2"'
}

@test "a replay says what it is asked for and the recording lacks" {
	need_memory
	trace --record run.ftl true
	"$FTRACE_LIVE" --replay run.ftl -s 100 -v -k -e read=all 2>said >log
	has said 'only the first 32 bytes of a string; record again with that -s'
	has said 'record again with -v'
	has said 'record again with -k'
	has said 'record again with -e read=all'
	"$FTRACE_LIVE" --replay run.ftl -s 8 2>said >log
	[ ! -s said ]
}

@test "--info says what a recording holds, going by its contents" {
	need_memory
	holds() {
		"$FTRACE_LIVE" --info "$1" --format=json >info.json
		sed -E 's/.*"holds":\[(.*)\].*/\1/; s/"//g' info.json
	}
	trace -s 0 -e trace=openat --record a.ftl true --password=hunter2
	equal "$(holds a.ftl)" arguments,environment_hashes,environment_names,paths
	has info.json '"filtered":true'
	trace -v --record b.ftl echo hello >/dev/null
	equal "$(holds b.ftl)" buffers,arguments,environment_values,environment_hashes,environment_names,paths
	"$FTRACE_LIVE" --replay b.ftl --redact --record c.ftl
	equal "$(holds c.ftl)" environment_names,paths
	"$FTRACE_LIVE" --info b.ftl >text
	has text "with the $ENGINE engine"
	has text "Began     $(date +%Y)"
	has text 'Lost      nothing'
	head -c -20 b.ftl >cut.ftl
	lacks <("$FTRACE_LIVE" --info cut.ftl) 'Lost      nothing'
}

@test "an exec has its directory, its real executable and the links that led there" {
	need_memory
	mkdir real work
	printf '#!/bin/sh\n' >real/script
	chmod +x real/script
	ln -s real first
	ln -s ../first/script work/second
	trace --record run.ftl sh -c 'cd work && ./second'
	"$FTRACE_LIVE" --replay run.ftl --report procs --format=json >tree
	has tree "\"cwd\":\"$HERE/work\",\"exe\":\"$(readlink -f /bin/sh)\""
	"$FTRACE_LIVE" --replay run.ftl --report needs --format=list >list
	equal "$(grep "^$HERE" list)" "$(printf "$HERE/%s\\n" first real/script work/second)"
}
