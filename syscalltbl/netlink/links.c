/* The messages of NETLINK_ROUTE about links. */
#include <sys/socket.h>

#include "netlink.h"

static const struct layout *const tun_members[] = {
	[K_IFLA_TUN_TYPE] = NUMBER(ENUM_OF(1, link_tun_types)),
	[K_IFLA_TUN_OWNER] = &nl_uid,
	[K_IFLA_TUN_GROUP] = &nl_uid,
	[K_IFLA_TUN_PI] = &nl_u8,
	[K_IFLA_TUN_VNET_HDR] = &nl_u8,
	[K_IFLA_TUN_PERSIST] = &nl_u8,
	[K_IFLA_TUN_MULTI_QUEUE] = &nl_u8,
	[K_IFLA_TUN_NUM_QUEUES] = &nl_u32,
	[K_IFLA_TUN_NUM_DISABLED_QUEUES] = &nl_u32,
};

static const struct layout tun = ATTRIBUTES(link_tun_attributes, tun_members);

static const struct type can_counters =
	STRUCT({ "bus_error", &type_uint }, { "error_warning", &type_uint },
	       { "error_passive", &type_uint }, { "bus_off", &type_uint },
	       { "arbitration_lost", &type_uint }, { "restarts", &type_uint });

static const struct layout kind_data = BY_KIND(K_IFLA_INFO_KIND, KIND("bridge", &nl_bridge),
					       KIND("tun", &tun));
static const struct layout kind_counters = BY_KIND(K_IFLA_INFO_KIND,
						   KIND("can", VALUE(&can_counters)));
static const struct layout port_data = BY_KIND(K_IFLA_INFO_SLAVE_KIND,
					       KIND("bridge", &nl_bridge_port));

static const struct layout *const link_info_members[] = {
	[K_IFLA_INFO_KIND] = &nl_string,       [K_IFLA_INFO_DATA] = &kind_data,
	[K_IFLA_INFO_XSTATS] = &kind_counters, [K_IFLA_INFO_SLAVE_KIND] = &nl_string,
	[K_IFLA_INFO_SLAVE_DATA] = &port_data,
};

static const struct layout link_info = ATTRIBUTES(link_info_attributes, link_info_members);

static const struct layout inet = ONE_ATTRIBUTE(
	link_inet_attributes, K_IFLA_INET_CONF,
	LIST(&type_int, .names = &link_inet_settings, .first_index = K_IPV4_DEVCONF_FORWARDING));

static const struct type inet6_times =
	STRUCT({ "max_reasm_len", &type_uint }, { "tstamp", &type_uint },
	       { "reachable_time", &type_uint }, { "retrans_time", &type_uint });

static const struct layout *const inet6_members[] = {
	[K_IFLA_INET6_FLAGS] = NUMBER(FLAGS(link_inet6_flags)),
	[K_IFLA_INET6_CONF] = INDEXED(&type_int, link_inet6_settings),
	[K_IFLA_INET6_STATS] = INDEXED(&type_u64, link_inet6_counters),
	[K_IFLA_INET6_CACHEINFO] = VALUE(&inet6_times),
	[K_IFLA_INET6_ICMP6STATS] = INDEXED(&type_u64, link_icmp6_counters),
	[K_IFLA_INET6_TOKEN] = &nl_ipv6,
	[K_IFLA_INET6_ADDR_GEN_MODE] = NUMBER(ENUM_OF(1, link_inet6_address_modes)),
	[K_IFLA_INET6_RA_MTU] = &nl_u32,
};

static const struct layout inet6 = ATTRIBUTES(link_inet6_attributes, inet6_members);

static const struct layout *const mctp_members[] = {
	[K_IFLA_MCTP_NET] = &nl_u32,
	[K_IFLA_MCTP_PHYS_BINDING] = &nl_x8,
};

static const struct layout mctp = ATTRIBUTES(link_mctp_attributes, mctp_members);

static const struct layout *const families_members[] = {
	[AF_INET] = &inet,
	[AF_INET6] = &inet6,
	[K_AF_MCTP] = &mctp,
};

static const struct layout families = ATTRIBUTES(address_families, families_members);

/* A bridge's message leaves out the level that has an attribute for each family. */
static const struct layout family_data = CHOSEN(KEY_LEADING, &families,
						CASE(AF_BRIDGE, &nl_bridge_link));
static const struct layout protocol_data = BY_FAMILY(CASE(AF_BRIDGE, &nl_bridge_port),
						     CASE(AF_INET6, &inet6));

static const struct layout *const xdp_members[] = {
	[K_IFLA_XDP_ATTACHED] = NUMBER(ENUM_OF(1, link_xdp_modes)),
	[K_IFLA_XDP_FLAGS] = VALUE(FLAGS(link_xdp_flags)),
	[K_IFLA_XDP_FD] = &nl_fd,
	[K_IFLA_XDP_EXPECTED_FD] = &nl_fd,
	[K_IFLA_XDP_PROG_ID] = &nl_u32,
	[K_IFLA_XDP_DRV_PROG_ID] = &nl_u32,
	[K_IFLA_XDP_SKB_PROG_ID] = &nl_u32,
	[K_IFLA_XDP_HW_PROG_ID] = &nl_u32,
};

static const struct layout xdp = ATTRIBUTES(link_xdp_attributes, xdp_members);

static const struct layout properties = ONE_ATTRIBUTE(link_attributes, K_IFLA_ALT_IFNAME, &nl_text);

