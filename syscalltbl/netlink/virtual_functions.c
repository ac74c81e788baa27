/* The attributes of a link that describe its SR-IOV virtual functions, and their ports. */
#include "netlink.h"

#define VF                       \
	{                        \
		"vf", &type_uint \
	}

static const struct layout setting = { put_value, STRUCT_TYPE(VF, { "setting", &type_uint }) };

/* The kernel aligns it as it would for itself, also for a 32-bit program. */
static const struct layout guid = { put_value, STRUCT_TYPE(VF, { "guid", &type_x64, AT(8) }) };

static const struct layout *const counters_members[] = {
	[K_IFLA_VF_STATS_RX_PACKETS] = &nl_u64, [K_IFLA_VF_STATS_TX_PACKETS] = &nl_u64,
	[K_IFLA_VF_STATS_RX_BYTES] = &nl_u64,	[K_IFLA_VF_STATS_TX_BYTES] = &nl_u64,
	[K_IFLA_VF_STATS_BROADCAST] = &nl_u64,	[K_IFLA_VF_STATS_MULTICAST] = &nl_u64,
	[K_IFLA_VF_STATS_RX_DROPPED] = &nl_u64, [K_IFLA_VF_STATS_TX_DROPPED] = &nl_u64,
};

static const struct layout counters = ATTRIBUTES(vf_counter_attributes, counters_members);

static const struct type vlan = STRUCT(VF, { "vlan", &type_uint }, { "qos", &type_uint },
				       { "vlan_proto", NETWORK_ENUM(ethernet_protocols) });
static const struct layout vlans = ONE_ATTRIBUTE(vf_vlan_attributes, K_IFLA_VF_VLAN_INFO,
						 VALUE(&vlan));

static const struct layout *const function_members[] = {
	[K_IFLA_VF_MAC] = RECORD(VF, { "mac", HARDWARE_ADDRESS(32) }),
	[K_IFLA_VF_VLAN] = RECORD(VF, { "vlan", &type_uint }, { "qos", &type_uint }),
	[K_IFLA_VF_TX_RATE] = RECORD(VF, { "rate", &type_uint }),
	[K_IFLA_VF_SPOOFCHK] = &setting,
	[K_IFLA_VF_LINK_STATE] = RECORD(VF, { "link_state", ENUM(vf_link_states) }),
	[K_IFLA_VF_RATE] = RECORD(VF, { "min_tx_rate", &type_uint }, { "max_tx_rate", &type_uint }),
	[K_IFLA_VF_RSS_QUERY_EN] = &setting,
	[K_IFLA_VF_STATS] = &counters,
	[K_IFLA_VF_TRUST] = &setting,
	[K_IFLA_VF_IB_NODE_GUID] = &guid,
	[K_IFLA_VF_IB_PORT_GUID] = &guid,
	[K_IFLA_VF_VLAN_LIST] = &vlans,
	[K_IFLA_VF_BROADCAST] = RECORD({ "broadcast", HARDWARE_ADDRESS(32) }),
};

static const struct layout function = ATTRIBUTES(vf_attributes, function_members);

const struct layout nl_vf_list = ONE_ATTRIBUTE(vf_list_attributes, K_IFLA_VF_INFO, &function);

static const struct type station =
	STRUCT({ "vsi_mgr_id", &type_u8 }, { "vsi_type_id", HEX_BYTES(3) },
	       { "vsi_type_version", &type_u8 }, { "pad", HEX_BYTES(3), FIELD_NONZERO });

static const struct layout *const vf_port_members[] = {
	[K_IFLA_PORT_VSI_TYPE] = VALUE(&station), [K_IFLA_PORT_VF] = &nl_u32,
	[K_IFLA_PORT_PROFILE] = &nl_text,	  [K_IFLA_PORT_REQUEST] = &nl_u8,
	[K_IFLA_PORT_RESPONSE] = &nl_u16,
};

const struct layout nl_vf_port = ATTRIBUTES(vf_port_attributes, vf_port_members);

const struct layout nl_vf_ports = ONE_ATTRIBUTE(vf_port_list_attributes, K_IFLA_VF_PORT,
						&nl_vf_port);
