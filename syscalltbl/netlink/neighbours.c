/* The messages of NETLINK_ROUTE about neighbours and their tables. */
#include "netlink.h"

#define NR_FIRST_COUNTERS 10 /* All but ndts_table_fulls, which came later. */

static const struct type times = STRUCT({ "ndm_confirmed", &type_uint }, { "ndm_used", &type_uint },
					{ "ndm_updated", &type_uint },
					{ "ndm_refcnt", &type_uint });

static const struct layout forwarding = ONE_ATTRIBUTE(neighbour_fdb_attributes,
						      K_NFEA_ACTIVITY_NOTIFY,
						      NUMBER(FLAGS_OF(1, neighbour_fdb_notices)));

static const struct layout *const neighbour_members[] = {
	[K_NDA_CACHEINFO] = VALUE(&times),
	[K_NDA_PORT] = VALUE(NETWORK_ORDER(2, BASE_DECIMAL)),
	/* Who made the entry, as for a route. strace takes it for an IP protocol. */
	[K_NDA_PROTOCOL] = NUMBER(ENUM_OF(1, route_origins)),
	[K_NDA_FDB_EXT_ATTRS] = &forwarding,
	[K_NDA_FLAGS_EXT] = NUMBER(FLAGS(neighbour_extended_flags)),
	[K_NDA_NDM_STATE_MASK] = NUMBER(FLAGS_OF(2, neighbour_states)),
	[K_NDA_NDM_FLAGS_MASK] = NUMBER(FLAGS_OF(1, neighbour_flags)),
	[K_NDA_DST] = &nl_address,
	[K_NDA_LLADDR] = &nl_hardware_address,
	[K_NDA_IFINDEX] = &nl_interface,
	[K_NDA_MASTER] = &nl_interface,
	[K_NDA_VLAN] = &nl_u16,
	[K_NDA_PROBES] = &nl_u32,
	[K_NDA_VNI] = &nl_u32,
	[K_NDA_LINK_NETNSID] = &nl_u32,
	[K_NDA_SRC_VNI] = &nl_u32,
	[K_NDA_NH_ID] = &nl_u32,
};

static const struct layout neighbour_nest = ATTRIBUTES(neighbour_attributes, neighbour_members);

const struct layout nl_neighbour_message = HEAD(
	&neighbour_nest, FAMILY("ndm_family"), { "ndm_ifindex", &type_interface },
	{ "ndm_state", FLAGS_OF(2, neighbour_states) },
	{ "ndm_flags", FLAGS_OF(1, neighbour_flags) }, { "ndm_type", ENUM_OF(1, route_kinds) });

static const struct type configuration =
	STRUCT({ "ndtc_key_len", &type_u16 }, { "ndtc_entry_size", &type_u16 },
	       { "ndtc_entries", &type_uint }, { "ndtc_last_flush", &type_uint },
	       { "ndtc_last_rand", &type_uint }, { "ndtc_hash_rnd", &type_uint },
	       { "ndtc_hash_mask", &type_padded_hex }, { "ndtc_hash_chain_gc", &type_uint },
	       { "ndtc_proxy_qlen", &type_uint });

static const struct type counters =
	GROWING(NR_FIRST_COUNTERS * sizeof(u64), 0, { "ndts_allocs", &type_u64 },
		{ "ndts_destroys", &type_u64 }, { "ndts_hash_grows", &type_u64 },
		{ "ndts_res_failed", &type_u64 }, { "ndts_lookups", &type_u64 },
		{ "ndts_hits", &type_u64 }, { "ndts_rcv_probes_mcast", &type_u64 },
		{ "ndts_rcv_probes_ucast", &type_u64 }, { "ndts_periodic_gc_runs", &type_u64 },
		{ "ndts_forced_gc_runs", &type_u64 }, { "ndts_table_fulls", &type_u64 });

static const struct layout *const parameters_members[] = {
	[K_NDTPA_IFINDEX] = &nl_interface,
	[K_NDTPA_REFCNT] = &nl_u32,
	[K_NDTPA_QUEUE_LEN] = &nl_u32,
	[K_NDTPA_APP_PROBES] = &nl_u32,
	[K_NDTPA_UCAST_PROBES] = &nl_u32,
	[K_NDTPA_MCAST_PROBES] = &nl_u32,
	[K_NDTPA_PROXY_QLEN] = &nl_u32,
	[K_NDTPA_QUEUE_LENBYTES] = &nl_u32,
	[K_NDTPA_MCAST_REPROBES] = &nl_u32,
	[K_NDTPA_REACHABLE_TIME] = &nl_u64,
	[K_NDTPA_BASE_REACHABLE_TIME] = &nl_u64,
	[K_NDTPA_RETRANS_TIME] = &nl_u64,
	[K_NDTPA_GC_STALETIME] = &nl_u64,
	[K_NDTPA_DELAY_PROBE_TIME] = &nl_u64,
	[K_NDTPA_ANYCAST_DELAY] = &nl_u64,
	[K_NDTPA_PROXY_DELAY] = &nl_u64,
	[K_NDTPA_LOCKTIME] = &nl_u64,
	[K_NDTPA_INTERVAL_PROBE_TIME_MS] = &nl_u64,
};

static const struct layout parameters = ATTRIBUTES(neighbour_parameters, parameters_members);

static const struct layout *const table_members[] = {
	[K_NDTA_CONFIG] = VALUE(&configuration),
	[K_NDTA_PARMS] = &parameters,
	[K_NDTA_STATS] = LAYOUT(put_extended, &counters, .step = sizeof(u64)),
	[K_NDTA_NAME] = &nl_text,
	[K_NDTA_THRESH1] = &nl_u32,
	[K_NDTA_THRESH2] = &nl_u32,
	[K_NDTA_THRESH3] = &nl_u32,
	[K_NDTA_GC_INTERVAL] = &nl_u64,
};

static const struct layout table_nest = ATTRIBUTES(neighbour_table_attributes, table_members);

const struct layout nl_neighbour_table_message = HEAD(&table_nest, FAMILY("ndtm_family"));
