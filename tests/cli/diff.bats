#!/usr/bin/env bats
# --diff, on real programs. Each test knows what it changed between the two runs.

load common

# record NAME COMMAND...
record() {
	"$FTRACE_LIVE" -qqq --record "$HERE/$1.ftl" -- "${@:2}" >"$HERE/printed" 2>&1 || true
}

same() {
	exits 0 "$FTRACE_LIVE" --diff "$HERE/good.ftl" "$HERE/bad.ftl" >"$HERE/diff" ||
		show_end_of "$HERE/diff"
	[ ! -s "$HERE/diff" ]
}

leads_with() {
	exits 1 "$FTRACE_LIVE" --diff good.ftl bad.ftl >differences
	equal "$(head -n 1 differences | tr -s ' ')" "$1" || show_end_of differences
}

# Runs a command in two fresh checkouts at different depths, which prepare() fills.
in_two_places() {
	mkdir -p one/project other/deeper/place
	(cd one/project && prepare && record good "$@")
	(cd other/deeper/place && prepare && record bad "$@")
	same
}

@test "two runs of git show nothing" {
	need_command git
	prepare() { seq 100 >numbers; }
	in_two_places sh -c 'git init -q . && date +%N >now && git add . &&
		git -c user.name=n -c user.email=e commit -qm first && git status && git log'
	has printed first
}

