#!/usr/bin/env bats
# Socket addresses, options, protocols and control messages are decoded as strace decodes them.

load common
load decoding

@test "bpf: addresses, options and control messages of many kinds are decoded" {
	shows_what_is_printed bpf -- "$PROGRAMS/decode_sockets"
}

@test "ptrace: addresses, options and control messages of many kinds are decoded" {
	shows_what_is_printed ptrace -- "$PROGRAMS/decode_sockets"
}

@test "ptrace: the answers of getsockopt are decoded, even if they are cut short" {
	shows_what_is_printed ptrace -v -e inject=getsockopt:retval=0 -- \
		"$PROGRAMS/decode_sockets" answers
}

@test "-X raw and -X verbose show hardware addresses and call signs as bytes" {
	"$FTRACE_LIVE" -X raw -o trace -e connect -- "$PROGRAMS/decode_sockets" >/dev/null
	has trace 'rc_bdaddr="\x01\x02\x03\x04\x05\x06", rc_channel=7'
	has trace 'sll_protocol="\x00\x03", '
	"$FTRACE_LIVE" -X verbose -o trace -e connect -- "$PROGRAMS/decode_sockets" >/dev/null
	has trace 'rc_bdaddr="\x01\x02\x03\x04\x05\x06" /* 01:02:03:04:05:06 */'
	has trace 'sax25_call={ax25_call="\x82\x84\x40\x40\x40\x40\x06"} /* AB-3 */'
}
