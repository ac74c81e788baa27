#!/usr/bin/env bats
# The ways of shipping the program, from what `make` has built.
load common

project_make() {
	[ "$(realpath "$FTRACE_LIVE")" = "$(realpath "$ROOT/ftrace-live")" ] || skip "only the usual build is shipped"
	env -u MAKEFLAGS -u MAKELEVEL make -s -C "$ROOT" "$@"
}

traces_a_read() {
	echo hello >file
	"$1" -o trace -e trace=read head -n 1 file
	has trace "<$HERE/file>, \"hello\\n\""
}

@test "install honours DESTDIR and PREFIX, and uninstall leaves no file" {
	project_make install DESTDIR="$HERE/a stage" PREFIX=/opt/x
	equal "$(cd "a stage/opt/x" && find . -type f -printf '%m %P\n' | LC_ALL=C sort)" \
		"644 share/bash-completion/completions/ftrace-live
644 share/fish/vendor_completions.d/ftrace-live.fish
644 share/man/man1/ftrace-live.1
644 share/zsh/site-functions/_ftrace-live
755 bin/ftrace-live"
	traces_a_read "a stage/opt/x/bin/ftrace-live"

	project_make uninstall DESTDIR="$HERE/a stage" PREFIX=/opt/x
	equal "$(find "a stage" -type f)" ""
}

@test "the package depends on its libraries, and its program traces" {
	need_command dpkg-deb dpkg-shlibdeps
	project_make deb
	local package
	package=$(echo "$ROOT/build/ftrace-live_$("$FTRACE_LIVE" -V | cut -d' ' -f2)"_*.deb)
	dpkg-deb --field "$package" Depends >depends
	for library in libc6 libbpf1 libdw1 libzstd1 libtraceevent1 libaudit1 libncursesw6; do
		has depends "$library "
	done
	dpkg-deb --extract "$package" unpacked
	[ -e unpacked/usr/share/man/man1/ftrace-live.1.gz ]
	[ -e unpacked/usr/share/zsh/vendor-completions/_ftrace-live ]
	traces_a_read unpacked/usr/bin/ftrace-live
}

@test "the static program traces, records and replays in an empty root" {
	need_root
	project_make static
	mkdir root
	cp "$ROOT/build/ftrace-live-static" root/ftrace-live
	chroot root /ftrace-live --engine=auto --record /run.ftl /ftrace-live -V
	chroot root /ftrace-live --replay /run.ftl -o /trace
	matches root/trace ' write\(1.* = [0-9]+$'
	has root/trace '+++ exited with 0 +++'

	mkdir root/etc
	echo 'visitor:x:4321:4321::/:/bin/sh' >root/etc/passwd
	echo 'passwd: nis' >root/etc/nsswitch.conf
	chroot root /ftrace-live --engine=ptrace -o /trace -u visitor /ftrace-live -V
	matches root/trace ' write\(1.*, "ftrace-live '
}
