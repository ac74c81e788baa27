# Shared by the bats files. Each test runs in a scratch directory of its own.
# shellcheck disable=SC2034

ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
FTRACE_LIVE=${FTRACE_LIVE:-$ROOT/ftrace-live}
PROGRAMS=${PROGRAMS:-$ROOT/build/tests/programs}

ENGINES=${ENGINES:-bpf perf ptrace}

KERNEL_ENGINES=${ENGINES/ptrace/}

# Where bpf should load, a test must fail if it does not, and not pass with another engine.
unset FTRACE_LIVE_ENGINE
if [[ $EUID = 0 && $ENGINES == *bpf* ]]; then
	export FTRACE_LIVE_ENGINE=bpf
fi

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	HERE=$(pwd -P)
	STARTED=()
}

teardown() {
	local pid
	for pid in "${STARTED[@]}"; do
		kill -KILL "$pid" 2>/dev/null || true
	done
}

# Runs a command in the background, until the test ends at most. Its pid is in $!.
start() {
	"$@" 3>&- &
	STARTED+=("$!")
}

# Skips the test unless the engine works here. Without root, a failure is the machine's.
need_engine() {
	local why
	[ "$1" = ptrace ] || [ "$EUID" = 0 ] && return
	why=$("$FTRACE_LIVE" --engine="$1" -o /dev/null -- true 2>&1) || skip "$why"
}

# For a test that names no engine of its own, and needs what only bpf does.
need_bpf() {
	[[ $ENGINES == *bpf* ]] || skip "ENGINES leaves out bpf"
}

need_root() {
	[ "$EUID" = 0 ] || skip "needs root"
}

need_command() {
	local name
	for name; do
		command -v "$name" >/dev/null || skip "$name is not installed"
	done
}

# Repeats a command until it succeeds, for PATIENCE or else 30 seconds at most.
eventually() {
	local deadline=$((SECONDS + ${PATIENCE:-30}))
	until "$@"; do
		((SECONDS < deadline)) || { echo "never came true: $*" >&2; return 1; }
		sleep 0.02
	done
}

show_end_of() {
	echo "$1 ends with:" >&2
	tail -n 40 "$1" | cut -c1-300 >&2
	return 1
}

# has FILE TEXT, lacks FILE TEXT, matches FILE REGEX
has() {
	grep -qF -- "$2" "$1" || { echo "missing: $2" >&2; show_end_of "$1"; }
}

lacks() {
	[ -e "$1" ] || { echo "no file: $1" >&2; return 1; }
	! grep -m 5 -F -- "$2" "$1" >&2
}

matches() {
	grep -qE -- "$2" "$1" || { echo "no match: $2" >&2; show_end_of "$1"; }
}

# exits STATUS COMMAND...: "|| true" would also accept a tracer that crashes.
exits() {
	local status=0
	"${@:2}" || status=$?
	equal "status $status" "status $1"
}

equal() {
	[ "$1" = "$2" ] || { printf 'got:  %s\nwant: %s\n' "$1" "$2" >&2; return 1; }
}
