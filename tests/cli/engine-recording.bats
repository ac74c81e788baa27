# A replay prints what the live run printed, whichever engine made the recording.
load common
load faults

ENGINE=${ENGINE:-bpf}
TRACER=("$FTRACE_LIVE" "--engine=$ENGINE")

# Forks, execs, signals, a call that blocks, one that a kill ends, and files.
# shellcheck disable=SC2016
SCRIPT='sleep 30 & echo text >file; cat file missing | wc -c; sleep 0.3; kill $!; wait; ls -l'

replays_alike() {
	need_engine "$ENGINE"
	"${TRACER[@]}" --record run.ftl -o live "$@" -- sh -c "$SCRIPT" >said 2>&1
	"$FTRACE_LIVE" --replay run.ftl -o again "$@"
	[ -s live ]
	diff live again
}

@test "lines replay byte for byte" {
	replays_alike -ttt -T -yy -Y -i -v -s 100
	has live "+++ killed by SIGTERM +++"
}

@test "JSON replays byte for byte" {
	replays_alike --format=json
}

@test "a trace that is filtered by results replays byte for byte" {
	replays_alike -Z -tt
	has live ENOENT
}

@test "a summary replays byte for byte" {
	replays_alike -c
}

@test "a pause holds back calls until the resume" {
	need_engine "$ENGINE"
	mkfifo go end
	start "${TRACER[@]}" --control socket --paused --record run.ftl -o live -e trace=exit_group -- \
		sh -c '(exit 11); echo >ready; read -r _ <go; (exit 12); read -r _ <end; (exit 13)'
	tracer=$!
	eventually test -s ready
	"$FTRACE_LIVE" --control socket --send resume
	echo >go
	eventually holds live "exit_group(12)"
	"$FTRACE_LIVE" --control socket --send pause
	echo >end
	wait "$tracer" || equal $? 13
	lacks live "exit_group(11)"
	lacks live "exit_group(13)"
	"$FTRACE_LIVE" --replay run.ftl -o replayed
	diff live replayed
}
