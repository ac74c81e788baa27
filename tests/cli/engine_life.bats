#!/usr/bin/env bats
# A command is traced from its exec to its last descendant's end, and runs as it would untraced.

load common
load engine

@test "untouched pages, a failed exec, a handler in a read, and SIGCHLD without one" {
	play life_scenes hard
}

@test "a call that seccomp denies" {
	if [ "$ENGINE" != ptrace ] && [ "$(uname -m)" = aarch64 ]; then
		trace -- "$PROGRAMS/life_scenes" denied >/dev/null
		matches log 'mkdirat\(AT_FDCWD.* = -1 EPERM|\+\+\+ lost [12] call'
	else
		play life_scenes denied
	fi
}

@test "an exec from a thread, vfork, clone3, and an exit that ends other threads" {
	play life_scenes births
	has log '+++ superseded by execve in pid'
	lacks log SIGKILL
	lacks log "<unavailable>"
	equal "$(grep -c '+++ exited with 0 +++' log)" 10
}

@test "the trace starts at the exec, and ends with the last descendant" {
	mkfifo gate
	start_trace -- bash -c '(read -r _ <gate; exit 4) & exit 3'
	eventually logged 'exited with 3'
	echo >gate
	local status=0
	wait "$TRACER" || status=$?
	equal "$status" 3
	[[ $(head -n 1 log) =~ ^[0-9]+\ +execve\( ]]
	[[ $(tail -n 1 log) == *'+++ exited with 4 +++' ]]
}

@test "the tracer dies by the command's signal" {
	need_engine "$ENGINE"
	ulimit -c 0
	for signal in TERM KILL SEGV; do
		run "$PROGRAMS/job_control" "$FTRACE_LIVE" --engine="$ENGINE" -o log -- \
			bash -c "kill -$signal \$\$"
		equal "$output" "killed by $(kill -l "$signal")"
		matches log "\+\+\+ killed by SIG$signal( \(core dumped\))? \+\+\+"
		[ "$signal" = KILL ] || has log "--- SIG$signal {si_signo=SIG$signal, si_code=SI_USER"
	done
}

@test "a child that is killed in a call shows the signal, and how it ended" {
	mkfifo never
	# shellcheck disable=SC2016
	start_trace -- bash -c 'cat <>never & echo $! >pid; wait; exit 0'
	eventually test -s pid
	eventually logged "^$(<pid) +read\(0"
	kill -TERM "$(<pid)"
	wait "$TRACER"
	matches log "^$(<pid) +--- SIGTERM "
	matches log "^$(<pid) +\+\+\+ killed by SIGTERM \+\+\+"
}

@test "the command keeps our input, environment, signals and limits, and none of our fds" {
	need_engine "$ENGINE"
	local surroundings=(env -i PATH="$PATH" MARK='a b' env --block-signal=USR1 --ignore-signal=HUP)
	local report=(cat - /proc/self/environ /proc/self/limits /proc/self/status)
	stable() { grep -aE 'input|MARK|^Max|^Sig(Blk|Ign)'; }
	ulimit -S -n 200

	"${surroundings[@]}" "${report[@]}" <<<input | stable >untraced
	"${surroundings[@]}" "$FTRACE_LIVE" --engine="$ENGINE" -o log -- "${report[@]}" <<<input |
		stable >traced
	cmp untraced traced
	has traced input
	equal "$(trace -- ls /proc/self/fd)" "$(ls /proc/self/fd)"
}

@test "Ctrl-Z stops the job, and fg lets it go on" {
	need_engine "$ENGINE"
	# shellcheck disable=SC2016
	run "$PROGRAMS/job_control" --suspend "$FTRACE_LIVE" --engine="$ENGINE" -o log -- \
		bash -c 'echo $$ >pid; exec cat'
	equal "$output" "stopped by $(kill -l TSTP)"$'\n'"exited with 0"
	has log '--- SIGTSTP {'
	has log '--- stopped by SIGTSTP ---'
	has log '--- SIGCONT {'
	matches log 'write\(1.*, 6\) += 6'
}

@test "--no-follow leaves children out" {
	trace --no-follow -- bash -c '/bin/true; exit 0'
	equal "$(grep -c 'execve(' log)" 1
	equal "$(grep -c '+++ exited' log)" 1
}

@test "a set-uid program is followed to its end" {
	need_root
	cp "$(command -v sleep)" unreadable
	chown 65534 unreadable
	chmod 4755 unreadable
	start_trace -- ./unreadable 1000
	eventually logged 'execve.* = 0'
	kill -TERM "$(sed -n '1s/ .*//p' log)"
	exits 143 wait "$TRACER"
	has log '+++ killed by SIGTERM +++'
	lacks log '+++ exited'
}

@test "a pid namespace has its own numbers" {
	need_root
	need_command unshare
	# shellcheck disable=SC2016
	unshare -pf --mount-proc bash -c '"$@"; exit 0' - "$FTRACE_LIVE" --engine="$ENGINE" -o log -- \
		bash -c 'echo $$ >pid; /bin/true; kill -TERM $$' 2>/dev/null
	matches log "^$(<pid) +execve\("
	matches log "^$(<pid) +--- SIGCHLD "
	matches log "^$(<pid) +\+\+\+ killed by SIGTERM"
}
