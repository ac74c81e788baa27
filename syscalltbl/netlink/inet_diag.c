/* The messages of NETLINK_SOCK_DIAG about IPv4 and IPv6 sockets. */
#include <sys/socket.h>

#include "netlink.h"

#define SOCKADDR_STORAGE 128
#define MD5_KEY_MAX 80

#define SOCKET_ID(address)                                                   \
	STRUCT({ "idiag_sport", &type_port }, { "idiag_dport", &type_port }, \
	       { "idiag_src", address }, { "idiag_dst", address, AT(20) },   \
	       { "idiag_if", &type_interface, AT(36) }, { "idiag_cookie", &type_diag_cookie })

const struct type type_diag_inet_id = SOCKET_ID(&type_ipv4);
static const struct type inet6_id = SOCKET_ID(&type_ipv6);

static const struct type extensions = { show_diag_extensions, .names = &inet_diag_attributes,
					.size = BYTES(1) };

static const struct type operation = STRUCT({ "code", ENUM_OF(1, inet_diag_operations) },
					    { "yes", &type_u8 }, { "no", &type_u16 });

static const struct layout host_condition = {
	put_prefix,
	STRUCT_TYPE(FAMILY("family"), { "prefix_len", &type_u8 }, { "port", &type_uint }),
	&nl_address, "addr", .key_size = 1
};

/* A port to compare with is the "no" of a second operation. */
static const struct layout operand = CHOSEN(
	KEY_LEADING, NULL, CASES(K_INET_DIAG_BC_S_GE, K_INET_DIAG_BC_D_LE, VALUE(&operation)),
	CASES(K_INET_DIAG_BC_S_COND, K_INET_DIAG_BC_D_COND, &host_condition),
	CASE(K_INET_DIAG_BC_DEV_COND, &nl_interface),
	CASE(K_INET_DIAG_BC_MARK_COND, RECORD({ "mark", &type_uint }, { "mask", &type_uint })));

static const struct layout *const request_members[] = {
	[K_INET_DIAG_REQ_BYTECODE] = VALUE(&operation, &operand, .key_size = 1),
	[K_INET_DIAG_REQ_PROTOCOL] = &nl_ip_protocol,
};

static const struct layout request_nest = ATTRIBUTES(inet_diag_request_attributes, request_members);

static const struct type memory = STRUCT({ "idiag_rmem", &type_uint }, { "idiag_wmem", &type_uint },
					 { "idiag_fmem", &type_uint },
					 { "idiag_tmem", &type_uint });
static const struct type vegas = STRUCT({ "tcpv_enabled", &type_uint },
					{ "tcpv_rttcnt", &type_uint }, { "tcpv_rtt", &type_uint },
					{ "tcpv_minrtt", &type_uint });
static const struct type dctcp =
	STRUCT({ "dctcp_enabled", &type_u16 }, { "dctcp_ce_state", &type_u16 },
	       { "dctcp_alpha", &type_uint }, { "dctcp_ab_ecn", &type_uint },
	       { "dctcp_ab_tot", &type_uint });
static const struct type bbr = STRUCT(
	{ "bbr_bw_lo", &type_xint }, { "bbr_bw_hi", &type_xint }, { "bbr_min_rtt", &type_uint },
	{ "bbr_pacing_gain", &type_uint }, { "bbr_cwnd_gain", &type_uint });

static void show_stored_address(const struct decoder *d, const struct value *v)
{
	put_sockaddr(d, v->name, v->bytes, v->count);
}

static const struct layout socket_addresses = {
	put_list, TYPE(show_stored_address, .element = &type_u8, .length = SOCKADDR_STORAGE)
};

static const struct type signature_head =
	STRUCT({ "tcpm_family", &type_netlink_family, FIELD_KEY }, { "tcpm_prefixlen", &type_u8 },
	       { "tcpm_keylen", &type_u16 }, ADDRESS_FIELDS("tcpm_addr", 4, AF_INET, AF_INET6));

