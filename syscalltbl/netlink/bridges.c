/* Bridges: their attributes, those of their ports, and their multicast database. */
#include <sys/socket.h>

#include "netlink.h"

#define SWAPPED(number) (((number) << 8 | (number) >> 8) & 0xffff)

static const struct layout bridge_id = { put_value, STRUCT_TYPE({ "prio", ELEMENTS(&type_u8, 2) },
								{ "addr", HARDWARE_ADDRESS(6) }) };

static const struct type options = STRUCT({ "optval", FLAGS(bridge_options) },
					  { "optmask", FLAGS(bridge_options) });

static const struct layout *const querier_members[] = {
	[K_BRIDGE_QUERIER_IP_ADDRESS] = &nl_ipv4,
	[K_BRIDGE_QUERIER_IPV6_ADDRESS] = &nl_ipv6,
	[K_BRIDGE_QUERIER_IP_PORT] = &nl_interface,
	[K_BRIDGE_QUERIER_IPV6_PORT] = &nl_interface,
	[K_BRIDGE_QUERIER_IP_OTHER_TIMER] = &nl_ticks,
	[K_BRIDGE_QUERIER_IPV6_OTHER_TIMER] = &nl_ticks,
};

static const struct layout querier = ATTRIBUTES(bridge_querier_attributes, querier_members);

static const struct layout *const bridge_members[] = {
	[K_IFLA_BR_ROOT_ID] = &bridge_id,
	[K_IFLA_BR_BRIDGE_ID] = &bridge_id,
	[K_IFLA_BR_MCAST_QUERIER_STATE] = &querier,
	[K_IFLA_BR_MULTI_BOOLOPT] = VALUE(&options),
	[K_IFLA_BR_VLAN_PROTOCOL] = NUMBER(NETWORK_ENUM(bridge_vlan_protocols)),
	[K_IFLA_BR_STP_MODE] = NUMBER(ENUM(bridge_stp_modes)),
	[K_IFLA_BR_GROUP_ADDR] = &nl_hardware_address,
	[K_IFLA_BR_GROUP_FWD_MASK] = &nl_x16,
	[K_IFLA_BR_FORWARD_DELAY] = &nl_ticks,
	[K_IFLA_BR_HELLO_TIME] = &nl_ticks,
	[K_IFLA_BR_MAX_AGE] = &nl_ticks,
	[K_IFLA_BR_AGEING_TIME] = &nl_ticks,
	[K_IFLA_BR_HELLO_TIMER] = &nl_ticks,
	[K_IFLA_BR_TCN_TIMER] = &nl_ticks,
	[K_IFLA_BR_TOPOLOGY_CHANGE_TIMER] = &nl_ticks,
	[K_IFLA_BR_GC_TIMER] = &nl_ticks,
	[K_IFLA_BR_MCAST_LAST_MEMBER_INTVL] = &nl_ticks,
	[K_IFLA_BR_MCAST_MEMBERSHIP_INTVL] = &nl_ticks,
	[K_IFLA_BR_MCAST_QUERIER_INTVL] = &nl_ticks,
	[K_IFLA_BR_MCAST_QUERY_INTVL] = &nl_ticks,
	[K_IFLA_BR_MCAST_QUERY_RESPONSE_INTVL] = &nl_ticks,
	[K_IFLA_BR_MCAST_STARTUP_QUERY_INTVL] = &nl_ticks,
	[K_IFLA_BR_VLAN_FILTERING] = &nl_u8,
	[K_IFLA_BR_TOPOLOGY_CHANGE] = &nl_u8,
	[K_IFLA_BR_TOPOLOGY_CHANGE_DETECTED] = &nl_u8,
	[K_IFLA_BR_MCAST_ROUTER] = &nl_u8,
	[K_IFLA_BR_MCAST_SNOOPING] = &nl_u8,
	[K_IFLA_BR_MCAST_QUERY_USE_IFADDR] = &nl_u8,
	[K_IFLA_BR_MCAST_QUERIER] = &nl_u8,
	[K_IFLA_BR_NF_CALL_IPTABLES] = &nl_u8,
	[K_IFLA_BR_NF_CALL_IP6TABLES] = &nl_u8,
	[K_IFLA_BR_NF_CALL_ARPTABLES] = &nl_u8,
	[K_IFLA_BR_VLAN_STATS_ENABLED] = &nl_u8,
	[K_IFLA_BR_MCAST_STATS_ENABLED] = &nl_u8,
	[K_IFLA_BR_MCAST_IGMP_VERSION] = &nl_u8,
	[K_IFLA_BR_MCAST_MLD_VERSION] = &nl_u8,
	[K_IFLA_BR_VLAN_STATS_PER_PORT] = &nl_u8,
	[K_IFLA_BR_PRIORITY] = &nl_u16,
	[K_IFLA_BR_ROOT_PORT] = &nl_u16,
	[K_IFLA_BR_VLAN_DEFAULT_PVID] = &nl_u16,
	[K_IFLA_BR_STP_STATE] = &nl_u32,
	[K_IFLA_BR_ROOT_PATH_COST] = &nl_u32,
	[K_IFLA_BR_MCAST_HASH_ELASTICITY] = &nl_u32,
	[K_IFLA_BR_MCAST_HASH_MAX] = &nl_u32,
	[K_IFLA_BR_MCAST_LAST_MEMBER_CNT] = &nl_u32,
	[K_IFLA_BR_MCAST_STARTUP_QUERY_CNT] = &nl_u32,
	[K_IFLA_BR_FDB_N_LEARNED] = &nl_u32,
	[K_IFLA_BR_FDB_MAX_LEARNED] = &nl_u32,
};

