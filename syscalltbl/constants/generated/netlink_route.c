/* Generated from netlink_route.sets by `make constants`. */
#include "../sets.h"

/* clang-format off */

const struct names route_types = { (const struct constant[]){
	{ 0x10, "RTM_NEWLINK" }, { 0x11, "RTM_DELLINK" }, { 0x12, "RTM_GETLINK" },
	{ 0x13, "RTM_SETLINK" }, { 0x14, "RTM_NEWADDR" }, { 0x15, "RTM_DELADDR" },
	{ 0x16, "RTM_GETADDR" }, { 0x18, "RTM_NEWROUTE" }, { 0x19, "RTM_DELROUTE" },
	{ 0x1a, "RTM_GETROUTE" }, { 0x1c, "RTM_NEWNEIGH" }, { 0x1d, "RTM_DELNEIGH" },
	{ 0x1e, "RTM_GETNEIGH" }, { 0x20, "RTM_NEWRULE" }, { 0x21, "RTM_DELRULE" },
	{ 0x22, "RTM_GETRULE" }, { 0x24, "RTM_NEWQDISC" }, { 0x25, "RTM_DELQDISC" },
	{ 0x26, "RTM_GETQDISC" }, { 0x28, "RTM_NEWTCLASS" }, { 0x29, "RTM_DELTCLASS" },
	{ 0x2a, "RTM_GETTCLASS" }, { 0x2c, "RTM_NEWTFILTER" }, { 0x2d, "RTM_DELTFILTER" },
	{ 0x2e, "RTM_GETTFILTER" }, { 0x30, "RTM_NEWACTION" }, { 0x31, "RTM_DELACTION" },
	{ 0x32, "RTM_GETACTION" }, { 0x34, "RTM_NEWPREFIX" }, { 0x38, "RTM_NEWMULTICAST" },
	{ 0x39, "RTM_DELMULTICAST" }, { 0x3a, "RTM_GETMULTICAST" }, { 0x3c, "RTM_NEWANYCAST" },
	{ 0x3d, "RTM_DELANYCAST" }, { 0x3e, "RTM_GETANYCAST" }, { 0x40, "RTM_NEWNEIGHTBL" },
	{ 0x42, "RTM_GETNEIGHTBL" }, { 0x43, "RTM_SETNEIGHTBL" }, { 0x44, "RTM_NEWNDUSEROPT" },
	{ 0x48, "RTM_NEWADDRLABEL" }, { 0x49, "RTM_DELADDRLABEL" }, { 0x4a, "RTM_GETADDRLABEL" },
	{ 0x4e, "RTM_GETDCB" }, { 0x4f, "RTM_SETDCB" }, { 0x50, "RTM_NEWNETCONF" },
	{ 0x51, "RTM_DELNETCONF" }, { 0x52, "RTM_GETNETCONF" }, { 0x54, "RTM_NEWMDB" },
	{ 0x55, "RTM_DELMDB" }, { 0x56, "RTM_GETMDB" }, { 0x58, "RTM_NEWNSID" },
	{ 0x59, "RTM_DELNSID" }, { 0x5a, "RTM_GETNSID" }, { 0x5c, "RTM_NEWSTATS" },
	{ 0x5e, "RTM_GETSTATS" }, { 0x60, "RTM_NEWCACHEREPORT" }, { 0x64, "RTM_NEWCHAIN" },
	{ 0x65, "RTM_DELCHAIN" }, { 0x66, "RTM_GETCHAIN" }, { 0x68, "RTM_NEWNEXTHOP" },
	{ 0x69, "RTM_DELNEXTHOP" }, { 0x6a, "RTM_GETNEXTHOP" }, { 0x6c, "RTM_NEWLINKPROP" },
	{ 0x6d, "RTM_DELLINKPROP" }, { 0x6e, "RTM_GETLINKPROP" }, { 0x70, "RTM_NEWVLAN" },
	{ 0x71, "RTM_DELVLAN" }, { 0x72, "RTM_GETVLAN" }, { 0x74, "RTM_NEWNEXTHOPBUCKET" },
	{ 0x75, "RTM_DELNEXTHOPBUCKET" }, { 0x76, "RTM_GETNEXTHOPBUCKET" },
}, .count = 71, .hint = "RTM_???" };

