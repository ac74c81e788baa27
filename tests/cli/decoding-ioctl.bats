#!/usr/bin/env bats
# The requests and arguments of ioctl. decode_ioctl prints the lines that it expects.

load common

export TZ=UTC

# Arguments: the engine, the program's mode or "", and options.
has_expected_lines() {
	local engine=$1 mode=$2
	shift 2
	need_engine "$engine"
	"$FTRACE_LIVE" --engine="$engine" -o trace --whole-lines -a0 -e trace=ioctl "$@" -- \
		"$PROGRAMS/decode_ioctl" ${mode:+"$mode"} >expected
	sed -E 's/^[0-9]+ +//; s/^(ioctl\([0-9]+)<[^,]*/\1/; s/\) = [^=]*$/)/' trace >calls
	(($(wc -l <expected) >= 40))
	equal "$(grep -vxFf calls expected)" ""
}

@test "bpf: ioctls that fail show what they were given" {
	has_expected_lines bpf ""
}

@test "ptrace: ioctls that fail show what they were given" {
	has_expected_lines ptrace ""
}

# Only ptrace can inject a result.
@test "ptrace: ioctls that succeed show their answers" {
	has_expected_lines ptrace answered -e inject=ioctl:retval=0
}

@test "ptrace: with -v, ioctls show whole structs and the data after them" {
	has_expected_lines ptrace verbose -v -e inject=ioctl:retval=0
}

@test "ioctls are valid JSON" {
	"$FTRACE_LIVE" --engine=ptrace --format=json -o trace -v -e trace=ioctl -e inject=ioctl:retval=0 -- \
		"$PROGRAMS/decode_ioctl" verbose >expected
	jq -e . trace >/dev/null
	has trace '"target_type":"linear"'
}
