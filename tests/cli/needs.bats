#!/usr/bin/env bats
# --report needs and --report syscalls, judged by running the program with nothing else.

load common

# Runs a command in work/, and again in a chroot that has only what it needed.
runs_in_chroot() {
	need_root
	mkdir -p work root
	cp -a work before
	(cd work && "$FTRACE_LIVE" --report needs --format=list -o ../list -- "$@" >../expected)
	rm -r work
	mv before work
	tar -c --no-recursion -T list 2>complaints | tar -x -C root
	lacks complaints Cannot
	[ -s expected ]
	unshare --root=root --wd="$HERE/work" "$@" >got
	diff expected got
}

@test "python3 runs in a chroot of what it needed, through a script and its interpreter" {
	mkdir work
	printf '#!/usr/bin/env python3\nimport json, ssl, sqlite3\nprint(json.load(open("in\\\\\\n put")))\n' >work/app
	echo '[42]' >work/$'in\\\n put'
	chmod +x work/app
	PATH=/usr/sbin:/usr/bin runs_in_chroot ./app
	lacks list os-release
}

@test "so does git, and what it made is not listed" {
	need_command git
	mkdir work
	echo text >work/file
	runs_in_chroot sh -c 'git init -q . && git add file &&
		git -c user.name=n -c user.email=e commit -qm first && git ls-files -s'
	lacks list "$HERE/work/.git"
}

@test "so does sqlite3" {
	need_command sqlite3
	mkdir work
	sqlite3 work/db 'create table t(a); insert into t values (7)'
	runs_in_chroot sqlite3 db 'insert into t values (8); select sum(a) from t'
}

@test "a file that was only looked at is needed, and an output is not" {
	touch marker stale unused
	"$FTRACE_LIVE" --report needs --format=json -o json sh -c '[ -e marker ] && echo >stale && echo >new && cat new'
	equal "$(jq -r '.files[] | select(.path | startswith($ENV.PWD + "/")) | .path + " " + .how[0]' json)" \
		"$HERE/marker looked_at"
}

@test "the policies have the calls that never return, and those still blocked" {
	"$FTRACE_LIVE" --record run.ftl --timeout 1 sh -c '/bin/true; exec timeout 2 sleep 9' || true
	"$FTRACE_LIVE" --replay run.ftl --report syscalls --format=seccomp >profile
	jq -r '.syscalls[0].names[]' profile >names
	has names exit_group
	has names clock_nanosleep
	lacks names socket
	"$FTRACE_LIVE" --replay run.ftl --report syscalls --format=systemd >unit
	has unit "SystemCallFilter=$(xargs <names)"
}

@test "a list or a profile is refused after a filter or a loss, before the command runs" {
	exits 1 "$FTRACE_LIVE" -Z --report needs --format=list touch ran 2>said
	[ ! -e ran ]
	has said 'would be incomplete'
	"$FTRACE_LIVE" --record run.ftl true
	head -c -9 run.ftl >cut.ftl
	exits 1 "$FTRACE_LIVE" --replay cut.ftl --report syscalls --format=seccomp >profile
	[ ! -s profile ]
	exits 2 "$FTRACE_LIVE" --replay run.ftl --report files --format=list
}