const struct names address_attributes = { (const struct constant[]){
	{ 0x0, "IFA_UNSPEC" }, { 0x1, "IFA_ADDRESS" }, { 0x2, "IFA_LOCAL" }, { 0x3, "IFA_LABEL" },
	{ 0x4, "IFA_BROADCAST" }, { 0x5, "IFA_ANYCAST" }, { 0x6, "IFA_CACHEINFO" },
	{ 0x7, "IFA_MULTICAST" }, { 0x8, "IFA_FLAGS" }, { 0x9, "IFA_RT_PRIORITY" },
	{ 0xa, "IFA_TARGET_NETNSID" }, { 0xb, "IFA_PROTO" },
}, .count = 12, .hint = "IFA_???" };

const struct names address_flags = { (const struct constant[]){
	{ 0x1, "IFA_F_SECONDARY" }, { 0x2, "IFA_F_NODAD" }, { 0x4, "IFA_F_OPTIMISTIC" },
	{ 0x8, "IFA_F_DADFAILED" }, { 0x10, "IFA_F_HOMEADDRESS" }, { 0x20, "IFA_F_DEPRECATED" },
	{ 0x40, "IFA_F_TENTATIVE" }, { 0x80, "IFA_F_PERMANENT" }, { 0x100, "IFA_F_MANAGETEMPADDR" },
	{ 0x200, "IFA_F_NOPREFIXROUTE" }, { 0x400, "IFA_F_MCAUTOJOIN" },
	{ 0x800, "IFA_F_STABLE_PRIVACY" },
}, .count = 12, .hint = "IFA_F_???" };

const struct names address_label_attributes = { (const struct constant[]){
	{ 0x1, "IFAL_ADDRESS" }, { 0x2, "IFAL_LABEL" },
}, .count = 2, .hint = "IFAL_???" };

const struct names route_attributes = { (const struct constant[]){
	{ 0x0, "RTA_UNSPEC" }, { 0x1, "RTA_DST" }, { 0x2, "RTA_SRC" }, { 0x3, "RTA_IIF" },
	{ 0x4, "RTA_OIF" }, { 0x5, "RTA_GATEWAY" }, { 0x6, "RTA_PRIORITY" }, { 0x7, "RTA_PREFSRC" },
	{ 0x8, "RTA_METRICS" }, { 0x9, "RTA_MULTIPATH" }, { 0xa, "RTA_PROTOINFO" },
	{ 0xb, "RTA_FLOW" }, { 0xc, "RTA_CACHEINFO" }, { 0xd, "RTA_SESSION" },
	{ 0xe, "RTA_MP_ALGO" }, { 0xf, "RTA_TABLE" }, { 0x10, "RTA_MARK" },
	{ 0x11, "RTA_MFC_STATS" }, { 0x12, "RTA_VIA" }, { 0x13, "RTA_NEWDST" },
	{ 0x14, "RTA_PREF" }, { 0x15, "RTA_ENCAP_TYPE" }, { 0x16, "RTA_ENCAP" },
	{ 0x17, "RTA_EXPIRES" }, { 0x18, "RTA_PAD" }, { 0x19, "RTA_UID" },
	{ 0x1a, "RTA_TTL_PROPAGATE" }, { 0x1b, "RTA_IP_PROTO" }, { 0x1c, "RTA_SPORT" },
	{ 0x1d, "RTA_DPORT" }, { 0x1e, "RTA_NH_ID" }, { 0x1f, "RTA_FLOWLABEL" },
}, .count = 32, .hint = "RTA_???" };

const struct names route_services = { (const struct constant[]){
	{ 0x10, "IPTOS_LOWDELAY" }, { 0x8, "IPTOS_THROUGHPUT" }, { 0x4, "IPTOS_RELIABILITY" },
	{ 0x2, "IPTOS_MINCOST" },
}, .count = 4, .hint = "IPTOS_???" };

const struct names route_scopes = { (const struct constant[]){
	{ 0x0, "RT_SCOPE_UNIVERSE" }, { 0xc8, "RT_SCOPE_SITE" }, { 0xfd, "RT_SCOPE_LINK" },
	{ 0xfe, "RT_SCOPE_HOST" }, { 0xff, "RT_SCOPE_NOWHERE" },
}, .count = 5 };

const struct names route_tables = { (const struct constant[]){
	{ 0x0, "RT_TABLE_UNSPEC" }, { 0xfc, "RT_TABLE_COMPAT" }, { 0xfd, "RT_TABLE_DEFAULT" },
	{ 0xfe, "RT_TABLE_MAIN" }, { 0xff, "RT_TABLE_LOCAL" },
}, .count = 5 };

