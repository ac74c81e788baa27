#!/usr/bin/env bats
# Targets that need a machine of their own: cgroups, containers, sysctls and --all.
# shellcheck disable=SC2016

load ../cli/common
load ../cli/targets

CGROUPS=/sys/fs/cgroup
POD=6f1c2a9e-1111-2222-3333-444444444444

setup_file() {
	[ -n "${FTRACE_LIVE_GUEST-}" ] || skip "changes the machine: run it with make test-vm"
}

# An id of 64 digits that starts with the argument.
id_of() {
	printf '%-64s' "$1" | tr ' ' 0
}

# enter CGROUP COMMAND...
enter() {
	echo "$BASHPID" >"$1/cgroup.procs"
	exec "${@:2}"
}

# Leaves the path /MARK in the trace of a process that is in CGROUP for a moment only.
visit() {
	(enter "$1" test ! -e "/$2")
}

# resident CGROUP MARK [NAME]: a process that looks for /MARK again and again. With NAME, it has
# the mount that the kubelet makes for a container.
resident() {
	local loop='while :; do test -e "/$0"; sleep 0.2; done' log=kubelet/pods/$POD/containers/${3-}/1f
	mkdir -p "$1"
	if [ -n "${3-}" ]; then
		mkdir -p "${log%/*}" && touch "$log" log
		start enter "$1" unshare -m sh -c "mount --bind $log log; $loop" "$2"
		eventually grep -q "$POD" "/proc/$!/mountinfo"
	else
		start enter "$1" sh -c "$loop" "$2"
		eventually is_called $! sh
	fi
}

remove_cgroup() {
	xargs -r kill -KILL <"$1/cgroup.procs" 2>/dev/null || true
	rmdir "$1" 2>/dev/null
}

@test "--all answers who touches a file, and leaves out what reads the trace" {
	touch watched
	cp /bin/cat reader
	for engine in $KERNEL_ENGINES; do
		rm -f trace
		mkfifo "$engine"
		start sh -c './reader "$0" | ./reader >trace' "$engine"
		OUTPUT=$engine start_tracer --engine="$engine" --all -Y -e trace=read,write \
			--comm reader,head,ftrace-live
		head watched
		traced '<head>'
		stop_tracer
		lacks trace '<reader>'
		lacks trace '<ftrace-live>'
	done
	fails_with 1 "--all" "$FTRACE_LIVE" --all --engine=ptrace
}

@test "--all leaves out the shell that reads the trace, but not what it starts" {
	need_bpf
	touch watched
	exec 5< <(exec "$FTRACE_LIVE" --all -Y -P "$HERE/watched" --syscall-limit 1 2>&1)
	read -r -t 60 -u 5 line
	head watched
	read -r -t 60 -u 5 line
	[[ $line == *'<head>'*watched* ]]
}

@test "--all leaves out the terminal's other side" {
	need_bpf
	start python3 -c 'import os, sys
pid, master = os.forkpty()
pid or os.execv(sys.argv[1], sys.argv[1:])
while True: os.write(1, os.read(master, 4096))' \
		"$FTRACE_LIVE" --all -Y -e trace=read,write --comm 'python3,head' >trace </dev/null
	traced attached
	head -c 1 /etc/passwd
	traced '<head>'
	head -c 1 /etc/group
	traced /etc/group
	lacks trace '<python3>'
}

@test "a container of runc is caught though it dies at once, with paths of its own" {
	need_bpf
	local id
	id=$(id_of c0ffee)
	mkdir -p rootfs/bin
	cp "$(command -v busybox)" rootfs/bin/cat
	echo inside >rootfs/greeting
	runc spec
	jq --arg path "/docker/$id" '.process.terminal = false | .linux.cgroupsPath = $path |
		.process.args = ["/bin/cat", "/greeting", "/missing"]' config.json >changed
	mv changed config.json

	start_tracer --wait --container c0ffee -e trace=%file,close
	runc run "$id" >output </dev/null || true
	tracer_ends
	has output inside
	has trace 'execve("/bin/cat", ["/bin/cat", "/greeting", "/missing"]'
	has trace 'close(3</greeting>)'
	matches trace '"/missing".* ENOENT'
}

@test "runc runs a server from the files that it needed, under the profile of its calls" {
	local session
	mkdir site rootfs
	echo served >site/page
	session="busybox ip link set lo up; busybox httpd -f -p 127.0.0.1:8123 -h $PWD/site &
		until busybox wget -q -O - http://127.0.0.1:8123/page; do busybox sleep 0.2; done; kill \$!"
	unshare --net "$FTRACE_LIVE" --record run.ftl busybox sh -c "$session" >output
	"$FTRACE_LIVE" --replay run.ftl --report needs --format=list |
		tar -c --no-recursion -T - | tar -x -C rootfs
	"$FTRACE_LIVE" --replay run.ftl --report syscalls --format=seccomp >profile.json
	runc spec
	jq --slurpfile profile profile.json --arg session "$session; busybox mkdir /dev/shm/new" \
		'.process.terminal = false | .linux.seccomp = $profile[0] |
		.process.capabilities[] += ["CAP_NET_ADMIN"] |
		.process.args = ["busybox", "sh", "-c", $session]' config.json >changed
	mv changed config.json
	runc run under-profile >output 2>said </dev/null || true
	has output served || show_end_of said
	has said 'Function not implemented'
}

