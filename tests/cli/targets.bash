# Shared by the tests of targets and of privilege, on the host and in the guest.

NOBODY=(env -u FTRACE_LIVE_ENGINE setpriv --reuid=65534 --regid=65534 --clear-groups)

# Makes a directory that any user may write to, with a copy of the tracer, and goes there.
enter_public_directory() {
	PUBLIC=$(mktemp -d /tmp/ftrace-live-test.XXXXXX)
	chmod 777 "$PUBLIC"
	cp "$FTRACE_LIVE" "$PUBLIC/ftrace-live"
	cd "$PUBLIC" || return
}

as_nobody() {
	"${NOBODY[@]}" "$@"
}

# fails_with STATUS TEXT COMMAND...: one line on stderr, which is left in the file "error".
fails_with() {
	local status=0
	"${@:3}" 2>error || status=$?
	has error "$2"
	equal "$status" "$1"
	equal "$(wc -l <error)" 1
}

# is_in_state PID LETTERS
is_in_state() {
	grep -qs "^State:.[$2]" "/proc/$1/status"
}

is_called() {
	[ "$(cat "/proc/$1/comm")" = "$2" ]
}

# Traces into $OUTPUT or the file "trace", and returns once it is attached or waits. Sets $TRACER.
start_tracer() {
	rm -f notes
	[ -n "${OUTPUT-}" ] || rm -f trace
	start "$FTRACE_LIVE" -o "${OUTPUT:-trace}" "$@" 2>notes
	TRACER=$!
	eventually grep -qsE 'attached|waiting' notes || show_end_of notes
}

has_ended() {
	[ ! -e "/proc/$1" ] || is_in_state "$1" Z
}

tracer_ends() {
	eventually has_ended "$TRACER"
	wait "$TRACER"
}

stop_tracer() {
	kill -INT "$TRACER"
	tracer_ends
}

traced() {
	eventually grep -qsF -- "$1" trace || show_end_of trace
}

teardown() {
	local pid
	for pid in "${STARTED[@]}"; do
		kill -KILL "$pid" 2>/dev/null || true
	done
	[ -z "${PUBLIC-}" ] || rm -rf "$PUBLIC"
}
