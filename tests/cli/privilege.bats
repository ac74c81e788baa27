#!/usr/bin/env bats
# Tracing as an ordinary user, and --check.

load common
load targets

without_numbers() {
	sed -E 's/0x[0-9a-f]+|[0-9]+//g; s/ +/ /g; /getrandom/d' "$1"
}

@test "nobody gets the lines that root gets, and one line about the engine" {
	need_root
	enter_public_directory
	./ftrace-live -o root.txt -- cat /etc/passwd >/dev/null 2>notes
	as_nobody ./ftrace-live -o nobody.txt -- cat /etc/passwd >/dev/null 2>notes
	has nobody.txt '</etc/passwd>, "root:'
	diff <(without_numbers root.txt) <(without_numbers nobody.txt)
	equal "$(wc -l <notes)" 1
	has notes ptrace
}

@test "nobody is told what it takes to attach to another user's process" {
	need_root
	enter_public_directory
	start sleep 100
	fails_with 1 CAP_SYS_PTRACE as_nobody ./ftrace-live --engine=ptrace -p $!
}

@test "--check tries each engine, and names what is lacking" {
	"$FTRACE_LIVE" --check >mine
	matches mine '^ptrace +works'
	need_root
	enter_public_directory
	as_nobody ./ftrace-live --check >theirs
	matches theirs '^bpf +fails: .*CAP_BPF'
	matches theirs '^ptrace +works'
	matches theirs '^CAP_PERFMON +no$'
}

@test "a kernel whose BTF cannot be read gets the perf engine, and the reason" {
	need_root
	[ -e /sys/kernel/btf/vmlinux ] || skip "this kernel has no BTF"
	head -c 100000 /sys/kernel/btf/vmlinux >partial
	unshare -m sh -c 'mount --bind partial /sys/kernel/btf/vmlinux && exec "$@"' sh \
		"$FTRACE_LIVE" --engine=auto -o trace -- true 2>notes
	has notes "using the perf engine, since the bpf engine cannot read the kernel's BTF"
	has trace '+++ exited with 0 +++'
}

@test "installed set-uid or with file capabilities, it refuses to run" {
	need_root
	need_command setcap findmnt
	enter_public_directory
	[[ $(findmnt -no OPTIONS -T .) != *nosuid* ]] || skip "/tmp is mounted nosuid"
	# Only the test's user may reach the copy.
	chown 65534 . && chmod 700 .
	chmod u+s ftrace-live
	fails_with 1 refusing as_nobody ./ftrace-live touch started
	chmod u-s ftrace-live
	setcap cap_sys_ptrace+ep ftrace-live
	fails_with 1 refusing as_nobody ./ftrace-live touch started
	[ ! -e started ]
}

@test "samples by ptrace find the busy function, and do not end a timed wait" {
	need_root
	enter_public_directory
	cp "$PROGRAMS/undisturbed" .
	as_nobody ./ftrace-live --engine=ptrace --sample=199 -k --format=folded -o stacks \
		./undisturbed compute
	matches stacks 'main;.*burn_cpu'
}

@test "--as-me runs the command and writes every output as the caller of sudo" {
	need_root
	local place
	place=$(mktemp -d /tmp/as-me.XXXXXX)
	chown 65534 "$place"
	cd "$place"
	as_me() { SUDO_UID=65534 SUDO_GID=65534 "$FTRACE_LIVE" --as-me "$@"; }
	# shellcheck disable=SC2016
	as_me -o log --record run.ftl --control socket \
		sh -c 'echo "$(id -u) $(id -G) $USER $HOME $(stat -c %u socket) ${SUDO_UID-}" >who'
	equal "$(cat who)" "65534 65534 nobody $(getent passwd nobody | cut -d: -f6) 65534 "
	as_me -ff -o each true
	as_me -o '|id -u >piped; cat >/dev/null' true
	equal "$(stat -c %u:%g ./* | sort -u) $(cat piped)" '65534:65534 65534'
	echo precious >"$HERE/roots"
	ln -s "$HERE/roots" link
	exits 1 as_me -o link true
	exits 1 as_me --record link true
	equal "$(cat "$HERE/roots")" precious
	rm -r "$place"
	cd "$HERE"
	exits 1 env -u SUDO_UID "$FTRACE_LIVE" --as-me true
}

@test "the command gets none of the capabilities that we trace with, and keeps any other" {
	need_root
	local given=+bpf,+perfmon,+net_bind_service
	setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps=$given --ambient-caps=$given \
		/proc/self/fd/9 -o /dev/null grep -E 'Cap(Inh|Prm|Eff|Amb)' /proc/self/status >caps 9<"$FTRACE_LIVE"
	equal "$(cut -f2 caps | uniq -c | xargs)" '4 0000000000000400'
}