const struct names route_origins = { (const struct constant[]){
	{ 0x0, "RTPROT_UNSPEC" }, { 0x1, "RTPROT_REDIRECT" }, { 0x2, "RTPROT_KERNEL" },
	{ 0x3, "RTPROT_BOOT" }, { 0x4, "RTPROT_STATIC" }, { 0x8, "RTPROT_GATED" },
	{ 0x9, "RTPROT_RA" }, { 0xa, "RTPROT_MRT" }, { 0xb, "RTPROT_ZEBRA" },
	{ 0xc, "RTPROT_BIRD" }, { 0xd, "RTPROT_DNROUTED" }, { 0xe, "RTPROT_XORP" },
	{ 0xf, "RTPROT_NTK" }, { 0x10, "RTPROT_DHCP" }, { 0x11, "RTPROT_MROUTED" },
	{ 0x12, "RTPROT_KEEPALIVED" }, { 0x2a, "RTPROT_BABEL" }, { 0x54, "RTPROT_OVN" },
	{ 0x63, "RTPROT_OPENR" }, { 0xba, "RTPROT_BGP" }, { 0xbb, "RTPROT_ISIS" },
	{ 0xbc, "RTPROT_OSPF" }, { 0xbd, "RTPROT_RIP" }, { 0xc0, "RTPROT_EIGRP" },
}, .count = 24, .hint = "RTPROT_???" };

const struct names route_kinds = { (const struct constant[]){
	{ 0x0, "RTN_UNSPEC" }, { 0x1, "RTN_UNICAST" }, { 0x2, "RTN_LOCAL" },
	{ 0x3, "RTN_BROADCAST" }, { 0x4, "RTN_ANYCAST" }, { 0x5, "RTN_MULTICAST" },
	{ 0x6, "RTN_BLACKHOLE" }, { 0x7, "RTN_UNREACHABLE" }, { 0x8, "RTN_PROHIBIT" },
	{ 0x9, "RTN_THROW" }, { 0xa, "RTN_NAT" }, { 0xb, "RTN_XRESOLVE" },
}, .count = 12, .hint = "RTN_???" };

const struct names route_flags = { (const struct constant[]){
	{ 0x100, "RTM_F_NOTIFY" }, { 0x200, "RTM_F_CLONED" }, { 0x400, "RTM_F_EQUALIZE" },
	{ 0x800, "RTM_F_PREFIX" }, { 0x1000, "RTM_F_LOOKUP_TABLE" }, { 0x2000, "RTM_F_FIB_MATCH" },
	{ 0x4000, "RTM_F_OFFLOAD" }, { 0x8000, "RTM_F_TRAP" },
	{ 0x20000000, "RTM_F_OFFLOAD_FAILED" },
}, .count = 9, .hint = "RTM_F_???" };

const struct names route_metrics = { (const struct constant[]){
	{ 0x0, "RTAX_UNSPEC" }, { 0x1, "RTAX_LOCK" }, { 0x2, "RTAX_MTU" }, { 0x3, "RTAX_WINDOW" },
	{ 0x4, "RTAX_RTT" }, { 0x5, "RTAX_RTTVAR" }, { 0x6, "RTAX_SSTHRESH" }, { 0x7, "RTAX_CWND" },
	{ 0x8, "RTAX_ADVMSS" }, { 0x9, "RTAX_REORDERING" }, { 0xa, "RTAX_HOPLIMIT" },
	{ 0xb, "RTAX_INITCWND" }, { 0xc, "RTAX_FEATURES" }, { 0xd, "RTAX_RTO_MIN" },
	{ 0xe, "RTAX_INITRWND" }, { 0xf, "RTAX_QUICKACK" }, { 0x10, "RTAX_CC_ALGO" },
	{ 0x11, "RTAX_FASTOPEN_NO_COOKIE" },
}, .count = 18, .hint = "RTAX_???" };

const struct names route_encapsulations = { (const struct constant[]){
	{ 0x0, "LWTUNNEL_ENCAP_NONE" }, { 0x1, "LWTUNNEL_ENCAP_MPLS" },
	{ 0x2, "LWTUNNEL_ENCAP_IP" }, { 0x3, "LWTUNNEL_ENCAP_ILA" }, { 0x4, "LWTUNNEL_ENCAP_IP6" },
	{ 0x5, "LWTUNNEL_ENCAP_SEG6" }, { 0x6, "LWTUNNEL_ENCAP_BPF" },
	{ 0x7, "LWTUNNEL_ENCAP_SEG6_LOCAL" }, { 0x8, "LWTUNNEL_ENCAP_RPL" },
}, .count = 9, .hint = "LWTUNNEL_ENCAP_???" };

