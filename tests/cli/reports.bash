# Shared by the tests of reports, --top and --blocked.

# Sets ENGINE to one that copies memory. As root that is bpf, whether it loads or not.
choose_engine() {
	ENGINE=${FTRACE_LIVE_ENGINE:-ptrace}
}

# report NAME ARGUMENT...: traces once, and leaves the report in the files "text" and "json".
# The tracer must exit with $STATUS, or else with 0.
report() {
	need_command jq
	choose_engine
	exits "${STATUS:-0}" "$FTRACE_LIVE" --engine="$ENGINE" --record recording --report "$1" \
		-o text "${@:2}" 3>&-
	"$FTRACE_LIVE" --replay recording --report "$1" --format=json -o json
}

# is FILTER VALUE: what jq makes of the file "json". The filter may use $here.
is() {
	equal "$(jq -rc --arg here "$HERE" "$1" json)" "$2" || show_end_of json
}

# is_blocked PID PATTERN: whether the kernel function in which PID sleeps matches.
is_blocked() {
	grep -qE "$2" "/proc/$1/wchan"
}
