#!/usr/bin/env bats
# Starting a command.
# shellcheck disable=SC2016

load common
load targets

quietly() {
	"$FTRACE_LIVE" --engine=ptrace -o /dev/null "$@"
}

@test "a command that is missing gives 127, and one that cannot run 126" {
	mkdir bin directory
	touch bin/plain
	fails_with 127 "'no-such-command': command not found" quietly no-such-command
	fails_with 127 "No such file" quietly ./no-such-command
	fails_with 126 "Is a directory" quietly ./directory
	PATH=$HERE/bin:$PATH fails_with 126 "bin/plain': Permission denied" quietly plain
	echo 'no program' >bin/plain
	chmod +x bin/plain
	fails_with 126 "Exec format error" quietly bin/plain
}

@test "the search of PATH passes over what cannot run, and an empty entry is here" {
	mkdir -p first/tool second
	touch second/tool
	printf '#!/bin/sh\necho here\n' >tool
	chmod +x tool
	equal "$(PATH=first:second::/bin quietly tool)" here
}

@test "-E and --argv0 change only the command" {
	equal "$(A=1 AB=2 B=3 quietly -E A -E B=4 -E C=5=6 sh -c 'echo "${A-unset} $AB $B $C"')" \
		'unset 2 4 5=6'
	equal "$(quietly --argv0 other sh -c 'echo "$0"')" other
	fails_with 1 "NAME=VALUE" quietly -E =x true
}

@test "-u runs the command as another user" {
	need_root
	equal "$(quietly -u nobody id)" "$(id nobody)"
	equal "$(quietly -u 123:456 sh -c 'echo "$(id -u) $(id -G)"')" '123 456'
	fails_with 1 "no user 'no-such-user'" quietly -u no-such-user true
	enter_public_directory
	fails_with 1 "-u needs root" as_nobody ./ftrace-live -u root touch started
	[ ! -e started ]
}

@test "the command keeps our signals, limits and fds, and gets no others" {
	local report='grep -E "^Sig(Blk|Ign)" /proc/self/status; ulimit -Sn; ls /proc/self/fd'
	local prepare=(env '--ignore-signal=CHLD,USR2' --block-signal=TERM)

	ulimit -Sn 200
	equal "$("${prepare[@]}" "$FTRACE_LIVE" --engine=ptrace -o trace bash -c "$report")" \
		"$("${prepare[@]}" bash -c "$report")"
}