const struct names rule_attributes = { (const struct constant[]){
	{ 0x0, "FRA_UNSPEC" }, { 0x1, "FRA_DST" }, { 0x2, "FRA_SRC" }, { 0x3, "FRA_IIFNAME" },
	{ 0x4, "FRA_GOTO" }, { 0x5, "FRA_UNUSED2" }, { 0x6, "FRA_PRIORITY" },
	{ 0x7, "FRA_UNUSED3" }, { 0x8, "FRA_UNUSED4" }, { 0x9, "FRA_UNUSED5" },
	{ 0xa, "FRA_FWMARK" }, { 0xb, "FRA_FLOW" }, { 0xc, "FRA_TUN_ID" },
	{ 0xd, "FRA_SUPPRESS_IFGROUP" }, { 0xe, "FRA_SUPPRESS_PREFIXLEN" }, { 0xf, "FRA_TABLE" },
	{ 0x10, "FRA_FWMASK" }, { 0x11, "FRA_OIFNAME" }, { 0x12, "FRA_PAD" },
	{ 0x13, "FRA_L3MDEV" }, { 0x14, "FRA_UID_RANGE" }, { 0x15, "FRA_PROTOCOL" },
	{ 0x16, "FRA_IP_PROTO" }, { 0x17, "FRA_SPORT_RANGE" }, { 0x18, "FRA_DPORT_RANGE" },
	{ 0x19, "FRA_DSCP" }, { 0x1a, "FRA_FLOWLABEL" }, { 0x1b, "FRA_FLOWLABEL_MASK" },
	{ 0x1c, "FRA_SPORT_MASK" }, { 0x1d, "FRA_DPORT_MASK" }, { 0x1e, "FRA_DSCP_MASK" },
}, .count = 31, .hint = "FRA_???" };

const struct names rule_tables = { (const struct constant[]){
	{ 0x0, "RT_TABLE_UNSPEC" },
}, .count = 1, .hint = "RT_TABLE_???", .others = &route_tables };

const struct names rule_actions = { (const struct constant[]){
	{ 0x0, "FR_ACT_UNSPEC" }, { 0x1, "FR_ACT_TO_TBL" }, { 0x2, "FR_ACT_GOTO" },
	{ 0x3, "FR_ACT_NOP" }, { 0x4, "FR_ACT_RES3" }, { 0x5, "FR_ACT_RES4" },
	{ 0x6, "FR_ACT_BLACKHOLE" }, { 0x7, "FR_ACT_UNREACHABLE" }, { 0x8, "FR_ACT_PROHIBIT" },
}, .count = 9, .hint = "FR_ACT_???" };

const struct names rule_flags = { (const struct constant[]){
	{ 0x1, "FIB_RULE_PERMANENT" }, { 0x2, "FIB_RULE_INVERT" }, { 0x4, "FIB_RULE_UNRESOLVED" },
	{ 0x8, "FIB_RULE_IIF_DETACHED" }, { 0x10, "FIB_RULE_OIF_DETACHED" },
	{ 0x10000, "FIB_RULE_FIND_SADDR" },
}, .count = 6, .hint = "FIB_RULE_???" };

const struct names nexthop_attributes = { (const struct constant[]){
	{ 0x0, "NHA_UNSPEC" }, { 0x1, "NHA_ID" }, { 0x2, "NHA_GROUP" }, { 0x3, "NHA_GROUP_TYPE" },
	{ 0x4, "NHA_BLACKHOLE" }, { 0x5, "NHA_OIF" }, { 0x6, "NHA_GATEWAY" },
	{ 0x7, "NHA_ENCAP_TYPE" }, { 0x8, "NHA_ENCAP" }, { 0x9, "NHA_GROUPS" },
	{ 0xa, "NHA_MASTER" }, { 0xb, "NHA_FDB" }, { 0xc, "NHA_RES_GROUP" },
	{ 0xd, "NHA_RES_BUCKET" },
}, .count = 14, .hint = "NHA_???" };