const struct layout nl_bridge = ATTRIBUTES(bridge_attributes, bridge_members);

static const struct layout *const bridge_port_members[] = {
	[K_IFLA_BRPORT_ROOT_ID] = &bridge_id,
	[K_IFLA_BRPORT_BRIDGE_ID] = &bridge_id,
	[K_IFLA_BRPORT_BACKUP_PORT] = &nl_interface,
	[K_IFLA_BRPORT_GROUP_FWD_MASK] = &nl_x16,
	[K_IFLA_BRPORT_MESSAGE_AGE_TIMER] = &nl_ticks,
	[K_IFLA_BRPORT_FORWARD_DELAY_TIMER] = &nl_ticks,
	[K_IFLA_BRPORT_HOLD_TIMER] = &nl_ticks,
	[K_IFLA_BRPORT_STATE] = &nl_u8,
	[K_IFLA_BRPORT_MODE] = &nl_u8,
	[K_IFLA_BRPORT_GUARD] = &nl_u8,
	[K_IFLA_BRPORT_PROTECT] = &nl_u8,
	[K_IFLA_BRPORT_FAST_LEAVE] = &nl_u8,
	[K_IFLA_BRPORT_LEARNING] = &nl_u8,
	[K_IFLA_BRPORT_UNICAST_FLOOD] = &nl_u8,
	[K_IFLA_BRPORT_PROXYARP] = &nl_u8,
	[K_IFLA_BRPORT_LEARNING_SYNC] = &nl_u8,
	[K_IFLA_BRPORT_PROXYARP_WIFI] = &nl_u8,
	[K_IFLA_BRPORT_TOPOLOGY_CHANGE_ACK] = &nl_u8,
	[K_IFLA_BRPORT_CONFIG_PENDING] = &nl_u8,
	[K_IFLA_BRPORT_MULTICAST_ROUTER] = &nl_u8,
	[K_IFLA_BRPORT_MCAST_FLOOD] = &nl_u8,
	[K_IFLA_BRPORT_MCAST_TO_UCAST] = &nl_u8,
	[K_IFLA_BRPORT_VLAN_TUNNEL] = &nl_u8,
	[K_IFLA_BRPORT_BCAST_FLOOD] = &nl_u8,
	[K_IFLA_BRPORT_NEIGH_SUPPRESS] = &nl_u8,
	[K_IFLA_BRPORT_ISOLATED] = &nl_u8,
	[K_IFLA_BRPORT_MRP_RING_OPEN] = &nl_u8,
	[K_IFLA_BRPORT_MRP_IN_OPEN] = &nl_u8,
	[K_IFLA_BRPORT_LOCKED] = &nl_u8,
	[K_IFLA_BRPORT_MAB] = &nl_u8,
	[K_IFLA_BRPORT_NEIGH_VLAN_SUPPRESS] = &nl_u8,
	[K_IFLA_BRPORT_NEIGH_FORWARD_GRAT] = &nl_u8,
	[K_IFLA_BRPORT_PRIORITY] = &nl_u16,
	[K_IFLA_BRPORT_DESIGNATED_PORT] = &nl_u16,
	[K_IFLA_BRPORT_DESIGNATED_COST] = &nl_u16,
	[K_IFLA_BRPORT_ID] = &nl_u16,
	[K_IFLA_BRPORT_NO] = &nl_u16,
	[K_IFLA_BRPORT_COST] = &nl_u32,
	[K_IFLA_BRPORT_MCAST_EHT_HOSTS_LIMIT] = &nl_u32,
	[K_IFLA_BRPORT_MCAST_EHT_HOSTS_CNT] = &nl_u32,
	[K_IFLA_BRPORT_MCAST_N_GROUPS] = &nl_u32,
	[K_IFLA_BRPORT_MCAST_MAX_GROUPS] = &nl_u32,
	[K_IFLA_BRPORT_BACKUP_NHID] = &nl_u32,
};

