#!/usr/bin/env bats
# Which file a report or -P means. The judge is the filesystem.
# shellcheck disable=SC2016

load common
load reports

row() {
	printf '.files[] | select(.path == $here + "/%s")' "$1"
}

# judge MODE ARGUMENT...: with the engine that choose_engine picks.
judge() {
	need_command python3
	choose_engine
	FTRACE_LIVE=$FTRACE_LIVE python3 "$BATS_TEST_DIRNAME/judge_files.py" "$ENGINE" "$@"
}

judge_random() {
	need_root
	need_command python3
	FTRACE_LIVE=$FTRACE_LIVE PROGRAMS=$PROGRAMS unshare -m \
		python3 "$BATS_TEST_DIRNAME/judge_files.py" "$1" random "${@:2}"
}

@test "random programs: files, leaks and -P agree with the filesystem, with bpf" {
	need_bpf
	# shellcheck disable=SC2086
	judge_random bpf ${SEEDS:-2 8}
}

@test "random programs: files, leaks and -P agree with the filesystem, with ptrace" {
	# shellcheck disable=SC2086
	judge_random ptrace ${SEEDS:-9}
}

@test "what git, tar and gzip change is what the report says" {
	need_command git gzip
	mkdir -p tree/work/sub
	seq 1000 >tree/work/sub/numbers
	ln -s sub/numbers tree/work/link
	HOME=$HERE judge command tree sh -ec 'cd tree/work; git init -q; git add .
		git -c user.name=test -c user.email=test@example.org commit -qm first; git gc -q'
	judge command tree sh -ec 'cd tree; tar cf work.tar work; gzip work.tar; tar xf work.tar.gz
		rm -r work/sub'
}

@test "what python3 -m venv creates is what the report says" {
	need_command python3
	python3 -c 'import venv' || skip "this Python has no venv"
	mkdir tree
	judge command tree python3 -m venv --without-pip tree/env
}

@test "what npm installs from a folder is what the report says" {
	need_command npm
	mkdir -p tree/app tree/library
	echo '{"name": "library", "version": "1.0.0", "bin": {"tool": "tool.js"}}' >tree/library/package.json
	echo '#!/usr/bin/env node' >tree/library/tool.js
	echo '{"name": "app", "version": "1.0.0"}' >tree/app/package.json
	HOME=$HERE judge command tree npm install --prefix tree/app --offline --no-audit --no-fund \
		--no-update-notifier --install-links "$HERE/tree/library"
}

@test "writes to a rotated log stay with the deleted file" {
	report files -- sh -c 'exec 3>d.log; rm d.log; : >d.log; echo hello >&3'
	is "[$(row d.log) | [.gone, .written_bytes]] | sort" '[[null,0],["deleted",6]]'
	has text "$HERE/d.log (deleted)"
}

@test "a file is created only if it was not there" {
	need_command flock
	touch existing
	report files -- sh -c 'touch a; : >>b; flock c true; echo x >existing'
	is '[.files[] | select(.did | index("created")) | .path | ltrimstr($here)] | sort' '["/a","/b","/c"]'
	is "$(row existing) | .did" '["written"]'
}

@test "a script, its interpreter and the loader are all run" {
	printf '#!/bin/sh\n' >script
	chmod +x script
	report files -- ./script
	loader=$(ldd /bin/sh | grep -o '/[^ ]*ld-linux[^ ]*' | tail -n 1)
	is '[.files[] | select(.did | index("run")) | .path] | sort | join(" ")' \
		"$(realpath script /bin/sh "$loader" | LC_ALL=C sort | xargs)"
}

@test "after a symbolic link, .. leads to the parent of its target" {
	mkdir -p deep/inner
	ln -s deep/inner link
	touch victim deep/victim
	report files -- rm link/../victim
	is '[.files[] | select(.gone) | .path]' "[\"$HERE/deep/victim\"]"
}

@test "in a chroot, a path starts from that root" {
	need_root
	need_command python3
	mkdir -p jail/etc
	touch jail/etc/passwd
	report files -- python3 -c 'import os; os.chroot("jail"); os.unlink("/etc/passwd")'
	is '[.files[] | select(.gone) | .path]' "[\"$HERE/jail/etc/passwd\"]"
}

@test "-P means the file, through a bind mount, a hard link and /proc/self" {
	need_root
	mkdir real alias
	touch real/file other
	ln real/file twin
	"$FTRACE_LIVE" -P real/file -e trace=write -o trace unshare -m sh -c 'mount --bind real alias
		echo 1 >alias/file; echo 2 >twin; exec 5<real/file; echo 3 >/proc/self/fd/5; echo 4 >other'
	equal "$(grep -o '"[0-9]' trace | tr -d '"\n')" 123
	"$FTRACE_LIVE" -P /proc/self/status -e trace=read -o trace cat /proc/self/status >/dev/null
	has trace '"Name:'
}

@test "-P follows a Unix socket from its address to its traffic, and bind creates a file" {
	need_command python3
	talk='import socket
server, client, other = (socket.socket(socket.AF_UNIX) for _ in range(3))
server.bind("app.sock"); server.listen(); client.connect("app.sock")
client.send(b"wanted"); server.accept()[0].recv(9)
pair = socket.socketpair(); pair[0].send(b"unrelated")'
	"$FTRACE_LIVE" -P "$HERE/app.sock" -e trace=sendto,recvfrom -o trace python3 -c "$talk"
	equal "$(grep -c '"wanted"' trace)" 2
	lacks trace unrelated
	rm app.sock
	report files -- python3 -c "$talk"
	is "$(row app.sock) | .did" '["created"]'
}

@test "-P expands ~, and says so if nothing matched" {
	# shellcheck disable=SC2088
	HOME=$HERE "$FTRACE_LIVE" -P '~/file' -o trace touch file 2>said
	has trace "$HERE/file>"
	lacks said 'no call matched'
	"$FTRACE_LIVE" -P absent -o trace touch file 2>said
	has said 'no call matched'
}

@test "a path is never put together from two moments" {
	need_bpf
	need_engine bpf
	(($(nproc) > 1)) || skip "needs two CPUs"
	"$FTRACE_LIVE" --engine=bpf -e trace=lseek -o trace "$PROGRAMS/moving_file" 100000
	has trace "$HERE/there/file>"
	lacks trace /away/
}
