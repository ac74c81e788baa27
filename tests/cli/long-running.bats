# Limits, the control socket and the flight recorder.
load common
load faults

send() {
	"$FTRACE_LIVE" --control "$HERE/socket" --send "$1"
}

# Starts a program that makes marked calls, and a tracer on it with the given options.
watch_program() {
	start "$FAULTS" "${PACE:-beat}" stop >said
	TARGET=$!
	start "$FTRACE_LIVE" -p "$TARGET" "$@" 2>tracer-said
	TRACER=$!
}

serving() {
	send status >state 2>&1
}

@test "--timeout ends the trace, and the program runs on" {
	watch_program --timeout 0.3 -o trace
	wait "$TRACER"
	has trace "$MARK"
	kill -0 "$TARGET"
}

@test "--max-size ends a text near that size" {
	PACE=busy watch_program --max-size 100K -o trace
	wait "$TRACER"
	size=$(stat -c %s trace)
	((size > 90 * 1024 && size < 110 * 1024))
	kill -0 "$TARGET"
}

@test "--max-size ends a recording near that size, and whole" {
	PACE=busy watch_program --max-size 40K --record run.ftl
	wait "$TRACER"
	size=$(stat -c %s run.ftl)
	((size > 30 * 1024 && size < 50 * 1024))
	"$FTRACE_LIVE" --replay run.ftl -o trace 2>error
	lacks error "cut short"
}

@test "the socket is private, tells the state, stops the trace and is removed" {
	watch_program --control socket -o trace
	eventually serving
	equal "$(stat -c %a socket)" 600
	lacks state paused
	send pause
	serving
	has state paused
	send stop
	wait "$TRACER"
	[ ! -e socket ]
	kill -0 "$TARGET"
}

@test "a command that cannot be carried out is an error, and the trace goes on" {
	fails_with "cannot reach a trace" send status
	watch_program --control socket -o trace
	eventually serving
	fails_with "unknown command 'halt'" send halt
	fails_with "takes no argument" send "stop now"
	fails_with "--keep-last" send "dump file"
	serving
}

@test "another user is turned away, whatever the socket's mode" {
	need_root
	watch_program --control socket -o trace
	eventually serving
	chmod 777 socket .
	cp "$FTRACE_LIVE" client
	fails_with "only the user who started" \
		setpriv --reuid=65534 ./client --control socket --send stop
	serving
}

@test "a stale socket is replaced, but not a live one or another file" {
	watch_program --control socket -o trace
	eventually serving
	fails_with "in use" "$FTRACE_LIVE" --control socket -- touch ran
	serving
	kill -KILL "$TRACER"
	exits 137 wait "$TRACER"
	[ -S socket ]
	"$FTRACE_LIVE" --control socket -o trace -- true

	echo precious >socket
	fails_with "is not a socket" "$FTRACE_LIVE" --control socket -- touch ran
	equal "$(cat socket)" precious
	[ ! -e ran ]
}

dump_has_dropped() {
	send "dump $1" >/dev/null && ! replays "$1" execve
}

@test "a dump holds the latest calls, and the call that a quiet process hangs in" {
	mkfifo pipe
	# shellcheck disable=SC2016
	start "$FTRACE_LIVE" --control socket --keep-last 16K -- sh -c \
		'exec 5<>pipe; read -r _ <&5 & "$0" busy stop >said; echo >&5' "$FAULTS"
	tracer=$!
	mkdir elsewhere
	cd elsewhere
	eventually serving
	eventually dump_has_dropped "last.ftl"
	touch ../stop
	wait "$tracer"

	equal "$(stat -c %a last.ftl)" 600
	(($(stat -c %s last.ftl) < 22 * 1024))
	"$FTRACE_LIVE" --replay last.ftl -o trace 2>error
	head -n 1 trace >first
	matches first '[0-9]+ calls'
	has trace "$MARK"
	has trace "read(0<$HERE/pipe>"
	lacks error "cut short"
}

@test "a flight recorder writes on SIGUSR1, and again at the end" {
	watch_program --keep-last 1M --record last.ftl -o trace
	eventually holds trace "$MARK"
	[ ! -s last.ftl ]
	kill -USR1 "$TRACER"
	eventually replays last.ftl "$MARK"
	touch stop
	wait "$TRACER"
	"$FTRACE_LIVE" --replay last.ftl -o replayed
	diff trace replayed
}

@test "a dump that fails says so, and the events are kept" {
	watch_program --control socket --keep-last 1M -o trace
	eventually holds trace "$MARK"
	fails_with "No such file or directory" send "dump missing/last.ftl"
	fails_with "dump FILE" send dump
	fails_with "which -o writes to" send "dump trace"
	send "dump two words"
	replays "two words" "$MARK"
}
