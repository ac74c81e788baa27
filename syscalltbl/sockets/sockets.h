/* What the decoders of socket addresses, options and control messages share. */
#pragma once

#include "../decoders/decoder.h"

#define SOCKADDR_MAX 128
#define OPTION_MAX 256
#define COLON_BYTES_MAX 8

/* A hardware address, as in 00:11:22:33:44:55. */
#define COLON_BYTES(count) TYPE(show_colon_bytes, .element = &type_u8, .length = (count))

show_function show_colon_bytes, show_inner_sockaddr;
void put_colon_bytes(const struct decoder *d, const char *name, const u8 *bytes, size_t len);

extern const struct type type_flow_label;

/* These show all of an address that follows its family, in a group that is already open. */
void put_ax25_address(const struct decoder *d, const u8 *bytes, size_t len);
bool put_bluetooth_address(const struct decoder *d, const u8 *bytes, size_t len);

/* Pointers to the values of options. Their count is in bytes. */
extern const struct type option_int, option_int_answer, option_error, option_pidfd, option_rehash,
	option_rehash_answer, option_linger, option_linger_answer, option_credentials,
	option_filter, option_filter_answer, option_ipv4_membership, option_ipv6_membership,
	option_group, option_port_range, option_protocol, option_icmp_filter, option_tcp_key,
	option_packet_membership, option_packet_ring, option_packet_statistics, option_list,
	option_tipc_importance, option_tipc_group;
