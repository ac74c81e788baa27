/* NETLINK_SOCK_DIAG, with its messages about unix, netlink and packet sockets. */
#include <stdio.h>
#include <sys/socket.h>

#include "netlink.h"

#define INSTRUCTION_SIZE 8

const struct type type_diag_cookie = { show_elements, .element = &type_uint, .length = 2 };
const struct layout nl_diag_memory = { put_list, &type_uint, .names = &diag_memory_counters };

/* A request has a byte with a bit for each attribute that it wants, counted from 1. */
void show_diag_extensions(const struct decoder *d, const struct value *v)
{
	char parts[8][48];
	struct symbol symbol;

	symbol_start(&symbol, v->number, BASE_HEX);
	for (size_t bit = 0; bit < ARRAY_SIZE(parts); bit++) {
		const char *name = name_of(d, v->type->names, bit + 1);

		if (!name || !(v->number >> bit & 1))
			continue;
		snprintf(parts[bit], sizeof(parts[bit]), "1<<(%s-1)", name);
		symbol_add(&symbol, parts[bit], 1U << bit);
	}
	symbol.hint = v->number ? v->type->names->hint : NULL;
	put_symbol(d, v->name, &symbol);
}

static const struct layout unix_request =
	HEAD(NULL, FAMILY("sdiag_family"), { "sdiag_protocol", &type_u8 },
	     { "udiag_states", FLAGS(diag_state_bits) }, { "udiag_ino", &type_uint },
	     { "udiag_show", FLAGS(unix_diag_parts) }, { "udiag_cookie", &type_diag_cookie });

static const struct type unix_file = STRUCT({ "udiag_vfs_dev", &type_device, AT(4) },
					    { "udiag_vfs_ino", &type_uint, AT(0) });

static const struct layout *const unix_members[] = {
	[K_UNIX_DIAG_VFS] = VALUE(&unix_file),
	[K_UNIX_DIAG_ICONS] = LIST(&type_uint),
	[K_UNIX_DIAG_RQLEN] = RECORD({ "udiag_rqueue", &type_uint },
				     { "udiag_wqueue", &type_uint }),
	[K_UNIX_DIAG_NAME] = &nl_text,
	[K_UNIX_DIAG_PEER] = &nl_u32,
	[K_UNIX_DIAG_MEMINFO] = &nl_diag_memory,
	[K_UNIX_DIAG_SHUTDOWN] = &nl_u8,
	[K_UNIX_DIAG_UID] = &nl_uid,
};

static const struct layout unix_nest = ATTRIBUTES(unix_diag_attributes, unix_members);

static const struct layout unix_reply =
	HEAD(&unix_nest, FAMILY("udiag_family"), { "udiag_type", ENUM_OF(1, socket_types) },
	     { "udiag_state", ENUM_OF(1, diag_states) }, { "udiag_ino", &type_uint },
	     { "udiag_cookie", &type_diag_cookie });

static const struct layout netlink_request =
	HEAD(NULL, FAMILY("sdiag_family"), { "sdiag_protocol", ENUM_OF(1, netlink_diag_protocols) },
	     { "ndiag_ino", &type_uint }, { "ndiag_show", FLAGS(netlink_diag_parts) },
	     { "ndiag_cookie", &type_diag_cookie });

static void show_groups(const struct decoder *d, const struct value *v)
{
	char text[24];

	snprintf(text, sizeof(text), "%#0*llx", 2 * d->abi->long_size, v->number);
	put_literal(d, v->name, text, v->number);
}

static const struct layout netlink_ring = {
	put_value, STRUCT_TYPE({ "ndr_block_size", &type_uint }, { "ndr_block_nr", &type_uint },
			       { "ndr_frame_size", &type_uint }, { "ndr_frame_nr", &type_uint })
};

static const struct layout *const netlink_members[] = {
	[K_NETLINK_DIAG_MEMINFO] = &nl_diag_memory,
	[K_NETLINK_DIAG_GROUPS] = LIST(TYPE(show_groups)),
	[K_NETLINK_DIAG_RX_RING] = &netlink_ring,
	[K_NETLINK_DIAG_TX_RING] = &netlink_ring,
	[K_NETLINK_DIAG_FLAGS] = VALUE(FLAGS(netlink_diag_flags)),
};

static const struct layout netlink_nest = ATTRIBUTES(netlink_diag_attributes, netlink_members);

