# Shared by the tests of faults, recordings and long traces.
# shellcheck disable=SC2034

FAULTS=$PROGRAMS/faults
MARK='lseek(-1, '

# The numbers of the marked calls in a trace on stdin, one a line.
marks() {
	sed -n 's/.*lseek(-1, \([0-9]*\),.*/\1/p'
}

# fails_with TEXT COMMAND...: the status is 1, and stderr is one line with TEXT in it.
fails_with() {
	local text=$1 status=0
	shift
	"$@" 2>error || status=$?
	has error "$text"
	equal "status $status, $(wc -l <error) line" "status 1, 1 line"
}

# on_small_disk SIZE COMMAND...: ./disk is a file system of SIZE, and what it holds is copied to ./kept.
on_small_disk() {
	unshare -rm true || skip "cannot make a mount namespace"
	local flags=-m
	[ "$EUID" = 0 ] || flags=-rm
	mkdir disk
	# shellcheck disable=SC2016
	unshare "$flags" sh -c 'mount -t tmpfs -o "size=$0" none disk || exit 99
		"$@"; status=$?; cp -r disk kept; exit $status' "$@"
}

# Whether a file, which may not exist yet, has TEXT.
holds() {
	grep -qsF -- "$2" "$1"
}

# Whether a recording, which may still grow, has TEXT.
replays() {
	"$FTRACE_LIVE" --replay "$1" -o - 2>/dev/null | grep -qF -- "$2"
}