@test "a pod, and one container of it by name, through a restart" {
	need_bpf
	local pod=$CGROUPS/kubepods.slice/kubepods-burstable.slice/kubepods-burstable-pod${POD//-/_}.slice
	local app
	app=$pod/cri-containerd-$(id_of aa11).scope
	resident "$app" of-app app
	resident "$pod/cri-containerd-$(id_of aa22).scope" of-sidecar app-sidecar
	resident "$pod/crio-conmon-$(id_of aa11).scope" of-conmon

	fails_with 1 "$(id_of aa11), $(id_of aa22))" "$FTRACE_LIVE" --container aa
	fails_with 1 "aa1100000000, aa2200000000" "$FTRACE_LIVE" --container bb
	fails_with 1 "(it has: app, app-sidecar)" "$FTRACE_LIVE" --pod "$POD" --container ap
	fails_with 1 "$POD" "$FTRACE_LIVE" --pod 7

	start_tracer --pod 6f1c -e trace=%file
	traced of-app
	traced of-sidecar
	stop_tracer

	start_tracer --pod "$POD" --container app -e trace=%file
	traced of-app
	visit "$app" of-visitor
	traced of-visitor
	eventually remove_cgroup "$app"
	resident "$pod/cri-containerd-$(id_of aa33).scope" of-restarted app
	traced of-restarted
	stop_tracer
	lacks trace of-sidecar
	lacks trace of-conmon
}

@test "each engine takes who enters a cgroup later, in v1 too, and ends with the cgroup" {
	mkdir v1
	mount -t cgroup -o none,name=test none v1
	for engine in $ENGINES; do
		local container
		container=v1/docker/$(id_of d0)/kubepods/pod$POD/$(id_of 1e)
		mkdir -p "$container"
		start_tracer --engine="$engine" --container "containerd://$(id_of 1e)"
		resident "$container/below" of-member
		traced 'exited with 0'
		eventually remove_cgroup "$container/below"
		rmdir "$container"
		tracer_ends
	done
	umount v1
}

@test "a unit is followed through a restart, and --pgrep narrows a cgroup" {
	need_bpf
	local unit=$CGROUPS/system.slice/web.service
	resident "$unit" of-system
	resident "$CGROUPS/user.slice/user@1.service/web.service" of-user
	fails_with 1 "similar: web.service" "$FTRACE_LIVE" --unit wb

	start_tracer --unit web -e trace=%file
	traced of-system
	eventually remove_cgroup "$unit"
	resident "$unit" of-restarted
	traced of-restarted
	stop_tracer
	lacks trace of-user

	start enter "$unit" tail -f /dev/null
	eventually is_called $! tail
	for path in "$unit/" /system.slice; do
		start_tracer --cgroup "$path" --pgrep tail
		has notes "Process $(pgrep -x tail) attached"
		stop_tracer
	done

	# From a cgroup namespace of its own, only /proc tells of the others.
	resident "$CGROUPS/docker/$(id_of f00d)" of-container
	mkdir "$CGROUPS/debugger"
	start enter "$CGROUPS/debugger" unshare -Cm sh -c \
		'umount $1; mount -t cgroup2 none $1; exec "$0" --container f00d -o trace' \
		"$FTRACE_LIVE" "$CGROUPS"
	traced of-container
}

@test "CAP_BPF and CAP_PERFMON are enough for bpf at perf_event_paranoid=3, and Yama is named" {
	local capable=("${NOBODY[@]}" '--inh-caps=+bpf,+perfmon' '--ambient-caps=+bpf,+perfmon')
	need_bpf
	enter_public_directory
	equal "$(cat /proc/sys/kernel/perf_event_paranoid)" 3
	for option in -y -yy; do
		"${capable[@]}" ./ftrace-live "$option" -o trace cat /etc/passwd >/dev/null 2>notes
		has trace '</etc/passwd>, "root:'
		equal "$(cat notes)" ''
	done
	fails_with 1 perf_event_paranoid "${capable[@]}" ./ftrace-live --engine=perf true

	echo 2 >/proc/sys/kernel/yama/ptrace_scope
	as_nobody ./ftrace-live --check >outcome || status=$?
	echo 0 >/proc/sys/kernel/yama/ptrace_scope
	equal "$status" 1
	matches outcome '^ptrace +fails: .*ptrace_scope=2'
}

@test "a pid that is used again is not traced, and a CPU may go and come back" {
	local cpu=/sys/devices/system/cpu/cpu1/online pid latest
	mkfifo go
	for engine in $ENGINES; do
		start sh -c 'read -r _ <go; taskset -c 1 sh -c "exit 7"'
		local keeper=$!
		start sleep 100
		pid=$!
		start_tracer --engine="$engine" -p "$keeper,$pid"
		kill "$pid"
		wait "$pid" || true
		traced 'killed by SIGTERM'
		latest=$(cat /proc/sys/kernel/ns_last_pid)
		echo $((pid - 1)) >/proc/sys/kernel/ns_last_pid
		sh -c 'exit $(($$ == $0 ? 9 : 1))' "$pid" || equal $? 9
		# Bash forgets the tracer's status if a later child gets its pid.
		echo "$latest" >/proc/sys/kernel/ns_last_pid

		echo 0 >"$cpu"
		echo 1 >"$cpu"
		echo >go
		tracer_ends
		lacks trace 'exited with 9'
		has trace 'exit_group(7)'
	done
}

@test "a process that the OOM killer ends is said to be its victim" {
	echo +memory >$CGROUPS/cgroup.subtree_control || skip "the guest has no memory controller"
	mkdir $CGROUPS/starved && echo 16M >$CGROUPS/starved/memory.max
	exits 137 "$FTRACE_LIVE" --explain -e trace=none --record run.ftl -o trace \
		sh -c "echo \$\$ >$CGROUPS/starved/cgroup.procs; exec dd if=/dev/zero of=/dev/null bs=64M count=1"
	eventually remove_cgroup $CGROUPS/starved
	has <(grep -A1 'killed by SIGKILL' trace) ' sent by the OOM killer'
	"$FTRACE_LIVE" --replay run.ftl --report procs -o report
	has report 'killed by the OOM killer'
}
