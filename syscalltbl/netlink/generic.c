/* NETLINK_GENERIC. Only the control family has a fixed id, so only its attributes have names. */
#include "netlink.h"

#define GENERIC_HEAD(command)                               \
	STRUCT({ "cmd", command }, { "version", &type_u8 }, \
	       { "reserved", &type_x16, FIELD_NONZERO })

static const struct layout operation_flags = { put_value, FLAGS(generic_operation_flags),
					       .most = sizeof(u64) };

#define OPERATION(command)                                                      \
	((const struct layout *const[]){ [K_CTRL_ATTR_OP_ID] = NUMBER(command), \
					 [K_CTRL_ATTR_OP_FLAGS] = &operation_flags })
#define OPERATIONS(command) \
	INLINE(NUMBERED(INLINE(ATTRIBUTES(generic_operation_attributes, OPERATION(command)))))
#define COMMANDS(family, set) KIND(family, OPERATIONS(ENUM(set)))

/* They are those of the family that the message describes. */
static const struct layout operations = {
	put_by_kind,
	.chosen_by = K_CTRL_ATTR_FAMILY_NAME,
	.otherwise = OPERATIONS(&type_xint),
	.choices = CHOICES(COMMANDS("", generic_commands), COMMANDS("nlctrl", generic_commands),
			   COMMANDS("devlink", generic_devlink_commands),
			   COMMANDS("ethtool", generic_ethtool_commands),
			   COMMANDS("IOAM6", generic_ioam6_commands),
			   COMMANDS("mptcp_pm", generic_mptcp_commands),
			   COMMANDS("netdev", generic_netdev_commands),
			   COMMANDS("nl80211", generic_wireless_commands),
			   COMMANDS("SEG6", generic_seg6_commands),
			   COMMANDS("TASKSTATS", generic_taskstats_commands),
			   COMMANDS("tcp_metrics", generic_tcp_metrics_commands),
			   COMMANDS("thermal", generic_thermal_commands)),
};

static const struct layout *const group_members[] = {
	[K_CTRL_ATTR_MCAST_GRP_NAME] = &nl_text,
	[K_CTRL_ATTR_MCAST_GRP_ID] = &nl_x32,
};

static const struct layout group = ATTRIBUTES(generic_group_attributes, group_members);

static const struct layout *const rule_members[] = {
	[K_NL_POLICY_TYPE_ATTR_TYPE] = NUMBER(ENUM(netlink_policy_types)),
	[K_NL_POLICY_TYPE_ATTR_MIN_VALUE_S] = VALUE(&type_s64),
	[K_NL_POLICY_TYPE_ATTR_MAX_VALUE_S] = VALUE(&type_s64),
	[K_NL_POLICY_TYPE_ATTR_MASK] = VALUE(&type_x64),
	[K_NL_POLICY_TYPE_ATTR_MIN_VALUE_U] = &nl_u64,
	[K_NL_POLICY_TYPE_ATTR_MAX_VALUE_U] = &nl_u64,
	[K_NL_POLICY_TYPE_ATTR_MIN_LENGTH] = &nl_u32,
	[K_NL_POLICY_TYPE_ATTR_MAX_LENGTH] = &nl_u32,
	[K_NL_POLICY_TYPE_ATTR_POLICY_IDX] = &nl_x32,
	[K_NL_POLICY_TYPE_ATTR_POLICY_MAXTYPE] = &nl_x32,
	[K_NL_POLICY_TYPE_ATTR_BITFIELD32_MASK] = &nl_x32,
};

static const struct layout rule = ATTRIBUTES(netlink_policy_attributes, rule_members);

/* A policy has a rule for each type of attribute. */
static const struct layout policy = NUMBERED(&rule);

static const struct layout *const operation_policy_members[] = {
	[K_CTRL_ATTR_POLICY_DO] = &nl_u32,
	[K_CTRL_ATTR_POLICY_DUMP] = &nl_u32,
};

static const struct layout operation_policy = ATTRIBUTES(generic_policy_attributes,
							 operation_policy_members);

static const struct layout *const control_members[] = {
	[K_CTRL_ATTR_OPS] = &operations,
	[K_CTRL_ATTR_MCAST_GROUPS] = INLINE(NUMBERED(&group)),
	[K_CTRL_ATTR_POLICY] = INLINE(NUMBERED(&policy)),
	[K_CTRL_ATTR_OP_POLICY] = INLINE(NUMBERED(&operation_policy)),
	[K_CTRL_ATTR_FAMILY_ID] = &nl_x16,
	[K_CTRL_ATTR_FAMILY_NAME] = &nl_text,
	[K_CTRL_ATTR_VERSION] = &nl_u32,
	[K_CTRL_ATTR_HDRSIZE] = &nl_u32,
	[K_CTRL_ATTR_MAXATTR] = &nl_u32,
	[K_CTRL_ATTR_OP] = &nl_u32,
};

static const struct layout control_nest = ATTRIBUTES(generic_attributes, control_members);

static const struct type control_head = GENERIC_HEAD(ENUM_OF(1, generic_commands));
static const struct type other_head = GENERIC_HEAD(&type_x8);

static const struct layout body = CHOSEN(KEY_TYPE, VALUE(&other_head, &nl_unnamed_attributes),
					 CASE(K_nlctrl, VALUE(&control_head, &control_nest)));

const struct netlink_protocol generic_protocol = { K_NETLINK_GENERIC, ENUM_OF(2, generic_families),
						   dump_flags, &body };
