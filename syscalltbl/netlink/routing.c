/* The messages of NETLINK_ROUTE about routes, rules and next hops. */
#include "netlink.h"

static const struct layout route_nest;

static const struct layout table = { put_value, ENUM(route_tables) };
static const struct layout encapsulation = { put_value, ENUM_OF(2, route_encapsulations) };
static const struct layout flow_label = { put_value, NETWORK_ORDER(4, BASE_DECIMAL) };

static const struct layout *const metrics_members[] = {
	[K_RTAX_LOCK] = &nl_u32,     [K_RTAX_MTU] = &nl_u32,	  [K_RTAX_WINDOW] = &nl_u32,
	[K_RTAX_RTT] = &nl_u32,	     [K_RTAX_RTTVAR] = &nl_u32,	  [K_RTAX_SSTHRESH] = &nl_u32,
	[K_RTAX_CWND] = &nl_u32,     [K_RTAX_ADVMSS] = &nl_u32,	  [K_RTAX_REORDERING] = &nl_u32,
	[K_RTAX_HOPLIMIT] = &nl_u32, [K_RTAX_INITCWND] = &nl_u32, [K_RTAX_FEATURES] = &nl_u32,
	[K_RTAX_RTO_MIN] = &nl_u32,  [K_RTAX_INITRWND] = &nl_u32, [K_RTAX_QUICKACK] = &nl_u32,
	[K_RTAX_CC_ALGO] = &nl_text,
};

static const struct layout metrics = ATTRIBUTES(route_metrics, metrics_members);

static const struct type usage = STRUCT(
	{ "rta_clntref", &type_uint }, { "rta_lastuse", &type_uint }, { "rta_expires", &type_uint },
	{ "rta_error", &type_uint }, { "rta_used", &type_uint }, { "rta_id", &type_xint },
	{ "rta_ts", &type_uint }, { "rta_tsage", &type_uint });
static const struct type multicast_counters = STRUCT(
	{ "mfcs_packets", &type_u64 }, { "mfcs_bytes", &type_u64 }, { "mfcs_wrong_if", &type_u64 });

/* A gateway of another family than its route's. */
static const struct layout via = { put_prefix,
				   STRUCT_TYPE({ "rtvia_family", ENUM_OF(2, address_families) }),
				   &nl_address, "rtvia_addr", .key_size = 2 };

static const struct type hop =
	STRUCT({ "rtnh_len", &type_u16 }, { "rtnh_flags", FLAGS_OF(1, nexthop_flags) },
	       { "rtnh_hops", &type_u8 }, { "rtnh_ifindex", &type_interface });

static const struct layout *put_hop(const struct decoder *d, const struct layout *layout,
				    const char *name, const u8 *header, struct payload *rest)
{
	show_at(d, name, &hop, header);
	return &route_nest;
}

static bool put_hops(const struct decoder *d, const struct layout *layout, struct payload p)
{
	put_run(d, &(struct framing){ size_of(d, &hop), 2, true, put_hop }, layout, p);
	return true;
}

static const struct layout *const route_members[] = {
	[K_RTA_METRICS] = &metrics,
	[K_RTA_MULTIPATH] = LAYOUT(put_hops),
	[K_RTA_CACHEINFO] = VALUE(&usage),
	[K_RTA_TABLE] = &table,
	[K_RTA_MFC_STATS] = VALUE(&multicast_counters),
	[K_RTA_VIA] = &via,
	[K_RTA_ENCAP_TYPE] = &encapsulation,
	[K_RTA_FLOWLABEL] = &flow_label,
	[K_RTA_DST] = &nl_address,
	[K_RTA_SRC] = &nl_address,
	[K_RTA_GATEWAY] = &nl_address,
	[K_RTA_PREFSRC] = &nl_address,
	[K_RTA_NEWDST] = &nl_address,
	[K_RTA_IIF] = &nl_interface,
	[K_RTA_OIF] = &nl_interface,
	[K_RTA_PREF] = &nl_u8,
	[K_RTA_TTL_PROPAGATE] = &nl_u8,
	[K_RTA_IP_PROTO] = &nl_u8,
	[K_RTA_SPORT] = &nl_u16,
	[K_RTA_DPORT] = &nl_u16,
	[K_RTA_PRIORITY] = &nl_u32,
	[K_RTA_PROTOINFO] = &nl_u32,
	[K_RTA_FLOW] = &nl_u32,
	[K_RTA_MP_ALGO] = &nl_u32,
	[K_RTA_MARK] = &nl_u32,
	[K_RTA_UID] = &nl_u32,
	[K_RTA_NH_ID] = &nl_u32,
	[K_RTA_EXPIRES] = &nl_u64,
};

static const struct layout route_nest = ATTRIBUTES(route_attributes, route_members);

const struct layout nl_route_message = HEAD(
	&route_nest, FAMILY("rtm_family"), { "rtm_dst_len", &type_u8 }, { "rtm_src_len", &type_u8 },
	{ "rtm_tos", FLAGS_OF(1, route_services) }, { "rtm_table", ENUM_OF(1, route_tables) },
	{ "rtm_protocol", ENUM_OF(1, route_origins) }, { "rtm_scope", ENUM_OF(1, route_scopes) },
	{ "rtm_type", ENUM_OF(1, route_kinds) }, { "rtm_flags", FLAGS(route_flags) });