static void show_signature(const struct decoder *d, const struct value *v)
{
	size_t key_at = v->count - MD5_KEY_MAX, key_len = load_unsigned(v->bytes + 2, 2);

	begin_group(d, v->name, GROUP_STRUCT);
	show_fields(d, signature_head.fields, v->bytes, key_at);
	put_string(d, "tcpm_key", v->bytes + key_at, MIN(key_len, MD5_KEY_MAX), STRING_HEX);
	end_group(d);
}

static const struct type signature = { show_signature, .element = &type_u8,
				       .length = 20 + MD5_KEY_MAX };

static const struct layout *const tls_members[] = {
	[K_TLS_INFO_VERSION] = NUMBER(ENUM_OF(2, inet_diag_tls_versions)),
	[K_TLS_INFO_CIPHER] = NUMBER(ENUM_OF(2, inet_diag_tls_ciphers)),
	[K_TLS_INFO_TXCONF] = NUMBER(ENUM_OF(2, inet_diag_tls_modes)),
	[K_TLS_INFO_RXCONF] = NUMBER(ENUM_OF(2, inet_diag_tls_modes)),
};

static const struct layout tls = ATTRIBUTES(inet_diag_tls_attributes, tls_members);

static const struct layout *const subflow_members[] = {
	[K_MPTCP_SUBFLOW_ATTR_FLAGS] = NUMBER(FLAGS(inet_diag_subflow_flags)),
	[K_MPTCP_SUBFLOW_ATTR_TOKEN_REM] = &nl_x32,
	[K_MPTCP_SUBFLOW_ATTR_TOKEN_LOC] = &nl_x32,
	[K_MPTCP_SUBFLOW_ATTR_ID_REM] = &nl_u8,
	[K_MPTCP_SUBFLOW_ATTR_ID_LOC] = &nl_u8,
	[K_MPTCP_SUBFLOW_ATTR_MAP_DATALEN] = &nl_u16,
	[K_MPTCP_SUBFLOW_ATTR_RELWRITE_SEQ] = &nl_u32,
	[K_MPTCP_SUBFLOW_ATTR_MAP_SFSEQ] = &nl_u32,
	[K_MPTCP_SUBFLOW_ATTR_SSN_OFFSET] = &nl_u32,
	[K_MPTCP_SUBFLOW_ATTR_MAP_SEQ] = &nl_u64,
};

static const struct layout subflow = ATTRIBUTES(inet_diag_subflow_attributes, subflow_members);

static const struct layout *const upper_layer_members[] = {
	[K_INET_ULP_INFO_NAME] = &nl_text,
	[K_INET_ULP_INFO_TLS] = &tls,
	[K_INET_ULP_INFO_MPTCP] = &subflow,
};

static const struct layout upper_layer = ATTRIBUTES(inet_diag_ulp_attributes, upper_layer_members);

/* Only the map knows the type of its values. One with the size of a number is shown as that. */
static bool put_map_value(const struct decoder *d, const struct layout *layout, struct payload p)
{
	return !(p.len & (p.len - 1)) && put_any_width(d, layout, p);
}

static const struct layout *const storage_members[] = {
	[K_SK_DIAG_BPF_STORAGE_MAP_ID] = &nl_u32,
	[K_SK_DIAG_BPF_STORAGE_MAP_VALUE] = LAYOUT(put_map_value, &type_x64),
};

static const struct layout storage = ATTRIBUTES(inet_diag_storage_attributes, storage_members);
static const struct layout storages = ONE_ATTRIBUTE(inet_diag_storage_list_attributes,
						    K_SK_DIAG_BPF_STORAGE, &storage);

/* The bit fields of struct inet_diag_sockopt. Only -v shows those that are 0. */
static bool put_options(const struct decoder *d, const struct layout *layout, struct payload p)
{
	static const char *const names[] = {
		"recverr",	   "is_icsk",	   "freebind",
		"hdrincl",	   "mc_loop",	   "transparent",
		"mc_all",	   "nodefrag",	   "bind_address_no_port",
		"recverr_rfc4884", "defer_connect"
	};
	u16 bits;

	if (p.len < sizeof(bits))
		return false;
	if (!payload_fetch(d, p, sizeof(bits)))
		return true;
	bits = load_unsigned(p.bytes, sizeof(bits));
	begin_group(d, p.name, GROUP_STRUCT);
	for (size_t i = 0; i < ARRAY_SIZE(names); i++, bits >>= 1)
		if (bits & 1 || !d->abbreviated)
			put_unsigned(d, names[i], bits & 1);
	if (bits || !d->abbreviated) {
		put_hex(d, "unused", bits);
		put_comment(d, "bits 3..8");
	}
	end_group(d);
	put_surplus(d, p.address, sizeof(bits), p.len);
	return true;
}

