# Shared by the tests of formats and filters, which play the scenes of tests/programs/lines.c.

# scene NAME OPTION...: traces one scene into the file "log". The tracer must end as it does.
scene() {
	local -A statuses=([abandon]=3 [outcomes]=143)
	exits "${statuses[$1]:-0}" "$FTRACE_LIVE" -o log "${@:2}" -- "$PROGRAMS/lines" "$1"
}

# Prints the log without its pids and padding, and with N for each number that varies.
steady() {
	sed -E 's/^[0-9]+ +//; s/\) +=/) =/; s/pipe:\[[0-9]+\]/pipe/; s/(getsid.*= |pid[= ])[0-9]+/\1N/' log
}

# The names of the calls in the log, on one line.
calls() {
	sed -nE 's/^[0-9]+ +(\w+)\(.*/\1/p' log | paste -sd ' '
}
