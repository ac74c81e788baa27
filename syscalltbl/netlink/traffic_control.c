/* The messages of NETLINK_ROUTE about queueing disciplines, classes, filters and actions. */
#include "netlink.h"

static const struct layout basic_counters = { put_value, UNPADDED(12, { "bytes", &type_u64 },
								  { "packets", &type_uint }) };
static const struct type queue = STRUCT({ "qlen", &type_uint }, { "backlog", &type_uint },
					{ "drops", &type_uint }, { "requeues", &type_uint },
					{ "overlimits", &type_uint });

static const struct layout *const counters_members[] = {
	[K_TCA_STATS_BASIC] = &basic_counters,
	[K_TCA_STATS_RATE_EST] = RECORD({ "bps", &type_uint }, { "pps", &type_uint }),
	[K_TCA_STATS_QUEUE] = VALUE(&queue),
	[K_TCA_STATS_RATE_EST64] = RECORD({ "bps", &type_u64 }, { "pps", &type_u64 }),
	[K_TCA_STATS_BASIC_HW] = &basic_counters,
	[K_TCA_STATS_PKT64] = &nl_u64,
};

static const struct layout counters = ATTRIBUTES(tc_stats_attributes, counters_members);

static const struct layout old_counters = {
	put_value,
	UNPADDED(36, { "bytes", &type_u64 }, { "packets", &type_uint }, { "drops", &type_uint },
		 { "overlimits", &type_uint }, { "bps", &type_uint }, { "pps", &type_uint },
		 { "qlen", &type_uint }, { "backlog", &type_uint })
};

static const struct type estimator =
	STRUCT({ "interval", TYPE(show_number, .size = BYTES(1), .base = BASE_SIGNED) },
	       { "ewma_log", &type_u8 });

static const struct type size_rule = STRUCT({ "cell_log", &type_u8 }, { "size_log", &type_u8 },
					    { "cell_align", &type_s16 }, { "overhead", &type_int },
					    { "linklayer", &type_uint }, { "mpu", &type_uint },
					    { "mtu", &type_uint }, { "tsize", &type_uint });

static const struct layout *const sizes_members[] = {
	[K_TCA_STAB_BASE] = VALUE(&size_rule),
	[K_TCA_STAB_DATA] = LIST(&type_u16),
};

static const struct layout sizes = ATTRIBUTES(tc_size_attributes, sizes_members);

static const struct layout *const tc_members[] = {
	[K_TCA_STATS] = &old_counters,	[K_TCA_RATE] = VALUE(&estimator),
	[K_TCA_STATS2] = &counters,	[K_TCA_STAB] = &sizes,
	[K_TCA_KIND] = &nl_text,	[K_TCA_EXT_WARN_MSG] = &nl_text,
	[K_TCA_HW_OFFLOAD] = &nl_u8,	[K_TCA_FCNT] = &nl_u32,
	[K_TCA_CHAIN] = &nl_u32,	[K_TCA_INGRESS_BLOCK] = &nl_u32,
	[K_TCA_EGRESS_BLOCK] = &nl_u32, [K_TCA_DUMP_FLAGS] = &nl_u32,
};

static const struct layout tc_nest = ATTRIBUTES(tc_attributes, tc_members);

const struct layout nl_tc_message = HEAD(
	&tc_nest, FAMILY("tcm_family"), { "tcm_ifindex", &type_interface },
	{ "tcm_handle", &type_uint }, { "tcm_parent", &type_uint }, { "tcm_info", &type_uint });

static const struct layout *const action_members[] = {
	[K_TCA_ACT_STATS] = &counters,
	[K_TCA_ACT_FLAGS] = NUMBER(FLAGS(tc_action_flags)),
	[K_TCA_ACT_HW_STATS] = NUMBER(FLAGS(tc_action_hardware_stats)),
	[K_TCA_ACT_USED_HW_STATS] = NUMBER(FLAGS(tc_action_hardware_stats)),
	[K_TCA_ACT_KIND] = &nl_text,
	[K_TCA_ACT_INDEX] = &nl_u32,
	[K_TCA_ACT_IN_HW_COUNT] = &nl_u32,
};

static const struct layout action = ATTRIBUTES(tc_action_attributes, action_members);

static const struct layout actions = NUMBERED(&action);

static const struct layout *const root_members[] = {
	[K_TCA_ROOT_TAB] = &actions,	      [K_TCA_ROOT_FLAGS] = NUMBER(FLAGS(tc_root_flags)),
	[K_TCA_ROOT_COUNT] = &nl_u32,	      [K_TCA_ROOT_TIME_DELTA] = &nl_milliseconds,
	[K_TCA_ROOT_EXT_WARN_MSG] = &nl_text,
};

static const struct layout root_nest = ATTRIBUTES(tc_root_attributes, root_members);

const struct layout nl_action_message = HEAD(&root_nest, FAMILY("tca_family"));