const struct names nexthop_flags = { (const struct constant[]){
	{ 0x1, "RTNH_F_DEAD" }, { 0x2, "RTNH_F_PERVASIVE" }, { 0x4, "RTNH_F_ONLINK" },
	{ 0x8, "RTNH_F_OFFLOAD" }, { 0x10, "RTNH_F_LINKDOWN" }, { 0x20, "RTNH_F_UNRESOLVED" },
	{ 0x40, "RTNH_F_TRAP" },
}, .count = 7, .hint = "RTNH_F_???" };

const struct names nexthop_group_types = { (const struct constant[]){
	{ 0x0, "NEXTHOP_GRP_TYPE_MPATH" }, { 0x1, "NEXTHOP_GRP_TYPE_RES" },
}, .count = 2, .hint = "NEXTHOP_GRP_TYPE_???" };

const struct names nexthop_group_attributes = { (const struct constant[]){
	{ 0x0, "NHA_RES_GROUP_PAD" }, { 0x1, "NHA_RES_GROUP_BUCKETS" },
	{ 0x2, "NHA_RES_GROUP_IDLE_TIMER" }, { 0x3, "NHA_RES_GROUP_UNBALANCED_TIMER" },
	{ 0x4, "NHA_RES_GROUP_UNBALANCED_TIME" },
}, .count = 5, .hint = "NHA_RES_GROUP_???" };

const struct names nexthop_bucket_attributes = { (const struct constant[]){
	{ 0x0, "NHA_RES_BUCKET_PAD" }, { 0x1, "NHA_RES_BUCKET_INDEX" },
	{ 0x2, "NHA_RES_BUCKET_IDLE_TIME" }, { 0x3, "NHA_RES_BUCKET_NH_ID" },
}, .count = 4, .hint = "NHA_RES_BUCKET_???" };

const struct names neighbour_attributes = { (const struct constant[]){
	{ 0x0, "NDA_UNSPEC" }, { 0x1, "NDA_DST" }, { 0x2, "NDA_LLADDR" }, { 0x3, "NDA_CACHEINFO" },
	{ 0x4, "NDA_PROBES" }, { 0x5, "NDA_VLAN" }, { 0x6, "NDA_PORT" }, { 0x7, "NDA_VNI" },
	{ 0x8, "NDA_IFINDEX" }, { 0x9, "NDA_MASTER" }, { 0xa, "NDA_LINK_NETNSID" },
	{ 0xb, "NDA_SRC_VNI" }, { 0xc, "NDA_PROTOCOL" }, { 0xd, "NDA_NH_ID" },
	{ 0xe, "NDA_FDB_EXT_ATTRS" }, { 0xf, "NDA_FLAGS_EXT" }, { 0x10, "NDA_NDM_STATE_MASK" },
	{ 0x11, "NDA_NDM_FLAGS_MASK" },
}, .count = 18, .hint = "NDA_???" };

const struct names neighbour_states = { (const struct constant[]){
	{ 0x1, "NUD_INCOMPLETE" }, { 0x2, "NUD_REACHABLE" }, { 0x4, "NUD_STALE" },
	{ 0x8, "NUD_DELAY" }, { 0x10, "NUD_PROBE" }, { 0x20, "NUD_FAILED" }, { 0x40, "NUD_NOARP" },
	{ 0x80, "NUD_PERMANENT" }, { 0x0, "NUD_NONE" },
}, .count = 9, .hint = "NUD_???" };

const struct names neighbour_flags = { (const struct constant[]){
	{ 0x1, "NTF_USE" }, { 0x2, "NTF_SELF" }, { 0x4, "NTF_MASTER" }, { 0x8, "NTF_PROXY" },
	{ 0x10, "NTF_EXT_LEARNED" }, { 0x20, "NTF_OFFLOADED" }, { 0x40, "NTF_STICKY" },
	{ 0x80, "NTF_ROUTER" },
}, .count = 8, .hint = "NTF_???" };

const struct names neighbour_extended_flags = { (const struct constant[]){
	{ 0x1, "NTF_EXT_MANAGED" }, { 0x2, "NTF_EXT_LOCKED" }, { 0x4, "NTF_EXT_EXT_VALIDATED" },
}, .count = 3, .hint = "NTF_EXT_???" };

const struct names neighbour_fdb_attributes = { (const struct constant[]){
	{ 0x0, "NFEA_UNSPEC" }, { 0x1, "NFEA_ACTIVITY_NOTIFY" }, { 0x2, "NFEA_DONT_REFRESH" },
}, .count = 3, .hint = "NFEA_???" };

