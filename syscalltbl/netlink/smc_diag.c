/* The messages of NETLINK_SOCK_DIAG about SMC sockets, which stand in for TCP over RDMA. */
#include "netlink.h"

static const struct layout request = HEAD(
	NULL, FAMILY("diag_family"), PADDING(2),
	{ "diag_ext", TYPE(show_diag_extensions, .names = &smc_diag_extensions, .size = BYTES(1)) },
	{ "id", &type_diag_inet_id });

static const struct type cursor = STRUCT({ "reserved", &type_u16 }, { "wrap", &type_u16 },
					 { "count", &type_uint });

static const struct type connection =
	STRUCT({ "token", &type_uint }, { "sndbuf_size", &type_uint }, { "rmbe_size", &type_uint },
	       { "peer_rmbe_size", &type_uint }, { "rx_prod", &cursor }, { "rx_cons", &cursor },
	       { "tx_prod", &cursor }, { "tx_cons", &cursor }, { "rx_prod_flags", &type_x8 },
	       { "rx_conn_state_flags", &type_x8 }, { "tx_prod_flags", &type_x8 },
	       { "tx_conn_state_flags", &type_x8 }, { "tx_prep", &cursor }, { "tx_sent", &cursor },
	       { "tx_fin", &cursor });

static const struct type smc_link = STRUCT({ "link_id", &type_u8 }, { "ibname", CHARS(64) },
					   { "ibport", &type_u8 }, { "gid", CHARS(40) },
					   { "peer_gid", CHARS(40) });
static const struct type link_group = STRUCT({ "lnk", ELEMENTS(&smc_link, 1) },
					     { "role", ENUM_OF(1, smc_diag_roles) });

/* Its numbers are aligned to 8 bytes on i386 too. It first ended at peer_token. */
static const struct type buffer =
	GROWING(40, 0, { "linkid", &type_uint }, { "peer_gid", &type_x64, AT(8) },
		{ "my_gid", &type_x64 }, { "token", &type_x64 }, { "peer_token", &type_x64 },
		{ "peer_gid_ext", &type_x64 }, { "my_gid_ext", &type_x64 });

static const struct type refusal = { show_commented_enum, .names = &smc_diag_refusals,
				     .size = BYTES(4) };

static const struct layout *const reply_members[] = {
	[K_SMC_DIAG_CONNINFO] = VALUE(&connection),
	[K_SMC_DIAG_LGRINFO] = VALUE(&link_group),
	[K_SMC_DIAG_SHUTDOWN] = NUMBER(FLAGS_OF(1, diag_shutdown_flags)),
	[K_SMC_DIAG_DMBINFO] = LAYOUT(put_extended, &buffer, .step = sizeof(u64)),
	[K_SMC_DIAG_FALLBACK] = RECORD({ "reason", &refusal }, { "peer_diagnosis", &refusal }),
};

static const struct layout reply_nest = ATTRIBUTES(smc_diag_attributes, reply_members);

static const struct layout reply =
	HEAD(&reply_nest, FAMILY("diag_family"), { "diag_state", ENUM_OF(1, smc_diag_states) },
	     { "diag_fallback", ENUM_OF(1, smc_diag_modes) }, { "diag_shutdown", &type_u8 },
	     { "id", &type_diag_inet_id }, { "diag_uid", &type_uint }, { "diag_inode", &type_u64 });

const struct layout nl_smc_diag = EXCHANGE(&request, &reply);
