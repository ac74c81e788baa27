#!/usr/bin/env bats
# -k: the stack under each call.
# shellcheck disable=SC2317 # each_engine and eventually call the functions that they are given.

load common

CHAIN=$PROGRAMS/call_chain

# trace [OPTION...] -- COMMAND...: the stacks of getppid, in the file "trace".
trace() {
	"$FTRACE_LIVE" -k -e trace=getppid -o trace "$@"
}

# The functions in the trace, innermost first, with a line for each call. "?" has no name.
functions() {
	awk '!/^ > / { if (names) print substr(names, 2); names = "" }
	     /^ > \.\.\./ { names = names " ..."; next }
	     /^ > / { sub(/ \(deleted\)/, ""); sub(/^[^(]*\(/, ""); sub(/(\+0x[0-9a-f]+)?\)( \[0x.*)?$/, "")
		      names = names " " ($0 == "" ? "?" : $0) }
	     END { if (names) print substr(names, 2) }' trace
}

# Some stack has these functions in a row. They are a regular expression.
has_chain() {
	functions >chains
	matches chains "(^| )$1( |\$)"
}

is_whole() {
	lacks trace "cut short"
	lacks trace "[unknown]"
}

# build OUTPUT FLAG...: another build of the program.
build() {
	"${CC:-cc}" -D_GNU_SOURCE -O2 -fomit-frame-pointer -pthread -o "$@" \
		"$ROOT/tests/programs/call_chain.c" 2>/dev/null || skip "cannot build with ${*:2}"
}

each_engine() {
	local engine
	for engine in ptrace perf bpf; do
		need_engine "$engine"
		echo "engine: $engine"
		"$@" "--engine=$engine"
	done
}

@test "every engine unwinds a program without frame pointers, after it has ended" {
	check() {
		trace "$1" -- "$CHAIN" plain
		has_chain "getppid inner middle outer main [^ ]+ __libc_start_main _start"
		matches trace "^ > $CHAIN\(inner\+0x[0-9a-f]+\) \[0x[0-9a-f]+\]$"
		is_whole
	}
	each_engine check
}

@test "the program's frames are those of strace -k, to the offset" {
	need_command strace
	strace -k -e trace=getppid -o theirs "$CHAIN" plain || skip "strace has no -k"
	trace -- "$CHAIN" plain
	equal "$(grep -E "call_chain|getppid\+|start_main\+" trace)" \
		"$(grep -E "call_chain|getppid\+|start_main\+" theirs)"
}

@test "stacks go on through signal handlers, and follow threads and forks" {
	check() {
		trace "$1" -- "$CHAIN" signal
		has_chain "outer on_signal .* by_signal main"
		is_whole
		trace "$1" -- "$CHAIN" thread
		has_chain "outer in_thread"
		is_whole
		trace "$1" -- "$CHAIN" fork
		has_chain "outer by_fork main"
		is_whole
	}
	each_engine check
}

@test "an exec has the old program's stack, also when the filter waits for its result" {
	build first -no-pie
	build second -no-pie -Dmiddle=replaced
	check() {
		"$FTRACE_LIVE" "$1" -k -z -e trace=execve,getppid -o trace -- ./first exec ./second plain
		has_chain "execve by_exec main"
		has_chain "inner replaced outer main"
	}
	each_engine check
}

@test "every call of a shell has a whole stack, those of the loader, vfork and clone too" {
	check() {
		"$FTRACE_LIVE" "$1" -k -o trace -- sh -c "'$CHAIN' thread; '$CHAIN' signal; true"
		has_chain "getppid inner"
		is_whole
	}
	each_engine check
}

@test "a library that takes the place of an unloaded one has its own names" {
	check() {
		trace "$1" -z -- "$CHAIN" plugins "$PROGRAMS/libheavy.so" "$PROGRAMS/liblight.so"
		equal "$(functions | grep -o '[a-z]*_calls plugin_call_back by_plugins')" \
			"heavy_calls plugin_call_back by_plugins"$'\n'"light_calls plugin_call_back by_plugins"
	}
	each_engine check
}

@test "a stack that is deeper than the copy is marked" {
	trace -- "$CHAIN" deep
	has_chain "outer( recurse){20,} \.\.\."
	has trace " > ... (stack cut short)"
}

@test "-kk adds the file and the line of the call" {
	line=$(grep -n "the innermost line" "$ROOT/tests/programs/call_chain.c" | cut -d: -f1)
	trace -k -- "$CHAIN" plain
	matches trace "\(inner\+0x[0-9a-f]+\) \[0x[0-9a-f]+\] .*call_chain\.c:$line$"
}

@test "-kk gives inlined functions frames of their own, in text, in JSON and on a replay" {
	need_command jq
	line() { grep -n "the line in $1" "$ROOT/tests/programs/call_chain.c" | cut -d: -f1; }
	"$FTRACE_LIVE" -kk -e trace=getppid --record recording -- "$CHAIN" inline
	"$FTRACE_LIVE" -kk --replay recording -o trace
	has_chain "outer folded_twice folded by_inlining main"
	matches trace "\(folded_twice\) \[.*\.c:$(line folded_twice) \(inlined\)$"
	matches trace "\(by_inlining\+.*\.c:$(line by_inlining)$"
	"$FTRACE_LIVE" -kk --replay recording --format=json -o json
	equal "$(jq -r '.stack[]? | select(.inlined).function' json | xargs)" "folded_twice folded"
}

@test "a stack goes on from an alternate signal stack, and ends with its coroutine" {
	check() {
		trace "$1" -- "$CHAIN" altstack
		if [ "$1" = --engine=perf ]; then
			has_chain "outer on_signal .* \.\.\."
		else
			has_chain "outer on_signal .* by_alternate_stack main"
			is_whole
		fi
		trace "$1" -- "$CHAIN" coroutine
		has_chain "outer in_coroutine [^ ]+$"
		is_whole
	}
	each_engine check
}

@test "MiniDebugInfo names the frames of a stripped program, unless it is damaged" {
	need_command objcopy xz
	objcopy --only-keep-debug "$CHAIN" full
	objcopy --strip-debug full mini
	xz mini
	objcopy --strip-all --add-section .gnu_debugdata=mini.xz "$CHAIN" program
	trace -- ./program plain
	has_chain "getppid inner middle outer main"

	truncate -s -20 mini.xz
	objcopy --strip-all --add-section .gnu_debugdata=mini.xz "$CHAIN" damaged
	trace -- ./damaged plain
	has_chain "getppid \? \? \? \?"
}

@test "a stripped Go program has names, lines and whole stacks, through its signal handler too" {
	need_command go
	cat >program.go <<-'END'
		package main
		import "syscall"
		func folded() { syscall.Getppid() }
		//go:noinline
		func ask() { folded() }
		//go:noinline
		func interrupt() { syscall.Tgkill(syscall.Getpid(), syscall.Gettid(), syscall.SIGURG) }
		func init() { interrupt() }
		func main() { done := make(chan int); go func() { ask(); done <- 1 }(); <-done }
	END
	GOCACHE=$PWD/cache GOPATH=$PWD/path go build -ldflags='-s -w' -o program program.go
	check() {
		trace "$1" -k -- ./program
		has_chain "syscall.Getppid main.folded main.ask main.main.func1 runtime.goexit"
		matches trace "\(main\.folded\) .*program\.go:3 \(inlined\)$"
		matches trace "\(main\.ask\+.*program\.go:5$"
	}
	each_engine check
	[ "$(uname -m)" = x86_64 ] || return 0
	"$FTRACE_LIVE" --engine=ptrace -k -e trace=rt_sigreturn -o trace ./program
	has_chain "runtime.sigreturn[_a-z]* .* main.interrupt .* runtime.main runtime.goexit"
}

@test "a stripped program has names only from a debug file of the same build" {
	need_command objcopy
	build other -g -Wl,--build-id -Dinner=wrong
	build full -g -Wl,--build-id
	objcopy --only-keep-debug full program.debug
	objcopy --strip-all --add-gnu-debuglink=program.debug full program
	trace -k -- ./program plain
	matches trace "program\(inner\+.*call_chain\.c:"

	objcopy --only-keep-debug other program.debug
	trace -- ./program plain
	has_chain "getppid \? \? \? \? [^ ]+ __libc_start_main \?"
	is_whole
}

@test "a debug file is found by its build id" {
	need_root
	need_command objcopy
	[ -d /usr/lib/debug ] || skip "there is no /usr/lib/debug to mount over"
	build full -g -Wl,--build-id=0xab12345678901234
	mkdir -p debug/.build-id/ab
	objcopy --only-keep-debug --compress-debug-sections full debug/.build-id/ab/12345678901234.debug
	objcopy --strip-all full program
	unshare -m sh -c 'mount --bind debug /usr/lib/debug && exec "$@"' - \
		"$FTRACE_LIVE" -kk -e trace=getppid -o trace -- ./program plain
	matches trace "program\(inner\+.*call_chain\.c:"
}

@test "CFI in .debug_frame, frame pointers alone, and static programs all unwind" {
	for flags in "-g -fno-asynchronous-unwind-tables" "-static" \
		"-fno-asynchronous-unwind-tables -O0 -fno-omit-frame-pointer"; do
		read -ra words <<<"$flags"
		build program "${words[@]}"
		trace -- ./program plain
		has_chain "[_a-z]*getppid inner middle outer main"
	done
}

@test "a 32-bit program unwinds through the vdso" {
	build program -m32 -idirafter /usr/include/x86_64-linux-gnu
	./program plain || skip "this kernel runs no 32-bit programs"
	check() {
		trace "$1" -- ./program signal
		has_chain "getppid inner middle outer on_signal"
		has trace " > [vdso]("
	}
	each_engine check
	trace --engine=ptrace -- ./program signal
	has_chain "__kernel_vsyscall getppid .* by_signal main .* _start"
}

@test "C++ names are demangled" {
	need_command c++
	cat >program.cc <<-'END'
		#include <unistd.h>
		namespace shop { template <class T> struct Cart { int add(T, const char *) { return getppid(); } }; }
		int main() { return !shop::Cart<long>().add(1, ""); }
	END
	c++ -o program program.cc
	trace -- ./program
	has trace "(shop::Cart<long>::add(long, char const*)+0x"
}

@test "a JIT's code is named by the latest line of its perf map" {
	check() {
		map=$(trace "$1" -- "$CHAIN" jit)
		rm "$map"
		has_chain "outer JS:\*handler app.js:7 by_jit main"
		has trace " > [jit](JS:"
	}
	each_engine check
}

# Starts a command that runs "call_chain prompt", attaches to it, and has it make one call.
attach_and_prompt() {
	local program tracer
	rm -f prompts ready trace
	mkfifo prompts
	"${@:2}" <prompts >ready 3>&- &
	program=$!
	STARTED+=("$program")
	exec 4>prompts
	eventually grep -qs ready ready
	$BEFORE_ATTACH
	"$FTRACE_LIVE" "$1" -k -e trace=getppid -o trace -p "$program" 3>&- 4>&- &
	tracer=$!
	STARTED+=("$tracer")
	prompt() { echo >&4 && grep -qs getppid trace; }
	eventually prompt
	exec 4>&-
	wait "$tracer"
}

@test "a running program whose file was replaced keeps its own names" {
	build other -Dinner=wrong
	replace() { cp other new && mv new program; }
	check() {
		rm -f program && cp "$CHAIN" program
		BEFORE_ATTACH=replace attach_and_prompt "$1" ./program prompt
		has_chain "inner middle outer by_prompt main"
		lacks trace wrong
	}
	each_engine check
}

@test "the call that a process is blocked in at the attach has its stack" {
	check() {
		start sleep 600
		eventually grep -qs nanosleep "/proc/$!/wchan"
		"$FTRACE_LIVE" "$1" -k --timeout 0.1s -o trace -p "$!"
		has_chain "clock_nanosleep .* __libc_start_main"
	}
	each_engine check
}

@test "a file that only a container can see is found through its root" {
	need_root
	mkdir private
	build private/program -Dinner=wrong
	enter="mount -t tmpfs none private && cp '$CHAIN' private/program"
	check() {
		attach_and_prompt "$1" unshare -m sh -c "$enter && exec private/program prompt"
		has_chain "inner middle outer by_prompt main"
		trace "$1" -- unshare -m sh -c "$enter && private/program loop 1; sleep 0.3"
		lacks trace wrong
	}
	each_engine check
}

@test "a program that is overwritten as soon as it ends never gets the next one's names" {
	build one -no-pie
	build two -no-pie -Dinner=second
	trace -- sh -c 'for i in 1 2 3 4 5 6 7 8; do
		cp one program; ./program plain; cp two program; ./program fork; done'
	functions >chains
	equal "$(grep -c '^getppid' chains)" 17
	lacks chains "inner middle outer by_fork"
	lacks chains "second middle outer main"
}

@test "a recording replays its frames when the program is gone" {
	cp "$CHAIN" program
	"$FTRACE_LIVE" -kk -e trace=getppid --record recording -- ./program plain
	rm program
	"$FTRACE_LIVE" -kk --replay recording -o trace
	has_chain "getppid inner middle outer main"
	has trace "call_chain.c:"
}

@test "calls that are lost under -k are counted" {
	need_engine bpf
	trace --engine=bpf --buffer-size=128K -- "$CHAIN" loop 20000 2>errors
	lost=$(tail -n 1 errors | sed -nE 's/.*lost ([0-9]+) call.*/\1/p')
	equal "$(($(grep -c '^[^ ].*getppid(\|^getppid(' trace) + ${lost:-0}))" 20000
}

@test "frames keep their names while the output stalls, with few fds to spare" {
	"$FTRACE_LIVE" -k -o trace -- "$CHAIN" signal
	once=$(functions | grep -c 'by_signal main')
	mkfifo pipe
	exec 5<>pipe
	# shellcheck disable=SC2016
	start prlimit --nofile=100 "$FTRACE_LIVE" -k -o pipe -- \
		sh -c 'for _ in $(seq 100); do "$0" signal; done; touch ended' "$CHAIN" 2>notes 5>&-
	eventually test -e ended
	exec 6<pipe 5>&-
	cat <&6 >trace
	equal "$(functions | grep -c 'by_signal main')" "$((100 * once))"
	lacks notes 'no names'
}