static const struct layout netlink_reply =
	HEAD(&netlink_nest, FAMILY("ndiag_family"), { "ndiag_type", ENUM_OF(1, socket_types) },
	     { "ndiag_protocol", ENUM_OF(1, netlink_protocols) },
	     { "ndiag_state", ENUM_OF(1, netlink_diag_states) }, { "ndiag_portid", &type_uint },
	     { "ndiag_dst_portid", &type_uint }, { "ndiag_dst_group", &type_uint },
	     { "ndiag_ino", &type_uint }, { "ndiag_cookie", &type_diag_cookie });

static const struct layout packet_request = HEAD(
	NULL, FAMILY("sdiag_family"), { "sdiag_protocol", &type_x8 }, { "pdiag_ino", &type_uint },
	{ "pdiag_show", FLAGS(packet_diag_parts) }, { "pdiag_cookie", &type_diag_cookie });

static const struct type packet_info =
	STRUCT({ "pdi_index", &type_interface }, { "pdi_version", ENUM(packet_diag_versions) },
	       { "pdi_reserve", &type_uint }, { "pdi_copy_thresh", &type_uint },
	       { "pdi_tstamp", &type_uint }, { "pdi_flags", FLAGS(packet_diag_flags) });

/* Its length, and then room for the longest address. */
static void show_group_address(const struct decoder *d, const struct value *v)
{
	size_t len = load_unsigned(v->bytes, 2);

	put_unsigned(d, "pdmc_alen", len);
	put_string(d, v->name, v->bytes + 2, MIN(len, v->count - 2), STRING_HEX);
}

static const struct type membership = STRUCT(
	{ "pdmc_index", &type_interface }, { "pdmc_count", &type_uint }, { "pdmc_type", &type_u16 },
	{ "pdmc_addr", TYPE(show_group_address, .element = &type_u8, .length = 2 + 32) });

static const struct layout packet_ring = {
	put_value, STRUCT_TYPE({ "pdr_block_size", &type_uint }, { "pdr_block_nr", &type_uint },
			       { "pdr_frame_size", &type_uint }, { "pdr_frame_nr", &type_uint },
			       { "pdr_retire_tmo", &type_uint }, { "pdr_sizeof_priv", &type_uint },
			       { "pdr_features", &type_uint })
};

static bool put_filter(const struct decoder *d, const struct layout *layout, struct payload p)
{
	if (p.len < INSTRUCTION_SIZE)
		return false;
	show_counted(d, p.name, &type_socket_instructions, p.address, p.len / INSTRUCTION_SIZE);
	return true;
}

static const struct layout *const packet_members[] = {
	[K_PACKET_DIAG_INFO] = VALUE(&packet_info),
	[K_PACKET_DIAG_MCLIST] = LIST(&membership),
	[K_PACKET_DIAG_RX_RING] = &packet_ring,
	[K_PACKET_DIAG_TX_RING] = &packet_ring,
	[K_PACKET_DIAG_FILTER] = LAYOUT(put_filter),
	[K_PACKET_DIAG_FANOUT] = &nl_u32,
	[K_PACKET_DIAG_UID] = &nl_uid,
	[K_PACKET_DIAG_MEMINFO] = &nl_diag_memory,
};

static const struct layout packet_nest = ATTRIBUTES(packet_diag_attributes, packet_members);

static const struct layout packet_reply =
	HEAD(&packet_nest, FAMILY("pdiag_family"), { "pdiag_type", ENUM_OF(1, socket_types) },
	     { "pdiag_num", ENUM_OF(2, ethernet_protocols) }, { "pdiag_ino", &type_uint },
	     { "pdiag_cookie", &type_diag_cookie });

static const struct layout unix_diag = EXCHANGE(&unix_request, &unix_reply);
static const struct layout netlink_diag = EXCHANGE(&netlink_request, &netlink_reply);
static const struct layout packet_diag = EXCHANGE(&packet_request, &packet_reply);

static const struct layout body = {
	put_chosen,
	.chosen_by = KEY_LEADING,
	.key_size = 1,
	.otherwise = &nl_unknown_body,
	.choices = CHOICES(CASE(AF_UNIX, &unix_diag), CASE(AF_INET, &nl_inet_diag),
			   CASE(AF_INET6, &nl_inet6_diag), CASE(AF_NETLINK, &netlink_diag),
			   CASE(AF_PACKET, &packet_diag), CASE(K_AF_SMC, &nl_smc_diag)),
};

const struct netlink_protocol diag_protocol = { K_NETLINK_SOCK_DIAG, ENUM_OF(2, diagnostic_types),
						dump_flags, &body };