const struct names neighbour_fdb_notices = { (const struct constant[]){
	{ 0x1, "FDB_NOTIFY_BIT" }, { 0x2, "FDB_NOTIFY_INACTIVE_BIT" },
}, .count = 2, .hint = "FDB_NOTIFY_???" };

const struct names neighbour_table_attributes = { (const struct constant[]){
	{ 0x0, "NDTA_UNSPEC" }, { 0x1, "NDTA_NAME" }, { 0x2, "NDTA_THRESH1" },
	{ 0x3, "NDTA_THRESH2" }, { 0x4, "NDTA_THRESH3" }, { 0x5, "NDTA_CONFIG" },
	{ 0x6, "NDTA_PARMS" }, { 0x7, "NDTA_STATS" }, { 0x8, "NDTA_GC_INTERVAL" },
	{ 0x9, "NDTA_PAD" },
}, .count = 10, .hint = "NDTA_???" };

const struct names neighbour_parameters = { (const struct constant[]){
	{ 0x0, "NDTPA_UNSPEC" }, { 0x1, "NDTPA_IFINDEX" }, { 0x2, "NDTPA_REFCNT" },
	{ 0x3, "NDTPA_REACHABLE_TIME" }, { 0x4, "NDTPA_BASE_REACHABLE_TIME" },
	{ 0x5, "NDTPA_RETRANS_TIME" }, { 0x6, "NDTPA_GC_STALETIME" },
	{ 0x7, "NDTPA_DELAY_PROBE_TIME" }, { 0x8, "NDTPA_QUEUE_LEN" }, { 0x9, "NDTPA_APP_PROBES" },
	{ 0xa, "NDTPA_UCAST_PROBES" }, { 0xb, "NDTPA_MCAST_PROBES" },
	{ 0xc, "NDTPA_ANYCAST_DELAY" }, { 0xd, "NDTPA_PROXY_DELAY" }, { 0xe, "NDTPA_PROXY_QLEN" },
	{ 0xf, "NDTPA_LOCKTIME" }, { 0x10, "NDTPA_QUEUE_LENBYTES" },
	{ 0x11, "NDTPA_MCAST_REPROBES" }, { 0x12, "NDTPA_PAD" },
	{ 0x13, "NDTPA_INTERVAL_PROBE_TIME_MS" },
}, .count = 20, .hint = "NDTPA_???" };

const struct names tc_attributes = { (const struct constant[]){
	{ 0x0, "TCA_UNSPEC" }, { 0x1, "TCA_KIND" }, { 0x2, "TCA_OPTIONS" }, { 0x3, "TCA_STATS" },
	{ 0x4, "TCA_XSTATS" }, { 0x5, "TCA_RATE" }, { 0x6, "TCA_FCNT" }, { 0x7, "TCA_STATS2" },
	{ 0x8, "TCA_STAB" }, { 0x9, "TCA_PAD" }, { 0xa, "TCA_DUMP_INVISIBLE" },
	{ 0xb, "TCA_CHAIN" }, { 0xc, "TCA_HW_OFFLOAD" }, { 0xd, "TCA_INGRESS_BLOCK" },
	{ 0xe, "TCA_EGRESS_BLOCK" }, { 0xf, "TCA_DUMP_FLAGS" }, { 0x10, "TCA_EXT_WARN_MSG" },
}, .count = 17, .hint = "TCA_???" };

const struct names tc_stats_attributes = { (const struct constant[]){
	{ 0x0, "TCA_STATS_UNSPEC" }, { 0x1, "TCA_STATS_BASIC" }, { 0x2, "TCA_STATS_RATE_EST" },
	{ 0x3, "TCA_STATS_QUEUE" }, { 0x4, "TCA_STATS_APP" }, { 0x5, "TCA_STATS_RATE_EST64" },
	{ 0x6, "TCA_STATS_PAD" }, { 0x7, "TCA_STATS_BASIC_HW" }, { 0x8, "TCA_STATS_PKT64" },
}, .count = 9, .hint = "TCA_STATS_???" };

const struct names tc_size_attributes = { (const struct constant[]){
	{ 0x0, "TCA_STAB_UNSPEC" }, { 0x1, "TCA_STAB_BASE" }, { 0x2, "TCA_STAB_DATA" },
}, .count = 3, .hint = "TCA_STAB_???" };