@test "nor do two that pack objects with other hashes" {
	need_command git
	# git reads a file again if it is no older than the index, as it is in one of these.
	prepare() { git init -q . && echo "$PWD" >place && touch -d "$((age -= 2)) hours" place; }
	age=3
	in_two_places sh -c 'git add . && git -c user.name=n -c user.email=e commit -qm first && git gc -q'
	ls one/project/.git/objects/pack/*.pack
}

@test "a random name is seen through where it comes back" {
	prepare() {
		cat >app.py <<-'END'
			import os, subprocess, tempfile
			name = os.path.basename(tempfile.mkdtemp(dir=".", suffix=".dir")).removesuffix(".dir")
			subprocess.run(["true", f"{name}/fast", f"objects/{name}.o"])
		END
	}
	in_two_places python3 -B app.py
}

@test "what a handler's return leaves in the result's register is no refusal" {
	cat >resume.c <<-'END'
		#define _GNU_SOURCE
		#include <signal.h>
		#include <unistd.h>
		static void handle(int signo, siginfo_t *info, void *context) {
		#ifdef __x86_64__
			((ucontext_t *)context)->uc_mcontext.gregs[REG_RAX] = -(lseek(0, 0, SEEK_END) > 0);
		#endif
		}
		int main(void) {
			sigaction(SIGUSR1, &(struct sigaction){ .sa_sigaction = handle, .sa_flags = SA_SIGINFO }, 0);
			raise(SIGUSR1);
		}
	END
	cc -o resume resume.c
	record good ./resume </dev/null
	record bad ./resume <resume.c
	same
}

@test "two runs of a parallel make show nothing" {
	prepare() {
		for name in a b c d e; do echo "int $name;" >$name.c; done
		echo 'int main(void) { return 0; }' >app.c
		# shellcheck disable=SC2016
		printf 'CFLAGS = -I$(CURDIR)\napp: app.o a.o b.o c.o d.o e.o\n' >Makefile
	}
	in_two_places env -u MAKEFLAGS make -j4
	[ -x one/project/app ]
}

@test "two runs of python3 show nothing, with temporary names, ports and workers" {
	prepare() {
		cat >app.py <<-'END'
			import multiprocessing, os, socket, subprocess, tempfile
			with tempfile.TemporaryDirectory() as place, socket.create_server(("127.0.0.1", 0)) as server:
			    name = f"{place}/{os.getpid()}.txt"
			    open(name, "w").close()
			    socket.create_connection(server.getsockname()).close()
			    subprocess.run(["ls", name, str(server.getsockname()[1])], env={"PLACE": place})
			    with multiprocessing.Pool(3) as pool:
			        print(pool.map(abs, [-1, -2]))
		END
	}
	in_two_places python3 -B app.py
	has printed '[1, 2]'
}

@test "two runs of node show nothing" {
	need_command node
	prepare() {
		cat >app.js <<-'END'
			const server = require("http").createServer((q, a) => a.end("ok")).listen(0, "127.0.0.1", () =>
			  require("http").get({ host: "127.0.0.1", port: server.address().port, agent: false }, a => {
			    a.pipe(process.stdout); server.close(); require("fs").rmdirSync(require("fs").mkdtempSync("t")) }))
		END
	}
	in_two_places node app.js
	has printed ok
}

@test "a variable comes first, and its value shows only if it was recorded" {
	echo 'import os; exit("MODE" in os.environ)' >app.py
	record good python3 app.py
	MODE=fast record bad python3 app.py
	leads_with 'env python3 MODE unset -> set'
	equal "$(tail -n 1 differences | tr -s ' ')" 'exit python3 0 -> 1'
	MODE=slow record good python3 app.py
	leads_with 'env python3 MODE set -> changed'
	MODE=slow "$FTRACE_LIVE" -v --record good.ftl sh -c 'true | env' >printed
	MODE=fast "$FTRACE_LIVE" -v --record bad.ftl sh -c 'true | env' >printed
	leads_with 'env sh MODE "slow" -> "fast"'
	equal "$(wc -l <differences)" 1
}

@test "a missing file comes first, under either home" {
	mkdir home work
	export HOME=$HERE/home
	touch home/.apprc
	echo 'import os; open(os.path.expanduser("~/.apprc"))' >app.py
	record good python3 app.py
	rm home/.apprc
	record bad python3 app.py
	leads_with 'file python3 ~/.apprc read -> ENOENT'
	exits 1 "$FTRACE_LIVE" --diff good.ftl bad.ftl --format=json >json
	equal "$(jq -c '.differences[0] | [.kind, .good, .bad]' json)" '["file","read","ENOENT"]'
}

@test "a permission comes first" {
	printf '#!/bin/sh\n' >tool
	chmod 755 tool
	record good sh -c './tool && ls'
	chmod 644 tool
	record bad sh -c './tool && ls'
	leads_with 'file sh ./tool run -> EACCES'
}

@test "another library comes first" {
	mkdir v1 v2
	for version in 1 2; do
		echo "int version(void) { return $version - 1; }" | cc -shared -fPIC -xc - -o v$version/libv.so
	done
	echo 'int version(void); int main(void) { return version(); }' |
		cc -xc - -Lv1 -lv -Wl,-rpath,"$HERE/v1:$HERE/v2" -o app
	record good ./app
	rm v1/libv.so
	record bad ./app
	leads_with 'lib app libv.so ./v1/libv.so -> ./v2/libv.so'
}

@test "a refused connection comes first, although the port is another" {
	echo 'import socket, sys; socket.create_connection(("127.0.0.1", int(sys.argv[1])), 9)' >client.py
	for run in good bad; do
		python3 - "$FTRACE_LIVE" $run <<-'END'
			import socket, subprocess, sys
			server = socket.socket()
			server.bind(("127.0.0.1", 0))
			if sys.argv[2] == "good":
			    server.listen()
			port = str(server.getsockname()[1])
			open("port", "w").write(port)
			subprocess.run([sys.argv[1], "--record", sys.argv[2] + ".ftl", "python3", "client.py", port])
		END
	done
	leads_with "net python3 tcp 127.0.0.1:$(cat port) connected -> ECONNREFUSED"
}

@test "trouble is status 2, and a gap is told" {
	record good true
	exits 2 "$FTRACE_LIVE" --diff good.ftl missing.ftl
	exits 2 "$FTRACE_LIVE" --diff good.ftl
	exits 2 "$FTRACE_LIVE" --diff good.ftl good.ftl -o good.ftl
	"$FTRACE_LIVE" --replay good.ftl -e trace=!brk --record bad.ftl
	"$FTRACE_LIVE" --diff good.ftl bad.ftl 2>said
	has said 'bad.ftl was filtered, so the comparison is incomplete'
}
