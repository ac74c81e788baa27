#!/usr/bin/env bats
load common

@test "--help begins with examples and fits two screens" {
	"$FTRACE_LIVE" --help >help
	equal "$(head -n 1 help)" Examples:
	(($(wc -l <help) <= 64))
	"$FTRACE_LIVE" --help=all >>help
	equal "$(awk 'length > 80' help)" ""
}

@test "-V prints the version" {
	"$FTRACE_LIVE" -V >version
	matches version '^ftrace-live [0-9]+\.[0-9]+\.[0-9]+$'
}

@test "a bad command line gets one line and status 2, and starts and destroys nothing" {
	echo precious >log
	for bad in --recrod --engine=fast --timeout=soon $'--\e[2Jx' -d --keep-last=1M --record=./log; do
		run "$FTRACE_LIVE" -o log "$bad" touch started
		equal "$status" 2
		equal "${#lines[@]}" 1
		[[ $output == 'ftrace-live: '* && $output != *$'\e'* ]]
	done
	equal "$(cat log)" precious
	[ ! -e started ]
}

@test "the man page renders without a warning" {
	need_command groff
	equal "$(groff -ww -z -man "$ROOT/docs/ftrace-live.1" 2>&1)" ""
}