const struct names tc_root_attributes = { (const struct constant[]){
	{ 0x0, "TCA_ROOT_UNSPEC" }, { 0x1, "TCA_ROOT_TAB" }, { 0x2, "TCA_ROOT_FLAGS" },
	{ 0x3, "TCA_ROOT_COUNT" }, { 0x4, "TCA_ROOT_TIME_DELTA" }, { 0x5, "TCA_ROOT_EXT_WARN_MSG" },
}, .count = 6, .hint = "TCA_ROOT_???" };

const struct names tc_root_flags = { (const struct constant[]){
	{ 0x1, "TCA_ACT_FLAG_LARGE_DUMP_ON" }, { 0x2, "TCA_ACT_FLAG_TERSE_DUMP" },
}, .count = 2, .hint = "TCA_ACT_FLAG_???" };

const struct names tc_action_attributes = { (const struct constant[]){
	{ 0x0, "TCA_ACT_UNSPEC" }, { 0x1, "TCA_ACT_KIND" }, { 0x2, "TCA_ACT_OPTIONS" },
	{ 0x3, "TCA_ACT_INDEX" }, { 0x4, "TCA_ACT_STATS" }, { 0x5, "TCA_ACT_PAD" },
	{ 0x6, "TCA_ACT_COOKIE" }, { 0x7, "TCA_ACT_FLAGS" }, { 0x8, "TCA_ACT_HW_STATS" },
	{ 0x9, "TCA_ACT_USED_HW_STATS" }, { 0xa, "TCA_ACT_IN_HW_COUNT" },
}, .count = 11, .hint = "TCA_ACT_???" };

const struct names tc_action_flags = { (const struct constant[]){
	{ 0x1, "TCA_ACT_FLAGS_NO_PERCPU_STATS" }, { 0x2, "TCA_ACT_FLAGS_SKIP_HW" },
	{ 0x4, "TCA_ACT_FLAGS_SKIP_SW" },
}, .count = 3, .hint = "TCA_ACT_FLAGS_???" };

const struct names tc_action_hardware_stats = { (const struct constant[]){
	{ 0x1, "TCA_ACT_HW_STATS_IMMEDIATE" }, { 0x2, "TCA_ACT_HW_STATS_DELAYED" },
}, .count = 2, .hint = "TCA_ACT_HW_STATS_???" };

const struct names dcb_commands = { (const struct constant[]){
	{ 0x0, "DCB_CMD_UNDEFINED" }, { 0x1, "DCB_CMD_GSTATE" }, { 0x2, "DCB_CMD_SSTATE" },
	{ 0x3, "DCB_CMD_PGTX_GCFG" }, { 0x4, "DCB_CMD_PGTX_SCFG" }, { 0x5, "DCB_CMD_PGRX_GCFG" },
	{ 0x6, "DCB_CMD_PGRX_SCFG" }, { 0x7, "DCB_CMD_PFC_GCFG" }, { 0x8, "DCB_CMD_PFC_SCFG" },
	{ 0x9, "DCB_CMD_SET_ALL" }, { 0xa, "DCB_CMD_GPERM_HWADDR" }, { 0xb, "DCB_CMD_GCAP" },
	{ 0xc, "DCB_CMD_GNUMTCS" }, { 0xd, "DCB_CMD_SNUMTCS" }, { 0xe, "DCB_CMD_PFC_GSTATE" },
	{ 0xf, "DCB_CMD_PFC_SSTATE" }, { 0x10, "DCB_CMD_BCN_GCFG" }, { 0x11, "DCB_CMD_BCN_SCFG" },
	{ 0x12, "DCB_CMD_GAPP" }, { 0x13, "DCB_CMD_SAPP" }, { 0x14, "DCB_CMD_IEEE_SET" },
	{ 0x15, "DCB_CMD_IEEE_GET" }, { 0x16, "DCB_CMD_GDCBX" }, { 0x17, "DCB_CMD_SDCBX" },
	{ 0x18, "DCB_CMD_GFEATCFG" }, { 0x19, "DCB_CMD_SFEATCFG" }, { 0x1a, "DCB_CMD_CEE_GET" },
	{ 0x1b, "DCB_CMD_IEEE_DEL" },
}, .count = 28, .hint = "DCB_CMD_???" };