static const struct layout *const down_reason_members[] = {
	[K_IFLA_PROTO_DOWN_REASON_MASK] = &nl_x32,
	[K_IFLA_PROTO_DOWN_REASON_VALUE] = &nl_x32,
};

static const struct layout down_reason = ATTRIBUTES(link_down_attributes, down_reason_members);

static const struct layout map = {
	put_value, UNPADDED(28, { "mem_start", &type_x64 }, { "mem_end", &type_x64 },
			    { "base_addr", &type_x64 }, { "irq", &type_u16 }, { "dma", &type_u8 },
			    { "port", &type_u8 })
};

static const struct layout *const link_members[] = {
	[K_IFLA_LINKINFO] = &link_info,
	[K_IFLA_AF_SPEC] = &family_data,
	[K_IFLA_PROTINFO] = &protocol_data,
	[K_IFLA_XDP] = &xdp,
	[K_IFLA_PROP_LIST] = &properties,
	[K_IFLA_PROTO_DOWN_REASON] = &down_reason,
	[K_IFLA_MAP] = &map,
	[K_IFLA_EXT_MASK] = NUMBER(FLAGS(link_filters)),
	[K_IFLA_EVENT] = VALUE(ENUM(link_events)),
	/* strace takes it for a number, but the kernel nests devlink's attributes in it. */
	[K_IFLA_DEVLINK_PORT] = VALUE(&type_uint, .most = sizeof(u32)),
	[K_IFLA_STATS] = &nl_link_counters,
	[K_IFLA_STATS64] = &nl_link_counters64,
	[K_IFLA_VFINFO_LIST] = &nl_vf_list,
	[K_IFLA_VF_PORTS] = &nl_vf_ports,
	[K_IFLA_PORT_SELF] = &nl_vf_port,
	[K_IFLA_ADDRESS] = &nl_hardware_address,
	[K_IFLA_BROADCAST] = &nl_hardware_address,
	[K_IFLA_PERM_ADDRESS] = &nl_hardware_address,
	[K_IFLA_IFNAME] = &nl_text,
	[K_IFLA_QDISC] = &nl_text,
	[K_IFLA_IFALIAS] = &nl_text,
	[K_IFLA_PHYS_PORT_NAME] = &nl_text,
	[K_IFLA_ALT_IFNAME] = &nl_text,
	[K_IFLA_PARENT_DEV_NAME] = &nl_text,
	[K_IFLA_PARENT_DEV_BUS_NAME] = &nl_text,
	[K_IFLA_NEW_IFINDEX] = &nl_interface,
	[K_IFLA_NET_NS_FD] = &nl_fd,
	[K_IFLA_LINK_NETNSID] = &nl_s32,
	[K_IFLA_NEW_NETNSID] = &nl_s32,
	[K_IFLA_IF_NETNSID] = &nl_s32,
	[K_IFLA_OPERSTATE] = &nl_u8,
	[K_IFLA_LINKMODE] = &nl_u8,
	[K_IFLA_CARRIER] = &nl_u8,
	[K_IFLA_PROTO_DOWN] = &nl_u8,
	[K_IFLA_NETNS_IMMUTABLE] = &nl_u8,
	[K_IFLA_HEADROOM] = &nl_u16,
	[K_IFLA_TAILROOM] = &nl_u16,
	[K_IFLA_MTU] = &nl_u32,
	[K_IFLA_LINK] = &nl_u32,
	[K_IFLA_MASTER] = &nl_u32,
	[K_IFLA_TXQLEN] = &nl_u32,
	[K_IFLA_WEIGHT] = &nl_u32,
	[K_IFLA_NET_NS_PID] = &nl_u32,
	[K_IFLA_NUM_VF] = &nl_u32,
	[K_IFLA_GROUP] = &nl_u32,
	[K_IFLA_PROMISCUITY] = &nl_u32,
	[K_IFLA_NUM_TX_QUEUES] = &nl_u32,
	[K_IFLA_NUM_RX_QUEUES] = &nl_u32,
	[K_IFLA_CARRIER_CHANGES] = &nl_u32,
	[K_IFLA_GSO_MAX_SEGS] = &nl_u32,
	[K_IFLA_GSO_MAX_SIZE] = &nl_u32,
	[K_IFLA_CARRIER_UP_COUNT] = &nl_u32,
	[K_IFLA_CARRIER_DOWN_COUNT] = &nl_u32,
	[K_IFLA_MIN_MTU] = &nl_u32,
	[K_IFLA_MAX_MTU] = &nl_u32,
	[K_IFLA_GRO_MAX_SIZE] = &nl_u32,
	[K_IFLA_TSO_MAX_SIZE] = &nl_u32,
	[K_IFLA_TSO_MAX_SEGS] = &nl_u32,
	[K_IFLA_ALLMULTI] = &nl_u32,
	[K_IFLA_GSO_IPV4_MAX_SIZE] = &nl_u32,
	[K_IFLA_GRO_IPV4_MAX_SIZE] = &nl_u32,
	[K_IFLA_MAX_PACING_OFFLOAD_HORIZON] = &nl_u64,
};

static const struct layout link_nest = ATTRIBUTES(link_attributes, link_members);

const struct layout nl_link_message =
	HEAD(&link_nest, FAMILY("ifi_family"), { "ifi_type", ENUM_OF(2, hardware_types) },
	     { "ifi_index", &type_interface }, { "ifi_flags", FLAGS(link_flags) },
	     { "ifi_change", &type_xint });
