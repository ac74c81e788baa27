/* The counters of links, and the messages of NETLINK_ROUTE that hold nothing else. */
#include "netlink.h"

#define NR_FIRST_COUNTERS 23 /* Those up to tx_compressed, which every kernel has. */

#define COUNTERS(type)                                                                            \
	{ "rx_packets", type }, { "tx_packets", type }, { "rx_bytes", type },                     \
		{ "tx_bytes", type }, { "rx_errors", type }, { "tx_errors", type },               \
		{ "rx_dropped", type }, { "tx_dropped", type }, { "multicast", type },            \
		{ "collisions", type }, { "rx_length_errors", type }, { "rx_over_errors", type }, \
		{ "rx_crc_errors", type }, { "rx_frame_errors", type },                           \
		{ "rx_fifo_errors", type }, { "rx_missed_errors", type },                         \
		{ "tx_aborted_errors", type }, { "tx_carrier_errors", type },                     \
		{ "tx_fifo_errors", type }, { "tx_heartbeat_errors", type },                      \
		{ "tx_window_errors", type }, { "rx_compressed", type },                          \
		{ "tx_compressed", type },                                                        \
	{                                                                                         \
		"rx_nohandler", type                                                              \
	}

static const struct type counters = GROWING(NR_FIRST_COUNTERS * sizeof(u32), 0,
					    COUNTERS(&type_uint));
static const struct type counters64 = GROWING(NR_FIRST_COUNTERS * sizeof(u64), 0,
					      COUNTERS(&type_u64),
					      { "rx_otherhost_dropped", &type_u64 });

const struct layout nl_link_counters = { put_extended, &counters, .step = sizeof(u32) };
const struct layout nl_link_counters64 = { put_extended, &counters64, .step = sizeof(u64) };

static const struct type vlan =
	STRUCT({ "rx_bytes", &type_u64 }, { "rx_packets", &type_u64 }, { "tx_bytes", &type_u64 },
	       { "tx_packets", &type_u64 }, { "vid", &type_u16 },
	       { "flags", FLAGS_OF(2, bridge_vlan_flags) }, { "pad2", &type_xint, FIELD_NONZERO });

static void show_directions(const struct decoder *d, const struct value *v)
{
	const struct layout list = { put_list, v->type->element, .names = &bridge_directions };

	put_payload(d, &list,
		    (struct payload){ v->name, v->bytes, .len = v->count, .copied = v->count });
}

static const struct type both_ways = { show_directions, .element = &type_u64, .length = 2 };

static const struct type multicast =
	STRUCT({ "igmp_v1queries", &both_ways }, { "igmp_v2queries", &both_ways },
	       { "igmp_v3queries", &both_ways }, { "igmp_leaves", &both_ways },
	       { "igmp_v1reports", &both_ways }, { "igmp_v2reports", &both_ways },
	       { "igmp_v3reports", &both_ways }, { "igmp_parse_errors", &type_u64 },
	       { "mld_v1queries", &both_ways }, { "mld_v2queries", &both_ways },
	       { "mld_leaves", &both_ways }, { "mld_v1reports", &both_ways },
	       { "mld_v2reports", &both_ways }, { "mld_parse_errors", &type_u64 },
	       { "mcast_bytes", &both_ways }, { "mcast_packets", &both_ways });

static const struct type spanning_tree = STRUCT(
	{ "transition_blk", &type_u64 }, { "transition_fwd", &type_u64 }, { "rx_bpdu", &type_u64 },
	{ "tx_bpdu", &type_u64 }, { "rx_tcn", &type_u64 }, { "tx_tcn", &type_u64 });

static const struct layout *const bridge_members[] = {
	[K_BRIDGE_XSTATS_VLAN] = VALUE(&vlan, &nl_bytes),
	[K_BRIDGE_XSTATS_MCAST] = VALUE(&multicast, &nl_bytes),
	[K_BRIDGE_XSTATS_STP] = VALUE(&spanning_tree, &nl_bytes),
};

static const struct layout bridge = ATTRIBUTES(bridge_stats_attributes, bridge_members);

static const struct layout *const lacp_members[] = {
	[K_BOND_3AD_STAT_LACPDU_RX] = &nl_u64,
	[K_BOND_3AD_STAT_LACPDU_TX] = &nl_u64,
	[K_BOND_3AD_STAT_LACPDU_UNKNOWN_RX] = &nl_u64,
	[K_BOND_3AD_STAT_LACPDU_ILLEGAL_RX] = &nl_u64,
	[K_BOND_3AD_STAT_MARKER_RX] = &nl_u64,
	[K_BOND_3AD_STAT_MARKER_TX] = &nl_u64,
	[K_BOND_3AD_STAT_MARKER_RESP_RX] = &nl_u64,
	[K_BOND_3AD_STAT_MARKER_RESP_TX] = &nl_u64,
	[K_BOND_3AD_STAT_MARKER_UNKNOWN_RX] = &nl_u64,
};

static const struct layout lacp = ATTRIBUTES(bond_lacp_attributes, lacp_members);
static const struct layout bond = ONE_ATTRIBUTE(bond_stats_attributes, K_BOND_XSTATS_3AD, &lacp);

static const struct layout *const kinds_members[] = {
	[K_LINK_XSTATS_TYPE_BRIDGE] = &bridge,
	[K_LINK_XSTATS_TYPE_BOND] = &bond,
};

static const struct layout kinds = ATTRIBUTES(link_stats_kinds, kinds_members);
static const struct layout offload =
	ONE_ATTRIBUTE(link_offload_attributes, K_IFLA_OFFLOAD_XSTATS_CPU_HIT, &nl_link_counters64);

static const struct type mpls_counters = STRUCT(
	{ "rx_packets", &type_u64 }, { "tx_packets", &type_u64 }, { "rx_bytes", &type_u64 },
	{ "tx_bytes", &type_u64 }, { "rx_errors", &type_u64 }, { "tx_errors", &type_u64 },
	{ "rx_dropped", &type_u64 }, { "tx_dropped", &type_u64 }, { "rx_noroute", &type_u64 });
static const struct layout mpls = ONE_ATTRIBUTE(mpls_stats_attributes, K_MPLS_STATS_LINK,
						VALUE(&mpls_counters, &nl_bytes));
static const struct layout families = ONE_ATTRIBUTE(address_families, K_AF_MPLS, &mpls);

static const struct layout *const stats_members[] = {
	[K_IFLA_STATS_LINK_64] = &nl_link_counters64, [K_IFLA_STATS_LINK_XSTATS] = &kinds,
	[K_IFLA_STATS_LINK_XSTATS_SLAVE] = &kinds,    [K_IFLA_STATS_LINK_OFFLOAD_XSTATS] = &offload,
	[K_IFLA_STATS_AF_SPEC] = &families,
};

static const struct layout stats_nest = ATTRIBUTES(link_stats_attributes, stats_members);

const struct layout nl_stats_message =
	HEAD(&stats_nest, FAMILY("family"), { "pad1", &type_x8, FIELD_NONZERO },
	     { "pad2", &type_x16, FIELD_NONZERO }, { "ifindex", &type_interface },
	     { "filter_mask", FLAGS(link_stats_filters) });
