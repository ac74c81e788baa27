#!/usr/bin/env bats
# Whatever the tracer holds, a program observes what it would observe untraced.
# shellcheck disable=SC2317 # observes_the_same calls the stages.

load common
load engine

OBSERVER=$PROGRAMS/observer

# observes_the_same STAGE [OPTION...]: STAGE is a function that runs a scene behind its arguments.
# The traces are left in "log" and "log-k".
observes_the_same() {
	local stage=$1 status=0 stacks
	need_engine "$ENGINE"
	"$stage" 2>untraced || status=$?
	((status != 77)) || skip "$(head -n 1 untraced)"
	cat untraced >&2
	equal "$status" 0
	[ -s untraced ]
	lacks untraced never
	for stacks in '' -k; do
		rm -f "log$stacks" ended?
		"$stage" "$FTRACE_LIVE" --engine="$ENGINE" -o "$HERE/log$stacks" \
			${stacks:+"$stacks"} "${@:2}" -- 2>traced
		grep -v '^ftrace-live: ' traced | diff untraced -
		has "log$stacks" '+++ exited with 0 +++'
	done
}

# The pipe makes the shell wait for descendants too.
scene() {
	"${@:2}" "$OBSERVER" "$1" 2>&1 | cat >&2
	return "${PIPESTATUS[0]}"
}

@test "a parent that has ended is gone, while its child lives on" {
	stage() { scene parent "$@"; }
	observes_the_same stage
}

@test "a child made with CLONE_PARENT is reaped, followed or not" {
	stage() { scene sibling "$@"; }
	observes_the_same stage
	observes_the_same stage --no-follow
}

@test "a pipe ends when the command closes it" {
	stage() {
		rm -f pipe
		mkfifo pipe
		{ cat pipe; touch ended5; } 3>&- &
		{ yes 2>/dev/null || touch ended0; } | "$@" "$OBSERVER" pipes 5>pipe | { cat; touch ended1; }
	}
	observes_the_same stage
}

@test "a library that was closed can be leased, and its file system unmounted" {
	need_root
	mkdir disk
	stage() {
		# shellcheck disable=SC2016
		unshare -m sh -ec 'mount -t tmpfs none disk; cp "$0" disk; exec env -C disk "$@"' \
			"$PROGRAMS/liblight.so" "$@" "$OBSERVER" library ./liblight.so
	}
	observes_the_same stage
	observes_the_same stage --sample
}

@test "a page that a userfaultfd handler serves is faulted in by the program alone" {
	stage() { scene faults "$@"; }
	observes_the_same stage
	[ "$ENGINE" = perf ] || matches log '"hello\\n", 6'
}

@test "a page and a mapped file that a traced FUSE server serves hold nobody up" {
	need_root
	stage() { unshare -m "$@" "$OBSERVER" fuse; }
	observes_the_same stage
	[ "$ENGINE" = perf ] || matches log '"hello\\n", 6'
}