static const struct layout *const reply_members[] = {
	[K_INET_DIAG_MEMINFO] = VALUE(&memory),
	[K_INET_DIAG_VEGASINFO] = VALUE(&vegas),
	[K_INET_DIAG_DCTCPINFO] = VALUE(&dctcp),
	[K_INET_DIAG_BBRINFO] = VALUE(&bbr),
	[K_INET_DIAG_SHUTDOWN] =
		NUMBER(TYPE(show_commented_flags, .names = &diag_shutdown_flags, .size = BYTES(1))),
	[K_INET_DIAG_PROTOCOL] = &nl_ip_protocol,
	[K_INET_DIAG_LOCALS] = &socket_addresses,
	[K_INET_DIAG_PEERS] = &socket_addresses,
	[K_INET_DIAG_MD5SIG] = LIST(&signature),
	[K_INET_DIAG_ULP_INFO] = &upper_layer,
	[K_INET_DIAG_SK_BPF_STORAGES] = &storages,
	[K_INET_DIAG_SOCKOPT] = LAYOUT(put_options),
	[K_INET_DIAG_SKMEMINFO] = &nl_diag_memory,
	[K_INET_DIAG_CONG] = &nl_text,
	[K_INET_DIAG_TOS] = &nl_u8,
	[K_INET_DIAG_TCLASS] = &nl_u8,
	[K_INET_DIAG_SKV6ONLY] = &nl_u8,
	[K_INET_DIAG_MARK] = &nl_u32,
	[K_INET_DIAG_CLASS_ID] = &nl_u32,
	[K_INET_DIAG_CGROUP_ID] = &nl_u64,
};

static const struct layout reply_nest = ATTRIBUTES(inet_diag_attributes, reply_members);

#define OLD_REQUEST(id)                                                                 \
	HEAD(&request_nest, FAMILY("idiag_family"), { "idiag_src_len", &type_u8 },      \
	     { "idiag_dst_len", &type_u8 }, { "idiag_ext", &extensions }, { "id", id }, \
	     { "idiag_states", FLAGS(diag_state_bits) }, { "idiag_dbs", &type_uint })

#define REQUEST(id)                                                                        \
	HEAD(&request_nest, FAMILY("sdiag_family"),                                        \
	     { "sdiag_protocol", ENUM_OF(1, ip_protocols) }, { "idiag_ext", &extensions }, \
	     { "idiag_states", FLAGS(diag_state_bits) }, { "id", id })

#define REPLY(id)                                                                             \
	HEAD(&reply_nest, FAMILY("idiag_family"), { "idiag_state", ENUM_OF(1, diag_states) }, \
	     { "idiag_timer", &type_u8 }, { "idiag_retrans", &type_u8 }, { "id", id },        \
	     { "idiag_expires", &type_uint }, { "idiag_rqueue", &type_uint },                 \
	     { "idiag_wqueue", &type_uint }, { "idiag_uid", &type_uint },                     \
	     { "idiag_inode", &type_uint })

#define ANY_REQUEST(id)                       \
	CHOSEN(KEY_TYPE, INLINE(REQUEST(id)), \
	       CASES(K_TCPDIAG_GETSOCK, K_DCCPDIAG_GETSOCK, INLINE(OLD_REQUEST(id))))

static const struct layout request = ANY_REQUEST(&type_diag_inet_id);
static const struct layout request6 = ANY_REQUEST(&inet6_id);
static const struct layout reply = REPLY(&type_diag_inet_id);
static const struct layout reply6 = REPLY(&inet6_id);

const struct layout nl_inet_diag = EXCHANGE(&request, &reply);
const struct layout nl_inet6_diag = EXCHANGE(&request6, &reply6);
