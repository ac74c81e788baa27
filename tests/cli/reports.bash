# Shared by the tests of reports, --top and --blocked.

# Sets ENGINE to one that copies memory.
choose_engine() {
	ENGINE=bpf
	"$FTRACE_LIVE" --engine=bpf -o /dev/null -- true 2>/dev/null || ENGINE=ptrace
}

# report NAME ARGUMENT...: traces once, and leaves the report in the files "text" and "json".
# The command's own status is left in $command_status.
# shellcheck disable=SC2034
report() {
	local name=$1
	shift
	need_command jq
	choose_engine
	command_status=0
	"$FTRACE_LIVE" --engine="$ENGINE" --record recording --report "$name" -o text "$@" 3>&- ||
		command_status=$?
	"$FTRACE_LIVE" --replay recording --report "$name" --format=json -o json
}

# is FILTER VALUE: what jq makes of the file "json". The filter may use $here.
is() {
	equal "$(jq -rc --arg here "$HERE" "$1" json)" "$2" || show_end_of json
}

# is_blocked PID PATTERN: whether the kernel function in which PID sleeps matches.
is_blocked() {
	grep -qE "$2" "/proc/$1/wchan"
}