static const struct layout uid_range = { put_value, STRUCT_TYPE({ "start", &type_uint },
								{ "end", &type_uint }) };
static const struct layout port_range = { put_value, STRUCT_TYPE({ "start", &type_u16 },
								 { "end", &type_u16 }) };

static const struct layout *const rule_members[] = {
	[K_FRA_TUN_ID] = VALUE(NETWORK_ORDER(8, BASE_DECIMAL)),
	[K_FRA_TABLE] = &table,
	[K_FRA_UID_RANGE] = &uid_range,
	[K_FRA_PROTOCOL] = VALUE(ENUM_OF(1, route_origins)),
	[K_FRA_IP_PROTO] = &nl_ip_protocol,
	[K_FRA_SPORT_RANGE] = &port_range,
	[K_FRA_DPORT_RANGE] = &port_range,
	[K_FRA_FLOWLABEL] = &flow_label,
	[K_FRA_FLOWLABEL_MASK] = &flow_label,
	[K_FRA_DST] = &nl_address,
	[K_FRA_SRC] = &nl_address,
	[K_FRA_IIFNAME] = &nl_text,
	[K_FRA_OIFNAME] = &nl_text,
	[K_FRA_L3MDEV] = &nl_u8,
	[K_FRA_DSCP] = &nl_u8,
	[K_FRA_DSCP_MASK] = &nl_x8,
	[K_FRA_SPORT_MASK] = &nl_x16,
	[K_FRA_DPORT_MASK] = &nl_x16,
	[K_FRA_GOTO] = &nl_u32,
	[K_FRA_PRIORITY] = &nl_u32,
	[K_FRA_FWMARK] = &nl_u32,
	[K_FRA_FLOW] = &nl_u32,
	[K_FRA_SUPPRESS_IFGROUP] = &nl_u32,
	[K_FRA_SUPPRESS_PREFIXLEN] = &nl_u32,
	[K_FRA_FWMASK] = &nl_u32,
};

static const struct layout rule_nest = ATTRIBUTES(rule_attributes, rule_members);

const struct layout nl_rule_message =
	HEAD(&rule_nest, FAMILY("family"), { "dst_len", &type_u8 }, { "src_len", &type_u8 },
	     { "tos", FLAGS_OF(1, route_services) }, { "table", ENUM_OF(1, rule_tables) },
	     PADDING(2), { "action", ENUM_OF(1, rule_actions) }, { "flags", FLAGS(rule_flags) });

static const struct type member = STRUCT({ "id", &type_uint }, { "weight", &type_u8 },
					 { "weight_high", &type_u8 },
					 { "resvd2", &type_x16, FIELD_NONZERO });

static const struct layout *const resilient_group_members[] = {
	[K_NHA_RES_GROUP_BUCKETS] = &nl_u16,
	[K_NHA_RES_GROUP_IDLE_TIMER] = &nl_ticks,
	[K_NHA_RES_GROUP_UNBALANCED_TIMER] = &nl_ticks,
	[K_NHA_RES_GROUP_UNBALANCED_TIME] = &nl_ticks,
};

static const struct layout resilient_group = ATTRIBUTES(nexthop_group_attributes,
							resilient_group_members);

static const struct layout *const bucket_members[] = {
	[K_NHA_RES_BUCKET_INDEX] = &nl_u16,
	[K_NHA_RES_BUCKET_IDLE_TIME] = &nl_ticks,
	[K_NHA_RES_BUCKET_NH_ID] = &nl_u32,
};

static const struct layout bucket = ATTRIBUTES(nexthop_bucket_attributes, bucket_members);

static const struct layout *const nexthop_members[] = {
	[K_NHA_GROUP] = LIST(&member),
	[K_NHA_GROUP_TYPE] = NUMBER(ENUM_OF(2, nexthop_group_types)),
	[K_NHA_ENCAP_TYPE] = &encapsulation,
	[K_NHA_RES_GROUP] = &resilient_group,
	[K_NHA_RES_BUCKET] = &bucket,
	[K_NHA_GATEWAY] = &nl_address,
	[K_NHA_OIF] = &nl_interface,
	[K_NHA_MASTER] = &nl_interface,
	[K_NHA_ID] = &nl_u32,
	[K_NHA_BLACKHOLE] = &nl_u32,
	[K_NHA_GROUPS] = &nl_u32,
	[K_NHA_FDB] = &nl_u32,
};

static const struct layout nexthop_nest = ATTRIBUTES(nexthop_attributes, nexthop_members);

const struct layout nl_nexthop_message =
	HEAD(&nexthop_nest, FAMILY("nh_family"), { "nh_scope", ENUM_OF(1, route_scopes) },
	     { "nh_protocol", ENUM_OF(1, route_origins) }, { "resvd", &type_x8, FIELD_NONZERO },
	     { "nh_flags", FLAGS(nexthop_flags) });