const struct names dcb_attributes = { (const struct constant[]){
	{ 0x0, "DCB_ATTR_UNDEFINED" }, { 0x1, "DCB_ATTR_IFNAME" }, { 0x2, "DCB_ATTR_STATE" },
	{ 0x3, "DCB_ATTR_PFC_STATE" }, { 0x4, "DCB_ATTR_PFC_CFG" }, { 0x5, "DCB_ATTR_NUM_TC" },
	{ 0x6, "DCB_ATTR_PG_CFG" }, { 0x7, "DCB_ATTR_SET_ALL" }, { 0x8, "DCB_ATTR_PERM_HWADDR" },
	{ 0x9, "DCB_ATTR_CAP" }, { 0xa, "DCB_ATTR_NUMTCS" }, { 0xb, "DCB_ATTR_BCN" },
	{ 0xc, "DCB_ATTR_APP" }, { 0xd, "DCB_ATTR_IEEE" }, { 0xe, "DCB_ATTR_DCBX" },
	{ 0xf, "DCB_ATTR_FEATCFG" }, { 0x10, "DCB_ATTR_CEE" },
}, .count = 17, .hint = "DCB_ATTR_???" };

const struct names netconf_attributes = { (const struct constant[]){
	{ 0x0, "NETCONFA_UNSPEC" }, { 0x1, "NETCONFA_IFINDEX" }, { 0x2, "NETCONFA_FORWARDING" },
	{ 0x3, "NETCONFA_RP_FILTER" }, { 0x4, "NETCONFA_MC_FORWARDING" },
	{ 0x5, "NETCONFA_PROXY_NEIGH" }, { 0x6, "NETCONFA_IGNORE_ROUTES_WITH_LINKDOWN" },
	{ 0x7, "NETCONFA_INPUT" }, { 0x8, "NETCONFA_BC_FORWARDING" },
	{ 0x9, "NETCONFA_FORCE_FORWARDING" },
}, .count = 10, .hint = "NETCONFA_???" };

const struct names nsid_attributes = { (const struct constant[]){
	{ 0x0, "NETNSA_NONE" }, { 0x1, "NETNSA_NSID" }, { 0x2, "NETNSA_PID" }, { 0x3, "NETNSA_FD" },
	{ 0x4, "NETNSA_TARGET_NSID" }, { 0x5, "NETNSA_CURRENT_NSID" },
}, .count = 6, .hint = "NETNSA_???" };

const struct names route_families = { (const struct constant[]){
	{ 0x80, "RTNL_FAMILY_IPMR" }, { 0x81, "RTNL_FAMILY_IP6MR" },
}, .count = 2, .hint = "RTNL_FAMILY_???", .others = &address_families };

const struct names mroute_report_attributes = { (const struct constant[]){
	{ 0x0, "IPMRA_CREPORT_UNSPEC" }, { 0x1, "IPMRA_CREPORT_MSGTYPE" },
	{ 0x2, "IPMRA_CREPORT_VIF_ID" }, { 0x3, "IPMRA_CREPORT_SRC_ADDR" },
	{ 0x4, "IPMRA_CREPORT_DST_ADDR" }, { 0x5, "IPMRA_CREPORT_PKT" },
	{ 0x6, "IPMRA_CREPORT_TABLE" },
}, .count = 7, .hint = "IPMRA_CREPORT_???" };

const struct names mroute_report_types = { (const struct constant[]){
	{ 0x1, "IGMPMSG_NOCACHE" }, { 0x2, "IGMPMSG_WRONGVIF" }, { 0x3, "IGMPMSG_WHOLEPKT" },
	{ 0x4, "IGMPMSG_WRVIFWHOLE" },
}, .count = 4, .hint = "IGMPMSG_???" };

const struct names mroute6_report_attributes = { (const struct constant[]){
	{ 0x0, "IP6MRA_CREPORT_UNSPEC" }, { 0x1, "IP6MRA_CREPORT_MSGTYPE" },
	{ 0x2, "IP6MRA_CREPORT_MIF_ID" }, { 0x3, "IP6MRA_CREPORT_SRC_ADDR" },
	{ 0x4, "IP6MRA_CREPORT_DST_ADDR" }, { 0x5, "IP6MRA_CREPORT_PKT" },
}, .count = 6, .hint = "IP6MRA_CREPORT_???" };

const struct names mroute6_report_types = { (const struct constant[]){
	{ 0x1, "MRT6MSG_NOCACHE" }, { 0x2, "MRT6MSG_WRONGMIF" }, { 0x3, "MRT6MSG_WHOLEPKT" },
}, .count = 3, .hint = "MRT6MSG_???" };
