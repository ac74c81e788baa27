#!/usr/bin/env bats
# The syscalls of io_uring and AIO, bpf and perf_event_open are decoded as strace decodes them.

load common
load decoding

@test "bpf: what io_uring and AIO are given is decoded" {
	shows_what_is_printed bpf -- "$PROGRAMS/decode_rings"
}

@test "bpf: the attributes of bpf and perf_event_open are decoded" {
	shows_what_is_printed bpf -v -- "$PROGRAMS/decode_rings_bpf"
}

@test "bpf: what bpf answers is decoded" {
	shows_what_is_printed bpf -v -- "$PROGRAMS/decode_rings_bpf" answers
}

@test "ptrace: what io_uring and AIO are given is decoded" {
	shows_what_is_printed ptrace -- "$PROGRAMS/decode_rings"
}

@test "ptrace: what io_uring answers is decoded" {
	shows_what_is_printed ptrace -e inject=io_uring_register,io_uring_setup:retval=0 -- \
		"$PROGRAMS/decode_rings" answers
}

@test "ptrace: the attributes of bpf and perf_event_open are decoded" {
	shows_what_is_printed ptrace -v -- "$PROGRAMS/decode_rings_bpf"
}

@test "ptrace: what bpf answers is decoded" {
	shows_what_is_printed ptrace -v -- "$PROGRAMS/decode_rings_bpf" answers
}
