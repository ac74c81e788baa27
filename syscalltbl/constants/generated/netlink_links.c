/* Generated from netlink_links.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names link_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_UNSPEC" }, { 0x1, "IFLA_ADDRESS" }, { 0x2, "IFLA_BROADCAST" },
	{ 0x3, "IFLA_IFNAME" }, { 0x4, "IFLA_MTU" }, { 0x5, "IFLA_LINK" }, { 0x6, "IFLA_QDISC" },
	{ 0x7, "IFLA_STATS" }, { 0x8, "IFLA_COST" }, { 0x9, "IFLA_PRIORITY" },
	{ 0xa, "IFLA_MASTER" }, { 0xb, "IFLA_WIRELESS" }, { 0xc, "IFLA_PROTINFO" },
	{ 0xd, "IFLA_TXQLEN" }, { 0xe, "IFLA_MAP" }, { 0xf, "IFLA_WEIGHT" },
	{ 0x10, "IFLA_OPERSTATE" }, { 0x11, "IFLA_LINKMODE" }, { 0x12, "IFLA_LINKINFO" },
	{ 0x13, "IFLA_NET_NS_PID" }, { 0x14, "IFLA_IFALIAS" }, { 0x15, "IFLA_NUM_VF" },
	{ 0x16, "IFLA_VFINFO_LIST" }, { 0x17, "IFLA_STATS64" }, { 0x18, "IFLA_VF_PORTS" },
	{ 0x19, "IFLA_PORT_SELF" }, { 0x1a, "IFLA_AF_SPEC" }, { 0x1b, "IFLA_GROUP" },
	{ 0x1c, "IFLA_NET_NS_FD" }, { 0x1e, "IFLA_PROMISCUITY" }, { 0x1f, "IFLA_NUM_TX_QUEUES" },
	{ 0x20, "IFLA_NUM_RX_QUEUES" }, { 0x21, "IFLA_CARRIER" }, { 0x22, "IFLA_PHYS_PORT_ID" },
	{ 0x23, "IFLA_CARRIER_CHANGES" }, { 0x24, "IFLA_PHYS_SWITCH_ID" },
	{ 0x25, "IFLA_LINK_NETNSID" }, { 0x26, "IFLA_PHYS_PORT_NAME" }, { 0x27, "IFLA_PROTO_DOWN" },
	{ 0x28, "IFLA_GSO_MAX_SEGS" }, { 0x29, "IFLA_GSO_MAX_SIZE" }, { 0x2a, "IFLA_PAD" },
	{ 0x2b, "IFLA_XDP" }, { 0x2c, "IFLA_EVENT" }, { 0x2d, "IFLA_NEW_NETNSID" },
	{ 0x2e, "IFLA_IF_NETNSID" }, { 0x2f, "IFLA_CARRIER_UP_COUNT" },
	{ 0x30, "IFLA_CARRIER_DOWN_COUNT" }, { 0x31, "IFLA_NEW_IFINDEX" }, { 0x32, "IFLA_MIN_MTU" },
	{ 0x33, "IFLA_MAX_MTU" }, { 0x34, "IFLA_PROP_LIST" }, { 0x35, "IFLA_ALT_IFNAME" },
	{ 0x36, "IFLA_PERM_ADDRESS" }, { 0x37, "IFLA_PROTO_DOWN_REASON" },
	{ 0x38, "IFLA_PARENT_DEV_NAME" }, { 0x39, "IFLA_PARENT_DEV_BUS_NAME" },
	{ 0x3a, "IFLA_GRO_MAX_SIZE" }, { 0x3b, "IFLA_TSO_MAX_SIZE" }, { 0x3c, "IFLA_TSO_MAX_SEGS" },
	{ 0x3d, "IFLA_ALLMULTI" }, { 0x3e, "IFLA_DEVLINK_PORT" },
	{ 0x3f, "IFLA_GSO_IPV4_MAX_SIZE" }, { 0x40, "IFLA_GRO_IPV4_MAX_SIZE" },
	{ 0x41, "IFLA_DPLL_PIN" }, { 0x42, "IFLA_MAX_PACING_OFFLOAD_HORIZON" },
	{ 0x43, "IFLA_NETNS_IMMUTABLE" }, { 0x44, "IFLA_HEADROOM" }, { 0x45, "IFLA_TAILROOM" },
	{ 0x1d, "IFLA_EXT_MASK" },
}, .count = 70, .hint = "IFLA_???" };

const struct names link_filters = { (const struct constant[]){
	{ 0x1, "RTEXT_FILTER_VF" }, { 0x2, "RTEXT_FILTER_BRVLAN" },
	{ 0x4, "RTEXT_FILTER_BRVLAN_COMPRESSED" }, { 0x8, "RTEXT_FILTER_SKIP_STATS" },
	{ 0x10, "RTEXT_FILTER_MRP" }, { 0x20, "RTEXT_FILTER_CFM_CONFIG" },
	{ 0x40, "RTEXT_FILTER_CFM_STATUS" }, { 0x80, "RTEXT_FILTER_MST" },
	{ 0x100, "RTEXT_FILTER_NAME_ONLY" },
}, .count = 9, .hint = "RTEXT_FILTER_???" };

const struct names link_events = { (const struct constant[]){
	{ 0x0, "IFLA_EVENT_NONE" }, { 0x1, "IFLA_EVENT_REBOOT" }, { 0x2, "IFLA_EVENT_FEATURES" },
	{ 0x3, "IFLA_EVENT_BONDING_FAILOVER" }, { 0x4, "IFLA_EVENT_NOTIFY_PEERS" },
	{ 0x5, "IFLA_EVENT_IGMP_RESEND" }, { 0x6, "IFLA_EVENT_BONDING_OPTIONS" },
}, .count = 7, .hint = "IFLA_EVENT_???" };

const struct names link_down_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_PROTO_DOWN_REASON_UNSPEC" }, { 0x2, "IFLA_PROTO_DOWN_REASON_VALUE" },
	{ 0x1, "IFLA_PROTO_DOWN_REASON_MASK" },
}, .count = 3, .hint = "IFLA_PROTO_DOWN_REASON_???" };

const struct names link_xdp_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_XDP_UNSPEC" }, { 0x1, "IFLA_XDP_FD" }, { 0x2, "IFLA_XDP_ATTACHED" },
	{ 0x3, "IFLA_XDP_FLAGS" }, { 0x4, "IFLA_XDP_PROG_ID" }, { 0x5, "IFLA_XDP_DRV_PROG_ID" },
	{ 0x6, "IFLA_XDP_SKB_PROG_ID" }, { 0x7, "IFLA_XDP_HW_PROG_ID" },
	{ 0x8, "IFLA_XDP_EXPECTED_FD" },
}, .count = 9, .hint = "IFLA_XDP_???" };

const struct names link_xdp_modes = { (const struct constant[]){
	{ 0x0, "XDP_ATTACHED_NONE" }, { 0x1, "XDP_ATTACHED_DRV" }, { 0x2, "XDP_ATTACHED_SKB" },
	{ 0x3, "XDP_ATTACHED_HW" }, { 0x4, "XDP_ATTACHED_MULTI" },
}, .count = 5, .hint = "XDP_ATTACHED_???" };

const struct names link_xdp_flags = { (const struct constant[]){
	{ 0xe, "XDP_FLAGS_MODES" }, { 0x1, "XDP_FLAGS_UPDATE_IF_NOEXIST" },
	{ 0x2, "XDP_FLAGS_SKB_MODE" }, { 0x4, "XDP_FLAGS_DRV_MODE" }, { 0x8, "XDP_FLAGS_HW_MODE" },
	{ 0x10, "XDP_FLAGS_REPLACE" },
}, .count = 6, .hint = "XDP_FLAGS_???" };

const struct names link_info_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_INFO_UNSPEC" }, { 0x1, "IFLA_INFO_KIND" }, { 0x2, "IFLA_INFO_DATA" },
	{ 0x3, "IFLA_INFO_XSTATS" }, { 0x4, "IFLA_INFO_SLAVE_KIND" },
	{ 0x5, "IFLA_INFO_SLAVE_DATA" },
}, .count = 6, .hint = "IFLA_INFO_???" };

const struct names link_tun_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_TUN_UNSPEC" }, { 0x1, "IFLA_TUN_OWNER" }, { 0x2, "IFLA_TUN_GROUP" },
	{ 0x3, "IFLA_TUN_TYPE" }, { 0x4, "IFLA_TUN_PI" }, { 0x5, "IFLA_TUN_VNET_HDR" },
	{ 0x6, "IFLA_TUN_PERSIST" }, { 0x7, "IFLA_TUN_MULTI_QUEUE" },
	{ 0x8, "IFLA_TUN_NUM_QUEUES" }, { 0x9, "IFLA_TUN_NUM_DISABLED_QUEUES" },
}, .count = 10, .hint = "IFLA_TUN_???" };

const struct names link_tun_types = { (const struct constant[]){
	{ 0x1, "IFF_TUN" }, { 0x2, "IFF_TAP" },
}, .count = 2, .hint = "IFF_???" };

const struct names link_inet_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_INET_UNSPEC" }, { 0x1, "IFLA_INET_CONF" },
}, .count = 2, .hint = "IFLA_INET_???" };

const struct names link_inet_settings = { (const struct constant[]){
	{ 0x1, "IPV4_DEVCONF_FORWARDING" }, { 0x2, "IPV4_DEVCONF_MC_FORWARDING" },
	{ 0x3, "IPV4_DEVCONF_PROXY_ARP" }, { 0x4, "IPV4_DEVCONF_ACCEPT_REDIRECTS" },
	{ 0x5, "IPV4_DEVCONF_SECURE_REDIRECTS" }, { 0x6, "IPV4_DEVCONF_SEND_REDIRECTS" },
	{ 0x7, "IPV4_DEVCONF_SHARED_MEDIA" }, { 0x8, "IPV4_DEVCONF_RP_FILTER" },
	{ 0x9, "IPV4_DEVCONF_ACCEPT_SOURCE_ROUTE" }, { 0xa, "IPV4_DEVCONF_BOOTP_RELAY" },
	{ 0xb, "IPV4_DEVCONF_LOG_MARTIANS" }, { 0xc, "IPV4_DEVCONF_TAG" },
	{ 0xd, "IPV4_DEVCONF_ARPFILTER" }, { 0xe, "IPV4_DEVCONF_MEDIUM_ID" },
	{ 0xf, "IPV4_DEVCONF_NOXFRM" }, { 0x10, "IPV4_DEVCONF_NOPOLICY" },
	{ 0x11, "IPV4_DEVCONF_FORCE_IGMP_VERSION" }, { 0x12, "IPV4_DEVCONF_ARP_ANNOUNCE" },
	{ 0x13, "IPV4_DEVCONF_ARP_IGNORE" }, { 0x14, "IPV4_DEVCONF_PROMOTE_SECONDARIES" },
	{ 0x15, "IPV4_DEVCONF_ARP_ACCEPT" }, { 0x16, "IPV4_DEVCONF_ARP_NOTIFY" },
	{ 0x17, "IPV4_DEVCONF_ACCEPT_LOCAL" }, { 0x18, "IPV4_DEVCONF_SRC_VMARK" },
	{ 0x19, "IPV4_DEVCONF_PROXY_ARP_PVLAN" }, { 0x1a, "IPV4_DEVCONF_ROUTE_LOCALNET" },
	{ 0x1b, "IPV4_DEVCONF_IGMPV2_UNSOLICITED_REPORT_INTERVAL" },
	{ 0x1c, "IPV4_DEVCONF_IGMPV3_UNSOLICITED_REPORT_INTERVAL" },
	{ 0x1d, "IPV4_DEVCONF_IGNORE_ROUTES_WITH_LINKDOWN" },
	{ 0x1e, "IPV4_DEVCONF_DROP_UNICAST_IN_L2_MULTICAST" },
	{ 0x1f, "IPV4_DEVCONF_DROP_GRATUITOUS_ARP" }, { 0x20, "IPV4_DEVCONF_BC_FORWARDING" },
	{ 0x21, "IPV4_DEVCONF_ARP_EVICT_NOCARRIER" },
}, .count = 33, .hint = "IPV4_DEVCONF_???" };

const struct names link_inet6_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_INET6_UNSPEC" }, { 0x1, "IFLA_INET6_FLAGS" }, { 0x2, "IFLA_INET6_CONF" },
	{ 0x3, "IFLA_INET6_STATS" }, { 0x4, "IFLA_INET6_MCAST" }, { 0x5, "IFLA_INET6_CACHEINFO" },
	{ 0x6, "IFLA_INET6_ICMP6STATS" }, { 0x7, "IFLA_INET6_TOKEN" },
	{ 0x8, "IFLA_INET6_ADDR_GEN_MODE" }, { 0x9, "IFLA_INET6_RA_MTU" },
}, .count = 10, .hint = "IFLA_INET6_???" };

const struct names link_inet6_settings = { (const struct constant[]){
	{ 0x0, "DEVCONF_FORWARDING" }, { 0x1, "DEVCONF_HOPLIMIT" }, { 0x2, "DEVCONF_MTU6" },
	{ 0x3, "DEVCONF_ACCEPT_RA" }, { 0x4, "DEVCONF_ACCEPT_REDIRECTS" },
	{ 0x5, "DEVCONF_AUTOCONF" }, { 0x6, "DEVCONF_DAD_TRANSMITS" },
	{ 0x7, "DEVCONF_RTR_SOLICITS" }, { 0x8, "DEVCONF_RTR_SOLICIT_INTERVAL" },
	{ 0x9, "DEVCONF_RTR_SOLICIT_DELAY" }, { 0xa, "DEVCONF_USE_TEMPADDR" },
	{ 0xb, "DEVCONF_TEMP_VALID_LFT" }, { 0xc, "DEVCONF_TEMP_PREFERED_LFT" },
	{ 0xd, "DEVCONF_REGEN_MAX_RETRY" }, { 0xe, "DEVCONF_MAX_DESYNC_FACTOR" },
	{ 0xf, "DEVCONF_MAX_ADDRESSES" }, { 0x10, "DEVCONF_FORCE_MLD_VERSION" },
	{ 0x11, "DEVCONF_ACCEPT_RA_DEFRTR" }, { 0x12, "DEVCONF_ACCEPT_RA_PINFO" },
	{ 0x13, "DEVCONF_ACCEPT_RA_RTR_PREF" }, { 0x14, "DEVCONF_RTR_PROBE_INTERVAL" },
	{ 0x15, "DEVCONF_ACCEPT_RA_RT_INFO_MAX_PLEN" }, { 0x16, "DEVCONF_PROXY_NDP" },
	{ 0x17, "DEVCONF_OPTIMISTIC_DAD" }, { 0x18, "DEVCONF_ACCEPT_SOURCE_ROUTE" },
	{ 0x19, "DEVCONF_MC_FORWARDING" }, { 0x1a, "DEVCONF_DISABLE_IPV6" },
	{ 0x1b, "DEVCONF_ACCEPT_DAD" }, { 0x1c, "DEVCONF_FORCE_TLLAO" },
	{ 0x1d, "DEVCONF_NDISC_NOTIFY" }, { 0x1e, "DEVCONF_MLDV1_UNSOLICITED_REPORT_INTERVAL" },
	{ 0x1f, "DEVCONF_MLDV2_UNSOLICITED_REPORT_INTERVAL" },
	{ 0x20, "DEVCONF_SUPPRESS_FRAG_NDISC" }, { 0x21, "DEVCONF_ACCEPT_RA_FROM_LOCAL" },
	{ 0x22, "DEVCONF_USE_OPTIMISTIC" }, { 0x23, "DEVCONF_ACCEPT_RA_MTU" },
	{ 0x24, "DEVCONF_STABLE_SECRET" }, { 0x25, "DEVCONF_USE_OIF_ADDRS_ONLY" },
	{ 0x26, "DEVCONF_ACCEPT_RA_MIN_HOP_LIMIT" },
	{ 0x27, "DEVCONF_IGNORE_ROUTES_WITH_LINKDOWN" },
	{ 0x28, "DEVCONF_DROP_UNICAST_IN_L2_MULTICAST" }, { 0x29, "DEVCONF_DROP_UNSOLICITED_NA" },
	{ 0x2a, "DEVCONF_KEEP_ADDR_ON_DOWN" }, { 0x2b, "DEVCONF_RTR_SOLICIT_MAX_INTERVAL" },
	{ 0x2c, "DEVCONF_SEG6_ENABLED" }, { 0x2d, "DEVCONF_SEG6_REQUIRE_HMAC" },
	{ 0x2e, "DEVCONF_ENHANCED_DAD" }, { 0x2f, "DEVCONF_ADDR_GEN_MODE" },
	{ 0x30, "DEVCONF_DISABLE_POLICY" }, { 0x31, "DEVCONF_ACCEPT_RA_RT_INFO_MIN_PLEN" },
	{ 0x32, "DEVCONF_NDISC_TCLASS" }, { 0x33, "DEVCONF_RPL_SEG_ENABLED" },
	{ 0x34, "DEVCONF_RA_DEFRTR_METRIC" }, { 0x35, "DEVCONF_IOAM6_ENABLED" },
	{ 0x36, "DEVCONF_IOAM6_ID" }, { 0x37, "DEVCONF_IOAM6_ID_WIDE" },
	{ 0x38, "DEVCONF_NDISC_EVICT_NOCARRIER" }, { 0x39, "DEVCONF_ACCEPT_UNTRACKED_NA" },
	{ 0x3a, "DEVCONF_ACCEPT_RA_MIN_LFT" }, { 0x3b, "DEVCONF_FORCE_FORWARDING" },
}, .count = 60, .hint = "DEVCONF_???" };

const struct names link_inet6_flags = { (const struct constant[]){
	{ 0x10, "IF_RS_SENT" }, { 0x20, "IF_RA_RCVD" }, { 0x40, "IF_RA_MANAGED" },
	{ 0x80, "IF_RA_OTHERCONF" }, { 0x80000000, "IF_READY" },
}, .count = 5, .hint = "IF_???" };

const struct names link_inet6_counters = { (const struct constant[]){
	{ 0x0, "IPSTATS_MIB_NUM" }, { 0x1, "IPSTATS_MIB_INPKTS" }, { 0x2, "IPSTATS_MIB_INOCTETS" },
	{ 0x3, "IPSTATS_MIB_INDELIVERS" }, { 0x4, "IPSTATS_MIB_NOECTPKTS" },
	{ 0x5, "IPSTATS_MIB_ECT1PKTS" }, { 0x6, "IPSTATS_MIB_ECT0PKTS" },
	{ 0x7, "IPSTATS_MIB_CEPKTS" }, { 0x8, "IPSTATS_MIB_OUTREQUESTS" },
	{ 0x9, "IPSTATS_MIB_OUTPKTS" }, { 0xa, "IPSTATS_MIB_OUTOCTETS" },
	{ 0xb, "IPSTATS_MIB_OUTFORWDATAGRAMS" }, { 0xc, "IPSTATS_MIB_INHDRERRORS" },
	{ 0xd, "IPSTATS_MIB_INTOOBIGERRORS" }, { 0xe, "IPSTATS_MIB_INNOROUTES" },
	{ 0xf, "IPSTATS_MIB_INADDRERRORS" }, { 0x10, "IPSTATS_MIB_INUNKNOWNPROTOS" },
	{ 0x11, "IPSTATS_MIB_INTRUNCATEDPKTS" }, { 0x12, "IPSTATS_MIB_INDISCARDS" },
	{ 0x13, "IPSTATS_MIB_OUTDISCARDS" }, { 0x14, "IPSTATS_MIB_OUTNOROUTES" },
	{ 0x15, "IPSTATS_MIB_REASMTIMEOUT" }, { 0x16, "IPSTATS_MIB_REASMREQDS" },
	{ 0x17, "IPSTATS_MIB_REASMOKS" }, { 0x18, "IPSTATS_MIB_REASMFAILS" },
	{ 0x19, "IPSTATS_MIB_FRAGOKS" }, { 0x1a, "IPSTATS_MIB_FRAGFAILS" },
	{ 0x1b, "IPSTATS_MIB_FRAGCREATES" }, { 0x1c, "IPSTATS_MIB_INMCASTPKTS" },
	{ 0x1d, "IPSTATS_MIB_OUTMCASTPKTS" }, { 0x1e, "IPSTATS_MIB_INBCASTPKTS" },
	{ 0x1f, "IPSTATS_MIB_OUTBCASTPKTS" }, { 0x20, "IPSTATS_MIB_INMCASTOCTETS" },
	{ 0x21, "IPSTATS_MIB_OUTMCASTOCTETS" }, { 0x22, "IPSTATS_MIB_INBCASTOCTETS" },
	{ 0x23, "IPSTATS_MIB_OUTBCASTOCTETS" }, { 0x24, "IPSTATS_MIB_CSUMERRORS" },
	{ 0x25, "IPSTATS_MIB_REASM_OVERLAPS" },
}, .count = 38, .hint = "IPSTATS_MIB_???" };

const struct names link_icmp6_counters = { (const struct constant[]){
	{ 0x0, "ICMP6_MIB_NUM" }, { 0x1, "ICMP6_MIB_INMSGS" }, { 0x2, "ICMP6_MIB_INERRORS" },
	{ 0x3, "ICMP6_MIB_OUTMSGS" }, { 0x4, "ICMP6_MIB_OUTERRORS" },
	{ 0x5, "ICMP6_MIB_CSUMERRORS" },
}, .count = 6, .hint = "ICMP6_MIB_???" };

const struct names link_inet6_address_modes = { (const struct constant[]){
	{ 0x0, "IN6_ADDR_GEN_MODE_EUI64" }, { 0x1, "IN6_ADDR_GEN_MODE_NONE" },
	{ 0x2, "IN6_ADDR_GEN_MODE_STABLE_PRIVACY" }, { 0x3, "IN6_ADDR_GEN_MODE_RANDOM" },
}, .count = 4, .hint = "IN6_ADDR_GEN_MODE_???" };

const struct names link_mctp_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_MCTP_UNSPEC" }, { 0x1, "IFLA_MCTP_NET" }, { 0x2, "IFLA_MCTP_PHYS_BINDING" },
}, .count = 3, .hint = "IFLA_MCTP_???" };

const struct names vf_list_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_VF_INFO_UNSPEC" }, { 0x1, "IFLA_VF_INFO" },
}, .count = 2, .hint = "IFLA_VF_INFO_???" };

const struct names vf_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_VF_UNSPEC" }, { 0x1, "IFLA_VF_MAC" }, { 0x2, "IFLA_VF_VLAN" },
	{ 0x3, "IFLA_VF_TX_RATE" }, { 0x4, "IFLA_VF_SPOOFCHK" }, { 0x5, "IFLA_VF_LINK_STATE" },
	{ 0x6, "IFLA_VF_RATE" }, { 0x7, "IFLA_VF_RSS_QUERY_EN" }, { 0x8, "IFLA_VF_STATS" },
	{ 0x9, "IFLA_VF_TRUST" }, { 0xa, "IFLA_VF_IB_NODE_GUID" }, { 0xb, "IFLA_VF_IB_PORT_GUID" },
	{ 0xc, "IFLA_VF_VLAN_LIST" }, { 0xd, "IFLA_VF_BROADCAST" },
}, .count = 14, .hint = "IFLA_VF_???" };

const struct names vf_link_states = { (const struct constant[]){
	{ 0x0, "IFLA_VF_LINK_STATE_AUTO" }, { 0x1, "IFLA_VF_LINK_STATE_ENABLE" },
	{ 0x2, "IFLA_VF_LINK_STATE_DISABLE" },
}, .count = 3, .hint = "IFLA_VF_LINK_STATE_???" };

const struct names vf_counter_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_VF_STATS_RX_PACKETS" }, { 0x1, "IFLA_VF_STATS_TX_PACKETS" },
	{ 0x2, "IFLA_VF_STATS_RX_BYTES" }, { 0x3, "IFLA_VF_STATS_TX_BYTES" },
	{ 0x4, "IFLA_VF_STATS_BROADCAST" }, { 0x5, "IFLA_VF_STATS_MULTICAST" },
	{ 0x6, "IFLA_VF_STATS_PAD" }, { 0x7, "IFLA_VF_STATS_RX_DROPPED" },
	{ 0x8, "IFLA_VF_STATS_TX_DROPPED" },
}, .count = 9, .hint = "IFLA_VF_STATS_???" };

const struct names vf_vlan_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_VF_VLAN_INFO_UNSPEC" }, { 0x1, "IFLA_VF_VLAN_INFO" },
}, .count = 2, .hint = "IFLA_VF_VLAN_INFO_???" };

const struct names vf_port_list_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_VF_PORT_UNSPEC" }, { 0x1, "IFLA_VF_PORT" },
}, .count = 2, .hint = "IFLA_VF_PORT_???" };

const struct names vf_port_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_PORT_UNSPEC" }, { 0x1, "IFLA_PORT_VF" }, { 0x2, "IFLA_PORT_PROFILE" },
	{ 0x3, "IFLA_PORT_VSI_TYPE" }, { 0x4, "IFLA_PORT_INSTANCE_UUID" },
	{ 0x5, "IFLA_PORT_HOST_UUID" }, { 0x6, "IFLA_PORT_REQUEST" }, { 0x7, "IFLA_PORT_RESPONSE" },
}, .count = 8, .hint = "IFLA_PORT_???" };

const struct names bridge_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_BR_UNSPEC" }, { 0x1, "IFLA_BR_FORWARD_DELAY" }, { 0x2, "IFLA_BR_HELLO_TIME" },
	{ 0x3, "IFLA_BR_MAX_AGE" }, { 0x4, "IFLA_BR_AGEING_TIME" }, { 0x5, "IFLA_BR_STP_STATE" },
	{ 0x6, "IFLA_BR_PRIORITY" }, { 0x7, "IFLA_BR_VLAN_FILTERING" },
	{ 0x8, "IFLA_BR_VLAN_PROTOCOL" }, { 0xa, "IFLA_BR_ROOT_ID" }, { 0xb, "IFLA_BR_BRIDGE_ID" },
	{ 0xc, "IFLA_BR_ROOT_PORT" }, { 0xd, "IFLA_BR_ROOT_PATH_COST" },
	{ 0xe, "IFLA_BR_TOPOLOGY_CHANGE" }, { 0xf, "IFLA_BR_TOPOLOGY_CHANGE_DETECTED" },
	{ 0x10, "IFLA_BR_HELLO_TIMER" }, { 0x11, "IFLA_BR_TCN_TIMER" },
	{ 0x12, "IFLA_BR_TOPOLOGY_CHANGE_TIMER" }, { 0x13, "IFLA_BR_GC_TIMER" },
	{ 0x14, "IFLA_BR_GROUP_ADDR" }, { 0x15, "IFLA_BR_FDB_FLUSH" },
	{ 0x16, "IFLA_BR_MCAST_ROUTER" }, { 0x17, "IFLA_BR_MCAST_SNOOPING" },
	{ 0x18, "IFLA_BR_MCAST_QUERY_USE_IFADDR" }, { 0x19, "IFLA_BR_MCAST_QUERIER" },
	{ 0x1a, "IFLA_BR_MCAST_HASH_ELASTICITY" }, { 0x1e, "IFLA_BR_MCAST_LAST_MEMBER_INTVL" },
	{ 0x1f, "IFLA_BR_MCAST_MEMBERSHIP_INTVL" }, { 0x20, "IFLA_BR_MCAST_QUERIER_INTVL" },
	{ 0x21, "IFLA_BR_MCAST_QUERY_INTVL" }, { 0x22, "IFLA_BR_MCAST_QUERY_RESPONSE_INTVL" },
	{ 0x23, "IFLA_BR_MCAST_STARTUP_QUERY_INTVL" }, { 0x24, "IFLA_BR_NF_CALL_IPTABLES" },
	{ 0x25, "IFLA_BR_NF_CALL_IP6TABLES" }, { 0x26, "IFLA_BR_NF_CALL_ARPTABLES" },
	{ 0x27, "IFLA_BR_VLAN_DEFAULT_PVID" }, { 0x28, "IFLA_BR_PAD" },
	{ 0x29, "IFLA_BR_VLAN_STATS_ENABLED" }, { 0x2a, "IFLA_BR_MCAST_STATS_ENABLED" },
	{ 0x2b, "IFLA_BR_MCAST_IGMP_VERSION" }, { 0x2c, "IFLA_BR_MCAST_MLD_VERSION" },
	{ 0x2d, "IFLA_BR_VLAN_STATS_PER_PORT" }, { 0x2e, "IFLA_BR_MULTI_BOOLOPT" },
	{ 0x2f, "IFLA_BR_MCAST_QUERIER_STATE" }, { 0x30, "IFLA_BR_FDB_N_LEARNED" },
	{ 0x31, "IFLA_BR_FDB_MAX_LEARNED" }, { 0x32, "IFLA_BR_STP_MODE" },
	{ 0x9, "IFLA_BR_GROUP_FWD_MASK" }, { 0x1b, "IFLA_BR_MCAST_HASH_MAX" },
	{ 0x1c, "IFLA_BR_MCAST_LAST_MEMBER_CNT" }, { 0x1d, "IFLA_BR_MCAST_STARTUP_QUERY_CNT" },
}, .count = 51, .hint = "IFLA_BR_???" };

const struct names bridge_vlan_protocols = { (const struct constant[]){
	{ 0x8100, "ETH_P_8021Q" }, { 0x88a8, "ETH_P_8021AD" },
}, .count = 2, .hint = "ETHER_P_???", .others = &ethernet_protocols };

const struct names bridge_options = { (const struct constant[]){
	{ 0x1, "1<<BR_BOOLOPT_NO_LL_LEARN" }, { 0x2, "1<<BR_BOOLOPT_MCAST_VLAN_SNOOPING" },
	{ 0x4, "1<<BR_BOOLOPT_MST_ENABLE" }, { 0x8, "1<<BR_BOOLOPT_MDB_OFFLOAD_FAIL_NOTIFICATION" },
	{ 0x10, "1<<BR_BOOLOPT_FDB_LOCAL_VLAN_0" },
}, .count = 5, .hint = "1<<BR_BOOLOPT_???" };

const struct names bridge_stp_modes = { (const struct constant[]){
	{ 0x0, "BR_STP_MODE_AUTO" }, { 0x1, "BR_STP_MODE_USER" }, { 0x2, "BR_STP_MODE_KERNEL" },
}, .count = 3, .hint = "BR_STP_MODE_???" };

const struct names bridge_querier_attributes = { (const struct constant[]){
	{ 0x0, "BRIDGE_QUERIER_UNSPEC" }, { 0x1, "BRIDGE_QUERIER_IP_ADDRESS" },
	{ 0x2, "BRIDGE_QUERIER_IP_PORT" }, { 0x3, "BRIDGE_QUERIER_IP_OTHER_TIMER" },
	{ 0x4, "BRIDGE_QUERIER_PAD" }, { 0x5, "BRIDGE_QUERIER_IPV6_ADDRESS" },
	{ 0x6, "BRIDGE_QUERIER_IPV6_PORT" }, { 0x7, "BRIDGE_QUERIER_IPV6_OTHER_TIMER" },
}, .count = 8, .hint = "BRIDGE_QUERIER_???" };

const struct names bridge_port_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_BRPORT_UNSPEC" }, { 0x1, "IFLA_BRPORT_STATE" },
	{ 0x2, "IFLA_BRPORT_PRIORITY" }, { 0x3, "IFLA_BRPORT_COST" }, { 0x4, "IFLA_BRPORT_MODE" },
	{ 0x5, "IFLA_BRPORT_GUARD" }, { 0x6, "IFLA_BRPORT_PROTECT" },
	{ 0x7, "IFLA_BRPORT_FAST_LEAVE" }, { 0x8, "IFLA_BRPORT_LEARNING" },
	{ 0x9, "IFLA_BRPORT_UNICAST_FLOOD" }, { 0xa, "IFLA_BRPORT_PROXYARP" },
	{ 0xb, "IFLA_BRPORT_LEARNING_SYNC" }, { 0xc, "IFLA_BRPORT_PROXYARP_WIFI" },
	{ 0xd, "IFLA_BRPORT_ROOT_ID" }, { 0xe, "IFLA_BRPORT_BRIDGE_ID" },
	{ 0xf, "IFLA_BRPORT_DESIGNATED_PORT" }, { 0x10, "IFLA_BRPORT_DESIGNATED_COST" },
	{ 0x11, "IFLA_BRPORT_ID" }, { 0x12, "IFLA_BRPORT_NO" },
	{ 0x13, "IFLA_BRPORT_TOPOLOGY_CHANGE_ACK" }, { 0x14, "IFLA_BRPORT_CONFIG_PENDING" },
	{ 0x15, "IFLA_BRPORT_MESSAGE_AGE_TIMER" }, { 0x16, "IFLA_BRPORT_FORWARD_DELAY_TIMER" },
	{ 0x17, "IFLA_BRPORT_HOLD_TIMER" }, { 0x18, "IFLA_BRPORT_FLUSH" },
	{ 0x19, "IFLA_BRPORT_MULTICAST_ROUTER" }, { 0x1a, "IFLA_BRPORT_PAD" },
	{ 0x1b, "IFLA_BRPORT_MCAST_FLOOD" }, { 0x1c, "IFLA_BRPORT_MCAST_TO_UCAST" },
	{ 0x1d, "IFLA_BRPORT_VLAN_TUNNEL" }, { 0x1e, "IFLA_BRPORT_BCAST_FLOOD" },
	{ 0x20, "IFLA_BRPORT_NEIGH_SUPPRESS" }, { 0x21, "IFLA_BRPORT_ISOLATED" },
	{ 0x22, "IFLA_BRPORT_BACKUP_PORT" }, { 0x23, "IFLA_BRPORT_MRP_RING_OPEN" },
	{ 0x24, "IFLA_BRPORT_MRP_IN_OPEN" }, { 0x25, "IFLA_BRPORT_MCAST_EHT_HOSTS_LIMIT" },
	{ 0x27, "IFLA_BRPORT_LOCKED" }, { 0x28, "IFLA_BRPORT_MAB" },
	{ 0x29, "IFLA_BRPORT_MCAST_N_GROUPS" }, { 0x2a, "IFLA_BRPORT_MCAST_MAX_GROUPS" },
	{ 0x2b, "IFLA_BRPORT_NEIGH_VLAN_SUPPRESS" }, { 0x2c, "IFLA_BRPORT_BACKUP_NHID" },
	{ 0x2d, "IFLA_BRPORT_NEIGH_FORWARD_GRAT" }, { 0x1f, "IFLA_BRPORT_GROUP_FWD_MASK" },
	{ 0x26, "IFLA_BRPORT_MCAST_EHT_HOSTS_CNT" },
}, .count = 46, .hint = "IFLA_BRPORT_???" };

const struct names bridge_link_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_BRIDGE_FLAGS" }, { 0x1, "IFLA_BRIDGE_MODE" }, { 0x2, "IFLA_BRIDGE_VLAN_INFO" },
	{ 0x3, "IFLA_BRIDGE_VLAN_TUNNEL_INFO" }, { 0x4, "IFLA_BRIDGE_MRP" },
	{ 0x5, "IFLA_BRIDGE_CFM" }, { 0x6, "IFLA_BRIDGE_MST" },
}, .count = 7, .hint = "IFLA_BRIDGE_???" };

const struct names bridge_link_flags = { (const struct constant[]){
	{ 0x1, "BRIDGE_FLAGS_MASTER" }, { 0x2, "BRIDGE_FLAGS_SELF" },
}, .count = 2, .hint = "BRIDGE_FLAGS_???" };

const struct names bridge_modes = { (const struct constant[]){
	{ 0x0, "BRIDGE_MODE_VEB" }, { 0x1, "BRIDGE_MODE_VEPA" }, { 0xffff, "BRIDGE_MODE_UNDEF" },
}, .count = 3, .hint = "BRIDGE_MODE_???" };

const struct names bridge_vlan_flags = { (const struct constant[]){
	{ 0x1, "BRIDGE_VLAN_INFO_MASTER" }, { 0x2, "BRIDGE_VLAN_INFO_PVID" },
	{ 0x4, "BRIDGE_VLAN_INFO_UNTAGGED" }, { 0x8, "BRIDGE_VLAN_INFO_RANGE_BEGIN" },
	{ 0x10, "BRIDGE_VLAN_INFO_RANGE_END" }, { 0x20, "BRIDGE_VLAN_INFO_BRENTRY" },
	{ 0x40, "BRIDGE_VLAN_INFO_ONLY_OPTS" },
}, .count = 7, .hint = "BRIDGE_VLAN_INFO_???" };

const struct names bridge_tunnel_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_BRIDGE_VLAN_TUNNEL_UNSPEC" }, { 0x1, "IFLA_BRIDGE_VLAN_TUNNEL_ID" },
	{ 0x2, "IFLA_BRIDGE_VLAN_TUNNEL_VID" }, { 0x3, "IFLA_BRIDGE_VLAN_TUNNEL_FLAGS" },
}, .count = 4, .hint = "IFLA_BRIDGE_VLAN_TUNNEL_???" };

const struct names mdb_attributes = { (const struct constant[]){
	{ 0x0, "MDBA_UNSPEC" }, { 0x1, "MDBA_MDB" }, { 0x2, "MDBA_ROUTER" },
}, .count = 3, .hint = "MDBA_???" };

const struct names mdb_list_attributes = { (const struct constant[]){
	{ 0x0, "MDBA_MDB_UNSPEC" }, { 0x1, "MDBA_MDB_ENTRY" },
}, .count = 2, .hint = "MDBA_MDB_???" };

const struct names mdb_group_attributes = { (const struct constant[]){
	{ 0x0, "MDBA_MDB_ENTRY_UNSPEC" }, { 0x1, "MDBA_MDB_ENTRY_INFO" },
}, .count = 2, .hint = "MDBA_MDB_ENTRY_???" };

const struct names mdb_entry_attributes = { (const struct constant[]){
	{ 0x0, "MDBA_MDB_EATTR_UNSPEC" }, { 0x1, "MDBA_MDB_EATTR_TIMER" },
	{ 0x2, "MDBA_MDB_EATTR_SRC_LIST" }, { 0x3, "MDBA_MDB_EATTR_GROUP_MODE" },
	{ 0x4, "MDBA_MDB_EATTR_SOURCE" }, { 0x5, "MDBA_MDB_EATTR_RTPROT" },
	{ 0x6, "MDBA_MDB_EATTR_DST" }, { 0x7, "MDBA_MDB_EATTR_DST_PORT" },
	{ 0x8, "MDBA_MDB_EATTR_VNI" }, { 0x9, "MDBA_MDB_EATTR_IFINDEX" },
	{ 0xa, "MDBA_MDB_EATTR_SRC_VNI" },
}, .count = 11, .hint = "MDBA_MDB_EATTR_???" };

const struct names mdb_states = { (const struct constant[]){
	{ 0x0, "MDB_TEMPORARY" }, { 0x1, "MDB_PERMANENT" },
}, .count = 2, .hint = "MDB_???" };

const struct names mdb_flags = { (const struct constant[]){
	{ 0x1, "MDB_FLAGS_OFFLOAD" }, { 0x2, "MDB_FLAGS_FAST_LEAVE" },
	{ 0x4, "MDB_FLAGS_STAR_EXCL" }, { 0x8, "MDB_FLAGS_BLOCKED" },
	{ 0x10, "MDB_FLAGS_OFFLOAD_FAILED" },
}, .count = 5, .hint = "MDB_FLAGS_???" };

const struct names mdb_router_attributes = { (const struct constant[]){
	{ 0x0, "MDBA_ROUTER_UNSPEC" }, { 0x1, "MDBA_ROUTER_PORT" },
}, .count = 2, .hint = "MDBA_ROUTER_???" };

const struct names mdb_port_attributes = { (const struct constant[]){
	{ 0x0, "MDBA_ROUTER_PATTR_UNSPEC" }, { 0x1, "MDBA_ROUTER_PATTR_TIMER" },
	{ 0x2, "MDBA_ROUTER_PATTR_TYPE" }, { 0x3, "MDBA_ROUTER_PATTR_INET_TIMER" },
	{ 0x4, "MDBA_ROUTER_PATTR_INET6_TIMER" },
}, .count = 5, .hint = "MDBA_ROUTER_PATTR_???" };

const struct names mdb_router_types = { (const struct constant[]){
	{ 0x0, "MDB_RTR_TYPE_DISABLED" }, { 0x1, "MDB_RTR_TYPE_TEMP_QUERY" },
	{ 0x2, "MDB_RTR_TYPE_PERM" }, { 0x3, "MDB_RTR_TYPE_TEMP" },
}, .count = 4, .hint = "MDB_RTR_TYPE_???" };

const struct names link_stats_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_STATS_UNSPEC" }, { 0x1, "IFLA_STATS_LINK_64" },
	{ 0x2, "IFLA_STATS_LINK_XSTATS" }, { 0x3, "IFLA_STATS_LINK_XSTATS_SLAVE" },
	{ 0x4, "IFLA_STATS_LINK_OFFLOAD_XSTATS" }, { 0x5, "IFLA_STATS_AF_SPEC" },
}, .count = 6, .hint = "IFLA_STATS_???" };

const struct names link_stats_filters = { (const struct constant[]){
	{ 0x1, "1<<IFLA_STATS_UNSPEC" }, { 0x2, "1<<IFLA_STATS_LINK_64" },
	{ 0x4, "1<<IFLA_STATS_LINK_XSTATS" }, { 0x8, "1<<IFLA_STATS_LINK_XSTATS_SLAVE" },
	{ 0x10, "1<<IFLA_STATS_LINK_OFFLOAD_XSTATS" }, { 0x20, "1<<IFLA_STATS_AF_SPEC" },
}, .count = 6, .hint = "1<<IFLA_STATS_???" };

const struct names link_stats_kinds = { (const struct constant[]){
	{ 0x0, "LINK_XSTATS_TYPE_UNSPEC" }, { 0x1, "LINK_XSTATS_TYPE_BRIDGE" },
	{ 0x2, "LINK_XSTATS_TYPE_BOND" },
}, .count = 3, .hint = "LINK_XSTATS_TYPE_???" };

const struct names link_offload_attributes = { (const struct constant[]){
	{ 0x0, "IFLA_OFFLOAD_XSTATS_UNSPEC" }, { 0x1, "IFLA_OFFLOAD_XSTATS_CPU_HIT" },
}, .count = 2, .hint = "IFLA_OFFLOAD_XSTATS_???" };

const struct names bridge_stats_attributes = { (const struct constant[]){
	{ 0x0, "BRIDGE_XSTATS_UNSPEC" }, { 0x1, "BRIDGE_XSTATS_VLAN" },
	{ 0x2, "BRIDGE_XSTATS_MCAST" }, { 0x3, "BRIDGE_XSTATS_PAD" }, { 0x4, "BRIDGE_XSTATS_STP" },
}, .count = 5, .hint = "BRIDGE_XSTATS_???" };

const struct names bridge_directions = { (const struct constant[]){
	{ 0x0, "BR_MCAST_DIR_RX" }, { 0x1, "BR_MCAST_DIR_TX" },
}, .count = 2, .hint = "BR_MCAST_DIR_???" };

const struct names bond_stats_attributes = { (const struct constant[]){
	{ 0x0, "BOND_XSTATS_UNSPEC" }, { 0x1, "BOND_XSTATS_3AD" },
}, .count = 2, .hint = "BOND_XSTATS_???" };

const struct names bond_lacp_attributes = { (const struct constant[]){
	{ 0x0, "BOND_3AD_STAT_LACPDU_RX" }, { 0x1, "BOND_3AD_STAT_LACPDU_TX" },
	{ 0x2, "BOND_3AD_STAT_LACPDU_UNKNOWN_RX" }, { 0x3, "BOND_3AD_STAT_LACPDU_ILLEGAL_RX" },
	{ 0x4, "BOND_3AD_STAT_MARKER_RX" }, { 0x5, "BOND_3AD_STAT_MARKER_TX" },
	{ 0x6, "BOND_3AD_STAT_MARKER_RESP_RX" }, { 0x7, "BOND_3AD_STAT_MARKER_RESP_TX" },
	{ 0x8, "BOND_3AD_STAT_MARKER_UNKNOWN_RX" }, { 0x9, "BOND_3AD_STAT_PAD" },
}, .count = 10, .hint = "BOND_3AD_STAT_???" };

const struct names mpls_stats_attributes = { (const struct constant[]){
	{ 0x0, "MPLS_STATS_UNSPEC" }, { 0x1, "MPLS_STATS_LINK" },
}, .count = 2, .hint = "MPLS_STATS_???" };
