# Shared by the tests whose programs print the lines that they expect.

# shows_what_is_printed ENGINE OPTION... -- PROGRAM: the trace has each line that the program prints.
shows_what_is_printed() {
	local status=0
	need_engine "$1"
	"$FTRACE_LIVE" --engine="$1" -o trace --whole-lines -a0 -y "${@:2}" >expected </dev/null ||
		status=$?
	[ "$status" != 77 ] || skip "the kernel does not allow what the program needs"
	equal "$status" 0
	[ -s expected ]
	sed -E 's/^[0-9]+ +//; s/\) = [^=]*$/)/' trace >calls
	equal "$(grep -vxFf calls expected)" ""
}
