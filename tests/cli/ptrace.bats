#!/usr/bin/env bats
# What only the ptrace engine has to get right. The tests of all engines cover the rest.
# shellcheck disable=SC2016,SC2153

load common
load targets

trace() {
	"$FTRACE_LIVE" --engine=ptrace -o trace "$@"
}

is_blocked() {
	is_in_state "$1" S && grep -qE '^[0-9]' "/proc/$1/syscall"
}

# Starts a mode of the program, with fd 5 to write to its stdin. Sets $TRACEE.
start_program() {
	mkfifo input
	exec 5<>input
	start sh -c 'exec "$0" "$1" <input' "$PROGRAMS/undisturbed" "$1"
	TRACEE=$!
	eventually is_called "$TRACEE" undisturbed
}

has_epoll() {
	[[ $(ls -l "/proc/$1/fd") == *eventpoll* ]] && is_blocked "$1"
}

@test "the call that a thread is seized in goes on as one call, and has its stack" {
	start_program outlive
	eventually is_in_state "$TRACEE" Z
	eventually grep -qs '^State:.S' "/proc/$TRACEE"/task/*/status
	start_tracer --engine=ptrace -k -p "$TRACEE"
	traced "read(0<$HERE/input>"
	printf x >&5
	wait "$TRACEE"
	tracer_ends
	equal "$(grep -c ' read(' trace)" 1
	has trace '"x", 1)'
	lacks trace ERESTART
	grep -A 4 '"x", 1)' trace | grep read_then_exit
}

@test "attaching, an ignored signal and detaching do not end an epoll_wait" {
	[ "$(uname -m)" = x86_64 ] || skip "only x86 lets a tracer ask for a restart"
	start_program epoll
	eventually has_epoll "$TRACEE"
	start_tracer --engine=ptrace -p "$TRACEE"
	kill -WINCH "$TRACEE"
	traced SIGWINCH
	eventually is_blocked "$TRACEE"
	stop_tracer
	echo >&5
	wait "$TRACEE"
	lacks trace EINTR
}

@test "ignored signals neither end nor prolong an epoll_wait with a timeout" {
	[ "$(uname -m)" = x86_64 ] || skip "only x86 lets a tracer ask for a restart"
	trace "$PROGRAMS/undisturbed" timed-epoll
	has trace SIGWINCH
}

@test "a stopped process stays stopped through attach and detach" {
	start_program relay
	kill -STOP "$TRACEE"
	eventually is_in_state "$TRACEE" T
	start_tracer --engine=ptrace -p "$TRACEE"
	traced 'stopped by SIGSTOP'
	stop_tracer
	eventually is_in_state "$TRACEE" T
	lacks trace '"stop"'
	touch stop
	kill -CONT "$TRACEE"
	wait "$TRACEE"
}

@test "threads that start during an attach or a detach are neither missed nor left behind" {
	start_program relay
	for _ in 1 2 3 4 5; do
		start_tracer --engine=ptrace -p "$TRACEE"
		traced '"stop"'
		stop_tracer
	done
	touch stop
	wait "$TRACEE"
}

@test "the trace ends although creators are killed in the middle of a clone" {
	trace "$PROGRAMS/undisturbed" kill-creators
	has trace 'killed by SIGKILL'
}

@test "a process that has a tracer is refused, and names it" {
	start_program relay
	start_tracer --engine=ptrace -e trace=none -p "$TRACEE"
	fails_with 1 "process $TRACER already traces it" \
		"$FTRACE_LIVE" --engine=ptrace -p "$TRACEE"
}

@test "--seccomp-bpf shows the same calls, with far fewer stops" {
	local work='cat /etc/passwd; exec ls /' stops

	trace -e trace=%file -e signal=none sh -c "$work" >/dev/null
	grep -oE '[a-z0-9_]+\([^,]*, "[^"]*"' trace >plain
	trace --seccomp-bpf -e trace=%file -e signal=none sh -c "$work" >/dev/null
	grep -oE '[a-z0-9_]+\([^,]*, "[^"]*"' trace | diff plain -

	stops=$(trace --seccomp-bpf -e trace=%file bash -c \
		'for ((i = 0; i < 3000; i++)); do umask 22; done; cut -f2 <(grep ^vol /proc/$$/status)')
	((stops < 1500))
}

@test "--seccomp-bpf does not hide a call that the program's own filter denies" {
	trace --seccomp-bpf -e trace=chdir "$PROGRAMS/undisturbed" deny
	matches trace 'chdir\("/"\) += -1 EPERM'
}

@test "--seccomp-bpf does not harm children that are not followed, nor what outlives the trace" {
	echo text >file
	equal "$(trace --seccomp-bpf --no-follow -e trace=%file sh -c 'cat <&4; cat file; :' 4<file)" \
		$'text\ntext'
	lacks trace '"file", O_RDONLY'
	equal "$(trace --seccomp-bpf --syscall-limit 2 -e trace=%file sh -c 'sleep 0.2; cat file')" text
}
