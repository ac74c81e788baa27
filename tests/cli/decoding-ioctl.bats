#!/usr/bin/env bats
# The requests and arguments of ioctl. decode_ioctl prints the lines that it expects.

load common
load decoding

export TZ=UTC

# Arguments: the engine, the program's mode or "", and options.
has_expected_lines() {
	shows_what_is_printed "$1" -e decode-fds=none -e trace=ioctl "${@:3}" -- "$PROGRAMS/decode_ioctl" ${2:+"$2"}
	(($(wc -l <expected) >= 40))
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
