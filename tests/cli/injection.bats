#!/usr/bin/env bats
# -e inject and -e fault. The program's own results and the filesystem judge what was done to it.

load common

# Makes six directories, and prints the result or the error of each mkdir.
MKDIRS='
import errno, os
for n in range(1, 7):
    try:
        os.mkdir(str(n))
        print("ok", end=" ")
    except OSError as error:
        print(errno.errorcode[error.errno], end=" ")'

python_with() {
	"$FTRACE_LIVE" -o trace "${@:2}" -- /usr/bin/python3 -Bc "$1" | xargs
}

@test "an injected error reaches the program, and the kernel never makes the call" {
	equal "$(python_with "$MKDIRS" -e inject=/^mkdir:error=ENOSPC:when=2)" "ok ENOSPC ok ok ok ok"
	[ ! -e 2 ]
	matches trace '"2", 0777\) += -1 ENOSPC \(No space left on device\) \(INJECTED\)$'
	equal "$(grep -c INJECTED trace)" 1
}

@test "when= takes a first call, a last one and a step" {
	local when want
	while read -r when want; do
		rm -rf [1-6]
		equal "$(python_with "$MKDIRS" -e "fault=/^mkdir:error=EIO:when=$when")" "$want"
	done <<-END
		4+ ok ok ok EIO EIO EIO
		2..3 ok EIO EIO ok ok ok
		1+3 EIO ok ok EIO ok ok
		2..5+2 ok EIO ok EIO ok ok
	END
}

@test "-e fault fails with ENOSYS, also for an exit" {
	equal "$(python_with "$MKDIRS" -e fault=/^mkdir:when=6)" "ok ok ok ok ok ENOSYS"
	"$FTRACE_LIVE" -o trace -e fault=exit_group:when=1 true || [ $? != 1 ]
	matches trace 'exit_group\(0\) += -1 ENOSYS .* \(INJECTED\)'
}

@test "retval= makes a result up" {
	equal "$(python_with 'import os; print(os.getppid())' -e inject=getppid:retval=4242)" 4242
}

@test "signal= sends its signal, and the call is marked" {
	exits 138 "$FTRACE_LIVE" -o trace -e inject=/^mkdir:signal=USR1 mkdir a
	[ -d a ]
	has trace '(SIGNALLED)'
	has trace '+++ killed by SIGUSR1 +++'
}

@test "a delay holds one thread, at the entry or at the exit" {
	local part
	for part in delay_enter delay_exit; do
		equal "$(python_with '
import os, time
began = time.monotonic()
os.getppid()
print(time.monotonic() - began >= 0.3)' -e "inject=getppid:$part=300ms")" True
		has trace '(DELAYED)'
	done
}

@test "poke_enter changes what the kernel reads, and poke_exit what the program reads" {
	"$FTRACE_LIVE" -o trace -e inject=mkdir:poke_enter=@arg1=62 -e inject=mkdirat:poke_enter=@arg2=62 mkdir a
	[ -d b ] && [ ! -e a ]
	matches trace '"b", 0777\) += 0 \(INJECTED: args\)'
	echo hello >file
	equal "$("$FTRACE_LIVE" -o trace -P file -e inject=read:poke_exit=@arg2=4a:when=1 head -n 1 file)" Jello
}

@test "-P fills the disk for one directory alone" {
	mkdir full
	equal "$(python_with '
import os
for name in "full/log", "log":
    try:
        print(os.write(os.open(name, os.O_WRONLY | os.O_CREAT), b"text"))
    except OSError as error:
        print(error.errno)' -P full -e inject=write:error=ENOSPC)" "28 4"
	equal "$(cat full/log log)" text
}

@test "JSON and a recording mark the call, and no report believes it" {
	"$FTRACE_LIVE" --record run.ftl -e inject=/^mkdir:retval=0:delay_exit=1 mkdir never
	"$FTRACE_LIVE" --replay run.ftl --format=json -o calls
	equal "$(jq -c 'select(.injected) | .injected' calls)" '["result","delay"]'
	"$FTRACE_LIVE" --replay run.ftl -o trace
	has trace '= 0 (INJECTED) (DELAYED)'
	"$FTRACE_LIVE" --replay run.ftl --report files -o report
	lacks report /never
	has report 'Faults were injected'
}

@test "a rule that strikes nothing says so" {
	"$FTRACE_LIVE" -o trace -e inject=reboot:error=EIO true 2>said
	has said 'no fault was injected'
}

@test "a bad rule is refused with its cause, before the command runs" {
	local rule want
	while read -r rule want; do
		exits 2 "$FTRACE_LIVE" -e "$rule" touch ran 2>said
		has said "$want"
	done <<-END
		inject=read needs something to inject
		inject=:error=EIO needs the calls first
		inject=raed:error=EIO did you mean 'read'
		inject=read:eror=EIO no part called 'eror'
		inject=read:error=EWHAT error= needs a name
		inject=read:error=EIO:retval=1 takes one error or retval
		inject=read:error=EIO:when=3..2 when= needs FIRST
		inject=read:poke_exit=@arg7=00 poke_exit= needs up to 1024 bytes
		inject=read:error=EIO:syscall=unlink a call without effects
		fault=read:signal=INT use -e inject
	END
	exits 2 "$FTRACE_LIVE" --engine=perf -e fault=read touch ran 2>said
	has said 'needs the ptrace engine'
	[ ! -e ran ]
}