const struct layout nl_bridge_port = ATTRIBUTES(bridge_port_attributes, bridge_port_members);

static const struct type vlan = STRUCT({ "flags", FLAGS_OF(2, bridge_vlan_flags) },
				       { "vid", &type_u16 });

static const struct layout *const tunnel_members[] = {
	[K_IFLA_BRIDGE_VLAN_TUNNEL_ID] = &nl_u32,
	[K_IFLA_BRIDGE_VLAN_TUNNEL_VID] = &nl_u16,
	[K_IFLA_BRIDGE_VLAN_TUNNEL_FLAGS] = NUMBER(FLAGS_OF(2, bridge_vlan_flags)),
};

static const struct layout tunnel = ATTRIBUTES(bridge_tunnel_attributes, tunnel_members);

static const struct layout *const bridge_link_members[] = {
	[K_IFLA_BRIDGE_FLAGS] = NUMBER(FLAGS_OF(2, bridge_link_flags)),
	[K_IFLA_BRIDGE_MODE] = NUMBER(ENUM_OF(2, bridge_modes)),
	[K_IFLA_BRIDGE_VLAN_INFO] = VALUE(&vlan, &nl_bytes),
	[K_IFLA_BRIDGE_VLAN_TUNNEL_INFO] = &tunnel,
};

const struct layout nl_bridge_link = ATTRIBUTES(bridge_link_attributes, bridge_link_members);

/* strace reads the protocol as a family. The kernel's are ETH_P_ values, which stay numbers. */
static const struct type group_address =
	STRUCT({ NULL, &type_u16, FIELD_KEY | AT(16) },
	       ADDRESS_FIELDS("u", 0, SWAPPED(AF_INET), SWAPPED(AF_INET6)),
	       { "proto", NETWORK_ENUM(address_families), AT(16) });

static const struct type entry = STRUCT(
	{ "ifindex", &type_interface }, { "state", ENUM_OF(1, mdb_states) },
	{ "flags", FLAGS_OF(1, mdb_flags) }, { "vid", &type_u16 }, { "addr", &group_address });

static const struct layout entry_nest = ONE_ATTRIBUTE(mdb_entry_attributes, K_MDBA_MDB_EATTR_TIMER,
						      &nl_ticks);
static const struct layout group = ONE_ATTRIBUTE(mdb_group_attributes, K_MDBA_MDB_ENTRY_INFO,
						 VALUE(&entry, &entry_nest));
static const struct layout groups = ONE_ATTRIBUTE(mdb_list_attributes, K_MDBA_MDB_ENTRY, &group);

static const struct layout *const router_members[] = {
	[K_MDBA_ROUTER_PATTR_TYPE] = VALUE(ENUM_OF(1, mdb_router_types)),
	[K_MDBA_ROUTER_PATTR_TIMER] = &nl_ticks,
	[K_MDBA_ROUTER_PATTR_INET_TIMER] = &nl_ticks,
	[K_MDBA_ROUTER_PATTR_INET6_TIMER] = &nl_ticks,
};

static const struct layout router_nest = ATTRIBUTES(mdb_port_attributes, router_members);
static const struct layout routers = ONE_ATTRIBUTE(mdb_router_attributes, K_MDBA_ROUTER_PORT,
						   VALUE(&type_interface, &router_nest));

static const struct layout *const mdb_members[] = {
	[K_MDBA_MDB] = &groups,
	[K_MDBA_ROUTER] = &routers,
};

static const struct layout mdb_nest = ATTRIBUTES(mdb_attributes, mdb_members);

const struct layout nl_mdb_message = HEAD(&mdb_nest, FAMILY("family"),
					  { "ifindex", &type_interface });
