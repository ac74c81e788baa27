#!/usr/bin/env bats
# Netlink messages are decoded as strace decodes them. The program prints the text that it expects.

load common

trace_messages() {
	local engine=$1
	shift
	need_engine "$engine"
	"$FTRACE_LIVE" --engine="$engine" -o trace -e trace=sendto "$@" -- \
		"$PROGRAMS/decode_netlink" >expected
	[ -s expected ] || skip "the kernel has no netlink"
}

has_every_message() {
	local message
	while IFS= read -r message; do
		has trace ", $message"
	done <expected
}

@test "bpf: the messages of each netlink protocol are decoded" {
	trace_messages bpf
	has_every_message
}

@test "ptrace: the messages of each netlink protocol are decoded" {
	trace_messages ptrace
	has_every_message
}

@test "-X verbose gives numbers to indexes, subsystems and hardware addresses" {
	trace_messages ptrace -X verbose
	has trace '[[0 /* IPV4_DEVCONF_FORWARDING-1 */]=1]'
	has trace '"\x01\x02\x03\x04\x05\x06\x07\x08" /* 01:02:03:04:05:06:07:08 */'
	if grep -q NFT_MSG expected; then
		has trace 'nlmsg_type=0xa /* NFNL_SUBSYS_NFTABLES */<<8|0xa /* NFT_MSG_GETSET */'
	fi
}

@test "netlink messages are valid JSON, however deep they nest" {
	need_command jq
	trace_messages ptrace --format=json
	equal "$(jq -c 'select(.name == "sendto")' trace | wc -l)" "$(wc -l <expected)"
	jq -es '[.. | .nla_type?.names?[0]?] | index("IFLA_BR_MAX_AGE")' trace
}
