# Shared by the tests that every engine must pass. ENGINE names the one to test.

export ENGINE=${ENGINE:-perf}

# trace ARGUMENT...: runs the tracer, with its lines in the file "log".
trace() {
	need_engine "$ENGINE"
	"$FTRACE_LIVE" --engine="$ENGINE" -o log "$@"
}

# The same in the background, with its pid in TRACER. A background job would ignore Ctrl-C.
start_trace() {
	need_engine "$ENGINE"
	start env --default-signal=INT "$FTRACE_LIVE" --engine="$ENGINE" -o log "$@" 2>errors
	# shellcheck disable=SC2034
	TRACER=$!
}

# play [OPTION...] PROGRAM ARGUMENT...: checks a trace against the lines that its program prints.
play() {
	local options=() status=0
	while [[ $1 == -* ]]; do
		options+=("$1")
		shift
	done
	: >expected
	trace "${options[@]}" -- "$PROGRAMS/$1" "${@:2}" >>expected 2>errors || status=$?
	((status != 77)) || skip "$(head -n 1 errors)"
	cat errors >&2
	equal "$status" 0
	lacks log '+++ lost'
	"$PROGRAMS/check_trace" "$ENGINE" expected log
}

# in_state PID LETTERS: whether ps would show one of these states.
in_state() {
	local stat
	read -r stat <"/proc/$1/stat" && [[ ${stat##*) } == ["$2"]* ]]
}

logged() {
	grep -qsE -- "$1" log
}

need_attaching() {
	local scope=/proc/sys/kernel/yama/ptrace_scope
	[ "$EUID" = 0 ] || [ ! -e $scope ] || [ "$(<$scope)" = 0 ] || skip "Yama forbids attaching"
}
