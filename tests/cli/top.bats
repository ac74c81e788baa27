#!/usr/bin/env bats
# --top, in a tmux server of the test's own.
# shellcheck disable=SC2016

load common
load reports

terminal() {
	tmux -S tmux.socket -f /dev/null "$@" 3>&-
}

teardown() {
	[ ! -S tmux.socket ] || terminal kill-server || true
}

shows() {
	terminal capture-pane -p >screen && grep -qE -- "$1" screen
}

# The first row under the titles.
leads_with() {
	terminal capture-pane -p >screen && sed -n 4p screen | grep -qE -- "$1"
}

press() {
	terminal send-keys "$@"
}

# Starts the tracer in a terminal of 120 by 24, whose modes are kept in "before" and "after".
top() {
	need_command tmux
	choose_engine
	[[ $1 == --replay ]] || set -- --engine="$ENGINE" "$@"
	cat >run.sh <<-'EOF'
		trap : INT
		stty -g >before
		sh -c 'echo $$ >pid; exec "$@"' sh "$@"
		echo "status $?"
		stty -g >after
		exec sleep 99
	EOF
	terminal new-session -d -x 120 -y 24 sh run.sh "$FTRACE_LIVE" --top "$@"
	eventually shows 'lost: 0'
}

is_restored() {
	eventually test -s after
	cmp before after
	equal "$(terminal display -p '#{alternate_on} #{cursor_flag}')" '0 1'
}

# Writes to a log until the file "stop" is there, beside a child that is blocked on a lock.
busy='exec 8>lock; flock 8; flock lock true 8>&- & until [ -e stop ]; do echo line >>log; sleep 0.05; done'

@test "every tab has its rows, and what is blocked is in sight" {
	top -- sh -c "$busy"
	eventually shows 'WRITTEN/s.*PATH'
	eventually shows "flock +flock\(3<.*/lock>, LOCK_EX"
	press 2
	eventually shows '^ +[0-9]+ .* write$'
	press Tab
	eventually shows 'running +sh -c'
	press Right
	eventually shows 'No sockets were used|ENDPOINT'
	press 5
	eventually shows 'lock +.*/lock$'
	press 6
	eventually shows 'FOR +TID +THREAD +CALL'
}

@test "a filter narrows the rows, and Enter shows a row's latest calls" {
	top -- sh -c "$busy"
	press / /log Enter
	eventually leads_with '^ +[0-9]+ +[0-9]+ .*/log$'
	lacks screen libc.so
	press Enter
	eventually shows 'write\(1<.*/log>, "line\\n", 5\) = 5'
	press Enter
	eventually shows 'filter: /log'
	press Escape
	eventually shows 'libc.so'
}

@test "pause holds the figures while the trace goes on" {
	top -- sh -c "$busy; echo >late; echo >done; exec sleep 99"
	eventually shows '/log$'
	press p / /late Enter
	eventually shows PAUSED
	touch stop
	eventually test -e "done"
	eventually shows 'No row matches'
	press p
	eventually leads_with '/late$'
}

@test "it follows a resize, down to a few cells and back" {
	top -- sh -c "$busy"
	terminal resize-window -x 32 -y 8
	eventually shows '^.{23} lost: 0$'
	eventually shows 'CALLS/s +PATH'
	terminal resize-window -x 3 -y 2
	press Down Enter Down Enter 5 s
	terminal resize-window -x 100 -y 30
	eventually shows '^.{91} lost: 0$'
}

@test "a recording can be browsed and sorted, and q restores the terminal" {
	choose_engine
	"$FTRACE_LIVE" --engine="$ENGINE" --record recording dd if=/dev/zero of=$'e\e[31m' count=900 status=none
	top --replay recording
	eventually shows ENDED
	press s s
	eventually leads_with '/e\\33\[31m$'
	press 2 S S
	eventually shows '\^ SYSCALL'
	leads_with ' (access|arch_prctl|brk)$'
	press r
	eventually leads_with ' write$'
	press q
	is_restored
	shows 'status 0'
}

@test "when the command ends, its status and the last figures stay" {
	top -- env LC_ALL=C sh -c "$busy; exit 3"
	eventually test -s log
	touch stop
	is_restored
	shows 'status 3'
	shows '/log$'
}

@test "with -c it has the syscalls alone, and counts every one" {
	top -c -- sh -c 'dd if=/dev/zero of=/dev/null bs=1 count=20000 status=none; exec sleep 99'
	eventually shows ' 20000 .* write$'
	shows '1 Syscalls *$'
	press Enter Tab
	eventually shows ' 20000 .* write$'
	press C-c
	is_restored
}

@test "Ctrl-C restores the terminal" {
	top -- sleep 99
	press C-c
	is_restored
}

@test "a signal that ends the tracer restores the terminal" {
	"$FTRACE_LIVE" --record recording true
	top --replay recording
	kill -TERM "$(cat pid)"
	is_restored
	shows 'status 143'
}

@test "without a terminal, it says so and runs nothing" {
	run setsid --wait "$FTRACE_LIVE" --top touch ran
	equal "$status" 1
	[[ $output == *"--top needs a terminal"* ]]
	[ ! -e ran ]
}
